"""Every command of the window, with its menu and keys, in one table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.ui.view.map_view import ZOOM_STEP, Scrolling

if TYPE_CHECKING:
    from kakazu_gt.ui.window import Window


class Command(NamedTuple):
    """A `switch` is checkable, and `run` is given its state. One of a `group` is on at a time."""

    id: str
    text: str
    run: Callable[..., Any]
    keys: str = ""
    switch: bool = False
    group: str = ""


def commands(window: "Window") -> dict[str, list[Command | None]]:
    """By menu; None is a separator, and 'View/Scrolling' a submenu."""
    inquiry, view = window.inquiry, window.view
    return {
        "&File": [
            Command("KR", "&Kakazu Ridge", lambda: window.open_map("KR"), "Ctrl+1", group="map"),
            Command("GT", "&Gavutu-Tanambogo", lambda: window.open_map("GT"), "Ctrl+2", group="map"),
            Command("open", "&Open a map file…", window.ask_for_map, "Ctrl+O"),
            None,
            Command("save_view", "&Save the view as PNG…", window.save_view, "Ctrl+Shift+S"),
            Command("copy_view", "&Copy the view", window.copy_view, "Ctrl+Shift+C"),
            None,
            Command("quit", "&Quit", window.close, "Ctrl+Q"),
        ],
        "&View": [
            Command("zoom_in", "Zoom &in", lambda: view.zoom(ZOOM_STEP), "F3 Ctrl++ Ctrl+= + ="),
            Command("zoom_out", "Zoom &out", lambda: view.zoom(1 / ZOOM_STEP), "F4 Ctrl+- -"),
            Command("fit", "&Fit", view.fit, "Ctrl+0 0"),
            Command("go_to", "&Go to a hex", window.go_to.begin, "Ctrl+G G"),
            Command("find_rule", "Find a special &rule", window.find_rule, "Ctrl+F"),
            None,
            Command("sight", "&Line of sight, or movement", window.referee.swap_tool, "F10 L"),
            Command("hide", "&Hide the shading and marks", window.set_hidden, "Ctrl+H", switch=True),
        ],
        "&View/&Scrolling": [
            Command(each.name, each.value, lambda each=each: window.set_scrolling(each), group="scrolling")
            for each in Scrolling
        ],
        "&Move": [
            Command("pick_unit", "Pick the &unit", window.pick_unit, "Ctrl+U U"),
            Command("turn_left", "Face &left", lambda: inquiry.turn(-1), "Q"),
            Command("turn_right", "Face &right", lambda: inquiry.turn(1), "E"),
            None,
            Command("trace", "Click out a &path", window.set_tracing, "P", switch=True),
            Command("next_way", "Another &way for the last step", inquiry.next_way, "W"),
            Command("safest", "&Safest routes", inquiry.prefer_safest, "S", switch=True),
            Command("take_back", "Take &back", inquiry.take_back, "Backspace"),
            Command("clear", "&Clear", window.director.escape, "Esc"),
        ],
        "&Move/&House rules": [
            Command(name, text, window.apply_house_rules, switch=True) for name, text in SWITCHES.items()
        ],
        "&Help": [
            Command("help", "&Mouse and keys", window.show_help, "?"),
            Command("about", "&About", window.show_about),
        ],
    }


def build_menus(window: "Window") -> tuple[dict[str, QAction], dict[str, QMenu]]:
    actions: dict[str, QAction] = {}
    menus: dict[str, QMenu] = {}
    groups: dict[str, QActionGroup] = {}
    for path, entries in commands(window).items():
        parent, _, title = path.rpartition("/")
        menu = menus[path] = menus[parent].addMenu(title) if parent else window.menuBar().addMenu(title)
        for command in entries:
            if command is None:
                menu.addSeparator()
                continue
            action = actions[command.id] = _action(window, command)
            menu.addAction(action)
            if command.group:
                groups.setdefault(command.group, QActionGroup(window)).addAction(action)
    return actions, menus


def _action(window: "Window", command: Command) -> QAction:
    action = QAction(command.text, window, checkable=command.switch or bool(command.group))
    action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
    if command.keys:
        action.setToolTip(
            f"{action.iconText()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
    if command.switch:
        action.toggled.connect(command.run)
    else:
        action.triggered.connect(lambda: command.run())
    window.addAction(action)
    return action
