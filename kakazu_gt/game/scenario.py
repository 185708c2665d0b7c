"""What a scenario's card says. The field names are a game file's keys, and zones go by their names."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from kakazu_gt.game.batteries import Battery
from kakazu_gt.game.forces import Force
from kakazu_gt.game.sides import Side

HIGHEST_ELR, HIGHEST_SAN = 5, 7


@dataclass(frozen=True)
class Group:
    """A group sets up in its `setup` zone, or comes in by its `entry` zone on its `turn`.

    The `period` is an Assault Period on GT. The `turn` and `period` of a group that sets up are 1.
    """

    name: str
    troops: Force = ()
    setup: str = ""
    entry: str = ""
    turn: int = 1
    period: int = 1

    @property
    def zone(self) -> str:
        return self.setup or self.entry


@dataclass(frozen=True)
class Allowance:
    """An allowance is what a side may set up besides its groups. `hip` counts squads."""

    caves: int = 0
    mortar_caves: int = 0
    complexes: tuple[str, ...] = ()
    hip: int = 0
    dummies: int = 0
    heroes: int = 0


@dataclass(frozen=True)
class Combatant:
    """A combatant is one side's part of a scenario. None marks a figure that is not given."""

    elr: int | None = None
    san: int | None = None
    oba: tuple[Battery, ...] = ()
    balance: str = ""
    groups: tuple[Group, ...] = ()
    allowance: Allowance = Allowance()


class GoalKind(StrEnum):
    CONTROL = "control"
    CASUALTY_VP = "casualty_vp"
    EXIT_VP = "exit_vp"
    CAVES = "caves"
    LOSSES_UNDER = "losses_under"


@dataclass(frozen=True)
class Goal:
    """A goal's `number` counts hexes, VP or caves. Control of 0 hexes means Control of the whole `zone`.

    Exit VP with no `zone` are won by any of the side's exit zones.
    """

    kind: GoalKind
    number: int = 0
    zone: str = ""


class Needs(StrEnum):
    ALL = "all"
    ANY = "any"


@dataclass(frozen=True)
class Victory:
    """The `side` wins if it meets all or any of the goals, and otherwise its enemy does.

    With no goals, nobody wins.
    """

    side: Side = Side.AMERICAN
    needs: Needs = Needs.ALL
    goals: tuple[Goal, ...] = ()


@dataclass(frozen=True)
class Scenario:
    """A scenario of 0 `turns` has no set length."""

    turns: int = 0
    american: Combatant = Combatant()
    japanese: Combatant = Combatant()
    date: str = ""
    introduction: str = ""
    aftermath: str = ""
    sets_up_first: Side = Side.JAPANESE
    special_rules: tuple[str, ...] = ()
    victory: Victory = Victory()

    def of(self, side: Side) -> Combatant:
        return self.american if side is Side.AMERICAN else self.japanese

    def with_side(self, side: Side, **values: Any) -> "Scenario":
        """`scenario.with_side(side, elr=3)` is the same scenario with that side's ELR changed."""
        change: dict[str, Any] = {side.value: replace(self.of(side), **values)}
        return replace(self, **change)

    def known_to(self, side: Side) -> "Scenario":
        theirs = self.of(side.enemy).oba
        return self.with_side(side.enemy, oba=tuple(each.in_public() for each in theirs)) if theirs else self
