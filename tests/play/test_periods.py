"""The end of an Assault Period (CG4), and the log's word on whatever leaves a game."""

from dataclasses import replace

import pytest

from kakazu_gt.board import Terrain
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.play.edits.cave_edits import EliminateCave
from kakazu_gt.play.edits.removal import Eliminate, Withdraw
from kakazu_gt.play.movement.clearance import Clear
from kakazu_gt.play.sequence.periods import NextPeriod
from tests.rules.landing.test_card import GT, gt
from tests.support import act, dug, game_of, lines, moved, notes_due, skipped, small_map, throws

CLIFF = small_map("levels: {1: C2}\nhexsides: {cliff: C1/C2}")


def ended(units, markers=""):
    return act(gt(units, "period: 1", turn=10, markers=markers), NextPeriod())


def log(game, side=None):
    return "\n".join(lines(game, side))


def test_passengers_are_put_on_the_nearest_beach():  # CG4.45
    game = ended("am lcv P18 letter: A; am squad P18:aboard carries: us-mmg, letter: B")
    (squad,) = game.counters
    assert (str(squad.location), len(squad.load), game.card.japanese_cvp) == ("O18", 1, 0)
    assert "American Squad B, with MMG: comes ashore from P18 at O18" in log(game)
    assert "American LCV A: withdrawn" in log(game)


def test_with_no_beach_free_passengers_leave_for_nothing():  # CG4.45
    held = "; ".join(f"ja half-squad {hex}" for hex in GT.hexes_with(Terrain.BEACH))
    game = ended(f"am lcv P18; am squad P18:aboard letter: B; {held}")
    assert ({each.side for each in game.counters}, game.card.japanese_cvp) == ({Side.JAPANESE}, 0)
    assert "American Squad B: has no beach" in log(game)


def test_those_who_never_entered_are_eliminated_for_full_cvp():  # CG4.2: 2 for the squad, 2 for the 8-1.
    game = ended(
        "am lcv X17:offmap; am squad X17:aboard carries: dc, letter: A; am us-leader-8-1 X17:aboard letter: B"
    )
    assert (game.counters, game.card.japanese_cvp) == ((), 4)
    assert all(
        each in log(game)
        for each in ("Squad A, with DC: never entered", "8-1 Leader B: never entered", "LCV")
    )


def test_an_amphibian_brings_its_passengers_ashore_but_a_swamped_tank_stays():
    game = ended("am lvt2 P18; am squad P18:aboard; am m3-light P19 immobilized: yes")
    assert [str(each.location) for each in game.counters] == ["O18", "O18:aboard", "P19"]


def test_a_tank_hunter_goes_and_smoke_clears():  # G1.425, CG4.42
    game = ended("ja japanese-hero K21 letter: A; am us-hero N18", "- smoke N18")
    assert ([each.type.id for each in game.counters], game.card.american_cvp) == (["us-hero"], 0)
    assert "Hero A: removed from K21" in log(game) and "SMOKE: clears from N18" in log(game)


def test_a_tank_hunter_is_due_to_go_as_his_player_turn_ends():  # G1.425
    game = replace(gt("ja japanese-hero K21"), phase=Phase.CLOSE_COMBAT)
    assert [each.rule for each in notes_due(game)] == ["G1.425"]


@pytest.mark.parametrize(
    "dropped",
    [
        lambda: act(game_of("am squad H9 carries: lmg"), Withdraw(("0",))),
        lambda: act(game_of("am squad H9 carries: lmg", turn=""), Eliminate(("0",))),
        lambda: act(gt("am lcv X17; am squad X17:aboard carries: lmg"), Withdraw(("0",))),
        lambda: act(gt("am lcv X17; am squad X17:aboard carries: lmg"), Eliminate(("0",))),
        lambda: moved(game_of("am squad C1 carries: lmg", board=CLIFF), "C2:climb", throws(66)),
        lambda: skipped(gt("am leader X17 carries: lmg"), Phase.CLOSE_COMBAT, throws(66)),
        lambda: act(
            game := dug("H10 H9 seen", "ja squad H10:cave carries: lmg"), EliminateCave(game.caves[0].id)
        ),
    ],
)
def test_a_weapon_that_goes_with_its_bearer_is_named(dropped):
    game = dropped()
    assert (game.counters, "LMG" in log(game)) == ((), True)


def test_cleared_wire_is_named():
    game = game_of("am squad C2", "am wire C2", board=small_map())
    hex = game.counters[0].hex
    game = act(game, Clear(("0",), hex, ("N", "S")))
    assert lines(skipped(game, Phase.RALLY, throws(11)))[-2] == "Wire in C2: cleared (B24.7)"


@pytest.mark.parametrize("status", ["hidden", "concealed"])
def test_the_enemy_is_not_told_of_an_unseen_units_weapon(status):
    game = act(game_of(f"ja squad H9 carries: lmg, {status}: yes"), Withdraw(("0",)))
    assert ("LMG" in log(game, Side.JAPANESE), "LMG" in log(game, Side.AMERICAN)) == (True, False)
