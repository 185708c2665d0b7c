import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPushButton

from kakazu_gt.files.saving import save_game
from kakazu_gt.ui.background import Worker
from kakazu_gt.ui.view.map_view import COUNTER_TYPE
from kakazu_gt.ui.window import Window
from tests.support import game_of


class Player:
    """Works the real window with mouse and keyboard."""

    def __init__(self, qtbot, map=None):
        self.qtbot = qtbot
        self.window = Window(map)
        self.view = self.window.view
        self.form = self.window.referee.movement.form
        qtbot.addWidget(self.window)
        self.window.resize(1366, 740)
        with qtbot.waitActive(self.window):
            self.window.show()

    def hex(self, name):
        return self.window.planner.board.grid.hex(name)

    def at(self, name):
        return self.view.point_of(self.hex(name)).toPoint()

    def click(self, name, button=Qt.MouseButton.LeftButton):
        QTest.mouseClick(self.view, button, pos=self.at(name))

    def trace(self, *names):
        for name in names:
            self.click(name, Qt.MouseButton.RightButton)

    def point(self, name):
        at = self.view.mapTo(self.window, self.at(name))
        for nudge in (1, 0):  # Qt drops a move to where the pointer already is.
            QTest.mouseMove(self.window.windowHandle(), at + QPoint(nudge, 0))

    def drag(self, start, end):
        """From a hex or a point, to a hex."""
        start, window = self.at(start) if isinstance(start, str) else start, self.window.windowHandle()
        start, end = (self.view.mapTo(self.window, each) for each in (start, self.at(end)))
        QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
        for point in (start + QPoint(15, 0), end):
            QTest.mouseMove(window, point)
        QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
        self._come_back()

    def drop(self, type, name):
        """A counter from the tray."""
        self.window.modes.add_counters()
        data = QMimeData()
        data.setData(COUNTER_TYPE, type.encode())
        keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.view.dropEvent(QDropEvent(QPointF(self.at(name)), Qt.DropAction.CopyAction, data, *keys))

    def scroll(self, at, angle=0, pixels=0):
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        turned = QPoint(0, pixels), QPoint(0, angle)
        event = QWheelEvent(QPointF(at), QPointF(at), *turned, *keys, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(self.view, event)

    def will_answer(self, *keys):
        """Press these keys or buttons in the next dialog or menu. The list is given its words."""
        asked = []

        def answer():
            box = QApplication.activePopupWidget() or QApplication.activeModalWidget()
            if not box:
                QTimer.singleShot(10, self.window, answer)
                return
            QTimer.singleShot(3000, box, box.close)  # A wrong answer must not hang the tests.
            asked.append(" ".join(label.text() for label in box.findChildren(QLabel)))
            buttons = {each.text().replace("&", ""): each for each in box.findChildren(QPushButton)}
            for key in keys:
                if key in buttons:
                    buttons[key].click()
                else:
                    QTest.keySequence(box.findChild(QLineEdit) or box, QKeySequence(key))

        QTimer.singleShot(30, answer)
        return asked

    @property
    def question(self):
        """This is what the strip at the top of the right panel asks, if it is shown."""
        bar = self.window.question
        return bar.text.text() if bar.isVisible() else None

    def answer(self, text):
        self.type(text)
        self.press("Return")

    def roll(self, *dice):
        """This types real dice in the strip, one roll after another."""
        for each in dice:
            assert self.window.focusWidget() is self.window.modes.prompt_line.decision.dice
            self.type(str(each))
            self.press("Return")

    def use_real_dice(self):
        self.window.commands["real_dice"].trigger()

    @property
    def asks(self):
        """This is what the strip above the map asks, if it is shown."""
        strip = self.window.modes.prompt_line.decision
        return strip.prompt.text() if strip.isVisible() else None

    def wait_for(self, painted):
        """Painting can take many seconds while other tests share the cores."""
        self.qtbot.waitUntil(painted, timeout=60_000)

    def wait_until_sharp(self):
        self.wait_for(lambda: self.view.sharp)

    def _come_back(self):
        """With no window manager, nothing gives the focus back after a dialog."""
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def press(self, *keys):
        self._come_back()
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def choose(self, listing, words):
        (item,) = listing.findItems(words, Qt.MatchFlag.MatchStartsWith)
        listing.scrollToItem(item)
        QTest.mouseClick(
            listing.viewport(), Qt.MouseButton.LeftButton, pos=listing.visualItemRect(item).center()
        )

    def shade(self, name):
        return self.view.shading and self.view.shading.shades.get(self.hex(name))

    def read(self, panel):
        return " ".join(panel.page.toPlainText().split())

    @property
    def reads(self):
        return self.read(self.window.referee.movement)

    @property
    def game(self):
        """This is the whole truth, which the window itself has only for its files."""
        return self.window.session.sitting.record.game

    @property
    def where(self):
        return [str(each.location) for each in self.game.counters]

    @property
    def log(self):
        return self.window.modes.play_panel.feed.text()

    @property
    def selected(self):
        return str(self.view.marks.selected)


@pytest.fixture
def open_window(qtbot):
    return lambda map=None: Player(qtbot, map)


@pytest.fixture
def worker(qapp):
    """With this, long work goes to the background as it does for a user."""
    worker = Worker()
    yield worker
    worker.stop()


@pytest.fixture
def player(open_window):
    return open_window()


@pytest.fixture
def play(open_window, tmp_path):
    """A window on a game, or on these counters in the American view."""

    def play(units, markers=""):
        game = game_of(units, markers, "view: american\nseed: 1") if isinstance(units, str) else units
        save_game(game, tmp_path / "game.yaml")
        player = open_window(str(tmp_path / "game.yaml"))
        player.qtbot.wait(1)
        player.view.frame(game.board.grid.area("E3:M14" if game.map == "KR" else "H13:R22"))
        return player

    return play
