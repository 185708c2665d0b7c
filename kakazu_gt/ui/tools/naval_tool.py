"""The naval fire tool: the observer's hex, what he sees, the Reverse Slopes, and the blast."""

from dataclasses import replace

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks, Shade, Tint, Token
from kakazu_gt.overlays.sight import sight_shades
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.combat.artillery.naval_fire import firepower, reverse_slope
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.special.gt import cannot_observe, masthead, observer_for
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.blast_tool import BlastTool


class NavalTool(BlastTool):
    """A click on the edge picks the `ship`, and any other aims."""

    reported_as = ("naval_fire",)

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.calibre = 120
        self._picked: Hex | None = None
        self._seen: tuple[object, dict[Hex, Shade]] = None, {}
        planner.changed.connect(self._pick_ship)
        self.session.opened.connect(self._forget_ship)
        self.session.handed_over.connect(self._forget_ship)  # It is the Americans' secret (G14.62).

    @property
    def ship(self) -> Hex | None:
        return observer_for(self.session.view, self._picked)

    @property
    def aim_point(self) -> Hex | None:
        hex = self.planner.selected
        return hex if self.ship and hex != self.ship else None

    @property
    def area(self) -> dict[Hex, int]:
        ship, centre = self.ship, self.centre
        return firepower(self.session.board, ship, centre, self.calibre) if ship and centre else {}

    def clear(self) -> None:
        self._picked = self._picked if self.aim_point else None
        super().clear()

    def shading(self) -> Shading | None:
        board, ship, view = self.session.board, self.ship, self.session.view
        if not ship:
            offered = {hex: Shade(Tint.LEGAL, "") for hex in board.grid if not cannot_observe(board, hex)}
            return Shading(board.grid, offered, dark=True)
        declared = dict.fromkeys(view.card.observers, Shade(Tint.NEXT_TURN, "Obs"))
        struck = {hex: Shade(Tint.AIMED, str(fp)) for hex, fp in self.area.items() if fp}
        return Shading(
            board.grid,
            self._view_from(ship) | declared | struck,
            {ship},
            dark=True,
            occupied=view.stacks.keys(),
        )

    def marks(self, plain: Marks) -> Marks:
        return replace(plain, token=self.ship and Token(self.ship.centre, "Ship"))

    def _view_from(self, ship: Hex) -> dict[Hex, Shade]:
        board, screens = self.session.board, self.session.screens
        if self._seen[0] != (key := (ship, board, screens)):
            shades = sight_shades(sight(board).view(masthead(ship), screens=screens))
            slopes = (hex for hex in board.grid if reverse_slope(board, ship, hex))
            immune = {hex: Shade(Tint.IMMUNE, "", veiled=hex not in shades) for hex in slopes}
            self._seen = key, shades | immune
        return self._seen[1]

    def _pick_ship(self) -> None:
        hex = self.planner.selected
        if not hex or hex == self._picked or cannot_observe(self.session.board, hex):
            return
        if observer_for(self.session.view, hex) == hex:
            self._picked = hex
            self.changed.emit()

    def _forget_ship(self) -> None:
        self._picked = None
