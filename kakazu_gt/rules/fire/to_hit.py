"""An Infantry Target Type or LATW shot at a cave, which may hit one beside it (KR 4, A5.132)."""

from typing import NamedTuple

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.dice import Dice, roll, roll_text
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game
from kakazu_gt.rules.fire.exposure import overstacked
from kakazu_gt.rules.fire.ift import THROWS
from kakazu_gt.rules.fire.shots import eligible, must_see, protection
from kakazu_gt.rules.landing.status import sniper_prompt
from kakazu_gt.rules.ruling import Term, drm, signed, total
from kakazu_gt.rules.sight.findings import LineOfSight


class ToHit(NamedTuple):
    """`number` is the Modified To Hit Number."""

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
        return self._misses_by((1, 1)) > 0

    @property
    def hits(self) -> float:
        return 1 / 72 if self.improbable else sum(self._misses_by(faces) <= 0 for faces in THROWS) / 36

    @property
    def strays(self) -> float:
        """The chance of hitting one of the others."""
        near = sum(0 < self._misses_by(faces) < self.caves for faces in THROWS) / 36
        if near and self.improbable:
            near -= self.hits
        return near * min(6, len(self.others)) / 6

    def fired(self, game: Game, dice: Dice) -> Game:
        name = f"cave {self.target.cave_name}"
        game, faces = roll(game, f"To Hit {name}: a Final {self.number} or less hits", 2, dice)
        miss = self._misses_by(faces)
        said = f"To Hit {name}, needing {self.number}: {roll_text(faces)}, DRM {signed(total(self.drms))}"
        game = game.noted(f"{said}: {f'misses by {miss}' if miss > 0 else 'a hit'}")
        game = sniper_prompt(game, faces)
        if self.improbable and sum(faces) == 2:
            game, (die,) = roll(game, "An Improbable Hit: 3 or less hits", 1, dice)
            fate = "a Critical Hit" if die == 1 else "a hit" if die <= 3 else "a miss"
            game = game.noted(f"Improbable Hit, dr {die}: {fate} (C3.6)")
            if die <= 3:
                return game
        if not 0 < miss < self.caves:
            return game
        game, (die,) = roll(game, f"A near miss: {len(self.others)} or less hits another cave", 1, dice)
        if die >= self.caves:
            return game.noted(f"Near miss, dr {die}: no other cave is hit (KR4)")
        game, hit = self._one_of_the_others(game, dice)
        return game.noted(f"Near miss, dr {die}: {hit.title} is hit instead (KR4)")

    def _one_of_the_others(self, game: Game, dice: Dice) -> tuple[Game, Cave]:
        """Each gets an equal share of a die's numbers, and a number left over is rolled again."""
        others = self.others[:6]
        while len(others) > 1:
            each = 6 // len(others)
            game, (die,) = roll(game, f"Which of the other caves: {each} numbers to each, in order", 1, dice)
            others = others[(die - 1) // each :][:1] or others
        return game, others[0]

    def _misses_by(self, faces: tuple[int, ...]) -> int:
        return sum(faces) + total(self.drms) - self.number


def to_hit(view: Game, line: LineOfSight, number: int, other_drm: int) -> ToHit:
    must_see(view, line)
    other = [drm(other_drm, "your other DRM", "C3.3")] * bool(other_drm)
    other += overstacked(view, line.to)
    return ToHit(line.to, eligible(view, line.to), number, [*protection(view, line, line.to), *other])
