"""From launch to the painted map, beside a bare PySide6 window."""

import subprocess
import sys
import time
from pathlib import Path

from timing import SIZE, medians

# Each child speaks the moment that it has done what is being timed, and leaves.
_DONE = """
import os
def done(): os.write(1, b"done\\n"); os._exit(0)
"""
BARE = f"""{_DONE}
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget
class Blank(QWidget):
    def paintEvent(self, event): done()
app = QApplication([]); window = QMainWindow(); window.setCentralWidget(Blank())
window.resize{SIZE}; window.show(); app.exec()
"""
OURS = f"""{_DONE}
import sys
from contextlib import contextmanager
from kakazu_gt.cli import main, qt
@contextmanager
def hook_once_imported(need_qt=qt.need_qt):
    with need_qt(): yield
    from kakazu_gt.ui.view import canvas
    until, paint, keep = sys.argv[2], canvas.Canvas.paintEvent, canvas.poster.keep
    def paint_and_leave(self, event):
        paint(self, event)
        if until == "painted" or (until == "fresh" and self.sharp): done()
    canvas.Canvas.paintEvent = paint_and_leave
    canvas.poster.keep = lambda *what: (keep(*what), done())
qt.need_qt = hook_once_imported
main(sys.argv[1:2])
"""


def launch(code: str, *arguments: str) -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", code, *arguments], stdout=subprocess.PIPE) as child:
        assert child.stdout.readline() == b"done\n"
        return (time.perf_counter() - began) * 1000


def bare_megabytes() -> float:
    code = BARE.replace('os.write(1, b"done\\n")', "import timing; print(timing.megabytes(), flush=True)")
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent))


def print_starts() -> None:
    """To the painted map, which takes input at once, and until its tiles from the last run are replaced."""
    for map in ("KR", "GT"):
        first = launch(OURS, map, "painted")
        launch(OURS, map, "kept")
        runs = [(launch(BARE), launch(OURS, map, "painted"), launch(OURS, map, "fresh")) for _ in range(11)]
        bare, painted, fresh = medians(runs)
        # The machine's speed drifts, so each run is set against its own neighbour.
        ratios = medians((each[1] / each[0], each[2] / each[0]) for each in runs)
        print(
            f"start {map}: {painted:.0f}, bare window {bare:.0f} ({ratios[0]:.1f}x);",
            f"tiles fresh at {fresh:.0f} ({ratios[1]:.1f}x); first ever {first:.0f}",
        )
