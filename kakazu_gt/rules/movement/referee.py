"""The step function: every way for one unit to leave a Position."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache, lru_cache

from kakazu_gt.board import Board, Feature
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import Location, Place, locations
from kakazu_gt.game.units import Drive, Infantry, Mover, Vehicle
from kakazu_gt.hexgrid import front_sides, opposite
from kakazu_gt.rules import readings
from kakazu_gt.rules.ground import Crossing, survey
from kakazu_gt.rules.movement.infantry import TAKE_CREST, OnFoot
from kakazu_gt.rules.movement.landing_craft import Afloat
from kakazu_gt.rules.movement.limits import Limits, limits_of
from kakazu_gt.rules.movement.route import Position, Step
from kakazu_gt.rules.movement.vehicles import OnLand
from kakazu_gt.rules.ruling import Note, Ruling, refused

Entry = tuple[Location, Ruling]


class Referee(ABC):
    """Rules on one unit's steps over one board, and remembers its rulings. Get one from `referee`."""

    def __init__(self, board: Board, mover: Mover, house: HouseRules) -> None:
        self.board = board
        self.mover = mover
        self.limits: Limits = limits_of(mover)
        self.survey = survey(board)
        self._steps: dict[Position, list[Step]] = {}

    @abstractmethod
    def starts(self, location: Location, facing: int | None = None) -> list[Position]:
        """How the unit may stand there as its move begins. With no facing given, every way."""

    @abstractmethod
    def across(self, origin: Position, side: int) -> list[Step]:
        """Every way over one hexside, refusals included, whatever a vehicle's facing."""

    def steps(self, origin: Position) -> list[Step]:
        """The legal things that the unit can do next, whatever it has left to spend."""
        steps = self._steps.get(origin)
        if steps is None:
            steps = self._steps[origin] = self._options(origin)
        return steps

    def ways_out(self, location: Location, side: int) -> list[Step]:
        """The ordinary step over a hexside, legal or not, and then every other legal way across."""
        starts = self.starts(location) or [Position(location, side)]
        # A Crest unit whose side is not given is taken to be on the best one.
        origin = min(starts, key=lambda start: min((start.facing - side) % 6, (side - start.facing) % 6))
        if refusal := self.cannot_stand(location):
            return [Step(origin, origin, Ruling(refusal=refusal))]
        ordinary, *others = sorted(
            self.across(origin, side), key=lambda step: (step.to.location, step.ruling.cost)
        )
        return [ordinary, *(step for step in others if not step.ruling.refusal)]

    def cannot_stand(self, location: Location) -> Note | None:
        """Why the unit cannot be there at all: it could come neither from like ground nor by road (A2.9)."""
        ground = self.survey.ground(location)
        if ground.place is Place.CREST and isinstance(self.mover, Infantry):
            return None
        like = Crossing(ground, ground, frozenset({Feature.ROAD} if ground.pier or ground.bridge else ()), 0)
        roads = [
            self.survey.beyond(Location(other))[opposite(side)][location]
            for side, other in self.board.grid.sides(location.hex)
            if Feature.ROAD in self.board.features(location.hex, other)
        ]
        refusals = [self._ways(crossing)[0].refusal for crossing in (like, *roads)]
        return refusals[0] if all(refusals) else None

    @abstractmethod
    def _options(self, origin: Position) -> list[Step]: ...

    @abstractmethod
    def _ways(self, crossing: Crossing) -> list[Ruling]: ...


