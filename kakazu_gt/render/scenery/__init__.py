"""The picture of a map's terrain, drawn from its facts.

`drawing` works the picture out with shapely, once; `cache` keeps the resulting display list, which
needs only Qt to paint.
"""

from kakazu_gt.render.scenery.cache import cached_scenery, scenery_of
from kakazu_gt.render.scenery.display_list import Scenery
from kakazu_gt.render.scenery.palette import level_colour
from kakazu_gt.render.scenery.sketch import paint_sketch
from kakazu_gt.render.scenery.swatches import paint_level, paint_swatch

__all__ = [
    "Scenery",
    "cached_scenery",
    "level_colour",
    "paint_level",
    "paint_sketch",
    "paint_swatch",
    "scenery_of",
]
