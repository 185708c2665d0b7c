"""The foot of the setup panel: what is in the selected hex, and what breaks the setup rules."""

from kakazu_gt.game.names import described
from kakazu_gt.play.sequence.reminders import reminders
from kakazu_gt.rules.landing.manifest import bulk, passengers
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import Page, paragraph, tag
from kakazu_gt.ui.widgets import show_if

_MOST_LINES = 4
_MOST_PROBLEMS = 20


class SetupReport(Page):
    """The report takes no room while it has nothing to say, and scrolls if it has much."""

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__("The selected hex, and setup problems")
        self._planner = planner
        self._wanted = True
        self._problems: tuple[object, str] = None, ""
        self.setFixedHeight(_MOST_LINES * self.fontMetrics().lineSpacing() + 8)
        planner.changed.connect(self._refresh)

    def set_wanted(self, wanted: bool) -> None:
        self._wanted = wanted
        self._refresh()

    def _refresh(self) -> None:
        html = self._breaches() + self._selected() + self._due() if self._wanted else ""
        self.write(html)
        show_if(self, bool(html))

    def _breaches(self) -> str:
        view = self._planner.session.view
        if self._problems[0] is not view:
            found = problems(view)[:_MOST_PROBLEMS]
            notes = (Note(f"{each.hex}: {each.message.removesuffix('.')}", each.rule) for each in found)
            self._problems = view, "".join(paragraph(each, "bad") for each in notes)
        return self._problems[1]

    def _due(self) -> str:
        view = self._planner.session.view
        return "" if view.turn else "".join(paragraph(each.note) for each in reminders(view))

    def _selected(self) -> str:
        view, lines = self._planner.session.view, []
        for each in self._planner.selection.here:
            if each.is_carrier:
                lines.append(f"{each.title}: {bulk(passengers(view, each))} of {each.capacity} PP")
            else:
                lines.append(described(each))
        return "".join(tag("p", line) for line in lines)
