"""Stepping over the phases in which nothing can happen."""

from dataclasses import replace

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.view import View, seen_by_both
from kakazu_gt.play.catalogue import ACTIONS
from kakazu_gt.play.reminders import reminders
from kakazu_gt.play.turns import NextPhase, phase_after


def onward(view: View) -> NextPhase:
    """The action goes on to the next phase in which something can happen.

    Only what both sides know is used, so where it stops tells neither anything. With no unit in sight the
    game may be on cardboard, and no phase is left out.
    """
    known = seen_by_both(view)
    if not known.turn or not any(each.is_unit or each.kind is Kind.UNKNOWN for each in known.counters):
        return NextPhase()
    known = replace(known, viewer=None)
    for _ in Phase:
        known = phase_after(known)
        if any(kind.keeps_phase(known) for kind in ACTIONS) or reminders(known):
            break
    return NextPhase(known.phase.value)
