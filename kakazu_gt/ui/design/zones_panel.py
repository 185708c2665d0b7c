"""Making zones, by brush or in the rules' notation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton

from kakazu_gt.files.designs import hexes_named
from kakazu_gt.game.design import Zone, ZoneKind
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import MOST_LETTERS
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.play.design_edits import RemoveZone, SetZone
from kakazu_gt.rules.design.zones import cut_complexes
from kakazu_gt.rules.ruling import counted
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import paragraph, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.tools.design_tools import StrokeTool
from kakazu_gt.ui.widgets import choice, explained, relist

NEW_ZONES = (
    Zone(ZoneKind.PLAY),
    *(Zone(kind, side=side) for kind in (ZoneKind.SETUP, ZoneKind.ENTRY) for side in Side),
    Zone(ZoneKind.VICTORY),
)


class ZonesPanel(ToolPanel[StrokeTool]):
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(StrokeTool(planner), "Zones")
        self._dispatcher, self._shown = dispatcher, object()
        self.zones, self.new = choice("Zone", []), QPushButton("New zone")
        self.name = explained(
            QLineEdit(placeholderText="Its name", maxLength=MOST_LETTERS), "The zone's name"
        )
        self.hexes = explained(QLineEdit(placeholderText="G10-14, H10-14 or E8:AA20"), "The zone's hexes")
        self.hexes.setMaxLength(200_000)
        self.copy, self.remove = QPushButton("Copy as text"), QPushButton("Remove")
        menu = QMenu(self)
        for zone in NEW_ZONES:
            menu.addAction(zone.title, partial(self.add, zone))
        self.new.setMenu(menu)
        self.add_row(self.zones, self.new)
        self._rows = [
            self.add_row("Name", self.name),
            self.add_row("Hexes", self.hexes),
            self.add_row(self.copy, self.remove),
        ]
        self.zones.currentIndexChanged.connect(self.refresh)
        self.name.editingFinished.connect(
            lambda: self._change(lambda z: z._replace(name=self.name.text().strip()))
        )
        self.hexes.editingFinished.connect(self._typed)
        self.copy.clicked.connect(self._copy)
        self.remove.clicked.connect(lambda: self._change(lambda _: None))
        self.tool.stroked.connect(self._painted)

    @property
    def zone(self) -> Zone | None:
        zones, number = self.tool.session.view.zones, self.zones.currentIndex()
        return zones[number] if 0 <= number < len(zones) else None

    def add(self, zone: Zone) -> None:
        self._dispatcher.act(SetZone(zone), starts_game=True)
        self.zones.setCurrentIndex(self.zones.count() - 1)

    def report(self) -> str:
        view = self.tool.session.view
        relist(self.zones, [each.title for each in view.zones])
        zone = self.zone
        self.tool.paints = zone is not None
        for row in self._rows:
            row.setVisible(zone is not None)
        if not zone:
            return tag("h2", "Press New zone") + tag(
                "p", "Start with the play area. Then paint or type its hexes."
            )
        if zone != self._shown:
            self._shown = zone
            self.name.setText(zone.name)
            self.hexes.setText(hex_list(zone.hexes))
            self.hexes.setCursorPosition(0)
        html = tag("h2", f"{zone.title}: {counted(len(zone.hexes), 'hex')}") + tag("p", hex_list(zone.hexes))
        html += "".join(paragraph(each, "bad") for each in cut_complexes(view))
        return html + tag(
            "p", "Drag to paint, or from a painted hex to rub out. The right button pans.", "quiet"
        )

    def _change(self, change: Callable[[Zone], Zone | None]) -> None:
        with self._dispatcher.trying():
            if self.zone and (changed := change(self.zone)) != self.zone:
                number = self.zones.currentIndex() + 1
                self._dispatcher.act(SetZone(changed, number) if changed else RemoveZone(number))

    def _typed(self) -> None:
        self._change(
            lambda zone: zone._replace(hexes=hexes_named(self.tool.session.board.grid, self.hexes.text()))
        )

    def _painted(self, hexes: list[Hex]) -> None:
        stroke = frozenset(hexes)
        self._change(
            lambda z: z._replace(hexes=z.hexes - stroke if hexes[0] in z.hexes else z.hexes | stroke)
        )

    def _copy(self) -> None:
        if self.zone:
            QGuiApplication.clipboard().setText(hex_list(self.zone.hexes))
            self._dispatcher.said.emit("Copied the zone's hexes.")
