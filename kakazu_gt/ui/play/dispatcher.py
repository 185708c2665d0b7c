"""Sending the player's actions to the game, and saying what came of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from kakazu_gt.errors import BadInput
from kakazu_gt.play.action import Action, Option, Wanted
from kakazu_gt.play.conditions import Roll
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.ui.play.prompts import (
    Cancelled,
    ask_dice,
    ask_number,
    ask_text,
    ask_to_go_on,
    ask_to_overrule,
    ask_which,
)
from kakazu_gt.ui.session import Session


class Dispatcher(QObject):
    """Every question is asked before an action is sent, or after it is refused, and never during it."""

    said = Signal(str)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self.session, self.window = session, window

    @contextmanager
    def trying(self) -> Iterator[None]:
        """What is cancelled, or cannot be done, changes nothing."""
        try:
            yield
        except Cancelled:
            pass
        except BadInput as error:
            self.said.emit(str(error))

    def act(self, action: Action, starts_game: bool = False) -> None:
        """This sends an action. If a rule forbids it, the player is asked whether to overrule that."""
        session = self.session
        with self.trying():
            try:
                session.act(action, starts_game)
            except Refusal as refusal:
                ask_to_overrule(self.window, refusal.note)
                session.act(replace(action, overrule=True), starts_game)
            self.said.emit(session.news[-1].text if session.news else "")

    def take_one_of(self, options: Sequence[Option], question: str, even_one: bool = False) -> None:
        """This asks which option is wanted, if there are several, and for whatever it leaves blank."""
        if not options:
            return
        with self.trying():
            option = options[ask_which(self.window, question, [each.text for each in options], even_one)]
            self.act(self._filled(option))

    def roll_real_dice(self, count: int) -> None:
        with self.trying():
            faces = ask_dice(self.window, "Your roll", count)
            self.act(Roll(count, dice=(faces,) if faces else ()))

    def undo(self) -> None:
        """It asks whether or not there is a secret to lose, so that the asking tells nothing."""
        session = self.session
        with self.trying():
            if session.undo_passes_another_view:
                ask_to_go_on(
                    self.window, "This also takes back anything that was done since in another view.", "&Undo"
                )
                session.actions_before_view = 0
            session.undo()
            self.said.emit("")

    def redo(self) -> None:
        with self.trying():
            self.session.redo()

    def _filled(self, option: Option) -> Action:
        """Only text and numbers are typed. A hex or a Location is pointed at on the map."""
        if not (blank := option.blank):
            return option.action
        present = getattr(option.action, blank.field)
        if blank.wanted is Wanted.NUMBER:
            return option.filled(ask_number(self.window, blank.prompt, present))
        return option.filled(ask_text(self.window, blank.prompt, present))
