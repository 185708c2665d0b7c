"""The counters of a game: units, weapons, Fortifications and markers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count

from kakazu_gt.game.equipment import FORTIFICATIONS, EquipmentType, Kind, MarkerType, WeaponType
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import Drive, Inexperience, InfantryType, Size, UnitType, VehicleType
from kakazu_gt.hexgrid import Hex


class Status(StrEnum):
    """The values are the keys of a game file."""

    BROKEN = "broken"
    PINNED = "pinned"
    CX = "cx"
    TI = "ti"
    WOUNDED = "wounded"
    FIRED = "fired"
    CONCEALED = "concealed"
    HIDDEN = "hidden"
    BOGGED = "bogged"
    MIRED = "mired"
    IMMOBILIZED = "immobilized"
    BUTTONED_UP = "buttoned_up"
    IN_MOTION = "in_motion"
    IN_REVERSE = "in_reverse"
    BEACHED = "beached"
    AGROUND = "aground"
    STOPPED = "stopped"
    RECALLED = "recalled"
    CAPTURED = "captured"
    UNARMED = "unarmed"

    @property
    def words(self) -> str:
        return _STATUS_WORDS.get(self) or self.replace("_", " ")


_STATUS_WORDS = {
    Status.CX: "CX",
    Status.TI: "TI",
    Status.IN_MOTION: "in Motion",
    Status.IN_REVERSE: "in Reverse",
}


_EQUIPMENT = frozenset({Kind.WEAPON, Kind.GUN, Kind.UNKNOWN})


@dataclass(frozen=True)
class Progress:
    """What a unit has done in this phase. `spent` is in twelfths; `winded` bars Double Time (A4.51).

    It has `delved` once it has entered a cave or complex (G11.74), and `rode` once it has left a craft.
    It `waded` if its last step was over an all-water hexside (GT1).
    """

    spent: int = 0
    off_road: bool = False
    double_time: bool = False
    winded: bool = False
    done: bool = False
    delved: bool = False
    rode: bool = False
    waded: bool = False


@dataclass(frozen=True)
class Counter:
    """`sides` are a Trail Break's two hexsides, or those that a unit is clearing one between; or the one
    that a vehicle is bypassing, or a craft Beached across. `value` is as its type's, unless changed; for a
    climber, the levels to go.

    A carrier's `value` is its capacity, and it shares its `boat` number with its Passengers.
    `id` is its place in the whole game's list. Only a view sets it.
    """

    type: UnitType
    location: Location
    side: Side | None = None
    facing: int = 0
    status: frozenset[Status] = frozenset()
    name: str = ""
    value: int = 0
    sides: tuple[int, ...] = ()
    labor: int = 0
    boat: int = 0
    load: tuple["Counter", ...] = ()
    progress: Progress = Progress()
    id: int = field(default=-1, compare=False)

    @property
    def hex(self) -> Hex:
        return self.location.hex

    @property
    def kind(self) -> Kind | None:
        return self.type.kind if isinstance(self.type, EquipmentType) else None

    @property
    def is_infantry(self) -> bool:
        return isinstance(self.type, InfantryType)

    @property
    def is_vehicle(self) -> bool:
        return isinstance(self.type, VehicleType)

    @property
    def is_craft(self) -> bool:
        return isinstance(self.type, VehicleType) and self.type.drive is Drive.LANDING_CRAFT

    @property
    def is_carrier(self) -> bool:
        """A landing craft, or an amphibian that takes Passengers."""
        return isinstance(self.type, VehicleType) and self.type.capacity > 0

    @property
    def is_beached(self) -> bool:
        return self.has(Status.BEACHED, Status.AGROUND)

    @property
    def is_unit(self) -> bool:
        return self.kind in (None, Kind.UNKNOWN)

    @property
    def is_marker(self) -> bool:
        return self.kind is not None and self.kind not in _EQUIPMENT

    @property
    def is_smc(self) -> bool:
        return isinstance(self.type, InfantryType) and self.type.is_smc

    @property
    def is_leader(self) -> bool:
        return isinstance(self.type, InfantryType) and self.type.size is Size.LEADER

    @property
    def is_hero(self) -> bool:
        return isinstance(self.type, InfantryType) and self.type.size is Size.HERO

    @property
    def is_crew(self) -> bool:
        return isinstance(self.type, InfantryType) and self.type.size is Size.CREW

    @property
    def faces(self) -> bool:
        """Whether its facing is a hex corner. A Gun in a cave has the cave's (G11.92)."""
        return (self.is_vehicle or self.kind in (Kind.GUN, Kind.PILLBOX)) and not (
            self.location.underground or self.location.place is Place.ABOARD
        )

    @property
    def on_map(self) -> bool:
        return self.location.place is not Place.OFF_MAP

    @property
    def half_squads(self) -> int:
        """Its bulk in stacking, SMC aside (A5.5)."""
        if not isinstance(self.type, InfantryType) or self.type.is_smc:
            return 0
        return 2 if self.type.size is Size.SQUAD else 1

    @property
    def title(self) -> str:
        """'6-6-6 1st Line squad', with any name that the player gave it."""
        kind = self.type.label if self.is_infantry else self.type.name
        return f"{kind} “{self.name}”" if self.name else kind

    @property
    def statuses(self) -> list[Status]:
        """Those that it can have."""
        if self.is_infantry:
            own = [Status.BROKEN, Status.PINNED, Status.CX, Status.TI]
            own += [*[Status.WOUNDED] * self.is_smc, Status.FIRED, Status.UNARMED]
        elif self.is_craft:
            own = [Status.AGROUND, Status.MIRED, Status.IMMOBILIZED, Status.BEACHED, Status.STOPPED]
            own += [Status.IN_REVERSE, Status.RECALLED, Status.FIRED]
        elif isinstance(self.type, VehicleType):
            own = [Status.BOGGED, Status.MIRED, Status.IMMOBILIZED, *[Status.BUTTONED_UP] * self.type.armored]
            own += [Status.IN_MOTION, Status.IN_REVERSE, Status.TI]
            own += [Status.FIRED, Status.RECALLED, Status.CAPTURED]
        else:
            own = [Status.CAPTURED] * (self.kind is Kind.GUN)
        return own + [Status.CONCEALED] * (not self.is_marker) + [Status.HIDDEN] * (self.side is not None)

    def has(self, *statuses: Status) -> bool:
        return not self.status.isdisjoint(statuses)

    def marked(self, *statuses: Status, on: bool = True) -> "Counter":
        return replace(self, status=self.status.union(statuses) if on else self.status.difference(statuses))

    def at(self, location: Location) -> "Counter":
        boat = self.boat * (self.is_carrier or location.place is Place.ABOARD)
        return replace(
            self, location=location, boat=boat, load=tuple(each.at(location) for each in self.load)
        )


