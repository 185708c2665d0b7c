"""The two sides of a Close Combat in one Location, and who may attack or withdraw (A11.16, A11.2)."""

from dataclasses import dataclass
from math import ceil

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.close.contact import fighters, in_pillbox, is_flanked
from kakazu_gt.rules.position.field import FULL_STACK, half_squads
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class Fight:
    """A fight is both sides in one Location as attacks are declared. Its `units` are the Infantry."""

    units: tuple[Counter, ...]
    attacker: Side
    ambusher: Side | None = None
    withdrawing: frozenset[CounterId] = frozenset()
    flanked: frozenset[CounterId] = frozenset()  # those on a Crest that is no help to them (B20.94)
    vehicles: tuple[Counter, ...] = ()

    def force(self, side: Side) -> list[Counter]:
        return [each for each in (*self.units, *self.vehicles) if each.side is side]

    def of(self, side: Side) -> list[Counter]:
        return [each for each in self.units if each.side is side]

    def able(self, side: Side) -> list[Counter]:
        """Broken and withdrawing units do not attack (A11.16, A11.2)."""
        return [each for each in self.of(side) if not (each.has(Status.BROKEN) or self.leaves(each))]

    def leaves(self, unit: Counter) -> bool:
        """A broken unit in Melee must try to withdraw, unless it is Disrupted (A11.16)."""
        must = unit.has(Status.BROKEN) and unit.has(Status.MELEE) and not cannot_withdraw(unit)
        return must or unit.id in self.withdrawing

    @property
    def is_melee(self) -> bool:
        return any(each.has(Status.MELEE) for each in self.units)

    @property
    def turns_hand_to_hand(self) -> bool:
        """The Japanese make it so as ATTACKER or by an Ambush (G1.64). It lasts as long as the Melee."""
        if any(map(in_pillbox, self.units)) or not all(map(self.of, Side)):
            return False
        if any(each.has(Status.HAND_TO_HAND) for each in self.units):
            return True
        keen = any(each.is_infantry and not each.has(Status.PINNED) for each in self.able(Side.JAPANESE))
        return keen and (self.ambusher or self.attacker) is Side.JAPANESE

    def excess_squads(self, side: Side) -> int:
        return max(0, ceil((half_squads(self.of(side)) - FULL_STACK) / 2))


def cannot_withdraw(unit: Counter) -> Note | None:
    """The note says why a unit may not leave a Close Combat, whatever the ground."""
    if in_pillbox(unit):
        return Note("Nothing withdraws from a pillbox with an enemy outside", "B30.6")
    for status in (Status.PINNED, Status.BERSERK, Status.DISRUPTED):
        if unit.has(status):
            return Note(f"A {status.words} unit cannot withdraw", "A11.2")
    return None


def fight_at(game: Situation, at: Location, ambusher: Side | None = None) -> Fight:
    present = fighters(game, at)
    units = tuple(each for each in present if not each.is_vehicle)
    flanked = frozenset(
        unit.id
        for unit in units
        if is_flanked(game, unit, [each for each in present if each.side is not unit.side])
    )
    return Fight(
        units,
        game.player,
        ambusher,
        flanked=flanked,
        vehicles=tuple(each for each in present if each.is_vehicle),
    )
