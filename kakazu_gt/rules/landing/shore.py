"""Where a craft can put in, and what water and sand do to those in them (G12.3, G13.42, G14.32, E6)."""

from kakazu_gt.board import OCEAN, PIERS, SEA, Board, Feature, Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import SHOCKS, Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special import gt

WADING = (
    Note("Wading: HE and DC against it are halved, but the water gives no TEM, and allows FFMO", "G13.421"),
    Note("Its small arms and LMG are halved, it joins no multi-hex fire group, and it has no CC", "G13.421"),
    Note("It cannot be pinned, and a break or step loss becomes Casualty Reduction", "G13.421"),
    Note("No other SW may fire, and what it drops is lost", "G13.4211"),
    Note("It gains no concealment by day", "G13.4212"),
    Note("No SMOKE can be placed in the ocean", "G13.47"),
)
_FANATIC = Note("Fanatic: +1 morale, and it never Disrupts or cowers", "G14.32")
_ASHORE = Note("A break becomes Casualty Reduction", "G14.32")
_NO_GROUP = Note("It joins no multi-hex fire group from the beach", "G14.25")
_SWIMMING = (
    Note("Swimming: it cannot be pinned, and dies if it breaks or is wounded", "E6.1"),
    Note("It cannot fire or be concealed", "E6.2"),
    Note("It has no TEM, but no FFMO or FFNAM either, and all but HE is halved against it", "E6.3"),
    Note("It drowns on a DR of 12 after each of its Advance Phases", "E6.21"),
)
_ABOARD = (
    Note("Aboard a landing craft it has morale 8", "G12.122"),
    Note("It cannot be pinned, and a break becomes Casualty Reduction", "G12.13"),
    Note("It cannot fire", "G12.5"),
)


def beaching_sides(board: Board, hex: Hex) -> list[int]:
    """From a water hex, a craft can Beach at each hexside with land that is no cliff and no pier."""
    return [
        side
        for side, other in board.grid.sides(hex)
        if board.has(hex, *OCEAN)
        and not board.has(other, *SEA)
        and Feature.CLIFF not in board.features(hex, other)
    ]


def piers_beside(board: Board, hex: Hex) -> list[Hex]:
    return [
        other for _, other in board.grid.sides(hex) if board.has(hex, *OCEAN) and board.has(other, *PIERS)
    ]


def is_shore(board: Board, hex: Hex) -> bool:
    """A craft could Beach against the hex, or Stop beside it."""
    return any(
        water.side_towards(hex) in beaching_sides(board, water) or hex in piers_beside(board, water)
        for _, water in board.grid.sides(hex)
    )


def wading(board: Board, unit: Counter) -> bool:
    place = unit.location.place
    wet = board.has(unit.hex, Terrain.SHALLOW_OCEAN) or (place is Place.UNDER and board.has(unit.hex, *PIERS))
    wet |= unit.progress.waded  # GT1
    return wet and (unit.is_infantry or unit.is_vehicle) and not unit.is_craft and _on_its_own(unit)


def swimming(board: Board, unit: Counter) -> bool:
    return unit.is_infantry and board.has(unit.hex, Terrain.DEEP_OCEAN) and _on_its_own(unit)


def afloat(board: Board, unit: Counter) -> bool:
    """An amphibian floats only in deep ocean. In the shallows it is Wading (G13.4, D16.3)."""
    return (
        unit.is_vehicle
        and not unit.is_craft
        and board.has(unit.hex, Terrain.DEEP_OCEAN)
        and _on_its_own(unit)
    )


def under_way(board: Board, vehicle: Counter) -> bool:
    """A craft or floating amphibian is under way with no Motion counter, unless halted (G12.2, D16.2)."""
    if vehicle.is_craft:
        return not (vehicle.is_beached or vehicle.has(Status.IMMOBILIZED, Status.STOPPED))
    halted = vehicle.has(Status.STUNNED, *SHOCKS, Status.IMMOBILIZED)
    return vehicle.has(Status.IN_MOTION) or (afloat(board, vehicle) and not halted)


def fanatic(board: Board, unit: Counter) -> bool:
    attacks = (
        gt.is_seaborne_assault(board)
        and unit.side is Side.AMERICAN
        and unit.is_infantry
        and _on_its_own(unit)
    )
    return attacks and (wading(board, unit) or board.has(unit.hex, Terrain.BEACH, *PIERS))


def effects(board: Board, unit: Counter, aboard: bool = False) -> list[Note]:
    """A unit that is `aboard` is a landing craft's Passenger."""
    if unit.location.place is Place.ABOARD:
        return list(_ABOARD) if aboard else []
    if unit.is_craft and unit.is_beached:
        return [Note("Beached or Aground, it gives +1 TEM and Hindrance, as an AFV does", "G12.81")]
    if unit.is_craft:
        return [Note("Small arms against it are halved until it Beaches", "G12.61")]
    if isinstance(unit.type, VehicleType):
        return [Note("Wading: ordnance adds +2 to hit it", "G13.422")] if wading(board, unit) else []
    notes: list[Note] = []
    if wading(board, unit):
        notes += WADING
    if swimming(board, unit):
        notes += _SWIMMING
    if fanatic(board, unit):
        notes.append(_FANATIC)
        if not wading(board, unit):
            notes.append(_ASHORE)
        if board.has(unit.hex, Terrain.BEACH):
            notes.append(_NO_GROUP)
    return notes


def cannot_mark(
    board: Board, unit: Counter, status: Status, night: bool, aboard: bool = False
) -> Note | None:
    """The note says why a fire or morale result does not befall the unit here."""
    wades, swims = unit.is_infantry and wading(board, unit), swimming(board, unit)
    rule = "G12.13" if aboard else "G13.421" if wades else "E6.1" if swims else "G14.32"
    if status is Status.PINNED and (wades or aboard or swims):
        return Note("It cannot be pinned here", rule)
    if status in (Status.BROKEN, Status.WOUNDED) and swims:
        return Note("A swimmer who breaks or is wounded is eliminated instead", "E6.1")
    if status is Status.BROKEN and (wades or aboard or fanatic(board, unit)):
        return Note("Here a break becomes Casualty Reduction, so it loses a step instead", rule)
    if status is Status.CONCEALED and swims:
        return Note("A swimmer cannot be concealed", "E6.2")
    if status is Status.CONCEALED and wades and not night:
        return Note("It cannot gain concealment in the shallows by day", "G13.4212")
    return None


def aboard_a_craft(game: Situation, unit: Counter) -> bool:
    """This says whether Infantry is aboard a landing craft. G12 does not apply in an amphibian."""
    carrier = game.by_id.get(unit.aboard or "")
    return unit.is_infantry and carrier is not None and carrier.is_craft


def _on_its_own(unit: Counter) -> bool:
    """The unit is on the map, and is no Passenger."""
    return unit.location.place not in (Place.ABOARD, Place.OFF_MAP)
