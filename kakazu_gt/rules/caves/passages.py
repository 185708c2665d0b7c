"""Japanese Infantry's steps into, between and out of caves, complexes and tunnels (G11.7, B8.6)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.movers import Infantry, Pace
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.cave_sites import cave_level, entrance
from kakazu_gt.rules.caves.complexes import (
    Complex,
    canonical_location,
    caves_of,
    complexes_in,
    occupants,
    tunnel_ends,
)
from kakazu_gt.rules.movement.allowance import ROUTS, all_mf, excess_load
from kakazu_gt.rules.movement.climbing import climb_on
from kakazu_gt.rules.movement.route import Position, Step
from kakazu_gt.rules.position.field import FULL_STACK, Field, half_squads
from kakazu_gt.rules.position.routing import Threats
from kakazu_gt.rules.position.watching import watched
from kakazu_gt.rules.readings import ONE_ENTRY
from kakazu_gt.rules.ruling import Note, Ruling, Term, refused, term

NO_AMERICANS = Note("Americans never enter a cave, complex or tunnel", "G11.7")
_NO_ROUT = refused("No rout out of a complex", "G11.73")
_AGAIN = Ruling(refusal=Note("It may enter only one cave, complex or tunnel in a phase", "G11.74", ONE_ENTRY))


class Passages:
    """The steps below ground include refusals. A step up to the surface has only its cost below ground."""

    def __init__(self, view: Situation, mover: Infantry, stack: Sequence[Counter]) -> None:
        self._view, self._mover, self._stack = view, mover, stack
        self._caves = {cave.location: cave for cave in view.caves if not cave.eliminated}
        self._complexes = complexes_in(view)
        self._tunnels = tunnel_ends(view)
        self._by_entrance: dict[Hex, list[Cave]] = defaultdict(list)
        for cave in self._caves.values():
            self._by_entrance[entrance(view.board, cave.location)].append(cave)
        self.doors = {*self._by_entrance, *(near.hex for near, _ in self._tunnels)}
        self._watched = cache(lambda cave: watched(view, cave.location, Side.JAPANESE, view.counters))

    def ways_in(self, origin: Position) -> list[Step]:
        """The steps lead to every underground Location that is one step away."""
        ways = [*self._caves_near(origin), *self._complexes_near(origin.location)]
        steps = [Step(origin, Position(to, entered_cave=True), ruling) for to, ruling in ways]
        steps += [Step(origin, *each) for each in self._tunnels_from(origin.location)]
        if self._stack[0].side is not Side.JAPANESE:
            return [step._replace(ruling=Ruling(refusal=NO_AMERICANS)) for step in steps]
        return [step._replace(ruling=_AGAIN) for step in steps] if origin.entered_cave else steps

    def ways_out(self, origin: Position) -> list[Step]:
        at, board = origin.location, self._view.board
        if at.place is Place.TUNNEL:
            ends = dict.fromkeys(
                canonical_location(self._view, end)
                for each in self._view.tunnels
                for end in each
                if end.hex == at.hex
            )
            out = Ruling("", (term(0, "out of the tunnel", "B8.61"),))
            return [Step(origin, Position(end), out) for end in ends if self._mover.pace is Pace.ADVANCE]
        if at.place is not Place.CAVE or entrance(board, at) not in board.grid:
            return []
        if at.mouth.rise:
            climbs = self._mover.pace is Pace.NORMAL
            down = climb_on(self._mover) if climbs else refused("It must Climb down", "G11.72")
            return [Step(origin, Position(Location(at.ahead, Place.CLIMB)), down)]
        floor = (term(1, "out of the cave", "G11.72"),) if entrance(board, at) == at.hex else ()
        return [Step(origin, Position(Location(entrance(board, at))), Ruling("", floor))]

    def _caves_near(self, origin: Position) -> Iterator[tuple[Location, Ruling]]:
        at, board = origin.location, self._view.board
        if at.place is Place.COMPLEX:
            here = self._complex_at(at)
            for cave in caves_of(self._view, here) if here else ():
                if self._mover.pace in ROUTS:
                    yield cave.location, _NO_ROUT
                else:
                    yield cave.location, self._into(cave, at)
        elif at.place is Place.CAVE:
            for cave in (each for to, each in self._caves.items() if to.hex == at.hex and to != at):
                levels = abs(cave_level(board, cave.location) - cave_level(board, at))
                if entrance(board, at) == at.hex:
                    floor = term(1, "out onto the gully's floor", "G11.71")
                    yield cave.location, self._into(cave, at, before=floor)
                elif levels <= 1:
                    change = [term(1, "a change of level", "G11.71")] if levels else []
                    yield cave.location, self._into(cave, at, *change)
        elif at.place is Place.CLIMB:
            yield from self._from_cliff(at)
        elif at.place in (Place.USUAL, Place.CREST):
            for cave in self._by_entrance.get(at.hex, ()):
                if cave.mouth.rise:
                    yield cave.location, refused("An Upper-Cliff cave is reached only by Climbing", "G11.7")
                elif not (at.place and cave.hex == at.hex):
                    yield cave.location, self._into(cave, at)

    def _from_cliff(self, at: Location) -> Iterator[tuple[Location, Ruling]]:
        """A climber advances into a cave at its own level."""
        climber, levels = self._stack[0], self._view.board.levels
        ends = {at.hex, at.hex.neighbour(climber.facing)}
        going_up = levels[at.hex] == max(levels[each] for each in ends if each in levels)
        level = levels[at.hex] + (-climber.levels_to_climb if going_up else climber.levels_to_climb)
        for to, cave in self._caves.items():
            beside = {to.hex, to.ahead} == ends and cave_level(self._view.board, to) == level
            if beside and at == climber.location and self._mover.pace is Pace.ADVANCE:
                yield to, self._into(cave, at)

    def _into(self, cave: Cave, origin: Location, *extra: Term, before: Term | None = None) -> Ruling:
        unseen = origin == self._stack[0].location and all(each.has(Status.HIDDEN) for each in self._stack)
        if cave.hidden:
            terms = [term(0, "into a hidden cave", "G11.751")]
        elif unseen and not self._watched(cave):
            terms = [term(0, "into the cave, staying hidden", "G11.751")]
        else:
            terms = [term(2, "into the cave", "G11.7"), *extra]
        excess = half_squads([*self._others_in(cave.location), *self._stack]) - cave.half_squads
        if excess > 0:
            terms.append(term(ceil(excess / 2), "overstacking", "A5.11"))
        return Ruling("", (before, *terms) if before else tuple(terms))

    def _complex_at(self, at: Location) -> Complex | None:
        return next((each for each in self._complexes if each.location == at), None)

    def _complexes_near(self, at: Location) -> Iterator[tuple[Location, Ruling]]:
        here = self._complex_at(at)
        for complex in self._complexes:
            if at.place is Place.CAVE and at.hex in complex.hexes:
                yield complex.location, self._into_complex(complex)
            elif here and here.touches(complex):
                barred = self._mover.pace in (Pace.ADVANCE, *ROUTS)
                why = "Only in the Movement Phase can it go from one complex to another"
                yield complex.location, refused(why, "G11.73") if barred else self._into_complex(complex)

    def _into_complex(self, complex: Complex) -> Ruling:
        others = self._others_in(complex.location)
        inside = half_squads(others)
        grows = half_squads([*others, *self._stack]) > inside
        if inside > 2 * complex.capacity and grows and not self._stack[0].has(Status.BROKEN):
            return refused(f"The {complex.name} complex is already overstacked", "G11.4")
        return Ruling("", (term(0, "into the complex", "G11.73"),))

    def _tunnels_from(self, at: Location) -> Iterator[tuple[Position, Ruling]]:
        mover, view = self._mover, self._view
        for near, far in (ends for each in view.tunnels for ends in (each, each[::-1])):
            if canonical_location(view, near) != at:
                continue
            cost = (all_mf(mover, Note("into the tunnel: ALL MF", "B8.61")),)
            inside = Position(Location(far.hex, Place.TUNNEL))
            if mover.pace in ROUTS:
                yield Position(canonical_location(view, far)), self._rout_through(near, far)
            elif mover.pace is not Pace.NORMAL:
                yield inside, refused("A tunnel is entered at the start of the Movement Phase", "B8.61")
            elif (
                excess_load(mover)
                or half_squads([*self._others_in(inside.location), *self._stack]) > FULL_STACK
            ):
                yield inside, refused("A tunnel takes no load above IPC, and no overstacking", "B8.61")
            else:
                why = "It must advance out at the far end"
                if far.place is Place.PILLBOX:
                    why += ", and dies if the enemy holds that pillbox"
                yield inside, Ruling("", cost, notes=(Note(why, "B8.61"),))

    def _rout_through(self, near: Location, far: Location) -> Ruling:
        """Only where it comes out counts, not what it passes under."""
        if near.place is Place.COMPLEX:
            return _NO_ROUT
        if barred := Threats(Field(self._view, Side.JAPANESE), near).barring(near, far):
            return refused(barred.why, "B8.62")
        return Ruling("tunnel", (all_mf(self._mover, Note("through the tunnel", "B8.62")),))

    def _others_in(self, location: Location) -> list[Counter]:
        return [] if location == self._stack[0].location else occupants(self._view, location)
