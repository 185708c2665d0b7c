"""Roads, and the bridges and piers that carry them."""

from shapely import line_merge

from kakazu_gt.board import PIERS, Board, Feature, Terrain
from kakazu_gt.render.scenery.display_list import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.courses import Links, Stretch, links_of, stretches
from kakazu_gt.render.scenery.drawing.geometry import Shape, along, at, grown, line, union, unit
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot

_ROAD, _VERGE = "#f8efd2", Ink("#9a855c", 0.8)
_HALF_WIDTH = 3.9


def road_area(board: Board) -> Shape:
    courses = union(line(stretch.points) for stretch in _stretches(board))
    return grown(courses, _HALF_WIDTH + 4, -4)  # Out and back in rounds the junctions.


def draw_roads(sheet: Sheet, area: Shape) -> None:
    sheet.fill(area, _ROAD, edge=_VERGE)


def draw_bridges(sheet: Sheet, board: Board) -> None:
    spans = {}
    for hex, _, _, points in _stretches(board):
        if board.has(hex, Terrain.BRIDGE) and hex not in spans:
            middle = len(points) // 2
            spans[hex] = Spot(points[middle], unit(points[middle + 1] - points[middle - 1]))
    sheet.stamp(symbols.BRIDGE, spans.values())


def draw_piers(sheet: Sheet, board: Board) -> Shape:
    """The piers are drawn, and their decks are returned."""
    decks, on_map = [], grown(sheet.outline, -8)
    links = links_of(board, Feature.ROAD, board.hexes_with(*PIERS))
    for kind, (deck, edge, length, half_width) in symbols.DECKS.items():
        courses, lengths = [], []
        for hex in sorted(board.hexes_with(kind)):
            dot = at(hex.centre)
            headings = [unit(at(other.centre) - dot) for other in links[hex]] or [1]
            # A deck reaches well up the shore, but only to the hexside when another deck meets it.
            reaches = [32 if board.has(other, *PIERS) else 52 for other in links[hex]] or [16]
            back = 12 if len(headings) == 1 else 0
            for heading, reach in zip(headings, reaches, strict=True):
                courses.append(course := line([dot - heading * back, dot + heading * reach]))
                lengths += [
                    Spot(point, heading) for point in along(course.intersection(on_map), symbols.DECK_LENGTH)
                ]
        area = line_merge(union(courses)).buffer(half_width, cap_style="flat")
        sheet.fill(area, deck, edge=edge)
        sheet.stamp(length, lengths)
        decks.append(area)
    return union(decks)


def _stretches(board: Board) -> list[Stretch]:
    return list(stretches(_links_ashore(board), slack=12))


def _links_ashore(board: Board) -> Links:
    """A hex that only leads onto a pier has no road of its own."""
    paved, piers = board.hexes_with(Terrain.ROAD, Terrain.BRIDGE), board.hexes_with(*PIERS)
    return {
        hex: others
        for hex, others in links_of(board, Feature.ROAD, paved).items()
        if hex not in piers and (hex in paved or not piers.issuperset(others))
    }
