"""Carrying out the player's actions: dice, refusals and what came of them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from kakazu_gt.errors import BadInput
from kakazu_gt.game.dice import roll, roll_for_player
from kakazu_gt.game.location import Location, location_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.rules.play import Refusal, turns
from kakazu_gt.rules.special.gt import sniper_prompt
from kakazu_gt.rules.stacks.stack import Stack
from kakazu_gt.ui.hand import Hand
from kakazu_gt.ui.play.asking import Cancelled, ask_dice, ask_to_go_on, ask_to_reveal
from kakazu_gt.ui.session import Session


class Table(QObject):
    said = Signal(str)
    rolled = Signal(tuple)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self.session, self.window = session, window
        self._alerted: Location | None = None
        self.fired_on = False  # Whether the last action was stopped by a hidden position.

    @contextmanager
    def trying(self) -> Iterator[None]:
        """An action that is cancelled or refused changes nothing."""
        try:
            yield
        except Cancelled:
            pass
        except (Refusal, BadInput) as error:
            self.said.emit(str(error))

    def act(self, action: Callable[[Game], Game]) -> None:
        self._alerted, self.fired_on = None, False
        with self.trying():
            self.session.act(action)
            self.said.emit(self.session.view.log[-1].text if self.session.news else "")

    def task(self, hand: Hand, task: Callable[[Game, Stack], Game]) -> None:
        """An action by the stack in hand, if there is one."""
        if stack := hand.stack:
            self.act(lambda game: task(game, stack))

    def undo(self) -> None:
        """It asks whether or not there is a secret to lose, so that the asking tells nothing."""
        session = self.session
        with self.trying():
            if session.side and 0 < session.history.actions <= session.actions_before_view:
                ask_to_go_on(
                    self.window, "This also takes back anything that was done since in another view.", "&Undo"
                )
                session.actions_before_view = 0
            session.undo()
            self.said.emit("")

    def dice(self, purpose: str, count: int) -> tuple[int, ...] | None:
        return ask_dice(self.window, purpose, count)

    def alert(self, at: Location) -> bool:
        another, self._alerted = at == self._alerted, at
        revealed = ask_to_reveal(self.window, location_words(self.session.board, at), another)
        self.fired_on |= revealed
        return revealed

    def set_alerts(self, on: bool) -> None:
        said = f"Moves {'pause' if on else 'no longer pause'} for hidden positions"
        self.act(lambda game: replace(game, alerts=on).noted(said))

    def roll(self, count: int, real: bool = False) -> None:
        with self.trying():
            typed = self.dice("Your roll", count) if real else None
            faces = roll(self.session.game, "", count, lambda *_: typed)[1]
            self.act(lambda game: sniper_prompt(roll_for_player(game, count, lambda *_: typed), faces))
            self.rolled.emit(faces)

    def begin(self, first: Side) -> None:
        self.act(lambda game: turns.begin(game, first))

    def next_phase(self) -> None:
        if self.session.game.turn:
            self.act(lambda game: turns.next_phase(game, self.dice))
        else:
            self.begin(self.session.game.first)

    def skip_to(self, phase: Phase) -> None:
        self.act(lambda game: turns.skip_to(game, phase, self.dice))

    def set_night(self, night: bool) -> None:
        if night != self.session.game.night:
            self.act(lambda game: turns.with_conditions(game, game.house, night))
