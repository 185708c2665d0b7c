"""What a player makes of the enemy that he can see: how dangerous a place is, and how a fight would go."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import WeaponKind, WeaponType
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.game.view import View
from kakazu_gt.rules.combat.close.close_combat import Blow, strength
from kakazu_gt.rules.combat.close.fight import Fight
from kakazu_gt.rules.combat.fire.cover import tem_in
from kakazu_gt.rules.combat.fire.harm_odds import stand_in_for
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, THROWS, column, result
from kakazu_gt.rules.combat.rout.dangers import dangers_to
from kakazu_gt.rules.position.locations import outlook, vantage
from kakazu_gt.rules.position.watching import unbroken_enemies
from kakazu_gt.rules.ruling import total

# These are a player's rules of thumb. The rules themselves judge every attack that is made.
WITHIN_SHOT = 8  # hexes
_VEHICLE_FP, _WEAPON_FP = 12, 3


def enemies(view: View) -> list[Counter]:
    """These are the enemy's units on the map, each “?” among them."""
    return [each for each in view.counters if each.is_unit and each.side is not view.viewer and each.on_map]


def enemies_in_sight(view: View, at: Location) -> list[Counter]:
    """These enemies are within shot of the Location, and able to fire on it."""
    if at.buried or at.place is Place.OFF_MAP or not view.viewer:
        return []
    sees, eye = dangers_to(view, view.viewer).sees, outlook(view, at)
    return [
        each
        for each in unbroken_enemies(view.counters, view.viewer)
        if each.hex.range_to(at.hex) <= WITHIN_SHOT
        and not each.has(*OUT_OF_ACTION)
        and not each.location.buried
        and sees(eye, vantage(each.location))
    ]


def peril(view: View, at: Location, units: Sequence[Counter], running: bool = False) -> float:
    """This is about how many attacks would bring a Morale Check or worse on the units, were they there."""
    firepower: dict[Location, int] = {}
    for each in enemies_in_sight(view, at):
        firepower[each.location] = firepower.get(each.location, 0) + _firepower(each)
    there, target = [each.at(at) for each in units], at if at.place is Place.PILLBOX else vantage(at)
    found = 0.0
    for origin, fp in firepower.items():
        cover = total(tem_in(view, vantage(origin), target, there))
        close = origin.hex.range_to(at.hex) <= 1
        exposure = 1 if cover else 2  # FFNAM, with FFMO in the open
        found += _chance_of_harm(2 * fp if close else fp, cover - exposure if running else cover)
    return found


def _firepower(unit: Counter) -> int:
    return _VEHICLE_FP if unit.is_vehicle else strength(stand_in_for(unit)) + _WEAPON_FP * len(unit.load)


@cache
def _chance_of_harm(fp: int, drm: int) -> float:
    results = [result(column(fp), sum(faces) + drm) for faces in THROWS]
    return sum(each not in (NO_EFFECT, "PTC") for each in results) / len(results)


def has_ft_or_dc(unit: Counter) -> bool:
    """The unit is seen to have a FT or a DC."""
    if isinstance(unit.type, VehicleType):
        return unit.type.flamethrower and not unit.has(Status.MALFUNCTIONED, *OUT_OF_ACTION)
    kinds = {each.type.weapon_kind for each in unit.load if isinstance(each.type, WeaponType)}
    return not kinds.isdisjoint({WeaponKind.FT, WeaponKind.DC})


class Prospect(NamedTuple):
    """A round of Close Combat would cost each side about this share of its strength."""

    theirs: float
    ours: float

    @property
    def edge(self) -> float:
        return self.theirs - self.ours


def prospect(view: View, friends: Iterable[Counter], foes: Iterable[Counter]) -> Prospect:
    """Both sides are Infantry, and all attack all with no Ambush."""
    assert view.viewer
    units = (*(each.revealed() for each in friends), *(stand_in_for(each).revealed() for each in foes))
    fight = Fight(units, view.player)
    shares = []
    for side in (view.viewer, view.viewer.enemy):
        blow = Blow(fight, fight.able(side), fight.of(side.enemy), fight.turns_hand_to_hand)
        shares.append(blow.expected_loss / blow.defence if blow.attackers and blow.defence else 0.0)
    return Prospect(*shares)
