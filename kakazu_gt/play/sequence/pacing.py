"""Stepping over the phases in which nothing can happen."""

from dataclasses import replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.view import View, seen_by_both
from kakazu_gt.play.catalogue import ACTIONS
from kakazu_gt.play.combat.rally.rally import Rally
from kakazu_gt.play.sequence.reminders import able_to_fire, reminders
from kakazu_gt.play.sequence.turns import NextPhase, phase_after, sides_acting
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.rules.combat.close.contact import combats_owed
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.reinforcements import arriving


def next_useful_phase(view: View) -> NextPhase:
    """This gives the action that goes on to the next phase in which something can happen.

    Only what both sides know is used, so where it stops tells neither anything. With no unit in sight the
    game may be on cardboard, and no phase is left out.
    """
    known = seen_by_both(view)
    if not known.turn or not any(each.is_unit or each.kind is Kind.UNKNOWN for each in known.counters):
        return NextPhase()
    known = replace(known, viewer=None)
    alone = view.opponent is not None and view.viewer is view.opponent.enemy
    for _ in Phase:
        known, view = phase_after(known), phase_after(view)
        if alone and _all_at_sea(view):
            continue
        if _wants_the_player(view) if alone and len(sides_acting(known)) > 1 else _is_kept(known):
            break
    return NextPhase(known.phase.value)


def stopped_in_vain(view: View) -> bool:
    """The opponent has had its say in a phase that looked wanted, and the viewer has nothing left to do.

    A phase in which he has acted waits for him to end it, and so does one that he asked to stop at.
    """
    events = view.log.since_heading()
    if view.in_phase(Phase.CLOSE_COMBAT):
        return bool(events) and not combats_owed(view)
    if not Rally.keeps_phase(view) or any(each.facts.get("side") == view.viewer for each in events):
        return False
    own = _players_part(view)
    return not (reminders(own) or any(kind.keeps_phase(own) for kind in ACTIONS if kind is not Rally))


def _all_at_sea(view: View) -> bool:
    """In a phase that is the player's alone, men aboard craft can do nothing but move (G12.5)."""
    if view.phase is Phase.MOVEMENT or sides_acting(view) != (view.viewer,):
        return False
    own = [each for each in view.counters if each.side is view.viewer and each.is_unit]
    afloat = all(each.is_craft or (each.is_infantry and _rides_a_craft(view, each)) for each in own)
    if not (afloat and (own or arriving(view))):
        return False
    due = (
        each for each in reminders(view) if not (each.option and isinstance(each.option.action, SetUpGroup))
    )
    return not (any(due) or able_to_fire(view))


def _rides_a_craft(view: View, unit: Counter) -> bool:
    carrier = craft_of(view, unit)
    return carrier is not None and carrier.is_craft


def _is_kept(view: View) -> bool:
    return any(kind.keeps_phase(view) for kind in ACTIONS) or bool(reminders(view))


def _wants_the_player(view: View) -> bool:
    """A broken unit keeps a Rout Phase only if it must or may rout, which depends on where the enemy is."""
    if view.phase is Phase.ROUT:
        return any(each.side is view.viewer for due in reminders(view) for each in due.counters)
    return _is_kept(_players_part(view))


def _players_part(view: View) -> View:
    """The opponent has its say in a shared phase anyway, so only the hexes of the player's counters count."""
    hexes = {each.hex for each in view.counters if each.side is view.viewer}
    counters = tuple(each for each in view.counters if each.hex in hexes)
    caves = tuple(each for each in view.caves if each.hex in hexes)
    return replace(view, counters=counters, caves=caves, complexes=())
