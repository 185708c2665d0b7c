"""A game waits for a roll or a choice, and goes on from there once it is answered."""

from dataclasses import replace

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Agenda
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.movement.clearance import Clear
from kakazu_gt.play.movement.move_actions import GetUnderWire
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.turns import NextPhase
from tests.support import act, at, game_of, lines, moved, skipped, small_map, throws

REAL = "real_dice: yes"
FLAT = small_map()
DEBRIS = small_map("terrain: {debris: C2}")


def where(game):
    return str(game.counters[0].location)


def leaving_the_gorge(head=REAL, dice=()):
    """KR 2's +4, and +1 for ground pressure: the tank bogs on a 7."""
    return moved(game_of("am m4 K4 facing: K5/J4", head=head), "K5", dice)


def test_a_move_waits_for_real_dice():
    game = leaving_the_gorge()
    assert (where(game), game.pending.side, game.pending.dice) == ("K4", Side.AMERICAN, 2)
    assert "Bog" in game.pending.prompt and "DRM +5" in game.pending.prompt


@pytest.mark.parametrize(
    ("typed", "ends", "bogged"),
    [("34", "K4", True), ("33", "K5", False), ("3, 3", "K5", False), (" 3+4", "K4", True)],
)
def test_the_real_dice_decide(typed, ends, bogged):
    game = act(leaving_the_gorge(), Answer(typed))
    assert (where(game), game.counters[0].has(Status.BOGGED)) == (ends, bogged)
    assert (game.pending, game.agenda, game.rolls) == (None, Agenda(), 0)


def test_waiting_changes_nothing_of_the_result():
    assert replace(act(leaving_the_gorge(), Answer("33")), real_dice=False) == leaving_the_gorge(
        "", throws(33)
    )
    assert replace(act(leaving_the_gorge(), Answer("roll")), real_dice=False) == leaving_the_gorge("")


def test_dice_that_come_with_the_action_are_not_asked_for():
    game = leaving_the_gorge(dice=throws(33))
    assert (where(game), game.pending) == ("K5", None)


@pytest.mark.parametrize(
    ("typed", "words"),
    [("5", "takes two dice"), ("47", "not a roll"), ("345", "not a roll"), ("rol", "roll")],
)
def test_a_bad_answer_names_its_fault(typed, words):
    with pytest.raises(BadInput, match=words):
        act(leaving_the_gorge(), Answer(typed))


def test_nothing_else_is_done_while_the_game_waits():
    with pytest.raises(BadInput, match="waiting for an answer"):
        act(leaving_the_gorge(), NextPhase())


def test_an_answer_needs_a_question():
    with pytest.raises(BadInput, match="not waiting"):
        act(game_of(), Answer("roll"))


def test_a_move_waits_where_it_has_got_to_and_then_goes_the_rest_of_the_way():
    game = game_of("am m4 C1 facing: C2/D1", "ja wire C3 hidden: no", REAL, FLAT)
    path = tuple(at(game, each) for each in ("C2", "C3", "C4", "C5"))
    game = act(game, Move(("0",), path=path))
    assert where(game) == "C3"
    game = act(game, Answer("21"))
    assert (where(game), [each.kind for each in game.log]) == ("C5", ["move", "check_passed", "move"])


def test_an_action_with_two_rolls_asks_twice_and_tells_each_once():  # B26.4
    game = game_of("am squad C2:wire; am squad C2:wire", "ja wire C2 hidden: no", REAL, FLAT)
    game = act(act(game, GetUnderWire(("0", "1"))), Answer("2"))
    assert game.counters[1].title in game.pending.prompt
    game = act(game, Answer("5"))
    assert [(each.kind, each.facts["dice"]) for each in game.log] == [("under_wire", 2), ("hung_on_wire", 5)]


def test_skipping_phases_waits_for_a_roll_on_the_way():  # E6.21
    game = skipped(game_of("am squad R17", head=REAL, board=load_map("GT")), Phase.RALLY)
    assert game.phase is Phase.ADVANCE
    game = act(game, Answer("66"))
    assert (game.counters, game.player, game.phase) == ((), Side.JAPANESE, Phase.RALLY)


def test_a_roll_for_a_hidden_unit_is_its_own_sides_secret():
    game = game_of("ja squad C2:wire hidden: yes", "am wire C2 hidden: no", f"{REAL}\nplayer: japanese", FLAT)
    game = act(game, GetUnderWire(("0",)), Side.JAPANESE)
    assert seen_by(game, Side.AMERICAN).pending.prompt == "The Japanese side has a decision to make"
    with pytest.raises(BadInput, match="its own view"):
        act(game, Answer("1"), Side.AMERICAN)
    assert where(act(game, Answer("1"), Side.JAPANESE)) == "C2"


def ambushed(defenders="ja squad C8 hidden: yes"):
    game = game_of(f"am squad C1; {defenders}", head="alerts: yes", board=FLAT)
    return moved(game, "C4", by=Side.AMERICAN)


def test_a_hidden_position_is_offered_its_shot_without_being_shown():
    view = seen_by(ambushed(), Side.AMERICAN)
    assert (view.pending.prompt, view.pending.default) == ("A hidden position can fire on C4", "hold")
    assert len(view.counters) == 1


NEAR = "ja squad C6 hidden: yes"


def test_one_that_holds_its_fire_stays_hidden_and_is_not_asked_again_in_that_move():
    game = act(ambushed(NEAR), Answer("hold"), Side.AMERICAN)
    assert (where(game), game.pending, game.counters[1].has(Status.HIDDEN)) == ("C4", None, True)


def test_one_that_fires_is_shown_and_the_mover_may_go_on_later():
    game = act(ambushed(NEAR), Answer("fire"), Side.AMERICAN)
    assert (where(game), game.pending, game.counters[1].status) == ("C2", None, set())
    assert where(moved(game, "C4")) == "C4"


@pytest.mark.parametrize(("answer", "shown"), [("hold", 1), ("fire", 2)])
def test_each_hidden_position_is_offered_in_turn(answer, shown):
    game = act(ambushed(f"{NEAR}; ja squad A2 hidden: yes"), Answer("fire"))
    assert game.pending.prompt == "Another hidden position can fire on C2"
    game = act(game, Answer(answer))
    assert (where(game), game.pending, len(seen_by(game, Side.AMERICAN).counters)) == ("C2", None, 1 + shown)


def clearing():
    game = game_of("am squad C1", board=DEBRIS)
    return act(game, Clear(("0",), at(game, "C2").hex))


def test_clearance_asks_for_its_hexsides_and_offers_straight_on_first():
    game = clearing()
    assert (where(game), lines(game), len(game.pending.choices)) == ("C1", [], 15)
    assert game.pending.choices[0] == ("n-s", "C1 and C3")


def test_the_trail_break_runs_between_the_hexsides_chosen():  # B24.7
    game = skipped(act(clearing(), Answer("n-se")), Phase.RALLY, throws(11))
    assert "A Trail Break now crosses C2, between C1 and D2" in lines(game)
