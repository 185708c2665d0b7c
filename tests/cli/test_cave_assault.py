"""A cave on Kakazu West is reduced by tank, flame and DC, through the `play` command.

Three caves open on H9, where debris hinders the tank's fire. The Americans know of two of them.
"""

from pathlib import Path

import pytest

from kakazu_gt.files.games import load_game

GAME = """
format: 2
map: KR
turn: 1
phase: prep_fire
caves:
  - {id: first, hex: H10, facing: H9, hidden: false}
  - {id: second, hex: H10, facing: H9, hidden: false}
  - {id: third, hex: H10, facing: H9}
units:
  - {id: tank, side: american, type: m4, hex: H8, facing: H9/I9}
  - {id: torch, side: american, type: engineer-squad, hex: H9, carries: [{id: ft, type: ft}]}
  - {id: sappers, side: american, type: engineer-squad, hex: H8, carries: [{id: dc, type: dc}]}
  - {id: rifles, side: japanese, type: japanese-1st-squad, hex: "H10:cave"}
  - {id: lurkers, side: japanese, type: japanese-1st-hs, hex: "H10:cave-N-3"}
"""
SHELL = "shoot: tank, at: 'H10:cave', shell: HE, target_type: infantry"


def saved():
    return load_game(Path("game.yaml"))[0]


@pytest.fixture
def play(scripted):
    return scripted(GAME)


def test_a_cave_is_reduced_by_tank_flame_and_dc(play):
    # It needs 8, with +4 for the cave, +1 for debris and −1 Point Blank. No Case K counts there (G11.812).
    # A 7 on 12 FP is a 1MC, and the squad that fails it is Step Reduced (G1.11).
    said = play(f"{{{SHELL}, dice: [13, 43, 53]}}")
    assert "needing 8: DR 4 (1, 3), DRM +4: a hit" in said
    assert "12 FP, DR 7 (4, 3), DRM 0: 1MC" in said
    assert saved().by_id["rifles"].type.id == "japanese-1st-reduced"

    # It kept its ROF, and has acquired the cave (G11.832). A miss by 1 finds the other on a dr of 1 (KR 4).
    said = play(f"{{{SHELL}, dice: [42, 1, 43]}}")
    assert "DR 6 (4, 2), DRM +3: a miss" in said
    assert "12 FP, DR 7 (4, 3), DRM 0: 1MC" in said
    assert saved().by_id["rifles"].type.id == "japanese-1st-reduced"

    # Flame meets no TEM. It has 24 FP, half that in the cave beside (KR 4), and a quarter in the hidden one
    # (G11.834). A 9 is a 2MC, a NMC and nothing on those columns, and leaves the FT its fuel (A22.5).
    said = play("{flame: ft, at: 'H10:cave', dice: [54, 43]}")
    assert "24 FP, DR 9 (5, 4), DRM 0: 2MC" in said
    assert "12 FP, DR 9 (5, 4), DRM 0: NMC" in said
    assert "6 FP, DR 9 (5, 4), DRM 0: no effect" in said
    assert (saved().by_id["rifles"].type.id, "ft" in saved().by_id) == ("japanese-1st-hs", True)

    # The half-squad is Known and in Good Order, so the DC has no DRM (G11.833). A 5 is a KIA on 30 FP.
    play("{next: movement}", "{move: sappers, to: H9}", "{answer: hold}")
    play("{place_dc: sappers, at: 'H10:cave'}", "{answer: hold}")
    said = play("{next: defensive_fire}", "{next: advancing_fire, dice: [32]}")
    assert "30 FP, DR 5 (3, 2), DRM 0: 1KIA" in said
    assert "is eliminated by a KIA from a DC (G11.88)" in said

    # The whole squad is 2 VP. The DC is gone, and the third cave is still a secret.
    game = saved()
    assert [(each.eliminated, each.hidden) for each in game.caves] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert game.by_id.keys() == {"tank", "torch", "ft", "sappers", "lurkers"}
    assert (game.card.american_cvp, game.by_id["tank"].gunnery.acquired) == (2, None)
