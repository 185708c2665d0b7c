"""What a unit can carry as it routs or charges (A10.4, A15.431, A25.232)."""

from itertools import combinations

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.movement.allowance import ipc


def left_behind_in_a_rout(unit: Counter) -> list[Counter]:
    """A broken unit keeps the most PP that fit within its IPC, and then the most weapons. It leaves these."""
    return _excess(unit, heaviest=None) if unit.has(Status.BROKEN) else []


def left_behind_in_a_charge(unit: Counter) -> list[Counter]:
    """A berserk unit also leaves any weapon of more than 1 PP."""
    return _excess(unit, heaviest=1 if unit.has(Status.BERSERK) else None)


def left_behind_in_a_withdrawal(unit: Counter) -> list[Counter]:
    """A unit withdraws from Close Combat with no more than its IPC (A11.21)."""
    return _excess(unit, heaviest=None)


def _excess(unit: Counter, heaviest: int | None) -> list[Counter]:
    most = ipc(unit.is_smc, unit.has(Status.WOUNDED))
    heavy = [each for each in unit.load if each.portage]
    allowed = [each for each in heavy if heaviest is None or each.portage <= heaviest]
    loads = (load for size in range(most, -1, -1) for load in combinations(allowed, size))
    kept = max((load for load in loads if _weight(load) <= most), key=_weight)
    return [each for each in heavy if each not in kept]


def _weight(load: tuple[Counter, ...]) -> int:
    return sum(each.portage for each in load)
