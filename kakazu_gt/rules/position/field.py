"""The position as one side's movers meet it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from kakazu_gt.board import Board, Terrain
from kakazu_gt.game.batteries import BatteryRecord, MissionType
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind, MarkerType
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Mouth, Place, locations
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.position.manning import gun_crews
from kakazu_gt.rules.position.remembering import per_position
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.screens import Cloud, Hull, Screen

SHELTERS = (Place.ENTRENCHED, Place.PILLBOX)

FULL_STACK = 6  # half-squads (A5.1)
_RUBBLE = {Kind.WOODEN_RUBBLE: Terrain.WOODEN_RUBBLE, Kind.STONE_RUBBLE: Terrain.STONE_RUBBLE}
_SCREENED = (Place.USUAL, Place.UNDER, Place.BYPASS, Place.CAVE)
_UNDER_RUBBLE = frozenset({Terrain.GULLY, Terrain.ROAD, Terrain.BEACH})


@dataclass
class Contents:
    """The contents are what is in one Location, apart from the movers themselves."""

    things: list[Counter] = field(default_factory=list)
    friends: list[Counter] = field(default_factory=list)
    enemies: list[Counter] = field(default_factory=list)

    def has(self, *kinds: Kind) -> bool:
        return any(each.kind in kinds for each in self.things)

    @property
    def smoky(self) -> bool:
        """SMOKE slows all who enter, and so does a burning wreck's (A24.7, B25.141)."""
        return any(each.kind is Kind.SMOKE or each.hindrance for each in self.things)

    def room(self, *kinds: Kind) -> int:
        """Room is counted in half-squads."""
        return sum(2 * each.holds for each in self.things if each.kind in kinds)

    @property
    def known_enemies(self) -> list[Counter]:
        return [
            each
            for each in self.enemies
            if each.kind is None and not each.has(Status.CONCEALED, Status.HIDDEN)
        ]

    @property
    def hulls(self) -> int:
        """Vehicles and wrecks both count (D2.14)."""
        return sum(
            each.is_vehicle or each.kind is Kind.WRECK
            for each in (*self.things, *self.friends, *self.enemies)
        )

    def trail_break(self, side: int) -> bool:
        return any(side in each.trail for each in self.things)


EMPTY = Contents()


class Field:
    """A field should be made from the movers' own view, so that nothing hidden bends a ruling."""

    def __init__(self, game: Situation, side: Side, movers: Collection[CounterId] = ()) -> None:
        self.view, self.side = game, side
        self.board = board_of(game)
        self._contents: dict[Location, Contents] = {}
        for counter in game.counters:
            if counter.id not in movers and counter.kind not in (Kind.LABEL, Kind.SNIPER, Kind.WEAPON):
                # A pillbox stands in its hex; only its occupants are in a Location of their own.
                contents = self._contents.setdefault(stacked_in(counter.location), Contents())
                units = contents.friends if counter.side is side else contents.enemies
                (units if counter.is_unit else contents.things).append(counter)
        self.hexes = {location.hex for location in self._contents}

    def __getitem__(self, location: Location) -> Contents:
        return self._contents.get(stacked_in(location), EMPTY)

    @property
    def known_enemies(self) -> list[Counter]:
        return [
            each
            for contents in self._contents.values()
            for each in contents.known_enemies
            if each.on_map and each.location.place is not Place.ABOARD and not each.has(Status.ABANDONED)
        ]


def stacked_in(location: Location) -> Location:
    """A unit there counts against this Location's stacking limit (A2.8, B20.98)."""
    shared = location.place in (Place.CREST, Place.BYPASS, Place.ENTRENCHED, Place.WIRE)
    return Location(location.hex) if shared else location


def above_ground(location: Location) -> Location:
    """A unit is in, or under, this Location of the printed map."""
    return location if location.place in (Place.USUAL, Place.CREST, Place.UNDER) else Location(location.hex)


