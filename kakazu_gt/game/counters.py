"""The counters of a game: units, weapons, Fortifications and markers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from kakazu_gt.game.equipment import FORTIFICATIONS, EquipmentType, Kind, MarkerType, WeaponKind, WeaponType
from kakazu_gt.game.gunnery import Gunnery
from kakazu_gt.game.ids import CounterId, free_letter, id_series
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.progress import Progress
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import FIRE_MARKERS, SHOCKS, WEAPON_STATUSES, Status
from kakazu_gt.game.units import Drive, Inexperience, InfantryType, Size, UnitType, VehicleType
from kakazu_gt.hexgrid import Hex

_NOT_MARKERS = (None, Kind.WEAPON, Kind.GUN, Kind.UNKNOWN)
# The one number of each kind of counter that a player may change. A file calls it `value`.
_ADJUSTABLE = {
    Kind.WEAPON: "portage",
    Kind.SMOKE: "hindrance",
    Kind.FOXHOLE: "holds",
    Kind.TRENCH: "holds",
    Kind.PILLBOX: "holds",
    Kind.MINES: "strength",
    Kind.AT_MINES: "strength",
}


@dataclass(frozen=True)
class CraftDamage:
    """The field names are the keys under a counter's `damage` in a game file. An AFV has only `stuns`."""

    points: int = 0  # G12.601
    stuns: int = 0  # Each adds one to its crew's rolls (G12.111).
    new_blaze: bool = False  # Its Blaze began in this Player Turn, and does no harm yet (G12.68).


