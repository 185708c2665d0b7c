"""A shot that only just misses a cave may hit another beside it (KR 4, A5.132)."""

from itertools import product

from kakazu_gt.game.decisions import Faces
from kakazu_gt.rules.combat.fire.ift import THROWS
from kakazu_gt.rules.combat.ordnance.hit_rolls import HitRoll, Strike


def is_near_miss(roll: HitRoll, others: int, faces: Faces, die: int) -> bool:
    """It misses by less than the number of caves, which is the target and so many `others`."""
    return roll.strike(faces, die) is Strike.MISS and 0 < roll.misses_by(faces) <= others


def chance_of_straying(roll: HitRoll, others: int, depletion: int | None = None) -> float:
    """After a near miss, a dr of less than the number of caves hits one of the others."""
    throws = [faces for faces in THROWS if sum(faces) <= (depletion or 12)]
    near = sum(is_near_miss(roll, others, faces, die) for faces, die in product(throws, range(1, 7)))
    return near / 216 * min(6, others) / 6
