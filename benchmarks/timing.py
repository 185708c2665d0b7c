"""Stopwatches for the benchmarks. Times are in milliseconds."""

import statistics
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

SIZE = 1440, 900


def timed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def median(action: Callable[[], object], times: int) -> float:
    return statistics.median(timed(action) for _ in range(times))


def medians(runs: Iterable[tuple[float, ...]]) -> list[float]:
    return [statistics.median(each) for each in zip(*runs, strict=True)]


def megabytes(peak: bool = False) -> float:
    """This process's resident memory, on Linux; elsewhere 0."""
    if not sys.platform.startswith("linux"):
        return 0
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) * 1024 / 1e6
