"""The scenario's card, in a window that can stay open and follows each change."""

import re
from pathlib import Path

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from kakazu_gt.files.disk import spare
from kakazu_gt.overlays.card import Paper
from kakazu_gt.overlays.card_contents import card_of
from kakazu_gt.render.card.files import extent, files_for, image_of, save_card
from kakazu_gt.render.card.pages import Pages, lay_out
from kakazu_gt.render.page import PER_INCH
from kakazu_gt.ui import dialogs
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.widgets import choice, explained

_FORMATS = {"PDF (*.pdf)": "pdf", "PNG picture (*.png)": "png"}
_DESK = 12  # pixels around each page
_MOST_SHOWN = 6  # pages


class CardDialog(QDialog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__(dispatcher.window)
        self.setWindowTitle("The scenario's card")
        self._dispatcher, self._session = dispatcher, dispatcher.session
        self.paper, self.grey = choice("Paper", list(Paper)), QCheckBox("Gre&yscale")
        if QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem:
            self.paper.setCurrentText(Paper.LETTER)
        self.whole = QCheckBox("&Whole page")
        self.whole.setChecked(True)
        self.status, self.save_error = QLabel(textFormat=Qt.TextFormat.PlainText), FieldError()
        self.previews = [explained(QLabel(), f"Page {each + 1}") for each in range(_MOST_SHOWN)]
        self._desk = QScrollArea(widgetResizable=True)
        self._soon = QTimer(self, singleShot=True, interval=250)
        self._lay_out()
        self._soon.timeout.connect(self.show_preview)
        for signal in (
            self._session.opened,
            self._session.changed,
            self.paper.currentIndexChanged,
            self.grey.toggled,
            self.whole.toggled,
        ):
            signal.connect(self._preview_soon)

    def bring_up(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self._preview_soon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._preview_soon()

    def show_preview(self) -> None:
        pages, room, ratio = self._pages(), self._desk.viewport().size(), self.devicePixelRatioF()
        scale = (room.width() - 2 * _DESK) / pages.size.width()
        if self.whole.isChecked():
            scale = min(scale, (room.height() - 2 * _DESK) / pages.size.height())
        for number, preview in enumerate(self.previews):
            preview.setVisible(number < len(pages.sheets))
            if number < len(pages.sheets):
                picture = QPixmap.fromImage(image_of(pages, number, PER_INCH * scale * ratio))
                picture.setDevicePixelRatio(ratio)
                preview.setPixmap(picture)
        self.status.setText(extent(pages))

    def save_to(self, path: Path) -> None:
        pages, view = self._pages(), self._session.view
        with self.save_error.catching():
            for each in files_for(pages, path):
                spare(each, "your own board", [view.layout.board])
            self._dispatcher.said.emit(f"Saved {save_card(pages, path)}.")
            self.accept()

    def _pages(self) -> Pages:
        return lay_out(card_of(self._session.view), Paper(self.paper.currentText()), self.grey.isChecked())

    def _preview_soon(self) -> None:
        if self.isVisible():
            self._soon.start()

    def _ask_where(self) -> None:
        folder = str(self._session.path.parent) if self._session.path else ""
        dialog = dialogs.save_dialog(self, "Save the card", ";;".join(_FORMATS), "pdf", folder)
        dialog.selectFile("-".join(re.findall(r"\w+", self._session.view.name.lower())) or "card")
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_FORMATS[chosen]))
        if dialog.exec() and (path := dialogs.chosen_file(dialog, *_FORMATS.values())):
            self.save_to(path)

    def _lay_out(self) -> None:
        desk = QWidget(styleSheet="background: #6b6862")
        pages = QVBoxLayout(desk)
        pages.setContentsMargins(0, _DESK, 0, _DESK)
        pages.setSpacing(_DESK)
        for preview in self.previews:
            pages.addWidget(preview, alignment=Qt.AlignmentFlag.AlignCenter)
        self._desk.setWidget(desk)
        # A bar that came and went would change the room that the pages are fitted to.
        self._desk.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._desk.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton("&Save…", buttons.ButtonRole.AcceptRole).clicked.connect(self._ask_where)
        buttons.rejected.connect(self.reject)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for part in (self.paper, self.grey, self.whole):
            row.addWidget(part)
        row.addWidget(self.status, stretch=1, alignment=Qt.AlignmentFlag.AlignCenter)
        row.addWidget(buttons)
        column.addWidget(self._desk, stretch=1)
        column.addWidget(self.save_error)
        column.addLayout(row)
        height = round(0.94 * self._dispatcher.window.height())
        self.resize(round(0.9 * height), height)
