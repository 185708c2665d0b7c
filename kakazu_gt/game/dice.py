"""Dice that a game's seed decides, so that undo and a saved game give the same rolls again."""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256

from kakazu_gt.game.state import Game

# Asked what a roll is for and how many dice it takes, it gives the real dice's faces, or None to roll ours.
Dice = Callable[[str, int], tuple[int, ...] | None]


def our_dice(purpose: str, count: int) -> None:
    return None


def roll(game: Game, purpose: str, count: int, dice: Dice) -> tuple[Game, tuple[int, ...]]:
    """The coloured die comes first."""
    if faces := dice(purpose, count):
        return game, faces
    number = int.from_bytes(sha256(f"{game.seed}/{game.rolls}".encode()).digest())
    return replace(game, rolls=game.rolls + 1), (number % 6 + 1, number // 6 % 6 + 1)[:count]


def roll_text(faces: tuple[int, ...]) -> str:
    return f"dr {faces[0]}" if len(faces) == 1 else f"DR {sum(faces)} ({faces[0]}, {faces[1]})"


def roll_for_player(game: Game, count: int, dice: Dice = our_dice) -> Game:
    rolled, faces = roll(game, "Your roll", count, dice)
    return rolled.noted(roll_text(faces) + (", from real dice" if rolled.rolls == game.rolls else ""))
