"""Wading an all-water hexside (GT1), and jumping into and leaving deep water (E6)."""

from pathlib import Path

import pytest

from kakazu_gt.files.maps import load_map
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.rules.landing.shore import cannot_mark, fanatic, wading
from kakazu_gt.rules.stacks.stack import Stack
from tests.support import (
    act,
    at,
    costs,
    game_of,
    lines,
    moved,
    moved_by,
    reread,
    skipped,
    small_map,
    step,
    throws,
    ways,
)

GT = load_map("GT")
CLIFF = small_map(
    "terrain: {deep_ocean: C2}\nlevels: {2: 'C1, C3', -1: C2}\nhexsides: {cliff: C1/C2}", rules="GT"
)


def gt(units, phase="movement", board=GT):
    return game_of(units, board=board, turn=f"turn: 1\nphase: {phase}")


@pytest.mark.parametrize(("mover", "rule"), [("squad", "G13.421"), ("m4", "G13.422")])
def test_the_step_over_an_all_water_hexside_says_that_it_wades(mover, rule):
    assert [each.rule for each in step(GT, mover, "M7", "L7").notes] == ["GT1", rule]


def test_it_wades_until_its_next_step_or_phase():
    game = gt("am squad M7")
    stack = Stack(game, ["0"])
    (straight,) = stack.reach.next_steps(at(game, "L7").hex)
    game = moved_by(game, straight)
    squad = reread(game_text(game, Path())).counters[0]
    assert wading(GT, squad) and fanatic(GT, squad)
    assert cannot_mark(GT, squad, Status.PINNED, False).rule == "G13.421"
    assert not wading(GT, moved(game, "L6").counters[0])
    assert not wading(GT, skipped(game, Phase.DEFENSIVE_FIRE).counters[0])


def test_no_rout_wades_an_all_water_hexside():  # G13.421
    assert "L7" not in costs(gt("am squad M7 broken: yes", "rout"), pace=Pace.LOW_CRAWL)
    assert "N7" in costs(gt("am squad M7 broken: yes", "rout"), pace=Pace.LOW_CRAWL)


@pytest.mark.parametrize(
    ("board", "origin", "to", "checks"),
    [
        (GT, "N9", "O9", ["NMC"]),  # G13.73
        (GT, "O8", "O9", []),
        (GT, "D7", "C7", []),
        (CLIFF, "C1", "C2", ["2MC"]),  # E6.1's example
        (CLIFF, "C3", "C2", []),
    ],
)
def test_a_jump_takes_a_morale_check(board, origin, to, checks):
    notes = ways(board, "squad", origin, to)[-1].notes
    assert [word for note in notes for word in note.why.replace(",", "").split() if "MC" in word] == checks


def test_each_who_jumps_rolls_and_one_who_breaks_is_lost():  # Both have morale 6 or more, and below 11.
    game = moved(gt("am squad N9; am half-squad N9"), "O9", throws(11, 56, 15), ids=(0, 1))
    assert [(each.type.id, str(each.hex)) for each in game.counters] == [("half-squad", "O9")]
    assert game.card.japanese_cvp == 2
    assert "NMC for the jump, DR 11 (5, 6): fails, and is eliminated" in lines(game)[2]


@pytest.mark.parametrize(("dice", "left"), [(33, 1), (34, 0)])
def test_a_cliffs_level_adds_to_the_check(dice, left):  # Morale 8, at +2
    game = moved(gt("am paramarine-squad C1", board=CLIFF), "C2", throws(11, dice))
    assert len(game.counters) == left


@pytest.mark.parametrize("to", ["C2", "C2:climb"])
def test_a_unit_on_a_sea_cliff_jumps_or_climbs_as_it_is_told(to):
    game = gt("am paramarine-squad C1", board=CLIFF)
    by_path = act(game, Move(("0",), path=(at(game, to),), dice=throws(11, 11)))
    assert [str(each.counters[0].location) for each in (moved(game, to, throws(11, 11)), by_path)] == [to, to]


def test_a_japanese_squad_that_fails_is_not_broken():  # G1.1
    game = moved(gt("ja squad N9", "movement\nplayer: japanese"), "O9", throws(11, 56))
    assert [(each.type.id, each.has(Status.BROKEN)) for each in game.counters] == [("half-squad", False)]


def test_a_swimmer_advances_into_neither_shallows_nor_pier():  # E6.2, G13.4
    assert costs(gt("am squad O9", "advance")) == {}
