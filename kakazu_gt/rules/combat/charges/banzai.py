"""Who may make a Banzai charge, and where each impulse takes him (G1.5, A25.23)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.rout.dangers import dangers_to
from kakazu_gt.rules.movement.climbing import CLIMBING
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.movement.route import Step
from kakazu_gt.rules.movement.swimming import SWIMMING
from kakazu_gt.rules.position.locations import outlook, vantage
from kakazu_gt.rules.position.routing import is_armed
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.stacks.stack import Stack

FURTHEST = 8  # A25.23
_REACH = 20  # A wave keeps within this many hexes of its target.


@dataclass(frozen=True)
class Grain:
    """A Hex Grain runs through the `target`, across two hexsides by turns, or the same one twice."""

    target: Hex
    first: int
    second: int

    @property
    def forward(self) -> set[int]:
        """These hexsides lead to a forward hex (A25.2311)."""
        if self.first == self.second:
            return {(self.first + turn) % 6 for turn in (-1, 0, 1)}
        return {self.first, self.second}

    @property
    def sideways(self) -> set[int]:
        if self.first == self.second:
            return set()
        return {(side + turn) % 6 for side in self.forward for turn in (-1, 1)} - self.forward

    @property
    def behind(self) -> list[Hex]:
        """These hexes lead up to the target."""
        return self._run(self.second + 3, self.first + 3)

    def range_to(self, hex: Hex) -> int:
        return min(map(hex.range_to, (*self.behind, self.target, *self._run(self.first, self.second))))

    def _run(self, *sides: int) -> list[Hex]:
        hexes = [self.target]
        for number in range(_REACH):
            hexes.append(hexes[-1].neighbour(sides[number % 2]))
        return hexes[1:]


def cannot_join(view: Situation, unit: Counter) -> Note | None:
    if unit.has(Status.BROKEN, Status.BERSERK, Status.MELEE) or unit.aboard or not unit.on_map:
        return Note(f"{unit.title} must be on the map, and in Good Order", "A25.23")
    if unit.progress.spent or unit.progress.double_time:
        return Note(f"{unit.title} has begun its move", "A25.23")
    return Stack(view, [unit.id]).refusal


def cannot_charge(view: Situation, units: Sequence[Counter]) -> Note | None:
    if not view.in_phase(Phase.MOVEMENT):
        return Note("A Banzai charge is made in the Movement Phase", "A25.23")
    if refusal := next(filter(None, (cannot_join(view, each) for each in units)), None):
        return refusal
    if not (any(each.is_leader for each in units) or all(each.is_smc for each in units)):
        return Note("A leader must take part in a Banzai charge", "G1.5")
    if len(chain(view, units[:1], units)) < len(units):
        return Note("All who charge must be in one chain of ADJACENT Locations", "G1.5")
    return None


def chain(view: Situation, first: Sequence[Counter], others: Sequence[Counter]) -> list[Counter]:
    """The first units are joined by all the others that are linked to them through ADJACENT Locations."""
    adjacent, linked = dangers_to(view, Side.JAPANESE).is_adjacent, list(first)
    for unit in linked:
        linked += [each for each in others if each not in linked and adjacent(unit.location, each)]
    return linked


def grains(view: Situation, units: Sequence[Counter]) -> dict[Hex, Grain]:
    """Each possible target has the grain that passes nearest to a unit that sees it (A25.231)."""
    dangers, found = dangers_to(view, Side.JAPANESE), {}
    for enemy in dangers.view.counters:
        if not (enemy.is_unit and enemy.side is Side.AMERICAN and enemy.on_map) or enemy.hex in found:
            continue
        if enemy.has(Status.ABANDONED):
            continue
        spotters = {
            each.hex
            for each in units
            if 0 < each.hex.range_to(enemy.hex) <= FURTHEST
            and dangers.sees(outlook(view, each.location), vantage(enemy.location))
        }
        if spotters:
            found[enemy.hex] = _nearest_grain(enemy.hex, spotters, {each.hex for each in units})
    return found


def _nearest_grain(target: Hex, spotters: set[Hex], wave: set[Hex]) -> Grain:
    """Of those equally near, the one taken runs most nearly through the middle of the wave."""

    def remoteness(grain: Grain) -> tuple[int, int]:
        behind = grain.behind
        ranges = {hex: min(map(hex.range_to, behind)) for hex in wave}
        return min(ranges[hex] for hex in spotters), sum(ranges.values())

    return min(
        (Grain(target, side, (side + turn) % 6) for turn in (0, 1, -1) for side in range(6)), key=remoteness
    )


def next_step(stack: Stack, grain: Grain, left: Sequence[Hex]) -> Step | None:
    """Of the steps that A25.232 allows, a stack takes one onto an enemy, or else towards the target.

    It has `left` these hexes in earlier impulses.
    """
    field, start = stack.referee.field, stack.start

    def appeal(step: Step) -> tuple[int, ...]:
        there, hex = field[step.to.location], step.to.location.hex
        armed = any(map(is_armed, there.known_enemies))
        unmet = armed and not there.friends  # A25.233
        return not unmet, not armed, hex.range_to(grain.target), step.ruling.cost

    steps = [
        step
        for step in stack.referee.steps(start.position)
        if step.ruling.way not in (CLIMBING, SWIMMING)
        and stack.referee.limits.judge(start.then(step)).mode is Mode.NORMAL
        and _goes_forward(stack, grain, left, step)
    ]
    return min(steps, key=appeal, default=None)


def _goes_forward(stack: Stack, grain: Grain, left: Sequence[Hex], step: Step) -> bool:
    origin, to = step.origin.location, step.to.location
    if to.place not in (Place.USUAL, Place.WIRE, Place.UNDER):
        return False
    if origin.place in (Place.PILLBOX, Place.CAVE):
        return True  # It has only the one way out.
    side = origin.hex.side_towards(to.hex)
    if side not in grain.forward and not (side in grain.sideways and stack.referee.field[to].enemies):
        return False
    if any(to.hex.range_to(hex) <= 1 for hex in left):  # A25.2322
        return False
    ranges = [grain.range_to(hex) for hex in (*left, origin.hex, to.hex)]
    *earlier, now = (after - before for before, after in pairwise(ranges))
    has_strayed = next((change > 0 for change in reversed(earlier) if change), False)
    return not (has_strayed and now > 0)  # A25.2321
