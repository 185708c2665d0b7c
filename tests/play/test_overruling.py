"""A player may overrule any rule, and the log says so. What cannot be done at all stays undone."""

from dataclasses import replace

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.edits.counter_edits import Mark
from kakazu_gt.play.edits.removal import Eliminate
from kakazu_gt.play.movement.move_actions import DoubleTime, FreeFromBog
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.setup.placing import PlaceCounter
from kakazu_gt.rules.ruling import Refusal
from tests.support import act, at, game_of, lines, moved, small_map, throws

FLAT = small_map(rows="1-20")
WOOD = small_map("terrain: {woods: C2}")
GT = load_map("GT")


@pytest.mark.parametrize(
    ("game", "action", "rule", "status"),
    [
        (game_of("am squad C1 cx: yes", board=FLAT), DoubleTime(("0",)), "A4.51", Status.CX),
        (game_of("am squad P18", board=GT), Mark(("0",), Status.PINNED), "G13.421", Status.PINNED),
        (
            game_of("am m4 C1 bogged: yes", board=FLAT, turn="turn: 1"),
            FreeFromBog(("0",), dice=throws(11)),
            "A3.3",
            Status.IN_MOTION,
        ),
    ],
)
def test_what_was_refused_is_done_and_the_log_gives_the_refusal(game, action, rule, status):
    with pytest.raises(Refusal) as refused:
        act(game, action)
    game = act(game, replace(action, overrule=True))
    assert (refused.value.note.rule, game.counters[0].has(status)) == (rule, True)
    assert game.log.last.text.endswith(f"(overruled: {refused.value.note})")


def test_there_is_nothing_to_overrule_in_a_legal_move():
    game = game_of("am squad C1", board=FLAT)
    assert moved(game, "C3", overrule=True) == moved(game, "C3")


def test_an_overruled_move_costs_nothing_and_only_its_first_event_says_so():
    game = moved(game_of("am squad C1", "ja mines C12", board=FLAT), "C12", overrule=True)
    assert game.counters[0].progress.spent == 0
    assert ["overruled" in each for each in lines(game)] == [True, False, False]


def test_an_overruling_outlasts_a_wait_for_dice():
    game = game_of("am m4 C1 bogged: yes", head="real_dice: yes", board=FLAT, turn="turn: 1")
    game = act(act(game, FreeFromBog(("0",), overrule=True)), Answer("11"))
    assert "(overruled: " in game.log.last.text


def test_an_overruled_shot_is_rolled_and_left_to_the_player():
    game = game_of("am army-1st-squad C1", board=WOOD)
    game = act(game, Fire(("0",), at(game, "C3"), overrule=True, dice=throws(34)))
    assert game.log.last.text.startswith(
        "Fire at C3, DR 7 (3, 4): the result is yours to work out (overruled"
    )


def test_the_enemy_is_not_told_why_a_concealed_unit_could_not_move():
    game = game_of("ja squad C1 concealed: yes, pinned: yes", head="player: japanese", board=FLAT)
    game = moved(game, "C2", by=Side.JAPANESE, overrule=True)
    assert ["A7.8" in lines(game, side)[0] for side in (Side.JAPANESE, Side.AMERICAN)] == [True, False]


def test_an_open_action_does_not_carry_a_secret_reason_to_the_enemy():  # GT's allowance of T-H Heroes
    game = game_of(head="card: {heroes: 1, heroes_used: 1}", board=GT)
    hero = PlaceCounter(counter_type("japanese-hero"), at(game, "K21"), Side.JAPANESE, overrule=True)
    game = act(game, hero, Side.JAPANESE)
    assert "(overruled: " in lines(game, Side.JAPANESE)[0]
    assert lines(game, Side.AMERICAN)[0].endswith(": placed, K21 (overruled)")


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Mark(("0",), Status.BOGGED), "cannot be bogged"),
        (FreeFromBog(("0",)), "one vehicle"),
        (Eliminate(("0", "0")), "named twice"),
        (Eliminate(()), "at least one"),
        (Move(("0",)), "where it goes"),
    ],
)
def test_what_cannot_be_done_at_all_cannot_be_overruled(action, words):
    with pytest.raises(BadInput, match=words):
        act(game_of("am squad H8"), replace(action, overrule=True))