class InfantryReferee(Referee):
    def __init__(self, board: Board, mover: Infantry, house: HouseRules) -> None:
        super().__init__(board, mover, house)
        self._on_foot = OnFoot(mover, house)
        self._rulings = cache(self._on_foot.ways)

    def starts(self, location: Location, facing: int | None = None) -> list[Position]:
        if location.place is not Place.CREST:
            return [Position(location)]
        sides = self.survey.crest_sides(location.hex)
        return [Position(location, side) for side in ([facing] if facing in sides else sides)]

    def across(self, origin: Position, side: int) -> list[Step]:
        return [
            Step(origin, Position(to, opposite(side) if to.place is Place.CREST else 0), ruling)
            for to, crossing in self.survey.beyond(origin.location)[side].items()
            for ruling in (
                self._from_crest(origin, side, to)
                if origin.location.place is Place.CREST
                else self._ways(crossing)
            )
        ]

    def _ways(self, crossing: Crossing) -> list[Ruling]:
        return self._rulings(crossing)

    def _options(self, origin: Position) -> list[Step]:
        steps = [step for side in range(6) for step in self.across(origin, side) if not step.ruling.refusal]
        floor, crest = Location(origin.location.hex), Location(origin.location.hex, Place.CREST)
        if origin.location == crest:
            steps.append(Step(origin, Position(floor), self._on_foot.drop_in(self.survey.ground(floor))))
        elif crest in locations(self.board, crest.hex):
            steps += [Step(origin, to, TAKE_CREST) for to in self.starts(crest)]
        return steps

    def _from_crest(self, origin: Position, side: int, to: Location) -> list[Ruling]:
        """Straight out on the unit's own side; anywhere else by way of the floor (B20.93)."""
        if to.place is Place.CREST:
            return [refused("A unit cannot move from one Crest status to another", "B20.93")]
        hex = origin.location.hex
        gully = self.survey.gully_sides(hex)
        if _same_bank(origin.facing, side, gully) and not self.survey.ground(to).sunk:
            ways = self._ways(self.survey.beyond(origin.location)[side][to])
            return [self._on_foot.leave_crest(ruling) for ruling in ways]
        (drop,) = self._on_foot.drop_in(self.survey.ground(Location(hex))).terms
        if len(gully) < 2 and side not in gully:
            drop = replace(drop, note=replace(drop.note, reading=readings.CREST_AT_GULLY_END))
        ways = self._ways(self.survey.beyond(Location(hex))[side][to])
        return [way if way.refusal else replace(way, terms=(drop, *way.terms)) for way in ways]


class VehicleReferee(Referee):
    def __init__(self, board: Board, mover: Vehicle, house: HouseRules) -> None:
        super().__init__(board, mover, house)
        self._buttoned_up = mover.buttoned_up
        craft = mover.type.drive is Drive.LANDING_CRAFT
        self._driver = Afloat(mover.type) if craft else OnLand(mover.type, house)
        self._rulings = cache(self._driver.ways)
        self._turn = cache(self._driver.turn)
        self._around = cache(self._look_around)

    def starts(self, location: Location, facing: int | None = None) -> list[Position]:
        stopped = self._driver.start(self.survey.ground(location)) is not None
        facings = range(6) if facing is None else [facing]
        return [Position(location, each, stopped, self._buttoned_up) for each in facings]

    def across(self, origin: Position, side: int) -> list[Step]:
        return [
            Step(origin, Position(to, origin.facing, False, origin.buttoned_up or ruling.buttons_up), ruling)
            for to, crossing in self.survey.beyond(origin.location)[side].items()
            for ruling in self._rulings(crossing, origin.buttoned_up)
        ]

    def _ways(self, crossing: Crossing) -> list[Ruling]:
        return self._rulings(crossing, self._buttoned_up)

    def _options(self, origin: Position) -> list[Step]:
        location, facing, stopped, buttoned_up = origin
        if stopped and (start := self._driver.start(self.survey.ground(location))):
            return [Step(origin, origin._replace(stopped=False), start)]
        left, right = front_sides(facing)
        entries, swings = self._around(location, buttoned_up)
        steps = [
            Step(origin, Position(to, facing, False, buttoned_up or ruling.buttons_up), ruling)
            for to, ruling in entries[left] + entries[right]
        ]
        steps.append(Step(origin, Position(location, (facing - 1) % 6, False, buttoned_up), swings[left]))
        steps.append(Step(origin, Position(location, right, False, buttoned_up), swings[right]))
        return steps

    def _look_around(self, location: Location, buttoned_up: bool) -> tuple[list[list[Entry]], list[Ruling]]:
        """For each side, the legal ways over it, and the turn that swings the nose across it.

        All six facings share this.
        """
        ground, entries, swings = self.survey.ground(location), [], []
        for beyond in self.survey.beyond(location):
            ways, road = [], False
            for to, crossing in beyond.items():
                road = Feature.ROAD in crossing.features
                ways += [(to, way) for way in self._rulings(crossing, buttoned_up) if not way.refusal]
            entries.append(ways)
            swings.append(self._turn(ground, road))
        return entries, swings


def _same_bank(crest: int, side: int, gully: set[int]) -> bool:
    """Whether a hexside can be reached from the Crest's own without crossing the gully."""
    furthest = 5 if len(gully) > 1 else 1  # A gully's end parts no banks.
    for way in (1, -1):
        for turns in range(furthest + 1):
            if (here := (crest + way * turns) % 6) in gully:
                break
            if here == side:
                return True
    return False


@lru_cache(maxsize=6)
def referee(board: Board, mover: Mover, house: HouseRules) -> Referee:
    if isinstance(mover, Infantry):
        return InfantryReferee(board, mover, house)
    return VehicleReferee(board, mover, house)
