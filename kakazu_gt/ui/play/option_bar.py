"""The buttons for what the picked counters can do now."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from kakazu_gt.play.action import Option
from kakazu_gt.ui.acting.option_menu import add_entries, grouped, plain
from kakazu_gt.ui.play.hand import Hand

_ACROSS = 2
_LIKELIEST = """
    QPushButton { background: #1f63b8; color: white; font-weight: bold; border: none; border-radius: 3px;
                  padding: 4px 10px }
    QPushButton:hover { background: #2a74d0 }
"""


def button(text: str = "") -> QPushButton:
    """It leaves the keys with the map when it is clicked, and never widens the panel."""
    made = QPushButton(plain(text))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


def stress(made: QPushButton, on: bool = True) -> None:
    look = _LIKELIEST if on else ""
    if made.styleSheet() != look:
        made.setStyleSheet(look)


class OptionBar(QWidget):
    """`buttons` are those shown, by their words. `pace` is a way to move, and not an action of its own."""

    def __init__(self, hand: Hand, pace: QAction) -> None:
        super().__init__()
        self._hand, self._pace_command = hand, pace
        self.buttons: dict[str, QPushButton] = {}
        self._groups: list[list[Option]] = []
        self._pool: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._pace = button()
        self._pace.setParent(self)
        self._pace.setCheckable(True)
        self._pace.clicked.connect(pace.trigger)
        for signal in (hand.changed, hand.targeting.changed, hand.targeting.aimed, pace.changed):
            signal.connect(self._show)
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The button under the pointer shows its odds, and otherwise the likeliest does."""
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave) and self._groups:
            pointed = [
                group for made, group in zip(self._pool, self._groups, strict=False) if made is watched
            ]
            group = pointed[0] if pointed and event.type() is QEvent.Type.Enter else self._groups[0]
            self._hand.targeting.preview(group[0])
        return False

    def _show(self) -> None:
        hand, pace = self._hand, self._pace_command
        self._groups = grouped(hand.leading)
        while len(self._pool) < len(self._groups):
            self._pool.append(made := button())
            made.clicked.connect(partial(self._press, len(self._pool) - 1))
            made.installEventFilter(self)
        shown = self._pool[: len(self._groups)]
        for made, (first, *others) in zip(shown, self._groups, strict=True):
            made.setText(plain(f"{first.group} ▾" if others else first.text))
            likeliest = hand.holds(first) if hand.targeting.option else made is shown[0]
            stress(made, likeliest and not hand.targeting.chosen)
        self._pace.setText(pace.iconText())
        self._pace.setChecked(pace.isChecked())
        if pace.isEnabled():
            shown.insert(1, self._pace)
        if shown != list(self.buttons.values()):
            self._arrange(shown)
        self.buttons = {each.text(): each for each in shown}
        self.setVisible(bool(shown))

    def _arrange(self, shown: list[QPushButton]) -> None:
        for each in (*self._pool, self._pace):
            self._grid.removeWidget(each)
            each.hide()
        for number, each in enumerate(shown):
            row, column = divmod(number, _ACROSS)
            self._grid.addWidget(each, row, column, 1, _ACROSS - column if each is shown[-1] else 1)
            each.show()

    def _press(self, number: int, _checked: bool = False) -> None:
        group, pressed = self._groups[number], self._pool[number]
        if not group[1:]:
            self._hand.take(group[0])
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_entries(menu, group, self._hand.take)
        menu.popup(pressed.mapToGlobal(pressed.rect().bottomLeft()))
