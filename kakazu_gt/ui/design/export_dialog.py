"""Making a picture, with a preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidgetItem,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
)

from kakazu_gt.errors import BadInput
from kakazu_gt.files.designs import COARSEST, FINEST, WIDEST, millimetres
from kakazu_gt.files.disk import spare, write_whole
from kakazu_gt.game.layout import PUBLIC, Layout
from kakazu_gt.overlays.layers import layers_named, layers_to_switch, switches_for
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.overlays.sheet import sheet_of, view_for
from kakazu_gt.play.edits.design_edits import SetLayout
from kakazu_gt.render.export import Progress, image_of_page, picture_file, pixels
from kakazu_gt.render.page import MM, Page
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.design.export_files import FORMATS, ask_for_paths
from kakazu_gt.ui.design.page_preview import PagePreview
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.hex_names import HEX_NAMES
from kakazu_gt.ui.own_board.slider import OwnBoard
from kakazu_gt.ui.progress_strip import ProgressStrip
from kakazu_gt.ui.widgets import PanelList, choice, explained, number

_SIDES = {
    PUBLIC: "What both sides know",
    "american": "The American view",
    "japanese": "The Japanese view",
    "umpire": "Everything",
}
_SWITCHES = {
    "counters": "&Counters",
    "zones": "&Zones",
    "arrows": "A&rrows",
    "title": "&Title",
    "legend": "Le&gend",
    "north": "&North arrow",
    "grey": "Gre&yscale",
}
_SIZES = {
    65: "A third of a card",
    90: "Half a card",
    180: "The width of a card",
    255: "A page on its side",
    0: "Fixed hex size",
}
_FIRST = Layout(side=PUBLIC, width=180, dpi=300, title=True, legend=True, north=True)

T = TypeVar("T")


class ExportDialog(QDialog):
    """The dialog starts from the game's saved settings, or else from the layers on the screen."""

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
        self.sizes = choice("A usual width", [*_SIZES.values(), "Custom"])
        self._name_size()
        self.formats = {each: QCheckBox(each.upper()) for each in FORMATS}
        self.formats["png"].setChecked(True)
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
        self.preview = explained(PagePreview(), "Preview")
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.area_error, self.width_error, self.dpi_error = FieldError(), FieldError(), FieldError()
        self.save_error = FieldError()
        self.progress = ProgressStrip(self, "Making the picture…")
        self._soon = QTimer(self, singleShot=True, interval=120)
        self._lay_out()
        self.progress.cancelled.connect(lambda: self.status.setText("Cancelled. Nothing was written."))
        self.finished.connect(self.progress.job.cancel)
        self.sizes.activated.connect(self._take_size)
        self.paper.valueChanged.connect(self._name_size)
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
        switches: dict[str, Any] = {key: box.isChecked() for key, box in self.switches.items()}
        layout = Layout(
            area=self.area.text().strip(),
            layers=tuple(ticked) or ("none",),
            side=self._sides[self.side.currentIndex()],
            width=self._width(),
            dpi=self.dpi.value(),
            **switches,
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
            self.preview.show_page(page)
            size = pixels(page, page.layout.dpi)
            paper = f"{page.size.width() / MM:.0f} × {page.size.height() / MM:.0f} mm"
            self.status.setText(f"{paper}; as a PNG, {size.width():,} × {size.height():,} pixels.")

    def save_to(self, *paths: Path) -> None:
        """No file is written until all are made, so that cancelling leaves them as they were."""
        boards = [self._own_board.path, self._session.view.layout.board]

        def make(page: Page, progress: Progress) -> list[tuple[bytes, str]]:
            files: list[tuple[bytes, str]] = []
            for path in paths:
                spare(path, "your own board", boards)
                files.append(
                    picture_file(page, path, lambda share: progress((len(files) + share) / len(paths)))
                )
            return files

        def write(files: list[tuple[bytes, str]]) -> str:
            written: list[str] = []
            for path, (data, _) in zip(paths, files, strict=True):
                try:
                    write_whole(path, data)
                except BadInput as error:
                    so_far = f" Only {' and '.join(written)} got written." if written else ""
                    raise BadInput(f"{error}{so_far}") from None
                written.append(path.name)
            return f"Saved {', '.join([str(paths[0]), *written[1:]])}: {files[0][1]}."

        self._make(make, write)

    def copy(self) -> None:
        def copied(image: QImage) -> str:
            QGuiApplication.clipboard().setImage(image)
            return "Copied the picture."

        self._make(lambda page, progress: image_of_page(page, page.layout.dpi, progress), copied)

    def _take_size(self, row: int) -> None:
        if row < len(_SIZES):
            self.paper.setValue(list(_SIZES)[row])

    def _name_size(self) -> None:
        self.sizes.setCurrentText(_SIZES.get(self.paper.value(), "Custom"))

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

    def _make(self, make: Callable[[Page, Progress], T], deliver: Callable[[T], str]) -> None:
        """`make` runs in the background. `deliver` says what it did with the result."""
        if not self._check_fields():
            return

        def finish(made: T) -> None:
            with self.save_error.catching():
                said = deliver(made)
                if self._session.playing and layout != self._session.view.layout:
                    self._dispatcher.act(SetLayout(layout))
                self._dispatcher.saved.emit(said)
                self.accept()

        try:
            page, layout = self._page(), self.settings
        except BadInput as error:
            self.save_error.say(str(error))
        else:
            self.progress.job.start(lambda progress: make(page, progress), finish, self.save_error.say)

    def _ask_where(self) -> None:
        if not (formats := [each for each, box in self.formats.items() if box.isChecked()]):
            self.save_error.say("Tick at least one format.")
        elif self._check_fields() and (paths := ask_for_paths(self, self._session, formats)):
            self.save_to(*paths)

    def _lay_out(self) -> None:
        form, row = QFormLayout(), QHBoxLayout(self)
        form.addRow("&View", self.side)
        form.addRow("&Area", self.area)
        form.addRow(self.area_error)
        form.addRow("S&ize", self.sizes)
        for words, field, error in (
            ("&Width", self.paper, self.width_error),
            ("&dpi", self.dpi, self.dpi_error),
        ):
            form.addRow(words, field)
            form.addRow(error)
        switches, formats = QGridLayout(), QHBoxLayout()
        for place, box in enumerate(self.switches.values()):
            switches.addWidget(box, *divmod(place, 3))
        switches.addWidget(self.board, 2, 1, 1, 2)
        for box in self.formats.values():
            formats.addWidget(box)
        form.addRow(switches)
        form.addRow(self.layers)
        form.addRow("Save as", formats)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton("&Save…", buttons.ButtonRole.AcceptRole).clicked.connect(self._ask_where)
        buttons.addButton("Co&py", buttons.ButtonRole.ActionRole).clicked.connect(self.copy)
        buttons.rejected.connect(self.reject)
        for part in (self.status, self.save_error, buttons):
            form.addRow(part)
        self.layers.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row.addLayout(form)
        row.addLayout(self._preview_with_buttons(), stretch=1)
        self.resize(self._dispatcher.window.size() * 0.88)

    def _preview_with_buttons(self) -> QVBoxLayout:
        column, row, preview = QVBoxLayout(), QHBoxLayout(), self.preview
        row.addWidget(QLabel("The wheel zooms, and dragging moves the picture."), stretch=1)
        for words, keys, zoom in (
            ("Zoom out", "Ctrl+-", preview.zoom_out),
            ("Zoom in", "Ctrl++", preview.zoom_in),
            ("Fit", "Ctrl+0", preview.fit),
        ):
            button = QPushButton(words, autoDefault=False)
            button.setToolTip(keys)
            button.setShortcut(keys)
            button.clicked.connect(zoom)
            row.addWidget(button)
        column.addWidget(preview, stretch=1)
        column.addLayout(row)
        return column
