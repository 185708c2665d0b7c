"""The Edit menu's commands for placing more of the same."""

from typing import TYPE_CHECKING

from kakazu_gt.ui.command import Command

if TYPE_CHECKING:
    from kakazu_gt.ui.window import Window


def placing_commands(window: "Window") -> list[Command]:
    modes, session = window.modes, window.session

    def repeat() -> None:
        if modes.setup_panel.hand.last:
            modes.add_counters()
            modes.setup_panel.hand.repeat()
        else:
            window.say("Nothing has been placed yet.")

    def duplicate() -> None:
        modes.add_counters()
        modes.setup_panel.hand.duplicate()

    return [
        Command("repeat", "Place a&nother", repeat, ".", lambda: session.playing),
        Command(
            "duplicate", "&Duplicate", duplicate, "Ctrl+D", lambda: bool(window.planner.selection.picked)
        ),
    ]
