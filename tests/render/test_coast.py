"""GT's coast, judged by its pixels."""

import pytest
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, qGray

from kakazu_gt.files.maps import load_map
from kakazu_gt.render import scene
from kakazu_gt.render.scenery import level_colour, scenery_of
from kakazu_gt.render.scenery.palette import DEEP_OCEAN, SAND, SHALLOW_OCEAN
from tests.render.test_scenery import bare, colour_at

GT = load_map("GT")


@pytest.fixture(scope="module")
def coast():
    return scenery_of(bare(GT))


def centre(name):
    return scene.centre(GT.grid.hex(name))


def is_water(scenery, point):
    colour = colour_at(scenery, point)
    return colour.blue() > colour.red() + 10


def test_j15_is_an_islet_on_a_thin_neck_to_k16(coast):
    for other in ("J14", "K15", "J16", "I16", "I15"):
        assert is_water(coast, (centre("J15") + centre(other)) / 2), other
    way = QLineF(centre("J15"), centre("K16"))
    assert not any(is_water(coast, way.pointAt(step / 20)) for step in range(21))
    aside = QPointF(way.dy(), -way.dx()) * 11 / way.length()
    assert is_water(coast, way.pointAt(0.45) + aside)
    assert is_water(coast, way.pointAt(0.45) - aside)


@pytest.mark.parametrize(("one", "other"), [("L6", "M7"), ("M7", "N7")])
def test_the_spit_to_the_causeway_is_unbroken(coast, one, other):
    way = QLineF(centre(one), centre(other))
    assert not any(is_water(coast, way.pointAt(step / 20)) for step in range(21))


def test_a_beach_meets_the_sea_with_no_dark_line(coast):
    way = QLineF(centre("O19"), centre("P19"))
    greys = [qGray(colour_at(coast, way.pointAt(step / 64)).rgb()) for step in range(65)]
    assert min(greys) >= qGray(QColor(SHALLOW_OCEAN).rgb())


def test_sand_and_both_depths_differ_from_each_other_and_from_the_ground_in_grey():
    ground = [qGray(level_colour(GT, level).rgb()) for level in range(4)]
    sand, shallow, deep = (qGray(QColor(each).rgb()) for each in (SAND, SHALLOW_OCEAN, DEEP_OCEAN))
    assert min(sand - shallow, shallow - deep) >= 30
    assert min(abs(one - other) for one in (sand, shallow, deep) for other in ground) >= 14
