"""The naval fire panel."""

from PySide6.QtWidgets import QPushButton

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Shade, Tint
from kakazu_gt.play.combat.artillery.accuracy_rolls import CallNavalFire
from kakazu_gt.play.combat.artillery.battery_setup import DeclareObserver, declares_observers
from kakazu_gt.rules.combat.artillery import naval_fire
from kakazu_gt.rules.combat.artillery.indirect import attacks_on
from kakazu_gt.rules.combat.artillery.naval_fire import NAVAL_CALIBRES, NavalShell
from kakazu_gt.rules.ruling import Note
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.fire.attack_report import attacks_table, latest_news
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import headed, paragraph, refused, tag
from kakazu_gt.ui.panels.shade_key import ShadeKey
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.naval_tool import NavalTool
from kakazu_gt.ui.widgets import choice


class NavalPanel(ToolPanel[NavalTool]):
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(NavalTool(planner), "Naval fire")
        self._dispatcher = dispatcher
        self.calibre = choice("Calibre", [f"{each}mm" for each in NAVAL_CALIBRES])
        self.shell = choice("Ammunition", list(NavalShell))
        self.declare, self.roll = QPushButton("Declare"), QPushButton("Roll for accuracy")
        self.add_row(self.calibre, self.shell)
        self.add_row(self.declare, self.roll)
        key = ShadeKey()
        key.show_shades(
            {"Reverse Slope": Shade(Tint.IMMUNE, "", veiled=True), "Close call": Shade(Tint.CLOSE, "")}
        )
        self.rows.addWidget(key)
        self.calibre.currentIndexChanged.connect(self._edited)
        self.shell.currentIndexChanged.connect(self._edited)
        self.declare.clicked.connect(self._declare)
        self.roll.clicked.connect(self._fire)

    def report(self) -> str:
        tool, view = self.tool, self.tool.session.view
        ship, aim = tool.ship, tool.aim_point
        self.declare.setText("Withdraw him" if ship in view.card.observers else "Declare him")
        self.declare.setEnabled(bool(ship) and declares_observers(view))
        no_shell = naval_fire.cannot_load(NavalShell(self.shell.currentText()))
        self.roll.setEnabled(bool(aim) and not no_shell)
        if no_shell:
            return refused("Not allowed", no_shell)
        if not ship:
            return tag("h2", "Click the observer's hex") + paragraph(naval_fire.OBSERVERS_HEX)
        if not aim:
            html = tag("h2", f"Shipboard Observer in {ship}") + tag("p", "Click a hex to aim at it.")
            notes = naval_fire.OBSERVERS_LEVEL, naval_fire.REVERSE_SLOPES
            return html + "".join(paragraph(each, "quiet") for each in notes)
        return latest_news(tool.session) + self._mission(ship, aim)

    def _mission(self, ship: Hex, aim: Hex) -> str:
        view, area = self.tool.session.view, self.tool.area
        html = tag("h2", f"{self.tool.calibre}mm from {ship} on {aim}")
        if refusal := self._refusal(ship, aim):
            html += refused("Not allowed", refusal)
        attacks = [
            each
            for hex, fp in area.items()
            if fp and hex in view.stacks
            for each in attacks_on(view, hex, fp, ship)
        ]
        return html + attacks_table(attacks) + headed(naval_fire.mission_notes(view, ship, aim, area))

    def _refusal(self, ship: Hex, aim: Hex) -> Note | None:
        view, shell = self.tool.session.view, NavalShell(self.shell.currentText())
        return naval_fire.cannot_fire(view, ship) or naval_fire.cannot_request(view, ship, aim, shell)

    def _edited(self) -> None:
        self.tool.calibre = NAVAL_CALIBRES[self.calibre.currentIndex()]
        self.tool.changed.emit()

    def _declare(self) -> None:
        ship = self.tool.ship
        assert ship
        self._dispatcher.act(DeclareObserver(ship), starts_game=True)
        self.tool.planner.select(ship)

    def _fire(self) -> None:
        assert self.tool.aim_point
        self._dispatcher.act(CallNavalFire(self.tool.aim_point, self.tool.ship))
