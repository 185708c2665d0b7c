"""Frames, reach, LOS, export and memory, each beside its baseline from the same run.

    .venv/bin/python benchmarks/speed.py

KR's figures are repeated with ten times the hexes and counters. It uses the display if there is one.
Times are in milliseconds.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from samples import write_big_map
from starts import OURS, bare_megabytes, launch
from workload import Figure


def figures_of(map: str) -> list[Figure]:
    launch(OURS, map, "sharp")  # Caches the terrain.
    command = [sys.executable, Path(__file__).with_name("workload.py"), map, str(bare_megabytes())]
    return [Figure(*each) for each in json.loads(subprocess.check_output(command))]


def line(figure: Figure) -> str:
    name, value, baseline, baseline_name = figure
    beside = f"{value / baseline:6.2f}x {baseline_name} ({baseline:.1f})" if baseline else ""
    return f"{name:40}{value:8.1f} {beside:44}"


def main() -> None:
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["KAKAZU_GT_HOME"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
        print("GT", *map(line, figures_of("GT")), sep="\n")
        print("\nKR, and a game of 300 counters", *map(line, ordinary := figures_of("KR")), sep="\n")
        write_big_map(big := Path(home, "big.yaml"))
        print("\nTen times the hexes and counters")
        for figure, small in zip(figures_of(str(big)), ordinary, strict=True):
            print(line(figure), f"{figure.value / small.value:5.1f}x KR's" if small.value else "")


if __name__ == "__main__":
    main()
