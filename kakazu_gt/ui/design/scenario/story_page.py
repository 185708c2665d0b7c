"""The scenario's date, length, order of play, history and special rules."""

from kakazu_gt.rules.design.scenario_errors import MOST_TURNS, Keys
from kakazu_gt.ui.design.scenario.fields import Prose
from kakazu_gt.ui.design.scenario.form import SIDES, Form
from kakazu_gt.ui.design.scenario.form_list import FormList, ItemForm
from kakazu_gt.ui.session import Session


class StoryPage(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(session, ())
        self.rows.addWidget(self.error)
        self.rows.addWidget(self.text("date", "Place and date", "Place and date"))
        sets_up = self.pick("sets_up_first", "Who sets up first", SIDES)
        moves = self.listed(
            "Who moves first",
            lambda: SIDES,
            lambda: self.view.first,
            lambda side: self.attempt(lambda: self.put(self.part, first=side)),
        )
        self.add(self.number("turns", "Turns", 0, MOST_TURNS, "No set"), "turns")
        self.add(sets_up, "sets up first")
        self.add(moves, "moves first")
        for box in (sets_up, moves):
            box.setMinimumContentsLength(9)
        self.heading("Introduction")
        self.rows.addWidget(self.text("introduction", "Introduction", "What led to this fight", lines=4))
        self.heading("Special rules")
        self.rules = FormList(session, ("special_rules",), "special rule", _RuleForm, str)
        self.rows.addWidget(self.nest(self.rules))
        self.heading("Aftermath")
        self.rows.addWidget(self.text("aftermath", "Aftermath", "How it ended", lines=3))


class _RuleForm(ItemForm):
    def __init__(self, session: Session, keys: Keys) -> None:
        super().__init__(session, keys)
        box = Prose("It is printed on the card, and the players apply it", lines=2)
        self.typed(box, "Special rule", lambda: self.part, self.put)
        number = self.note(lambda: f"{int(self.keys[-1]) + 1}.")
        self.add(number, box, self.remove_button("special rule"), wide=box)
        self.rows.addWidget(self.error)
        self.setFocusProxy(box)
