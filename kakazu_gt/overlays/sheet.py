"""All that goes into an exported picture, as plain data."""

from collections.abc import Collection
from dataclasses import replace

from kakazu_gt.board import OCEAN, Board, Feature, Terrain
from kakazu_gt.game.layout import PUBLIC, Layout
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.view import View, seen_by, seen_by_both
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.naming import Naming
from kakazu_gt.overlays.design import game_layers
from kakazu_gt.overlays.layers import layers_named, named_by
from kakazu_gt.overlays.marks import KeyEntry, Layer, Sheet
from kakazu_gt.overlays.spreads import spreads_of, trays_of
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.caves.complexes import complexes_in
from kakazu_gt.rules.hex_facts import level_text

_HEXSIDES = (Feature.CLIFF, Feature.WALL, Feature.HEDGE)


def view_for(game: Situation, layout: Layout, usual: Side | None) -> View:
    """A picture shows the view that its layout names, or else the `usual` one."""
    if layout.side == PUBLIC:
        return seen_by_both(game)
    if not layout.side:
        return seen_by(game, usual)
    return seen_by(game, None if layout.side == "umpire" else Side(layout.side))


def sheet_of(view: View, layout: Layout, naming: Naming | None = None) -> Sheet:
    """With no `naming`, hexes are labelled as the layout's layers say."""
    board = view.board
    area = (
        frozenset(board.grid.area(layout.area)) if layout.area else play_area(view) or frozenset(board.grid)
    )
    drawn = replace(
        view, zones=view.zones if layout.zones else (), arrows=view.arrows if layout.arrows else ()
    )
    layers = game_layers(drawn, layers_named(board, layout.layers), area)
    if naming:
        layers = named_by(naming, layers)
    marked = [each for each in layers if _shows_in(each, area)]
    key: list[tuple[str, KeyEntry]] = [*((each.title, each) for each in marked), *terrain_key(board, area)]
    title = (view.name or board.name) if layout.title else ""
    shown = {each.location.hex for each in complexes_in(view) if each.hexes & area}
    trays = tuple(each for each in trays_of(view) if layout.counters and each.hex in shown)
    if naming:
        trays = tuple(each._replace(title=naming.respelt(each.title)) for each in trays)
    spreads = spreads_of(view) if layout.counters else {}
    return Sheet(board, area, layers, spreads, title, key if layout.legend else [], trays)


def _shows_in(layer: Layer, area: frozenset[Hex]) -> bool:
    return any(not area.isdisjoint(hexes) for hexes in (layer.hexes, *layer.hexsides, *layer.arrows))


def terrain_key(board: Board, hexes: Collection[Hex]) -> list[tuple[str, KeyEntry]]:
    """The key has the levels, terrain and hexsides that are found among these hexes."""
    levels = {board.levels[hex] for hex in hexes if not board.has(hex, Terrain.BEACH, *OCEAN)}
    kinds = {kind for hex in hexes for kind in board.terrain[hex]} - {Terrain.OPEN}
    sides = {each for side, features in board.hexsides.items() if side.first in hexes for each in features}
    return [
        *((f"Level {level_text(level)}", level) for level in sorted(levels, reverse=True)),
        *((kind.words.capitalize(), kind) for kind in Terrain if kind in kinds),
        *((each.capitalize(), each) for each in _HEXSIDES if each in sides),
    ]
