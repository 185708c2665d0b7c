"""Opening the window, which is what happens when no command is given."""

from argparse import Namespace

from kakazu_gt.cli.qt import need_display, need_qt
from kakazu_gt.files.opening import read_named


def open_window(arguments: Namespace) -> int:
    # A mistyped name is better reported here than in a window.
    first = None if arguments.map is None else read_named(arguments.map)
    need_display()
    with need_qt():
        from kakazu_gt.ui.application import run
    return run(first)
