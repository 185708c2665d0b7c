"""When Python sweeps its garbage. Nothing else runs during a sweep."""

import gc

# Sweeps of young, middling and old objects, as `gc.set_threshold` takes them.
_SHORT_SWEEPS = 5_000, 2, 100


def put_off_sweeps() -> None:
    """Imports leave nothing to sweep, and a command is soon over."""
    gc.set_threshold(1_000_000)


def keep_sweeps_short() -> None:
    """Only young objects are swept often, a few thousand at a time. What is loaded by now is set aside."""
    gc.freeze()
    gc.set_threshold(*_SHORT_SWEEPS)


def sweep_by_hand(on: bool) -> None:
    """While this is on, no thread sweeps unless it calls `sweep_young`."""
    (gc.disable if on else gc.enable)()


def sweep_young() -> None:
    """This makes the sweep of young or middling objects that Python would have made by now."""
    young, middling, _ = gc.get_count()
    if young > _SHORT_SWEEPS[0]:
        gc.collect(1 if middling >= _SHORT_SWEEPS[1] else 0)


def sweep_and_set_aside(everything: bool = False) -> None:
    """What survives is left out of later sweeps, which are then short, until one is of `everything`."""
    if everything:
        gc.unfreeze()
    gc.collect()
    gc.freeze()
