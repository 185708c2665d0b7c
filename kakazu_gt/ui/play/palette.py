"""The tray of counters: search it, and drag one to the map."""

from itertools import groupby

from PySide6.QtCore import QMimeData, QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QFont, QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import new_counter
from kakazu_gt.game.equipment import MACHINE_GUNS, WeaponKind, WeaponType
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import InfantryType, UnitType, VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.counters import face_of
from kakazu_gt.ui.panels.samples import face_icon
from kakazu_gt.ui.view.map_view import COUNTER_TYPE
from kakazu_gt.ui.widgets import PanelList, search_box

_ID = Qt.ItemDataRole.UserRole
_ICON = QSize(38, 38)
_IN_FULL = {WeaponKind.FT: "flamethrower", WeaponKind.DC: "demolition charge"}
_IN_FULL |= dict.fromkeys(MACHINE_GUNS, "machine gun")


class Palette(QWidget):
    """`wanted` asks for a type to be placed in the selected hex."""

    wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.sides, buttons = QButtonGroup(self), QHBoxLayout()
        for number, side in enumerate(Side):
            button = QPushButton(side.capitalize())
            button.setCheckable(True)
            button.setChecked(not number)
            self.sides.addButton(button, number)
            buttons.addWidget(button)
        self.search = search_box("Search the counters", "Search: 447, tank, wire…")
        self.list = _Tray("Counters")
        self.list.setToolTip("Drag to the map. Enter or a double-click puts it in the selected hex.")
        rows = QVBoxLayout(self)
        rows.setContentsMargins(4, 4, 4, 0)
        rows.setSpacing(3)
        rows.addLayout(buttons)
        for widget in (self.search, self.list):
            rows.addWidget(widget)
        self.sides.idClicked.connect(self._fill)
        self.search.textChanged.connect(self._sift)
        self.search.returnPressed.connect(self._want)
        self.list.itemActivated.connect(self._want)

    @property
    def side(self) -> Side:
        return list(Side)[self.sides.checkedId()]

    def offer(self, side: Side | None) -> None:
        if side and side is not self.side:
            self.sides.button(list(Side).index(side)).click()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.list.count():
            self._fill()

    def _fill(self) -> None:
        types = sorted((each for each in counter_types().values() if _serves(each, self.side)), key=_shelf)
        with QSignalBlocker(self.list):
            self.list.clear()
        for group, members in groupby(types, lambda type: type.group):
            heading = QListWidgetItem(group, self.list)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setForeground(self.palette().text())
            heading.setFont(QFont(self.font().family(), weight=QFont.Weight.Bold))
            for type in members:
                face = face_of(new_counter(type, Location(Hex(0, 0)), self.side))._replace(hidden=False)
                item = QListWidgetItem(face_icon(face, _ICON.width()), type.label, self.list)
                item.setData(_ID, type.id)
        self._sift()

    def _sift(self) -> None:
        words = _plain(self.search.text()).split()
        first = None
        for item in map(self.list.item, range(self.list.count())):
            type = counter_types().get(item.data(_ID))
            in_full = _IN_FULL.get(type.weapon_kind, "") if isinstance(type, WeaponType) else ""
            text = _plain(f"{type.label} {type.id} {type.group} {in_full}") if type else ""
            item.setHidden(not all(word in text for word in words))
            first = first or (item if type and not item.isHidden() else None)
        self.list.setCurrentRow(self.list.row(first) if first and words else -1)

    def _want(self) -> None:
        if self.list.currentRow() >= 0 and (id := self.list.currentItem().data(_ID)):
            self.wanted.emit(id)


class _Tray(PanelList):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setIconSize(_ICON)
        self.setSpacing(0)
        self.setDragEnabled(True)

    def startDrag(self, actions: Qt.DropAction) -> None:
        item, drag, data = self.currentItem(), QDrag(self), QMimeData()
        data.setData(COUNTER_TYPE, item.data(_ID).encode())
        drag.setMimeData(data)
        drag.setPixmap(item.icon().pixmap(_ICON))
        drag.setHotSpot(QPoint(_ICON.width() // 2, _ICON.height() // 2))
        drag.exec(Qt.DropAction.CopyAction)


def _serves(type: UnitType, side: Side) -> bool:
    """Vehicles may be captured, so both sides have them."""
    return isinstance(type, VehicleType) or type.nationality is not side.enemy


def _shelf(type: UnitType) -> int:
    """A side's own troops first, and the stand-ins with no strength last."""
    if isinstance(type, VehicleType):
        return 2
    if type.nationality:
        return 0
    return 3 if isinstance(type, InfantryType) else 1


def _plain(text: str) -> str:
    return text.casefold().replace("-", "")
