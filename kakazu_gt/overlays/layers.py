"""The switchable layers of a map."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import cycle

from kakazu_gt.board import OCEAN, PIERS, RUBBLE, Board, CaveComplex, Feature, Terrain
from kakazu_gt.errors import choose
from kakazu_gt.hexgrid import Grid, Hex, middle_of
from kakazu_gt.hexgrid.naming import Naming
from kakazu_gt.overlays.marks import Border, Layer, Pattern, Spot
from kakazu_gt.rules.ground import Sand, survey
from kakazu_gt.rules.hex_facts import level_text
from kakazu_gt.rules.special import coverage

MAP, TERRAIN, COMPLEXES, SEA, BEACH = "Map", "Terrain", "Complexes", "Ocean", "Beach"
AMERICAN_BLUE, JAPANESE_RED = "#0b47c2", "#c4161c"
CONTROL = Layer("control", "Control of hexes", "Game", AMERICAN_BLUE, Pattern.LEVEL)

# Each has its own trim. Those that touch on KR also differ in colour to an eye that confuses red and green.
_COMPLEX_STYLES = (
    ("#0a55c4", Border.TEETH),
    ("#9e2c00", Border.BEADS),
    ("#0c1c66", Border.COMB),
    ("#7038e0", Border.BLOCKS),
    ("#b00a34", Border.RAIL),
    ("#005a55", Border.LOOPS),
    ("#00798a", Border.SLANTS),
)


def layers_of(board: Board) -> list[Layer]:
    """Only layers with something to show are listed. Both kinds of beach go together."""
    beach = bool(board.hexes_with(Terrain.BEACH))
    return [
        each
        for each in _every_layer(board)
        if each.is_grid
        or each.hexes
        or each.hexsides
        or each.texts
        or each.captions
        or (each.group == BEACH and beach)
    ]


@lru_cache(maxsize=4)
def _every_layer(board: Board) -> list[Layer]:
    styles = zip(board.complexes, cycle(_COMPLEX_STYLES))
    return [*_lettering(board), *_ground(board), *(_complex(each, *style) for each, style in styles)]


def layers_named(board: Board, names: Iterable[str]) -> list[Layer]:
    """A name is an id, a group's name, 'default', 'all' or 'none'. An empty layer is no mistake."""
    layers = _every_layer(board)
    choices = {layer.id: [layer] for layer in layers}
    for group in (COMPLEXES, SEA, BEACH):
        choices[group.lower()] = [layer for layer in layers if layer.group == group]
    choices |= {"default": [layer for layer in layers if layer.on_at_first], "all": list(layers), "none": []}
    chosen = {layer for name in names for layer in choose(f"{board.name} layer", name, choices)}
    return [layer for layer in layers if layer in chosen]


def named_by(naming: Naming, layers: Iterable[Layer]) -> list[Layer]:
    """One kind of name takes the place of both the hexes' names and their numbers."""
    return list(dict.fromkeys(_named_by(naming, each) for each in layers))


def layers_to_switch(board: Board) -> list[Layer]:
    """Where a `Naming` decides the kind of name, one switch is enough for both."""
    return [each for each in layers_of(board) if each.id != "numbers"]


def switches_for(board: Board, ids: Collection[str]) -> list[Layer]:
    """These are the switches that show the layers with these ids."""
    wanted = {*ids, "names"} if "numbers" in ids and board.grid.numbered else ids
    return [each for each in layers_to_switch(board) if each.id in wanted]


@lru_cache(maxsize=64)
def _named_by(naming: Naming, layer: Layer) -> Layer:
    if not naming.grid.numbered:
        return layer
    if layer.group == MAP and layer.id in ("names", "numbers"):
        return _names(naming.grid, naming.by_number)
    if layer.group == COMPLEXES:
        captions = {hex: naming.respelt(text) for hex, text in layer.captions.items()}
        return replace(layer, title=naming.respelt(layer.title), captions=captions)
    return layer


@lru_cache(maxsize=4)
def _names(grid: Grid, by_number: bool) -> Layer:
    name = Naming(grid, by_number).name
    return Layer(
        "numbers" if by_number else "names", "Hex names", MAP, texts={hex: name(hex) for hex in grid}
    )


