"""Ordnance through the engine. Values come from chapter C, and from the examples printed with it."""

import pytest

from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.gunnery import Acquired
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from tests.support import act, at, game_of, reread, small_map, throws

HOUSE, WOODS = small_map("terrain: {wooden_building: C3}"), small_map("terrain: {woods: C8}")
TANK = "am m4 C1 facing: C2/D1"


def position(units, board, phase="prep_fire", player="american"):
    return game_of(units, board=board, turn=f"turn: 1\nplayer: {player}\nphase: {phase}")


def shot(game, firer, to, *dice, **how):
    return act(game, Shoot((firer,), at(game, to), dice=throws(*dice), **how), game.by_id[firer].side)


def facts(game, kind, *names):
    return [tuple(each.facts[name] for name in names) for each in game.log if each.kind == kind]


@pytest.mark.parametrize(
    ("gunnery", "drm", "effect"),
    [("", 1, (12, 0)), (", gunnery: {acquired: {at: C3, drm: -2}}", -1, (24, -2))],
)
def test_the_example_of_a_critical_hit_on_infantry(gunnery, drm, effect):  # C3.7
    game = shot(position(f"{TANK}{gunnery}; ja 4-4-7 C3", HOUSE), "0", "C3", 31, 66)
    assert facts(game, "to_hit", "needs", "drm", "hit") == [(8, drm, True)]
    assert facts(game, "shell_attack", "fp", "drm") == [effect]


@pytest.mark.parametrize(("state", "drm", "hit"), [("", 1, True), ("concealed: true", 3, False)])
def test_the_example_of_a_concealed_target(state, drm, hit):  # C6.2
    game = shot(position(f"{TANK}; ja 4-4-7 C8 {state}", WOODS), "0", "C8", 32, 66)
    assert facts(game, "to_hit", "needs", "drm", "hit") == [(7, drm, hit)]


def test_a_shot_acquires_its_target_and_the_game_remembers():  # C6.5
    game = shot(position(f"{TANK}; ja 4-4-7 C8", WOODS), "0", "C8", 16, 66)
    assert not game.by_id["0"].has(Status.PREP_FIRE)
    assert reread(game_text(game, None)).by_id["0"].gunnery.acquired == Acquired(at(game, "C8"), -1)
