"""How a task asks for a choice or a roll, and how a player answers."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from kakazu_gt.errors import BadInput, choose, quoted
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Choice, Decision, Faces, Reply
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Role, Selection, owner_of
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.rules.ruling import Note

ROLL = Choice("roll", "Roll")


class Waiting(Exception):
    """A task cannot go on until this decision is made. Only the engine catches it."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision.prompt)
        self.decision = decision


class Interruptible(Task):
    """A task may wait on a decision that an action can answer, as an attack answers a pause in a move."""

    @abstractmethod
    def answered_with(self, game: Game, action: Action) -> Game:
        """The action is put on the agenda, with whatever is to follow it."""


def ask(game: Game, decision: Decision) -> tuple[Game, str]:
    """The result is the id of the choice made. A decision with one choice is not asked."""
    if len(decision.choices) == 1 and not decision.dice:
        return game, decision.choices[0].id
    if not game.agenda.answers:
        raise Waiting(decision)
    (answer, dice), *later = game.agenda.answers
    return game.with_agenda(answers=tuple(later), dice=(*game.agenda.dice, *dice)), answer


def roll(
    game: Game, purpose: str, count: int, counters: Sequence[Counter] = (), side: Side | None = None
) -> tuple[Game, Faces]:
    """One die or two are rolled, for these counters or this side.

    Real dice that came with the action are used first. Nobody is asked to roll for the other side's secrets,
    and the opponent's take none of the player's dice, which he would miss.
    """
    side, secret = side or owner_of(counters) or game.player, any(each.is_secret for each in counters)
    if game.agenda.dice and not _is_the_opponents_secret(game, counters):
        return _next_real_dice(game, purpose, count)
    if game.real_dice and not (secret and game.agenda.actor is side.enemy):
        about = ids_of(counters)
        game, answer = ask(game, Decision(side, purpose, (ROLL,), count, secret, counters=about))
        if answer != ROLL.id:
            return game, faces_typed(answer)
        if game.agenda.dice:
            return _next_real_dice(game, purpose, count)
    return roll_in_secret(game, count)


def _is_the_opponents_secret(game: Game, counters: Sequence[Counter]) -> bool:
    unseen = bool(counters) and all(each.is_secret and each.side is game.opponent for each in counters)
    return unseen and game.agenda.actor is not game.opponent


def roll_in_secret(game: Game, count: int) -> tuple[Game, Faces]:
    """The game's seed decides these dice, so that undo and a saved game give the same rolls again."""
    number = int.from_bytes(sha256(f"{game.seed}/{game.rolls}".encode()).digest())
    return replace(game, rolls=game.rolls + 1), (number % 6 + 1, number // 6 % 6 + 1)[:count]


def faces_typed(text: str) -> Faces:
    """Real dice are typed as '43', a DR with the coloured die first, or as '5', a dr."""
    digits = re.sub(r"[\s,+]", "", text)
    if not re.fullmatch("[1-6]{1,2}", digits):
        raise BadInput(f"{quoted(text)} is not a roll. Write 43 for two dice, or 5 for one.", text)
    return tuple(map(int, digits))


def _next_real_dice(game: Game, purpose: str, count: int) -> tuple[Game, Faces]:
    faces, *later = game.agenda.dice
    _check_count(faces, count, purpose)
    return game.with_agenda(dice=tuple(later)), faces


def _check_count(faces: Faces, count: int, purpose: str) -> None:
    if len(faces) != count:
        typed, wanted = "".join(map(str, faces)), "two dice" if count == 2 else "one die"
        raise BadInput(f"This roll takes {wanted}, not {typed}. {purpose}.", typed)


@dataclass(frozen=True)
class Answer(Action):
    """An answer makes the pending decision, by a choice's id or with real dice. The game then goes on."""

    verb = "answer"
    role = Role.GAME

    choice: str

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterable[Option]:
        return [Option(cls(each.id), each.text) for each in view.pending.choices] if view.pending else []

    def spelt_out(self, view: View) -> "Answer":
        decision = view.pending
        if not decision:
            raise BadInput("The game is not waiting for an answer.")
        if not decision.choices:
            raise BadInput(f"{decision.prompt}, which is made in its own view.")
        if decision.dice and self.choice.strip()[:1].isdigit():
            faces = faces_typed(self.choice)
            _check_count(faces, decision.dice, decision.prompt)
            return replace(self, choice="".join(map(str, faces)))
        return replace(self, choice=choose("answer", self.choice, {id: id for id, _ in decision.choices}))

    def refusal(self, view: View) -> Note | None:
        self.spelt_out(view)
        return None

    def carry_out(self, game: Game) -> Game:
        answers = (*game.agenda.answers, Reply(self.choice, self.dice))
        return replace(game, pending=None).with_agenda(answers=answers)
