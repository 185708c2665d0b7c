"""The main window: layers on the left, the map in the middle, the referee on the right."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QComboBox, QDockWidget, QFileDialog, QLabel, QMainWindow, QWidget

from kakazu_gt.board import Board
from kakazu_gt.errors import BadInput
from kakazu_gt.files.maps import SHIPPED, load_map
from kakazu_gt.files.resources import unit_types
from kakazu_gt.game.house_rules import SWITCHES, HouseRules
from kakazu_gt.game.location import Location
from kakazu_gt.game.units import ready
from kakazu_gt.render.export import save_png
from kakazu_gt.rules.hex_facts import hex_facts
from kakazu_gt.ui import dialogs
from kakazu_gt.ui.actions import build_menus
from kakazu_gt.ui.go_to import GoTo
from kakazu_gt.ui.homework import Homework
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.referee_tabs import RefereeTabs
from kakazu_gt.ui.panels.side_tabs import SideTabs
from kakazu_gt.ui.settings import Settings
from kakazu_gt.ui.view.director import Director
from kakazu_gt.ui.view.map_view import MapView, Scrolling

_TOOLBAR = (
    "KR",
    "GT",
    None,
    "zoom_in",
    "zoom_out",
    "fit",
    None,
    "safest",
    "trace",
    "take_back",
    "clear",
    None,
)
_MESSAGE_MS = 8000


class Window(QMainWindow):
    def __init__(self, map: str | None = None) -> None:
        super().__init__()
        self.settings = Settings()
        map, board, trouble = self._first_map(map)
        unit = unit_types().get(self.settings.text("unit"), unit_types()["squad"])
        self.inquiry = Inquiry(board, ready(unit), HouseRules())
        self.view = MapView(board)
        self.director = Director(self.inquiry, self.view)
        self.tabs = SideTabs(self.view, self.director, self.settings)
        self.referee = RefereeTabs(self.inquiry, self.director)
        self.homework = Homework(self.inquiry, self.referee)
        self.go_to = GoTo(self.inquiry, self.view)
        self.under_pointer = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.commands, self._menus = build_menus(self)
        self._lay_out()
        self._restore()
        self.inquiry.pointed.connect(self._show_status)
        self.inquiry.changed.connect(self._show_status)
        self.view.chosen.connect(lambda: self.commands["hide"].setChecked(False))
        for box in self.referee.findChildren(QComboBox):
            box.activated.connect(
                lambda: self.view.setFocus()
            )  # So that the arrow keys go on moving the unit.
        self.director.refused.connect(self.say)
        self.go_to.refused.connect(self.say)
        self.tabs.rules.map_wanted.connect(self.open_map)
        self.referee.movement.rule_wanted.connect(self._read_rule)
        self._name_map(map, board)
        self._show_status()
        self.say(trouble)
        self.view.setFocus()

    def say(self, message: str) -> None:
        self.statusBar().showMessage(message, _MESSAGE_MS)

    def open_map(self, map: str) -> None:
        try:
            board = load_map(map)
        except BadInput as error:
            dialogs.complain(self, str(error))
            return
        if board is not self.inquiry.board:
            self.view.set_board(board)
            self.inquiry.set_board(board)
            self._name_map(map, board)

    def ask_for_map(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Open a map", "", "Maps (*.yaml *.yml);;All files (*)")
        if name:
            self.open_map(name)

    def save_view(self) -> None:
        dialog = QFileDialog(self, "Save the view", "", "PNG pictures (*.png)", defaultSuffix="png")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self._save_view_as)
        dialog.open()

    def copy_view(self) -> None:
        QGuiApplication.clipboard().setImage(self.view.snapshot())
        self.say("Copied the view.")

    def find_rule(self) -> None:
        self._left.show()
        self.tabs.setCurrentWidget(self.tabs.rules)
        self.tabs.rules.search.setFocus()

    def pick_unit(self) -> None:
        self._right.show()
        self.referee.setCurrentWidget(self.referee.movement)
        self.referee.movement.form.type.showPopup()

    def set_tracing(self, on: bool) -> None:
        self.view.tracing = on
        self.say("Each click adds to the path. Press P to go back to placing the unit." if on else "")

    def set_hidden(self, on: bool) -> None:
        self.director.hide_unit(on)
        self.say("Shading and marks are hidden. Click a hex, or press Ctrl+H, to show them." if on else "")

    def set_scrolling(self, scrolling: Scrolling) -> None:
        self.view.scrolling = scrolling
        self.settings.set("scrolling", scrolling.name)

    def apply_house_rules(self) -> None:
        on = [name for name in SWITCHES if self.commands[name].isChecked()]
        self.settings.set("house_rules", " ".join(on))
        self.inquiry.set_house_rules(HouseRules(**dict.fromkeys(on, True)))

    def show_help(self) -> None:
        dialogs.show_help(self)

    def show_about(self) -> None:
        dialogs.show_about(self, self.inquiry.board)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.set("geometry", self.saveGeometry())
        self.settings.set("layout", self.saveState())
        self.settings.set("unit", self.inquiry.mover.type.id)
        self.settings.save()

    def _first_map(self, map: str | None) -> tuple[str, Board, str]:
        """The map asked for or last shown, and what was wrong with it if KR has to stand in."""
        map = map or self.settings.text("map", "KR")
        try:
            return map, load_map(map), ""
        except BadInput as error:
            return "KR", load_map("KR"), str(error)

    def _name_map(self, map: str, board: Board) -> None:
        shipped = map.strip().upper() if map.strip().upper() in SHIPPED else None
        for name in SHIPPED:
            self.commands[name].setChecked(name == shipped)
        self.settings.set("map", shipped or str(Path(map).resolve()))
        self.setWindowTitle(f"{board.name} – kakazu-gt")
        self.tabs.set_board(board)

    def _lay_out(self) -> None:
        self.setCentralWidget(self.view)
        self._left = self._dock("Layers and rules", self.tabs, Qt.DockWidgetArea.LeftDockWidgetArea)
        self._right = self._dock("Referee", self.referee, Qt.DockWidgetArea.RightDockWidgetArea)
        toolbar = self.addToolBar("Toolbar")
        toolbar.setObjectName("toolbar")
        toolbar.setMovable(False)
        toolbar.toggleViewAction().setVisible(False)
        for id in _TOOLBAR:
            if id:
                toolbar.addAction(self.commands[id])
            else:
                toolbar.addSeparator()
        toolbar.addWidget(self.go_to)
        self.statusBar().addWidget(self.under_pointer, 1)
        self.resize(self.screen().availableSize().boundedTo(QSize(1500, 940)) - QSize(8, 36))
        self.resizeDocks([self._left, self._right], [215, 350], Qt.Orientation.Horizontal)

    def _dock(self, title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setObjectName(title)
        dock.setTitleBarWidget(QWidget())  # A laptop's screen has no height to spare.
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        self._menus["&View"].addAction(dock.toggleViewAction())
        return dock

    def _restore(self) -> None:
        self.restoreGeometry(self.settings.data("geometry"))
        self.restoreState(self.settings.data("layout"))
        self.commands[
            Scrolling.__members__.get(self.settings.text("scrolling"), Scrolling.GUESS).name
        ].trigger()
        for name in set(self.settings.text("house_rules").split()) & set(SWITCHES):
            self.commands[name].setChecked(True)

    def _read_rule(self, id: str) -> None:
        self.find_rule()
        self.tabs.rules.choose(id)

    def _save_view_as(self, name: str) -> None:
        try:
            save_png(self.view.snapshot(), Path(name))
        except BadInput as error:
            dialogs.complain(self, str(error))
        else:
            self.say(f"Saved {name}")

    def _show_status(self) -> None:
        inquiry = self.inquiry
        for id in ("take_back", "next_way"):
            self.commands[id].setEnabled(inquiry.kept is not None)
        here = inquiry.kept.location if inquiry.kept else inquiry.start
        hex = inquiry.target or (here and here.hex)
        if not hex:
            self.under_pointer.clear()
            return
        facts = hex_facts(inquiry.board, Location(hex))
        self.under_pointer.setText(
            f"{inquiry.board.grid.label(hex)}   ·   level {facts.level}   ·   {facts.terrain}"
        )
