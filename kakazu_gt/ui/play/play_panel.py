"""Play's panel: the selection and its options, the answer, what is due and what has happened."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from kakazu_gt.play.action import Option
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.rules.reinforcements import arriving
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.acting.moves import Moves
from kakazu_gt.ui.acting.offers import Offers
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.play.due_list import DueList
from kakazu_gt.ui.play.feed import Feed
from kakazu_gt.ui.play.hand import Hand
from kakazu_gt.ui.play.map_gestures import MapGestures
from kakazu_gt.ui.play.selection_panel import SelectionPanel
from kakazu_gt.ui.referee_tabs import RefereeTabs
from kakazu_gt.ui.tools.targeting import Targeting
from kakazu_gt.ui.view.map_view import MapView
from kakazu_gt.ui.widgets import flush_rows


class PlayPanel(QWidget):
    """The window puts the referee's answers in `answer_area`: movement, or a tool that borrows its place.

    `group_wanted` gives the side and name of an arriving group that the player has clicked on.
    """

    group_wanted = Signal(object, str)

    def __init__(
        self,
        planner: MovePlanner,
        dispatcher: Dispatcher,
        offers: Offers,
        moves: Moves,
        targeting: Targeting,
        referee: RefereeTabs,
        view: MapView,
        pace: QAction,
    ) -> None:
        super().__init__()
        self._session, self._map_view = planner.session, view
        self.hand = Hand(planner, dispatcher, offers, moves, targeting)
        self.selection = SelectionPanel(planner, self.hand, referee, pace)
        self.answer_area = QVBoxLayout()
        self.due, self.feed = DueList(planner), Feed(planner.session)
        self.due.option_wanted.connect(self._take_due)
        self.feed.hex_wanted.connect(planner.select)
        lower = QWidget()
        lower_rows = flush_rows(lower, spacing=1)
        for part in (self.due, self.feed):
            part.hex_wanted.connect(view.bring_into_view)
            lower_rows.addWidget(part)
        for page in (self.due, referee.movement.page):  # Or Enter would follow the link again.
            page.followed.connect(lambda: view.setFocus())
        referee.movement.explain(targeting)
        referee.movement.chose.connect(lambda id: dispatcher.act(Answer(id)))
        planner.hex_wanted.connect(view.bring_into_view)
        MapGestures(self.hand, planner, view, self.selection)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        upper = QWidget()
        rows = flush_rows(upper)
        rows.addWidget(self.selection)
        rows.addLayout(self.answer_area, stretch=1)
        splitter.addWidget(upper)
        splitter.addWidget(lower)
        splitter.setSizes([620, 380])
        flush_rows(self).addWidget(splitter)

    def _take_due(self, option: Option) -> None:
        if isinstance(option.action, SetUpGroup):
            self._show_entry(option.action)
            self.group_wanted.emit(option.action.side, option.action.group)
        else:
            self.selection.take_support(option)

    def _show_entry(self, wanted: SetUpGroup) -> None:
        view = self._session.view
        entries = {
            group.entry
            for side, group, _ in arriving(view)
            if (side, group.name) == (wanted.side, wanted.group)
        }
        for hex in sorted(hex for zone in view.zones if zone.name in entries for hex in zone.hexes):
            for near in hex.neighbours():  # The group waits beside its zone.
                self._map_view.bring_into_view(near)
