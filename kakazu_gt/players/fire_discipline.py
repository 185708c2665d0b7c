"""What a shot must be worth, in Casualty VP, before the defender takes it."""

from collections.abc import Iterable

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.direct_fire import opening_in
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.players.shot_worth import value_of
from kakazu_gt.players.shots import Shot
from kakazu_gt.players.threats import enemies
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.machine_guns import handling
from kakazu_gt.rules.combat.morale import morale_of
from kakazu_gt.rules.ruling import chance_of_at_least

_PRICE_OF_HIDING = {Temperament.CAUTIOUS: 0.8, Temperament.STEADY: 0.5, Temperament.FIERCE: 0.25}
_FEAR = {Temperament.CAUTIOUS: 1.5, Temperament.STEADY: 1, Temperament.FIERCE: 0.6}
_USUAL_TURNS = 10  # for a game with no set length
_FAR = 4  # From this range on, an enemy is not about to find anybody.
_ANY_SHOT = 0.02  # It might wake a Sniper.
_FIRST_FIRE = 0.12  # A better target may move next.
_DC, _MG, _GUN = 0.75, 1, 2


def margin(view: View, shot: Shot, temperament: Temperament) -> float:
    """This is a shot's worth less its price. The shot is taken if that is above zero."""
    price = _ANY_SHOT + _price_of_being_seen(view, shot, temperament) + _FEAR[temperament] * _risk(view, shot)
    if opening_in(view) and shot.range > 1:
        price += _FIRST_FIRE
    return _promise(view, shot) - price


def price_of_hiding(view: View, firers: Iterable[Counter], temperament: Temperament) -> float:
    """Hiding is worth less as the enemy closes, and nothing by the last turn. A “?” is worth half as much."""
    secret = [each for each in firers if each.is_secret]
    if not secret:
        return 0
    turns = view.scenario.turns or _USUAL_TURNS
    time_left = min(1, max(0, 2 * (turns - view.turn) / turns))
    nearest = min((each.hex.range_to(secret[0].hex) for each in enemies(view)), default=_FAR)
    secrecy = 1 if any(each.has(Status.HIDDEN) for each in secret) else 0.5
    return _PRICE_OF_HIDING[temperament] * secrecy * time_left * min(1, nearest / _FAR)


def yet_to_move(view: View) -> list[Counter]:
    """This Infantry may still walk into whatever First Fire leaves behind."""
    return [
        each
        for each in enemies(view)
        if not (each.is_vehicle or each.aboard or each.progress.spent or each.progress.done)
        and not each.has(Status.BROKEN, Status.PINNED, Status.PREP_FIRE, Status.OPPORTUNITY_FIRE)
        and each.id not in (opening.movers if (opening := opening_in(view)) else ())
    ]


def _promise(view: View, shot: Shot) -> float:
    """Ordnance may keep its ROF and fire again. Residual FP bars the way to those who follow."""
    if isinstance(shot.action, Shoot):
        return shot.worth / (1 - shot.action.worked_out(view).handling.rof / 6)
    followed = opening_in(view) and any(each.hex.range_to(shot.at.hex) <= 2 for each in yet_to_move(view))
    return shot.worth * (1.25 if followed else 1)


def _price_of_being_seen(view: View, shot: Shot, temperament: Temperament) -> float:
    """A hidden Gun is kept for the tanks and craft, while there are any."""
    price = price_of_hiding(view, shot.firers, temperament)
    vehicles = {each.hex for each in enemies(view) if each.is_vehicle}
    waits = vehicles and shot.at.hex not in vehicles and any(each.kind is Kind.GUN for each in shot.firers)
    return 2 * price if waits else price


def _risk(view: View, shot: Shot) -> float:
    """The firers can expect to lose this much by breakdowns and by FPF, or as a DC is used up."""
    action = shot.action
    if isinstance(action, ThrowCharge):
        return _DC
    if isinstance(action, Shoot):
        return _GUN * _added_chance(action.worked_out(view).handling.breakdown) if action.intensive else 0
    if not isinstance(action, Fire):
        return 0
    group = action.group(view)
    guns = (handling(view, each, group.kind) for each in group.firers if each.weapon)
    risk = sum(_MG * _added_chance(each.breakdown) for each in guns if each.elimination)
    if group.kind is FireKind.FPF:
        for unit in (*group.units, *group.leaders):
            risk += chance_of_at_least(morale_of(view, unit) + 1) * value_of(view, unit) / 2
    return risk


def _added_chance(breakdown: int) -> float:
    """Any weapon may fail on a 12, so only the chance beyond that counts against a shot."""
    return max(0, chance_of_at_least(breakdown) - chance_of_at_least(12))
