"""The spigot mortar's panel."""

from PySide6.QtWidgets import QPushButton

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.rules.combat import spigot
from kakazu_gt.rules.combat.indirect import attacks_on
from kakazu_gt.rules.readings import SPIGOT_END
from kakazu_gt.rules.ruling import Note, chance_of_at_least, percent
from kakazu_gt.ui.fire.attack_report import attacks_table, latest
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.markup import headed, paragraph, refused, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.play.asking import ask_to_overrule
from kakazu_gt.ui.play.table import Table
from kakazu_gt.ui.tools.spigot_tool import SpigotTool
from kakazu_gt.ui.widgets import choice, relist

_EXPOSED = Note(
    "While it prepares, its men are in Hazardous Movement with the Entrance Hex's TEM, and can be "
    "attacked there or in the cave. An enemy who sees either reveals the cave",
    "KR5.2",
    SPIGOT_END,
)


_UNSEEN = (
    tag("h2", "A hidden mortar")
    + tag("p", "Press Opportunity Fire in the Japanese Prep Fire Phase.")
    + tag("p", "In their Advancing Fire Phase, click a target and press Fire.")
    + tag(
        "p",
        "Its accuracy and scatter are rolled in secret. "
        "If the target is too near it, it fires at the nearest hex that it can.",
        "quiet",
    )
)


class SpigotPanel(ToolPanel[SpigotTool]):
    def __init__(self, inquiry: Inquiry, table: Table) -> None:
        super().__init__(SpigotTool(inquiry), "Spigot mortar")
        self._table = table
        self.mortar = choice("Mortar Cave", [])
        self.prepare, self.fire = QPushButton("Opportunity Fire"), QPushButton("Fire")
        self.add_row(self.mortar)
        self.add_row(self.prepare, self.fire)
        self.mortar.activated.connect(self.tool.choose)
        self.prepare.clicked.connect(lambda: table.act(self._prepared))
        self.fire.clicked.connect(lambda: table.act(self._fired))

    def report(self) -> str:
        tool, session = self.tool, self.tool.session
        mortar = tool.mortar
        titles = [each.title for each in tool.mortars]
        relist(self.mortar, titles + ["Any hidden Mortar Cave"] * tool.offers_unseen)
        self.mortar.setCurrentIndex(tool.mortars.index(mortar) if mortar else self.mortar.count() - 1)
        self.prepare.setEnabled(bool(mortar or tool.unseen))
        self.fire.setEnabled(bool((mortar or tool.unseen) and tool.aim_point))
        if mortar:
            return latest(session) + self._mission(mortar) + paragraph(_EXPOSED, "quiet")
        if tool.unseen:
            return latest(session) + _UNSEEN
        return tag("h2", "No Mortar Cave is known") + tag(
            "p", "Put a complex in play, and site one in the Siting tab."
        )

    def _mission(self, mortar: Cave) -> str:
        view, aim, odds = self.tool.session.view, self.tool.aim_point, self.tool.odds
        html = tag(
            "h2", f"{mortar.hex} at {aim}, range {aim.range_to(mortar.hex)}" if aim else "Click the aim point"
        )
        if refusal := spigot.cannot_fire(view, mortar, aim):
            html += refused("Not now", refusal)
        crew, limit = spigot.crewed(view, mortar), spigot.breaks_on(view, mortar)
        astray = sum(chance for hex, chance in odds.items() if hex not in view.board.grid)
        lines = [
            ("Direct hit", Note("on a dr of 1: 17%" if crew else "never, with no crew", "KR5.2")),
            (
                "Scatter",
                Note(
                    f"1 to {3 if crew else 6} hexes; again if it ends within three of the cave",
                    "KR5.2",
                    SPIGOT_END,
                ),
            ),
            *[("Off the map", Note(f"{float(astray):.1%}", "C1.321"))] * bool(astray),
            (
                "Disabled",
                Note(
                    f"on an effects DR of {limit}{'+' * (not crew)}: {percent(chance_of_at_least(limit))}",
                    "KR5.2",
                ),
            ),
        ]
        html += headed(lines)
        return html + (attacks_table(attacks_on(view, aim, spigot.FP, mortar.hex)) if aim and odds else "")

    def _prepared(self, game: Game) -> Game:
        cave = self._chosen(game)
        if not cave:
            return spigot.prepare_unseen(game)
        self._ask_past(cave, spigot.cannot_prepare(game, cave))
        return spigot.prepare(game, cave, overrule=True)

    def _fired(self, game: Game) -> Game:
        aim, cave = self.tool.aim_point, self._chosen(game)
        assert aim
        if not cave:
            return spigot.fire_unseen(game, aim, self._table.dice)
        self._ask_past(cave, spigot.cannot_fire(game, cave, aim))
        return spigot.fire(game, cave, aim, self._table.dice, overrule=True)

    def _chosen(self, game: Game) -> Cave | None:
        return self.tool.mortar and game.cave_at(self.tool.mortar.location)

    def _ask_past(self, cave: Cave, refusal: Note | None) -> None:
        if refusal:
            secret = self.tool.session.side is Side.AMERICAN and not cave.preparing
            ask_to_overrule(
                self._table.window, Note("It is not ready to do that", "KR5.2") if secret else refusal
            )
