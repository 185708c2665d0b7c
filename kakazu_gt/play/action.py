"""What every action has in common."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Any, ClassVar, NamedTuple

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Task
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.explanation import Explanation, Target
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import LineOfSight


class Selection(NamedTuple):
    """A selection is the counters that a player has picked, and the hex that he has clicked.

    `weapons` are those that the counters carry, and that he has picked with them.
    """

    counters: Sequence[Counter] = ()
    hex: Hex | None = None
    weapons: Sequence[Counter] = ()

    @property
    def ids(self) -> tuple[CounterId, ...]:
        return ids_of(self.counters)


class Role(Enum):
    """A role says where a kind of action is offered."""

    PLAY = auto()  # what a unit does by the rules
    BOOKKEEPING = auto()  # an edit by hand
    SUPPORT = auto()  # fire from beyond the selection
    GAME = auto()  # the turn, the dice and the settings


class Wanted(StrEnum):
    LOCATION = "location"
    HEX = "hex"
    TEXT = "text"
    NUMBER = "number"


class Blank(NamedTuple):
    """A blank is a field of an action that the player has still to fill in. A number has limits."""

    field: str
    wanted: Wanted
    prompt: str
    least: int = 0
    most: int = 99

    @property
    def on_map(self) -> bool:
        return self.wanted in (Wanted.LOCATION, Wanted.HEX)

    def read(self, typed: str) -> str | int:
        """What was typed becomes the blank's value, or `BadInput` says what is wanted."""
        if self.wanted is not Wanted.NUMBER:
            return typed
        with suppress(ValueError):
            if self.least <= (number := int(typed.replace("−", "-"))) <= self.most:
                return number
        raise BadInput(f"Type a whole number from {self.least} to {self.most}.")


@dataclass(frozen=True)
class Option:
    """An option is an action that can be offered to a player. It is legal unless it has a `refusal`.

    It is not `usual` if a player would seldom want it now. Options with the same `group` share one button.
    `figures` are number fields that already have a value, which the player may change.
    """

    action: "Action"
    text: str
    blank: Blank | None = None
    refusal: Note | None = None
    usual: bool = True
    group: str = ""
    figures: tuple[Blank, ...] = ()

    @property
    def legal(self) -> bool:
        return self.refusal is None

    @property
    def leads(self) -> bool:
        """An option that leads is shown before the player asks for more."""
        return self.legal and self.usual and self.action.role in (Role.PLAY, Role.SUPPORT)

    def having(self, **fields: Any) -> "Option":
        """Some fields of the action are changed."""
        return replace(self, action=replace(self.action, **fields))

    def filled(self, value: object) -> "Action":
        """The value fills in the action's blank."""
        assert self.blank
        change: dict[str, Any] = {self.blank.field: value}
        return replace(self.action, **change)

    def filled_with(self, at: Location) -> "Action":
        """A place on the map fills in the blank, which may want only its hex."""
        return self.filled(at.hex if self.blank and self.blank.wanted is Wanted.HEX else at)


@dataclass(frozen=True)
class Action(Task):
    """An action is something that a player does, as plain data.

    A file writes it as its `verb` with the first field, and then any other fields by name:
    `{move: [A, lt], to: H9}`. `dice` are real dice, in the order rolled.
    """

    verb: ClassVar[str]
    phases: ClassVar[tuple[Phase, ...]] = ()  # In these it is play, which a hidden unit might always make.
    role: ClassVar[Role] = Role.PLAY

    overrule: bool = field(default=False, kw_only=True)
    dice: tuple[Faces, ...] = field(default=(), kw_only=True)

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterable[Option]:
        """A kind of action offers whatever makes sense for a selection, legal or not."""
        return ()

    @classmethod
    def keeps_phase(cls, known: View) -> bool:
        """The window stops at a phase that any kind of action keeps. `known` is what both sides know."""
        return known.phase in cls.phases

    def refusal(self, view: View) -> Note | None:
        """The note says which rule forbids the action, if any does. The player may overrule it.

        It raises `BadInput` for what cannot be done at all. It sees only a view, so it gives nothing away.
        """
        return None

    def answers(self, view: View) -> bool:
        """Few actions can be taken while a decision is pending, and such an action answers it."""
        return False

    def targets(self, view: View) -> Iterable[Target]:
        """An action with a blank on the map lists the places that are worth lighting up for it."""
        return ()

    def place_in(self, view: View, hex: Hex) -> Location | None:
        """A click on a hex that is not lit may still mean this place, so that the player is told why not."""
        return None

    def explained(self, view: View) -> Explanation | None:
        """An action that is legal, and has no blank left, may give its working and its odds."""
        return None

    def blast_area(self, view: View) -> Collection[Hex]:
        """These hexes would be shelled if the aim were true."""
        return ()

    def lines_of_sight(self, view: View) -> Iterable[LineOfSight]:
        """An action lists the lines that it depends on, legal or not, so that a close one can be ruled on."""
        return ()

    def spelt_out(self, view: View) -> "Action":
        """Whatever the action left to the program, such as a route, is filled in."""
        return self


@dataclass(frozen=True)
class CounterAction(Action):
    """Many actions are done by some counters, or to them."""

    may_name_none: ClassVar[bool] = False
    suits_dummies: ClassVar[bool] = False

    counters: tuple[CounterId, ...]

    def with_true_ids(self, true_ids: dict[CounterId, CounterId]) -> "Action":
        """Each “?” that the action names is given its real id."""
        return replace(self, counters=tuple(true_ids.get(id, id) for id in self.counters))


def check_not_over(view: View) -> None:
    if view.score.over:
        raise BadInput("The game is over. Undo, or choose to play on.")


def owner_of(counters: Sequence[Counter]) -> Side | None:
    """Counters have an owner only if they all belong to one side."""
    sides = {each.side for each in counters}
    return sides.pop() if len(sides) == 1 else None
