"""Stopwatches for the benchmarks. Times are in milliseconds."""

import statistics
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


def megabytes(peak: bool = False, process: int | str = "self") -> float:
    """This is a process's resident memory, on Linux. It is 0 elsewhere, or once the process has ended."""
    status = Path(f"/proc/{process}/status")
    text = status.read_text(encoding="utf-8") if status.exists() else ""
    kilobytes = text.partition("VmHWM:" if peak else "VmRSS:")[2].split() or ["0"]
    return int(kilobytes[0]) * 1024 / 1e6
