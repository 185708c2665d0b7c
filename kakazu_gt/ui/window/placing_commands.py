"""The Edit menu's commands for placing counters."""

from typing import TYPE_CHECKING

from kakazu_gt.ui.command import Command

if TYPE_CHECKING:
    from kakazu_gt.ui.window.main_window import Window


def placing_commands(window: "Window") -> list[Command]:
    modes, session = window.modes, window.session

    def show_panel() -> None:
        if not modes.setup_panel.isVisible():  # Design may have it already.
            modes.add_counters()

    def repeat() -> None:
        if modes.setup_panel.hand.last:
            show_panel()
            modes.setup_panel.hand.repeat()
        else:
            window.say("Nothing has been placed yet.")

    def duplicate() -> None:
        show_panel()
        modes.setup_panel.hand.duplicate()

    return [
        Command("find_counter", "&Find a counter", window.find_counter, "Ctrl+K K", lambda: session.playing),
        Command("repeat", "Place a&nother", repeat, ".", lambda: session.playing),
        Command(
            "duplicate", "&Duplicate", duplicate, "Ctrl+D", lambda: bool(window.planner.selection.picked)
        ),
    ]
