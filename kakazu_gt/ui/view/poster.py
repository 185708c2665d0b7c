"""The opening view's tiles, kept from the last run, so that the map shows before it has been painted.

They stand in only until fresh ones are ready, so stale ones do no harm.
"""

import struct
import zlib

from PySide6.QtGui import QImage, QPixmap

from kakazu_gt.render import disk_cache
from kakazu_gt.render.picture import Picture
from kakazu_gt.ui.view.tiles import Block

# Bare pixels, since decoding even an uncompressed PNG is a twentieth of the start.
_FOOTER = struct.Struct("<2d2i2I")  # the corner's key, the width and the height
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def recall(picture: Picture) -> Block | None:
    if not (data := disk_cache.read(_name(picture))):
        return None
    scale, ratio, column, row, width, height = _FOOTER.unpack(data[-_FOOTER.size :])
    return Block((scale, ratio, column, row), QPixmap.fromImage(QImage(data, width, height, _FORMAT)))


def keep(picture: Picture, block: Block) -> None:
    image = block.pixmap.toImage().convertToFormat(_FORMAT)
    footer = _FOOTER.pack(*block.corner, image.width(), image.height())
    disk_cache.write(_name(picture), bytes(image.constBits()) + footer, most=3)


def _name(picture: Picture) -> str:
    shows = ascii((picture.board.name, picture.board.grid, [layer.id for layer in picture.layers]))
    return f"{zlib.crc32(shows.encode()):08x}.poster"
