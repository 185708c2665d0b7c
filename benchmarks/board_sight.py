"""Line of sight judged by laying a thread over the pixels of a VASL board.

This is the yardstick for the referee's own LOS, and shares no code with it. Ground, woods, buildings,
brush, grain, marsh, roads and gully floors are read from the artwork. Inherent Terrain, walls, hedges
and cliffs follow the exact hex geometry. Units stand IN a gully and on the bridge's deck.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from board_pixels import UNKNOWN, Artwork, look, to_pixels

from kakazu_gt.board import RUBBLE, Board, Feature, Terrain
from kakazu_gt.hexgrid import CORNERS, Hex, Hexside

# In pixels.
PITCH = 0.5  # Between samples along the thread.
LEAST_RUN = 2  # Less artwork than this under the thread is ignored.
SHIFT = 2  # A verdict that this sideways shift flips is fragile.
BESIDE_HEXSIDE = 1.5
BESIDE_WALL = 4.5
BESIDE_CLIFF = 8

RUN = round(LEAST_RUN / PITCH) + 1
GROUND, WOODS, BUILDING, BRUSH, GRAIN, MARSH, BRIDGE, ROAD, HUT = range(9)
Point = tuple[int, int]


@dataclass(frozen=True)
class Truth:
    """`hindrance` is 0 on a blocked line, unless the Hindrances are what blocks it."""

    clear: bool
    hindrance: int
    fragile: bool
    why: str


class Step(NamedTuple):
    """A stretch of the thread, in fractions of its length: through a hex, or between two."""

    hexes: tuple[Hex, ...]
    start: float
    end: float


@dataclass(frozen=True)
class Thread:
    """The exact geometry. `steps` includes both end hexes; `touches` are hexes met only at a vertex."""

    high: Hex
    low: Hex
    steps: list[Step]
    touches: list[Step]

    def at(self, fraction: float) -> np.ndarray:
        start = to_pixels(self.high.centre)
        return start + fraction * (to_pixels(self.low.centre) - start)

    def offset(self, point: Point) -> int:
        """Zero for a lattice point on the line; its sign gives the side."""
        (x, y), (far_x, far_y) = self.high.centre, self.low.centre
        return (far_x - x) * (point[1] - y) - (far_y - y) * (point[0] - x)


class Blocked(Exception):
    """Says which rule blocks, and where."""


def random_lines(board: Board, count: int, seed: int) -> list[tuple[Hex, Hex]]:
    """Pairs of uniformly random hexes at range 2 to 16."""
    dice, hexes = random.Random(seed), sorted(board.grid)
    lines: list[tuple[Hex, Hex]] = []
    while len(lines) < count:
        one, other = dice.choice(hexes), dice.choice(hexes)
        if 2 <= one.range_to(other) <= 16:
            lines.append((one, other))
    return lines


@cache
def _clips(across: int, down: int) -> list[tuple[Fraction, Fraction, int, int]]:
    """Where a line from the lattice origin enters and leaves each hex it meets, and that hex's centre."""
    found = []
    for x in range(min(0, across), max(0, across) + 1, 3):
        for y in range(min(0, down) - 1, max(0, down) + 2):
            offsets = [across * (y + dy) - down * (x + dx) for dx, dy in CORNERS]
            if (x // 3 + y) % 2 or min(offsets) > 0 or max(offsets) < 0:
                continue
            start, end = Fraction(0), Fraction(1)
            for dx, dy, reach in ((0, 1, 1), (1, 1, 2), (1, -1, 2)):  # A hex is where three strips overlap.
                middle, speed = dx * x + dy * y, dx * across + dy * down
                if speed:
                    enters, leaves = sorted(Fraction(middle + edge, speed) for edge in (-reach, reach))
                    start, end = max(start, enters), min(end, leaves)
            if start <= end:
                found.append((start, end, x, y))
    return sorted(found)


def lay_thread(board: Board, high: Hex, low: Hex) -> Thread:
    (x, y), (far_x, far_y) = high.centre, low.centre
    stretches: dict[tuple[float, float], list[Hex]] = {}
    for start, end, across, down in _clips(far_x - x, far_y - y):
        if (hex := Hex((x + across) // 3, (y + down) // 2)) in board.levels:
            stretches.setdefault((float(start), float(end)), []).append(hex)
    met = [Step(tuple(hexes), *span) for span, hexes in stretches.items()]
    return Thread(high, low, [s for s in met if s.start < s.end], [s for s in met if s.start == s.end])


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.hypot(*vector)


def _runs(samples: np.ndarray) -> np.ndarray:
    """The least value of each run of `RUN` samples, or of them all if there are fewer."""
    size = min(RUN, len(samples))
    return np.minimum.reduce([samples[skip : len(samples) - size + 1 + skip] for skip in range(size)])


class BoardSight:
    """With `own_spill_blocks`, B10.2's exception for a Crest Line in an adjacent lower hex is not made."""

    def __init__(self, board: Board, art: Artwork, own_spill_blocks: bool = False) -> None:
        self.board, self.art = board, art
        self.tree_height = 2 if board.hexes_with(Terrain.JUNGLE) else 1  # G2.1
        self.own_spill_blocks = own_spill_blocks
        # In each layer, the level on which that artwork stands, or UNKNOWN where there is none.
        masks = (
            True,
            art.woods,
            art.buildings,
            art.brush,
            art.grain,
            art.marsh,
            art.bridge,
            art.road,
            art.huts,
        )
        self.layers = np.stack([np.where(mask, art.level, UNKNOWN) for mask in masks], axis=-1)
        self.sunken = board.hexes_with(Terrain.GULLY) - board.hexes_with(Terrain.BRIDGE)
        self.inherent = board.hexes_with(Terrain.ORCHARD, Terrain.PALM, Terrain.CRAG, Terrain.DEBRIS, *RUBBLE)
        self.walls = board.hexsides_with(Feature.WALL) | board.hexsides_with(Feature.HEDGE)
        self.walls_at: dict[Point, list[Hexside]] = {}
        for wall in sorted(self.walls):
            for vertex in wall.ends:
                self.walls_at.setdefault(vertex, []).append(wall)
        self.cliff_foot = {cliff: self._foot(cliff) for cliff in board.hexsides_with(Feature.CLIFF)}

    def level(self, hex: Hex) -> int:
        """Of a unit in the hex's usual Location."""
        return self.board.levels[hex] - (hex in self.sunken)

    def judge(self, one: Hex, other: Hex) -> Truth:
        if one == other:
            return Truth(True, 0, False, "the same hex")
        low, high = sorted((one, other), key=lambda hex: (self.level(hex), hex))
        thread = lay_thread(self.board, high, low)
        clear, hindrance, why = Trace(self, thread, 0).verdict()
        fragile = any(Trace(self, thread, shift).verdict()[0] != clear for shift in (-SHIFT, SHIFT))
        return Truth(clear, hindrance, fragile, why)

    def _foot(self, cliff: Hexside) -> Hex:
        """The hex on a cliff's low side: by the paint beside it, or failing that by the units' levels."""
        middle = np.mean([to_pixels(hex.centre) for hex in cliff], axis=0)

        def height(hex: Hex) -> tuple[int, int]:
            beside = middle + BESIDE_CLIFF * _unit(to_pixels(hex.centre) - middle)
            return int(look(self.art.level, beside)), self.level(hex)

        return min(cliff, key=height)


class Trace:
    """One reading of a thread, with the pixels taken `shift` to one side of it."""

    def __init__(self, sight: BoardSight, thread: Thread, shift: float) -> None:
        self.sight, self.board, self.thread = sight, sight.board, thread
        self.top, self.bottom = sight.level(thread.high), sight.level(thread.low)
        self.range = thread.high.range_to(thread.low)
        start = thread.at(0)
        self.span = thread.at(1) - start
        self.length = float(np.hypot(*self.span))
        self.normal = np.array([-self.span[1], self.span[0]]) / self.length
        self.shift = shift * self.normal
        self.origin = start + self.shift
        self.slope = self._is_slope()
        self.hindrances: dict[int, str] = {}  # By range: of two hexes at one range only one counts (A6.7).

    def verdict(self) -> tuple[bool, int, str]:
        try:
            self._trace()
        except Blocked as blocked:
            return False, 0, str(blocked)
        total, causes = len(self.hindrances), ", ".join(why for _, why in sorted(self.hindrances.items()))
        if total >= 6:
            return False, total, f"B.10 +{total}: {causes}"
        return True, total, f"A6.7 {causes}" if total else "clear"

    def _trace(self) -> None:
        thread, sunken = self.thread, self.sight.sunken
        if thread.high in sunken and thread.low in sunken:
            self._along_the_floor()
            return
        floors: set[Hex] = set()
        for steps in (thread.steps, thread.steps[::-1]):
            if steps[0].hexes[0] in sunken:
                floors = self._into_the_gorge(steps)
        for step, following in pairwise(thread.steps[1:]):
            self._cross(step, following, floors)
        for touch in thread.touches:
            for hex in self.sight.inherent.intersection(touch.hexes):
                vertex = thread.at(touch.start)
                inside = vertex + BESIDE_HEXSIDE * _unit(to_pixels(hex.centre) - vertex)
                self._inherent(hex, int(look(self.sight.art.level, inside + self.shift)), on_road=False)
        if self.top == self.bottom:
            self._walls()

    # Reading the pixels.

    def _points(self, start: float, end: float) -> np.ndarray:
        count = int((end - start) * self.length / PITCH) + 1
        return self.origin + (start + np.arange(count) * PITCH / self.length)[:, None] * self.span

    def _strips(self, step: Step) -> list[np.ndarray]:
        """The layers under a step; along a hexside, just inside each of its hexes."""
        points = self._points(step.start, step.end)
        if len(step.hexes) == 1:
            return [look(self.sight.layers, points)]
        sides = [np.sign(self.thread.offset(hex.centre)) for hex in step.hexes]
        return [look(self.sight.layers, points + side * BESIDE_HEXSIDE * self.normal) for side in sides]

    # Ground and terrain.

    def _ranges(self, hex: Hex) -> tuple[int, int]:
        return self.thread.high.range_to(hex), hex.range_to(self.thread.low)

    def _fits_slope(self, hex: Hex) -> bool:
        return self.board.levels[hex] == self.top - self.thread.high.range_to(hex)

    def _is_slope(self) -> bool:
        """B.5. Along a hexside either hex may carry the slope; two crossed hexes at one range break it."""
        steps = self.thread.steps
        return self.top - self.bottom == self.range == len(steps) - 1 and all(
            any(map(self._fits_slope, step.hexes)) for step in steps[1:-1]
        )

    def _cross(self, step: Step, following: Step, floors: set[Hex]) -> None:
        strips = self._strips(step)
        under = np.minimum.reduce(strips)
        highest = _runs(under).max(axis=0).tolist()
        hexes = self._underfoot(step)
        hex, name = hexes[0], "/".join(map(str, step.hexes))
        if len(hexes) < len(step.hexes):  # B11.2: along a cliff, its lower level.
            highest[GROUND] = int(_runs(strips[step.hexes.index(hex)][:, GROUND]).max())
        self._ground(step, following, self.sight.level(hex) if hex in floors else highest[GROUND], name)
        for layer, kind, height in ((WOODS, "woods", self.sight.tree_height), (BUILDING, "building", 1)):
            if highest[layer] != UNKNOWN:
                if self.slope:
                    raise Blocked(f"B.5 {kind} {name}")
                self._obstacle(hex, highest[layer] + height, f"{kind} {name}")
        for layer, kind in ((BRUSH, "brush"), (GRAIN, "grain"), (MARSH, "marsh"), (HUT, "hut")):
            if highest[layer] != UNKNOWN and (self.slope or highest[layer] == self.top == self.bottom):
                self._hinder(hex, f"{kind} {name}")
        if highest[HUT] != UNKNOWN:
            try:
                self._obstacle(hex, highest[HUT] + 1, f"hut {name}")
            except Blocked:  # G5.2: a hut only hinders what a building would block.
                self._hinder(hex, f"hut {name}")
        if highest[BRIDGE] != UNKNOWN and self.board.levels[hex] == self.top:  # B6.2
            off_road = (under[:, BRIDGE] != UNKNOWN) & (under[:, ROAD] == UNKNOWN)
            if _runs(off_road).any():
                self._hinder(hex, f"bridge {name}")
        for side, strip in zip(step.hexes, strips, strict=True):
            if side in self.sight.inherent:
                on_road = highest[ROAD] != UNKNOWN and not _runs(under[:, ROAD] == UNKNOWN).any()
                self._inherent(side, int(_runs(strip[:, GROUND]).max()), on_road)

    def _underfoot(self, step: Step) -> tuple[Hex, ...]:
        """The step's hexes, less the top of a cliff that it runs along."""
        if len(step.hexes) == 2 and (foot := self.sight.cliff_foot.get(Hexside.between(*step.hexes))):
            return (foot,)
        return step.hexes

    def _falls_over_cliff(self, step: Step, following: Step) -> bool:
        return all(
            self.sight.cliff_foot.get(Hexside.between(near, far)) == far
            for near in self._underfoot(step)
            for far in self._underfoot(following)
        )

    def _dot(self, step: Step) -> int:
        return min(self.board.levels[hex] for hex in step.hexes)

    def _ground(self, step: Step, following: Step, ground: int, name: str) -> None:
        top, bottom = self.top, self.bottom
        if top == bottom:
            if ground > top:
                raise Blocked(f"B10.21 higher ground {name}")
            return
        near, far = self._ranges(step.hexes[0])
        if ground == top and near == 1 and self._dot(step) < top and not self.sight.own_spill_blocks:
            ground -= 1
        if ground >= top:
            raise Blocked(f"B10.2 {'plateau' if ground == top else 'higher ground'} {name}")
        if ground <= bottom:
            return
        blind = 2 * ground - top - bottom + near // 5
        if self._falls_over_cliff(step, following):
            if far <= max(1, blind + 1):
                raise Blocked(f"B11.21 blind behind cliff {name}")
        elif not self.slope:
            if far <= blind:
                raise Blocked(f"B10.23 blind behind Crest Line {name}")
            if far == 1 and self._dot(step) - self._dot(following) >= 2:
                raise Blocked(f"B10.23 blind behind two-level drop {name}")

    def _obstacle(self, hex: Hex, height: int, what: str) -> None:
        if height <= self.bottom:
            return
        if height >= self.top:
            raise Blocked(f"A6.2 {what}")
        near, far = self._ranges(hex)
        if far <= max(1, 2 * height - self.top - self.bottom + 1 + near // 5):
            raise Blocked(f"A6.4 blind behind {what}")

    def _hinder(self, hex: Hex, what: str) -> None:
        self.hindrances.setdefault(self.thread.high.range_to(hex), what)

    def _inherent(self, hex: Hex, base: int, on_road: bool) -> None:
        in_line = (self.slope and self._fits_slope(hex)) or base == self.top == self.bottom
        if self.board.has(hex, *RUBBLE) and (in_line or base >= self.top):
            raise Blocked(f"B24.2 rubble {hex}")
        if self.board.has(hex, Terrain.ORCHARD, Terrain.PALM):
            if not in_line:
                self._obstacle(hex, base + 1, f"orchard {hex}")
            elif not on_road:  # B14.6
                self._hinder(hex, f"orchard {hex}")
        for kind in (Terrain.CRAG, Terrain.DEBRIS):
            if in_line and self.board.has(hex, kind):
                self._hinder(hex, f"{kind} {hex}")

    # Walls and hedges.

    def _walls(self) -> None:
        for wall, point in self._walls_in_the_way():
            across = BESIDE_WALL * _unit(to_pixels(wall.first.centre) - to_pixels(wall.second.centre))
            beside = np.array([point - across, point + across]) + self.shift
            if look(self.sight.art.level, beside).max() >= self.top:  # B9.6: a Hillside wall is on top.
                kind = "wall" if Feature.WALL in self.board.hexsides[wall] else "hedge"
                raise Blocked(f"B9.2 {kind} {wall}")

    def _walls_in_the_way(self) -> Iterator[tuple[Hexside, np.ndarray]]:
        """Each wall or hedge that B9.2 counts, and where the thread meets it."""
        thread, sight = self.thread, self.sight
        ends = {thread.high, thread.low}
        met = {hex.hexside(side) for step in thread.steps[1:-1] for hex in step.hexes for side in range(6)}
        walls = sorted(met & sight.walls)
        own_corners = {hex.corner(corner) for hex in ends for corner in range(6)} if walls else set()
        excused: set[Hexside] = set()
        for wall in walls:  # A walled hexspine of an end hex blocks only if its far vertex is all wall.
            if not any(map(thread.offset, wall.ends)):
                for near, far in (wall.ends, wall.ends[::-1]):
                    if near in own_corners:
                        excused.update(sight.walls_at[far])
                        if len(sight.walls_at[far]) == 3:
                            yield wall, np.mean([to_pixels(near), to_pixels(far)], axis=0)
        for wall in walls:
            one, other = map(thread.offset, wall.ends)
            if one * other <= 0 and wall not in excused and ends.isdisjoint(wall):
                start, end = map(to_pixels, wall.ends)
                yield wall, start + (one / (one - other) if one != other else 0.5) * (end - start)

    # The Gorge.

    def _along_the_floor(self) -> None:
        high, low = self.thread.high, self.thread.low
        if self.range == 1:
            if Feature.GULLY not in self.board.features(high, low):
                raise Blocked(f"A6.8 no gully joins {high} and {low}")
        elif _runs(~look(self.sight.art.gully, self._points(0, 1))).any():
            raise Blocked(f"A6.8 leaves the gully between {high} and {low}")

    def _into_the_gorge(self, steps: list[Step]) -> set[Hex]:
        """Tests the floor at `steps[0]`. Returns the gully hexes along whose floor the line leaves it."""
        floor, viewer = steps[0].hexes[0], steps[-1].hexes[0]
        if self.range > 1 and self._falls_over_cliff(steps[1], steps[0]):
            raise Blocked(f"B11.21 cliff hides the floor of {floor}")
        vertices = {touch.start for touch in self.thread.touches}
        joined: list[Hex] = []
        for step, following in pairwise(steps):
            if (
                len(following.hexes) > 1
                or max(step.start, following.start) in vertices
                or Feature.GULLY not in self.board.features(step.hexes[0], following.hexes[0])
            ):
                break
            joined.append(following.hexes[0])
        floors = set(joined) - {viewer}
        opens_downhill = bool(joined) and self.board.levels[joined[0]] < self.board.levels[floor]  # B19.51
        counted = self.range - len({floor.range_to(hex) for hex in floors})
        if not opens_downhill and self.sight.level(viewer) - self.sight.level(floor) < counted:
            raise Blocked(f"A6.3 too low to see IN {floor}")
        return floors
