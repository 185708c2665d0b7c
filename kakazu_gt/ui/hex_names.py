"""How the window names hexes. Any text that may hold a hex's name is passed through here to be shown.

Like a locale, the naming holds for the whole program, which has one window.
"""

import re
from html import escape, unescape

from PySide6.QtCore import QObject, Signal

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.events import HEADING, NOTE, Event
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Grid
from kakazu_gt.hexgrid.naming import Naming
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.settings import Settings

_IN_THE_PLAYERS_WORDS = NOTE, HEADING, "titled", "zone_set", "zone_removed", "zone_missed"  # events
_MARKUP = re.compile(r'(<\w+ class="(?:rule|verbatim)"[^>]*>[^<]*|<[^>]*>)')


class HexNames(QObject):
    """`changed` says that the hexes in view now go by their other names."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.naming = Naming(Grid(range(0), range(0), range(0)), by_number=False)
        self._made_from: object = None

    def follow(self, view: View, by_number: bool) -> None:
        grid, before = view.board.grid, self.naming
        phrases = _names_in(view) if grid.numbered else set()
        if self._made_from != (made_from := (grid, by_number, phrases)):
            self._made_from, self.naming = made_from, Naming(grid, by_number, phrases)
        if (before.grid.numbered, before.by_number) != (grid.numbered, self.naming.by_number):
            self.changed.emit()


HEX_NAMES = HexNames()


class HexNameSetting(QObject):
    """The setting is remembered, and keeps the naming in step with the session.

    It must be made before anything that shows the session, so that it is the first to hear of a change.
    """

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__(session)
        self._session, self._settings = session, settings
        self.by_number = settings.text("hex_names") != "letters"
        session.opened.connect(self._follow)
        session.changed.connect(self._follow)
        self._follow()

    def choose(self, by_number: bool) -> None:
        self.by_number = by_number
        self._settings.set("hex_names", "numbers" if by_number else "letters")
        self._session.look_as(self._session.side)  # Everything is shown afresh.

    def _follow(self) -> None:
        HEX_NAMES.follow(self._session.view, self.by_number)


def shown(text: str) -> str:
    return HEX_NAMES.naming.respelt(text)


def shown_html(html: str) -> str:
    """The text of an element of the class `rule` or `verbatim` is left as it is."""
    if not HEX_NAMES.naming.grid.numbered:
        return html
    parts = _MARKUP.split(html)
    parts[::2] = [escape(shown(unescape(text))) for text in parts[::2]]
    return "".join(parts)


def shown_event(event: Event) -> str:
    return event.text if event.kind in _IN_THE_PLAYERS_WORDS else shown(event.text)


def _names_in(view: View) -> set[str]:
    """These names may hold what looks like a hex's."""
    types = {each.name for each in counter_types().values()} | {each.type.name for each in view.counters}
    groups = (group.name for side in Side for group in view.scenario.of(side).groups)
    return {view.name, *types, *groups, *(zone.name for zone in view.zones)}
