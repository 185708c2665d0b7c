"""What is still due in this phase."""

from PySide6.QtCore import Signal

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.phases import Phase
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Option
from kakazu_gt.play.sequence.reminders import Reminder, able_to_fire, reminders, yet_to_move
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
        planner.session.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        view = self._planner.session.view
        idle = yet_to_move(view) or able_to_fire(view)
        self._due = [*reminders(view), idle] if idle else reminders(view)
        if self._planner.session.thinking or self._planner.session.replaying:
            self._due = []
        lines = (
            f"<p>{link(str(number), note.why)}&nbsp;{cite(note)}</p>"
            if counters or option
            else paragraph(note)
            for number, (note, counters, option, _) in enumerate(self._due)
        )
        self.write(tag("b", "Due now") + "".join(lines))
        show_if(self, bool(self._due))

    def _pick(self, number: str) -> None:
        due = self._due[int(number)]
        if not due.counters:
            self.option_wanted.emit(due.option)
            return
        groups: dict[object, list[Counter]] = {}
        one_by_one = self._planner.session.view.in_phase(Phase.ROUT)
        for each in sorted(due.counters, key=lambda each: each.hex):
            in_stacks = each.is_infantry and not one_by_one
            groups.setdefault((each.location, each.side, each.aboard) if in_stacks else each.id, []).append(
                each
            )
        stacks, planner = list(groups.values()), self._planner
        picked = next((place for place, each in enumerate(stacks) if each[0].id in planner.selection.ids), -1)
        stack = stacks[(picked + 1) % len(stacks)]
        if planner.imagining:
            planner.imagine(False)
        planner.select(stack[0].hex)
        planner.pick(each.id for each in stack)
        self.hex_wanted.emit(stack[0].hex)
