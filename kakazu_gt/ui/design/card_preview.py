"""A card's pages, laid one below another to be read on the screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QImage, QPixmap
from PySide6.QtWidgets import QLabel, QScrollArea, QVBoxLayout, QWidget

from kakazu_gt.game.situation import Situation
from kakazu_gt.overlays.card import Paper
from kakazu_gt.overlays.card_contents import card_of
from kakazu_gt.render.card.files import extent, image_of
from kakazu_gt.render.card.pages import lay_out
from kakazu_gt.render.page import PER_INCH
from kakazu_gt.ui.progress_strip import ProgressStrip
from kakazu_gt.ui.widgets import explained

_MARGIN = 12  # pixels around each page
_MOST_SHOWN = 6  # pages


class CardPreview(QScrollArea):
    """`laid` gives the extent of the card that is now shown."""

    laid = Signal(str)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.sheets = [explained(QLabel(), f"Page {each + 1}") for each in range(_MOST_SHOWN)]
        desk = QWidget(styleSheet="background: #6b6862; color: white")
        column = QVBoxLayout(desk)
        column.setContentsMargins(0, _MARGIN, 0, _MARGIN)
        column.setSpacing(_MARGIN)
        for sheet in self.sheets:
            column.addWidget(sheet, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setWidget(desk)
        self.progress = ProgressStrip(self, "Laying out the card…")
        # A bar that came and went would change the room that the pages are fitted to.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def say(self, words: str) -> None:
        """The words stand in for pages that are not ready."""
        self.progress.job.cancel()
        for sheet in self.sheets:
            sheet.clear()
            sheet.setVisible(sheet is self.sheets[0])
        self.sheets[0].setText(words)

    def hideEvent(self, event: QHideEvent) -> None:
        """A closed dialog is kept, but its pages need not be."""
        if not event.spontaneous():
            self.say("")

    def spread(self, scenario: Situation, paper: Paper, grey: bool = False, whole: bool = False) -> None:
        """Each page fills the width, unless it must be seen `whole`. They are painted in the background."""
        room, ratio = self.viewport().size(), self.devicePixelRatioF()

        def paint(_: object) -> tuple[list[QImage], str]:
            pages = lay_out(card_of(scenario), paper, grey)
            scale = (room.width() - 2 * _MARGIN) / pages.size.width()
            if whole:
                scale = min(scale, (room.height() - 2 * _MARGIN) / pages.size.height())
            shown = range(min(len(pages.sheets), _MOST_SHOWN))
            return [image_of(pages, number, PER_INCH * scale * ratio) for number in shown], extent(pages)

        self.progress.job.start(paint, lambda made: self._show(*made, ratio))

    def _show(self, images: list[QImage], words: str, ratio: float) -> None:
        for number, sheet in enumerate(self.sheets):
            sheet.setVisible(number < len(images))
            if number < len(images):
                picture = QPixmap.fromImage(images[number])
                picture.setDevicePixelRatio(ratio)
                sheet.setPixmap(picture)
        self.laid.emit(words)
