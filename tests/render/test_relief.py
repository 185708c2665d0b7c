"""Height, depth and wreckage must read in grey, and from as far off as the whole map is seen."""

from dataclasses import replace
from itertools import combinations, product
from statistics import mean, pstdev

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, qGray

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.files.maps import load_map
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render import scene
from kakazu_gt.render.scenery import level_colour, paint_level, scenery_of
from tests.render.test_scenery import colour_at, picture, small

FIT = 0.45  # pixels a scene unit
MIDDLE = Hex(1, 2)
DOT = scene.centre(MIDDLE)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KAKAZU_GT_HOME", str(tmp_path))


def greys(image):
    return [qGray(image.pixel(x, y)) for x, y in product(range(image.width()), range(image.height()))]


def greys_at_fit(board, middle=DOT, side=40):
    return greys(
        picture(scenery_of(board), QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side), FIT)
    )


def grey_at(board, point):
    return qGray(colour_at(scenery_of(board), point).rgb())


def holding(kind, level=0):
    board = small(level=lambda hex: level)
    return replace(board, terrain={**board.terrain, MIDDLE: frozenset({kind})})


def test_the_ridges_levels_are_a_tenth_of_the_grey_scale_apart():
    board = load_map("KR")
    for one, other in combinations(range(5), 2):
        assert qGray(level_colour(board, one).rgb()) - qGray(level_colour(board, other).rgb()) >= 24


@pytest.mark.parametrize("level", range(-3, 5))
def test_only_ground_below_level_0_is_ruled_on_the_map_and_in_the_key(level):
    board = small(level=lambda hex: level)
    sample = QImage(30, 20, QImage.Format.Format_RGB32)
    with QPainter(sample) as painter:
        paint_level(painter, QRectF(sample.rect()), board, level)
    for shown in (greys_at_fit(board), greys(sample)):
        assert (max(shown) - min(shown) > 5) == (level < 0)


def test_a_hill_is_lit_from_the_north_west():
    board = small(level=lambda hex: int(hex == MIDDLE))
    ground, hill = (qGray(level_colour(board, level).rgb()) for level in (0, 1))
    sunward = QPointF(-0.6, -0.8)
    assert grey_at(board, DOT + sunward * 23) > hill
    assert grey_at(board, DOT + sunward * 33) == ground
    assert grey_at(board, DOT - sunward * 33) < ground - 20


def test_a_cliff_shades_the_ground_beyond_its_teeth():
    plain = small(level=lambda hex: int(hex == MIDDLE))
    cliff = replace(plain, hexsides={MIDDLE.hexside(3): {Feature.CLIFF}})
    foot = DOT + QPointF(0, scene.HEX_HEIGHT / 2 + 14)
    assert grey_at(cliff, foot) < grey_at(plain, foot) - 20


def test_a_gullys_floor_is_darker_than_woods():
    assert min(greys_at_fit(holding(Terrain.GULLY), side=20)) < min(greys_at_fit(holding(Terrain.WOODS))) - 20


@pytest.mark.parametrize("kind", [Terrain.DEBRIS, Terrain.WOODEN_RUBBLE, Terrain.STONE_RUBBLE])
def test_wreckage_shows_at_fit_near_every_hexside(kind):
    for side in range(6):
        near = DOT + (scene.centre(MIDDLE.neighbour(side)) - DOT) * 0.35
        assert pstdev(greys_at_fit(holding(kind), near, side=16)) > 8


@pytest.mark.parametrize("level", range(5))
def test_debris_does_not_pass_for_another_level(level):
    ground = [qGray(level_colour(small(), each).rgb()) for each in range(5)]
    shown = sorted(greys_at_fit(holding(Terrain.DEBRIS, level)))
    between_pieces = shown[len(shown) * 2 // 3]
    assert min(ground, key=lambda grey: abs(grey - between_pieces)) == ground[level]


def test_stone_rubble_is_paler_than_wooden():
    wood, stone = (
        mean(greys_at_fit(holding(kind))) for kind in (Terrain.WOODEN_RUBBLE, Terrain.STONE_RUBBLE)
    )
    assert stone > wood + 15
