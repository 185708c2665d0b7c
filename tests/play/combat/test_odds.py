"""The odds that are shown before a shot, against every way that the dice can fall."""

from collections import Counter as Tally
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from kakazu_gt.game.events import Log
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.results.checks import LeaderLoss
from kakazu_gt.play.combat.results.heat_of_battle import HeatOfBattle
from kakazu_gt.play.decisions import Answer
from tests.support import act, at, game_of, small_map

FLAT = small_map()
THROWS = list(product(range(1, 7), repeat=2))


def position(units):
    player = "american" if units.startswith("am") else "japanese"
    return game_of(
        units, head="real_dice: yes", board=FLAT, turn=f"turn: 1\nplayer: {player}\nphase: prep_fire"
    )


def shown(game, side=None):
    return Fire(("0",), at(game, "C4")).explained(seen_by(game, side))


def worst(before, after):
    pairs = [(each, after.by_id.get(each.id)) for each in before.counters[1:]]
    if any(now is None for _, now in pairs):
        return "eliminated"
    if any(
        now.type != was.type or (now.status - was.status) & {Status.BROKEN, Status.WOUNDED}
        for was, now in pairs
    ):
        return "broken or reduced"
    return "pinned" if any(Status.PINNED in now.status - was.status for was, now in pairs) else "unharmed"


def rolls(count):
    """Only the sum of a DR matters, and whether it is doubles."""
    if count == 1:
        return {str(die): 1 / 6 for die in range(1, 7)}
    example = {(sum(each), each[0] == each[1]): each for each in THROWS}
    tally = Tally(example[sum(each), each[0] == each[1]] for each in THROWS)
    return {f"{one}{other}": times / 36 for (one, other), times in tally.items()}


def counted(start):
    """Every roll is answered in every way. Games that have come to the same point are counted once."""
    games = {}

    def onward(game):
        key = (game.counters, game.agenda.tasks, game.agenda.answers)
        games[key] = replace(game, log=Log())
        return odds_from(key)

    @cache
    def odds_from(key):
        game, odds = games[key], Tally()
        if not game.pending or worst(start, game) == "eliminated":
            return {worst(start, game): 1}
        for answer, chance in rolls(game.pending.dice).items():
            for harm, share in onward(act(game, Answer(answer))).items():
                odds[harm] += chance * share
        return odds

    return onward(act(start, Fire(("0",), at(start, "C4"))))


@pytest.mark.parametrize(
    "units",
    [
        "am army-1st-squad C3; ja japanese-1st-squad C4",
        "am army-1st-squad C1; ja japanese-1st-hs C4; ja japanese-leader-9-1 C4",
        "ja japanese-1st-squad C3; am army-1st-squad C4; am us-leader-9-2 C4",
        "ja japanese-1st-squad C1; am army-1st-squad C4 broken: yes; am us-hero C4",
    ],
)
def test_the_odds_are_those_of_an_exhaustive_count(units, monkeypatch):
    for left_out in (HeatOfBattle, LeaderLoss):
        monkeypatch.setattr(left_out, "carry_out", lambda _, game: game)
    game = position(units)
    assert dict(shown(game).sums[0].effects) == pytest.approx(dict(counted(game)))


def test_a_question_mark_gives_nothing_away():
    one, other = (
        shown(position(f"am army-1st-squad C1; ja {type} C4 concealed: yes"), Side.AMERICAN)
        for type in ("japanese-elite-squad", "japanese-leader-9-1")
    )
    assert one == other and one.sums[0].effects
    assert any("“?”" in each.why for each in one.notes)
