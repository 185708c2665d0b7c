"""Whether a phase may have work in it, judged only by what both sides know."""

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View


def may_be_broken(known: View) -> bool:
    """A broken unit may be in sight, beneath a “?”, or unseen below ground.

    Against the opponent, only the player's own units matter to him.
    """
    if known.opponent and known.viewer:
        return any(each.side is known.viewer and each.has(Status.BROKEN) for each in known.counters)
    in_sight = any(each.has(Status.BROKEN) or each.kind is Kind.UNKNOWN for each in known.counters)
    return in_sight or bool(known.caves or known.complexes)


def may_be_in_close_combat(known: View) -> bool:
    """Enemies may share a hex in plain sight, or a unit may have just advanced on a hidden one (A11.19).

    Against the opponent nobody need stop on that chance, since play stops by itself if one is found. Nor
    need he stop above a cave.
    """
    if known.opponent and known.viewer:
        above_ground = (each for each in known.counters if not each.location.underground)
        held = {(each.hex, each.side) for each in above_ground if each.is_unit or each.kind is Kind.UNKNOWN}
        return any((hex, known.viewer) in held for hex, side in held if side is known.opponent)
    troops = (
        {each.side for each in stack if each.is_unit or each.kind is Kind.UNKNOWN}
        for stack in known.stacks.values()
    )
    return any(len(sides) > 1 for sides in troops) or any(
        each.kind is Kind.UNKNOWN or each.progress.spent or each.progress.done for each in known.counters
    )
