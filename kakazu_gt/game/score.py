"""What is kept towards victory: Control, exits and the result. The field names are a game file's keys."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex


class Witness(StrEnum):
    """Control by unseen units need not be declared (A26.15), so each witness has his own idea of it."""

    UMPIRE = "umpire"
    AMERICAN = "american"
    JAPANESE = "japanese"
    BOTH = "both"

    @classmethod
    def of(cls, side: Side | None) -> "Witness":
        return cls(side.value) if side else cls.UMPIRE

    @property
    def blind_to(self) -> tuple[Side, ...]:
        """The witness does not know the secrets of these sides."""
        return () if self is Witness.UMPIRE else tuple(side for side in Side if side.value != self.value)


@dataclass(frozen=True)
class Control:
    """Each side Controls these hexes. `caves` are the ids of those that the Americans Control."""

    american: frozenset[Hex] = frozenset()
    japanese: frozenset[Hex] = frozenset()
    caves: tuple[str, ...] = ()
    known_to: Witness = Witness.UMPIRE

    def of(self, side: Side) -> frozenset[Hex]:
        return self.american if side is Side.AMERICAN else self.japanese

    def holder(self, hex: Hex) -> Side | None:
        return next((side for side in Side if hex in self.of(side)), None)

    def gained(self, side: Side, hexes: frozenset[Hex]) -> "Control":
        if hexes <= self.of(side):
            return self
        if side is Side.AMERICAN:
            return replace(self, american=self.american | hexes, japanese=self.japanese - hexes)
        return replace(self, american=self.american - hexes, japanese=self.japanese | hexes)

    def with_cave(self, id: str, side: Side) -> "Control":
        caves = {*self.caves, id} if side is Side.AMERICAN else set(self.caves) - {id}
        return replace(self, caves=tuple(sorted(caves)))


class Exited(NamedTuple):
    """Units worth so many `vp` left by an exit zone. If they were `unseen`, that is their side's secret."""

    side: Side
    zone: str = ""
    vp: int = 0
    unseen: bool = False


@dataclass(frozen=True)
class Result:
    """A draw has no `winner`, nor has a game with no Victory Conditions.

    `figures` say how far each goal had got. The last phase is over if the game ended `on_time`.
    """

    reason: str
    winner: Side | None = None
    drawn: bool = False
    figures: tuple[int, ...] = ()
    on_time: bool = False
    played_on: bool = False

    @property
    def headline(self) -> str:
        if self.winner:
            return f"{self.winner.capitalize()} victory"
        return "A draw" if self.drawn else "The game is over"


@dataclass(frozen=True)
class Score:
    """`control` is the truth, or in a view what is known. `beliefs` are only those that differ from it.

    In `overtime` an Assault Period's turns are over, and its Melees are being fought out (CG4.41).
    """

    control: Control = Control()
    beliefs: tuple[Control, ...] = ()
    exits: tuple[Exited, ...] = ()
    overtime: bool = False
    result: Result | None = None

    @property
    def over(self) -> bool:
        return bool(self.result and not self.result.played_on)

    def with_exits(self, exits: Iterable[Exited]) -> "Score":
        return replace(self, exits=(*self.exits, *exits))

    def believed_by(self, witness: Witness) -> Control:
        own = (replace(each, known_to=Witness.UMPIRE) for each in self.beliefs if each.known_to is witness)
        return next(own, self.control)

    def believing(self, controls: dict[Witness, Control]) -> "Score":
        truth = controls[Witness.UMPIRE]
        beliefs = (replace(each, known_to=witness) for witness, each in controls.items() if each != truth)
        return replace(self, control=truth, beliefs=tuple(beliefs))

    def known_to(self, side: Side, already_filtered: bool) -> "Score":
        """A view keeps what both sides believe, since the other side's view may be made from it."""
        shared = self.believed_by(Witness.BOTH)
        own = shared if already_filtered else self.believed_by(Witness.of(side))
        exits = tuple(each for each in self.exits if each.side is side or not each.unseen)
        return replace(self.believing({Witness.UMPIRE: own, Witness.BOTH: shared}), exits=exits)
