"""An Infantry Target Type or LATW shot at a cave, which may hit one beside it (KR 4, A5.132)."""

from typing import NamedTuple

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.fire.exposure import overstacked
from kakazu_gt.rules.combat.fire.ift import THROWS
from kakazu_gt.rules.combat.fire.shots import must_see, protection
from kakazu_gt.rules.ruling import Term, drm, total
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.special.kr import caves_beside


class ToHit(NamedTuple):
    """A shot's `number` is its Modified To Hit Number."""

    target: Location
    others: list[Cave]
    number: int
    drms: list[Term]

    @property
    def caves(self) -> int:
        return 1 + len(self.others)

    @property
    def improbable(self) -> bool:
        """No DR can hit, but an Original 2 and then a dr of 3 or less does (C3.6)."""
        return self.misses_by((1, 1)) > 0

    @property
    def hits(self) -> float:
        return 1 / 72 if self.improbable else sum(self.misses_by(faces) <= 0 for faces in THROWS) / 36

    @property
    def strays(self) -> float:
        """A shot has this chance of hitting one of the other caves."""
        near = sum(0 < self.misses_by(faces) < self.caves for faces in THROWS) / 36
        if near and self.improbable:
            near -= self.hits
        return near * min(6, len(self.others)) / 6

    def misses_by(self, faces: tuple[int, ...]) -> int:
        return sum(faces) + total(self.drms) - self.number


def to_hit(view: Situation, line: LineOfSight, number: int, other_drm: int) -> ToHit:
    must_see(view, line)
    other = [drm(other_drm, "your other DRM", "C3.3")] if other_drm else []
    other += overstacked(view, line.to)
    return ToHit(line.to, caves_beside(view, line.to), number, [*protection(view, line, line.to), *other])
