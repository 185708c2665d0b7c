"""Design's tabs: the map's tools, and the pages of the scenario."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget, QWidget

from kakazu_gt.game.sides import Side
from kakazu_gt.rules.design.scenario_errors import Fault
from kakazu_gt.ui.design.scenario.fields import tab_down_the_page
from kakazu_gt.ui.design.scenario.form import Form
from kakazu_gt.ui.design.scenario.side_page import SidePage
from kakazu_gt.ui.design.scenario.story_page import StoryPage
from kakazu_gt.ui.design.scenario.summary import Summary, page_of
from kakazu_gt.ui.design.scenario.victory_page import VictoryPage
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.widgets import finish_typing, flush_rows, narrow_tabs

_PAGES: dict[str, Callable[[Session], Form]] = {
    "story": StoryPage,
    **{side.value: partial(SidePage, side=side) for side in Side},
    "victory": VictoryPage,
}


class ScenarioEditor(QWidget):
    """A page is built when it is first shown."""

    zone_wanted = Signal(object)
    play_wanted = Signal()
    map_left = Signal()

    def __init__(self, session: Session, map_page: QWidget) -> None:
        super().__init__()
        self._session = session
        self.pages: dict[str, Form] = {}
        self.tabs, self.summary = QTabWidget(), Summary()
        narrow_tabs(self.tabs)
        self.tabs.addTab(map_page, "Map")
        self._holders = {key: QScrollArea(widgetResizable=True) for key in _PAGES}
        for key, holder in self._holders.items():
            holder.setFrameShape(QFrame.Shape.NoFrame)
            holder.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            holder.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self.tabs.addTab(holder, key.capitalize())
        rows = flush_rows(self)
        rows.addWidget(self.tabs, stretch=1)
        rows.addWidget(self.summary)
        self.tabs.currentChanged.connect(self._turn_page)
        self.summary.sought.connect(self._seek)
        self.summary.play.clicked.connect(self._play)
        session.opened.connect(self._forget_typing)
        session.changed.connect(self._refresh)
        self._turn_page()

    @property
    def on_map(self) -> bool:
        return self.tabs.currentIndex() == 0

    def refused_text(self) -> list[str]:
        return [typing.text for form in self._forms() for typing in form.typings if typing.refused]

    def show_map(self) -> None:
        self.tabs.setCurrentIndex(0)

    def show_page(self, key: str) -> None:
        self.tabs.setCurrentWidget(self._holders[key])

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _seek(self, fault: Fault) -> None:
        """The innermost form that holds the fault is brought into sight."""
        key = page_of(fault)
        self.show_page(key)
        page = self.pages[key]
        forms = [each for each in page.forms_within() if each.keys == fault.keys[: len(each.keys)]]
        form = max(forms, key=lambda each: len(each.keys), default=page)
        form.setFocus()
        self._holders[key].ensureWidgetVisible(form)

    def _turn_page(self) -> None:
        for key, holder in self._holders.items():
            if holder is self.tabs.currentWidget() and key not in self.pages:
                page = self.pages[key] = _PAGES[key](self._session)
                page.rows.setContentsMargins(8, 8, 8, 8)
                page.rows.addStretch()
                page.zone_wanted.connect(self.zone_wanted)
                page.troubled.connect(self._sum_up)
                holder.setWidget(page)
        self.summary.setVisible(not self.on_map)
        if not self.on_map:
            self.map_left.emit()
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            for page in self.pages.values():
                page.refresh()
                page.setEnabled(not self._session.view.turn)
                tab_down_the_page(page)
            self._sum_up()

    def _sum_up(self) -> None:
        if self.summary.isVisible():
            not_taken = [
                Fault(
                    form.keys, f"{typing.field.accessibleName()}: what you typed is not in the scenario yet."
                )
                for form in self._forms()
                for typing in form.typings
                if typing.refused
            ]
            self.summary.tell(self._session.view, not_taken, list(_PAGES)[self.tabs.currentIndex() - 1])

    def _forms(self) -> list[Form]:
        return [form for page in self.pages.values() for form in page.forms_within()]

    def _forget_typing(self) -> None:
        """What was typed for one game must not go into another."""
        if not self._session.reread:
            for form in self._forms():
                for typing in form.typings:
                    typing.let_go()

    def _play(self) -> None:
        finish_typing()
        if self.summary.play.isEnabled():
            self.play_wanted.emit()
