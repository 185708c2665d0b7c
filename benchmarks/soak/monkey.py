"""Random clicks, drags, commands and answers."""

from random import Random

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QFileDialog, QMenu

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.play.catalogue import ACTIONS
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.ui.background import Worker
from kakazu_gt.ui.design.tool_strip import DesignTool
from kakazu_gt.ui.panels.markup import Page
from kakazu_gt.ui.progress_strip import ProgressStrip
from kakazu_gt.ui.window import Window
from tests.play.random_play import RandomPlayer

# These leave the game or the opponent, which is for the visits to do.
SPARED = {"KR", "GT", "back", "new", "scenarios", "example", "example_gt", "give_up", "quit"}
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Monkey:
    def __init__(self, window: Window, seed: int) -> None:
        self.window, self.random, self.cancels = window, Random(seed), 0
        self.player = RandomPlayer(seed, [each for each in ACTIONS if each is not Correct])
        self.answering = QTimer(interval=20)
        self.answering.timeout.connect(self.answer)
        self.answering.start()

    def fidget(self) -> None:
        acts = self.click, self.drag, self.point, self.command, self.control, self.link, self.zoom
        self.random.choices(acts, (8, 4, 2, 8, 6, 1, 1))[0]()

    def meddle(self) -> None:
        """This also does what only the umpire of a game may."""
        acts = self.fidget, self.play, self.add, self.dig, self.correct
        self.random.choices(acts, (25, 10, 1, 0.4, 0.2))[0]()

    def play(self) -> None:
        """The random player takes actions that clicks seldom come to, and answers what is pending."""
        session = self.window.session
        if session.playing and not session.only_view:
            play = self.player.play(session.sitting.record.game)
            session.look_as(play.by)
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
        self.window.fit()

    def command(self) -> None:
        able = [id for id, each in self.window.commands.items() if each.isEnabled() and id not in SPARED]
        self.window.commands[self.random.choice(able)].trigger()

    def zoom(self) -> None:
        self.window.view.zoom(self.random.choice((0.5, 0.8, 1.25, 2, 3)))

    def cancel(self) -> None:
        """Long work is begun, and called off if it is still going."""
        self.window.commands[self.random.choice(("KR", "GT", "example", "example_gt"))].trigger()
        self.cancels += self.window.file_commands.progress.cancel()

    def control(self) -> None:
        window = self.window
        spared = {each for id, each in window.commands.items() if id in SPARED}
        leaving = window.file_commands.notice, window.welcome
        able = [
            each
            for each in (*self._at_hand(QComboBox), *self._at_hand(QAbstractButton))
            if spared.isdisjoint(each.actions()) and not any(part.isAncestorOf(each) for part in leaving)
        ]
        if able:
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
        for page in (
            each
            for each in self.window.findChildren(Page)
            if each.isVisible() and each.window() is self.window
        ):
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
        """A file dialog is always cancelled. Any other usually has time to finish its preview."""
        box = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if isinstance(box, QMenu) and (
            able := [a for a in box.actions() if a.isEnabled() and a.text() and not a.menu()]
        ):
            box.setActiveAction(self.random.choice(able))
            QTimer.singleShot(0, box, lambda: QTest.keyClick(box, Qt.Key.Key_Return))
        elif isinstance(box, QDialog) and not isinstance(box, QFileDialog):
            if not (Worker.current and Worker.current.busy) or self.random.random() < 0.01:
                self._press_in(box)
        elif box:
            box.close()

    def _press_in(self, dialog: QDialog) -> None:
        buttons = [each for each in dialog.findChildren(QAbstractButton) if each.isVisible()]
        if buttons and self.random.random() < 0.7:
            QTimer.singleShot(0, dialog, self.random.choice(buttons).click)
        else:
            self.cancels += any(each.job.busy for each in dialog.findChildren(ProgressStrip))
            dialog.close()

    def _at_hand(self, kind: type) -> list:
        shown = (each for each in self.window.findChildren(kind) if each.isVisible() and each.isEnabled())
        return [each for each in shown if each.window() is self.window]