@dataclass(frozen=True)
class Counter:
    """A counter is one piece of cardboard.

    It is given its `id`, and a unit its `letter`, as it joins a game.
    """

    type: UnitType
    location: Location
    side: Side | None = None
    facing: int = 0
    status: frozenset[Status] = frozenset()
    id: CounterId = ""
    letter: str = ""
    name: str = ""
    group: str = ""  # the name of the scenario's group that it came with
    load: tuple["Counter", ...] = ()  # the weapons that it carries
    aboard: CounterId | None = None  # the craft whose Passenger it is
    progress: Progress = field(default=Progress())
    gunnery: Gunnery = field(default_factory=Gunnery)
    damage: CraftDamage = CraftDamage()

    portage: int = 0  # a weapon's PP
    capacity: int = 0  # the PP that a craft holds
    holds: int = 0  # the squads that a Fortification holds
    hindrance: int = 0  # SMOKE's
    fired_by: Side | None = None  # the side in whose Prep Fire Phase SMOKE thins (A24.4)
    strength: int = 0  # a minefield's factors, or 0 if none is recorded
    strength_known: bool = False  # The mines have done harm, so their strength is no secret (B28.1).

    levels_to_climb: int = 0
    labor: int = 0  # failed Clearance attempts (B24.8)
    clearing: tuple[int, ...] = ()  # the two hexsides between which it is clearing a way
    trail: tuple[int, ...] = ()  # a Trail Break's two hexsides
    bypassing: int | None = None  # the hexside that a vehicle in Bypass lies along
    beached_across: int | None = None  # a hexside

    @cached_property
    def hex(self) -> Hex:
        return self.location.hex

    @cached_property
    def kind(self) -> Kind | None:
        """Infantry and vehicles have no kind."""
        return self.type.kind if isinstance(self.type, EquipmentType) else None

    @cached_property
    def is_infantry(self) -> bool:
        return isinstance(self.type, InfantryType)

    @property
    def is_dummy(self) -> bool:
        return isinstance(self.type, InfantryType) and self.type.dummy

    @cached_property
    def is_vehicle(self) -> bool:
        return isinstance(self.type, VehicleType)

    @property
    def is_craft(self) -> bool:
        return isinstance(self.type, VehicleType) and self.type.drive is Drive.LANDING_CRAFT

    @cached_property
    def is_carrier(self) -> bool:
        """A carrier is a landing craft, or an amphibian that takes Passengers."""
        return isinstance(self.type, VehicleType) and self.type.capacity > 0

    @property
    def is_beached(self) -> bool:
        return self.has(Status.BEACHED, Status.AGROUND)

    @property
    def is_burning(self) -> bool:
        """A craft's Blaze slows and damages it from the Player Turn after it began (G12.68)."""
        return self.has(Status.ABLAZE) and not self.damage.new_blaze

    @cached_property
    def is_unit(self) -> bool:
        return self.kind in (None, Kind.UNKNOWN)

    @property
    def is_marker(self) -> bool:
        return self.kind not in _NOT_MARKERS

    @property
    def follows_setup_rules(self) -> bool:
        """Any marker but a Fortification may be put anywhere."""
        return not self.is_marker or self.kind in FORTIFICATIONS

    @property
    def points_name(self) -> str:
        """A vehicle spends MP as it moves, and anything else MF."""
        return "MP" if self.is_vehicle else "MF"

    @property
    def needs_side(self) -> bool:
        return not self.is_marker or self.kind in (*FORTIFICATIONS, Kind.SNIPER)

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

    @cached_property
    def is_secret(self) -> bool:
        """The other side does not know what a hidden or concealed counter is."""
        return self.has(Status.HIDDEN, Status.CONCEALED)

    @property
    def faces(self) -> bool:
        """Vehicles, Guns and pillboxes face a hex corner. A Gun in a cave has the cave's (G11.92)."""
        return (self.is_vehicle or self.kind in (Kind.GUN, Kind.PILLBOX)) and not (
            self.location.underground or self.location.place is Place.ABOARD
        )

    @property
    def turret_facing(self) -> int:
        """A counter with no turret points as its hull does."""
        return (self.facing + self.gunnery.turret) % 6

    @property
    def on_map(self) -> bool:
        return self.location.place is not Place.OFF_MAP

    @property
    def half_squads(self) -> int:
        """A counter's bulk in stacking is counted in half-squads, SMC aside (A5.5)."""
        if not isinstance(self.type, InfantryType) or self.type.is_smc or self.type.dummy:
            return 0
        return 2 if self.type.size is Size.SQUAD else 1

    @property
    def carried_pp(self) -> int:
        return sum(each.portage for each in self.load)

    @property
    def title(self) -> str:
        """A title reads '6-6-6 1st Line squad K'. A name that the player gave stands in for the letter."""
        kind = self.type.label if self.is_infantry else self.type.name
        return f"{kind} “{self.name}”" if self.name else f"{kind} {self.letter}".strip()

    @property
    def adjustable(self) -> str | None:
        """This names the one field, if any, whose number a player may change."""
        if self.is_carrier:
            return "capacity"
        return _ADJUSTABLE.get(self.kind) if self.kind else None

    @property
    def statuses(self) -> list[Status]:
        """The counter can have only these statuses."""
        own = []
        if self.is_infantry:
            own = [Status.BROKEN, Status.PINNED, Status.CX, Status.TI, Status.FIRED, Status.UNARMED]
            own += [*FIRE_MARKERS, Status.DM, Status.MELEE, Status.BERSERK, Status.FANATIC, Status.DISRUPTED]
            if self.side is Side.JAPANESE:
                own.append(Status.BANZAI)
            own += [Status.OPPORTUNITY_FIRE, Status.HAND_TO_HAND]
            if self.is_smc:
                own.append(Status.WOUNDED)
            if self.is_leader:
                own.append(Status.HEROIC)
        elif self.is_craft:
            own = [Status.AGROUND, Status.MIRED, Status.IMMOBILIZED, Status.BEACHED, Status.STOPPED]
            own += [Status.IN_REVERSE, Status.RECALLED, Status.FIRED, *FIRE_MARKERS]
            own += [Status.STUNNED, Status.ABLAZE, Status.RAMP_DOWN, Status.WRECKED]
        elif isinstance(self.type, VehicleType):
            own = [Status.BOGGED, Status.MIRED, Status.IMMOBILIZED, Status.IN_MOTION, Status.IN_REVERSE]
            own += [Status.TI, Status.FIRED, Status.RECALLED, Status.CAPTURED, *FIRE_MARKERS, Status.MELEE]
            if self.type.armed:
                own += [Status.CREW_PINNED, Status.CREW_BROKEN, Status.ABANDONED, Status.MALFUNCTIONED]
            if self.type.armored:
                own += [Status.BUTTONED_UP, Status.STUNNED, Status.STUNNED_BEFORE, *SHOCKS]
        elif self.kind is Kind.GUN:
            own = [Status.CAPTURED, *WEAPON_STATUSES]
        elif self.kind is Kind.WEAPON:
            own = [*WEAPON_STATUSES]
        elif self.kind is Kind.SNIPER:
            return [Status.PINNED]
        if not self.is_marker:
            own.append(Status.CONCEALED)
        if self.side:
            own.append(Status.HIDDEN)
        return own

    def is_weapon(self, *kinds: WeaponKind) -> bool:
        """The counter is a support weapon of one of these kinds."""
        return isinstance(self.type, WeaponType) and self.type.weapon_kind in kinds

    def has(self, *statuses: Status) -> bool:
        return not self.status.isdisjoint(statuses)

    def marked(self, *statuses: Status, on: bool = True) -> "Counter":
        return replace(self, status=self.status.union(statuses) if on else self.status.difference(statuses))

    def revealed(self) -> "Counter":
        return self.marked(Status.HIDDEN, Status.CONCEALED, on=False)

    def halted(self) -> "Counter":
        return self.marked(Status.IN_MOTION, Status.IN_REVERSE, on=False)

    def at(self, location: Location) -> "Counter":
        aboard = self.aboard if location.place is Place.ABOARD else None
        return replace(
            self, location=location, aboard=aboard, load=tuple(each.at(location) for each in self.load)
        )

    def having(self, **progress: Any) -> "Counter":
        """`unit.having(done=True)` is the same counter with some of its `progress` changed."""
        return replace(self, progress=replace(self.progress, **progress))

    def with_gunnery(self, **gunnery: Any) -> "Counter":
        """`tank.with_gunnery(turret=1)` is the same counter with some of its `gunnery` changed."""
        return replace(self, gunnery=replace(self.gunnery, **gunnery))


