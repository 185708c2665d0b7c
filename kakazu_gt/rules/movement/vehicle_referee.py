"""Every way for a vehicle to leave a Position."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from kakazu_gt.board import Board, Feature
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.units import Drive, Vehicle
from kakazu_gt.hexgrid import Hex, front_sides, opposite
from kakazu_gt.rules.ground import Crossing
from kakazu_gt.rules.movement.bypass import can_bypass, round_the_obstacle, with_room
from kakazu_gt.rules.movement.gears import CHANGES, in_gear
from kakazu_gt.rules.movement.landing_craft import Afloat
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Bypass, Gear, Position, Step
from kakazu_gt.rules.movement.vehicles import OnLand
from kakazu_gt.rules.ruling import POINT, Note, Ruling, refused, term

_TURN_IN_BYPASS = term(1, "turning onto the next hexside", "D2.33")


class Around(NamedTuple):
    """All six facings share the legal ways over each side, and the turn across it."""

    entries: list[list[tuple[Location, Ruling]]]
    swings: list[Ruling]
    obstacles: list[bool]


class VehicleReferee(Referee):
    def __init__(self, board: Board, mover: Vehicle, house: HouseRules) -> None:
        super().__init__(board, mover)
        self._unit = mover
        craft = mover.type.drive is Drive.LANDING_CRAFT
        self._driver = Afloat(mover.type) if craft else OnLand(mover.type, house)
        self._rulings = cache(self._rule_on)
        self._plain_ways = cache(self._driver.ways)
        self._turn = cache(self._driver.turn)
        self._around = cache(self._look_around)
        self._awkward = cache(self._is_awkward)

    def starts(self, location: Location, facing: int | None = None) -> list[Position]:
        moving = self._unit.in_motion or self._driver.afloat(self.survey.ground(location))
        gear = Gear.FORWARD if moving else Gear.STOPPED
        facings = range(6) if facing is None else [facing]
        return [Position(location, each, gear, self._unit.buttoned_up) for each in facings]

    def cannot_stand(self, location: Location) -> Note | None:
        """A vehicle cannot stand where it could come neither from like ground nor by road (A2.9)."""
        ground = self.survey.ground(location)
        like = Crossing(ground, ground, frozenset({Feature.ROAD} if ground.pier or ground.bridge else ()), 0)
        roads = [
            self.survey.beyond(Location(other))[opposite(side)][location]
            for side, other in self.board.grid.sides(location.hex)
            if Feature.ROAD in self.board.features(location.hex, other)
        ]
        refusals = [self._rulings(crossing, False, Gear.FORWARD)[0].refusal for crossing in (like, *roads)]
        return refusals[0] if all(refusals) else None

    def rulings(self, origin: Position, crossing: Crossing) -> list[Ruling]:
        return self._rulings(crossing, origin.buttoned_up, origin.gear) or [
            refused("It cannot reverse afloat", "D16.2")
        ]

    def sides_ahead(self, origin: Position) -> Sequence[int]:
        """A vehicle has no side ahead while it is stopped, or in Bypass."""
        return () if origin.gear is Gear.STOPPED or origin.bypass else front_sides(_heading(origin))

    def across(self, origin: Position, side: int) -> list[Step]:
        forward = origin._replace(gear=Gear.FORWARD)
        steps = self._straight(forward, side)
        for facing in ((side - 1) % 6, side):
            steps += self._down_hexspine(forward._replace(facing=facing), [side])
        return steps

    def _options(self, origin: Position, thorough: bool) -> list[Step]:
        location, facing, gear, buttoned_up, bypass, _ = origin
        if gear is Gear.STOPPED:
            return self._gear_changes(origin)
        if bypass:
            return [*self._from_bypass(origin, bypass), *self._gear_changes(origin)]
        entries, swings, obstacles = self._around(location, buttoned_up, gear)
        left, right = front_sides(_heading(origin))
        steps = [
            Step(origin, Position(to, facing, gear, buttoned_up or ruling.buttons_up), ruling)
            for to, ruling in entries[left] + entries[right]
        ]
        steps.append(Step(origin, Position(location, (facing - 1) % 6, gear, buttoned_up), swings[facing]))
        steps.append(
            Step(origin, Position(location, (facing + 1) % 6, gear, buttoned_up), swings[(facing + 1) % 6])
        )
        if obstacles[left] or obstacles[right]:
            steps += self._down_hexspine(origin, [left, right])
        if thorough or gear is Gear.REVERSE or self._awkward(location, opposite(facing)):
            steps += self._gear_changes(origin)
        return steps

    def _is_awkward(self, location: Location, rearward: int) -> bool:
        """Reverse helps only in an awkward spot.

        If turning is plain here and behind, turning round is never dearer.
        """
        behind = [
            to
            for side in front_sides(rearward)
            for to, _ in self._around(location, False, Gear.FORWARD).entries[side]
        ]
        turns = (self._turn(self.survey.ground(each), False) for each in (location, *behind))
        return any(turn.checks or turn.cost > POINT for turn in turns)

    def _gear_changes(self, origin: Position) -> list[Step]:
        if origin.gear is Gear.FORWARD and not self._driver.reverses(self.survey.ground(origin.location)):
            return []
        notes = self._driver.start_notes()
        return [
            Step(origin, origin._replace(gear=gear), replace(ruling, notes=notes) if notes else ruling)
            for gear, ruling in CHANGES[origin.gear].items()
        ]

    def _rule_on(self, crossing: Crossing, buttoned_up: bool, gear: Gear) -> list[Ruling]:
        ways = self._plain_ways(crossing, buttoned_up and crossing.road)
        afloat = self._driver.afloat(crossing.to)
        if gear is Gear.REVERSE and not self._driver.reverses(crossing.to):
            return []
        return [in_gear(way, self._unit, gear, crossing.to.place is Place.BYPASS, afloat) for way in ways]

    def _look_around(self, location: Location, buttoned_up: bool, gear: Gear) -> Around:
        ground, around = self.survey.ground(location), Around([], [], [])
        for beyond in self.survey.beyond(location):
            ways, road, obstacle = [], False, False
            for to, crossing in beyond.items():
                road, obstacle = Feature.ROAD in crossing.features, can_bypass(crossing.to)
                ways += [(to, way) for way in self._rulings(crossing, buttoned_up, gear) if not way.refusal]
            around.entries.append(ways)
            around.swings.append(self._turn(ground, road))
            around.obstacles.append(obstacle)
        return around

    def _beyond(self, origin: Position, side: int) -> dict[Location, Crossing]:
        return self.survey.beyond(Location(origin.location.hex) if origin.bypass else origin.location)[side]

    def _straight(self, origin: Position, side: int) -> list[Step]:
        return [
            Step(
                origin,
                Position(to, origin.facing, origin.gear, origin.buttoned_up or ruling.buttons_up),
                ruling,
            )
            for to, crossing in self._beyond(origin, side).items()
            for ruling in self._rulings(crossing, origin.buttoned_up, origin.gear)
        ]

    def _down_hexspine(self, origin: Position, sides: list[int]) -> list[Step]:
        """Bypass runs along the hexside straight ahead, in the hex on either side of it (D2.3)."""
        heading, hex = _heading(origin), origin.location.hex
        return [
            step for side in sides for step in self._bypass(origin, hex.neighbour(side), side == heading, 0)
        ]

    def _from_bypass(self, origin: Position, bypass: Bypass) -> list[Step]:
        """A vehicle goes on into the hex ahead, or round the corner onto one of two hexsides (D2.33)."""
        hex, heading = origin.location.hex, _heading(origin)
        on_left = bypass.side == (heading + 2) % 6
        beside, ahead_side = hex.neighbour(bypass.side), (heading + on_left) % 6
        left, right, ahead = *((hex, beside) if on_left else (beside, hex)), hex.neighbour(ahead_side)
        return [
            *self._straight(origin, ahead_side),
            *self._bypass(origin, left, True, -1),
            *self._bypass(origin, ahead, False, -1),
            *self._bypass(origin, ahead, True, 1),
            *self._bypass(origin, right, False, 1),
        ]

    def _bypass(self, origin: Position, hex: Hex, on_left: bool, turn: int) -> list[Step]:
        """The step is one hexside of Bypass, in a hex to the left or right of the line of travel."""
        if hex not in self.board.levels or not can_bypass(ground := self.survey.ground(Location(hex))):
            return []
        entered_by = origin.location.hex.side_towards(hex)
        crossing = (
            Crossing(ground, ground, frozenset(), 0)
            if entered_by is None
            else self._beyond(origin, entered_by)[Location(hex)]
        )
        side = (_heading(origin) + turn + (2 if on_left else 5)) % 6
        to = Position(
            Location(hex, Place.BYPASS),
            (origin.facing + turn) % 6,
            origin.gear,
            origin.buttoned_up,
            Bypass(side),
        )
        steps = []
        for ruling in self._rulings(round_the_obstacle(crossing), origin.buttoned_up, origin.gear)[:1]:
            way = ", ".join(filter(None, (f"Bypass along {hex.neighbour(side)}", ruling.way)))
            ruling = replace(ruling, way=way, terms=(_TURN_IN_BYPASS,) * abs(turn) + ruling.terms)
            steps.append(Step(origin, to, with_room(ruling, self.board, hex, side, vehicle=True)))
        return steps


def _heading(position: Position) -> int:
    """The heading is the facing in which the vehicle travels."""
    return opposite(position.facing) if position.gear is Gear.REVERSE else position.facing