def new_counter(type: UnitType, location: Location, side: Side | None) -> Counter:
    """Fortifications start hidden (A12.33), as does all below ground. Other markers belong to no side."""
    value = 0
    if isinstance(type, WeaponType):
        value = type.portage
    elif isinstance(type, MarkerType):
        value = type.holds or type.hindrance
    elif isinstance(type, VehicleType):
        value = type.capacity
    counter = Counter(type, location, side, value=value)
    if counter.kind in FORTIFICATIONS or location.underground:
        return counter.marked(Status.HIDDEN, on=side is not None)
    if counter.kind is Kind.TRAIL_BREAK:
        return replace(counter, side=None, sides=(0, 3))
    return replace(counter, side=None) if counter.is_marker and counter.kind is not Kind.LABEL else counter


def with_boat_numbers(counters: Sequence[Counter], others: Sequence[Counter] = ()) -> list[Counter]:
    """Each carrier that has no number is given one that none of these or the `others` has."""
    free = count(1 + max((each.boat for each in (*others, *counters)), default=0))
    return [
        replace(each, boat=next(free)) if each.is_carrier and not each.boat else each for each in counters
    ]


def inexperienced(units: Iterable[Counter], led: bool) -> bool:
    """Conscripts always are, and Green troops without a leader (A19.3)."""
    classes = {each.type.inexperience for each in units if isinstance(each.type, InfantryType)}
    return Inexperience.CONSCRIPT in classes or (Inexperience.GREEN in classes and not led)
