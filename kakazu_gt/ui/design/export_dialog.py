"""Making a picture, with a preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidgetItem,
    QProgressDialog,
    QSizePolicy,
)

from kakazu_gt.errors import BadInput
from kakazu_gt.files.designs import COARSEST, FINEST, WIDEST, millimetres
from kakazu_gt.files.disk import spare
from kakazu_gt.game.design import PUBLIC, Layout
from kakazu_gt.overlays.layers import layers_named, layers_to_switch, switches_for
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.overlays.sheet import sheet_of, view_for
from kakazu_gt.play.design_edits import SetLayout
from kakazu_gt.render.export import Progress, export, image_of_page, pixels
from kakazu_gt.render.page import MM, PER_INCH, Page
from kakazu_gt.ui import dialogs
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.acting.prompts import Cancelled
from kakazu_gt.ui.design.own_board import OwnBoard
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.hex_names import HEX_NAMES
from kakazu_gt.ui.widgets import PanelList, choice, explained, number

_SIDES = {
    PUBLIC: "What both sides know",
    "american": "The American view",
    "japanese": "The Japanese view",
    "umpire": "Everything",
}
_SWITCHES = {"title": "&Title", "legend": "Le&gend", "north": "&North arrow", "grey": "Gre&yscale"}
_FORMATS = {"PNG picture (*.png)": "png", "SVG drawing (*.svg)": "svg", "PDF (*.pdf)": "pdf"}
_FIRST = Layout(side=PUBLIC, width=180, dpi=300, title=True, legend=True, north=True)


class ExportDialog(QDialog):
    """It starts from the game's saved settings or, with none, from a card's and the layers on the screen."""

    def __init__(self, dispatcher: Dispatcher, own_board: OwnBoard, shown: Sequence[Layer]) -> None:
        super().__init__(dispatcher.window)
        self.setWindowTitle("Export a picture")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._dispatcher, self._session, self._own_board = dispatcher, dispatcher.session, own_board
        view, viewer = dispatcher.session.view, dispatcher.session.side
        saved = (
            view.layout
            if view.layout != Layout()
            else replace(_FIRST, layers=tuple(each.id for each in shown))
        )
        # A side's view offers nothing that it does not know.
        self._sides = [name for name in _SIDES if viewer is None or name in (PUBLIC, viewer)]
        self.area = explained(
            QLineEdit(saved.area, placeholderText="The play area, or two corner hexes"), "Area"
        )
        self.side = choice("Whose counters", [_SIDES[name] for name in self._sides])
        self.side.setCurrentIndex(self._sides.index(saved.side) if saved.side in self._sides else 0)
        self.paper = number("Width", 0, WIDEST, round(saved.width))
        self.dpi = number("dpi", COARSEST, FINEST, saved.dpi)
        self.paper.setSuffix(" mm")
        self.paper.setSpecialValueText("15 mm a hex")
        self.switches = {key: QCheckBox(text) for key, text in _SWITCHES.items()}
        for key, box in self.switches.items():
            box.setChecked(getattr(saved, key))
        self.board = QCheckBox("Your own &board")
        self.board.setEnabled(own_board.underlay is not None)
        self.board.setChecked(bool(saved.board and own_board.underlay))
        self.layers, on = PanelList("Layers"), layers_named(view.board, saved.layers)
        on = switches_for(view.board, {each.id for each in on})
        for layer in layers_to_switch(view.board):
            QListWidgetItem(layer.title, self.layers).setCheckState(
                Qt.CheckState.Checked if layer in on else Qt.CheckState.Unchecked
            )
        self.preview = explained(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "Preview")
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.area_error, self.width_error, self.dpi_error = FieldError(), FieldError(), FieldError()
        self.save_error = FieldError()
        self._soon = QTimer(self, singleShot=True, interval=120)
        self._lay_out()
        self._soon.timeout.connect(self.show_preview)
        for signal in (
            self.area.textChanged,
            self.side.currentIndexChanged,
            self.paper.valueChanged,
            self.dpi.valueChanged,
            self.layers.itemChanged,
        ):
            signal.connect(lambda *_: self._soon.start())
        for box in (*self.switches.values(), self.board):
            box.toggled.connect(lambda _: self._soon.start())

    @property
    def settings(self) -> Layout:
        layers = layers_to_switch(self._session.view.board)
        art = self._own_board.underlay if self.board.isChecked() else None
        ticked = (
            each.id
            for row, each in enumerate(layers)
            if self.layers.item(row).checkState() == Qt.CheckState.Checked
        )
        title, legend, north, grey = (box.isChecked() for box in self.switches.values())
        side = self._sides[self.side.currentIndex()]
        layout = Layout(
            self.area.text().strip(),
            tuple(ticked) or ("none",),
            side,
            self._width(),
            self.dpi.value(),
            title,
            legend,
            north,
            grey,
        )
        return (
            replace(layout, board=self._own_board.path, fit=art.fit, art=round(100 * art.strength))
            if art
            else layout
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._soon.start()

    def show_preview(self) -> None:
        self.status.clear()
        self.save_error.say("")
        if not self._check_fields():
            return
        with self.dpi_error.catching():
            page = self._page()
            room, ratio = self.preview.size(), self.devicePixelRatioF()
            fit = min(room.width() / page.size.width(), room.height() / page.size.height())
            picture = QPixmap.fromImage(image_of_page(page, PER_INCH * fit * ratio))
            picture.setDevicePixelRatio(ratio)
            self.preview.setPixmap(picture)
            size = pixels(page, page.layout.dpi)
            paper = f"{page.size.width() / MM:.0f} × {page.size.height() / MM:.0f} mm"
            self.status.setText(f"{paper}; as a PNG, {size.width():,} × {size.height():,} pixels.")

    def save_to(self, path: Path) -> None:
        def saved(page: Page, progress: Progress) -> str:
            spare(path, "your own board", [self._own_board.path, self._session.view.layout.board])
            return f"Saved {path}: {export(page, path, progress)}."

        self._make(saved)

    def copy(self) -> None:
        def copied(page: Page, progress: Progress) -> str:
            QGuiApplication.clipboard().setImage(image_of_page(page, page.layout.dpi, progress))
            return "Copied the picture."

        self._make(copied)

    def _width(self) -> float:
        return self.paper.value() and millimetres(str(self.paper.value()))

    def _check_fields(self) -> bool:
        """The dpi is left out, since a drawing can be saved where a PNG would be too big."""
        with self.area_error.catching():
            if area := self.area.text().strip():
                self._session.board.grid.area(area)
        with self.width_error.catching():
            self._width()
        good = not (self.area_error.text() or self.width_error.text())
        self.preview.setEnabled(good)
        return good

    def _page(self) -> Page:
        layout = self.settings
        return Page(
            sheet_of(view_for(self._session.view, layout, None), layout, HEX_NAMES.naming),
            layout,
            self._own_board.underlay if layout.board else None,
        )

    def _make(self, make: Callable[[Page, Progress], str]) -> None:
        if not self._check_fields():
            return
        box = QProgressDialog("Making the picture…", "Cancel", 0, 101, self, minimumDuration=400)
        box.setWindowModality(Qt.WindowModality.WindowModal)

        def progress(share: float) -> None:
            box.setValue(round(100 * share))
            if box.wasCanceled():
                raise Cancelled

        try:
            said, layout = make(self._page(), progress), self.settings
        except Cancelled:
            self.status.setText("Cancelled. Nothing was written.")
        except BadInput as error:
            self.save_error.say(str(error))
        else:
            if self._session.playing and layout != self._session.view.layout:
                self._dispatcher.act(SetLayout(layout))
            self._dispatcher.said.emit(said)
            self.accept()
        finally:
            box.reset()
            box.deleteLater()

    def _ask_where(self) -> None:
        if not self._check_fields():
            return
        dialog = dialogs.save_dialog(self, "Save the picture", ";;".join(_FORMATS), "png")
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_FORMATS[chosen]))
        if dialog.exec() and (path := dialogs.chosen_file(dialog, *_FORMATS.values())):
            self.save_to(path)

    def _lay_out(self) -> None:
        form, row = QFormLayout(), QHBoxLayout(self)
        form.addRow("C&ounters", self.side)
        for words, field, error in (
            ("&Area", self.area, self.area_error),
            ("&Width", self.paper, self.width_error),
            ("&dpi", self.dpi, self.dpi_error),
        ):
            form.addRow(words, field)
            form.addRow(error)
        boxes = [*self.switches.values(), self.board]
        for first in range(0, len(boxes), 2):
            pair = QHBoxLayout()
            for box in boxes[first : first + 2]:
                pair.addWidget(box)
            form.addRow(pair)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton("&Save…", buttons.ButtonRole.AcceptRole).clicked.connect(self._ask_where)
        buttons.addButton("Co&py", buttons.ButtonRole.ActionRole).clicked.connect(self.copy)
        buttons.rejected.connect(self.reject)
        for part in (self.layers, self.status, self.save_error, buttons):
            form.addRow(part)
        self.layers.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row.addLayout(form)
        row.addWidget(self.preview, stretch=1)
        self.resize(self._dispatcher.window.size() * 0.88)
