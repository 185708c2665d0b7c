"""What may be so, for all that both sides know."""

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View


def may_be_broken(known: View) -> bool:
    """A broken unit may be in sight, beneath a “?”, or unseen below ground."""
    in_sight = any(each.has(Status.BROKEN) or each.kind is Kind.UNKNOWN for each in known.counters)
    return in_sight or bool(known.caves or known.complexes)


def may_be_in_close_combat(known: View) -> bool:
    """Enemies may share a hex in plain sight, or a unit may have just advanced on a hidden one (A11.19)."""
    if any(each.kind is Kind.UNKNOWN or each.progress.spent or each.progress.done for each in known.counters):
        return True
    return any(len({each.side for each in stack if each.is_unit}) > 1 for stack in known.stacks.values())
