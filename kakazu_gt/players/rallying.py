"""The Rally Phase and the Rout Phase, for either side."""

from collections.abc import Iterator

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.rally.rally import RallyAll, worthwhile_attempts
from kakazu_gt.play.combat.rout.routs import Rout, owing_a_rout
from kakazu_gt.play.combat.weapon_handling import Recover, Repair
from kakazu_gt.play.movement.move_actions import GetUnderWire
from kakazu_gt.play.options import options
from kakazu_gt.players.plan import Plan
from kakazu_gt.rules.combat.morale import good_order
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_of
from kakazu_gt.rules.combat.rout.dangers import dangers_to
from kakazu_gt.rules.combat.rout.who_routs import best_way


def rallies(view: View, temperament: Temperament) -> Iterator[Plan]:
    """Rallying comes first, since a unit does one thing in the phase and a leader may be needed (A3.1)."""
    if view.viewer and worthwhile_attempts(view, view.viewer):
        yield Plan(RallyAll(view.viewer), "Every broken unit with a chance tries to rally.")
    units = [each for each in _own_infantry(view) if good_order(each)]
    for unit in units:
        for option in options(view, [unit.id], kinds=[Repair]):
            if option.legal:
                yield Plan(option.action, "A jammed weapon is no use, so it is worth the risk of a repair.")
    for unit in sorted(units, key=lambda each: (not each.is_crew, each.is_smc, len(each.load))):
        if _has_free_hands(view, unit):
            for option in options(view, [unit.id], kinds=[Recover]):
                if option.legal:
                    yield Plan(option.action, f"{unit.title} has hands free for a weapon that lies idle.")


def routs(view: View, temperament: Temperament) -> Iterator[Plan]:
    """Those who must rout do so. Others do only if the enemy can fire on them and the way is safe."""
    for unit in owing_a_rout(view):
        if unit.location.place is Place.WIRE:
            yield Plan(GetUnderWire((unit.id,)), f"{unit.title} must get off the wire to rout.")
        elif best_way(view, (unit.id,)):
            yield Plan(Rout((unit.id,)), f"{unit.title} must rout, and takes the safest way.")
    for unit in _own_infantry(view):
        if unit.has(Status.BROKEN) and not unit.progress.spent and _gains_by_routing(view, unit):
            yield Plan(Rout((unit.id,)), f"{unit.title} gets out of the line of fire, to rally in peace.")


def _own_infantry(view: View) -> list[Counter]:
    return [each for each in view.counters if each.side is view.viewer and each.is_infantry]


def _has_free_hands(view: View, unit: Counter) -> bool:
    """A leader leaves weapons to his men, whom he would rather direct."""
    if unit.is_dummy or unit.is_leader or guns_of(view, unit):
        return False
    return len(unit.load) < max(1, unit.half_squads)


def _gains_by_routing(view: View, unit: Counter) -> bool:
    assert unit.side
    dangers = dangers_to(view, unit.side)
    if not any(dangers.in_range(unit.location)) or Rout((unit.id,)).refusal(view):
        return False
    way = best_way(view, (unit.id,))
    return bool(way and not way.interdicted and not any(dangers.in_range(way.route.location)))
