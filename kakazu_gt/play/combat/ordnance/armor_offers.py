"""The special shots against armor: a MG's, Deliberate Immobilization, and a BAZ's in Desperation."""

from collections.abc import Callable, Iterator

from kakazu_gt.game.counters import with_weapons
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Selection
from kakazu_gt.play.combat.fire.direct_fire import OTHER_DRM, TARGET
from kakazu_gt.play.combat.ordnance.shot_offers import piece_words
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.combat.ordnance.backblast import DESPERATION, backblast_drms
from kakazu_gt.rules.combat.ordnance.directing import best_leader, pieces_worked_by
from kakazu_gt.rules.combat.ordnance.pieces import Piece, machine_gun_of
from kakazu_gt.rules.combat.ordnance.readiness import needs_intensive_fire
from kakazu_gt.rules.combat.ordnance.vehicle_targets import DELIBERATE_RANGE


def armor_offers(shoot: Callable[..., Action], view: View, selection: Selection) -> Iterator[Option]:
    """`shoot` makes the action. A shot is offered only where there is a use for it."""
    if not view.turn:
        return

    def offer(piece: Piece, text: str, **how: bool) -> Option:
        leader = best_leader(view, selection.counters, piece)
        ids = (piece.counter.id, leader.id) if leader else (piece.counter.id,)
        return Option(shoot(ids, **how), text, TARGET, usual=False, figures=(OTHER_DRM,))

    weapons = {each.id: each for each in with_weapons(selection.counters)}
    for gun in filter(None, (machine_gun_of(view, each) for each in weapons.values())):
        if _afv_within(view, gun, gun.armament.normal_range or 0):
            yield offer(gun, f"Fire the {gun.counter.title} To Kill an AFV")
    for piece in pieces_worked_by(view, selection.counters):
        name, intensive = piece_words(piece), needs_intensive_fire(piece) and not piece.is_support_weapon
        if not piece.is_mortar and _afv_within(view, piece, DELIBERATE_RANGE):
            text = f"Deliberate Immobilization{', by Intensive Fire' if intensive else ''}: the {name}"
            yield offer(piece, text, deliberate=True, intensive=intensive)
        if any(each != DESPERATION for each in backblast_drms(view, piece, desperate=False)):
            yield offer(piece, f"Fire the {name} in Desperation", desperate=True)


def _afv_within(view: View, piece: Piece, range: int) -> bool:
    enemies = (each for each in view.counters if each.is_vehicle and each.side is not piece.side)
    return any(
        type_of(each).armored and each.on_map and each.hex.range_to(piece.counter.hex) <= range
        for each in enemies
    )
