from dataclasses import replace

import pytest

from kakazu_gt import opponent
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.record import Record
from kakazu_gt.play.sequence.awaited import awaited
from kakazu_gt.play.sequence.pacing import next_useful_phase
from kakazu_gt.play.sequence.reminders import able_to_fire, yet_to_move
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.players.player import Player
from tests.support import act, dug, game_of, moved, small_map


def stop_after(game, phase):
    """Every viewer must be taken to the same phase."""
    game = replace(game, phase=phase)
    (action,) = {next_useful_phase(seen_by(game, side)) for side in (None, *Side)}
    return act(game, action).phase.short


@pytest.mark.parametrize(
    ("units", "stops"),
    [
        ("am squad H8; ja squad H5", "PFPh MPh DFPh AFPh APh APh PFPh PFPh"),
        ("am squad H8; ja squad H5 hidden: yes, broken: yes", "PFPh MPh DFPh AFPh APh APh PFPh PFPh"),
        ("am squad H8; ja squad H5 broken: yes", "PFPh MPh DFPh AFPh RtPh APh RPh RPh"),
        ("am squad H8; ja squad H8", "PFPh MPh DFPh AFPh APh APh CCPh PFPh"),
        ("am squad H8; ja squad H5 concealed: yes", "PFPh MPh DFPh AFPh RtPh APh CCPh RPh"),
        ("", "PFPh MPh DFPh AFPh RtPh APh CCPh RPh"),
    ],
)
def test_play_stops_only_where_both_sides_know_that_something_can_happen(units, stops):
    assert [stop_after(game_of(units), phase) for phase in Phase] == stops.split()


def test_an_advance_may_have_met_a_hidden_unit():
    game = moved(replace(game_of("am squad H8"), phase=Phase.ADVANCE), "H9")
    assert stop_after(game, Phase.ADVANCE) == "CCPh"


def test_next_phase_in_a_file_goes_one_phase():
    game = replace(game_of("am squad H8"), phase=Phase.ADVANCING_FIRE)
    assert act(game, NextPhase()).phase is Phase.ROUT


def test_what_is_awaited_depends_on_the_viewer():
    game = replace(game_of("am squad H8"), phase=Phase.MOVEMENT)
    assert awaited(seen_by(game, Side.AMERICAN)) == "Move your units"
    assert awaited(seen_by(game, Side.JAPANESE)) == "The American side is moving"
    assert awaited(seen_by(replace(game, phase=Phase.DEFENSIVE_FIRE), Side.JAPANESE)) == "Fire in defence"


def test_units_that_have_yet_to_move_are_summed_up():
    game = game_of("am squad H8; am squad H8; am squad J8; am squad K8 pinned: yes; ja squad C3")
    game = replace(game, phase=Phase.MOVEMENT)
    assert yet_to_move(seen_by(game, Side.AMERICAN)).note.why == "Yet to move: 3 units in 2 hexes"
    assert yet_to_move(seen_by(game, Side.JAPANESE)) is None


def test_tanks_and_guns_that_can_still_fire_are_listed():
    units = "am m4 C1 facing: C2/D1; ja japanese-47-at C9; ja japanese-crew C9"
    game = replace(game_of(units, board=small_map()), turn=1, player=Side.AMERICAN, phase=Phase.PREP_FIRE)
    assert able_to_fire(seen_by(game, Side.AMERICAN)).note.why == "Can fire: C1"
    assert able_to_fire(seen_by(replace(game, phase=Phase.DEFENSIVE_FIRE), None)).note.why == "Can fire: C9"


def test_the_stacks_that_can_still_fire_are_listed():
    units = "am squad C1; am squad E1 prep_fire: yes; am squad D2 broken: yes; ja squad C3"
    game = replace(game_of(units, board=small_map()), turn=1, player=Side.AMERICAN, phase=Phase.PREP_FIRE)
    assert able_to_fire(seen_by(game, Side.AMERICAN)).note.why == "Can fire: C1"
    assert able_to_fire(seen_by(game, Side.JAPANESE)) is None
    assert able_to_fire(seen_by(replace(game, phase=Phase.DEFENSIVE_FIRE), None)).note.why == "Can fire: C3"


