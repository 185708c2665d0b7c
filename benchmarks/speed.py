"""Start, frames, reach, LOS, games and memory, each beside its baseline from the same run.

    .venv/bin/python benchmarks/speed.py

It uses the display if there is one. Times are medians, in milliseconds.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from kakazu_gt.files.games import load_game
from kakazu_gt.files.resources import counter_types
from kakazu_gt.game.counters import Side, Status, new_counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.hexgrid import lines
from kakazu_gt.rules.movement import forget_referees
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.ui.application import start_application
from kakazu_gt.ui.window import Window

SIZE = 1440, 900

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
from kakazu_gt.cli import main
from kakazu_gt.ui.view import canvas
until, paint, keep = sys.argv[2], canvas.Canvas.paintEvent, canvas.poster.keep
def paint_and_leave(self, event):
    paint(self, event)
    if until == "painted" or (until == "ready" and self.sharp): os._exit(0)
canvas.Canvas.paintEvent = paint_and_leave
canvas.poster.keep = lambda *what: (keep(*what), os._exit(0))
main(sys.argv[1:2])
"""
REACHES = (
    ("KR", "squad", "H8"),
    ("KR", "m4", "X4"),
    ("KR", "m3-light", "T15"),
    ("KR", "halftrack", "AA18"),
    ("KR", "truck", "P17"),
    ("KR", "m8", "W17"),
    ("GT", "m3-light", "M17"),
    ("GT", "lvt4", "N17"),
)
VIEWS = (("KR", "S12"), ("KR", "H9"), ("KR", "X4"), ("GT", "J20"), ("GT", "P17"))


def timed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def median(action: Callable[[], object], times: int) -> float:
    return statistics.median(timed(action) for _ in range(times))


def child(code: str, *arguments: str) -> float:
    return timed(lambda: subprocess.run([sys.executable, "-c", code, *arguments], check=True))


def starts() -> None:
    """To the first painted map, which is the last run's, and to the live one that replaces it."""
    for map in ("KR", "GT"):
        first = child(OURS, map, "painted")
        child(OURS, map, "kept")
        runs = [(child(BARE), child(OURS, map, "painted"), child(OURS, map, "ready")) for _ in range(11)]
        bare, painted, ready = medians(runs)
        times_bare = medians(
            [(each[1] / each[0], each[2] / each[0]) for each in runs]
        )  # The machine's speed drifts.
        print(f"start {map}: {painted:.0f}, bare window {bare:.0f} ({times_bare[0]:.1f}x);", end=" ")
        print(f"live at {ready:.0f} ({times_bare[1]:.1f}x); first ever {first:.0f}")


def medians(runs: list[tuple[float, ...]]) -> list[float]:
    return [statistics.median(each) for each in zip(*runs, strict=True)]


def settle(window: Window) -> None:
    window.view.repaint()
    while not window.view.sharp:
        QApplication.processEvents()


def frames(window: Window) -> None:
    view = window.view
    window.referee.movement.form.pick("m4")
    window.inquiry.select(window.inquiry.board.grid.hex("T15"))
    for name, zoom in (("whole map", 1.0), ("zoomed in", 2.5)):
        view.fit()
        view.zoom(zoom)
        settle(window)
        uncached = median(view.snapshot, 7)
        pans = [
            timed(lambda n=n: (view.pan(QPointF(9 if n < 30 else -9, 0)), view.repaint())) for n in range(60)
        ]
        settle(window)
        zooms = [
            timed(lambda n=n: (view.zoom(1.03 if n < 20 else 1 / 1.03), view.repaint())) for n in range(40)
        ]
        for kind, times in (("pan", pans), ("zoom", zooms)):
            frame = statistics.median(times)
            print(
                f"{kind}, {name}: {frame:.1f}, worst {max(times):.0f};",
                f"uncached {uncached:.0f} ({uncached / frame:.0f}x)",
            )


def reaches(window: Window) -> None:
    """From the click to the painted shading: a moment after picking the unit, and with no pause at all."""
    for map, unit, name in REACHES:
        window.filing.open(map)
        window.view.fit()
        window.referee.movement.form.pick(unit)
        hex = window.inquiry.board.grid.hex(name)
        usual, hurried = medians(
            [(first_click(window, hex, True), first_click(window, hex, False)) for _ in range(5)]
        )
        print(f"reach, {unit} in {map} {name}: {usual:.0f}; with no pause {hurried:.0f}")


def first_click(window: Window, hex: object, pause: bool) -> float:
    window.inquiry.place(None)
    forget_referees()
    window.session.changed.emit()
    settle(window)
    while pause and window.homework.timer.isActive():
        QApplication.processEvents()
    return click(window, hex)


def click(window: Window, hex: object) -> float:
    return timed(lambda: (window.view.chosen.emit(hex), settle(window)))


def views(window: Window) -> None:
    """From the click to the painted view: a moment after taking up the tool, and with no pause at all."""
    window.referee.swap_tool()
    for map, name in VIEWS:
        window.filing.open(map)
        hex = window.inquiry.board.grid.hex(name)
        usual, hurried = medians(
            [(first_view(window, hex, True), first_view(window, hex, False)) for _ in range(3)]
        )
        print(f"whole-map LOS from {map} {name}: {usual:.0f}; with no pause {hurried:.0f}")


def first_view(window: Window, hex: object, pause: bool) -> float:
    window.referee.swap_tool()
    window.inquiry.place(None)
    sight.cache_clear()
    lines._line.cache_clear()
    window.referee.swap_tool()
    return first_click(window, hex, pause)


def crowded(count: int) -> Game:
    """The Americans north and the Japanese south, with a squad in H8 and tanks in X4 and T15."""
    game, random, types = load_game("KR")[0], Random(count), counter_types()
    own = {"H8": "squad", "X4": "m4", "T15": "m4"}
    kept = [game.board.grid.hex(name) for name in own]
    hexes = [hex for hex in game.board.grid if hex not in kept]
    kinds = ["army-1st-squad", "army-1st-squad", "army-2nd-hs", "us-leader-8-1", "us-mmg", "foxhole", "wire"]
    counters = [
        new_counter(types[id], Location(hex), Side.AMERICAN)
        for hex, id in zip(kept, own.values(), strict=True)
    ]
    for hex in random.choices(hexes, k=count - len(own)):
        side = Side.AMERICAN if hex.row < 18 else Side.JAPANESE
        counters.append(
            new_counter(types[random.choice(kinds)], Location(hex), side).marked(Status.HIDDEN, on=False)
        )
    return replace(game.added(*counters), turn=1, phase=Phase.MOVEMENT, view=Side.AMERICAN)


def games(window: Window) -> None:
    for count in (300, 3000):
        print(f"-- a game of {count} counters")
        window.session.open(crowded(count), playing=True)
        QApplication.processEvents()
        frames(window)
        window.view.fit()
        for unit, name in (("squad", "H8"), ("m4", "X4")):
            hex = window.inquiry.board.grid.hex(name)
            reach = statistics.median(first_click(window, hex, True) for _ in range(5))
            print(f"reach, {unit} in {name}: {reach:.0f}")
        action = median(lambda: (window.edits.mark(Status.FIRED), settle(window)), 6)
        print(f"an action, autosaved and painted: {action:.0f}")


def memory() -> None:
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


def main() -> None:
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["KAKAZU_GT_HOME"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
        starts()
        start_application()
        window = Window("KR")
        window.resize(*SIZE)
        window.show()
        settle(window)
        frames(window)
        reaches(window)
        views(window)
        window.referee.swap_tool()
        games(window)
        memory()


if __name__ == "__main__":
    main()
