"""The Fire tab."""

from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.fire.naval_panel import NavalPanel
from kakazu_gt.ui.fire.oba_panel import ObaPanel
from kakazu_gt.ui.fire.shot_panel import ShotKind, ShotPanel
from kakazu_gt.ui.fire.spigot_panel import SpigotPanel
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.switchboard import Switchboard


class FirePanel(Switchboard):
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        self.shot, self.spigot = ShotPanel(planner, dispatcher), SpigotPanel(planner, dispatcher)
        self.oba, self.naval = ObaPanel(planner, dispatcher), NavalPanel(planner, dispatcher)
        super().__init__(
            "Kind of attack",
            {
                **dict.fromkeys(ShotKind, self.shot),
                "Spigot mortar (KR 5)": self.spigot,
                "OBA and Barrage": self.oba,
                "Naval fire (GT11)": self.naval,
            },
        )
        self.kind.currentTextChanged.connect(self._aim)

    @property
    def support_titles(self) -> list[str]:
        """These are the kinds of attack that no picked counter makes."""
        return [title for title, panel in self._panels.items() if panel is not self.shot]

    def _aim(self, title: str) -> None:
        if title in list(ShotKind):
            self.shot.set_kind(ShotKind(title))
