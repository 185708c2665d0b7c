"""A DC Thrown at a cave (G11.833, KR 4)."""

from collections.abc import Sequence
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, location_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.cave_sites import entrance
from kakazu_gt.rules.combat.artillery.indirect import muffled
from kakazu_gt.rules.combat.fire.cover import tem_in, units_at
from kakazu_gt.rules.combat.fire.exposure import overstacked
from kakazu_gt.rules.combat.fire.ift import THROWS, Attack, Factor, column, result
from kakazu_gt.rules.combat.fire.shots import concealed, must_see
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.position.field import board_of
from kakazu_gt.rules.readings import THROWN_SPLASH
from kakazu_gt.rules.ruling import Note, Refusal, Term, drm, total
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.special.kr import caves_beside

DC = 30
BESIDE_THE_TARGET = Factor(0.5, Note("a cave beside the target", "KR4", THROWN_SPLASH))
_CONCEALED = Factor(0.5, Note("a concealed target", "A23.1"))


class Throw(NamedTuple):
    """A DC makes the attack `inside` if it goes in, and those `outside` if it drops."""

    drms: list[Term]
    inside: Attack
    outside: list[Attack]

    @property
    def needs(self) -> int:
        return 3 - total(self.drms)

    @property
    def chance(self) -> float:
        return min(max(self.needs, 0), 6) / 6

    @property
    def destroys(self) -> float:
        """The chance assumes that the DC has gone in."""
        return sum("KIA" in result(column(DC), sum(faces)) for faces in THROWS) / 36


def throw(
    view: Situation,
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
    name, others = location_words(board, cave), [each.location for each in caves_beside(view, cave)]
    penalties = (
        (from_moving_vehicle, "from a moving vehicle", "A23.6"),
        (advancing, "in the Advancing Fire Phase", "A23.62"),
        (able and all(each.has(Status.CX) for each in able), "CX", "A23.4"),
    )
    extra = [drm(1, why, rule) for applies, why, rule in penalties if applies]
    thrown = drm(2, "Thrown", "A23.6")
    outside = []
    level_with_it = [cave, *others] if level(cave) == level(landing) else []
    for at in level_with_it:
        drms: tuple[Term, ...] = (drm(4, "cave", "G11.8"), thrown, *extra, *overstacked(view, at))
        halved = () if at == cave else (BESIDE_THE_TARGET,)
        outside.append(Attack(location_words(board, at), DC, halved, drms, duds=True, at=at))
    struck = {landing: thrown}
    if level(thrower) - level(landing) < 2:
        struck[thrower] = drm(3, "the thrower's own Location", "A23.6")
    for at, modifier in struck.items():
        drms = (*tem_in(view, at, at)[:1], modifier, *extra, *overstacked(view, at))
        factors = muffled(board, at.hex)
        if at != thrower and concealed(view, at, None):
            factors += (_CONCEALED,)
        outside.append(Attack(location_words(board, at), DC, factors, drms, duds=not outside, at=at))
    return Throw(
        [drm(n, why, "G11.833") for applies, n, why in cases if applies],
        Attack(name, DC, duds=True, at=cave),
        outside,
    )


def blasts_of(game: Situation, attack: Attack, thrower: Side | None) -> list[Attack]:
    """A DC strikes friend and foe. It is halved against enemies who are unseen in the open (A23.1)."""
    assert attack.at
    there = units_at(game, attack.at)
    halved_already = attack.at.underground or _CONCEALED in attack.factors
    unseen = [each for each in there if each.is_secret and each.side is not thrower and not halved_already]
    blasts = [attack._replace(targets=tuple(each.id for each in there if each not in unseen))]
    if unseen:
        factors, ids = (*attack.factors, _CONCEALED), tuple(each.id for each in unseen)
        blasts.append(attack._replace(factors=factors, targets=ids, known_to=unseen[0].side))
    return blasts
