"""A card's pages, laid one below another to be read on the screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QScrollArea, QVBoxLayout, QWidget

from kakazu_gt.render.card.files import image_of
from kakazu_gt.render.card.pages import Pages
from kakazu_gt.render.page import PER_INCH
from kakazu_gt.ui.widgets import explained

_MARGIN = 12  # pixels around each page
_MOST_SHOWN = 6  # pages


class CardDesk(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.previews = [explained(QLabel(), f"Page {each + 1}") for each in range(_MOST_SHOWN)]
        desk = QWidget(styleSheet="background: #6b6862; color: white")
        column = QVBoxLayout(desk)
        column.setContentsMargins(0, _MARGIN, 0, _MARGIN)
        column.setSpacing(_MARGIN)
        for preview in self.previews:
            column.addWidget(preview, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setWidget(desk)
        # A bar that came and went would change the room that the pages are fitted to.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def say(self, words: str) -> None:
        """The words stand in for pages that are not ready."""
        for preview in self.previews:
            preview.setVisible(preview is self.previews[0])
        self.previews[0].setText(words)

    def spread(self, pages: Pages, whole: bool = False) -> None:
        """Each page fills the width, unless it must be seen `whole`."""
        room, ratio = self.viewport().size(), self.devicePixelRatioF()
        scale = (room.width() - 2 * _MARGIN) / pages.size.width()
        if whole:
            scale = min(scale, (room.height() - 2 * _MARGIN) / pages.size.height())
        for number, preview in enumerate(self.previews):
            preview.setVisible(number < len(pages.sheets))
            if number < len(pages.sheets):
                picture = QPixmap.fromImage(image_of(pages, number, PER_INCH * scale * ratio))
                picture.setDevicePixelRatio(ratio)
                preview.setPixmap(picture)
