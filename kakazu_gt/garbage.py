"""When Python sweeps its garbage. Nothing else runs during a sweep."""

import gc

# Sweeps of young, middling and old objects, as `gc.set_threshold` takes them.
_SHORT_SWEEPS = 5_000, 2, 100


def put_off_sweeps() -> None:
    """Imports leave nothing to sweep, and a command is soon over."""
    gc.set_threshold(1_000_000)


def keep_sweeps_short() -> None:
    """Only young objects are swept often, a few thousand at a time. What is loaded by now is never swept."""
    gc.freeze()
    gc.set_threshold(*_SHORT_SWEEPS)
