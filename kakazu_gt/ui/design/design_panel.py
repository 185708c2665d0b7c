"""Design's panel: the title and Export, the zones, and the settings of the tool in hand."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QStackedWidget,
    QToolBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kakazu_gt.game.design import Zone, ZoneKind
from kakazu_gt.game.situation import MOST_LETTERS
from kakazu_gt.play.edits.design_edits import SetTitle
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.design.arrows_panel import ArrowsPanel
from kakazu_gt.ui.design.captions_panel import CaptionsPanel
from kakazu_gt.ui.design.corrections_panel import CorrectionsPanel
from kakazu_gt.ui.design.coverage_panel import CoveragePanel
from kakazu_gt.ui.design.labels_panel import LabelsPanel
from kakazu_gt.ui.design.scenario.editor import ScenarioEditor
from kakazu_gt.ui.design.scenario.fields import Typing
from kakazu_gt.ui.design.tool_strip import DesignTool, ToolStrip
from kakazu_gt.ui.design.turns_panel import TurnsPanel
from kakazu_gt.ui.design.zone_list import ZoneList
from kakazu_gt.ui.design.zones_panel import NEW_ZONES, ZonesPanel
from kakazu_gt.ui.icons import icon
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.setup.setup_panel import SetupPanel
from kakazu_gt.ui.setup.siting_panel import SitingPanel
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.view.map_view import MapView
from kakazu_gt.ui.view.tool_manager import ToolManager
from kakazu_gt.ui.widgets import explained, finish_typing, flush_rows

_LIST_HEIGHT = 150
_WITHOUT_ZONES = (DesignTool.COUNTERS, DesignTool.CAVES, DesignTool.CORRECT)  # These need all the height.


class DesignPanel(QWidget):
    retooled = Signal()

    def __init__(
        self,
        planner: MovePlanner,
        dispatcher: Dispatcher,
        tool_manager: ToolManager,
        view: MapView,
        setup_panel: Callable[[], SetupPanel],
    ) -> None:
        super().__init__()
        self._planner, self._dispatcher, self._session = planner, dispatcher, planner.session
        self._tool_manager, self._view, self._setup_panel = tool_manager, view, setup_panel
        self.strip, self.zone_list = ToolStrip(), ZoneList(planner.session)
        self.title = explained(
            QLineEdit(placeholderText="The scenario's title", maxLength=MOST_LETTERS), "Title"
        )
        self._title_typing = Typing(self.title, lambda: self._session.view.name)
        self.export = QPushButton(icon("image-outline"), "Export…")
        self.card = QPushButton(icon("card-text-outline"), "Card…")
        self.zones = ZonesPanel(planner, dispatcher, self.zone_list)
        self.arrows, self.labels = ArrowsPanel(planner, dispatcher), LabelsPanel(planner, dispatcher)
        self.captions = CaptionsPanel(planner, dispatcher, self.zone_list, lambda: view.picture.layers)
        self.turns, self.coverage = TurnsPanel(planner), CoveragePanel(planner)
        self.corrections = CorrectionsPanel(planner, dispatcher)
        self.zone_buttons = QToolBar("Zones", iconSize=QSize(18, 18))
        self._zones_box, self._heading, self._settings = QWidget(), QLabel(wordWrap=True), QStackedWidget()
        self._map_page = QWidget()
        self.scenario = ScenarioEditor(planner.session, self._map_page)
        self._lay_out()
        self._connect()
        self.take(DesignTool.SELECT)
        self._follow_zone()
        self._title_typing.refresh()

    @cached_property
    def caves(self) -> SitingPanel:
        return SitingPanel(self._planner, self._dispatcher)

    @property
    def tool(self) -> Tool:
        return self._settings_and_tool()[1]

    def refused_text(self) -> list[str]:
        """These texts have been typed, and the game does not hold them."""
        return [*self.scenario.refused_text(), *self.zones.refused_text(), *self.labels.refused_text()]

    def take(self, tool: DesignTool) -> None:
        finish_typing()
        self.scenario.show_map()
        self._hold(tool)
        self._view.setFocus()

    def _hold(self, tool: DesignTool) -> None:
        self.in_hand = tool
        if tool is DesignTool.COUNTERS:
            self._session.start_playing()
        self.strip.entries[tool].setChecked(True)
        self._heading.setText(f"<b>{tool.title}</b><br>{tool.hint}")
        self._zones_box.setVisible(tool not in _WITHOUT_ZONES)
        self.zones.likeness_row.setVisible(tool is DesignTool.ALIKE)
        self._show_settings()
        self.retooled.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._show_settings()  # Play may have taken the setup panel back.
            self._hide_zones()
            self._view.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._tool_manager.hide_zones(frozenset())

    def _settings_and_tool(self) -> tuple[QWidget, Tool]:
        """These are the settings and the map's tool that go with the button that is down."""
        if self.in_hand is DesignTool.COUNTERS:
            setup = self._setup_panel()
            return setup, setup.tool
        if self.in_hand is DesignTool.CAVES:
            return self.caves, self.caves.tool
        pairs: dict[DesignTool, tuple[QWidget, Tool]] = {
            DesignTool.SELECT: (self.zones, self.zones.tool),
            DesignTool.PAINT: (self.zones, self.zones.brush),
            DesignTool.RECTANGLE: (self.zones, self.zones.rectangle),
            DesignTool.FILL: (self.zones, self.zones.bucket),
            DesignTool.ALIKE: (self.zones, self.zones.wand),
            DesignTool.RUB_OUT: (self.zones, self.zones.eraser),
            DesignTool.ARROW: (self.arrows, self.arrows.tool),
            DesignTool.CAPTION: (self.captions, self.captions.tool),
            DesignTool.LABEL: (self.labels, self.labels.tool),
            DesignTool.TURNS: (self.turns, self.turns.tool),
            DesignTool.COVERAGE: (self.coverage, self.coverage.tool),
            DesignTool.CORRECT: (self.corrections, self.corrections.tool),
        }
        return pairs[self.in_hand]

    def _show_settings(self) -> None:
        settings = self._settings_and_tool()[0]
        if self._settings.currentWidget() is not settings:
            if shown := self._settings.currentWidget():
                self._settings.removeWidget(shown)  # Or the tallest would set the height of all.
            self._settings.addWidget(settings)

    def _begin_painting(self, zone: Zone) -> None:
        if not zone.hexes:
            self.take(DesignTool.RECTANGLE if zone.kind is ZoneKind.PLAY else DesignTool.PAINT)

    def _hide_zones(self) -> None:
        if self.isVisible():
            self._tool_manager.hide_zones(self.zone_list.hidden)

    def _follow_zone(self) -> None:
        for action in self._on_a_zone:
            action.setEnabled(self.zone_list.zone is not None)

    def _set_title(self) -> None:
        if self._title_typing.waiting and (title := self._title_typing.offer()) != self._session.view.name:
            self._dispatcher.act(SetTitle(title), starts_game=True)
        self._title_typing.let_go()

    def _follow_opened(self) -> None:
        """A design begins with the map, and a bare map takes no counters."""
        self._title_typing.refresh()
        if not self._session.playing:
            self.scenario.show_map()
            if self.in_hand is DesignTool.COUNTERS:
                self.take(DesignTool.SELECT)

    def _connect(self) -> None:
        view = self._view
        for widget in (view, self.zone_list):
            widget.installEventFilter(self.strip)
        self.strip.taken.connect(self.take)
        self.zones.added.connect(self._begin_painting)
        # A brush whose zone is out of sight would paint at a stray click.
        self.scenario.map_left.connect(lambda: self._hold(DesignTool.SELECT))
        self.scenario.zone_wanted.connect(self.zones.add)
        self.labels.written.connect(lambda: view.setFocus())
        self.zone_list.chosen.connect(self._follow_zone)
        self.zone_list.looked.connect(self._hide_zones)
        self._title_typing.hand_over(self._set_title)
        self._session.changed.connect(lambda: self._title_typing.refresh())
        self._session.opened.connect(self._follow_opened)

    def _add_zone_buttons(self) -> None:
        self.new_zone = QToolButton()
        self.new_zone.setText("New zone")
        self.new_zone.setIcon(icon("plus"))
        self.new_zone.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.new_zone.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu = QMenu(self)
        for zone in NEW_ZONES:
            menu.addAction(zone.title, partial(self.zones.add, zone))
        self.new_zone.setMenu(menu)
        self.zone_buttons.addWidget(self.new_zone)
        self.zone_buttons.addSeparator()
        commands: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("eye-outline", "Show or hide the zone", self.zone_list.swap_eye),
            ("content-copy", "Copy its hexes as text", self.zones.copy),
            ("delete-outline", "Remove the zone", self.zones.remove),
        )
        self._on_a_zone = [self.zone_buttons.addAction(icon(name), text, run) for name, text, run in commands]

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.setContentsMargins(8, 6, 8, 6)
        top.setSpacing(6)
        top.addWidget(self.title, stretch=1)
        top.addWidget(self.card)
        top.addWidget(self.export)
        self._add_zone_buttons()
        self.zone_list.setFixedHeight(_LIST_HEIGHT)
        zones = QVBoxLayout(self._zones_box)
        zones.setContentsMargins(8, 0, 8, 0)
        zones.setSpacing(0)
        zones.addWidget(self.zone_list)
        zones.addWidget(self.zone_buttons)
        self._heading.setContentsMargins(8, 6, 8, 0)
        rows = flush_rows(self)
        rows.addLayout(top)
        rows.addWidget(self.scenario, stretch=1)
        rows = flush_rows(self._map_page)
        rows.addWidget(self._zones_box)
        rows.addWidget(self._heading)
        rows.addWidget(self._settings, stretch=1)
