"""Which of a hex's counters a player most likely means when he clicks it."""

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.fire.fire_kinds import time_to_fire
from kakazu_gt.rules.combat.fire.firers import inherent_fp
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.stacks.stack import Stack, stack_of

_SETS_APART = frozenset({Status.BROKEN, Status.PINNED, Status.TI, Status.FIRED, Status.OPPORTUNITY_FIRE})


def likeliest_counters(view: View, hex: Hex) -> tuple[CounterId, ...]:
    """This is a stack that can move, else one that can fire, else any unit, else the top counter.

    While a move is paused, defenders who have a shot at it come first.
    """
    groups: dict[object, tuple[CounterId, ...]] = {}
    for each in view.stacks.get(hex, ()):
        readiness = each.status & _SETS_APART, each.progress.done
        if view.in_phase(Phase.MOVEMENT) and each.side is view.player:  # Those that fired stay behind.
            readiness = each.status & {*_SETS_APART, Status.PREP_FIRE}, each.progress.done
        key = (each.side, each.location, each.aboard, readiness) if each.is_infantry else each.id
        groups[key] = (*groups.get(key, ()), each.id)
    return max(reversed(groups.values()), key=lambda ids: _rank(view, ids), default=())


def _has_a_shot_at_movers(view: View, ids: tuple[CounterId, ...]) -> bool:
    if not (view.pending and view.pending.opening):
        return False
    from kakazu_gt.rules.combat.defensive.first_fire import chances  # Late, for a quick start.

    defenders = [each for each in view.named(ids) if each.is_infantry and each.side is not view.player]
    return any(chances(view, defenders, view.pending.opening))


def _can_step_ashore(view: View, stack: Stack) -> bool:
    """Once a landing craft has put in, its Passengers are wanted before it is."""
    craft = craft_of(view, stack.first)
    return bool(craft and craft.is_craft and not stack.refusal)


def _rank(view: View, ids: tuple[CounterId, ...]) -> tuple[bool, ...]:
    stack = stack_of(view, ids, None)
    first = stack.first
    return (
        _has_a_shot_at_movers(view, ids),
        not first.location.buried,  # What is drawn in the hex comes before what is below it.
        not stack.refusal,
        first.is_unit,
        not stack.moved_by_opponent,
        any(map(inherent_fp, stack.counters)) and time_to_fire(view, stack.counters),
        not first.has(Status.PINNED),
        _can_step_ashore(view, stack),
        first.is_carrier,
        first.kind is Kind.GUN,
    )
