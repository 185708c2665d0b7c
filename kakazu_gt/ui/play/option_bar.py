"""The buttons for what the picked counters can do now."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidget

from kakazu_gt.play.action import Option
from kakazu_gt.ui.acting.option_menu import add_entries, grouped, menu_text
from kakazu_gt.ui.play.buttons import button, show_as_likeliest
from kakazu_gt.ui.play.hand import Hand
from kakazu_gt.ui.widgets import show_if

_PADDING = 12


class OptionBar(QWidget):
    """`buttons` are those shown, by their words. `pace` is a way to move, and not an action of its own."""

    def __init__(self, hand: Hand, pace: QAction) -> None:
        super().__init__()
        self._hand, self._pace_command = hand, pace
        self.buttons: dict[str, QPushButton] = {}
        self._groups: list[list[Option]] = []
        self._pool: list[QPushButton] = []
        self._words: dict[QPushButton, str] = {}
        self._rows: list[list[QPushButton]] = []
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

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
        words = {self._pace: pace.iconText()}
        for made, (first, *others) in zip(shown, self._groups, strict=True):
            words[made] = menu_text(f"{first.group} ▾" if others else first.text)
            likeliest = hand.holds(first) if hand.targeting.option else made is shown[0] and not others
            show_as_likeliest(made, likeliest and not hand.targeting.chosen)
        self._pace.setChecked(pace.isChecked())
        if pace.isEnabled():
            shown.insert(1, self._pace)
        self._words = {each: words[each] for each in shown}
        self.buttons = {words[each]: each for each in shown}
        self._arrange()
        show_if(self, bool(shown))

    def _arrange(self) -> None:
        """Buttons go two to a row if their words fit. One too long for a whole row breaks at its colon."""
        half = (self.width() - self._grid.spacing()) // 2
        rows: list[list[QPushButton]] = []
        room_beside = False
        for number, (made, words) in enumerate(self._words.items()):
            font = self.font()
            font.setBold(number == 0)
            width = QFontMetrics(font).horizontalAdvance(words) + _PADDING
            made.setText(words.replace(": ", ":\n", 1) if width > self.width() else words)
            if room_beside and width <= half:
                rows[-1].append(made)
                room_beside = False
            else:
                rows.append([made])
                room_beside = width <= half
        if rows != self._rows:
            self._lay_out(rows)

    def _lay_out(self, rows: list[list[QPushButton]]) -> None:
        self._rows = rows
        for each in (*self._pool, self._pace):
            self._grid.removeWidget(each)
            each.hide()
        for number, row in enumerate(rows):
            for column, each in enumerate(row):
                self._grid.addWidget(each, number, column, 1, 2 // len(row))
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
