"""How a To Hit DR is read: a miss, a hit, or a Critical Hit (C3.3, C3.6, C3.7)."""

from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from kakazu_gt.game.decisions import Faces
from kakazu_gt.rules.combat.fire.ift import THROWS
from kakazu_gt.rules.ruling import Term, total


class Strike(StrEnum):
    CRITICAL = "a Critical Hit"
    HIT = "a hit"
    MISS = "a miss"


class HitRoll(NamedTuple):
    """A roll To Hit one target needs a Final DR of `number` or less.

    Critical Hits come more easily `on_infantry`, which is the Infantry Target Type. A firer `in_motion`
    doubles the lower die (C5.35). Only the turret of a `hull_down` vehicle can be hit (D4.2). A MG, or a try
    at Deliberate Immobilization, is `never_critical` (C3.7).
    """

    number: int
    drms: tuple[Term, ...] = ()
    on_infantry: bool = False
    in_motion: bool = False
    hull_down: bool = False
    never_critical: bool = False

    def final(self, faces: Faces) -> int:
        return sum(faces) + total(self.drms) + (min(faces) if self.in_motion else 0)

    def misses_by(self, faces: Faces) -> int:
        return self.final(faces) - self.number

    @property
    def improbable(self) -> bool:
        return self.misses_by((1, 1)) > 0

    def wants_die(self, faces: Faces) -> bool:
        """An Original 2 may need a further dr to settle it."""
        return len({self.strike(faces, die) for die in range(1, 7)}) > 1

    def strike(self, faces: Faces, die: int = 6) -> Strike:
        """`die` is the further dr that an Original 2 may need."""
        if self.is_stopped_by_wall(faces, die):
            return Strike.MISS
        strike = self._in_the_open(faces, die)
        return Strike.HIT if self.never_critical and strike is Strike.CRITICAL else strike

    def is_stopped_by_wall(self, faces: Faces, die: int) -> bool:
        """The shot would have hit the hull. A CH, or the only DR that hits, finds the turret (C3.7)."""
        strike = self._in_the_open(faces, die)
        if not self.hull_down or strike is Strike.MISS:
            return False
        if self.improbable:
            return die == 3
        if strike is Strike.CRITICAL and not self.never_critical:
            return False
        return faces[0] >= faces[1] and self.misses_by((1, 2)) <= 0

    def _in_the_open(self, faces: Faces, die: int) -> Strike:
        two = sum(faces) == 2
        if self.misses_by(faces) > 0:
            if not two or die > 3:
                return Strike.MISS
            return Strike.CRITICAL if die == 1 else Strike.HIT  # an Improbable Hit (C3.6)
        if self.on_infantry:
            critical = 2 * self.final(faces) < self.number or (two and (die == 1 or 2 * die <= self.number))
        else:
            critical = two and (die == 1 or self.misses_by((1, 2)) <= 0)
        return Strike.CRITICAL if critical else Strike.HIT

    def odds(self) -> dict[Strike, float]:
        tally = defaultdict[Strike, int](int)
        for faces in THROWS:
            for die in range(1, 7):
                tally[self.strike(faces, die)] += 1
        return {each: tally[each] / 216 for each in Strike if tally[each]}
