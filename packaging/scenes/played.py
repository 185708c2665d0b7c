"""Scenes from seeded games that the benchmarks' scripted American plays against the opponent.

A moment is found by what happens in it, so a change to the rules gives another picture of the same thing.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.self_play.games import play
from kakazu_gt.files.scenario_files import find_scenario
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.play.action import Action
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.rally.rally import Rally, RallyAll
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.record import Record
from kakazu_gt.ui.window import Window

VILLAGE = "edge-of-the-village", 5
COMPANY = "knob-and-saddle", 1
SMALL, LARGE = (1180, 680), (1366, 740)


class Moment(NamedTuple):
    """The record stands just before the `action`. The last moment has none."""

    record: Record
    action: Action | None

    @property
    def game(self) -> Game:
        return self.record.game


@cache
def played_out(scenario: str, seed: int) -> Record:
    outcome, record = play(str(find_scenario(scenario)), Temperament.STEADY, seed)
    assert outcome.finished, outcome
    return record


def moments(scenario: str, seed: int) -> Iterator[Moment]:
    """These are the moments at which the game waited for the American."""
    entries = played_out(scenario, seed).entries
    for now, following in enumerate(entries[1:]):
        if following.by is Side.AMERICAN:
            yield Moment(Record.of(entries[: now + 1], now), following.action)


def before(kind: type[Action] | tuple[type[Action], ...], phase: Phase) -> Moment:
    return next(
        each for each in moments(*VILLAGE) if isinstance(each.action, kind) and each.game.phase is phase
    )


def move_under_fire() -> Moment:
    """This is the first move that the opponent answers with a shot."""
    entries = played_out(*VILLAGE).entries
    return next(
        each
        for each in moments(*VILLAGE)
        if isinstance(each.action, Move)
        and each.game.phase is Phase.MOVEMENT
        and isinstance(entries[len(each.record.entries) + 1].action, Fire)
    )


def opened(record: Record, size: tuple[int, int] = SMALL) -> Window:
    window = Window("KR")
    window.resize(*size)
    window.show()
    window.session.open(record.copy(), playing=True)
    window.file_commands.notice.hide()
    QApplication.processEvents()
    return window


def zoomed(moment: Moment) -> Window:
    """The map is framed on the units that the American can see."""
    window = opened(moment.record)
    window.view.frame([each.hex for each in window.session.view.counters if each.is_unit])
    return window


def pick(window: Window, moment: Moment) -> None:
    window.planner.select(moment.game.named(moment.action.counters)[0].hex)


def aim(window: Window, moment: Moment) -> None:
    pick(window, moment)
    window.modes.play_panel.selection.options.buttons["Fire"].click()
    window.planner.point_at(moment.action.at.hex)
    window.tool_manager.tool.click(moment.action.at.hex)


def setup() -> Window:
    return opened([each for each in moments(*VILLAGE) if not each.game.turn][-1].record)


def prep_fire() -> Window:
    window = zoomed(moment := before(Fire, Phase.PREP_FIRE))
    aim(window, moment)
    return window


def move() -> Window:
    window = zoomed(moment := move_under_fire())
    pick(window, moment)
    action = moment.action
    window.planner.point_at((action.to or action.path[-1]).hex)
    return window


def drawing_fire() -> Window:
    window = zoomed(moment := move_under_fire())
    pick(window, moment)
    window.dispatcher.act(moment.action)
    while window.session.thinking:
        QApplication.processEvents()
    return window


def first_fire() -> Window:
    return zoomed(next(each for each in moments(*VILLAGE) if each.game.pending and each.game.pending.opening))


def company() -> Window:
    """This is the largest attack of a turn in the thick of the game."""
    shots = [each for each in moments(*COMPANY) if isinstance(each.action, Fire) and each.game.turn == 4]
    moment = max(shots, key=lambda each: len(each.action.counters))
    window = opened(moment.record, LARGE)
    aim(window, moment)
    window.view.frame(window.planner.board.grid.area("D7:O13"))
    return window


SCENES: dict[str, Callable[[], QWidget]] = {
    "company": company,
    "first-setup": setup,
    "first-shot": prep_fire,
    "first-move": move,
    "first-under-fire": drawing_fire,
    "first-defence": first_fire,
    "first-rally": lambda: zoomed(before((Rally, RallyAll), Phase.RALLY)),
    "first-result": lambda: opened(played_out(*VILLAGE)),
}
