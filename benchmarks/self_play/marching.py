"""Where the scripted American sends each unit, and how it gets there by land and sea."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.scenario import GoalKind
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.movement.move_actions import FreeFromBog, GetUnderWire, Stop
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.players.distances import Distances, move_along, open_routes
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.threats import enemies, peril, prospect
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.landing.shore import beaching_sides
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.position.field import half_squads
from kakazu_gt.rules.stacks.stack import Stack, stack_of
from kakazu_gt.rules.victory.control import control_now
from kakazu_gt.rules.victory.goals import last_turn

HEXES_A_TURN = 2  # A unit that must go faster than this has no time to be careful.
PERIL_IN_MF = 8  # It goes so far out of its way to avoid one harmful attack.
EDGE = 0.1  # It wants this much the better of a Close Combat.
MOST_COMPARED = 5
NEAR = 3  # An enemy within so many hexes might retake a hex.
CROWD_IN_MF = 1  # It goes so far out of its way for each half-squad or craft that it would join.
MANNED_IN_HEXES = 2  # It goes so much further for a victory hex that looks empty.
CALL = 5  # A leader turns back for broken men within so many hexes.


def moves(view: View, temperament: Temperament) -> Iterator[Plan]:
    for party in _parties(view):
        first, ids = party[0], _ids(party)
        if first.location.place is Place.WIRE and first.is_infantry:
            yield Plan(GetUnderWire(ids), "It had to get off the wire.")
        if first.has(Status.BOGGED):
            yield Plan(FreeFromBog(ids), "It was bogged.")
        if not first.progress.moved:
            yield from _steps(view, party)
        if first.has(Status.IN_MOTION):
            yield Plan(Stop(ids), "It stopped to fire.")


def advances(view: View, temperament: Temperament) -> Iterator[Plan]:
    for party in _parties(view):
        if party[0].is_infantry:
            yield from _steps(view, party)


def landings(view: View, temperament: Temperament) -> Iterator[Plan]:
    """A loaded craft Beaches near its Passengers' goal and out of fire, or else closes with that goal."""
    for craft in _own(view) if view.player is view.viewer else ():
        aboard = [each for each in passengers(view, craft) if each.half_squads] if craft.is_craft else []
        if aboard and not craft.is_beached and not (stack := stack_of(view, [craft.id])).refusal:
            yield from _runs_in(view, stack, aboard[0])


def has_time(view: View, unit: Counter) -> bool:
    """The unit could stand still for this turn, and yet reach its goal."""
    return range_to_goal(view, unit) <= 1 + HEXES_A_TURN * max(0, last_turn(view) - view.turn - 1)


def _runs_in(view: View, stack: Stack, passenger: Counter) -> Iterator[Plan]:
    goal, routes = _goal_of(view, passenger), open_routes(stack)
    away = Distances(view, passenger, [goal])
    waters = {stack.first.hex, *(route.location.hex for route in routes)}
    shores = {Location(hex.neighbour(side)) for hex in waters for side in beaching_sides(view.board, hex)}
    beached = [each.hex for each in _own(view) if each.has(Status.BEACHED)]

    def price(at: Location) -> float:
        crowd = sum(hex.range_to(at.hex) <= 1 for hex in beached)
        held = any(each.hex == at.hex for each in enemies(view))
        return away[at] + CROWD_IN_MF * crowd + PERIL_IN_MF * (held + peril(view, at, [passenger]))

    for shore in sorted(shores, key=lambda at: (price(at), at))[:MOST_COMPARED]:
        yield Plan(Move(stack.ids, shore), f"It ran in to land its men for {goal}.")
    if routes and not stack.first.progress.moved:
        nearest = min(routes, key=lambda route: (route.location.hex.range_to(goal), -route.chance))
        yield Plan(move_along(stack, nearest), "It closed with the shore.")


def _steps(view: View, party: Sequence[Counter]) -> Iterator[Plan]:
    """Of the few routes that gain the most ground at each pace, the best allows for the enemy's fire."""
    first, goal = party[0], _goal_of(view, party[0])
    running = stack_of(view, _ids(party))
    if running.refusal or (first.hex == goal and first.on_map and not first.aboard):
        return
    stacks, careful = [running], first.is_infantry and has_time(view, first)
    if careful and running.pace is Pace.NORMAL and not first.aboard:
        stacks.append(stack_of(view, _ids(party), Pace.ASSAULT))
    away = Distances(view, first, [goal])

    @cache
    def danger(at: Location, pace: Pace) -> float:
        return peril(view, at, party, running=pace is Pace.NORMAL) if first.is_infantry else 0

    def price(choice: tuple[Stack, Route]) -> float:
        stack, route = choice
        worst = max((danger(step.to.location, stack.pace) for step in route.steps), default=0)
        crowd = (
            half_squads(stack.referee.field[route.location].friends) if careful and first.half_squads else 0
        )
        return away[route.location] + (PERIL_IN_MF if careful else 1) * worst + CROWD_IN_MF * crowd

    choices = []
    for stack in stacks:
        gaining = [each for each in open_routes(stack) if first.aboard or _gains(stack, each, away, careful)]
        gaining.sort(key=lambda route: (away[route.location], -route.chance, route.cost))
        choices += [(stack, route) for route in gaining[:MOST_COMPARED]]
    for stack, route in sorted(choices, key=price):
        yield Plan(move_along(stack, route), f"It made for {goal}.")


