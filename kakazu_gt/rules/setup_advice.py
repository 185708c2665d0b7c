"""Which hexes of its zone suit a counter best. This is advice, and no rule."""

from collections.abc import Collection, Mapping, Sequence

from kakazu_gt.board import OCEAN, Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.equipment import ENTRENCHMENTS, MINEFIELDS, Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.movers import ready
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.hexes import facing_nearest, mean_centre
from kakazu_gt.rules.chart import best_tem, conceals
from kakazu_gt.rules.movement import referee_for

OBSTACLES = MINEFIELDS | {Kind.WIRE}
SHELTER_KINDS = ENTRENCHMENTS | {Kind.PILLBOX}
_ELBOW_ROOM = 2  # Stacks gain nothing by being more hexes apart than this.


def best_first(
    view: Situation, counter: Counter, hexes: Collection[Hex], noise: Mapping[Hex, float]
) -> list[Hex]:
    """Units want cover and room near the objective, and obstacles lie on the enemy's way to it.

    The random `noise` is added to each hex's merit, so that the enemy cannot work the setup out.
    """
    assert counter.side
    board, own = view.board, [each for each in view.counters if each.side is counter.side]
    front = front_of(view, counter.side)
    goal = _zone_hexes(view, ZoneKind.VICTORY) or front
    held = [each.hex for each in own if each.is_unit and not each.aboard]
    fortified = {each.hex for each in own if each.kind in SHELTER_KINDS}
    shelters = fortified | {each.hex for each in view.caves if counter.side is Side.JAPANESE}
    obstacles = {each.hex for each in own if each.kind in OBSTACLES}

    def merit(hex: Hex) -> float:
        if counter.kind in OBSTACLES:
            value = -_range(hex, front) - _range(hex, goal) - 2 * min(_range(hex, held), 3)
            taken = hex in obstacles or hex in held or hex in shelters
            return value - 20 if taken else value
        if counter.kind is Kind.WEAPON or counter.is_smc:
            return 20 if hex in held else 0
        others = [*held, *shelters] if counter.kind in SHELTER_KINDS else held
        room = min(_range(hex, others), _ELBOW_ROOM) if others else 0
        value = room - 10 * others.count(hex) - _range(hex, goal)
        if hex in obstacles:
            value -= 5
        if not counter.on_map:
            return value - 50 if _is_barred(view, counter, hex) else value
        terrain = board.terrain[hex]
        value += best_tem(terrain)
        if any(map(conceals, terrain)):
            value += 1
        if Terrain.GULLY in terrain:
            value -= 3
        if counter.kind is Kind.GUN and hex in fortified:
            return value - 8  # Its crew would stand outside, and leave the shelter empty.
        wants_shelter = counter.kind is Kind.GUN or counter.half_squads > 0
        return value + 8 if wants_shelter and hex in shelters else value

    return sorted(hexes, key=lambda hex: (-merit(hex) - noise[hex], hex))


def front_of(view: Situation, side: Side) -> list[Hex]:
    """The enemy sets up in these hexes, or enters by them."""
    return _zone_hexes(view, ZoneKind.SETUP, ZoneKind.ENTRY, side=side.enemy)


def facing_towards(hex: Hex, front: Sequence[Hex]) -> int:
    """The facing is that of the hex's corner which is nearest to the front."""
    return facing_nearest(hex, mean_centre(front))


def _zone_hexes(view: Situation, *kinds: ZoneKind, side: Side | None = None) -> list[Hex]:
    zones = (each for each in view.zones if each.kind in kinds and side in (None, each.side))
    return [hex for zone in zones for hex in zone.hexes]


def _range(hex: Hex, others: Sequence[Hex]) -> int:
    return min(map(hex.range_to, others), default=0)


def _is_barred(view: Situation, counter: Counter, edge: Hex) -> bool:
    """A vehicle should not wait beside a hex that it cannot drive into."""
    if not counter.is_vehicle or view.board.has(edge, *OCEAN):
        return False
    return bool(referee_for(view.board, ready(counter.type), view.house).cannot_stand(Location(edge)))
