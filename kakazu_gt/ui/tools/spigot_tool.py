"""The spigot mortar tool: legal targets, and the odds of landing in each hex."""

from dataclasses import replace
from fractions import Fraction

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.ids import CaveId
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Arc, Marks, Shade, Tint
from kakazu_gt.play.combat.artillery.spigot_mortar import offers_unseen
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.combat.artillery.spigot import mortar_caves, odds_of, too_near
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.tool import Tool


class SpigotTool(Tool):
    """The aim point is the selected hex. With `unseen`, a hidden mortar fires without being shown."""

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self._chosen: CaveId | None = None
        self._chose_unseen = False

    @property
    def unseen(self) -> bool:
        return offers_unseen(self.session.view) and (self._chose_unseen or not self.mortars)

    @property
    def mortars(self) -> list[Cave]:
        return mortar_caves(self.session.view)

    @property
    def mortar(self) -> Cave | None:
        mortars = [] if self.unseen else self.mortars
        return next((each for each in mortars if each.id == self._chosen), mortars[0] if mortars else None)

    @property
    def aim_point(self) -> Hex | None:
        return self.planner.selected

    @property
    def odds(self) -> dict[Hex, Fraction]:
        mortar, aim = self.mortar, self.aim_point
        return odds_of(self.session.view, mortar, aim) if mortar and aim else {}

    def choose(self, number: int) -> None:
        self._chose_unseen = number >= len(self.mortars)
        self._chosen = None if self._chose_unseen else self.mortars[number].id
        self.changed.emit()

    def shading(self) -> Shading | None:
        mortar, view = self.mortar, self.session.view
        if not mortar:
            return None
        legal = {hex for hex in view.board.grid if not too_near(mortar, hex)}
        shades = {
            hex: Shade(Tint.AIMED if hex == self.aim_point else Tint.BLAST, f"{float(odds):.1%}")
            for hex, odds in self.odds.items()
            if hex in legal
        }
        return Shading(view.board.grid, shades, legal, dark=True, occupied=view.stacks.keys())

    def marks(self, plain: Marks) -> Marks:
        return replace(plain, arcs=(Arc(self.mortar.hex, self.mortar.mouth.side, 0),) if self.mortar else ())
