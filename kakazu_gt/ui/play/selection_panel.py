"""The top of Play's panel: the counters in the selected hex, and what they can do now."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from kakazu_gt.play.action import Option
from kakazu_gt.play.combat.artillery.battery_setup import AddBattery, PreRegister
from kakazu_gt.play.options import options
from kakazu_gt.ui.acting.option_menu import fill_menu
from kakazu_gt.ui.hex_names import shown
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.play.aim_form import AimForm
from kakazu_gt.ui.play.buttons import button
from kakazu_gt.ui.play.hand import Hand
from kakazu_gt.ui.play.option_bar import OptionBar
from kakazu_gt.ui.play.selection_strip import SelectionStrip
from kakazu_gt.ui.referee_tabs import FIRE, MOVEMENT, RefereeTabs
from kakazu_gt.ui.widgets import bold, flush_rows


class SelectionPanel(QWidget):
    """While a tool borrows the answer area, the options give way to a button that leads `back`."""

    def __init__(self, planner: MovePlanner, hand: Hand, referee: RefereeTabs, pace: QAction) -> None:
        super().__init__()
        self._planner, self._hand, self._referee = planner, hand, referee
        self.title = bold(QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True))
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.support = _menu_button("Support", "Artillery, naval fire and the mortar", self._fill_support)
        self.more = _menu_button("More", "Marks, edits, and what a rule forbids", self._fill_more)
        self.strip = SelectionStrip(planner)
        self.options, self.aim = OptionBar(hand, pace), AimForm(hand, planner.session)
        self.back = button("Back to the counters")
        self.acting = QWidget()
        acting = flush_rows(self.acting, spacing=4)
        acting.addWidget(self.options)
        acting.addWidget(self.aim)
        head = QHBoxLayout()
        head.addWidget(self.title, stretch=1)
        head.addWidget(self.support)
        head.addWidget(self.more)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(8, 4, 6, 6)
        rows.setSpacing(4)
        rows.addLayout(head)
        for widget in (self.strip, self.acting, self.back):
            rows.addWidget(widget)
        self.back.clicked.connect(self._go_back)
        planner.changed.connect(self._show)
        referee.currentChanged.connect(self._show)
        self._show()

    def take_support(self, option: Option) -> None:
        self._go_back()
        self._hand.take(option)

    def _show(self) -> None:
        planner, session = self._planner, self._planner.session
        selection = planner.selection
        borrowed = planner.imagining or self._referee.currentIndex() != MOVEMENT
        self.title.setText(shown(self._heading()))
        self.strip.follow()
        self.acting.setVisible(not borrowed)
        self.back.setVisible(borrowed)
        free = not (session.replaying or session.thinking or session.view.pending)
        self.support.setVisible(free and bool(session.view.turn))
        self.more.setVisible(free and selection.hex is not None)

    def _heading(self) -> str:
        selection = self._planner.selection
        if self._planner.imagining:
            return "An imagined unit"
        if not selection.hex:
            return "Nothing picked"
        if len(selection.picked) == 1:
            return f"{selection.hex}: {selection.picked[0].title}"
        if not selection.here:
            return str(selection.hex)
        return f"{selection.hex}: {len(selection.picked)} of {len(selection.here)} picked"

    def _fill_more(self, menu: QMenu) -> None:
        fill_menu(menu, [each for each in self._hand.everything if not each.leads], self._hand.take)

    def _fill_support(self, menu: QMenu) -> None:
        fill_menu(menu, self._hand.support, self.take_support)
        view, hex = self._planner.session.view, self._planner.selected
        fill_menu(
            menu.addMenu("Batteries"), options(view, (), hex, [AddBattery, PreRegister]), self._hand.take
        )
        calculators = menu.addMenu("Calculators")
        for title in self._referee.fire.support_titles:
            calculators.addAction(title, partial(self._borrow, title))

    def _borrow(self, title: str) -> None:
        self._referee.fire.kind.setCurrentText(title)
        self._referee.setCurrentIndex(FIRE)

    def _go_back(self) -> None:
        self._referee.setCurrentIndex(MOVEMENT)
        if self._planner.imagining:
            self._planner.imagine(False)


def _menu_button(text: str, tip: str, fill: Callable[[QMenu], None]) -> QToolButton:
    """Its menu is filled as it opens, so nothing is ruled on that the player does not look at."""
    made = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup, autoRaise=True)
    made.setText(f"{text} ▾")
    made.setStyleSheet("QToolButton::menu-indicator { image: none }")
    made.setToolTip(tip)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    menu = QMenu(made)

    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    made.setMenu(menu)
    return made
