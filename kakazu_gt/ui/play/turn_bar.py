"""The turn and phase track, the dice, and whose view it is."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QActionGroup, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolBar, QWidget

from kakazu_gt.game.phases import Phase
from kakazu_gt.overlays.faces import Livery
from kakazu_gt.play.turns import NextPhase
from kakazu_gt.render.pens import pen
from kakazu_gt.ui.play.dispatcher import Dispatcher

_PIPS = ((0, 0), (1, -1), (1, 1), (1, 0))  # The middle one, and one of each opposite pair.


class TurnBar(QToolBar):
    def __init__(self, dispatcher: Dispatcher, commands: Mapping[str, QAction]) -> None:
        super().__init__("Turn", movable=False)
        self.setObjectName("turn")
        self.toggleViewAction().setVisible(False)
        self._session = dispatcher.session
        self.turn = QLabel(margin=3, alignment=Qt.AlignmentFlag.AlignCenter)
        self.dice = _Dice()
        self.addWidget(self.turn)
        group = QActionGroup(self)
        self.phases = {phase: group.addAction(phase.short) for phase in Phase}
        for phase, action in self.phases.items():
            action.setCheckable(True)
            action.setToolTip(phase.words)
            action.triggered.connect(lambda _=False, phase=phase: self._skip(dispatcher, phase))
            self.addAction(action)
        self.addAction(commands["next_phase"])
        self.addSeparator()
        self.addActions([commands["roll_two"], commands["roll_one"]])
        self.addWidget(self.dice)
        dispatcher.session.changed.connect(self._show)
        self._show()

    def _skip(self, dispatcher: Dispatcher, phase: Phase) -> None:
        if phase is not self._session.view.phase:
            dispatcher.act(NextPhase(phase.value))
        self._show()

    def _show(self) -> None:
        view = self._session.view
        livery = Livery.PLAIN if not view.turn else Livery.of(view.player)
        self.turn.setText(f"Turn {view.turn} · {view.player.capitalize()}" if view.turn else "Setup")
        self.turn.setStyleSheet(
            f"background: {livery.value}; color: black; font-weight: bold; border-radius: 3px"
        )
        self.turn.setMinimumWidth(self.fontMetrics().horizontalAdvance("Turn 10 · American") + 30)
        for number, (phase, action) in enumerate(self.phases.items()):
            action.setChecked(bool(view.turn) and phase is view.phase)
            action.setEnabled(
                bool(view.turn) and not view.pending and number >= list(Phase).index(view.phase)
            )
        rolls = [str(each.facts["dice"]) for each in self._session.news if "dice" in each.facts]
        self.dice.show_faces(tuple(map(int, rolls[-1])) if rolls else ())


class _Dice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(60, 26)
        self.faces: tuple[int, ...] = ()

    def show_faces(self, faces: tuple[int, ...]) -> None:
        self.faces = faces
        self.setAccessibleName(f"Dice: {' and '.join(map(str, faces))}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, face in enumerate(self.faces):
                coloured, die = number == 0 and len(self.faces) == 2, QRectF(5 + 27 * number, 1.5, 23, 23)
                painter.setPen(pen("#333333", 1))
                painter.setBrush(QColor("#c81e1e" if coloured else "#ffffff"))
                painter.drawRoundedRect(die, 4, 4)
                painter.setPen(pen("#ffffff" if coloured else "#111111", 4.4))
                pips = [QPointF(*pip) * 6 for pip in _PIPS[1 - face % 2 : 1 + face // 2]]
                painter.drawPoints([die.center() + pip * way for pip in pips for way in (1, -1)])
