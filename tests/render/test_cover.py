"""Cover is drawn joined where the map joins it, and apart where the map parts it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from kakazu_gt.board import HOUSES, PATCHES, SPOKES, Board, Extent, Terrain
from kakazu_gt.files.maps import MAX_BUILDINGS, MAX_EXTENT, load_map
from kakazu_gt.hexgrid import Grid, Hex, Hexside
from kakazu_gt.render import scene
from kakazu_gt.render.scenery import scenery_of
from kakazu_gt.render.scenery.drawing.geometry import ends, line
from kakazu_gt.render.scenery.drawing.patches import clumps

GRID = Grid(range(3), range(1, 5), range(1, 5))
UPPER, LOWER = Hex(1, 2), Hex(1, 3)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KAKAZU_GT_HOME", str(tmp_path))


def meadow(kind, *hexes, **facts):
    terrain = dict.fromkeys(GRID, frozenset({Terrain.OPEN})) | dict.fromkeys(hexes, frozenset({kind}))
    return Board("Meadow", "KR", GRID, dict.fromkeys(GRID, 0), terrain, **facts)


def covered(board, rect, scale=2):
    """These are the pixels that are not the colour of bare ground."""
    images = []
    for each in (board, meadow(Terrain.OPEN)):
        images.append(QImage((rect.size() * scale).toSize(), QImage.Format.Format_RGB32))
        with QPainter(images[-1]) as painter:
            painter.scale(scale, scale)
            painter.translate(-rect.topLeft())
            scenery_of(each).paint(painter, rect)
    drawn, bare = images
    pixels = ((x, y) for x in range(drawn.width()) for y in range(drawn.height()))
    return {pixel for pixel in pixels if drawn.pixel(*pixel) != bare.pixel(*pixel)}


def count_patches(pixels):
    count, left = 0, set(pixels)
    while left:
        count, edge = count + 1, {left.pop()}
        while edge:
            edge = left & {(x + dx, y + dy) for x, y in edge for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            left -= edge
    return count


def around(*hexes):
    return QRectF(scene.centre(hexes[0]) - QPointF(40, 36), scene.centre(hexes[-1]) + QPointF(40, 36))


@pytest.mark.parametrize("kind", sorted(PATCHES))
def test_cover_is_one_patch_only_where_it_crosses(kind):
    unsaid = meadow(kind, UPPER, LOWER)
    joined = replace(unsaid, crossings={kind: frozenset({Hexside.between(UPPER, LOWER)})})
    parted = replace(unsaid, crossings={kind: frozenset()})
    found = [count_patches(covered(board, around(UPPER, LOWER))) for board in (unsaid, joined, parted)]
    assert found == [1, 1, 2]


def reaching(kind, tenths):
    return meadow(kind, UPPER, extents={(UPPER, kind): tuple(Extent(each, each) for each in tenths)})


@pytest.mark.parametrize("kind", sorted(PATCHES))
def test_cover_lies_on_the_side_where_its_extents_are_long(kind):
    northern = reaching(kind, [9, 9, 9, 7, 6, 4, 3, 3, 3, 4, 6, 7])
    heights = [y / 2 - 36 for _, y in covered(northern, around(UPPER))]
    assert min(heights) < -22
    assert 0 < max(heights) < 16


@pytest.mark.parametrize("kind", sorted(PATCHES))
@pytest.mark.parametrize("tenths", [0, MAX_EXTENT])
def test_any_extents_show_one_patch_within_the_hex(kind, tenths):
    pixels = covered(reaching(kind, [tenths] * SPOKES), around(UPPER))
    assert count_patches(pixels) == 1
    assert all(abs(y / 2 - 36) < 32 for _, y in pixels)


def test_joined_grain_keeps_to_its_extents_too():
    slim = tuple(Extent(each, each) for each in [9, 9, 9, 7, 4, 7, 9, 9, 9, 7, 4, 7])
    extents = {(hex, Terrain.GRAIN): slim for hex in (UPPER, LOWER)}
    broad = dict.fromkeys(extents, (Extent(9, 9),) * SPOKES)
    widths = []
    for each in (extents, broad):
        left, _, right, _ = clumps(meadow(Terrain.GRAIN, UPPER, LOWER, extents=each), Terrain.GRAIN).bounds
        widths.append(right - left)
    assert widths[0] < 36 < 52 < widths[1]


def test_a_lone_building_is_smaller_where_its_extents_are_short():
    small, large = (
        covered(reaching(Terrain.WOODEN_BUILDING, [each] * SPOKES), around(UPPER)) for each in (3, 7)
    )
    assert len(small) < len(large) / 2


@pytest.mark.parametrize("kind", sorted(HOUSES))
@pytest.mark.parametrize("count", range(1, MAX_BUILDINGS + 1))
def test_a_hex_shows_as_many_houses_as_it_has(kind, count):
    assert count_patches(covered(meadow(kind, UPPER, buildings={UPPER: count}), around(UPPER))) == count


@pytest.mark.parametrize(
    ("name", "kind"),
    [("KR", Terrain.WOODS), ("KR", Terrain.BRUSH), ("KR", Terrain.GRAIN), ("GT", Terrain.JUNGLE)],
)
def test_the_shipped_maps_have_cover_on_just_the_hexsides_that_it_crosses(name, kind):
    board = load_map(name)
    area = clumps(board, kind)
    sides = {hex.hexside(side) for hex in board.hexes_with(kind) for side in range(6)}
    assert {side for side in sides if area.intersection(line(ends(side))).length > 1} == board.crossings[kind]
