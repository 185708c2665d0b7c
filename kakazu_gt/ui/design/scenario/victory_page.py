"""The scenario's Victory Conditions, and how they will read on the card."""

from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.scenario import Goal, GoalKind, Needs
from kakazu_gt.game.view import View
from kakazu_gt.rules.design.scenario_errors import HIGHEST_GOAL, Keys
from kakazu_gt.rules.victory.goals import conditions_words
from kakazu_gt.ui.design.scenario.form import SIDES, Form, Items
from kakazu_gt.ui.design.scenario.form_list import FormList, ItemForm
from kakazu_gt.ui.design.scenario.group_form import zone_titles
from kakazu_gt.ui.session import Session

_NEEDS = [("all goals", Needs.ALL), ("any goal", Needs.ANY)]
_KINDS = [
    ("Control hexes", GoalKind.CONTROL),
    ("Earn Casualty VP", GoalKind.CASUALTY_VP),
    ("Exit VP", GoalKind.EXIT_VP),
    ("Eliminate caves", GoalKind.CAVES),
    ("Lose fewer VP than", GoalKind.LOSSES_UNDER),
]
_FIRST_VP = 10


class VictoryPage(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(session, ("victory",))
        side, needs = self.pick("side", "Who has goals to meet", SIDES), self.pick("needs", "Needs", _NEEDS)
        for box in (side, needs):
            box.setMinimumContentsLength(8)
        self.add(side, "wins by", needs)
        self.rows.addWidget(self.error)
        self.heading("Goals")
        self.goals = FormList(session, ("victory", "goals"), "goal", _GoalForm, lambda: _new_goal(self.view))
        self.rows.addWidget(self.nest(self.goals))
        self.heading("On the card")
        self.words = self.note(
            lambda: conditions_words(self.view) or "With no goal, nobody wins.", quiet=False
        )
        self.rows.addWidget(self.words)


def _new_goal(view: View) -> Goal:
    """A new goal is Control of a victory zone that no goal names yet, if there is one."""
    named = {each.zone for each in view.scenario.victory.goals}
    free = [title for title in zone_titles(view, ZoneKind.VICTORY, None) if title not in named]
    return Goal(GoalKind.CONTROL, zone=free[0]) if free else Goal(GoalKind.CASUALTY_VP, _FIRST_VP)


class _GoalForm(ItemForm):
    def __init__(self, session: Session, keys: Keys) -> None:
        super().__init__(session, keys)
        kind = self.listed("The kind of goal", lambda: _KINDS, lambda: self.part.kind, self._set_kind)
        hexes = self.number("number", "How many of the zone's hexes", 0, HIGHEST_GOAL, "All")
        number = self.number("number", "How many", 1, HIGHEST_GOAL)
        self.add(kind, hexes, number, self.remove_button("goal"), wide=kind)
        zone = self.listed("The goal's zone", self._zones, lambda: self.part.zone, self._set_zone)
        zone_row = self.add(
            self.note(lambda: "of" if self._is_control else "by", quiet=False), zone, wide=zone
        )
        self.show_if(hexes, lambda: self._is_control)
        self.show_if(number, lambda: not self._is_control)
        self.show_if(zone_row, lambda: self.part.kind in (GoalKind.CONTROL, GoalKind.EXIT_VP))
        self.rows.addWidget(self.error)
        self.setFocusProxy(kind)

    @property
    def _is_control(self) -> bool:
        return self.part.kind is GoalKind.CONTROL

    def _zones(self) -> Items:
        winner = self.view.scenario.victory.side
        kind, side = (ZoneKind.VICTORY, None) if self._is_control else (ZoneKind.EXIT, winner)
        there = [(title, title) for title in zone_titles(self.view, kind, side)]
        anywhere = [] if self._is_control else [("Any exit zone", "")]
        return [*anywhere, *there, (f"Paint a new {kind} zone…", None)]

    def _set_kind(self, kind: GoalKind) -> None:
        if kind is self.part.kind:
            return
        if kind is GoalKind.CONTROL:
            titles = zone_titles(self.view, ZoneKind.VICTORY, None)
            self.change(
                kind=kind, number=0, zone=titles[0] if titles else self.new_zone(ZoneKind.VICTORY, None)
            )
        else:
            self.change(kind=kind, number=1 if kind is GoalKind.CAVES else _FIRST_VP, zone="")

    def _set_zone(self, title: str | None) -> None:
        if title is None and self._is_control:
            title = self.new_zone(ZoneKind.VICTORY, None)
        elif title is None:
            title = self.new_zone(ZoneKind.EXIT, self.view.scenario.victory.side)
        self.change(zone=title)
