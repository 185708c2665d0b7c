"""Placing a group's shelters, its men, and its wire and mines."""

from collections.abc import Callable, Iterable
from functools import partial

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Mouth, Place
from kakazu_gt.game.scenario import Group
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.edits.counter_edits import SetValue, Turn
from kakazu_gt.play.setup.dealing import sample_counter
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.setup.context import SIDE, Setup
from kakazu_gt.rules.caves.complexes import caves_of, complexes_in, occupants
from kakazu_gt.rules.chart import best_tem
from kakazu_gt.rules.combat.armor.mines import WEAKEST_ANTI_TANK
from kakazu_gt.rules.combat.concealment.gain_and_loss import is_concealment_terrain
from kakazu_gt.rules.defence.fire_plan import RIFLE_RANGE, FirePlan
from kakazu_gt.rules.defence.teams import Team, can_fire_from, teams_of
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.setup_advice import OBSTACLES, SHELTER_KINDS, facing_towards
from kakazu_gt.rules.stacks.mines import WEAKEST_MINES

# A position's merit is counted in points of TEM.
_SHELTER = {Place.CAVE: 7, Place.PILLBOX: 10, Place.ENTRENCHED: 5}  # More than TEM, so as to be manned.
_BEST_FIELD, _BEST_HEAVY_FIELD = 5, 12
_SITTING_TARGET = -6  # It has no cover, and the enemy sees it from where he starts.
_WHIM = 1.3
_SQUADS_TO_A_RESERVE = 3
_STRENGTHS = {Kind.MINES: WEAKEST_MINES, Kind.AT_MINES: WEAKEST_ANTI_TANK}


def build_shelters(setup: Setup, group: Group) -> None:
    """Pillboxes and entrenchments go where the fields of fire are good and the ground gives little cover."""
    sketch = setup.plan.blank()
    for troops in setup.left(group):
        if (kind := sample_counter(troops).kind) not in SHELTER_KINDS:
            continue
        taken = _hexes_with(setup, lambda each: each.kind in SHELTER_KINDS)
        posts = {Location(hex): Location(hex) for hex in setup.ground(group) if hex not in taken}
        if kind is Kind.PILLBOX:
            posts = {_best_arc(sketch, at.hex): at for at in posts}
        merits = ranked(setup, sketch, posts, partial(_need_of_shelter, setup))
        why = "It has a good field of fire over the approach."
        if at := setup.deal((troops,), group, (posts[each] for each in merits), why):
            post = next(each for each in posts if each.hex == at.hex)
            sketch.add(post)
            _face(setup, at, Kind.PILLBOX, post.mouth.side)


