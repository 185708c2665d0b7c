"""Random clicks, drags, keys and answers through the real window, watching for errors and for memory.

.venv/bin/python -m benchmarks.soak [ACTIONS] [SEED]
"""

import faulthandler
import gc
import os
import sys
import tempfile
import traceback
from contextlib import chdir
from dataclasses import fields
from itertools import zip_longest
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QMessageLogContext, QPoint, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QMenu, QTextBrowser

from benchmarks.timing import megabytes
from kakazu_gt.files.games import load_game
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.play.catalogue import ACTIONS
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.ui.application import start_application
from kakazu_gt.ui.design.tool_strip import DesignTool
from kakazu_gt.ui.window import Window
from tests.play.random_play import RandomPlayer

# These leave the game, or open the system's own dialogs.
SPARED = {"KR", "GT", "new", "open", "save", "save_as", "save_view", "quit", "own_board", "export"}
STUCK_SECONDS = 30  # One action that takes longer ends the run, with its stack.
MOST_GROWTH = 1.1
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Monkey:
    def __init__(self, window: Window, seed: int) -> None:
        self.window, self.random = window, Random(seed)
        self.player = RandomPlayer(seed, [each for each in ACTIONS if each is not Correct])
        self.answering = QTimer(interval=1)
        self.answering.timeout.connect(self.answer)
        self.answering.start()

    def act(self) -> None:
        acts = (self.click, self.drag, self.point, self.command, self.control, self.link, self.add, self.dig)
        self.random.choices((*acts, self.correct, self.play), (8, 6, 2, 9, 5, 2, 1, 0.4, 0.1, 4))[0]()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # Only a running loop does this.

    def play(self) -> None:
        """The random player takes actions that clicks seldom come to, and answers what is pending."""
        session = self.window.session
        if session.playing:
            play = self.player.play(_game_in(self.window))
            self.window.session.look_as(play.by)
            self.window.dispatcher.act(play.action)

    def near_a_counter(self) -> QPoint:
        view = self.window.view
        hex = self.random.choice(list(view.spreads) or list(view.picture.board.grid))
        for _ in range(self.random.choice((0, 0, 0, 1, 1, 2))):
            hex = hex.neighbour(self.random.randrange(6))
        return view.point_of(hex).toPoint() + QPoint(self.random.randint(-3, 3), self.random.randint(-3, 3))

    def click(self) -> None:
        QTest.mouseClick(self.window.view, self.random.choice((LEFT, LEFT, RIGHT)), pos=self.near_a_counter())

    def point(self) -> None:
        self.window.view.pointed.emit(self.window.view.hex_at(self.near_a_counter().toPointF()))

    def drag(self) -> None:
        view, start = self.window.view, self.near_a_counter()
        end = start + QPoint(self.random.randint(-45, 45), self.random.randint(-45, 45))
        QTest.mousePress(view, LEFT, pos=start)
        QTest.mouseMove(view, end)
        QTest.mouseRelease(view, LEFT, pos=end)
        view.fit()

    def command(self) -> None:
        able = [id for id, each in self.window.commands.items() if each.isEnabled() and id not in SPARED]
        id = self.random.choice(able)
        if not id.startswith("example") or self.random.random() < 0.1:
            self.window.commands[id].trigger()
        self.window.view.fit()

    def control(self) -> None:
        panel = self.window.referee
        controls = [*panel.findChildren(QComboBox), *panel.findChildren(QAbstractButton)]
        if able := [each for each in controls if each.isVisible() and each.isEnabled()]:
            control = self.random.choice(able)
            if isinstance(control, QAbstractButton):
                control.click()
            elif (
                control.count()
                and control.model().index(n := self.random.randrange(control.count()), 0).flags()
            ):
                control.setCurrentIndex(n)
                control.activated.emit(n)

    def link(self) -> None:
        for page in (each for each in self.window.referee.findChildren(QTextBrowser) if each.isVisible()):
            if targets := [part.split('"')[0] for part in page.toHtml().split('href="')[1:]]:
                page.followed.emit(self.random.choice(targets))

    def add(self) -> None:
        if hex := self.window.view.hex_at(self.near_a_counter().toPointF()):
            self.window.modes.setup_panel.page.sides[self.random.choice(list(Side))].click()
            self.window.view.added.emit(self.random.choice(list(counter_types())), Location(hex))

    def dig(self) -> None:
        for complex in self.window.session.board.complexes[:2]:
            self.window.controls.caves.switch_complex(complex.name, self.random.random() < 0.9)

    def correct(self) -> None:
        """Chance alone seldom gets as far as redrawing the map."""
        modes = self.window.modes
        self.window.commands["design"].trigger()
        modes.design_panel.take(DesignTool.CORRECT)
        self.click()
        self.random.choice(list(modes.design_panel.corrections.terrain.values())).click()
        modes.design_panel.take(self.random.choice(list(DesignTool)))

    def answer(self) -> None:
        box = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if isinstance(box, QMenu) and (
            able := [a for a in box.actions() if a.isEnabled() and a.text() and not a.menu()]
        ):
            box.setActiveAction(self.random.choice(able))
            QTimer.singleShot(0, box, lambda: QTest.keyClick(box, Qt.Key.Key_Return))
        elif isinstance(box, QDialog) and (
            buttons := [b for b in box.findChildren(QAbstractButton) if b.isVisible()]
        ):
            QTimer.singleShot(0, box, self.random.choice(buttons).click)
        elif box:
            box.close()


def main(actions: int = 12_000, seed: int = 1) -> int:
    """The seed also picks the example game. It gives 1 after an error, or if memory has not levelled off."""
    errors: dict[str, None] = {}
    sizes = []
    faulthandler.enable()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ["KAKAZU_GT_HOME"] = home
        start_application()
        qInstallMessageHandler(_show_warning)
        window = Window("KR")
        window.view.scenery.in_background = True
        sys.excepthook = lambda *error: errors.setdefault("".join(traceback.format_exception(*error)[-5:]))
        window.resize(1366, 740)
        window.show()
        examples = [each for id, each in window.commands.items() if id.startswith("example")]
        examples[seed % len(examples)].trigger()
        monkey = Monkey(window, seed)
        for done in range(1, actions + 1):
            faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
            try:
                monkey.act()
                if done % 50 == 0:
                    _check_saving(window, Path(home, "game.yaml"))
            except Exception:
                sys.excepthook(*sys.exc_info())
            if done % max(1, actions // 6) == 0:
                gc.collect()
                sizes.append(megabytes())
                widgets = len(QApplication.allWidgets())
                print(f"{done} actions: {sizes[-1]:.0f} MB, {widgets} widgets, {len(errors)} errors")
        faulthandler.cancel_dump_traceback_later()
        window.view.scenery.worker.stop()
    if sizes[-1] > max(sizes[:4]) * MOST_GROWTH:
        errors["Memory was still growing in the last third."] = None
    print(*errors, sep="\n")
    return bool(errors)


def _game_in(window: Window) -> Game:
    return window.session.sitting.record.game


def _check_saving(window: Window, path: Path) -> None:
    window.session.save(path)
    game, read = _game_in(window), load_game(path)[0]
    for name in (each.name for each in fields(game) if each.compare and each.name != "view"):
        pairs = [(getattr(game, name), getattr(read, name))]
        for kept, back in zip_longest(*pairs[0]) if isinstance(pairs[0][0], tuple) else pairs:
            assert kept == back, f"Saving changed the game's {name}: {kept!r} came back as {back!r}."


def _show_warning(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
