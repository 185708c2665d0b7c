"""The tool that paints a rectangle of hexes."""

from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.tools.brush_tool import DragTool


class RectangleTool(DragTool):
    """A drag runs from corner to corner."""

    def covered(self, way: list[Hex]) -> list[Hex]:
        return self.session.board.grid.area(f"{way[0]}:{way[-1]}")
