"""The chosen zone's settings, and the tools that paint it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QLineEdit

from kakazu_gt.files.designs import with_typed_hexes
from kakazu_gt.game.design import Zone, ZoneKind
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import MOST_LETTERS
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.play.edits.design_edits import RemoveZone, SetZone
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.design.hex_picking import Likeness, alike, joined_to
from kakazu_gt.rules.design.zones import cut_complexes, ground_for
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.design.zone_list import ZoneList
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.hex_names import HEX_NAMES, shown
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import link, paragraph, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.brush_tool import BrushTool
from kakazu_gt.ui.tools.fill_tool import FillTool
from kakazu_gt.ui.tools.rectangle_tool import RectangleTool
from kakazu_gt.ui.tools.select_tool import SelectTool
from kakazu_gt.ui.widgets import choice, explained

NEW_ZONES = (
    Zone(ZoneKind.PLAY),
    *(Zone(kind, side=side) for kind in (ZoneKind.SETUP, ZoneKind.ENTRY) for side in Side),
    Zone(ZoneKind.VICTORY),
    *(Zone(ZoneKind.EXIT, side=side) for side in Side),
)


class ZonesPanel(ToolPanel[SelectTool]):
    """Six tools share this panel. Only the eraser takes hexes away."""

    added = Signal(object)

    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher, zones: ZoneList) -> None:
        super().__init__(SelectTool(planner), "The chosen zone")
        self._dispatcher, self._zones = dispatcher, zones
        self._shown: object = None
        self.brush, self.rectangle, self.eraser = (
            BrushTool(planner),
            RectangleTool(planner),
            BrushTool(planner),
        )
        self.bucket, self.wand = FillTool(planner, self._enclosed), FillTool(planner, self._alike)
        self.likeness = choice("What the hexes share", [each.capitalize() for each in Likeness])
        self.touching = explained(QCheckBox("Touching only"), "Take only those that are joined to the hex")
        self.likeness_row = self.add_row("Same", self.likeness, self.touching)
        self.name = explained(QLineEdit(maxLength=MOST_LETTERS), "The zone's name")
        self.hexes = explained(
            QLineEdit(placeholderText="Hexes, a run with -, or two corners with :"), "The zone's hexes"
        )
        self.hexes.setMaxLength(200_000)
        self.error = FieldError()
        self._rows = [self.add_row("Name", self.name), self.add_row("Hexes", self.hexes)]
        self.add_error(self.error)
        zones.chosen.connect(self.refresh)
        self.name.editingFinished.connect(self._rename)
        self.hexes.editingFinished.connect(self._take_typed_hexes)
        self.page.followed.connect(lambda number: self.add(NEW_ZONES[int(number)]))
        self.tool.picked.connect(self._choose_at)
        for tool in (self.brush, self.rectangle, self.bucket, self.wand):
            tool.stroked.connect(self._paint)
        self.eraser.stroked.connect(self._rub_out)

    def add(self, zone: Zone) -> None:
        count = self._zones.topLevelItemCount()
        self._dispatcher.act(SetZone(zone), starts_game=True)
        if self._zones.topLevelItemCount() > count:
            self._zones.choose(count)
            self.added.emit(zone)

    def remove(self) -> None:
        if self._zones.zone:
            self._dispatcher.act(RemoveZone(self._zones.row + 1))

    def copy(self) -> None:
        if zone := self._zones.zone:
            QGuiApplication.clipboard().setText(_written(zone))
            self._dispatcher.said.emit("Copied the zone's hexes.")

    def refused_text(self) -> list[str]:
        return [self.hexes.text()] if self._zones.zone and self.error.text() else []

    def report(self) -> str:
        view, zone = self.tool.session.view, self._zones.zone
        for row in self._rows:
            row.setVisible(zone is not None)
        if self._shown != (wanted := (self._zones.row, zone, HEX_NAMES.naming.by_number)):
            self._shown = wanted
            self.error.say("")
            if zone:
                self._fill_in(zone)
        made = {(each.kind, each.side) for each in view.zones}
        lacking = "".join(
            f"<p>{link(str(number), each.title)}</p>"
            for number, each in enumerate(NEW_ZONES)
            if (each.kind, each.side) not in made
        )
        html = tag("b", "Add a zone") + lacking if lacking else ""
        if cuts := cut_complexes(view):
            html += tag("h3", "Cave complexes that are cut") + "".join(map(paragraph, cuts))
        if zone and zone.hexes:
            html += tag("h3", f"The hexes of {zone.title}") + tag("p", hex_list(zone.hexes))
        return html

    def _fill_in(self, zone: Zone) -> None:
        self.name.setText(zone.name)
        self.name.setPlaceholderText(zone._replace(name="").title)
        self.hexes.setText(_written(zone))
        self.hexes.setCursorPosition(0)

    def _set(self, zone: Zone) -> None:
        if zone != self._zones.zone:
            self._dispatcher.act(SetZone(zone, self._zones.row + 1))

    def _rename(self) -> None:
        if zone := self._zones.zone:
            self._set(zone._replace(name=self.name.text().strip()))

    def _take_typed_hexes(self) -> None:
        if zone := self._zones.zone:
            with self.error.catching():
                if self.hexes.text() != _written(zone):
                    self._set(with_typed_hexes(zone, self.tool.session.board.grid, self.hexes.text()))

    def _within(self) -> frozenset[Hex]:
        """Every tool keeps to the ground on which the chosen zone may lie."""
        zone = self._zones.zone
        return ground_for(self.tool.session.view, zone.kind if zone else ZoneKind.PLAY)

    def _enclosed(self, hex: Hex) -> frozenset[Hex]:
        zone = self._zones.zone
        return joined_to(hex, self._within() - zone.hexes if zone else self._within())

    def _alike(self, hex: Hex) -> frozenset[Hex]:
        hexes = alike(self.tool.session.view, hex, list(Likeness)[self.likeness.currentIndex()])
        hexes &= self._within()
        return joined_to(hex, hexes) if self.touching.isChecked() else hexes

    def _choose_at(self, hex: Hex) -> None:
        """The smallest zone that shows there is chosen, since a play area lies under the rest."""
        there = [
            (len(zone.hexes), row)
            for row, zone in enumerate(self.tool.session.view.zones)
            if hex in zone.hexes and zone not in self._zones.hidden
        ]
        if there:
            self._zones.choose(min(there)[1])

    def _paint(self, hexes: list[Hex]) -> None:
        if not hexes:
            self._dispatcher.said.emit("There is nothing of that kind to add here.")
        elif not self._zones.zone:
            self.add(Zone(ZoneKind.PLAY, frozenset(hexes)))
        elif zone := self._zone_in_sight():
            fitting = self._within().intersection(hexes)
            self._set(zone.with_hexes(zone.hexes | fitting, self.tool.session.board.grid))
            if left_out := set(hexes) - fitting:
                area = play_area(self.tool.session.view)
                where = "outside the play area" if area and left_out - area else "in the ocean"
                self._dispatcher.said.emit(f"{zone.title} takes no hexes {where}.")

    def _rub_out(self, hexes: list[Hex]) -> None:
        if zone := self._zone_in_sight():
            self._set(zone.with_hexes(zone.hexes.difference(hexes), self.tool.session.board.grid))

    def _zone_in_sight(self) -> Zone | None:
        zone = self._zones.zone
        if zone and zone in self._zones.hidden:
            self._dispatcher.said.emit(f"{zone.title} is hidden. Click its eye to work on it.")
            return None
        return zone


def _written(zone: Zone) -> str:
    return zone.typed or shown(hex_list(zone.hexes))
