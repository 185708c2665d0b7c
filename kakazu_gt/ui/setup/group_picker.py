"""The head of the tray in a scenario: which group is open, where it goes, and setting it up at one go."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from kakazu_gt.game.catalogue import dummy_type
from kakazu_gt.game.forces import Tray
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.rules.reinforcements import orders_of
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.icons import icon
from kakazu_gt.ui.setup.hand import Hand
from kakazu_gt.ui.widgets import explained, flush_rows, show_if


class GroupPicker(QWidget):
    """The picker takes no room in a game that has no groups. It is `opened` when the player picks one."""

    opened = Signal()

    def __init__(self, hand: Hand, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._hand, self._dispatcher = hand, dispatcher
        self.names = explained(QComboBox(), "Group", "The group whose tray is open")
        self.names.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.orders = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.set_up = QPushButton(icon("auto-fix"), "Set up this group for me")
        rows = flush_rows(self, spacing=3)
        rows.setContentsMargins(0, 3, 4, 2)
        for widget in (self.names, self.orders, self.set_up):
            rows.addWidget(widget)
        self.names.activated.connect(self._open)
        self.set_up.clicked.connect(self._set_up)
        hand.changed.connect(self._refresh)
        self._refresh()

    def _open(self, row: int) -> None:
        self._hand.open_tray(self._hand.trays[row].group)
        self.opened.emit()

    def _set_up(self) -> None:
        hand = self._hand
        self._dispatcher.act(SetUpGroup(hand.side, hand.group))
        hand.let_go()
        if not hand.can_deal:
            hand.emptied.emit()

    def _refresh(self) -> None:
        hand, view = self._hand, self._dispatcher.session.view
        show_if(self, view.scenario.has_groups)
        names = [_title(each) for each in hand.trays]
        if names != [self.names.itemText(row) for row in range(self.names.count())]:
            self.names.clear()
            self.names.addItems(names)
        self.names.setCurrentIndex(
            next((n for n, each in enumerate(hand.trays) if each.group == hand.group), -1)
        )
        group = view.scenario.group_named(hand.side, hand.group)
        self.orders.setText(
            f"It {orders_of(group)}." if group else "These go in any of the side's setup zones."
        )
        self.set_up.setEnabled(hand.can_deal)


def _title(tray: Tray) -> str:
    return tray.group or (
        "Dummies" if all(each.type is dummy_type() for each in tray.troops) else "Other counters"
    )
