"""Who is exposed to small arms in a vehicle, and what covers them (A7.307, D.8, D5.3)."""

from collections.abc import Sequence

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.chart import COVER
from kakazu_gt.rules.combat.armor.crews import has_crew, is_stunned_or_shocked, type_of
from kakazu_gt.rules.combat.craft.hulls import hull_cover
from kakazu_gt.rules.combat.fire.cover import WALL_RULES
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.ruling import Note, Term, drm, total
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.sight.sight import sight

CREW_EXPOSED = drm(2, "an exposed crew, in place of any lesser TEM", "D5.31")
FROM_ABOVE = Note("fire from above into its open top", "D5.311")
HULL_DOWN = Note("fire across a wall, behind which it may be Hull Down,", "D4.21")
_INFANTRY_COVER = (COVER[Terrain.SHELLHOLES].rule, "D9.3", "B27.3")


def is_open(vehicle: Counter) -> bool:
    """The vehicle is unarmored, or else it is not buttoned up."""
    return not (
        type_of(vehicle).armored and (vehicle.has(Status.BUTTONED_UP) or is_stunned_or_shocked(vehicle))
    )


def exposed_in(game: Situation, vehicle: Counter) -> list[Counter]:
    """These are Vulnerable. The vehicle stands for its crew.

    An AFV's broken and pinned Passengers keep their heads down (D5.33, A7.821).
    """
    if not is_open(vehicle):
        return []
    aboard = [each for each in passengers(game, vehicle) if each.is_infantry]
    if type_of(vehicle).armored:
        aboard = [each for each in aboard if not each.has(Status.BROKEN, Status.PINNED)]
    return [vehicle, *aboard] if has_crew(vehicle) else aboard


def fears_small_arms(game: Situation, unit: Counter) -> bool:
    """Small arms are resolved against Infantry, unarmored vehicles and those exposed in AFV (A7.307)."""
    if not unit.is_vehicle:
        return unit.is_infantry
    return not type_of(unit).armored or bool(exposed_in(game, unit))


def build_of(unit: Counter) -> tuple[bool, ...]:
    """The build says whether a vehicle is armored, closed-topped and open. It is empty for Infantry."""
    return (type_of(unit).armored, type_of(unit).closed_top, is_open(unit)) if unit.is_vehicle else ()


def for_vehicles(tem: Sequence[Term]) -> list[Term]:
    """A vehicle has none of the TEM that is only for Infantry."""
    return [each for each in tem if each.note.rule not in _INFANTRY_COVER]


def vehicle_cover(
    view: Situation, line: LineOfSight, units: Sequence[Counter], tem: Sequence[Term]
) -> list[Term]:
    """The units claim one of the Location's `tem`, which are given best first.

    An exposed AFV crew has at least its own +2 (D5.31).
    """
    if not (units and units[0].is_vehicle):
        return list(tem[:1])
    vehicle, type = units[0], type_of(units[0])
    best = for_vehicles(tem)[:1]
    if vehicle.is_craft:
        return hull_cover(vehicle, line.origin.hex, _plunges(view, line)) or best
    if not type.armored:
        return [*best, Term(0, HULL_DOWN)] if any(each.note.rule in WALL_RULES for each in best) else best
    if not type.closed_top and _plunges(view, line):
        return [*best, Term(0, FROM_ABOVE)]
    return [CREW_EXPOSED] if is_open(vehicle) and total(best) < CREW_EXPOSED.amount else best


def unresolved(drms: Sequence[Term]) -> Note | None:
    """The note says what makes an attack with these DRM the player's to judge."""
    return next((each.note for each in drms if each.note in (FROM_ABOVE, HULL_DOWN)), None)


def _plunges(view: Situation, line: LineOfSight) -> bool:
    """The firer is more levels up than he is hexes away (D6.61)."""
    if line.origin.hex == line.to.hex:
        return False
    level = sight(board_of(view)).thread(line.origin, line.to).level
    return level(line.origin) - level(line.to) > line.range