@pytest.mark.parametrize(
    ("units", "phase", "words"),
    [
        ("am army-1st-squad C3; ja japanese-1st-hs C5 broken: yes", "rout", "None of your units is broken"),
        ("am army-1st-squad C3", "rally", "Nobody to rally. You may Deploy, or see to weapons"),
        ("am army-1st-squad C3 broken: yes; ja japanese-1st-squad C5", "rally", "Rally broken units"),
        ("am army-1st-squad C3 broken: yes; ja japanese-1st-squad C4", "rout", "Rout your broken units"),
        ("am army-1st-squad C3 broken: yes", "rout", "Nothing more is due in this phase"),
        ("am army-1st-squad C3; ja japanese-1st-squad C5", "close_combat", "No Close Combat is in sight"),
        ("am army-1st-squad C3; ja japanese-1st-squad C3", "close_combat", "Resolve Close Combat"),
    ],
)
def test_against_the_opponent_an_idle_phase_gives_no_order(units, phase, words):
    game = replace(game_of(units), phase=Phase(phase), opponent=Side.JAPANESE)
    assert awaited(seen_by(game, Side.AMERICAN)) == words


def after_advancing(units):
    """The American advances from H8 to H9 and presses N, against an opponent that does nothing."""
    record = Record(replace(game_of(units, head="opponent: japanese\nseed: 1"), phase=Phase.ADVANCE))
    opponent.act(record, Move(("0",), Location(record.game.board.grid.hex("H9"))), Side.AMERICAN)
    opponent.act(record, next_useful_phase(seen_by(record.game, Side.AMERICAN)), Side.AMERICAN)
    opponent.play_opponent(record, Player())
    return f"{record.game.player} {record.game.phase.short}"


@pytest.mark.parametrize(
    ("units", "stop"),
    [
        ("am squad H8; ja squad H5 concealed: yes", "japanese DFPh"),
        ("am squad H8; ja squad H10 hidden: yes", "japanese DFPh"),
        ("am squad H8; ja squad H5 broken: yes", "japanese DFPh"),
        ("am squad H8; am squad C3 carries: us-mmg; am squad C3; ja squad H5", "japanese DFPh"),
        ("am squad H8; am squad C3 broken: yes; am leader C3; ja squad H5", "japanese RPh"),
        ("am squad H8; am squad C3 broken: yes; ja squad H5", "japanese DFPh"),  # A10.63, A18.11
        ("am squad H8; ja squad H9 concealed: yes", "american CCPh"),
        ("am squad H8; ja squad H9 hidden: yes", "american CCPh"),  # A11.19
    ],
)
def test_against_the_opponent_play_stops_only_where_the_player_has_something_to_do(units, stop):
    assert after_advancing(units) == stop


@pytest.mark.parametrize(
    ("units", "stop"),
    [
        ("am squad H8 broken: yes; ja squad X15", "advance"),
        ("am squad H8 broken: yes, dm: yes; ja squad X15", "rout"),  # A10.5
        ("am squad J4 broken: yes; ja squad J5", "rout"),
    ],
)
def test_against_the_opponent_a_rout_phase_is_kept_for_those_who_must_or_may_rout(units, stop):
    game = replace(game_of(units, head="opponent: japanese"), phase=Phase.ADVANCING_FIRE)
    assert next_useful_phase(seen_by(game, Side.AMERICAN)).phase == stop


def test_against_the_opponent_play_does_not_stop_to_deploy():
    game = game_of("am army-1st-squad H8; am leader H8; ja squad X15", head="opponent: japanese")
    game = replace(game, player=Side.JAPANESE, phase=Phase.CLOSE_COMBAT)
    assert next_useful_phase(seen_by(game, Side.AMERICAN)).phase == "prep_fire"


def test_against_the_opponent_play_does_not_stop_for_close_combat_above_a_cave():
    game = dug(
        "H10 H9 seen", "am squad H10; am squad H9; ja squad H10:cave-N hidden: no", head="opponent: japanese"
    )
    view = seen_by(replace(game, phase=Phase.ADVANCE), Side.AMERICAN)
    assert len(view.stacks[game.counters[0].hex]) == 2 and next_useful_phase(view).phase == "prep_fire"


def test_the_opponent_goes_on_once_its_close_combats_are_fought():
    game = game_of("am squad H8; am squad C3; ja squad H8", head="opponent: japanese\nseed: 1")
    record = Record(replace(game, player=Side.JAPANESE, phase=Phase.CLOSE_COMBAT))
    opponent.play_opponent(record)
    while pending := record.game.pending:
        opponent.act(record, Answer(pending.default), Side.AMERICAN)
        opponent.play_opponent(record)
    assert record.game.player is Side.AMERICAN
