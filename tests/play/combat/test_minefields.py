"""A-P mines against Infantry (B28). On the 6 column a DR of 7 is a NMC, 8 a PTC and 9 nothing."""

from dataclasses import replace

import pytest

from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.minefields import MinesAttack
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.engine import worked_through
from kakazu_gt.play.movement.clearance import Clear, RollClearance
from tests.support import act, at, game_of, lines, moved, small_map, throws

FLAT = small_map(columns="A-G", rows="1-12")
KNOWN = "ja mines C2 hidden: no"


def flat(units, markers, phase="movement"):
    return game_of(units, markers, board=FLAT, turn=f"turn: 1\nphase: {phase}")


def attacks(game, side=None):
    return [each.facts for each in seen_by(game, side).log if each.kind == "mines_attack"]


def hexes(game):
    return [str(each.hex) for each in game.counters if each.is_unit]


@pytest.mark.parametrize(("value", "column", "result"), [(0, 6, "none"), (8, 8, "PTC"), (12, 12, "NMC")])
def test_mines_attack_at_their_strength_with_no_drm(value, column, result):  # B28.3, B28.411
    game = flat("am squad C1 concealed: yes", f"{KNOWN}, value: {value}")
    (attack,) = attacks(moved(game, "C2", throws(45, 12)))
    assert (attack["column"], attack["drm"], attack["result"]) == (column, 0, result)


def test_the_enemy_is_not_told_when_a_side_meets_its_own_mines_unseen_and_unharmed():
    game = flat("ja squad C2 hidden: yes", "ja mines C2")
    game = worked_through(game.with_agenda(tasks=(MinesAttack(("0",), at(game, "C2").hex),), dice=((6, 6),)))
    assert (len(attacks(game)), attacks(game, Side.AMERICAN)) == (1, [])


def test_a_move_goes_on_through_both_attacks_unless_the_player_stops():
    asked = moved(flat("am squad C1", "ja mines C2"), "C4", throws(56, 56))
    on, stopped = act(asked, Answer("go")), act(asked, Answer("stop"))
    assert (hexes(on), len(attacks(on))) == (["C4"], 2)
    assert (hexes(stopped), len(attacks(stopped)), stopped.by_id["0"].progress.done) == (["C2"], 1, False)


@pytest.mark.parametrize(("check", "status"), [(24, Status.PINNED), (35, Status.BROKEN)])
def test_a_unit_that_is_stopped_as_it_leaves_meets_nothing_in_the_next_hex(check, status):  # B28.412
    game = moved(flat("am 666 C2", f"{KNOWN}; ja mines C3"), "C3", throws(34, check))
    assert (hexes(game), len(attacks(game))) == (["C2"], 1)
    assert game.by_id["0"].has(status) and game.by_id["2"].has(Status.HIDDEN)


def test_only_the_movers_are_attacked_and_those_unharmed_go_on():  # B28.411
    game = flat("am 666 C2; am 666 C2; am 666 C2", KNOWN)
    game = moved(game, "C3", throws(34, 35, 12), ids=(0, 1))
    assert hexes(game) == ["C2", "C3", "C2"]
    assert [each.has(Status.BROKEN) for each in game.counters[:3]] == [True, False, False]


def test_a_squad_reduced_in_its_rout_goes_on():  # B28.413
    game = moved(flat("am 666 C2 broken: yes, dm: yes", KNOWN, "rout"), "C3", throws(34, 45))
    assert (hexes(game), game.by_id["0"].type.id) == (["C3"], "army-1st-hs")


def test_an_advance_is_attacked():
    assert len(attacks(moved(flat("am squad C1", "ja mines C2", "advance"), "C2", throws(56)))) == 1


@pytest.mark.parametrize(("dice", "strength"), [((56,), 0), ((34, 12), 8)])
def test_the_strength_is_secret_until_the_mines_do_harm(dice, strength):  # B28.1
    game = moved(flat("am squad C1", "ja mines C2 value: 8"), "C2", throws(*dice))
    assert seen_by(game, Side.AMERICAN).by_id["1"].strength == strength
    assert attacks(game, Side.AMERICAN)[0].get("fp", 0) == strength
    assert ("8 FP" in " ".join(lines(game, Side.AMERICAN))) == bool(strength)


def test_mines_do_not_attack_through_a_building():  # B28.44
    board = small_map("terrain: {stone building: C1 C2}")
    asked = moved(game_of("am squad C1", KNOWN, board=board), "C2", throws(56))
    assert [len(attacks(act(asked, Answer(each)))) for each in ("inside", "outside")] == [0, 1]


def test_a_squad_that_is_pinned_as_it_leaves_clears_nothing():
    game = flat("am 666 C2", f"{KNOWN}; ja mines C3 hidden: no")
    game = act(game, Clear(("0",), at(game, "C3").hex, ("N", "S"), dice=throws(34, 24)))
    assert (hexes(game), game.by_id["0"].clearing) == (["C2"], ())


@pytest.mark.parametrize(("check", "broken"), [(23, False), (33, True)])
def test_a_leader_killed_in_clearance_brings_a_llmc(check, broken):  # A10.2: the 9-1 makes it a 1MC.
    game = flat("am 666 C2; am us-leader-9-1 C2", KNOWN, "close_combat")
    game = game.changed(*(replace(each, clearing=(0, 3)).marked(Status.TI) for each in game.named("01")))
    dice = throws(66, 1, 6, 5, check)  # A mine goes off, the leader is picked, and his wound is mortal.
    game = worked_through(game.with_agenda(tasks=(RollClearance(at(game, "C2").hex),), dice=dice))
    assert ("1" in game.by_id, game.by_id["0"].has(Status.BROKEN)) == (False, broken)
    assert [each.kind for each in game.log].count("morale_check") == 1
