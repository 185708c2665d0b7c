"""The setup panel's first page: the force, the hand, the tray and the palette."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from kakazu_gt.errors import BadInput
from kakazu_gt.game.forces import Force, Troops
from kakazu_gt.game.sides import Side
from kakazu_gt.game.typed_forces import name_being_typed
from kakazu_gt.play.setup.dealing import FillTray
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.panels.markup import Page
from kakazu_gt.ui.setup.briefing import briefing, is_briefed
from kakazu_gt.ui.setup.force_field import ForceField
from kakazu_gt.ui.setup.hand import Hand
from kakazu_gt.ui.setup.hand_card import HandCard
from kakazu_gt.ui.setup.palette import Palette
from kakazu_gt.ui.setup.tray_box import TrayBox

_EXAMPLES = {Side.AMERICAN: "12 x 6-6-6, 9-1, 2 x MMG", Side.JAPANESE: "8 x 4-4-7, 9-1, 2 x LMG, pillbox"}


class CountersPage(QWidget):
    """The page is `ready` when something has come to hand, and the map should have the keys."""

    ready = Signal()

    def __init__(self, hand: Hand, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._hand, self._session = hand, dispatcher.session
        self._viewer = self._session.side
        self._drafts: dict[Side | None, str] = {}
        self.sides = {side: self._side_button(side) for side in Side}
        self.force = ForceField("Type a force", lines=2)
        self.card, self.tray, self.counters = HandCard(hand), TrayBox(hand, dispatcher), Palette()
        self.briefing = Page("Briefing")
        self._searching = False
        self._lay_out()
        self._session.opened.connect(lambda: self.set_searching(False))
        self.force.entered.connect(self._take_typed)
        self.force.box.textChanged.connect(self._refresh)
        self.counters.picked.connect(lambda troops: hand.take((troops,)))
        self.counters.picked_as_well.connect(hand.take_as_well)
        self.counters.right_clicked.connect(self._add_one)
        for picked in (self.counters.picked, self.counters.picked_as_well, self.tray.shelf.picked):
            picked.connect(self.ready)
        self.tray.groups.opened.connect(self.ready)
        hand.changed.connect(self._refresh)
        self._refresh()

    def set_searching(self, on: bool) -> None:
        """A search brings the palette back in place of any briefing."""
        self._searching = on
        self._refresh()

    def _side_button(self, side: Side) -> QPushButton:
        button = QPushButton(side.capitalize())
        button.setCheckable(True)
        button.clicked.connect(lambda: self._hand.change_side(side))
        return button

    def _lay_out(self) -> None:
        sides, shelves = QHBoxLayout(), QWidget()
        for button in self.sides.values():
            sides.addWidget(button)
        below = QVBoxLayout(shelves)
        below.setContentsMargins(0, 0, 0, 0)
        below.addWidget(self.counters)
        below.addStretch(1)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setWidget(shelves)
        rows = self._rows = QVBoxLayout(self)
        rows.setContentsMargins(8, 6, 4, 0)
        rows.addLayout(sides)
        rows.addWidget(self.force)
        rows.addWidget(self.card)
        rows.addWidget(self.scroller, stretch=1)
        rows.addWidget(self.briefing, stretch=1)
        rows.addWidget(self.tray)  # Above the palette, it would shift that as it filled.

    def _take_typed(self) -> None:
        """One counter goes straight to hand. More go to the tray."""
        if not (force := self.force.read(self._hand.side)):
            return
        if force == (force[0].one,) and not self._session.view.tray_of(self._hand.side):
            self._hand.take(force)
        elif not self._fill(force):
            return
        self.force.box.clear()
        self.ready.emit()

    def _add_one(self, troops: Troops) -> None:
        self._fill((troops,))

    def _fill(self, force: Force) -> bool:
        try:
            self._session.act(FillTray(force, self._hand.side), starts_game=True)
        except BadInput as error:
            self.force.error.say(str(error))
            return False
        self.force.error.say("")
        self._hand.open_tray("")
        return True

    def _refresh(self) -> None:
        hand = self._hand
        self._swap_drafts()
        self._place_tray()
        for side, button in self.sides.items():
            button.setChecked(side is hand.side)
        self.force.box.setPlaceholderText(f"Type a force: {_EXAMPLES[hand.side]}")
        self.counters.offer(self._session.view.board, hand.side, name_being_typed(self.force.text))
        self.counters.light(() if hand.dealing else hand.troops)
        self._brief()

    def _swap_drafts(self) -> None:
        """What one side was typing is not for the other's eyes."""
        if self._session.side is not self._viewer:
            self._drafts[self._viewer], self._viewer = self.force.text, self._session.side
            self.force.box.setPlainText(self._drafts.get(self._viewer, ""))

    def _place_tray(self) -> None:
        """In a scenario the tray is the first thing wanted, and the palette seldom is."""
        row = 1 if self._session.view.scenario.has_groups else self._rows.count() - 1
        if self._rows.indexOf(self.tray) != row:
            self._rows.removeWidget(self.tray)
            self._rows.insertWidget(row, self.tray)

    def _brief(self) -> None:
        view = self._session.view
        briefed = is_briefed(view) and not self._searching
        for widget in (*self.sides.values(), self.force, self.scroller):
            widget.setVisible(not briefed)
        self.card.setVisible(not briefed or bool(self._hand.troops))
        self.briefing.setVisible(briefed)
        self.briefing.write(briefing(view) if briefed else "")
