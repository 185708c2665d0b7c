"""The line above the map in Play: whose turn it is, and what is awaited."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolButton, QWidget

from kakazu_gt.game.decisions import Decision
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.control import flags_of
from kakazu_gt.overlays.faces import Livery
from kakazu_gt.overlays.trails import scene_of
from kakazu_gt.render.counters import LEAST_READABLE
from kakazu_gt.rules.reinforcements import arriving, zone_hexes
from kakazu_gt.rules.victory.goals import turn_words
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.acting.pacer import Pacer
from kakazu_gt.ui.icons import icon
from kakazu_gt.ui.play.decision_strip import DecisionStrip
from kakazu_gt.ui.play.opponent_bar import OpponentBar
from kakazu_gt.ui.play.replay_bar import ReplayBar
from kakazu_gt.ui.play.turn_bar import TurnBar
from kakazu_gt.ui.view.map_view import MapView

if TYPE_CHECKING:
    from kakazu_gt.ui.play.card_panel import CardPanel

_CARD_WIDTH = 350
_CHIP = "color: black; font-weight: bold; border-radius: 4px; padding: 4px 8px"


class PromptLine(QWidget):
    """Its bars take turns in it. Its height is fixed, so the map stays put."""

    def __init__(
        self, dispatcher: Dispatcher, commands: Mapping[str, QAction], map_view: MapView, pacer: Pacer
    ) -> None:
        super().__init__()
        self._dispatcher, self._session, self._map_view = dispatcher, dispatcher.session, map_view
        self._asked: Decision | None = None
        self._setting_up = False
        self.setFixedHeight(2 * self.fontMetrics().height() + 8)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.turn = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.turn_bar = TurnBar(dispatcher, commands)
        self.decision = DecisionStrip(dispatcher, map_view)
        map_view.clicked.connect(self.decision.choose_hex)
        self.replay_bar = ReplayBar(dispatcher, pacer)
        self.opponent_bar = OpponentBar(dispatcher.session, pacer)
        pacer.shown.connect(self._bring_into_view)
        self.card_button = QToolButton(autoRaise=True)
        self.card_button.setCheckable(True)
        self.card_button.setIcon(icon("clipboard-text-outline"))
        self.card_button.setText("Card")
        self.card_button.setToolTip(
            "The status card: how to win, what is still to come, Snipers and Casualty VP"
        )
        self.card_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.card_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.card_button.toggled.connect(self._fold_out)
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 2, 6, 3)
        row.setSpacing(8)
        row.addWidget(self.turn, alignment=Qt.AlignmentFlag.AlignVCenter)
        for part in (self.turn_bar, self.decision, self.replay_bar, self.opponent_bar):
            row.addWidget(part, stretch=1)
        row.addWidget(self.card_button)
        self._session.changed.connect(self._follow)
        self._follow()

    @cached_property
    def card(self) -> "CardPanel":
        from kakazu_gt.ui.play.card_panel import CardPanel

        return CardPanel(self._dispatcher, self.window())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.card_button.setChecked(False)
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and self.card_button.isChecked():
            self._fold_out(True)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The line takes a tint of the theme's accent while play is held up."""
        with QPainter(self) as painter:
            if self.turn_bar.isHidden():
                tint = self.palette().highlight().color()
                tint.setAlpha(60)
                painter.fillRect(self.rect(), tint)
            painter.fillRect(0, self.height() - 1, self.width(), 1, self.palette().mid())

    def _follow(self) -> None:
        view, replaying = self._session.view, self._session.replaying
        decision = None if replaying else view.pending
        side = decision.side if decision else view.player
        livery = Livery.of(side) if view.turn or decision else Livery.PLAIN
        if decision:
            self.turn.setText(f"{side.capitalize()} {'rolls' if decision.dice else 'decides'}")
        else:
            period = f"Period {view.card.period}, " if view.card.period else ""
            self.turn.setText(
                period + (f"{turn_words(view)} · {side.capitalize()}" if view.turn else "Setup")
            )
        chip = f"QLabel {{ background: {livery.value}; {_CHIP} }}"
        if chip != self.turn.styleSheet():  # It is coloured like that side's counters, in any theme.
            self.turn.setStyleSheet(chip)
        self.turn_bar.setVisible(not (decision or replaying or self._session.thinking))
        self.card_button.setVisible(not decision)
        self.replay_bar.follow()
        self.opponent_bar.follow()
        self.decision.follow()
        if decision and decision != self._asked:
            self._bring_into_view(view.hexes_in_question)
        elif replaying:
            self._bring_into_view(scene_of(view, self._session.news))
        if view.turn and self._setting_up and not replaying:
            self._close_in()
        self._asked, self._setting_up = decision, not view.turn
        self.update()

    def _bring_into_view(self, hexes: Sequence[Hex]) -> None:
        for hex in reversed(hexes):
            self._map_view.bring_into_view(hex)

    def _close_in(self) -> None:
        """As play begins, a view too distant to read the counters moves in on them and the objectives."""
        view = self._session.view
        hexes = [*view.stacks, *(each.hex for each in flags_of(view))]
        hexes += [hex for side, group, _ in arriving(view) for hex in zone_hexes(view, side, group)]
        if hexes and view.scenario.has_groups and self._map_view.camera.scale < LEAST_READABLE:
            self._map_view.frame(hexes, most=1.1)

    def _fold_out(self, out: bool) -> None:
        """The card hangs from the end of the line, over a corner of the map, which can still be used."""
        corner = self.mapTo(self.window(), QPoint(self.width() - _CARD_WIDTH - 6, self.height()))
        self.card.hang_at(corner, _CARD_WIDTH, self._map_view.height() - 12)
        self.card.setVisible(out)
        self.card.raise_()
