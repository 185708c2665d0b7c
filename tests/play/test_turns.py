from collections import Counter
from dataclasses import replace

import pytest

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.results.by_hand import Reduce
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.edits.counter_edits import Mark
from kakazu_gt.play.record import Record
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.rules.combat.fire.cover import tem_in
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.sight.sight import sight
from tests.support import act, at, game_of, notes_due, skipped, small_map


def test_the_sequence_of_play():
    game, moments = act(game_of(turn=""), NextPhase(first=Side.JAPANESE)), []
    for _ in range(17):
        moments.append((game.turn, game.player, game.phase.short))
        game = act(game, NextPhase())
    phases = ["RPh", "PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh"]
    assert moments == [
        *((1, side, each) for side in ("japanese", "american") for each in phases),
        (2, "japanese", "RPh"),
    ]


def test_pin_and_ti_come_off_after_close_combat():
    game = skipped(game_of("am squad H8 pinned: yes, ti: yes, cx: yes; ja squad H9"), Phase.CLOSE_COMBAT)
    assert len(game.counters[0].status) == 3
    assert act(game, NextPhase()).counters[0].status == {Status.CX}


def test_only_the_reminders_that_are_due():
    game = game_of(
        "am squad H8 broken: yes, dm: yes; am m4 X4 bogged: yes; ja squad H7 broken: yes, hidden: yes"
    )
    due = {
        phase.short: list(map(str, notes_due(replace(game, phase=phase), Side.AMERICAN))) for phase in Phase
    }
    assert {phase: notes for phase, notes in due.items() if notes} == {
        "RPh": ["Try to rally: H8 (A10.6)"],
        "MPh": ["Try to free bogged vehicles: X4 (D8.3)"],
        "RtPh": ["May rout, under DM: H8 (A10.5)"],
    }


def test_the_dice_are_fair():
    game, tally = game_of(head="seed: 7"), Counter()
    for _ in range(7200):
        game, faces = roll(game, "", 2)
        tally[faces] += 1
    assert len(tally) == 36
    assert sum((count - 200) ** 2 / 200 for count in tally.values()) < 66.6  # chi-squared, 35 df, 0.1%


@pytest.mark.parametrize(
    ("type", "steps"),
    [
        ("japanese-1st-squad", ["3-4-7", "2-3-7"]),
        ("engineer-squad", ["3-3-7"]),
        ("paramarine-squad", ["2-3-8"]),
    ],
)
def test_step_reduction(type, steps):
    game, seen = game_of(f"ja {type} H8"), []
    while game.counters[0].type.reduced:
        game = act(game, Reduce(("0",)))
        seen.append(game.counters[0].type.strength)
    assert seen == steps


def test_a_side_undoes_only_between_the_actions_that_it_saw():
    start = game_of("am squad H8 letter: A; ja squad G11 hidden: yes, letter: B")
    record = Record(start)
    record.act(Mark(("0",), Status.PINNED))
    record.act(Mark(("1",), Status.CX))
    end = record.game
    assert record.undo_label(Side.AMERICAN) == "American Squad A: pinned"
    assert record.undo_label(Side.JAPANESE) == "Japanese Squad B: CX"
    record.undo(Side.AMERICAN)
    assert record.game == start
    record.redo(Side.AMERICAN)
    assert record.game == end


def test_smoke_and_wrecks_hinder_and_foxholes_cover():
    board = small_map()
    game = game_of(markers="- smoke C3; - wreck C5; am foxhole C7", board=board)
    ends = at(game, "C1"), at(game, "C7")
    assert sight(board).line(*ends, screens=screens_of(game)).hindrance.likely == 4
    assert [[each.amount for each in tem_in(seen_by(game, side), *ends)] for side in Side] == [[2], []]


@pytest.mark.parametrize(
    ("units", "markers", "rules"),
    [
        ("am squad H8;" * 3 + "am leader H8;" * 4, "", []),
        ("am squad H8;" * 3 + "am half-squad H8", "", ["A5.1"]),
        ("am m4 X4; am m4 X4", "", ["A5.2"]),
        ("am truck H9", "", ["KR3"]),
        ("ja squad H9:entrenched; ja squad H9:entrenched", "ja foxhole H9", ["A5.6"]),
        ("am m4 X4 in_motion: yes", "", ["D2.4"]),
        ("am japanese-1st-squad H8; ja army-1st-squad H9", "", ["A25", "A25"]),
        ("ja squad H9 carries: us-hmg", "", []),
        ("", "ja foxhole I10; ja wire I10", ["B27.1"]),  # Crag
        (
            "",
            "ja wire M20; ja trench M20; ja mines M20; ja pillbox M20",
            ["B26.1", "B27.1", "B28.1", "B30.1"],
        ),
        ("", "ja wire H9; ja trench H9; ja mines H9; ja pillbox H9", []),  # KR 3
        ("", "ja wire H9; ja wire H9; ja pillbox H9; ja pillbox H9", ["B26.1", "B30.1"]),
        ("", "ja foxhole H9; ja foxhole H9; ja trench H9", ["B27.12", "B27.51"]),
    ],
)
def test_setup_breaches(units, markers, rules):
    assert [each.rule for each in problems(game_of(units, markers, turn=""))] == rules
    assert not problems(game_of(units, markers))


def test_only_mines_may_be_placed_in_a_building():  # B26.1, B27.1, B28.1, B30.1
    board = small_map("terrain: {wooden_building: C2}")
    games = {
        kind: game_of(markers=f"ja {kind} C2", board=board, turn="")
        for kind in ("wire", "foxhole", "trench", "pillbox", "mines")
    }
    assert [kind for kind, game in games.items() if not problems(game)] == ["mines"]


@pytest.mark.parametrize(("head", "marked"), [("", [True, False]), ("night: yes", [True, True])])
def test_the_defenders_fire_marks_come_off_first_by_day(head, marked):  # A3.4, A3.5, E1.8
    game = game_of("am squad H8 fired: yes; ja squad H9 fired: yes", head=head)
    game = skipped(game, Phase.ADVANCING_FIRE)
    assert [each.has(Status.FIRED) for each in game.counters] == marked


def test_breaking_ends_ti():  # A4.8
    game = act(game_of("am squad H8 ti: yes"), Mark(("0",), Status.BROKEN))
    assert game.counters[0].status == {Status.BROKEN, Status.DM}


def test_no_bog_removal_is_due_after_firing_or_once_immobilized():  # D8.3
    assert not notes_due(game_of("am m4 X4 bogged: yes, fired: yes; am m4 X5 bogged: yes, immobilized: yes"))


@pytest.mark.parametrize(("unit", "due"), [("squad", True), ("m4", False)])
def test_only_infantry_fights_close_combat_with_a_pillbox(unit, due):  # B30.6
    game = game_of(f"am {unit} H8; ja squad H8:pillbox", "ja pillbox H8", turn="turn: 1\nphase: close_combat")
    assert any(each.rule == "A11.1" for each in notes_due(game)) == due
