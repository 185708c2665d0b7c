"""The spigot mortar's panel."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Side
from kakazu_gt.game.state import Game
from kakazu_gt.rules.fire import spigot
from kakazu_gt.rules.fire.indirect import attacks_on
from kakazu_gt.rules.play import Refusal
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
        return spigot.prepare(
            game, self._willing(game, lambda cave: spigot.cannot_prepare(game, cave)), overrule=True
        )

    def _fired(self, game: Game) -> Game:
        aim = self.tool.aim_point
        assert aim
        cave = self._willing(game, lambda cave: spigot.cannot_fire(game, cave, aim))
        return spigot.fire(game, cave, aim, self._table.dice, overrule=True)

    def _willing(self, game: Game, refusal: Callable[[Cave], Note | None]) -> Cave:
        """The chosen mortar, if need be by overruling; or the first hidden one that is able."""
        if cave := self.tool.mortar and game.cave_at(self.tool.mortar.location):
            if why := refusal(cave):
                secret = self.tool.session.side is Side.AMERICAN and not cave.preparing
                ask_to_overrule(
                    self._table.window, Note("It is not ready to do that", "KR5.2") if secret else why
                )
            return cave
        if cave := next(
            (each for each in game.caves if each.mortar and each.hidden and not refusal(each)), None
        ):
            return cave
        raise Refusal(Note("No hidden Mortar Cave can do that now", "KR5.2"))
