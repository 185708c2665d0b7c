"""What is still due in this phase."""

from collections.abc import Iterable

from PySide6.QtCore import Signal

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Option
from kakazu_gt.play.sequence.reminders import Reminder, able_to_fire, reminders, yet_to_move
from kakazu_gt.ui.background import Later
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import Page, cite, link, paragraph, tag
from kakazu_gt.ui.widgets import show_if

_TALLEST = 112


class DueList(Page):
    """A click on a line picks the counters that it is due from, and each further click the next of them.

    `hex_wanted` gives their hex. The list hides while nothing is due.
    """

    hex_wanted = Signal(Hex)
    option_wanted = Signal(Option)

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__("Due now")
        self._planner = planner
        self._due: list[Reminder] = []
        self.document().documentLayout().documentSizeChanged.connect(
            lambda size: self.setFixedHeight(min(_TALLEST, int(size.height()) + 1))
        )
        self.followed.connect(self._pick)
        self._showing = Later(self, self._show)
        planner.session.changed.connect(self._showing.ask)
        self._showing.ask()

    def _show(self) -> None:
        session = self._planner.session
        self._due = [] if session.thinking or session.replaying else _due_in(session.view)
        lines = (
            f"<p>{link(str(number), note.why)}&nbsp;{cite(note)}</p>"
            if counters or option
            else paragraph(note)
            for number, (note, counters, option, _) in enumerate(self._due)
        )
        self.write(tag("b", "Due now") + "".join(lines))
        show_if(self, bool(self._due))

    def _pick(self, number: str) -> None:
        if self._showing.isActive():  # The line is of an earlier position.
            return
        due = self._due[int(number)]
        if not due.counters:
            self.option_wanted.emit(due.option)
            return
        planner = self._planner
        stacks = _stacks_of(due.counters, one_by_one=planner.session.view.in_phase(Phase.ROUT))
        picked = next((place for place, each in enumerate(stacks) if each[0].id in planner.selection.ids), -1)
        stack = stacks[(picked + 1) % len(stacks)]
        planner.pick_in(stack[0].hex, [each.id for each in stack])
        self.hex_wanted.emit(stack[0].hex)


def _due_in(view: View) -> list[Reminder]:
    idle = yet_to_move(view) or able_to_fire(view)
    return [*reminders(view), idle] if idle else reminders(view)


def _stacks_of(counters: Iterable[Counter], one_by_one: bool) -> list[list[Counter]]:
    """Infantry that stands together makes one stack, and anything else is alone."""
    stacks: dict[object, list[Counter]] = {}
    for each in sorted(counters, key=lambda each: each.hex):
        key = (each.location, each.side, each.aboard) if each.is_infantry and not one_by_one else each.id
        stacks.setdefault(key, []).append(each)
    return list(stacks.values())
