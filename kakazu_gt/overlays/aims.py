"""Where weapons and caves point."""

from collections.abc import Iterable

from kakazu_gt.game.counters import with_weapons
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Place
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Arc, WeaponAim
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_among
from kakazu_gt.rules.position.locations import outlook

_ARC_HEXES = 4


def aims_of(view: View, ids: Iterable[CounterId]) -> tuple[WeaponAim, ...]:
    """A Gun shows its aim if it or its crew is picked. In a pillbox it has the pillbox's arc (B30.2)."""
    picked = view.named(id for id in ids if id in view.by_id)
    aims = []
    for weapon in (*with_weapons(picked), *guns_among(view, picked)):
        housed, sighted = outlook(view, weapon.location), weapon.gunnery.bore_sighted
        facing = housed.mouth.side if housed.place is Place.PILLBOX else weapon.facing
        has_arc = weapon.kind is Kind.GUN and weapon.faces and weapon.on_map
        if has_arc or sighted:
            aims.append(WeaponAim(weapon.hex, facing if has_arc else None, sighted.hex if sighted else None))
    return tuple(dict.fromkeys(aims))


def arcs_in(view: View, hex: Hex) -> tuple[Arc, ...]:
    """A cave sees, and is seen, only within its Covered Arc (G11.12)."""
    return tuple(Arc(hex, each.mouth.side, _ARC_HEXES) for each in view.caves if each.hex == hex)
