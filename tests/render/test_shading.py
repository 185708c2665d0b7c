import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.overlays.marks import Tint
from kakazu_gt.render import scene
from kakazu_gt.render.shading import highlight

GRID = Grid(range(7), range(1, 6), range(6))
LIT, OTHER = Hex(2, 2), Hex(5, 4)
GROUND = QColor("#808080")

pytestmark = pytest.mark.usefixtures("qapp")


def painted(paint):
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    image.fill(GROUND)
    with QPainter(image) as painter:
        paint(painter)
    return image


def colours_near(image, hex, reach, down=0):
    centre = (scene.centre(hex) + QPointF(0, down)).toPoint()
    span = range(-reach, reach + 1)
    return {image.pixelColor(centre.x() + x, centre.y() + y).name() for x in span for y in span}


@pytest.mark.parametrize("tint", [Tint.TARGET, Tint.LEGAL])
def test_a_highlight_marks_its_hexes_and_leaves_the_rest_alone(tint):
    shading = highlight(GRID, {LIT: "8 FP"}, tint)
    image = painted(lambda painter: shading.paint(painter, QRectF(0, 0, 400, 400)))
    assert tint.colour in colours_near(image, LIT, 12)
    assert colours_near(image, OTHER, 30) == {GROUND.name()}


def test_a_label_stands_above_the_counters_and_clear_of_their_tags():
    image = painted(highlight(GRID, {LIT: "8 FP"}, occupied={LIT}).paint_over_counters)
    assert colours_near(image, LIT, 24, down=10) == {GROUND.name()}
    assert Tint.TARGET.colour in colours_near(image, LIT, 8, down=-28)
