"""What an event keeps for the feed: its sum, and whether it follows from the one before."""

from dataclasses import replace

from kakazu_gt.files.log import event_text, read_event
from kakazu_gt.game.decisions import Decision
from kakazu_gt.game.events import Event, Log
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.edits.free_roll import Roll
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.reading.document import parse_document
from tests.support import act, at, game_of, small_map, throws

PREP_FIRE = "turn: 1\nphase: prep_fire"


def fire_event(game):
    return next(each for each in game.log if each.kind == "fire")


def fired():
    game = game_of("am 6-6-6 C3; ja squad C4", board=small_map("terrain: {woods: C4}"), turn=PREP_FIRE)
    return act(game, Fire(("0",), at(game, "C4"), dice=throws(43)), Side.AMERICAN)


def test_an_attack_keeps_its_sum_through_a_save():
    """6 FP are doubled at Point Blank range (A7.21), and woods are +1 (B13.3)."""
    event = fire_event(fired())
    assert [line.amount for line in event.sum_lines] == ["12", "= 12", "7", "+1", "= 8"]
    assert event.sum_lines[0].why.endswith("6, ×2 Point Blank") and event.sum_lines[0].rule == "A7.21"
    assert read_event(parse_document(event_text(event), "game.yaml")) == event


def test_the_enemy_is_not_told_the_sum_of_a_firer_who_stays_concealed():
    game = replace(
        game_of("am squad C3 concealed: yes; ja squad C4", board=small_map(), turn=PREP_FIRE), night=True
    )
    game = act(game, Fire(("0",), at(game, "C4"), dice=throws(43)), Side.AMERICAN)
    assert fire_event(seen_by(game, Side.AMERICAN)).sum_lines
    assert not fire_event(seen_by(game, Side.JAPANESE)).sum_lines


def test_only_the_events_of_one_action_follow_one_another():
    game = act(act(game_of("am squad H8"), NextPhase("rout")), Roll(1))
    assert [each.follows for each in game.log] == [False, True, True, False]


def test_no_event_follows_from_a_secret():
    secret, plain = (
        Event("note", "Secret", veiled={Side.AMERICAN: None}),
        Event("note", "Plain", follows=True),
    )
    log = Log.of([Event("note", "Earlier"), secret, plain, plain])
    assert [each.follows for each in log.told_to(Side.AMERICAN)] == [False, False, True]


def test_a_decision_names_only_the_counters_that_a_side_sees():
    game = game_of("am squad H8; ja squad H5 hidden: yes; ja squad H4 concealed: yes")
    game = replace(game, pending=Decision(Side.JAPANESE, "Fire?", counters=("0", "1", "2")))
    assert seen_by(game, Side.AMERICAN).pending.counters == ("0", "?H4-1")
