"""Who meets whom in Close Combat, and who is held in Melee (A11.1, A11.15, B30.6)."""

from collections.abc import Sequence

from kakazu_gt.board import OCEAN, PIERS, Feature
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.armor.crews import has_crew, is_stunned_or_shocked
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.ruling import Note

_OUT_OF_REACH = (Place.OFF_MAP, Place.ABOARD, Place.CLIMB)


def arena(at: Location) -> Location:
    """A unit there fights in this Location. Those in a pillbox fight the Infantry outside it (B30.6)."""
    return Location(at.hex) if at.place is Place.PILLBOX else stacked_in(at)


def in_pillbox(unit: Counter) -> bool:
    return unit.location.place is Place.PILLBOX


def fighters(game: Situation, at: Location) -> list[Counter]:
    """These units of both sides have still to fight in the Location in this phase."""
    if at.underground or at.place in _OUT_OF_REACH or _in_the_sea(game, at):
        return []
    here = [each for each in game.stacks.get(at.hex, ()) if each.is_unit and arena(each.location) == at]
    outside = [each for each in here if not in_pillbox(each)]
    guards = {each.side for each in outside if not each.has(Status.DISRUPTED, Status.UNARMED)}
    on_foot = {each.side for each in outside if not each.is_vehicle}

    def takes_part(unit: Counter) -> bool:
        sheltered = in_pillbox(unit) and (unit.side in guards or not on_foot - {unit.side})  # B30.6
        return not (sheltered or unit.progress.fought)

    return list(filter(takes_part, here))


def is_contested(game: Situation, at: Location) -> bool:
    """Both sides have units that have still to fight there, and not all of them are vehicles."""
    units = fighters(game, at)
    return len({each.side for each in units}) > 1 and not all(each.is_vehicle for each in units)


def combats_owed(game: Situation) -> list[Location]:
    """Close Combat has still to be resolved in these Locations."""
    shared = (stack for stack in game.stacks.values() if len({each.side for each in stack}) > 1)
    places = {arena(each.location) for stack in shared for each in stack}
    return sorted(at for at in places if is_contested(game, at))


def why_no_combat(game: Situation, at: Location) -> Note | None:
    """The note says why there is no Close Combat to resolve in a Location."""
    if is_contested(game, at):
        return None
    units = [each for each in game.stacks.get(at.hex, ()) if each.is_unit]
    if _in_the_sea(game, at):
        return Note("There is no Close Combat in the sea", "G13.495")
    if any(each.progress.fought for each in units):
        return Note("Close Combat has been resolved there in this phase", "A11.12")
    if any(cave.hex == at.hex for cave in game.caves) or any(each.location.underground for each in units):
        return Note("There is no Close Combat between a cave and the ground outside it", "G11.87")
    return Note("Close Combat needs units of both sides in one Location", "A11.1")


def is_manned(vehicle: Counter) -> bool:
    """A manned vehicle has a crew that is able to fight."""
    return has_crew(vehicle) and not (is_stunned_or_shocked(vehicle) or vehicle.has(Status.CREW_BROKEN))


def is_flanked(game: Situation, unit: Counter, enemies: Sequence[Counter]) -> bool:
    """A unit on a Crest fights badly, unless its enemies have just come in across its front (B20.94)."""
    if unit.location.place is not Place.CREST:
        return False
    front = [
        side
        for side in ((unit.facing + turn) % 6 for turn in (-1, 0, 1))
        if Feature.GULLY not in game.board.features(unit.hex, unit.hex.neighbour(side))
    ]
    return not all(each.progress.entered_by in front for each in enemies)


def shares_with_enemy(game: Situation, unit: Counter) -> bool:
    """An enemy who is not hidden is in the unit's Location, or in or outside its pillbox."""
    enemies = (each for each in game.stacks[unit.hex] if each.is_unit and each.side is not unit.side)
    return any(
        arena(each.location) == arena(unit.location) for each in enemies if not each.has(Status.HIDDEN)
    )


def holders_of(game: Situation, unit: Counter) -> list[Counter]:
    """These enemies could hold a unit in Melee. Nobody holds, or is held, from a pillbox or under a “?”.

    A vehicle is never held, and holds only while it is manned and Stopped (A11.7).
    """
    if not unit.is_unit or unit.is_vehicle or in_pillbox(unit) or unit.is_secret:
        return []
    return [
        each
        for each in game.stacks[unit.hex]
        if each.is_unit
        and each.side is not unit.side
        and not each.is_secret
        and (not each.is_vehicle or (is_manned(each) and not each.has(Status.IN_MOTION)))
        and stacked_in(each.location) == stacked_in(unit.location)
    ]


def _in_the_sea(game: Situation, at: Location) -> bool:
    return game.board.has(at.hex, *OCEAN) or (at.place is Place.UNDER and game.board.has(at.hex, *PIERS))
