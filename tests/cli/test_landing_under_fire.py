"""A loaded LCV is shot at all the way in to Gavutu, through the `play` command.

The LCV is unarmored, a large target, and is immobilized by 3 Damage Points. Palms in O18 hinder the Gun.
"""

from pathlib import Path

import pytest

from kakazu_gt.files.games import load_game
from kakazu_gt.game.statuses import Status

GAME = """
format: 2
map: GT
turn: 1
phase: movement
units:
  - {id: boat, letter: F, side: american, type: lcv, hex: U18, facing: T17/T18}
  - {id: A, side: american, type: marine-rifle-squad, hex: "U18:aboard"}
  - {id: B, side: american, type: marine-rifle-squad, hex: "U18:aboard"}
  - {id: gun, side: japanese, type: japanese-70-inf, hex: N18, facing: O18/O19}
  - {id: crew, side: japanese, type: japanese-crew, hex: N18}
  - {id: rifles, side: japanese, type: japanese-1st-squad, hex: O20, carries: [{id: mg, type: japanese-lmg}]}
"""
RUN_IN = "{move: boat, path: [T18, S18, R18, Q18, P18]}"
SHELL = "shoot: gun, shell: HE, target_type: vehicle"


@pytest.fixture
def play(scripted):
    return scripted(GAME)


def test_a_loaded_craft_is_shot_at_all_the_way_in(play):
    # It needs 10, with +2 for moving, −1 for size and +1 for the palms. 70mm HE kills on 12 (G12.62).
    said = play(RUN_IN, f"{{{SHELL}, at: T18, dice: [14, 65]}}")
    assert "needing 10: DR 5 (1, 4), DRM +2: a hit" in said
    assert "1 Damage Point, making 1 of 3" in said

    # 6 FP is halved, to the 2 column, where the Kill Number is 4 and a 3 is a 1MC (G12.61, G12.671).
    # The crew and B pass on morale 8. A fails, and loses a half-squad instead of breaking (G12.13).
    said = play("{answer: hold}", "{fire: [rifles, mg], at: S18, dice: [21, 34, 53, 23]}")
    assert "Kill Number 4: 1 Damage Point, making 2 of 3" in said
    assert "Passengers, 2 column: 1MC" in said
    assert "since none break aboard a landing craft" in said

    # The Gun kept its ROF, and has acquired the craft for −1. The craft clears both shoals (G12.21).
    said = play("{answer: hold}", f"{{{SHELL}, at: R18, dice: 55}}")
    assert "DR 10 (5, 5), DRM +1: a miss" in said
    said = play("{answer: hold_move, dice: [34, 34]}", "{beach: boat, against: O18}")
    assert said.count("passes (G12.21)") == 2

    # Beached, it is no moving target: −1 for size, −1 Point Blank, −2 acquired and +1 for the palms.
    # A 9 in the hull does 3 points, and is a NMC on the 12 column. The crew survives on its CS# of 5.
    said = play("{next: prep_fire}", f"{{{SHELL}, at: P18, dice: [32, 54, 23, 34, 34]}}")
    assert "DRM −3: a hit" in said
    assert "3 Damage Points, making 5, more than its 3" in said
    assert "against CS# 5: survives" in said
    assert "Passengers, 12 column: NMC" in said

    # The survivors walk off the wreck. The half-squad is 1 VP, and the LCV without its crew 2 (G12.84).
    play("{next: movement}", "{next: movement}", "{move: [A, B], to: O18}", "{answer: hold_move}")
    game = load_game(Path("game.yaml"))[0]
    ashore, shallows = (game.stacks[game.board.grid.hex(name)] for name in ("O18", "P18"))
    assert [each.half_squads for each in ashore] == [1, 2]
    assert sorted(each.type.id for each in shallows) == ["us-craft-crew", "wreck"]
    assert game.card.japanese_cvp == 3


def test_a_craft_that_is_sunk_in_mid_move_takes_all_with_it(play):  # G12.69: an 8 does 4 points
    said = play(RUN_IN, f"{{{SHELL}, at: T18, dice: [32, 53]}}")
    game = load_game(Path("game.yaml"))[0]
    assert "sunk in T18" in said
    assert (game.pending, game.card.japanese_cvp) == (None, 7)


def test_a_craft_whose_crew_is_stunned_in_mid_move_goes_no_farther(play):  # G12.111
    # A high hit does 3 points on a 9, which is a NMC for the crew.
    play(RUN_IN, f"{{{SHELL}, at: T18, dice: [23, 54, 54]}}")
    craft = load_game(Path("game.yaml"))[0].by_id["boat"]
    assert (str(craft.hex), craft.has(Status.STUNNED), craft.has(Status.IMMOBILIZED)) == ("T18", True, True)


def test_a_stunned_craft_veers_and_ends_its_move(play):  # G12.111: a 4 is a 1MC, and does no damage
    said = play(RUN_IN, "{answer: hold}", "{fire: [rifles, mg], at: S18, dice: [31, 54, 1, 23, 23]}")
    said += play("{answer: hold_move}")
    craft = load_game(Path("game.yaml"))[0].by_id["boat"]
    assert "veers towards its N hexside" in said
    assert (str(craft.hex), craft.damage.points, craft.progress.done) == ("S18", 0, True)
