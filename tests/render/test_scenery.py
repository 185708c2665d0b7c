"""The terrain picture, judged by its pixels."""

import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise, product

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, qGray

from kakazu_gt.board import PIERS, Board, Feature, Terrain
from kakazu_gt.files.maps import load_map
from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.render import scene
from kakazu_gt.render.scenery import cache, drawing, level_colour, paint_swatch, scenery_of
from kakazu_gt.render.scenery.palette import DEEP_OCEAN, SAND, SHALLOW_OCEAN

SEA_COLOURS = {Terrain.BEACH: SAND, Terrain.SHALLOW_OCEAN: SHALLOW_OCEAN, Terrain.DEEP_OCEAN: DEEP_OCEAN}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KAKAZU_GT_HOME", str(tmp_path))
    return tmp_path / "cache"


def small(columns=3, rows=3, level=lambda hex: 0, kind=Terrain.OPEN):
    grid = Grid(range(columns), range(1, rows + 1), range(1, rows + 1))
    return Board(
        "Small", "KR", grid, {hex: level(hex) for hex in grid}, dict.fromkeys(grid, frozenset({kind}))
    )


def picture(scenery, rect, scale=1.0):
    image = QImage((rect.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-rect.topLeft())
        scenery.paint(painter, rect)
    return image


def whole(board):
    return picture(scenery_of(board), scene.bounds(board.grid))


def colour_at(scenery, point):
    return picture(scenery, QRectF(point - QPointF(0.5, 0.5), point + QPointF(0.5, 0.5)), 5).pixelColor(2, 2)


def bare(board):
    """Only the ground and the sea."""
    terrain = {hex: kinds & {*SEA_COLOURS, *PIERS} for hex, kinds in board.terrain.items()}
    hexsides = {
        side: kinds & {Feature.CLIFF, Feature.OCEAN, Feature.DIP} for side, kinds in board.hexsides.items()
    }
    return replace(board, terrain=terrain, hexsides=hexsides, exits=())


def dots_off_their_level(board):
    scenery = scenery_of(board)
    return [
        str(hex)
        for hex in board.grid
        if not board.has(hex, *SEA_COLOURS, *PIERS)
        and colour_at(scenery, scene.centre(hex)) != level_colour(board, board.levels[hex])
    ]


@pytest.mark.parametrize("name", ["KR", "GT"])
@pytest.mark.parametrize("corners", [True, False])
def test_every_centre_dot_is_on_its_own_level(name, corners):
    board = bare(load_map(name))
    assert dots_off_their_level(board if corners else replace(board, corners={})) == []


def test_dots_keep_their_levels_on_the_wildest_ground():
    board = small(6, 7, level=lambda hex: (17 * hex.column + 29 * hex.row**2) % 41 - 20)
    assert dots_off_their_level(board) == []


def test_sea_and_beach_dots_have_their_own_colours():
    board = bare(load_map("GT"))
    scenery, rect = scenery_of(board), scene.bounds(board.grid)
    image = picture(scenery, rect, 0.25)  # too small for waves and grains of sand
    for kind, colour in SEA_COLOURS.items():
        for hex in board.hexes_with(kind):
            dot = (scene.centre(hex) - rect.topLeft()) / 4
            assert image.pixelColor(dot.toPoint()).name() == colour, hex


def test_water_runs_along_every_all_water_hexside():
    board = load_map("GT")
    scenery = scenery_of(board)
    for hexside in board.hexsides_with(Feature.OCEAN):
        start, end = scene.ends(hexside)
        for share in (0.1, 0.5, 0.9):
            colour = colour_at(scenery, start + (end - start) * share)
            assert colour.blue() > colour.red(), hexside


def test_a_cliff_has_its_teeth_on_the_low_side_and_the_contour_on_its_hexside():
    top = Hex(1, 2)
    board = replace(small(level=lambda hex: int(hex == top)), hexsides={top.hexside(3): {Feature.CLIFF}})
    scenery, brink = scenery_of(board), scene.centre(top) + QPointF(0, scene.HEX_HEIGHT / 2)
    assert colour_at(scenery, brink + QPointF(0, 3)).lightness() < 80
    for across in (-14, 0, 14):
        assert colour_at(scenery, brink + QPointF(across, -3)) == level_colour(board, 1)


def test_a_wall_has_a_gap_where_a_road_crosses():
    hexside = Hex(1, 2).hexside(3)
    start, end = scene.ends(hexside)
    road, gate = (
        scenery_of(replace(small(), hexsides={hexside: frozenset(features)}))
        for features in ([Feature.ROAD], [Feature.ROAD, Feature.WALL])
    )
    assert colour_at(gate, (start + end) / 2) == colour_at(road, (start + end) / 2)
    assert colour_at(gate, start) != colour_at(road, start)


@pytest.mark.parametrize("extremes", [(-3, 4), (-4, 5), (-6, 9), (-20, 20)])
def test_each_level_differs_from_the_next_in_grey(extremes):
    board = small(level=lambda hex: extremes[hex.row % 2])
    greys = [qGray(level_colour(board, level).rgb()) for level in range(extremes[0], extremes[1] + 1)]
    assert min(abs(one - other) for one, other in pairwise(greys)) >= 9


@pytest.mark.parametrize("kind", Terrain)
def test_a_map_of_one_hex_shows_its_terrain_and_nothing_outside(kind):
    board, hex = small(1, 1, kind=kind), Hex(0, 1)
    rect = scene.bounds([hex]).adjusted(-20, -20, 20, 20)
    image = picture(scenery_of(board), rect)
    assert kind is Terrain.OPEN or image != picture(scenery_of(small(1, 1)), rect)
    for x, y in product(range(image.width()), range(image.height())):
        outward = rect.topLeft() + QPointF(x + 0.5, y + 0.5) - scene.centre(hex)
        if scene.hex_at(scene.centre(hex) + outward * 0.96) != hex:
            assert image.pixelColor(x, y).alpha() == 0
        elif scene.hex_at(scene.centre(hex) + outward * 1.04) == hex:
            assert image.pixelColor(x, y).alpha() == 255


@pytest.mark.parametrize("scale", [0.5, 4])
def test_tiles_match_the_whole(scale):
    scenery, side = scenery_of(load_map("KR")), 256 / scale
    entire = picture(scenery, QRectF(700, 400, 2 * side, 2 * side), scale)
    for column, row in product(range(2), repeat=2):
        tile = picture(scenery, QRectF(700 + column * side, 400 + row * side, side, side), scale)
        part = entire.copy(256 * column, 256 * row, 256, 256)
        pairs = zip(bytes(tile.constBits()), bytes(part.constBits()), strict=True)
        # Qt antialiases a line a shade differently where it has clipped it.
        assert sum(abs(one - other) > 24 for one, other in pairs) < 256 * 256 * 4 / 1000


def test_every_swatch_is_full_and_tells_its_kind_apart():
    seen = {}
    for kind in (*Terrain, *Feature):
        image = QImage(40, 30, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            paint_swatch(painter, QRectF(5, 5, 30, 20), kind)
        assert image.pixelColor(4, 4) == QColor(0, 0, 0, 0)
        assert image.pixelColor(5, 5).alpha() == 255
        assert seen.setdefault(bytes(image.constBits()), str(kind)) == str(kind)


def test_every_run_draws_the_same_and_a_cached_one_needs_no_shapely(tmp_path):
    script = """
import sys
from kakazu_gt.files.maps import load_map
from kakazu_gt.render.scenery import scenery_of
scenery_of(load_map("KR")), scenery_of(load_map("GT"))
print("shapely" in sys.modules)
"""

    def run(home, seed):
        env = os.environ | {"KAKAZU_GT_HOME": str(tmp_path / home), "PYTHONHASHSEED": seed}
        said = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
        return said.strip(), {file.name: file.read_bytes() for file in (tmp_path / home / "cache").iterdir()}

    first, second, again = run("one", "1"), run("two", "2"), run("one", "3")
    assert [first[0], second[0], again[0]] == ["True", "True", "False"]
    assert first[1] == second[1] == again[1]


def test_the_cache_gives_the_same_picture(monkeypatch):
    board = small(kind=Terrain.WOODS)
    drawn = whole(board)
    monkeypatch.delattr(drawing, "draw")
    assert whole(board) == drawn


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:-1] + b"?"])
def test_a_damaged_cache_is_rebuilt(folder, damage):
    board = small(kind=Terrain.CRAG)
    drawn = whole(board)
    (file,) = folder.iterdir()
    sound = file.read_bytes()
    file.write_bytes(damage(sound))
    assert whole(board) == drawn
    assert file.read_bytes() == sound


def test_an_unwritable_cache_is_skipped(folder):
    folder.write_text("A file where the folder should be.")
    assert dots_off_their_level(small()) == []


def test_new_code_does_not_use_an_old_picture(folder, monkeypatch):
    scenery_of(small())
    monkeypatch.setattr(cache, "_code_version", lambda: b"edited")
    scenery_of(small())
    assert len(list(folder.iterdir())) == 2


def test_the_cache_is_bounded(folder):
    for rows in range(1, cache.MAX_FILES + 4):
        scenery_of(small(1, rows))
    assert len(list(folder.iterdir())) == cache.MAX_FILES
