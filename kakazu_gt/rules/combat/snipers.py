"""When a Sniper wakes, where he may be put, whom he can attack, and the Sniper Check (A14)."""

from collections import Counter as Tally
from collections.abc import Iterable, Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.game.view import masked
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.combat.armor.small_arms import is_open
from kakazu_gt.rules.combat.fire.cover import ENTRENCHED, tem_in
from kakazu_gt.rules.combat.morale import good_order, leadership_of
from kakazu_gt.rules.position.locations import above_ground, stacked_in
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.ruling import Note, Term, drm, total
from kakazu_gt.rules.sight.cover import target_tem
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.special import gt

LOWEST_SAN = 2
SNIPING_PHASES = (Phase.PREP_FIRE, Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE)  # A14.1
ELIMINATED_ON, PINNED_ON = 2, 3  # the Final DR of a Sniper Check (A14.4)
_SETUP_RANGE = _SETUP_HEXES = 6  # A14.2


def san_of(game: Situation, side: Side) -> int:
    """The scenario's SAN comes before GT6's, and losses come off either. Under 2, there is no Sniper."""
    if gt.sets_san(game, side):
        return gt.san(game, side)
    return max(0, (game.scenario.of(side).san or 0) - game.card.san_lost(side))


def wakes(game: Situation, side: Side, faces: Faces) -> bool:
    """The enemy's Original DR wakes a side's Sniper if it equals its SAN (A14.1)."""
    return len(faces) == 2 and sum(faces) == san_of(game, side) and not cannot_snipe(game, side)


def cannot_snipe(game: Situation, side: Side) -> Note | None:
    if san_of(game, side) < LOWEST_SAN:
        return Note(f"The {side.capitalize()} side has no Sniper", "A14.1")
    if not game.in_phase(*SNIPING_PHASES):
        return Note("A Sniper attacks only in the Movement Phase and the fire phases", "A14.1")
    sniper = sniper_of(game, side)
    if sniper and sniper.has(Status.PINNED):
        return Note("A pinned Sniper does nothing more in this Player Turn", "A14.31")
    return None


def sniper_of(game: Situation, side: Side) -> Counter | None:
    return next((each for each in game.counters if each.kind is Kind.SNIPER and each.side is side), None)


def best_post(view: Situation, side: Side) -> Hex:
    """A Sniper's counter goes in an empty hex within six of six enemy hexes, or as many as can be (A14.2).

    Of those hexes, the best has the most enemies near it. `view` is what both sides know.
    """
    held = {each.hex for each in view.counters if each.is_unit and each.on_map}
    enemies = {each.hex for each in view.counters if each.is_unit and each.on_map and each.side is side.enemy}
    hexes = list(view.board.grid)
    if not enemies:
        enemies = {hexes[len(hexes) // 2]}
    covered, nearness = Tally[Hex](), Tally[Hex]()
    for enemy in enemies:
        for hex in hexes:
            if (distance := hex.range_to(enemy)) <= _SETUP_RANGE:
                covered[hex] += 1
                nearness[hex] += _SETUP_RANGE - distance
    return max(hexes, key=lambda hex: (hex not in held, min(covered[hex], _SETUP_HEXES), nearness[hex]))


def is_target(unit: Counter, sniper: Side) -> bool:
    """He cannot attack what is hidden, buried or buttoned up (A14.22), nor a craft's Passengers (G12.603)."""
    return (
        unit.is_unit
        and unit.side is sniper.enemy
        and unit.location.place not in (Place.OFF_MAP, Place.ABOARD)
        and not (unit.location.buried or unit.has(Status.HIDDEN))
        and not (unit.is_vehicle and _is_shut(unit))
    )


def _is_shut(vehicle: Counter) -> bool:
    """The vehicle has nobody exposed for a Sniper to attack."""
    empty = type_of(vehicle).armored and vehicle.has(Status.ABANDONED) and not vehicle.is_carrier
    return empty or vehicle.has(Status.WRECKED) or not is_open(vehicle)


def location_seen(game: Situation, unit: Counter, sniper: Side) -> Location:
    """A target's Location is as the Sniper knows it, so that a hidden pillbox is not given away."""
    return stacked_in(masked(game, unit.location, sniper))


def targets_at(game: Situation, at: Location, sniper: Side) -> list[Counter]:
    here = game.stacks.get(at.hex, ())
    return [each for each in here if is_target(each, sniper) and location_seen(game, each, sniper) == at]


def nearest_targets(game: Situation, hex: Hex, sniper: Side) -> list[Counter]:
    """He chooses among these units, and perhaps the enemy Sniper: the nearest, and least covered (A14.21)."""
    rival = sniper_of(game, sniper.enemy)
    targets = [each for each in game.counters if is_target(each, sniper) or each is rival]
    nearest = min((each.hex.range_to(hex) for each in targets), default=0)
    targets = [each for each in targets if each.hex.range_to(hex) == nearest]
    if len({each.hex for each in targets}) <= 1:
        return targets
    cover = {each.id: _cover(game, each, sniper) for each in targets}
    barest = {
        (each.hex, location_seen(game, each, sniper))
        for each in targets
        if cover[each.id] == min(cover.values())
    }
    return [each for each in targets if (each.hex, location_seen(game, each, sniper)) in barest]


def _cover(game: Situation, target: Counter, sniper: Side) -> int:
    """Only in-hex TEM and SMOKE count, whatever the LOS (A14.21)."""
    at = masked(game, target.location, sniper)
    ground = above_ground(at)
    if at.place in (Place.CAVE, Place.PILLBOX):
        tem = total(tem_in(game, Location(at.ahead), at)) if at.underground else 3  # B30.112
    else:
        dug = [ENTRENCHED] if at.place is Place.ENTRENCHED else []
        tem = total(target_tem(sight(board_of(game)), ground, ground, dug)[:1])
    screen = screens_of(game).get(at.hex)
    clouds = (
        [each for each in screen.clouds if each.location == (at if at.underground else ground)]
        if screen
        else []
    )
    return max(0, tem + min(3, sum(each.amount for each in clouds)))


def able_to_check(units: Iterable[Counter]) -> list[Counter]:
    """A Sniper Check takes armed Good Order Infantry that is free, and has not fired or moved (A14.4)."""
    return [
        each
        for each in units
        if each.is_infantry
        and good_order(each)
        and not each.has(Status.PINNED, Status.TI, Status.UNARMED)
        and not (each.progress.moved or each.progress.spent or has_fired_anything(each))
    ]


def has_fired_anything(unit: Counter) -> bool:
    """A unit that has fired only a weapon in this Player Turn may bear no marker of its own."""
    marked = any(each.has(Status.FIRED, *FIRE_MARKERS) for each in (unit, *unit.load))
    return marked or bool(unit.progress.used or unit.gunnery.shots) or unit.progress.defended


def check_drms(units: Sequence[Counter]) -> list[Term]:
    """A leader directs the others, but never himself (A14.4)."""
    terms = [drm(-each.half_squads, each.title, "A14.4") for each in units if each.half_squads]
    terms += [drm(-1, each.title, "A14.4") for each in units if each.is_hero]
    leader = min((each for each in units if each.is_leader), key=leadership_of, default=None)
    if leader and len(units) > 1 and leadership_of(leader) < 0:
        terms.append(drm(leadership_of(leader), f"directed by {leader.title}", "A14.4"))
    return terms
