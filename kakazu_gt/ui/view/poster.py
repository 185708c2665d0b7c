"""The opening view, kept from the last run, so that the map shows before it has been painted.

It stands for one frame only, so a stale one does no harm.
"""

from PySide6.QtCore import QIODevice, QSaveFile
from PySide6.QtGui import QImage, QImageWriter

from kakazu_gt.render.scenery.cache import cache_folder


def recall(key: str) -> QImage | None:
    image = QImage(str(cache_folder() / "opening.png"))
    return image if image.text("key") == key else None


def keep(key: str, image: QImage) -> None:
    """Failing to write it only makes the next start slower."""
    image.setText("key", key)
    file = QSaveFile(str(cache_folder() / "opening.png"))
    writer = QImageWriter(file, b"png")
    writer.setCompression(0)
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and writer.write(image):
        file.commit()
