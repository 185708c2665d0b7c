"""The counters in the selected hex, and what can be done with them."""

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QListWidgetItem, QMenu, QToolButton, QVBoxLayout, QWidget

from kakazu_gt.game.names import described
from kakazu_gt.overlays.counters import face_of
from kakazu_gt.render.counters import PICKED
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.samples import face_icon
from kakazu_gt.ui.widgets import PanelList

_ICON = 56


class StackPanel(QWidget):
    def __init__(
        self, planner: MovePlanner, commands: Mapping[str, QAction], menus: Mapping[str, QMenu]
    ) -> None:
        super().__init__()
        self._planner = planner
        self.strip = strip = PanelList("Counters in the hex")
        strip.setViewMode(strip.ViewMode.IconMode)
        strip.setMovement(strip.Movement.Static)
        strip.setResizeMode(strip.ResizeMode.Adjust)
        strip.setSelectionMode(strip.SelectionMode.ExtendedSelection)
        strip.setIconSize(QSize(_ICON, _ICON))
        strip.setFixedHeight(_ICON + 10)
        strip.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the map.
        strip.setStyleSheet(f"QListView::item:selected {{ background: {PICKED}; border-radius: 5px }}")
        buttons = QHBoxLayout()
        for id in ("go", "pace", "under_wire", "unbog", "back_off", "stop", "beach", "pier"):
            button = QToolButton()
            button.setDefaultAction(commands[id])
            buttons.addWidget(button)
            button.setVisible(commands[id].isEnabled())
            commands[id].enabledChanged.connect(button.setVisible)
        buttons.addStretch()
        for title, menu in (("Mark ", menus["&Counter/&Mark"]), ("More ", menus["&Counter"])):
            button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
            button.setText(title)
            button.setMenu(menu)
            buttons.addWidget(button)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(6, 6, 6, 6)
        rows.setSpacing(4)
        rows.addWidget(strip)
        rows.addLayout(buttons)
        strip.itemSelectionChanged.connect(self._picked)
        planner.changed.connect(self._show)
        self._shown: object = None
        self._show()

    def _show(self) -> None:
        selection = self._planner.selection
        self.setVisible(not self._planner.imagining)
        with QSignalBlocker(self.strip):
            if selection.here != self._shown:
                self._shown = selection.here
                self.strip.clear()
                for counter in selection.here:
                    item = QListWidgetItem(
                        face_icon(face_of(counter, self._planner.board), _ICON), "", self.strip
                    )
                    item.setSizeHint(QSize(_ICON + 4, _ICON + 6))
                    item.setToolTip(f"<p>{escape(described(counter))}</p>")
                    item.setData(Qt.ItemDataRole.AccessibleTextRole, described(counter))
            for row, counter in enumerate(selection.here):
                self.strip.item(row).setSelected(counter.id in selection.ids)

    def _picked(self) -> None:
        here = self._planner.selection.here
        self._planner.pick(here[self.strip.row(item)].id for item in self.strip.selectedItems())
