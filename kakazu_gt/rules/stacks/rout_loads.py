"""What a broken unit can carry as it routs (A10.4)."""

from itertools import combinations

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.movement.allowance import ipc


def left_behind_in_a_rout(unit: Counter) -> list[Counter]:
    """A broken unit keeps the most PP that fit within its IPC, and then the most weapons. It leaves these."""
    if not unit.has(Status.BROKEN):
        return []
    most = ipc(unit.is_smc, unit.has(Status.WOUNDED))
    heavy = [each for each in unit.load if each.portage]
    loads = (load for size in range(most, -1, -1) for load in combinations(heavy, size))
    kept = max((load for load in loads if _weight(load) <= most), key=_weight)
    return [each for each in heavy if each not in kept]


def _weight(load: tuple[Counter, ...]) -> int:
    return sum(each.portage for each in load)
