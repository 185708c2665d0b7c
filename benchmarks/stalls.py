"""How long the window is deaf while terrain is drawn: on a first run, and after corrections.

    .venv/bin/python benchmarks/stalls.py

The baseline is the same window drawing for itself. Times are in milliseconds. A stall is the longest
turn of the event loop, given in the CPU time of the window's thread and by the clock.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QApplication
from timing import SIZE

from kakazu_gt.board import Terrain
from kakazu_gt.board.corrections import hex_fix
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.ui.application import start_application
from kakazu_gt.ui.window import Window

_HEXES = {"KR": ("H9", "P17", "S12"), "GT": ("J20", "K21", "M17")}

Times = tuple[float, float, float]  # the stall in CPU time and by the clock, and the wait for the drawing


def watch(window: Window, action: Callable[[], object]) -> Times:
    began, turns = time.perf_counter(), [_turn(action), _turn(QApplication.processEvents)]
    while not window.view.sharp:
        time.sleep(0.001)
        turns.append(_turn(QApplication.processEvents))
    cpu, clock = map(max, zip(*turns, strict=True))
    return cpu * 1000, clock * 1000, (time.perf_counter() - began) * 1000


def _turn(action: Callable[[], object]) -> tuple[float, float]:
    cpu, clock = time.thread_time(), time.perf_counter()
    action()
    return time.thread_time() - cpu, time.perf_counter() - clock


def measure(map: str, in_background: bool) -> Iterator[tuple[str, Times]]:
    start_application()
    window = Window(map)
    window.view.scenery.in_background = in_background
    window.resize(*SIZE)
    yield "first run", watch(window, window.show)
    board = window.planner.board
    first, second, third = (board.grid.hex(name) for name in _HEXES[map])
    fixes = {
        "first correction, which starts a game": hex_fix(first, 1, frozenset({Terrain.CRAG})),
        "terrain corrected": hex_fix(second, board.levels[second], frozenset({Terrain.WOODS})),
        "level corrected": hex_fix(third, board.levels[third] + 1, frozenset({Terrain.OPEN})),
    }
    for name, fix in fixes.items():
        yield name, watch(window, partial(window.dispatcher.act, Correct(fix), starts_game=True))
    window.view.scenery.worker.stop()


def run(map: str, way: str) -> dict[str, Times]:
    """Each run has a process of its own, and an empty cache."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"KAKAZU_GT_HOME": home}
        return json.loads(subprocess.check_output([sys.executable, __file__, map, way], env=env))


def main() -> None:
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for map in _HEXES:
        for way in ("worker", "baseline"):
            for name, (cpu, clock, wait) in run(map, way).items():
                print(f"{map} {way:9}{name:40}stall {cpu:5.0f} CPU, {clock:5.0f} clock; drawn at {wait:5.0f}")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(dict(measure(sys.argv[1], sys.argv[2] == "worker"))))
    else:
        main()
