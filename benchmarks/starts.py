"""From launch to the painted map, beside a bare PySide6 window.

`python benchmarks/starts.py [FOLDER] [--runs N]` prints a table. The folder is a checkout of release e667371,
which is then started too. Every contender takes its turn in each run, since a machine's speed drifts.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from timing import SIZE

ROOT = Path(__file__).resolve().parents[1]

# Each child speaks the moment that it has done what is being timed, and leaves.
_DONE = """
import os, sys, time
def done():
    ours = sum(name.partition(".")[0] == "kakazu_gt" for name in sys.modules)
    os.write(1, f"{time.process_time() * 1000} {ours}\\n".encode()); os._exit(0)
"""
_BARE_WINDOW = f"""
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget
class Blank(QWidget):
    def paintEvent(self, event): done()
app = QApplication([]); window = QMainWindow(); window.setCentralWidget(Blank())
window.resize{SIZE}; window.show(); app.exec()
"""
BARE = _DONE + _BARE_WINDOW
# It is done at the first "frame", once every tile is "sharp", or once the release has "kept" its tiles.
OURS = f"""{_DONE}
from contextlib import contextmanager
from kakazu_gt.cli import main, qt
@contextmanager
def hook_once_imported(need_qt=qt.need_qt):
    with need_qt(): yield
    from kakazu_gt.ui.view import canvas
    from kakazu_gt.ui.window import Window
    until, paint, show = sys.argv[2], canvas.Canvas.paintEvent, Window.show
    def paint_and_leave(self, event):
        paint(self, event)
        if until == "frame" or (until == "sharp" and self.sharp): done()
    canvas.Canvas.paintEvent = paint_and_leave
    if until == "kept":
        canvas.poster.keep = lambda *what, keep=canvas.poster.keep: (keep(*what), done())
    Window.show = lambda self: (self.resize{SIZE}, show(self))
qt.need_qt = hook_once_imported
main(sys.argv[1:2])
"""


class Start(NamedTuple):
    """Times are in milliseconds. The `modules` are ours alone."""

    wall: float
    cpu: float
    modules: int


def launch(code: str, *arguments: str, checkout: Path = ROOT, home: Path | None = None) -> Start:
    environment = os.environ | {"PYTHONPATH": str(checkout)} | ({"KAKAZU_GT_HOME": str(home)} if home else {})
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    command, began = [sys.executable, "-c", code, *arguments], time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=checkout, env=environment
    ) as child:
        said, ended = child.stdout.readline().split(), time.perf_counter()
        if not said:
            raise SystemExit(child.stderr.read().decode())
    return Start((ended - began) * 1000, float(said[0]), int(said[1]))


def bare_megabytes() -> float:
    code = "import os, timing\ndef done(): print(timing.megabytes(), flush=True); os._exit(0)" + _BARE_WINDOW
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent))


def print_starts(release: Path | None = None, runs: int = 11) -> None:
    print("| Start | Wall ms | × bare | CPU ms | × bare | Our modules |\n|---|---|---|---|---|---|")
    for map in ("KR", "GT"):
        with tempfile.TemporaryDirectory() as homes:
            contenders = _contenders(map, release, Path(homes))
            rounds = [[start() for start in contenders.values()] for _ in range(runs)]
        columns = list(zip(*rounds, strict=True))
        for name, starts in zip(contenders, columns, strict=True):
            print(_row(name, starts, bare=columns[0]), flush=True)


def _contenders(map: str, release: Path | None, homes: Path) -> dict[str, Callable[[], Start]]:
    """Each contender has a home of its own, where one run has already drawn the terrain."""

    def warmed(name: str, checkout: Path, until: str) -> Callable[..., Start]:
        start = partial(launch, OURS, map, checkout=checkout, home=homes / name)
        start(until)
        return start

    today = warmed("today", ROOT, "sharp")
    contenders = {
        "A bare PySide6 window": partial(launch, BARE),
        f"{map}, to the first frame": partial(today, "frame"),
        f"{map}, to full detail": partial(today, "sharp"),
    }
    if release:
        fresh, kept = warmed("fresh", release, "sharp"), warmed("kept", release, "kept")
        contenders[f"{map} in the release, with no tiles kept"] = partial(fresh, "frame")
        contenders[f"{map} in the release, with its last run's tiles"] = partial(kept, "frame")
    return contenders


def _row(name: str, starts: Sequence[Start], bare: Sequence[Start]) -> str:
    """Each ratio is the median against the bare window of the same run."""
    cells = [name]
    for clock in ("wall", "cpu"):
        times, bare_times = ([getattr(each, clock) for each in column] for column in (starts, bare))
        ratio = statistics.median(one / other for one, other in zip(times, bare_times, strict=True))
        cells += [f"{statistics.median(times):.0f}", f"{ratio:.1f}"]
    return f"| {' | '.join(cells)} | {starts[-1].modules} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("release", nargs="?", type=Path)
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    print_starts(arguments.release and arguments.release.resolve(), arguments.runs)


if __name__ == "__main__":
    main()
