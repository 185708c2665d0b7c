"""A shot by a piece that is only named, for a game that is being played on cardboard."""

from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.armament import Shell
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import Counter, new_counter
from kakazu_gt.game.equipment import GunType, Kind
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.units import UnitType, VehicleType
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.harm_odds import STAND_INS
from kakazu_gt.rules.combat.fire.targets import struck_at
from kakazu_gt.rules.combat.ordnance.arcs import turn_needed
from kakazu_gt.rules.combat.ordnance.best_round import best_round
from kakazu_gt.rules.combat.ordnance.pieces import piece_of, pieces_of
from kakazu_gt.rules.combat.ordnance.rounds import Order, Round


def piece_types(view: Situation) -> list[UnitType]:
    """These types roll To Hit by values that are known."""
    anywhere = Location(next(iter(view.board.grid)))
    return [each for each in counter_types().values() if piece_of(view, Counter(each, anywhere, None))]


def lacks_values(counter: Counter) -> bool:
    """A Gun, or an AFV whose armament is not recorded, has to be fired by hand."""
    if isinstance(counter.type, VehicleType):
        return counter.type.armored and not (counter.is_craft or counter.type.main_armament)
    return isinstance(counter.type, GunType) and not counter.type.calibre


def imagined_round(
    view: Situation,
    type: UnitType,
    origin: Location,
    at: Location,
    shell: Shell | None,
    target_type: TargetType | None,
    advancing: bool,
    other_drm: int,
) -> tuple[Situation, Round]:
    """The piece faces its target, and has a crew. If the target is empty, a squad is imagined there too."""
    side = type.nationality or Side.AMERICAN
    there = view.stacks.get(origin.hex, ())
    scene = view.without(*(each for each in there if each.side is side and not each.is_marker))
    before = scene.by_id
    scene = scene.added(*_standing(type, origin, side))
    scene = scene.changed(*(replace(each, letter="") for each in scene.counters if each.id not in before))
    piece = next(pieces_of(scene, (each for each in scene.counters if each.id not in before)), None)
    if not piece:
        raise BadInput(f"The {type.name} is no Gun, tank, mortar, BAZ or ATR whose values are known.")
    if turn := turn_needed(piece, at.hex):
        scene = scene.changed(replace(piece.counter, facing=(piece.counter.facing + turn) % 6))
        (piece,) = pieces_of(scene, [scene.by_id[piece.counter.id]])
    if not struck_at(scene, at, side):
        scene = scene.added(new_counter(counter_types()[STAND_INS[side.enemy]], at, side.enemy).revealed())
    kind = FireKind.ADVANCING if advancing else FireKind.PREP
    order = Order(at, Shell.HE, TargetType.INFANTRY, kind, other_drm=other_drm)
    return scene, best_round(scene, piece, order, shell, target_type)


def _standing(type: UnitType, at: Location, side: Side) -> list[Counter]:
    piece, crew = (new_counter(each, at, side).revealed() for each in (type, counter_types()["crew"]))
    if piece.kind is Kind.WEAPON:
        return [replace(crew, load=(piece,))]
    return [piece, crew] if piece.kind is Kind.GUN else [piece]
