"""Every way for Infantry to leave a Position."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import Location, Place, locations
from kakazu_gt.game.movers import Infantry, Pace
from kakazu_gt.hexgrid import opposite
from kakazu_gt.rules import readings
from kakazu_gt.rules.ground import Crossing
from kakazu_gt.rules.movement.bypass import can_bypass, round_the_obstacle, with_room
from kakazu_gt.rules.movement.climbing import climb
from kakazu_gt.rules.movement.infantry import TAKE_CREST, OnFoot
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Bypass, Position, Step
from kakazu_gt.rules.movement.swimming import cannot_swim
from kakazu_gt.rules.ruling import Note, Ruling, Term, refused, term


class InfantryReferee(Referee):
    def __init__(self, board: Board, mover: Infantry, house: HouseRules) -> None:
        super().__init__(board, mover)
        self._unit = mover
        self._on_foot = OnFoot(mover, house)
        self._rulings = cache(self._on_foot.ways)
        self._legal: dict[Position, list[Step]] = {}

    def starts(self, location: Location, facing: int | None = None) -> list[Position]:
        if location.place is not Place.CREST:
            return [Position(location)]
        sides = self.survey.crest_sides(location.hex)
        return [Position(location, side) for side in ([facing] if facing in sides else sides)]

    def cannot_stand(self, location: Location) -> Note | None:
        return cannot_swim(self._unit) if self.board.has(location.hex, Terrain.DEEP_OCEAN) else None

    def rulings(self, origin: Position, crossing: Crossing) -> list[Ruling]:
        return self._rulings(crossing)

    def sides_ahead(self, origin: Position) -> Sequence[int]:
        """From Bypass, a unit crosses only the hexsides at the corner that it has come to (A4.31)."""
        return (origin.bypass.corner, (origin.bypass.corner - 1) % 6) if origin.bypass else range(6)

    def across(self, origin: Position, side: int) -> list[Step]:
        crest = origin.location.place is Place.CREST
        start = Location(origin.location.hex) if origin.location.place is Place.BYPASS else origin.location
        steps = []
        for to, crossing in self.survey.beyond(start)[side].items():
            position = Position(to, opposite(side) if to.place is Place.CREST else 0)
            ways = self._from_crest(origin, side, to) if crest else self._rulings(crossing)
            steps += [Step(origin, position, ruling) for ruling in ways]
            if Feature.CLIFF in crossing.features and not (to.place or crest):
                steps.append(
                    Step(origin, Position(Location(to.hex, Place.CLIMB)), climb(self._unit, crossing))
                )
            if can_bypass(crossing.to) and self._unit.pace is Pace.NORMAL:
                steps += self._into_bypass(origin, side, to, round_the_obstacle(crossing))
        return steps

    def _options(self, origin: Position, thorough: bool) -> list[Step]:
        """The legal steps are kept, since every charge and rout asks for them."""
        if origin.location.place is Place.CLIMB:
            return []
        if origin not in self._legal:
            out = [step for side in self.sides_ahead(origin) for step in self.across(origin, side)]
            self._legal[origin] = [step for step in (*out, *self._within(origin)) if not step.ruling.refusal]
        return self._legal[origin]

    def _within(self, origin: Position) -> list[Step]:
        floor, crest = Location(origin.location.hex), Location(origin.location.hex, Place.CREST)
        if origin.bypass:
            obstacle = self._on_foot.move_in(
                self.survey.ground(floor), Note("in from Bypass, at full cost", "A4.3")
            )
            return [Step(origin, Position(floor), obstacle), *self._on_round(origin, origin.bypass)]
        if origin.location == crest:
            return [Step(origin, Position(floor), self._drop_in(floor))]
        if crest in locations(self.board, crest.hex):
            return [Step(origin, to, TAKE_CREST) for to in self.starts(crest)]
        return []

    def _drop_in(self, floor: Location) -> Ruling:
        note = Note("down from Crest status, as if entering the hex", "B20.93")
        return self._on_foot.move_in(self.survey.ground(floor), note)

    def _from_crest(self, origin: Position, side: int, to: Location, bypass: bool = False) -> list[Ruling]:
        """A unit goes straight out on its own side, and anywhere else by way of the floor (B20.93)."""
        if to.place is Place.CREST:
            return [refused("A unit cannot move from one Crest status to another", "B20.93")]
        floor = Location(origin.location.hex)
        gully = self.survey.gully_sides(floor.hex)
        own_side = _same_bank(origin.facing, side, gully) and not self.survey.ground(to).sunk
        crossing = self.survey.beyond(origin.location if own_side else floor)[side][to]
        ways = self._rulings(round_the_obstacle(crossing) if bypass else crossing)
        if own_side:
            return [self._on_foot.leave_crest(ruling) for ruling in ways]
        (drop,) = self._drop_in(floor).terms
        if len(gully) < 2 and side not in gully:
            drop = replace(drop, note=replace(drop.note, reading=readings.CREST_AT_GULLY_END))
        return [way if way.refusal else replace(way, terms=(drop, *way.terms)) for way in ways]

    def _into_bypass(self, origin: Position, side: int, to: Location, crossing: Crossing) -> list[Step]:
        """Bypass begins along the hexside to the left or to the right of the one crossed."""
        crest = origin.location.place is Place.CREST
        ruling = (self._from_crest(origin, side, to, bypass=True) if crest else self._rulings(crossing))[0]
        # Already in Bypass, it must go on from the corner where it is.
        corner = origin.bypass and origin.location.hex.corner(origin.bypass.corner)
        steps = []
        for turn in (1, -1):
            bypass = Bypass((opposite(side) + turn) % 6, turn, cost=self._on_foot.bypass_cost(crossing))
            if corner and corner != to.hex.corner(bypass.corner - turn):
                continue
            way = replace(ruling, way=f"Bypass along {to.hex.neighbour(bypass.side)}")
            position = Position(Location(to.hex, Place.BYPASS), bypass=bypass)
            steps.append(
                Step(origin, position, with_room(way, self.board, to.hex, bypass.side, vehicle=False))
            )
        return steps

    def _on_round(self, origin: Position, bypass: Bypass) -> list[Step]:
        """The second hexside is free, and the third doubles the cost (A4.31)."""
        if bypass.hexsides == 4:
            return []
        hex = origin.location.hex
        onward = bypass._replace(side=(bypass.side + bypass.turn) % 6, hexsides=bypass.hexsides + 1)
        cost = (
            Term(bypass.cost, Note("a third hexside: doubled", "A4.31"))
            if onward.hexsides == 3
            else term(0, "no more to pay", "A4.31")
        )
        ruling = Ruling(f"on along {hex.neighbour(onward.side)}", (cost,))
        ruling = with_room(ruling, self.board, hex, onward.side, vehicle=False)
        return [Step(origin, origin._replace(bypass=onward), ruling)]


def _same_bank(crest: int, side: int, gully: set[int]) -> bool:
    """A hexside is on the same bank if it can be reached from the Crest's without crossing the gully."""
    furthest = 5 if len(gully) > 1 else 1  # A gully's end parts no banks.
    for way in (1, -1):
        for turns in range(furthest + 1):
            if (here := (crest + way * turns) % 6) in gully:
                break
            if here == side:
                return True
    return False
