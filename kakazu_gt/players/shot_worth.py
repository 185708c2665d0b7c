"""What an attack can be expected to do, in Casualty VP, by the engine's own odds."""

from collections.abc import Iterable, Mapping

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.armor.machine_gun_fire import FireMachineGuns
from kakazu_gt.play.combat.demolition.flame import Flame
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.ordnance.canister import FireCanister
from kakazu_gt.play.combat.ordnance.ife import FireIFE
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.rules.combat.armor.small_arms_odds import vehicle_odds
from kakazu_gt.rules.combat.armor.to_kill import Fate
from kakazu_gt.rules.combat.craft.odds import CRAFT_FATES
from kakazu_gt.rules.combat.demolition.dc_attacks import afv_under
from kakazu_gt.rules.combat.demolition.flame import Jet
from kakazu_gt.rules.combat.demolition.throwing import Throw
from kakazu_gt.rules.combat.demolition.vehicle_targets import charge_fates, fates_from
from kakazu_gt.rules.combat.fire.harm_odds import Harm, harm_odds
from kakazu_gt.rules.combat.fire.ift import Attack, chance_of_check
from kakazu_gt.rules.combat.ordnance.rounds import Round
from kakazu_gt.rules.combat.ordnance.shot_odds import chance_of_demolishing, chance_to_hit, effect_odds
from kakazu_gt.rules.combat.victory_points import worth
from kakazu_gt.rules.landing.manifest import passengers

Firing = Fire | Shoot | FireCanister | FireIFE | FireMachineGuns | Flame | ThrowCharge

_UNKNOWN_UNIT, _CAVE, _WEAPON = 2, 2, 0.5
# Each fate costs its victim this share of what it is worth.
_SHARES = {
    Harm.ELIMINATED.words: 1,
    Harm.BROKEN.words: 0.5,
    Harm.PINNED.words: 0.1,
    Fate.BURNING.words: 1,
    Fate.DESTROYED.words: 1,
    Fate.SHOCKED.words: 0.5,
    Fate.IMMOBILIZED.words: 0.4,
    Fate.STUNNED.words: 0.2,
    Fate.POSSIBLE_SHOCK.words: 0.2,
    "Recalled": 0.6,
    **dict(zip(CRAFT_FATES, (1, 0.4, 0.2, 0.1, 0), strict=True)),
}


def value_of(view: View, unit: Counter) -> float:
    """A unit counts for its Casualty VP, and for whatever it carries."""
    if unit.kind is Kind.UNKNOWN:
        return _UNKNOWN_UNIT
    aboard = passengers(view, unit) if unit.is_carrier else ()
    return max(1, worth(unit)) + _WEAPON * len(unit.load) + sum(value_of(view, each) for each in aboard)


def stake_in(view: View, units: Iterable[Counter]) -> float:
    """The odds are of the worst to befall one unit, so the others count by half. Friends count against."""
    units = list(units)

    def together(friendly: bool) -> float:
        values = [value_of(view, each) for each in units if (each.side is view.viewer) is friendly]
        return (max(values, default=0) + sum(values)) / 2

    return together(friendly=False) - together(friendly=True)


def share_lost(odds: Mapping[str, float]) -> float:
    return sum(chance * _SHARES.get(fate, 0) for fate, chance in odds.items())


def worth_of(view: View, action: Firing) -> float:
    """`Refusal` is raised if the attack cannot be made."""
    match worked := action.worked_out(view):
        case Round():
            return _of_round(view, worked)
        case Jet(afv=Counter() as afv) if worked.hit:
            return _of_fates(view, afv, fates_from(view, afv, worked.hit))
        case Throw():
            return _of_throw(view, worked)
        case list():
            return worth_of_attacks(view, worked)
        case _:
            return worth_of_attacks(view, worked.attacks)


def rough_worth_of(view: View, action: Firing) -> float:
    """This is quicker, and good only for choosing among one weapon's targets."""
    if isinstance(action, Fire):
        return sum(chance_of_check(each) * _stake_of(view, each) for each in action.worked_out(view))
    assert action.at
    there = (each for each in view.stacks.get(action.at.hex, ()) if each.is_unit)
    return action.rough_merit(view) * stake_in(view, there)


def worth_of_attacks(view: View, attacks: Iterable[Attack]) -> float:
    return sum(_share_of(view, each) * stake for each in attacks if (stake := _stake_of(view, each)))


def _stake_of(view: View, attack: Attack) -> float:
    """A cave that looks empty may well be manned."""
    in_cave = attack.at and attack.at.place is Place.CAVE
    if in_cave and not attack.targets and view.viewer is Side.AMERICAN:
        return _UNKNOWN_UNIT / 2
    return stake_in(view, view.named(attack.targets))


def _share_of(view: View, attack: Attack) -> float:
    if odds := {harm.words: chance for harm, chance in harm_odds(view, attack).items()}:
        return share_lost(odds)
    if any(each.is_vehicle for each in view.named(attack.targets)):
        return share_lost(vehicle_odds(view, attack))
    return chance_of_check(attack) * _SHARES[Harm.BROKEN.words] / 2


def _of_round(view: View, round: Round) -> float:
    total = chance_of_demolishing(view, round) * _CAVE
    for mark in round.marks:
        total += share_lost(effect_odds(view, round, mark)) * stake_in(view, mark.party.units)
    if round.order.at.place is Place.CAVE and not round.marks[0].party.units:
        total += chance_to_hit(round) * _SHARES[Harm.BROKEN.words] / 2
    return total


def _of_throw(view: View, dc: Throw) -> float:
    """The blast that falls on the thrower counts against it."""
    outside = worth_of_attacks(view, dc.outside)
    if dc.inside:
        inside = worth_of_attacks(view, [dc.inside]) + dc.destroys * _CAVE
        return dc.chance * inside + (1 - dc.chance) * outside
    afv = afv_under(view, dc.blasts[0], view.viewer)
    return outside + (_of_fates(view, afv, charge_fates(view, afv, dc.blasts[0])) if afv else 0)


def _of_fates(view: View, vehicle: Counter, fates: Mapping[Fate, float]) -> float:
    return share_lost({fate.words: chance for fate, chance in fates.items()}) * value_of(view, vehicle)