def rule_spotlight(board: Board, id: str) -> Layer:
    hexes, hexsides = coverage.hexes_of(board, id), coverage.hexsides_of(board, id)
    return Layer(id, id, "", "#e6007e", hexes=hexes, hexsides=hexsides)


def complex_layer(board: Board, complex: CaveComplex) -> Layer:
    return next(each for each in layers_of(board) if each.group == COMPLEXES and each.hexes == complex.hexes)


def _lettering(board: Board) -> list[Layer]:
    grid = board.grid
    numbers = {hex: number for hex in grid if (number := grid.number(hex))}
    places = {hex: name for name, hex in board.places.items()}
    places |= {_name_spot(board, hexes): name for name, hexes in board.islands.items() if hexes}
    sea = board.hexes_with(*OCEAN)
    levels = {hex: level_text(level) for hex, level in board.levels.items() if hex not in sea}
    doubted = {hex for place in board.doubts for hex in ([place] if isinstance(place, Hex) else place)}
    return [
        Layer("grid", "Grid", MAP, is_grid=True, on_at_first=True),
        Layer("names", "Hex names", MAP, texts={hex: str(hex) for hex in grid}, on_at_first=True),
        Layer("numbers", "Hex numbers", MAP, texts=numbers, spot=Spot.UNDER_TOP, on_at_first=True),
        Layer("places", "Place names", MAP, "#12324d", captions=places, on_at_first=True),
        Layer("levels", "Levels", MAP, texts=levels, spot=Spot.LEFT),
        Layer(
            "doubtful",
            "Doubtful readings",
            MAP,
            "#c00000",
            texts=dict.fromkeys(doubted, "?"),
            spot=Spot.RIGHT,
        ),
    ]


def _ground(board: Board) -> list[Layer]:
    having, sand = board.hexes_with, survey(board).sand
    hard = frozenset(hex for hex in having(Terrain.BEACH) if sand(hex) is Sand.HARD)
    soft = having(Terrain.BEACH) - hard
    gorge_bog, all_water = coverage.hexsides_of(board, "KR2"), board.hexsides_with(Feature.OCEAN)
    return [
        Layer("gorge", "The Gorge", TERRAIN, "#0077c2", Pattern.LEVEL, coverage.hexes_of(board, "KR2")),
        Layer("gorge-bog", "Gorge Bog hexsides", TERRAIN, "#e02200", hexsides=gorge_bog),
        Layer("debris", "Debris", TERRAIN, "#263238", Pattern.CROSSED, having(Terrain.DEBRIS)),
        Layer("rubble", "Rubble", TERRAIN, "#a000c8", Pattern.SQUARED, having(*RUBBLE)),
        Layer("piers", "Piers and causeway", TERRAIN, "#6a1b9a", Pattern.SQUARED, having(*PIERS)),
        Layer("shallow-ocean", "Shallow ocean", SEA, "#00897b", Pattern.LEVEL, having(Terrain.SHALLOW_OCEAN)),
        Layer("deep-ocean", "Deep ocean", SEA, "#1a237e", Pattern.RISING, having(Terrain.DEEP_OCEAN)),
        Layer("all-water", "All-water hexsides", SEA, "#e02200", hexsides=all_water),
        Layer("hard-beach", "Hard beach", BEACH, "#bf5b00", Pattern.FALLING, hard),
        Layer(
            "soft-beach",
            "Soft beach" if soft else "Soft beach (none)",
            BEACH,
            "#c2185b",
            Pattern.CROSSED,
            soft,
        ),
    ]


def _complex(complex: CaveComplex, colour: str, border: Border) -> Layer:
    title = f"{complex.name} ({complex.capacity})"
    caption = {middle_of(complex.hexes): title}
    return Layer(
        complex.name.lower(),
        title,
        COMPLEXES,
        colour,
        hexes=complex.hexes,
        captions=caption,
        border=border,
        on_at_first=True,
    )


def _name_spot(board: Board, island: frozenset[Hex]) -> Hex:
    """An island's name goes on open water near its middle, with room to either side."""
    middle = middle_of(island)

    def roomy(hex: Hex) -> bool:
        return all(board.has(each, *OCEAN) for each in [hex, *(hex.neighbour(side) for side in (1, 2, 4, 5))])

    offshore = sorted({far for hex in island for near in hex.neighbours() for far in near.neighbours()})
    return min(filter(roomy, offshore), key=middle.range_to, default=middle)
