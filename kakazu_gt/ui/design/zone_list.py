"""The list of a game's zones, each with an eye that hides it."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from kakazu_gt.game.design import Zone
from kakazu_gt.game.sides import Side
from kakazu_gt.overlays.design import zone_layers
from kakazu_gt.render.layers import paint_layer_sample
from kakazu_gt.ui.icons import icon
from kakazu_gt.ui.panels.samples import sample
from kakazu_gt.ui.session import Session

EYE, NAME, KIND, SIDE, SIZE = range(5)
_SWATCH = QSize(22, 16)
_SIDES = {Side.AMERICAN: "US", Side.JAPANESE: "Japan", None: ""}


class ZoneList(QTreeWidget):
    """`hidden` is a way of looking, and no part of the game. A zone that is changed is shown again."""

    chosen = Signal()
    looked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setIconSize(_SWATCH)
        self._session = session
        self._zones: tuple[Zone, ...] = ()
        self.hidden: frozenset[Zone] = frozenset()
        self.setAccessibleName("Zones")
        self.setHeaderLabels(["", "Zone", "Kind", "Side", "Hexes"])
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(20)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.currentItemChanged.connect(self.chosen)
        self.itemClicked.connect(self._clicked)
        session.changed.connect(self._follow)
        session.opened.connect(self._follow)
        self._follow()

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    @property
    def zone(self) -> Zone | None:
        return self._zones[self.row] if self.row >= 0 else None

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, NAME))

    def swap_eye(self) -> None:
        if self.zone:
            self.hidden ^= {self.zone}
            self._draw_eyes()

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if column == EYE:
            self.swap_eye()

    def _follow(self) -> None:
        zones = self._session.view.zones
        if zones == self._zones:
            return
        row = min(max(self.row, 0), len(zones) - 1)
        self._zones = zones
        self.hidden &= set(zones)
        with QSignalBlocker(self):
            while self.topLevelItemCount() > len(zones):
                self.takeTopLevelItem(len(zones))
            # Rows are kept, since a click on one may be what ends the typing of a name.
            for number, (zone, layer) in enumerate(zip(zones, zone_layers(zones), strict=True)):
                item = self.topLevelItem(number) or QTreeWidgetItem(self)
                item.setIcon(NAME, sample(partial(paint_layer_sample, layer=layer), _SWATCH))
                item.setText(NAME, zone.title)
                item.setText(KIND, zone.kind.capitalize())
                item.setText(SIDE, _SIDES[zone.side])
                item.setText(SIZE, str(len(zone.hexes)))
                item.setTextAlignment(SIZE, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                item.setToolTip(EYE, "Show or hide it here. An export shows every zone.")
            self.choose(row)
        self._draw_eyes()
        self.chosen.emit()

    def _draw_eyes(self) -> None:
        for row, zone in enumerate(self._zones):
            if item := self.topLevelItem(row):
                hidden = zone in self.hidden
                item.setIcon(EYE, icon("eye-off-outline" if hidden else "eye"))
                item.setData(EYE, Qt.ItemDataRole.AccessibleTextRole, "Hidden" if hidden else "Shown")
        self.looked.emit()
