"""The open game, whose eyes it is seen through, and where it is kept."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from kakazu_gt.board import Board
from kakazu_gt.errors import BadInput
from kakazu_gt.files.disk import fingerprint, real_path
from kakazu_gt.game.events import Event
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.play.record import Record
from kakazu_gt.ui.autosave import Autosave
from kakazu_gt.ui.background import Job, working
from kakazu_gt.ui.replay import ReplayStep, take_step
from kakazu_gt.ui.sitting import Sitting
from kakazu_gt.ui.waiting import wait, wait_for

if TYPE_CHECKING:
    from kakazu_gt.hexgrid import Hex
    from kakazu_gt.play.action import Action
    from kakazu_gt.rules.sight.screens import Screen
    from kakazu_gt.ui.opponent_steps import Report

T = TypeVar("T")


class Session(QObject):
    """A session keeps the game's secrets, and shows the window only a `view`.

    A bare map is a game with nothing in it, that is not being played.
    During a replay the `view` is of an earlier position, and the game cannot be changed.
    `news` are the events that the last action added to the view's log.
    `handed_over` comes just before `changed` when a side takes over from another viewer.
    `reread` says whether what was last opened is the same game or map, read again.
    While the opponent is `thinking`, the game cannot be changed but by an undo.
    """

    opened = Signal()
    changed = Signal()
    kept = Signal()
    saved = Signal()
    handed_over = Signal()

    view: View
    news: list[Event]
    side: Side | None
    path: Path | None
    playing: bool
    thinking: bool
    trouble: str
    board: Board
    screens: "dict[Hex, Screen]"
    actions_before_view: int
    _record: Record
    _replay: Record | None
    _autosaved: Game
    _stranded: bool
    _opponent_waits: bool

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._autosave, self._thought = Autosave(), Job(self)
        self.open(game, playing=False)

    @property
    def undo_label(self) -> str | None:
        return None if self._replay else self._record.undo_label(self.side)

    @property
    def redo_label(self) -> str | None:
        return None if self._replay else self._record.redo_label(self.side)

    @property
    def replaying(self) -> bool:
        return self._replay is not None

    @property
    def replay_labels(self) -> tuple[str | None, str | None]:
        """These tell of the steps behind and ahead of the replay, where there are any."""
        assert self._replay
        return self._replay.undo_label(self.side), self._replay.redo_label(self.side)

    @property
    def undo_passes_another_view(self) -> bool:
        """This says whether the next undo reaches back past a change of view."""
        return bool(self.side) and not self.only_view and 0 < self._record.actions <= self.actions_before_view

    @property
    def only_view(self) -> Side | None:
        """A replay goes by the game as it stands now, and not by the position that it shows."""
        return self._game.only_view

    @property
    def undid_a_reveal(self) -> bool:
        from kakazu_gt.opponent import undid_a_reveal

        return undid_a_reveal(self._record)

    @property
    def unsaved(self) -> bool:
        return self.playing and self._game is not self._saved

    @property
    def changed_on_disk(self) -> bool:
        return self.path is not None and fingerprint(self.path) != self._on_disk

    @property
    def sitting(self) -> Sitting:
        return Sitting(
            self._record,
            self.side,
            self.path,
            self._saved,
            self._on_disk,
            self._autosave,
            self._autosave.time,
            self.actions_before_view,
        )

    @property
    def blank(self) -> Game:
        """An empty game on this map."""
        return Game(self._game.map, self._game.base, house=self._game.house, seed=self._game.seed)

    def start_playing(self) -> None:
        if not self.playing:
            self.open(self.blank, playing=True)

    def open(
        self,
        game: Game | Record,
        playing: bool,
        path: Path | None = None,
        kept: Autosave | None = None,
        on_disk: str = "",
        unsaved: bool = False,
    ) -> None:
        """With `kept`, it takes up an unsaved game where that left off. `on_disk` is a fingerprint."""
        record = _seeded(
            game if isinstance(game, Record) else Record(game), 1 + secrets.randbelow(999_999_999)
        )
        saved = None if kept or unsaved else record.game
        sitting = Sitting(record, record.game.view, path, saved, on_disk, kept or Autosave())
        self._sit_down(sitting._replace(actions_before_view=record.actions), playing)

    def go_back(self, sitting: Sitting) -> None:
        """If another window has taken up its autosave since, that one is left alone."""
        autosave = sitting.autosave
        if autosave.time != sitting.autosaved_at or not autosave.claim():
            autosave = Autosave()
        self._sit_down(sitting._replace(autosave=autosave), playing=True)
        self._keep()

    def reload(self, record: Record, on_disk: str) -> None:
        """The viewer stays, whoever saved the file. Anything unsaved is left in its autosave."""
        if not self.unsaved:
            self._autosave.discard()
        record = _seeded(record, self._game.seed)
        sitting = Sitting(record, self.side, self.path, record.game, on_disk, Autosave())
        self._sit_down(sitting._replace(actions_before_view=record.actions), playing=True, reread=True)

    def fitted_to(self, map: str, board: Board) -> Game:
        """This is the game as it would be read on another map. It raises `BadInput` if it does not fit."""
        from kakazu_gt.files.saving import read_back

        return read_back(replace(self._game, map=map), board)

    def move_to_map(self, game: Game) -> None:
        """The game is now on a map that its earlier states may not fit, so undo starts afresh."""
        saved = None if self.unsaved or game.map != self._game.map else game
        sitting = self.sitting._replace(record=Record(game), saved=saved, actions_before_view=0)
        self._sit_down(sitting, self.playing, reread=game.base.grid == self._game.base.grid)
        self._keep()

    def set_stranded(self, stranded: bool) -> None:
        """While its file is missing or broken, the game is autosaved even if it has not changed."""
        if stranded != self._stranded:
            self._stranded = stranded
            self._keep()

    def check_autosave(self) -> None:
        """Reading the game back is too slow for every action, so this is for when it is left."""
        if self.unsaved and self._game is not self._autosaved:  # The opponent is in the midst of a step.
            self._keep()
        if self.unsaved and not self.trouble:
            from kakazu_gt.files.saving import check_loads

            try:
                check_loads(self._game)
            except BadInput as error:
                self.trouble = str(error)
                self.kept.emit()

    def reading_back(self) -> Callable[[object], None]:
        """This work reads the game back ahead of time, so that saving or leaving it need not."""
        game = self._game

        def read_back(_: object) -> None:
            from kakazu_gt.files.saving import check_loads

            with suppress(BadInput):  # It is found again, and told, as the game is saved or left.
                check_loads(game)

        return read_back

    def close(self) -> None:
        self._thought.cancel()
        self._autosave.release()

    def act(self, action: "Action", starts_game: bool = False) -> None:
        """If the action raises, nothing has changed. With `starts_game`, a bare map becomes a game."""
        self._check_free()
        if starts_game and not self.playing:
            Record(self.blank).act(action, None)  # An action that is refused starts no game.
            self.start_playing()
        self.actions_before_view = min(self.actions_before_view, self._record.actions)
        if self._game.opponent:
            self._act_against_the_opponent(action)
        else:
            self._record.act(action, self.side)
        self._publish(len(self.view.log))

    def act_slowly(self, action: "Action", side: Side, job: Job, told: Callable[[str], None]) -> None:
        """A slow action is worked out by the job, and is then seen through the eyes of the side that took it.

        `told` is given the reason why it was not taken, or else an empty text.
        """
        self._check_free()
        record, before = self._record.copy(), self._game

        def take(_: None) -> None:
            if self._game is not before or self._replay:
                told("The game changed meanwhile, so this was not done.")
                return
            self.look_as(side)
            self._record = record
            self.thinking = self._opponent_is_due()
            self._publish(len(self.view.log))
            told("")

        job.start(lambda _: record.act(action, side), take, told)

    def think(self, then: Callable[[bool], None]) -> None:
        """The opponent takes one action, in the background. Any change to the game meanwhile drops it.

        `then` is told whether there is something to show, or the opponent has done.
        """
        from kakazu_gt.ui.opponent_steps import act_once

        def take(acted: bool) -> None:
            self._opponent_waits = not acted
            then(not acted or len(self._game.log.told_to(self.side)) > len(self.view.log))

        if not self._thought.busy:
            self._play_on_a_copy(act_once, take)

    def show_progress(self) -> None:
        self.thinking = not self._opponent_waits and self._opponent_is_due()
        self._publish(len(self.view.log))

    def undo(self) -> None:
        self._record.undo(self.side)
        self.thinking = False
        self._publish()

    def redo(self) -> None:
        self._record.redo(self.side)
        self.thinking = self._opponent_is_due()
        self._publish(len(self.view.log))

    def way_to_the_start(self) -> Callable[[object], object]:
        """This work builds a saved game's first position, which stays built while its result is held."""
        first = self._record.entries[0]
        return lambda _: first.game

    def begin_replay(self) -> None:
        """Once a game against the opponent is over, its replay shows the whole truth."""
        self._check_not_thinking()
        if self._game.opponent and not self.only_view:
            self.side = None
        replay = self._record.for_replay()
        replay.to_start()
        self._replay = replay
        self._show()

    def step_replay(self, step: ReplayStep) -> None:
        assert self._replay
        before = self._replay.actions
        take_step(self._replay, step, self.side, skips_bare_phases=bool(self._game.opponent))
        is_news = self._replay.actions > before and step is not ReplayStep.NEXT_TURN
        self._show(len(self.view.log) if is_news else None)

    def replay_next_turn(self, job: Job, failed: Callable[[str], None]) -> None:
        """Every position on the way may have to be read from the file, so the job steps through a copy."""
        assert self._replay
        replay, side = self._replay.copy(), self.side

        def arrive(_: None) -> None:
            self._replay = replay
            self._show()

        job.start(lambda _: take_step(replay, ReplayStep.NEXT_TURN, side, False), arrive, failed)

    def end_replay(self) -> None:
        self._replay = None
        if self._game.opponent:
            self.side = self._game.opponent.enemy
        self._show()

    def look_as(self, side: Side | None) -> None:
        self._game.check_view(side)
        if side is not self.side:
            self.side, self.actions_before_view = side, self._record.actions
            if side:
                self.handed_over.emit()
        self._publish()

    def set_house_rules(self, house: HouseRules) -> None:
        """This is for a bare map. A game's house rules are changed by an action."""
        self._record = Record(replace(self._game, house=house))
        self._publish()

    def rebase(self, base: Board) -> None:
        """The map itself has been corrected, which no undo takes back."""
        saved = not self.unsaved
        self._record.rewrite(lambda game: game.with_corrections(game.corrections, base))
        self._saved, self._replay = self._game if saved else None, None
        self._publish()

    def save(self, path: Path, keep_earlier: bool = False) -> Path | None:
        """It gives any copy of the earlier file. If it raises `BadInput`, the autosave is still there."""
        from kakazu_gt.files.records import save_record

        original = save_record(self._record, path, self.side, keep_earlier)
        self.path, self._saved, self._on_disk = real_path(path), self._game, fingerprint(path)
        self._stranded = False
        self._keep()
        self.saved.emit()
        return original

    @property
    def _game(self) -> Game:
        return self._record.game

    def _check_free(self) -> None:
        if self._replay:
            raise BadInput("This is a replay. Press Done to go on with the game.")
        self._check_not_thinking()

    def _check_not_thinking(self) -> None:
        if self.thinking:
            raise BadInput("The Japanese are playing. Press N to skip ahead.")

    def _act_against_the_opponent(self, action: "Action") -> None:
        from kakazu_gt.opponent import act
        from kakazu_gt.ui.opponent_steps import may_draw_fire, react, seconds_for_a_move

        before, began = self.view, monotonic()
        act(self._record, action, self.side)
        moves = may_draw_fire(before, action)
        if moves or not working():  # Only a move need wait its turn behind other work.
            self._play_on_a_copy(react, lambda _: None)
            wait_for(self._thought)
        if moves:
            news = self._game.log.told_to(self.side).since(len(before.log))
            wait(began + seconds_for_a_move(news) - monotonic())
        self.thinking = self._opponent_is_due()

    def _play_on_a_copy(self, play: Callable[[Record, "Report"], T], then: Callable[[T], None]) -> None:
        """The copy becomes the record once it has been played on, unless the game has changed by then."""
        from kakazu_gt.ui.opponent_steps import report_fault

        record, faults = self._record.copy(), list[Exception]()

        def take(result: T) -> None:
            self._record = record
            for fault in faults:
                report_fault(fault)
            then(result)

        self._thought.start(lambda _: play(record, faults.append), take)

    def _opponent_is_due(self) -> bool:
        if not self._game.opponent:
            return False
        from kakazu_gt.ui.opponent_steps import is_due_after_reacting

        return is_due_after_reacting(self._record)

    def _sit_down(self, sitting: Sitting, playing: bool, reread: bool = False) -> None:
        if sitting.autosave is not self._autosave:
            self.close()
        self._record, self.side, self.path = sitting.record, sitting.side, sitting.path
        self._saved, self._on_disk, self._autosave = sitting.saved, sitting.on_disk, sitting.autosave
        self.playing, self.reread, self.actions_before_view = playing, reread, sitting.actions_before_view
        self.trouble, self._stranded, self._replay, self._autosaved = "", False, None, self._game
        self.thinking = self._opponent_is_due()
        self._look()
        self.opened.emit()
        self.changed.emit()
        self.kept.emit()

    def _look(self, already_read: int | None = None) -> None:
        self._thought.cancel()
        self.side, self._opponent_waits = self.only_view or self.side, False
        self.view = seen_by((self._replay or self._record).game, self.side)
        self.news = [] if already_read is None else self.view.log.since(already_read)
        self.board, self.screens = self.view.board, {}
        if self.playing or self.view.sight_calls:
            from kakazu_gt.rules.position.rubble import board_of
            from kakazu_gt.rules.position.screens import screens_of

            self.board, self.screens = board_of(self.view), screens_of(self.view)

    def _publish(self, already_read: int | None = None) -> None:
        self._look(already_read)
        self._keep()
        self.changed.emit()

    def _show(self, already_read: int | None = None) -> None:
        """Only the replay has moved, so there is nothing to autosave."""
        self._look(already_read)
        self.changed.emit()

    def _keep(self) -> None:
        self.trouble, self._autosaved = "", self._game
        try:
            if self.unsaved or self._stranded:
                self._autosave.write(self._record, self.side, self.path, self._on_disk)
            else:
                self._autosave.discard()
        except BadInput as error:
            self.trouble = str(error)
        self.kept.emit()


def _seeded(record: Record, seed: int) -> Record:
    """A typed game may have no seed for its dice."""
    if not record.game.seed:
        record.rewrite(lambda game: replace(game, seed=seed))
    return record
