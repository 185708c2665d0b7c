"""Bore Sighting: which weapons may, and where (C6.4-.44)."""

from kakazu_gt.board import Terrain
from kakazu_gt.game.armament import Armament
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import GunType, WeaponKind, WeaponType
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.units import VehicleType
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire
from kakazu_gt.rules.combat.ordnance.gun_crews import holder_of
from kakazu_gt.rules.combat.ordnance.spotters import spotter_of
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special.gt import why_no_bore_sighting

FURTHEST = 16  # C6.42


def may_bore_sight(weapon: Counter) -> bool:
    """Guns and a vehicle's main gun may, and of support weapons only a MMG, HMG or mortar (C6.41)."""
    type = weapon.type
    if isinstance(type, WeaponType):
        return type.weapon_kind in (WeaponKind.MMG, WeaponKind.HMG, WeaponKind.MORTAR)
    if isinstance(type, VehicleType):
        return bool(type.main_armament and type.main_armament.calibre)
    return isinstance(type, GunType)


def cannot_bore_sight(view: Situation, weapon: Counter) -> Note | None:
    crew = holder_of(view, weapon)
    if view.turn:
        return Note("A weapon is Bore Sighted in setup", "C6.42")
    if not crew or not weapon.on_map or weapon.location.buried or crew.aboard:
        return Note(f"The {weapon.title} must be set up on the map, and manned", "C6.42")
    victory = view.scenario.victory
    if victory.goals and crew.side is victory.side:
        return Note("Only the Scenario Defender Bore Sights, and this side has the goals to meet", "C6.41")
    return why_no_bore_sighting(view, crew.side)


def cannot_sight_on(view: Situation, weapon: Counter, at: Location) -> Note | None:
    type, range = weapon.type, weapon.hex.range_to(at.hex)
    armament = type.main_armament if isinstance(type, VehicleType) else type
    assert isinstance(armament, Armament)
    nearest = max(1, armament.min_range)
    furthest = min(FURTHEST, armament.normal_range or armament.max_range or FURTHEST)
    if not nearest <= range <= furthest:
        return Note(f"The Location must be from {nearest} to {furthest} hexes away", "C6.42")
    if view.board.has(at.hex, Terrain.DEEP_OCEAN):
        return Note("Of the ocean, only the shallows can be Bore Sighted", "G13.45")
    eyes = filter(None, (weapon, spotter_of(view, weapon)))
    if not any(line_of_fire(view, each.location, at).likely_clear for each in eyes):
        return Note("The Location must be in the LOS of the weapon, or of its Spotter", "C6.42")
    return None
