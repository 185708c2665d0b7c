"""Climbing, which takes Infantry's whole Movement Phase (B11.4)."""

from kakazu_gt.game.movers import Infantry, Pace
from kakazu_gt.rules.ground import Crossing
from kakazu_gt.rules.movement.allowance import all_mf, ipc
from kakazu_gt.rules.ruling import Check, Hazard, Note, Ruling, drm, refused

CLIMBING = "Climbing"


def climb(unit: Infantry, crossing: Crossing) -> Ruling:
    """A unit climbs one level of a cliff in a phase (B11.4)."""
    most = ipc(unit.type.is_smc, unit.wounded, cx=True)
    if unit.pace is not Pace.NORMAL:
        return refused(f"No Climbing in {unit.pace}", "B11.432" if unit.pace is Pace.ADVANCE else "A4.61")
    if unit.wounded:
        return refused("A wounded unit cannot Climb", "B11.41")
    if unit.portage > most:
        return refused(f"Climbing, it can carry only {most} PP", "B11.41")
    up, levels = crossing.rise >= 0, cliff_levels(crossing)
    if levels > 1:
        then = Note(f"The cliff is {levels} levels {'high' if up else 'deep'} here, at one a phase", "B11.43")
    else:
        where = "over the top" if up else "off the cliff"
        then = Note(f"It advances {where} in this Advance Phase", "B11.432")
    cost = all_mf(unit, Note(f"Climbing {'up' if up else 'down'} one level: ALL MF", "B11.43"))
    return Ruling(CLIMBING, (cost,), (_falling(unit, leaving=up),), (then,))


def climb_on(unit: Infantry) -> Ruling:
    """A unit that is already on the cliff climbs the next level."""
    return Ruling(
        CLIMBING, (all_mf(unit, Note("Climbing one more level: ALL MF", "B11.43")),), (_falling(unit, True),)
    )


def cliff_levels(crossing: Crossing) -> int:
    """From the floor of a gully at its foot, a cliff is a level higher."""
    foot = crossing.origin if crossing.rise >= 0 else crossing.to
    return max(1, abs(crossing.rise) + foot.depth)


def _falling(unit: Infantry, leaving: bool) -> Check:
    note = Note("a failure makes no progress, and a fall eliminates it", "B11.41")
    return Check(Hazard.FALLING, note, (drm(1, "night", "E1.421"),) if unit.night else (), leaving, limit=10)
