"""The Close Combat that an advance would lead to, told before the advance is made."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.close.choices import explained
from kakazu_gt.rules.combat.close.ambush import ambush_possible
from kakazu_gt.rules.combat.close.contact import arena, is_contested, why_no_combat
from kakazu_gt.rules.combat.close.fight import fight_at
from kakazu_gt.rules.combat.close.orders import Orders
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.stacks.stack import Stack


def combat_after(view: View, stack: Stack, route: Route) -> Note | None:
    """The odds are for the stack and those already there. With no enemy in the hex, nothing is said."""
    mode, at = stack.referee.limits.judge(route).mode, arena(route.location)
    enemies = (each for each in view.stacks.get(at.hex, ()) if each.side is not stack.first.side)
    if stack.pace is not Pace.ADVANCE or mode is None or not any(each.is_unit for each in enemies):
        return None
    after = view.changed(*(_arrived(each, route, mode) for each in stack.counters))
    if not is_contested(after, at):
        return why_no_combat(after, at)
    ambush = ". There may be an Ambush" if ambush_possible(after, fight_at(after, at)) else ""
    return Note(f"Then {explained(after, at, Orders()).headline}{ambush}", "A11.1")


def _arrived(unit: Counter, route: Route, mode: Mode) -> Counter:
    entered_by = route.location.hex.side_towards(unit.hex)
    there = unit.at(route.location).having(entered_by=entered_by)
    return there.marked(Status.CX) if mode is Mode.DIFFICULT_TERRAIN else there  # A4.72
