"""Infantry going into and out of foxholes, trenches and pillboxes (B27.4, B27.54, B30.4)."""

from collections.abc import Sequence
from dataclasses import replace

from kakazu_gt.board import Feature
from kakazu_gt.game.counters import Counter, Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.units import Pace
from kakazu_gt.rules.ground import Crossing
from kakazu_gt.rules.movement.elevation import slope
from kakazu_gt.rules.movement.route import Position, Step
from kakazu_gt.rules.play.field import Field
from kakazu_gt.rules.play.obstructions import has_room, overstacking
from kakazu_gt.rules.ruling import Ruling, term

ALONG_THE_TRENCH = "along the trench"

_IN = {
    Place.ENTRENCHED: term(1, "into the entrenchment", "B27.4"),
    Place.PILLBOX: term(1, "into the pillbox", "B30.4"),
}
_OUT = {
    Place.ENTRENCHED: term(1, "out of the entrenchment", "B27.4"),
    Place.PILLBOX: term(1, "out of the pillbox", "B30.4"),
}


class Shelters:
    def __init__(self, field: Field, stack: Sequence[Counter], pace: Pace) -> None:
        self._field, self._stack, self._pace = field, stack, pace

    def within(self, origin: Position) -> list[Step]:
        """The steps that stay in the hex."""
        outside, place = Location(origin.location.hex), origin.location.place
        besieged = bool(self._field[outside].enemies)
        if place in _OUT:
            trapped = besieged and place is Place.PILLBOX and self._pace is not Pace.ADVANCE  # B30.44
            return [] if trapped else [Step(origin, Position(outside), Ruling("", (_OUT[place],)))]
        shelters = (
            Location(outside.hex, each)
            for each in _IN
            if not place and not (besieged and each is Place.PILLBOX)
        )
        return [Step(origin, Position(to), Ruling("", (_IN[to.place],))) for to in shelters if self._fits(to)]

    def ways(self, step: Step, crossing: Crossing) -> list[Step]:
        """A step between two hexes: with the cost of climbing out first, and then with that of getting in."""
        origin, ruling = step.origin, step.ruling
        if ruling.refusal:
            return [step]
        dug_in = origin.location.place is Place.ENTRENCHED
        to = Location(step.to.location.hex, Place.ENTRENCHED)
        free = self._pace is Pace.ADVANCE  # A4.7
        from_trench = dug_in and self._trench(origin.location)
        downhill = from_trench and slope(crossing).changes == (-1,)  # B27.6
        if dug_in and not free and not downhill:
            ruling = replace(ruling, terms=(_OUT[Place.ENTRENCHED], *ruling.terms))
        steps = [step._replace(ruling=ruling)]
        if step.to.location.place in (Place.USUAL, Place.WIRE) and self._fits(to):
            if from_trench and self._trench(to) and Feature.OCEAN not in crossing.features:
                steps.append(Step(origin, Position(to), self._along_trench(crossing, to)))
            elif not step.to.location.place:
                terms = (*ruling.terms, *[_IN[Place.ENTRENCHED]] * (not free))
                steps.append(Step(origin, Position(to), replace(ruling, way="entrenched", terms=terms)))
        return steps

    def _along_trench(self, crossing: Crossing, to: Location) -> Ruling:
        """Whatever the terrain, wall or wire."""
        rises = slope(crossing).rises
        terms = [term(2 if rises else 1, "along the trench" + ", uphill" * rises, "B27.54")]
        if self._field[to].has(Kind.SMOKE):
            terms.append(term(2 if rises else 1, "SMOKE", "A24.7"))
        return Ruling(ALONG_THE_TRENCH, (*terms, *overstacking(self._field[to], self._stack)))

    def _trench(self, location: Location) -> bool:
        return self._field[Location(location.hex)].has(Kind.TRENCH)

    def _fits(self, shelter: Location) -> bool:
        held = self._field[shelter]
        inside = [each for each in held.friends if each.location == shelter]
        taken = shelter.place is Place.PILLBOX and held.enemies
        return not taken and has_room(
            self._field[Location(shelter.hex)], [*inside, *self._stack], shelter.place
        )
