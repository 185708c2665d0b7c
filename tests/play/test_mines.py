"""Mines attack a unit as it enters their hex and as it leaves (B28.41)."""

import re

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.rules.stacks.stack import Stack
from tests.support import at, game_of, moved, moved_by, put, skipped, small_map, throws

FLAT = small_map(columns="A-G", rows="1-12")
CLEARED = "ja mines C2 hidden: false; - trail-break C2 sides: N S"


def attacks(game):
    """Those that the Americans are told of."""
    return re.findall(r"mines in (\w+)", " ".join(each.text for each in seen_by(game, Side.AMERICAN).log))


def by_trail_break(game, to):
    stack = Stack(game, ["0"])
    ways = stack.reach.next_steps(at(game, to).hex)
    return moved_by(game, next(each for each in ways if each.step.ruling.way == "Trail Break"))


def test_a_trail_break_is_safe_from_end_to_end_but_not_off_its_side():  # B28.61
    inside = by_trail_break(game_of("am squad C1", CLEARED, board=FLAT), "C2")
    assert (attacks(moved(inside, "C3")), attacks(moved(inside, "D2"))) == ([], ["C2"])


def test_a_trail_break_ahead_is_no_help_against_the_mines_being_left():
    game = game_of("am squad C1", f"ja mines C1 hidden: false; {CLEARED}", board=FLAT)
    assert attacks(by_trail_break(game, "C2")) == ["C1"]


def test_passengers_who_unload_in_a_minefield_are_attacked():  # B28.43
    game = game_of("am lvt4 C2; am squad C2:aboard", "ja mines C2", board=FLAT)
    assert attacks(moved(game, "C2", ids=(1,))) == ["C2"]


def test_mines_at_the_edge_attack_on_entering_the_map_and_not_before():
    game = game_of("am squad A4:offmap", "ja mines A5", board=FLAT)
    waiting = moved(game, "A5:offmap")
    assert attacks(waiting) == attacks(put(game, "A5:offmap")) == []
    assert attacks(moved(waiting, "A5")) == ["A5"]


def test_mines_above_a_cliff_attack_a_climber_as_it_comes_over_the_top():  # B11.432
    board = small_map("levels: {1: C2}\nhexsides: {cliff: C1/C2}")
    climbing = moved(game_of("am squad C1", "ja mines C2", board=board), "C2:climb", throws(11))
    assert attacks(climbing) == []
    assert attacks(moved(skipped(climbing, Phase.ADVANCE), "C2")) == ["C2"]
