"""Saving or copying just what the window shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from kakazu_gt.errors import BadInput
from kakazu_gt.files.disk import spare, write_whole
from kakazu_gt.ui import dialogs
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.view.canvas import Canvas


def copy_view(view: Canvas, dispatcher: Dispatcher) -> None:
    QGuiApplication.clipboard().setImage(view.snapshot())
    dispatcher.said.emit("Copied the view.")


def save_view(view: Canvas, dispatcher: Dispatcher, own_board: str) -> None:
    from kakazu_gt.render.export import png_of  # Late, for a quick start.

    def save(name: str) -> None:
        if not (path := dialogs.chosen_file(dialog, name=name)):
            return
        try:
            spare(path, "your own board", [own_board, dispatcher.session.view.layout.board])
            write_whole(path, png_of(view.snapshot(), path))
        except BadInput as error:
            dialogs.complain(dispatcher.window, str(error))
        else:
            dispatcher.saved.emit(f"Saved {path}")

    dialog = dialogs.save_dialog(dispatcher.window, "Save the view", "PNG pictures (*.png)", "png")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(save)
    dialog.open()
