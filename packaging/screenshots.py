"""Make the pictures in docs/images again: `.venv/bin/python packaging/screenshots.py [NAME ...]`."""

import argparse
import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication, QWidget
from scenes import played, staged

from kakazu_gt.ui.application import start_application
from kakazu_gt.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SCENES = played.SCENES | staged.SCENES


def save(shown: QWidget, name: str) -> None:
    """What is `shown` is a window, or one of its dialogs."""
    window = shown if isinstance(shown, Window) else shown.parent()
    QApplication.processEvents()
    window.view.repaint()
    while not window.view.sharp:
        QApplication.processEvents()
    path = IMAGES / f"{name}.png"
    shown.grab().save(str(path))
    with Image.open(path) as image:
        in_256_colours(image.convert("RGB")).save(path, optimize=True)
    shown.hide()
    window.hide()


def in_256_colours(image: Image.Image) -> Image.Image:
    """The pictures go into the wheel, and a palette makes them a third of the size."""
    return image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(SCENES)}; none: all")
    names = parser.parse_args().names or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"there is no picture called {unknown[0]}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["KAKAZU_GT_HOME"] = home
        start_application()
        for name in names:
            save(SCENES[name](), name)


if __name__ == "__main__":
    main()
