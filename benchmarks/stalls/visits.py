"""What a user does in a visit to the window. Each visit starts on a bare map, with nothing yet imported."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtWidgets import QDialog

from benchmarks.stalls.stopwatch import Stopwatch
from kakazu_gt.board import Terrain
from kakazu_gt.board.corrections import hex_fix
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.reading.paths import RESOURCES, data_folder

COMPANY_SCENARIOS = {"KR": "knob-and-saddle", "GT": "ashore-on-gavutu"}
_HEXES = {"KR": ("H9", "P17", "S12"), "GT": ("J20", "K21", "M17")}


def first_run(watch: Stopwatch) -> None:
    watch.watch("First run, with an empty cache", watch.window.show)


def exploring(watch: Stopwatch) -> None:
    window = watch.window
    watch.watch("A later run, with its first frame", window.show)
    watch.watch("Placing a unit", partial(window.planner.select, _hex(watch, 0)))
    for row, id in (("Line of sight", "sight"), ("The Fire tab", "fire"), ("Cave siting", "siting")):
        watch.command(row, id)
        watch.watch(row, partial(window.planner.select, _hex(watch, 1)))
        watch.watch(row, partial(window.planner.select, _hex(watch, 2)))
    watch.command("A picture of the view", "copy_view")
    watch.command("The manual, every page", "manual")
    manual = _dialog(watch)
    for page in range(manual.contents.count()):
        watch.watch("The manual, every page", partial(manual.contents.setCurrentRow, page), 0)
    manual.close()
    watch.command("Mouse and keys", "help")
    _dialog(watch).close()
    watch.command("Changing map", "GT" if watch.map == "KR" else "KR")


def entering_play(watch: Stopwatch) -> None:
    watch.prepare(watch.window.show)
    watch.command("Entering Play for the first time", "play")
    watch.command("A secret defence", "defence")
    watch.watch("A secret defence", watch.window.modes.setup_panel.defence.go.click)


def hurrying(watch: Stopwatch) -> None:
    """The buttons are pressed before anything has been imported in the background."""
    watch.window.show()
    watch.command("Play or Design, pressed at once", "play" if watch.map == "KR" else "design")


def correcting(watch: Stopwatch) -> None:
    watch.prepare(watch.window.show)
    watch.command("Entering Design for the first time", "design")
    levels = watch.window.planner.board.levels
    first, second, third = (_hex(watch, number) for number in range(3))
    fixes = {
        "A first correction, which starts a game": hex_fix(first, 1, frozenset({Terrain.CRAG})),
        "A hex's terrain corrected": hex_fix(second, levels[second], frozenset({Terrain.WOODS})),
        "A hex's level corrected": hex_fix(third, levels[third] + 1, frozenset({Terrain.OPEN})),
    }
    for row, fix in fixes.items():
        watch.watch(row, partial(watch.window.dispatcher.act, Correct(fix), starts_game=True))


def designing(watch: Stopwatch) -> None:
    window, folder = watch.window, data_folder()
    watch.prepare(window.show)
    watch.watch("Opening a scenario to design", partial(window.file_commands.open, str(scenario(watch))))
    watch.command("Opening a scenario to design", "design")
    panel = window.modes.design_panel
    for tool in type(panel.in_hand):
        own_row = tool.name in ("TURNS", "COVERAGE", "CAVES", "COUNTERS")
        watch.watch(tool.title if own_row else "Design's other tools", partial(panel.take, tool), 0.2)
        if tool.name == "TURNS":
            for source in range(panel.turns.source.count()):
                watch.watch(tool.title, partial(panel.turns.source.setCurrentIndex, source), 0)
    for suffix in ("png", "svg", "pdf"):
        watch.command("The export's preview", "export")
        watch.watch("An export", partial(_dialog(watch).save_to, folder / f"picture.{suffix}"))
    for suffix in ("png", "pdf"):
        watch.command("The card's preview", "scenario_card")
        watch.watch("Saving the card", partial(_dialog(watch).save_to, folder / f"card.{suffix}"))
    watch.watch("Playing a design", panel.scenario.play_wanted.emit)


def choosing(watch: Stopwatch) -> None:
    watch.prepare(watch.window.show)
    watch.command("The chooser, every card", "scenarios")
    chooser = _dialog(watch)
    for entry in chooser.entries.buttons():
        watch.watch("The chooser, every card", entry.click)
    chooser.entries.button(chooser._paths.index(scenario(watch))).click()
    watch.watch("Starting a company scenario", chooser.play.click)


def _later(name: str) -> Callable[[Stopwatch], None]:
    """The games import the whole engine, which the other visits must find unloaded."""
    return lambda watch: getattr(import_module("benchmarks.stalls.games"), name)(watch)


def scenario(watch: Stopwatch) -> Path:
    return RESOURCES / "scenarios" / f"{COMPANY_SCENARIOS[watch.map]}.yaml"


def _hex(watch: Stopwatch, number: int):
    return watch.window.planner.board.grid.hex(_HEXES[watch.map][number])


def _dialog(watch: Stopwatch):
    return next(each for each in watch.window.findChildren(QDialog) if each.isVisible())


_FROM_COLD = first_run, exploring, entering_play, hurrying, correcting, designing, choosing
VISITS = {each.__name__: each for each in _FROM_COLD} | {
    name: _later(name) for name in ("playing", "looking_back")
}
