"""The spigot mortar's panel."""

from PySide6.QtWidgets import QPushButton

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.ids import CaveId
from kakazu_gt.play.combat.artillery.spigot_mortar import FireMortar, PrepareMortar, offers_unseen
from kakazu_gt.rules.combat.artillery import spigot
from kakazu_gt.rules.combat.artillery.indirect import attacks_on
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.fire.attack_report import attacks_table, latest_news
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import headed, paragraph, refused, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.spigot_tool import SpigotTool
from kakazu_gt.ui.widgets import choice, relist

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
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(SpigotTool(planner), "Spigot mortar")
        self.mortar = choice("Mortar Cave", [])
        self.prepare, self.fire = QPushButton("Opportunity Fire"), QPushButton("Fire")
        self.add_row(self.mortar)
        self.add_row(self.prepare, self.fire)
        self.mortar.activated.connect(self.tool.choose)
        self.prepare.clicked.connect(lambda: dispatcher.act(PrepareMortar(self._cave)))
        self.fire.clicked.connect(lambda: dispatcher.act(FireMortar(self._cave, self.tool.aim_point)))

    def report(self) -> str:
        tool, session = self.tool, self.tool.session
        mortar = tool.mortar
        titles = [each.title for each in tool.mortars]
        relist(self.mortar, [*titles, "Any hidden Mortar Cave"] if offers_unseen(session.view) else titles)
        self.mortar.setCurrentIndex(tool.mortars.index(mortar) if mortar else self.mortar.count() - 1)
        self.prepare.setEnabled(bool(mortar or tool.unseen))
        self.fire.setEnabled(bool((mortar or tool.unseen) and tool.aim_point))
        if mortar:
            return latest_news(session) + self._mission(mortar)
        if tool.unseen:
            return latest_news(session) + _UNSEEN
        return tag("h2", "No Mortar Cave is known") + tag(
            "p", "Put a complex in play, and site one: press F8."
        )

    def _mission(self, mortar: Cave) -> str:
        view, aim, odds = self.tool.session.view, self.tool.aim_point, self.tool.odds
        html = tag(
            "h2", f"{mortar.hex} at {aim}, range {aim.range_to(mortar.hex)}" if aim else "Click the aim point"
        )
        if refusal := FireMortar(mortar.id, aim).refusal(view):
            html += refused("Not now", refusal)
        html += headed(spigot.mission_notes(view, mortar, aim))
        if warning := spigot.exposure_warning(view, mortar):
            html += paragraph(warning, "quiet")
        return html + (attacks_table(attacks_on(view, aim, spigot.FP, mortar.hex)) if aim and odds else "")

    @property
    def _cave(self) -> CaveId | None:
        """With no cave named, a hidden one acts."""
        return self.tool.mortar.id if self.tool.mortar else None
