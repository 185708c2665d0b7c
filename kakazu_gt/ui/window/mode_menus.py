"""Which menus each mode shows, and which keys work in it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QMenu, QWidget

from kakazu_gt.ui.command import Action
from kakazu_gt.ui.mode import Mode

_ONLY_IN = {
    "&Edit": (Mode.PLAY, Mode.DESIGN),
    "&Move": (Mode.EXPLORE, Mode.PLAY),
    "&Game": (Mode.PLAY,),
    "&Counter": (Mode.PLAY,),
}
_KEYS_ANYWHERE = {"clear", "take_back", "turn_left", "turn_right", "pick_unit", "find_counter"}


def show_menus_of(mode: Mode, window: QWidget, menus: Mapping[str, QMenu]) -> None:
    """A hidden menu's keys go with it, so that a stray one cannot change a game from Explore."""
    for path, menu in menus.items():
        if not (modes := _ONLY_IN.get(path.partition("/")[0])):
            continue
        menu.menuAction().setVisible(mode in modes)
        for action in menu.actions():
            if isinstance(action, Action) and action.id not in _KEYS_ANYWHERE:
                if mode in modes:
                    window.addAction(action)
                else:
                    window.removeAction(action)
