import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from kakazu_gt.ui.window import Window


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
        return self.window.inquiry.board.grid.hex(name)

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

    def press(self, *keys):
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

    @property
    def reads(self):
        return " ".join(self.window.referee.movement.page.toPlainText().split())

    @property
    def selected(self):
        return str(self.view.marks.selected)


@pytest.fixture
def open_window(qtbot):
    return lambda map=None: Player(qtbot, map)


@pytest.fixture
def player(open_window):
    return open_window()
