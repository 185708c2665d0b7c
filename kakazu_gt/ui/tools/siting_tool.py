"""The cave tool: every legal hexside, and what a cave on one would see; or the two ends of a tunnel."""

from dataclasses import replace

from PySide6.QtCore import Signal

from kakazu_gt.game.caves import Tunnel
from kakazu_gt.game.location import Location, Mouth, Place
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Arc, Marks, Shade, Tint
from kakazu_gt.overlays.sight import sight_shades
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.cave_sites import bad_site, cave_sides, cave_sites, in_arc, lowest_mouth
from kakazu_gt.rules.caves.siting import LONGEST_TUNNEL, cannot_dig, tunnel_doors
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.tool import Tool

_ARC_LENGTH = 12  # hexes


class SitingTool(Tool):
    """The site is a hexside of the selected hex. `confirmed` asks for a cave there, or a tunnel to a hex."""

    confirmed = Signal(object)

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.tunnelling = False
        self.mouth = Mouth()
        self._hex: Hex | None = None
        self._aimed: tuple[Hex, int] | None = None
        self._seen: tuple[object, list[LineOfSight]] = None, []
        planner.changed.connect(self._follow)
        self._follow()

    @property
    def site(self) -> Location | None:
        return self._hex and Location(self._hex, Place.CAVE, self.mouth)

    @property
    def sees(self) -> list[LineOfSight]:
        site, session = self.site, self.session
        if not site or bad_site(session.board, site.hex, site.mouth):
            return []
        if self._seen[0] != (key := (site, session.board, session.screens)):
            arc = (hex for hex in session.board.grid if in_arc(session.board, site, hex.centre))
            lines = [sight(session.board).line(site, Location(hex), False, session.screens) for hex in arc]
            self._seen = key, lines
        return self._seen[1]

    def face(self, side: int, rise: int | None = None) -> None:
        lowest = (self._hex and lowest_mouth(self.session.board, self._hex, side)) or Mouth(side)
        self.mouth = lowest if rise is None else Mouth(side, rise)
        self.changed.emit()

    def tunnel(self, on: bool) -> None:
        self.tunnelling = on
        self.changed.emit()

    def tunnels_to(self, hex: Hex) -> list[Tunnel]:
        """These tunnels would join the selected hex to this one. There are none if it is too far."""
        if not self._hex or hex.range_to(self._hex) > LONGEST_TUNNEL:
            return []
        view = self.session.view
        return [
            Tunnel(start, end) for start in tunnel_doors(view, self._hex) for end in tunnel_doors(view, hex)
        ]

    def aim(self, hex: Hex, side: int) -> None:
        if self._aimed != (hex, side):
            self._aimed = hex, side
            self.marks_changed.emit()

    def click(self, hex: Hex) -> None:
        if self.tunnelling and hex != self._hex and self.tunnels_to(hex):
            self.confirmed.emit(hex)
            return
        self.planner.select(hex)
        if self._aimed and self._aimed[0] == hex:
            self.face(self._aimed[1])

    def trace(self, hex: Hex) -> str:
        self.click(hex)
        if not self.tunnelling:
            self.confirmed.emit(hex)
        return ""

    def turn(self, hexspines: int) -> bool:
        self.face((self.mouth.side + hexspines) % 6)
        return True

    def shading(self) -> Shading | None:
        board, view = self.session.board, self.session.view
        if self.tunnelling:
            ends = {hex for hex in board.grid for each in self.tunnels_to(hex) if not cannot_dig(view, each)}
            lit = ends or {hex for hex in board.grid if tunnel_doors(view, hex)}
            return Shading(board.grid, dict.fromkeys(lit, Shade(Tint.CLEAR, "")), dark=True)
        sites = [(each.hex, each.mouth.side) for each in cave_sites(board)]
        if not (self._hex and self.sees):
            return Shading(board.grid, {}, set(board.grid), sites=sites)
        shades = sight_shades(self.sees)
        return Shading(board.grid, shades, {self._hex}, dark=True, occupied=view.stacks.keys(), sites=sites)

    def marks(self, plain: Marks) -> Marks:
        if self.tunnelling:
            return plain
        arcs = [Arc(*self._aimed, 0)] if self._aimed and self._aimed[0] == plain.pointed else []
        if self._hex:
            arcs.append(Arc(self._hex, self.mouth.side, _ARC_LENGTH if self.sees else 0))
        return replace(plain, arcs=tuple(arcs))

    def _follow(self) -> None:
        hex = self.planner.selected
        if hex != self._hex:
            self._hex = hex
            sides = cave_sides(self.session.board, hex) if hex else []
            self.face(self.mouth.side if self.mouth.side in sides or not sides else sides[0])
