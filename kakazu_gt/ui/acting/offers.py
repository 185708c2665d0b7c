"""What the engine offers for the selection, and the menu commands that follow it."""

from collections.abc import Callable
from typing import Any

from kakazu_gt.play.action import Action, Option
from kakazu_gt.play.options import options
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.command import Command
from kakazu_gt.ui.move_planner import MovePlanner


class Offers:
    """An option that a rule forbids is still on offer, since the player may overrule the rule."""

    def __init__(self, dispatcher: Dispatcher, planner: MovePlanner) -> None:
        self._dispatcher, self._planner = dispatcher, planner
        self._view = planner.session.view
        self._picked: object = None
        self._found: dict[type[Action], list[Option]] = {}

    def of(self, *kinds: type[Action], **fields: object) -> list[Option]:
        """These are the options of some kinds of action, whose fields have any values that are given."""
        session, hex = self._planner.session, self._planner.selected
        ids = self._planner.selection.ids_with_weapons
        if not session.playing or session.replaying or session.thinking:
            return []
        if session.view is not self._view or (ids, hex) != self._picked:
            self._view, self._picked, self._found = session.view, (ids, hex), {}
        for kind in set(kinds) - self._found.keys():
            self._found[kind] = options(session.view, ids, hex, [kind])
        return [
            option
            for kind in kinds
            for option in self._found[kind]
            if all(getattr(option.action, name) == value for name, value in fields.items())
        ]

    def command(
        self,
        id: str,
        text: str,
        offered: Callable[[], list[Option]],
        keys: str = "",
        question: str = "Which?",
        **more: Any,
    ) -> Command:
        """The command is enabled while it has an option, and asks its `question` if it has several."""

        def run() -> None:
            self._dispatcher.take_one_of(offered(), question)

        return Command(id, text, run, keys, lambda: bool(offered()), **more)