def aloft(hex: Hex, level: int) -> Location:
    """An Offboard Observer, or the top of a blast, is at a level that its hex need not have (C1.63)."""
    return Location(hex, Place.MASTHEAD, Mouth(rise=level - 1))


def vantage(location: Location) -> Location:
    """A unit there sees from this Location."""
    return location if location.underground else above_ground(location)


def outlook(game: Situation, location: Location) -> Location:
    """The outlook is the `vantage`, except that a pillbox sees only along its Covered Arc (B30.2)."""
    boxes = (each for each in game.stacks.get(location.hex, ()) if each.kind is Kind.PILLBOX)
    box = next(boxes, None) if location.place is Place.PILLBOX else None
    return Location(location.hex, Place.PILLBOX, Mouth(box.facing)) if box else vantage(location)


def half_squads(counters: Iterable[Counter]) -> int:
    """Four SMC are free, and five make a half-squad (A5.5)."""
    counters = list(counters)
    smc = sum(each.is_smc for each in counters)
    return sum(each.half_squads for each in counters) + smc // 5 + gun_crews(counters)


@per_position
def board_of(game: Situation) -> Board:
    """Any rubble counters take the place of what they cover on the map (B24.1)."""
    rubble = frozenset((each.hex, _RUBBLE[each.kind]) for each in game.counters if each.kind in _RUBBLE)
    return _rubbled(game.board, rubble) if rubble else game.board


@lru_cache(maxsize=3)
def _rubbled(board: Board, rubble: frozenset[tuple[Hex, Terrain]]) -> Board:
    heaps = {hex: board.terrain[hex] & _UNDER_RUBBLE | {kind} for hex, kind in sorted(rubble)}
    return replace(board, terrain={**board.terrain, **heaps})


def caved_in(board: Board, location: Location) -> Note | None:
    """The note says that the Location lay under a bridge or pier that is now rubble."""
    if location.place is Place.UNDER and location not in locations(board, location.hex):
        return Note(f"All that was under the deck in {location.hex} was lost when it fell", "B6.33")
    return None


@per_position
def screens_of(game: Situation) -> dict[Hex, Screen]:
    """SMOKE hinders a LOS, and so does a wreck or a stopped AFV (A24.2, D9.4). Players settle close calls."""
    screens: dict[Hex, Screen] = {}
    for each in game.counters:
        if each.is_infantry or each.location.place not in _SCREENED:
            continue
        clouds, hulls, *_ = screens.get(each.hex, Screen())
        if isinstance(each.type, MarkerType) and each.hindrance:  # A burning wreck smokes too (B25.2).
            cloud = Cloud(each.location, each.hindrance, each.type.height)
            screens[each.hex] = Screen((*clouds, cloud), hulls)
        elif _is_hull(each):
            along = each.bypassing
            moved = game.phase is Phase.MOVEMENT and each.progress.spent > 0
            screens[each.hex] = Screen(clouds, (*hulls, Hull(each.location, along, moved)))
    for record in game.batteries:
        for hex in record.area if _hinders(game, record) else ():
            screen, name = screens.get(hex, Screen()), f"{record.side} {record.number}"
            screens[hex] = screen._replace(shellfire=(*screen.shellfire, name))
    for call in game.sight_calls:
        for hex in (call.one, call.other):
            screen = screens.get(hex, Screen())
            screens[hex] = screen._replace(calls=(*screen.calls, call))
    return screens


def _hinders(game: Situation, record: BatteryRecord) -> bool:
    """An HE Concentration or a Barrage hinders if it is of 70mm or more (C1.57, E12.52)."""
    calibre = game.scenario.of(record.side).oba[record.number - 1].calibre
    return calibre >= 70 and record.mission in (MissionType.HE, MissionType.BARRAGE)


def _is_hull(counter: Counter) -> bool:
    if not isinstance(counter.type, VehicleType):
        return counter.kind is Kind.WRECK
    if counter.is_craft:
        return counter.is_beached  # G12.81
    return counter.type.armored and not (
        counter.progress.moved or counter.has(Status.IN_MOTION, Status.HIDDEN)
    )
