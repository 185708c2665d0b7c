"""The naval fire panel."""

from PySide6.QtWidgets import QPushButton

from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.play.artillery import CallNavalFire, DeclareObserver
from kakazu_gt.rules.combat import naval_fire
from kakazu_gt.rules.combat.indirect import attacks_on
from kakazu_gt.rules.combat.naval_fire import NAVAL_CALIBRES, Round
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.special.gt import masthead
from kakazu_gt.ui.fire.attack_report import attacks_table, latest
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import headed, paragraph, refused, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.tools.naval_tool import NavalTool
from kakazu_gt.ui.widgets import choice

_WHERE = Note(
    "He is in a Deep Ocean hex with two hexsides on the board's edge, at any range from land", "GT11"
)


class NavalPanel(ToolPanel[NavalTool]):
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(NavalTool(planner), "Naval fire")
        self._dispatcher = dispatcher
        self.calibre = choice("Calibre", [f"{each}mm" for each in NAVAL_CALIBRES])
        self.round = choice("Ammunition", list(Round))
        self.declare, self.roll = QPushButton("Declare"), QPushButton("Roll for accuracy")
        self.add_row(self.calibre, self.round)
        self.add_row(self.declare, self.roll)
        self.calibre.currentIndexChanged.connect(self._edited)
        self.round.currentIndexChanged.connect(self._edited)
        self.declare.clicked.connect(self._declare)
        self.roll.clicked.connect(self._fire)

    def report(self) -> str:
        tool, view = self.tool, self.tool.session.view
        ship, aim = tool.ship, tool.aim_point
        self.declare.setText("Withdraw him" if ship in view.card.observers else "Declare him")
        self.declare.setEnabled(bool(ship) and view.viewer is not Side.JAPANESE)
        self.roll.setEnabled(bool(aim) and self.round.currentText() == Round.HE)
        if not ship:
            return tag("h2", "Click the observer's hex") + paragraph(_WHERE)
        if not aim:
            slopes = Note("RS marks a Reverse Slope hex, which his guns cannot hit", "G14.66")
            height = Note("He sees from level 1", "G14.68")
            html = tag("h2", f"Shipboard Observer in {ship}") + paragraph(height)
            return html + paragraph(slopes) + tag("p", "Click a hex to aim at it.", "quiet")
        return latest(tool.session) + self._mission(ship, aim)

    def _mission(self, ship: Hex, aim: Hex) -> str:
        session, view, area = self.tool.session, self.tool.session.view, self.tool.area
        html = tag("h2", f"{self.tool.calibre}mm from {ship} on {aim}")
        if refusal := self._refusal(ship, aim):
            html += refused("Not allowed", refusal)
        line = sight(session.board).line(masthead(ship), Location(aim), screens=session.screens)
        chits = "5 black and 2 red"
        if naval_fire.extra_chit(view, aim):
            chits += ", with an extra draw for friends within six hexes"
        lines = [
            ("His LOS", Note(line.headline, line.reason.rule)),
            ("Chits", Note(chits, "G14.63")),
            (
                "On target",
                Note(
                    f"on a dr of {naval_fire.ACCURATE_ON} or less, with Hindrances; any error is halved",
                    "G14.68",
                ),
            ),
        ]
        for fp in sorted(set(area.values()), reverse=True):
            hexes = hex_list(hex for hex in area if area[hex] == fp)
            lines.append((f"{fp} FP", Note(hexes, "G14.65")) if fp else ("Immune", Note(hexes, "G14.66")))
        attacks = [
            each
            for hex, fp in area.items()
            if fp and hex in view.stacks
            for each in attacks_on(view, hex, fp, ship)
        ]
        return html + headed(lines) + attacks_table(attacks)

    def _refusal(self, ship: Hex, aim: Hex) -> Note | None:
        view, round = self.tool.session.view, Round(self.round.currentText())
        return naval_fire.cannot_fire(view, ship) or naval_fire.cannot_request(view, ship, aim, round)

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
