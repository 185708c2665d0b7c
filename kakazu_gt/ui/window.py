"""The main window: it makes the parts, and connects them."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QLabel, QMainWindow, QStackedWidget

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import MissingMap, load_game
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.catalogue import counter_types, unit_types
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.units import ready
from kakazu_gt.rules.hex_facts import hex_facts
from kakazu_gt.ui.actions import RECENT, build_menus
from kakazu_gt.ui.arrangement import arrange
from kakazu_gt.ui.caves.works import Works
from kakazu_gt.ui.design.own_board import OwnBoard
from kakazu_gt.ui.filing import Filing
from kakazu_gt.ui.go_to import GoTo
from kakazu_gt.ui.homework import Homework
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.landing.boats import Boats
from kakazu_gt.ui.panels.referee_tabs import RefereeTabs
from kakazu_gt.ui.panels.side_tabs import SideTabs
from kakazu_gt.ui.play.edits import Edits
from kakazu_gt.ui.play.moves import Moves
from kakazu_gt.ui.play.stack_panel import StackPanel
from kakazu_gt.ui.play.table import Table
from kakazu_gt.ui.play.turn_bar import TurnBar
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.settings import Settings
from kakazu_gt.ui.view.director import Director
from kakazu_gt.ui.view.map_view import MapView, Scrolling

_MESSAGE_MS = 8000


class Window(QMainWindow):
    def __init__(self, map: str | None = None) -> None:
        super().__init__()
        self.settings = Settings()
        self._side: Side | None = None
        game, trouble = self._first_map(map)
        unit = unit_types().get(self.settings.text("unit"), unit_types()["squad"])
        self.session = Session(Game(game.map, game.base))
        self.filing = Filing(self, self.session, self.settings)
        self.inquiry = Inquiry(self.session, ready(unit))
        self.table = Table(self.session, self)
        self.boats = Boats(self.table, self.inquiry)
        self.moves = Moves(self.table, self.inquiry, self.boats)
        self.edits = Edits(self.table, self.inquiry, self.boats)
        self.works = Works(self.table, self.inquiry)
        self.view = MapView(game.base)
        self.director = Director(self.inquiry, self.view)
        self.tabs = SideTabs(self.view, self.director, self.settings, self.session)
        self.referee = RefereeTabs(self.inquiry, self.director, self.table)
        self.homework = Homework(self.inquiry, self.referee)
        self.own_board = OwnBoard(self.table, self.view, self.settings)
        self.go_to = GoTo(self.inquiry, self.view)
        self.under_pointer = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.commands, self.menus = build_menus(self)
        self._refresh_commands()
        self.turn_bar = TurnBar(self.table, self.commands)
        self.log = QStackedWidget()
        self.stack = StackPanel(self.inquiry, self.commands, self.menus)
        self._left, self._right = arrange(self)
        self._restore()
        self._connect()
        self.tabs.set_board(game.base)
        self.filing.open(map if map and not trouble else game.map)
        if map and isinstance(trouble, MissingMap):
            self.filing.open(map)  # It offers to locate the map.
        self.say(str(trouble or ""))
        self.view.setFocus()

    def say(self, message: str) -> None:
        self.statusBar().showMessage(message, _MESSAGE_MS)

    def find_rule(self) -> None:
        self._left.show()
        self.tabs.setCurrentWidget(self.tabs.rules)
        self.tabs.rules.search.setFocus()

    def turn(self, hexspines: int) -> None:
        if not self.director.tool.turn(hexspines):
            self.moves.turn(hexspines)

    def plan_defence(self) -> None:
        from kakazu_gt.ui.caves.defence_dialog import DefenceDialog  # Late, for a quick start.

        DefenceDialog(self.table).open()

    def export(self) -> None:
        from kakazu_gt.ui.design.export_dialog import ExportDialog  # Late, for a quick start.

        ExportDialog(self.table, self.own_board, self.tabs.layers.shown).open()

    def find_counter(self) -> None:
        self._left.show()
        self.tabs.setCurrentWidget(self.tabs.counters)
        self.tabs.counters.search.setFocus()
        self.tabs.counters.search.selectAll()

    def pick_unit(self) -> None:
        if not self.inquiry.imagining:
            self.inquiry.imagine(True)
        self._right.show()
        self.referee.setCurrentWidget(self.referee.movement)
        self.referee.movement.form.type.showPopup()

    def set_tracing(self, on: bool) -> None:
        self.view.tracing = on
        self.say("Each click adds to the path. Press P to go back to placing the unit." if on else "")

    def set_hidden(self, on: bool) -> None:
        self.director.hide_unit(on)
        self.say(
            "Counters, shading and marks are hidden. Click a hex, or press Ctrl+H, to show them."
            if on
            else ""
        )

    def set_scrolling(self, scrolling: Scrolling) -> None:
        self.view.scrolling = scrolling
        self.settings.set("scrolling", scrolling.name)

    def switch_house_rule(self, name: str) -> None:
        house = self.session.game.house
        house = replace(house, **{name: not getattr(house, name)})
        self.settings.set("house_rules", " ".join(each for each in SWITCHES if getattr(house, each)))
        self.session.set_house_rules(house)

    def show_help(self) -> None:
        from kakazu_gt.ui.shortcut_sheet import ShortcutSheet  # Late, for a quick start.

        for earlier in self.findChildren(ShortcutSheet):
            earlier.close()
        ShortcutSheet(self, self.menus).show()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.filing.may_leave():
            event.ignore()
            return
        self.session.close()
        self.filing.following.watch.follow([])
        self.settings.set("geometry", self.saveGeometry())
        self.settings.set("layout", self.saveState())
        self.settings.set("unit", self.referee.movement.form.type.currentData())
        self.settings.save()

    def changeEvent(self, event: QEvent) -> None:
        """A shared drive may not tell of changes, so the files are looked at whenever the player returns."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.filing.following.watch.stir()
        super().changeEvent(event)

    def _first_map(self, map: str | None) -> tuple[Game, BadInput | None]:
        """What was asked for or last shown, and what was wrong with it if KR has to stand in."""
        try:
            return load_game(map or self.settings.text("map", "KR"))[0], None
        except BadInput as error:
            return Game("KR", load_map("KR")), error

    def _connect(self) -> None:
        view, recent = self.view, self.menus[f"&File/{RECENT}"]
        self.session.opened.connect(self._show_opened)
        self.session.changed.connect(self._show_terrain)
        self.session.kept.connect(self._show_title)
        self.session.changed.connect(self._offer_counters)
        self.inquiry.pointed.connect(self._show_status)
        self.inquiry.changed.connect(self._show_status)
        for changed in (self.inquiry.changed, self.director.counter_tool.changed):
            changed.connect(self._refresh_commands)
        for chosen in (view.chosen, view.clicked):
            chosen.connect(lambda: self.commands["hide"].setChecked(False))
        self.referee.picked.connect(lambda: view.setFocus())  # So that the arrow keys go on moving the unit.
        for said in (self.director.refused, self.go_to.refused, self.table.said, self.filing.said):
            said.connect(self.say)
        recent.aboutToShow.connect(lambda: self.filing.list_recent(recent))
        self.tabs.complexes.switched.connect(self.works.switch_complex)
        self.tabs.rules.map_wanted.connect(self.filing.open)
        self.referee.movement.rule_wanted.connect(self._read_rule)
        self.director.counter_tool.sent.connect(self.moves.go)
        view.dropped.connect(self.moves.drop)
        view.added.connect(self._add)
        self.tabs.counters.wanted.connect(lambda id: self._add(id, self.inquiry.start))

    def _add(self, id: str, at: Location | None) -> None:
        if not at:
            self.say("Click a hex first, or drag the counter onto the map.")
        elif self.session.playing and id in counter_types():
            if self.inquiry.imagining:
                self.inquiry.imagine(False)
            spot = at if at.place is Place.OFF_MAP else Location(at.hex)
            self.edits.place(counter_types()[id], self.tabs.counters.side, spot)
            self.view.setFocus()

    def _offer_counters(self) -> None:
        if self.session.side is not self._side:
            self._side = self.session.side
            self.tabs.counters.offer(self._side)
            self.statusBar().clearMessage()  # It may be the other side's news.

    def _show_opened(self) -> None:
        session, board = self.session, self.session.game.board
        shown = self.view.picture.board.grid
        if board.grid is not shown and not (session.reread and board.grid == shown):
            self.view.set_board(board)
            self.view.show_underlay(self.own_board.underlay)  # It may be the same map, read again.
            self.tabs.set_board(board)
        self.view.plain = not session.playing
        self.tabs.set_playing(session.playing, board)
        if session.playing and not self.log.count():
            from kakazu_gt.ui.play.log_panel import LogPanel  # Late, for a quick start.

            self.log.addWidget(LogPanel(session))
        for widget in (self.turn_bar, self.log):
            widget.setVisible(session.playing)
        self.menus["&Counter"].menuAction().setVisible(session.playing)
        self.statusBar().clearMessage()
        if not session.reread and (hexes := list(session.view.stacks)):
            QTimer.singleShot(0, self, lambda: self.view.frame(hexes, most=1.1))

    def _show_terrain(self) -> None:
        if (board := self.session.game.board) is not self.view.picture.board:
            self.view.redraw(board)
            self.tabs.set_board(board)

    def _show_title(self) -> None:
        session, game = self.session, self.session.game
        name = session.path.name if session.path else game.name or game.board.name
        self.setWindowTitle(f"{name}{' (unsaved)' * session.unsaved} – kakazu-gt".replace("[*]", "[*][*]"))

    def _refresh_commands(self) -> None:
        for action in self.commands.values():
            action.refresh()

    def _restore(self) -> None:
        self.restoreGeometry(self.settings.data("geometry"))
        self.restoreState(self.settings.data("layout"))
        scrolling = Scrolling.__members__.get(self.settings.text("scrolling"), Scrolling.GUESS)
        self.commands[scrolling.name].trigger()

    def _read_rule(self, id: str) -> None:
        self.find_rule()
        self.tabs.rules.choose(id)

    def _show_status(self) -> None:
        inquiry = self.inquiry
        here = inquiry.kept.location if inquiry.kept else inquiry.start
        hex = inquiry.target or (here and here.hex)
        if not hex:
            self.under_pointer.clear()
            return
        facts = hex_facts(inquiry.board, Location(hex))
        self.under_pointer.setText(
            f"{inquiry.board.grid.label(hex)}   ·   level {facts.level}   ·   {facts.terrain}"
        )
