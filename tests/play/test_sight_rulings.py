"""A close line of sight that the players have settled."""

from pathlib import Path

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.edits.sight_rulings import RuleOnSight
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.sight.findings import Verdict
from kakazu_gt.rules.sight.sight import sight
from tests.support import act, at, costs, game_of, moved, reread, small_map

# The line from B2 to C5 clips the woods hex, whose artwork may or may not reach it.
BOARD = small_map("terrain:\n  woods: B3")
ONE, OTHER = "B2", "C5"


def ruled(game, clear, **how):
    return act(game, RuleOnSight(at(game, ONE), at(game, OTHER), clear, **how))


def line(game, one=ONE, other=OTHER):
    return sight(game.board).line(at(game, one), at(game, other), screens=screens_of(game))


@pytest.mark.parametrize(("clear", "verdict"), [(True, Verdict.CLEAR), (False, Verdict.BLOCKED)])
def test_a_ruling_holds_both_ways_and_in_the_shading(clear, verdict):
    game = game_of(board=BOARD)
    assert line(game).verdict is Verdict.CLOSE
    game = ruled(game, clear)
    shaded = sight(BOARD).view(at(game, OTHER), screens=screens_of(game))
    lines = [line(game), line(game, OTHER, ONE), *(each for each in shaded if str(each.to) == ONE)]
    assert [each.verdict for each in lines] == [verdict] * 3


def test_fire_honours_it():
    game = game_of(f"am squad {OTHER}; ja squad {ONE}", board=BOARD, turn="turn: 1\nphase: prep_fire")
    shot = Fire(("0",), at(game, ONE))
    assert shot.refusal(seen_by(ruled(game, True), None)) is None
    with pytest.raises(Refusal, match="ruled blocked"):
        act(ruled(game, False), shot)


@pytest.mark.parametrize("clear", [True, False])
def test_concealment_honours_it(clear):
    game = ruled(game_of(f"am squad C6 concealed: yes; ja squad {ONE}", board=BOARD), clear)
    assert moved(game, OTHER).counters[0].is_secret is not clear


@pytest.mark.parametrize("clear", [True, False])
def test_rout_honours_it(clear):  # A10.51
    units = f"am squad {OTHER} broken: yes; ja squad {ONE}"
    game = ruled(game_of(units, board=BOARD, turn="turn: 1\nphase: rout"), clear)
    assert (costs(game).get("C4") == 1) is not clear


def test_it_is_made_once_unless_it_is_overruled():
    game = ruled(game_of(board=BOARD), True)
    with pytest.raises(Refusal, match="has been ruled clear"):
        ruled(game, False)
    assert [each.clear for each in ruled(game, False, overrule=True).sight_calls] == [False]


def test_a_sure_line_takes_no_ruling():
    with pytest.raises(BadInput, match="no close call"):
        ruled(game_of(board=small_map()), False)


def test_it_is_kept_in_the_file():
    game = game_of()
    close = next(each for each in sight(game.board).view(at(game, "H9")) if each.verdict is Verdict.CLOSE)
    game = act(game, RuleOnSight(close.origin, close.to, False))
    assert game.sight_calls
    assert reread(game_text(game, Path())) == game


@pytest.mark.parametrize("clear", [True, False])
def test_it_can_be_made_while_a_move_waits_for_first_fire(clear):
    game = game_of(f"am squad C6; ja squad {ONE}", head="first_fire: yes", board=BOARD)
    game = moved(ruled(game, True), OTHER)
    assert game.pending.opening
    assert bool(ruled(game, clear, overrule=True).pending) is clear
