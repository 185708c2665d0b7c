"""From launch to the painted map, beside a bare PySide6 window."""

import subprocess
import sys
from pathlib import Path

from timing import SIZE, medians, timed

# Each child leaves the moment that it has done what is being timed.
BARE = f"""
import os
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget
class Blank(QWidget):
    def paintEvent(self, event): os._exit(0)
app = QApplication([]); window = QMainWindow(); window.setCentralWidget(Blank())
window.resize{SIZE}; window.show(); app.exec()
"""
OURS = """
import os, sys
from contextlib import contextmanager
from kakazu_gt.cli import commands, main
@contextmanager
def hook_once_imported():
    yield
    from kakazu_gt.ui.view import canvas
    until, paint, keep = sys.argv[2], canvas.Canvas.paintEvent, canvas.poster.keep
    def paint_and_leave(self, event):
        paint(self, event)
        if until == "painted" or (until == "live" and self.sharp): os._exit(0)
    canvas.Canvas.paintEvent = paint_and_leave
    canvas.poster.keep = lambda *what: (keep(*what), os._exit(0))
commands.need_qt = hook_once_imported
main(sys.argv[1:2])
"""


def launch(code: str, *arguments: str) -> float:
    return timed(lambda: subprocess.run([sys.executable, "-c", code, *arguments], check=True))


def bare_megabytes() -> float:
    code = BARE.replace("os._exit(0)", "import timing; print(timing.megabytes(), flush=True); os._exit(0)")
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent))


def print_starts() -> None:
    """To the first painted map, which is the last run's, and to the live one that replaces it."""
    for map in ("KR", "GT"):
        first = launch(OURS, map, "painted")
        launch(OURS, map, "kept")
        runs = [(launch(BARE), launch(OURS, map, "painted"), launch(OURS, map, "live")) for _ in range(11)]
        bare, painted, live = medians(runs)
        # The machine's speed drifts, so each run is set against its own neighbour.
        ratios = medians((each[1] / each[0], each[2] / each[0]) for each in runs)
        print(
            f"start {map}: {painted:.0f}, bare window {bare:.0f} ({ratios[0]:.1f}x);",
            f"live at {live:.0f} ({ratios[1]:.1f}x); first ever {first:.0f}",
        )
