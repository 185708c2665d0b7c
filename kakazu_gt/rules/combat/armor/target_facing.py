"""What a vehicle shows to a firer: its Target Facing, its armor there, and a wall (C3.9, D3.2, D4.2)."""

from bisect import bisect_right
from enum import StrEnum

from kakazu_gt.game.armament import Armor
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.hexgrid.hexes import opposite
from kakazu_gt.hexgrid.lines import line
from kakazu_gt.rules.landing.shore import afloat
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.sight.cover import wall_protects
from kakazu_gt.rules.sight.sight import sight


class TargetFacing(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


def target_facing(vehicle: Counter, firer: Hex, turret: bool = False, coloured: int = 1) -> TargetFacing:
    """A line along a hexspine meets the facing that is worse for the firer (D3.2).

    In the vehicle's own hex the `coloured` die To Hit decides. A FT or DC rolls none, and has the rear.
    """
    if firer == vehicle.hex:
        return (TargetFacing.REAR, TargetFacing.SIDE, TargetFacing.FRONT)[(coloured - 1) // 2]
    front = set(front_sides(vehicle.turret_facing if turret else vehicle.facing))
    crossed = set(line(vehicle.hex, firer)[0].chord.sides_out)
    if crossed & front:
        return TargetFacing.FRONT
    return TargetFacing.REAR if crossed <= set(map(opposite, front)) else TargetFacing.SIDE


def armor_factor(armor: Armor, facing: TargetFacing, turret: bool) -> int | None:
    """It is None where there is no armor."""
    if facing is TargetFacing.FRONT:
        return armor.turret_front if turret else armor.hull_front
    return armor.turret_side if turret else armor.hull_side


def aerial_factor(worst: int) -> int:
    """The Aerial AF goes with a vehicle's worst AF (C7.12)."""
    return bisect_right((2, 3, 4, 8), worst)


def steepness(view: Situation, firer: Location, vehicle: Counter) -> int:
    """The firer is this many more levels up than he is hexes away (D6.61)."""
    if firer.hex == vehicle.hex:
        return 0
    at = outlook(view, vehicle.location)
    thread = sight(board_of(view)).thread(firer, at)
    return max(0, thread.level(firer) - thread.level(at) - thread.range)


def is_hull_down(view: Situation, firer: Location, vehicle: Counter) -> bool:
    """A wall that would give it TEM hides its hull instead (D4.21). So does deep water (D16.3)."""
    if afloat(view.board, vehicle):
        return not steepness(view, firer, vehicle)
    at = outlook(view, vehicle.location)
    return firer.hex != at.hex and not vehicle.is_craft and wall_protects(sight(board_of(view)), firer, at)