def post_teams(setup: Setup, group: Group) -> None:
    """The best armed choose first. Some squads wait in a complex, if it has a cave for them to come up by."""
    zone = setup.zone(group)
    mortars = [cave.location for cave in setup.view.caves if cave.mortar and cave.hex in zone]
    mortars = [at for at in mortars if not occupants(setup.view, at)]
    teams = teams_of(tuple(setup.left(group)), len(mortars))
    squads = [each for each in teams if sample_counter(each.unit).half_squads > 1]
    idle = [each for each in squads if not (each.is_heavy or each.smc)]
    reserves = idle[::-1][: len(squads) // _SQUADS_TO_A_RESERVE]
    for team in teams:
        if team.spigot:
            free = [at for at in mortars if not occupants(setup.view, at)]
            posted = setup.deal(team.troops, group, free, "The spigot mortar needs its crew.")
        elif any(team is each for each in reserves):
            posted = _hold_back(setup, group, team)
        else:
            posted = None
        if not (posted or _post(setup, group, team)):
            _hold_back(setup, group, team)


def lay_obstacles(setup: Setup, group: Group) -> None:
    """They go where the enemy is likeliest to pass, under fire and side by side, but not in our own way."""
    for troops in setup.left(group):
        if (kind := sample_counter(troops).kind) not in OBSTACLES:
            continue
        plan = setup.anti_tank if kind is Kind.AT_MINES else setup.plan
        places = map(Location, _obstacle_hexes(setup, plan, setup.zone(group)))
        at = setup.deal((troops,), group, places, "It lies across a likely approach.")
        for mines in occupants(setup.view, at) if at else ():
            if mines.kind in _STRENGTHS and not mines.strength:
                why = "The scenario counts minefields and not factors, so each is of the least strength."
                setup.do(Plan(SetValue((mines.id,), _STRENGTHS[mines.kind]), why))


def ranked(
    setup: Setup,
    plan: FirePlan,
    posts: Iterable[Location],
    cover: Callable[[Location], float],
    team: Team | None = None,
) -> list[Location]:
    """A good post has a field of fire, cover and elbow room. Riflemen also keep near what they must hold."""
    view, heavy = setup.view, bool(team and team.is_heavy)
    reach = team.reach if team else RIFLE_RANGE
    worths = {at: plan.worth(outlook(view, at) if team else at, reach) for at in posts}
    scale = (_BEST_HEAVY_FIELD if heavy else _BEST_FIELD) / (max(worths.values(), default=0) or 1)
    held = [
        each.hex
        for each in view.counters
        if each.side is SIDE and (each.half_squads or each.is_dummy) and not each.location.buried
    ]

    def merit(at: Location) -> float:
        crowd = 3 * held.count(at.hex) + 0.3 * sum(hex.range_to(at.hex) == 1 for hex in held)
        near = (1 if at.hex in setup.goals and not at.underground else 0) - 0.8 * setup.to_goal(at.hex)
        rushed = max(3 - plan.to_front(at.hex), 0)
        whim = setup.random.gauss(0, _WHIM)
        return scale * worths[at] + cover(at) + (near / 2 if heavy else near) - crowd - rushed + whim

    return sorted(worths, key=merit, reverse=True)


def natural_cover(setup: Setup, at: Location) -> float:
    return best_tem(board_of(setup.view).terrain[at.hex]) + _concealment(setup, at)


def _concealment(setup: Setup, at: Location) -> int:
    """Concealment Terrain is worth one point of TEM."""
    return 1 if is_concealment_terrain(setup.view, at) else 0


def _need_of_shelter(setup: Setup, at: Location) -> float:
    """A shelter is wasted in a building, and best where its men can also hide."""
    wasted = max(best_tem(board_of(setup.view).terrain[at.hex]) - 1, 0)
    return 2 * (_concealment(setup, at) - wasted)


def _post(setup: Setup, group: Group, team: Team) -> Location | None:
    view, zone = setup.view, setup.zone(group)
    posts = [
        cave.location for cave in view.caves if cave.hex in zone and not (cave.mortar or cave.eliminated)
    ]
    works = [each for each in view.counters if each.kind in SHELTER_KINDS and each.hex in zone]
    posts += [
        Location(each.hex, Place.PILLBOX if each.kind is Kind.PILLBOX else Place.ENTRENCHED) for each in works
    ]
    fortified = {each.hex for each in works}
    posts += [Location(hex) for hex in setup.ground(group) if hex not in fortified]

    def cover(at: Location) -> float:
        if at.place is Place.USUAL:
            return natural_cover(setup, at) or (_SITTING_TARGET if setup.plan.is_exposed(at.hex) else 0)
        taken = any(each.is_unit for each in occupants(view, at))
        return 0 if taken else _SHELTER[at.place] + 2 * _concealment(setup, at)

    plan = setup.anti_tank if team.fights_tanks else setup.plan
    best = ranked(setup, plan, [at for at in posts if can_fire_from(view, team, at)], cover, team)
    why = "It covers the approach" + (
        " with a heavy weapon." if team.is_heavy else ", near what it must hold."
    )
    if at := setup.deal(team.troops, group, best, why):
        post = outlook(setup.view, at)
        setup.plan.add(post)
        if plan is not setup.plan:
            plan.add(post)
        if team.gun:
            _face(setup, at, Kind.GUN, _best_arc(plan.blank(), at.hex).mouth.side)
    return at


def _hold_back(setup: Setup, group: Group, team: Team) -> Location | None:
    view, zone = setup.view, setup.zone(group)
    linked = [
        each.location
        for each in complexes_in(view)
        if any(cave.hex in zone and not cave.mortar for cave in caves_of(view, each))
    ]
    linked.sort(key=lambda at: len(occupants(view, at)))
    return setup.deal(team.troops, group, linked, "It waits in reserve, to man whichever cave needs it.")


def _obstacle_hexes(setup: Setup, plan: FirePlan, zone: list[Hex]) -> list[Hex]:
    laid = _hexes_with(setup, lambda each: each.kind in OBSTACLES)
    ours = _hexes_with(setup, lambda each: not each.location.underground) | set(setup.goals)

    def merit(hex: Hex) -> float:
        belt = 1.3 if laid.intersection(hex.neighbours()) else 1
        use = (0.02 + plan.traffic.get(hex, 0)) * belt * (1 + setup.plan.covers(hex))
        return use * setup.random.uniform(0.8, 1.2) - (10 if hex in ours else 0)

    return sorted(zone, key=merit, reverse=True)


def _best_arc(plan: FirePlan, hex: Hex) -> Location:
    """A Gun's arc is as wide as a pillbox's. With nothing in sight, it faces the enemy."""
    ahead = facing_towards(hex, sorted(plan.front))
    arcs = (Location(hex, Place.PILLBOX, Mouth((ahead + turn) % 6)) for turn in range(6))
    return max(arcs, key=plan.worth)


def _face(setup: Setup, at: Location, kind: Kind, facing: int) -> None:
    for each in occupants(setup.view, at):
        if each.kind is kind and each.faces and each.facing != facing:
            setup.do(Plan(Turn((each.id,), (facing - each.facing) % 6), "It faces the likeliest approach."))


def _hexes_with(setup: Setup, wanted: Callable[[Counter], bool]) -> set[Hex]:
    return {each.hex for each in setup.view.counters if each.side is SIDE and wanted(each)}
