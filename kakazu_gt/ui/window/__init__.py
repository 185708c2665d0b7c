"""The main window: it makes the parts, arranges them, and gives them their commands."""

from kakazu_gt.ui.window.main_window import Window

__all__ = ["Window"]
