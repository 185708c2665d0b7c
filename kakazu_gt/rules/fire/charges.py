"""A DC Thrown at a cave (G11.833, KR 4)."""

from typing import NamedTuple

from kakazu_gt.game.dice import Dice, roll
from kakazu_gt.game.location import Location, location_words
from kakazu_gt.game.state import Game
from kakazu_gt.rules.caves import entrance
from kakazu_gt.rules.fire.ift import THROWS, Attack, Factor, column, result
from kakazu_gt.rules.fire.indirect import muffled
from kakazu_gt.rules.fire.shots import eligible, must_see
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.landing.status import sniper_prompt
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.cover import tem_in
from kakazu_gt.rules.play.field import board_of
from kakazu_gt.rules.readings import THROWN_SPLASH
from kakazu_gt.rules.ruling import Note, Term, drm, signed, total
from kakazu_gt.rules.sight.findings import LineOfSight

DC = 30
_THROWN, _THROWER = drm(2, "Thrown", "A23.6"), drm(3, "the thrower's own Location", "A23.6")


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
        game, faces = roll(game, "The DC, on the IFT", 2, dice)
        if sum(faces) == 12:
            return game.noted("DR 12: the DC malfunctions (A23.4)")
        for attack in [self.inside] if enters else self.outside:
            destroys = attack.target in self.caves and "KIA" in result(column(attack.fp), sum(faces))
            game = game.noted(
                f"DC. {attack.told(faces)}" + ". An Original KIA eliminates the cave (G11.88)" * destroys
            )
        return sniper_prompt(game, faces)


def throw(view: Game, line: LineOfSight, heroic: bool, from_moving_vehicle: bool) -> Throw:
    board, thrower, cave = board_of(view), line.origin, line.to
    level, landing = survey(board).level, Location(entrance(board, cave))
    must_see(view, line)
    if line.range > 1 or level(cave) - level(thrower) > 1:
        raise Refusal(Note("The thrower must be adjacent, and at most one level below the cave", "G11.833"))
    cases = (
        (level(cave) > level(thrower), 1, "the cave is higher"),
        (from_moving_vehicle, 1, "from a moving vehicle"),
        (thrower.hex == landing.hex and not cave.mouth.rise, -1, "ADJACENT to the cave"),
        (heroic, -1, "heroic or Fanatic"),
    )
    name, others = location_words(board, cave), [each.location for each in eligible(view, cave)]
    outside = []
    if level(cave) == level(landing):
        half = Factor(0.5, Note("a cave beside the target", "KR4", THROWN_SPLASH))
        tem = drm(4, "cave", "G11.8")
        outside += [
            Attack(location_words(board, at), DC, (half,) * (at != cave), (tem, _THROWN))
            for at in (cave, *others)
        ]
    for at, modifier in {landing: _THROWN, thrower: _THROWER}.items():
        drms = (*tem_in(view, at, at)[:1], modifier)
        outside.append(Attack(location_words(board, at), DC, muffled(board, at.hex), drms))
    caves = [name, *(location_words(board, at) for at in others)]
    return Throw(
        [drm(n, why, "G11.833") for applies, n, why in cases if applies],
        Attack(name, DC, duds=True),
        [each._replace(duds=True) for each in outside],
        caves,
    )
