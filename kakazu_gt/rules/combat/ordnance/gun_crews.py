"""Who mans each Gun, and whether it is Emplaced (C2.1, C11.2, C11.3)."""

from collections.abc import Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.adjacency import together
from kakazu_gt.rules.position.manning import manning


def crew_of(view: Situation, gun: Counter) -> Counter | None:
    """This Infantry possesses the Gun, whether or not it is fit to fire it."""
    there = {each.id: each for each in view.stacks.get(gun.hex, ()) if together(each, gun)}
    return manning((there | {gun.id: gun}).values()).get(gun.id)


def guns_of(view: Situation, unit: Counter) -> list[Counter]:
    """The unit possesses these Guns."""
    guns = (each for each in view.stacks.get(unit.hex, ()) if each.kind is Kind.GUN)
    return [gun for gun in guns if (crew := crew_of(view, gun)) and crew.id == unit.id]


def guns_among(view: Situation, counters: Sequence[Counter]) -> list[Counter]:
    """These counters are Guns, or man them."""
    manned = (gun for each in counters if each.is_infantry for gun in guns_of(view, each))
    return list({each.id: each for each in (*counters, *manned) if each.kind is Kind.GUN}.values())


def holder_of(view: Situation, weapon: Counter) -> Counter | None:
    """A support weapon is held by its bearer, a Gun by its crew, and a vehicle's armament by the vehicle."""
    if weapon.is_vehicle:
        return weapon
    return crew_of(view, weapon) if weapon.kind is Kind.GUN else view.bearer_of(weapon)


def is_emplaced(view: Situation, gun: Counter) -> bool:
    """A Gun that set up with a crew, and has never moved, gives +2 TEM to any but a squad that mans it."""
    crew = crew_of(view, gun)
    if gun.gunnery.displaced or gun.location.place in (Place.ABOARD, Place.OFF_MAP):
        return False
    if not (gun.gunnery.manned_by or gun.gunnery.unmanned):
        return bool(crew and crew.is_crew)
    return not crew or crew.half_squads < 2


def mans_emplaced_gun(view: Situation, unit: Counter) -> bool:
    return any(is_emplaced(view, gun) for gun in guns_of(view, unit))
