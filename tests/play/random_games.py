"""The random games that the property tests share. Each is played once in a process."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from kakazu_gt.files.games import load_game
from kakazu_gt.game.phases import Phase
from kakazu_gt.reading.paths import RESOURCES
from tests.play.random_play import Fighter, RandomPlayer

OPENINGS = (
    Path(__file__).parent / "openings" / "ridge.yaml",
    Path(__file__).parent / "openings" / "shore.yaml",
    RESOURCES / "examples" / "kakazu-west.yaml",
    RESOURCES / "examples" / "gavutu-landing.yaml",
)
SEEDS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 18)  # Each has another opening, or starts in another phase.
LENGTH = 90
BATTLES = (
    ("guns.yaml", Phase.PREP_FIRE),
    ("boats.yaml", Phase.MOVEMENT),
    ("guns.yaml", Phase.MOVEMENT),
    ("boats.yaml", Phase.DEFENSIVE_FIRE),
)


def is_battle(seed):
    """A battle is fought with the heavy weapons, by a player who does little but move and attack."""
    return seed % 10 == 4


def opening(seed):
    """The examples start in setup, with the program's dice. The others start in play, with real dice.

    Every other game on the shore starts just before its swimmer has to roll.
    """
    if is_battle(seed):
        name, phase = BATTLES[seed // 10 % len(BATTLES)]
        game = load_game(OPENINGS[0].with_name(name))[0]
        return replace(game, seed=seed + 1, phase=phase, real_dice=seed % 3 == 1)
    if seed % 20 == 18:  # This starts with Close Combats owed.
        return replace(load_game(OPENINGS[0].with_name("melee.yaml"))[0], seed=seed + 1, real_dice=True)
    if seed % 10 == 8:  # Moves pause for First Fire.
        game = load_game(OPENINGS[0].with_name("crossfire.yaml"))[0]
        return replace(game, seed=seed + 1, real_dice=seed > 10)
    if seed % 10 == 9:
        return replace(load_game(OPENINGS[0].with_name("rally.yaml"))[0], seed=seed + 1, real_dice=True)
    if seed % 10 in (6, 7):  # These start with routs owed, or with a charge to make.
        game = replace(load_game(OPENINGS[0].with_name("charge.yaml"))[0], seed=seed + 1, real_dice=True)
        return replace(game, phase=Phase.ROUT if seed % 10 == 6 else Phase.MOVEMENT)
    game = replace(load_game(OPENINGS[seed % len(OPENINGS)])[0], seed=seed + 1)
    if seed % len(OPENINGS) < 2:
        return replace(game, real_dice=True, phase=Phase.ADVANCE if seed % 8 == 5 else Phase.MOVEMENT)
    return replace(game, turn=0, phase=Phase.RALLY)


@cache
def plays_of(seed):
    player = Fighter(seed) if is_battle(seed) else RandomPlayer(seed)
    return tuple(player.plays(opening(seed), LENGTH))
