"""The score, under the prompt line: each goal, and how near it is."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from kakazu_gt.game.scenario import GoalKind
from kakazu_gt.rules.victory.goals import Standing, conditions_words, contender, needs_all, plural, standings
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.widgets import show_if

_MET, _FAILED = "#2e9a4e", "#d2382f"
_BAR, _GAP, _WIDEST = 5, 14, 230


class Meters(QWidget):
    """Each goal has its name, its figure and a bar. They stand side by side, or else in a column."""

    def __init__(self, in_a_column: bool = False) -> None:
        super().__init__()
        self.goals: Sequence[Standing] = ()
        self._in_a_column = in_a_column
        self.setAccessibleName("Score")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_goals(self, goals: Sequence[Standing]) -> None:
        self.goals = goals
        self.setAccessibleDescription("; ".join(map(str, goals)))
        self.setFixedHeight(self._row_height * (len(goals) if self._in_a_column else 1))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, count = self._row_height, max(1, len(self.goals))
        step = min(_WIDEST, (self.width() + _GAP) / count)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, goal in enumerate(self.goals):
                if self._in_a_column:
                    self._paint(painter, goal, QRectF(0, number * height, self.width(), height))
                else:
                    self._paint(painter, goal, QRectF(number * step, 0, step - _GAP, height))

    @property
    def _row_height(self) -> int:
        return self.fontMetrics().height() + _BAR + (12 if self._in_a_column else 4)

    def _paint(self, painter: QPainter, goal: Standing, box: QRectF) -> None:
        colours, bold = self.palette(), self.font()
        bold.setBold(True)
        is_limit = goal.kind is GoalKind.LOSSES_UNDER
        figure = goal.figure if self._in_a_column else f"{goal.have}/{goal.target - is_limit}"
        painter.setPen(colours.windowText().color())
        painter.setFont(bold)
        painter.drawText(box, Qt.AlignmentFlag.AlignRight, figure)
        room = int(box.width()) - painter.fontMetrics().horizontalAdvance(figure) - 6
        painter.setFont(self.font())
        label = f"✓ {goal.label}" if goal.met and not is_limit else goal.label
        painter.drawText(box, self.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, room))
        bar = QRectF(box.left(), box.top() + self.fontMetrics().height() + 1, box.width(), _BAR)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.mid())
        painter.drawRoundedRect(bar, 2, 2)
        bar.setWidth(bar.width() * (min(1, goal.have / goal.target) if goal.target else 1))
        ink = _FAILED if is_limit else _MET
        painter.setBrush(QColor(ink) if goal.met != is_limit else colours.highlight().color())
        painter.drawRoundedRect(bar, 2, 2)


class ScoreBar(QWidget):
    """It shows only in a game that has Victory Conditions, or a result."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.heading, self.meters = QLabel(), Meters()
        self.result = QPushButton("Result")
        self.result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.result.setFixedHeight(self.fontMetrics().height() + _BAR + 4)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 3, 8, 3)
        row.setSpacing(_GAP)
        row.addWidget(self.heading)
        row.addWidget(self.meters, stretch=1)
        row.addWidget(self.result)
        session.changed.connect(self.follow)

    def follow(self) -> None:
        view = self._session.view
        goals, over = standings(view), view.score.over and not self._session.replaying
        how_many = "" if len(goals) < 2 else " all of" if needs_all(view) else " one of"
        self.heading.setText(f"{plural(contender(view))} need{how_many}:" if goals else "")
        self.meters.show_goals(goals)
        self.setToolTip(f"<p>{escape(conditions_words(view))}</p>" if goals else "")
        self.result.setVisible(over)
        show_if(self, bool(goals or view.score.result))