def unplaced_counter(type: UnitType, side: Side | None) -> Counter:
    """Troops that are not on the map yet can be weighed or drawn as such a counter."""
    return new_counter(type, Location(Hex(0, 0)), side)


def new_counter(type: UnitType, location: Location, side: Side | None) -> Counter:
    """Fortifications start hidden (A12.33), as does all below ground. Other markers belong to no side."""
    counter = Counter(type, location, side)
    if isinstance(type, VehicleType):
        counter = replace(counter, capacity=type.capacity)
    elif isinstance(type, WeaponType):
        counter = replace(counter, portage=type.portage)
    elif isinstance(type, MarkerType):
        counter = replace(counter, holds=type.holds, hindrance=type.hindrance)
    if counter.kind is Kind.SMOKE:
        return replace(counter, side=None)
    if counter.kind in FORTIFICATIONS or location.underground:
        return counter.marked(Status.HIDDEN, on=side is not None)
    if counter.is_dummy:
        return counter.marked(Status.CONCEALED)
    if counter.kind is Kind.TRAIL_BREAK:
        return replace(counter, side=None, trail=(0, 3))
    owned = not counter.is_marker or counter.kind in (Kind.LABEL, Kind.SNIPER)
    return counter if owned else replace(counter, side=None)


def with_weapons(counters: Iterable[Counter]) -> Iterator[Counter]:
    """Each counter is followed by the weapons that it carries."""
    for counter in counters:
        yield counter
        yield from counter.load


def identified(counters: Sequence[Counter], others: Sequence[Counter] = ()) -> list[Counter]:
    """Each counter is given any id or letter that it lacks. The `others` already have theirs.

    Those in plain sight are served first, so that what they get says nothing of the rest.
    """
    everyone = list(with_weapons((*others, *counters)))
    ids = {each.id for each in everyone}
    letters = {side: {each.letter for each in everyone if each.side is side} - {""} for side in Side}
    series: dict[str, Iterator[str]] = {}

    def identify(counter: Counter) -> Counter:
        origin = f"{counter.side} {counter.type.id} {counter.location}"
        if not counter.id:
            counter = replace(counter, id=next(series.setdefault(origin, id_series(origin, ids))))
            ids.add(counter.id)
        if counter.kind is None and (side := counter.side) and not counter.letter:
            counter = replace(counter, letter=free_letter(origin, letters[side]))
            letters[side].add(counter.letter)
        return replace(counter, load=tuple(map(identify, counter.load))) if counter.load else counter

    order = sorted(range(len(counters)), key=lambda number: counters[number].is_secret)
    done = {number: identify(counters[number]) for number in order}
    return [done[number] for number in range(len(counters))]


def inexperienced(units: Iterable[Counter], led: bool) -> bool:
    """Conscripts are always Inexperienced, and Green troops are so without a leader (A19.3)."""
    classes = {each.type.inexperience for each in units if isinstance(each.type, InfantryType)}
    return Inexperience.CONSCRIPT in classes or (Inexperience.GREEN in classes and not led)