def _gains(stack: Stack, route: Route, away: Distances, careful: bool) -> bool:
    """A route must get nearer. It may end in Close Combat if the odds are good, or if time is short."""
    at, field = route.location, stack.referee.field
    if at.underground or away[at] >= away[stack.first.location]:
        return False
    if careful and stack.pace is Pace.NORMAL and stack.reach.mode(route) is Mode.DOUBLE_TIME:
        return False
    if stack.first.is_vehicle:
        return not field[at].enemies and not any(each.is_vehicle for each in field[at].friends)
    if not (foes := [each for each in field[at].enemies if not each.is_vehicle]):
        return True
    if stack.pace is not Pace.ADVANCE or not stack.first.half_squads:
        return False
    return not careful or prospect(field.view, [*stack.counters, *field[at].friends], foes).edge >= EDGE


def _parties(view: View) -> Iterator[list[Counter]]:
    """Squads move one at a time, so that one attack hits few. The first from a Location takes its leaders."""
    own = _own(view) if view.player is view.viewer else []
    free = [each for each in own if not (each.is_craft or each.progress.done or each.has(*_HELD))]
    for unit in sorted(free, key=lambda each: each.is_smc):
        if unit.is_vehicle or unit.is_smc:
            yield [unit]
        else:
            yield [unit, *(each for each in free if _goes_with(view, each, unit))]


_HELD = (Status.BROKEN, Status.PINNED, Status.MELEE, Status.BERSERK)


def _goes_with(view: View, leader: Counter, squad: Counter) -> bool:
    """A leader stays behind with broken men, or turns back for them."""
    together = (leader.location, leader.aboard) == (squad.location, squad.aboard)
    if not (leader.is_smc and together and leader.progress.spent == squad.progress.spent):
        return False
    return bool(leader.aboard) or not _in_his_care(view, leader)


def _in_his_care(view: View, leader: Counter) -> list[Counter]:
    """Broken men look to the nearest unbroken leader, if he is within call. Nobody goes under a pier."""
    own = [
        each for each in _own(view) if each.on_map and each.location.place not in (Place.ABOARD, Place.UNDER)
    ]
    leaders = [each for each in own if each.is_leader and not each.has(Status.BROKEN)]
    return [
        unit
        for unit in own
        if unit.half_squads and unit.has(Status.BROKEN) and unit.hex.range_to(leader.hex) <= CALL
        if leader == min(leaders, key=lambda each: each.hex.range_to(unit.hex), default=None)
    ]


def _goal_of(view: View, unit: Counter) -> Hex:
    """A leader makes for the broken men in his care, or else the nearest squad."""
    if unit.id in (goals := _goals(view)):
        return goals[unit.id]
    men = [each for each in _own(view) if each.half_squads and each.on_map and not each.aboard]
    hexes = [each.hex for each in _in_his_care(view, unit) or men] if unit.is_leader else _wanted(view)
    return min(hexes, key=unit.hex.range_to, default=unit.hex)


def range_to_goal(view: View, unit: Counter) -> int:
    return unit.hex.range_to(_goal_of(view, unit))


def _goals(view: View) -> dict[CounterId, Hex]:
    squads = tuple(
        (each.id, each.hex) for each in _own(view) if each.half_squads and not each.has(Status.BROKEN)
    )
    return _shared_out(squads, tuple(_wanted(view)))


@lru_cache(maxsize=4)
def _shared_out(squads: tuple[tuple[CounterId, Hex], ...], hexes: tuple[Hex, ...]) -> dict[CounterId, Hex]:
    """Each hex takes the nearest squad, round after round, until every squad has a hex."""
    goals: dict[CounterId, Hex] = {}
    pairs = sorted((at.range_to(hex), id, hex) for (id, at), hex in product(squads, hexes))
    while hexes and len(goals) < len(squads):
        served = set()
        for _, id, hex in pairs:
            if id not in goals and hex not in served:
                goals[id] = hex
                served.add(hex)
    return goals


def _wanted(view: View) -> list[Hex]:
    """Each goal calls for as many hexes as it needs, the easiest first, less those that are safely held.

    Once it is within a hex of being met, it calls for one to spare, as the enemy may have the last move.
    """
    own, foes, held = _own(view), enemies(view), control_now(view).american
    manned = {each.hex for each in foes if not each.location.underground}

    def effort(hex: Hex) -> int:
        return sum(each.hex.range_to(hex) + MANNED_IN_HEXES * (hex in manned) for each in own)

    wanted = []
    for goal in view.scenario.victory.goals:
        if goal.kind is GoalKind.CONTROL:
            zone = [hex for each in view.zones if each.title == goal.zone for hex in each.hexes]
            zone.sort(key=lambda hex: (hex not in held, effort(hex), hex))
            needed = goal.number or len(zone)
            wanted += zone[: needed + (len(held.intersection(zone)) >= needed - 1)]
    at_stake = [
        hex for hex in wanted if hex not in held or any(hex.range_to(each.hex) <= NEAR for each in foes)
    ]
    return at_stake or wanted


def _own(view: View) -> list[Counter]:
    return [each for each in view.counters if each.side is view.viewer and each.is_unit]


def _ids(party: Sequence[Counter]) -> tuple[CounterId, ...]:
    return tuple(each.id for each in party)
