"""A DC Thrown at a cave (G11.833, KR 4)."""

from collections.abc import Sequence
from typing import NamedTuple

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.dice import Dice, roll
from kakazu_gt.game.location import Location, location_words
from kakazu_gt.game.state import Game
from kakazu_gt.rules.caves import entrance
from kakazu_gt.rules.fire.exposure import overstacked
from kakazu_gt.rules.fire.ift import THROWS, Attack, Factor, column, result
from kakazu_gt.rules.fire.indirect import muffled
from kakazu_gt.rules.fire.shots import concealed, eligible, must_see
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.landing.status import sniper_prompt
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.cover import tem_in
from kakazu_gt.rules.play.field import board_of
from kakazu_gt.rules.readings import THROWN_SPLASH
from kakazu_gt.rules.ruling import Note, Term, drm, signed, total
from kakazu_gt.rules.sight.findings import LineOfSight

DC = 30
_BESIDE = Factor(0.5, Note("a cave beside the target", "KR4", THROWN_SPLASH))
_CONCEALED = Factor(0.5, Note("a concealed target", "A23.1"))


class Throw(NamedTuple):
    """`inside` is the attack if it goes in, and `outside` those if it drops."""

    drms: list[Term]
    inside: Attack
    outside: list[Attack]
    caves: list[str]

    @property
    def needs(self) -> int:
        return 3 - total(self.drms)

    @property
    def chance(self) -> float:
        return min(max(self.needs, 0), 6) / 6

    @property
    def destroys(self) -> float:
        """Once it is in."""
        return sum("KIA" in result(column(DC), sum(faces)) for faces in THROWS) / 36

    def thrown(self, game: Game, dice: Dice) -> Game:
        game, (die,) = roll(game, f"The Thrown DC goes in on {self.needs} or less", 1, dice)
        enters = die <= self.needs
        fate = "it goes in" if enters else "it drops outside"
        game = game.noted(
            f"DC Thrown at {self.inside.target}, dr {die}, drm {signed(total(self.drms))}: {fate} (G11.833)"
        )
        for number, attack in enumerate([self.inside] if enters else self.outside):
            if _BESIDE not in attack.factors:  # Each Location has its own DR (A23.6).
                game, faces = roll(game, f"The DC against {attack.target}, on the IFT", 2, dice)
            if not number and sum(faces) == 12:
                return game.noted("DR 12: the DC malfunctions (A23.4)")
            destroys = attack.target in self.caves and "KIA" in result(column(attack.fp), sum(faces))
            game = game.noted(
                f"DC. {attack.told(faces)}" + ". An Original KIA eliminates the cave (G11.88)" * destroys
            )
            if _BESIDE not in attack.factors:
                game = sniper_prompt(game, faces)
        return game


def throw(
    view: Game,
    line: LineOfSight,
    heroic: bool,
    from_moving_vehicle: bool,
    advancing: bool = False,
    throwers: Sequence[Counter] = (),
) -> Throw:
    board, thrower, cave = board_of(view), line.origin, line.to
    level, landing = survey(board).level, Location(entrance(board, cave))
    must_see(view, line)
    if line.range > 1 or level(cave) - level(thrower) > 1:
        raise Refusal(Note("The thrower must be adjacent, and at most one level below the cave", "G11.833"))
    able = [each for each in throwers if not each.has(Status.BROKEN, Status.PINNED)]
    if throwers and not able:
        raise Refusal(Note("The thrower must be in Good Order and unpinned", "A23.6"))
    cases = (
        (level(cave) > level(thrower), 1, "the cave is higher"),
        (from_moving_vehicle, 1, "from a moving vehicle"),
        (thrower.hex == landing.hex and not cave.mouth.rise, -1, "ADJACENT to the cave"),
        (heroic, -1, "heroic or Fanatic"),
    )
    name, others = location_words(board, cave), [each.location for each in eligible(view, cave)]
    penalties = (
        (from_moving_vehicle, "from a moving vehicle", "A23.6"),
        (advancing, "in the Advancing Fire Phase", "A23.62"),
        (able and all(each.has(Status.CX) for each in able), "CX", "A23.4"),
    )
    extra = [drm(1, why, rule) for applies, why, rule in penalties if applies]
    thrown = drm(2, "Thrown", "A23.6")
    outside = []
    for at in [cave, *others] * (level(cave) == level(landing)):
        drms: tuple[Term, ...] = (drm(4, "cave", "G11.8"), thrown, *extra, *overstacked(view, at))
        outside.append(Attack(location_words(board, at), DC, (_BESIDE,) * (at != cave), drms, duds=True))
    struck = {landing: thrown}
    if level(thrower) - level(landing) < 2:
        struck[thrower] = drm(3, "the thrower's own Location", "A23.6")
    for at, modifier in struck.items():
        drms = (*tem_in(view, at, at)[:1], modifier, *extra, *overstacked(view, at))
        factors = muffled(board, at.hex) + (_CONCEALED,) * (at != thrower and concealed(view, at, None))
        outside.append(Attack(location_words(board, at), DC, factors, drms, duds=not outside))
    caves = [name, *(location_words(board, at) for at in others)]
    return Throw(
        [drm(n, why, "G11.833") for applies, n, why in cases if applies],
        Attack(name, DC, duds=True),
        outside,
        caves,
    )
