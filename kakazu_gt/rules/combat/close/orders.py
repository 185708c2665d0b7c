"""What the players order in a Close Combat, and the attacks that come of it (A11.12)."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.sides import Side
from kakazu_gt.rules.combat.close.fight import Fight


class Pairing(NamedTuple):
    """A pairing is the ids of one attack's units and targets. With no targets, it is against all."""

    by: tuple[str, ...]
    against: tuple[str, ...] = ()


@dataclass(frozen=True)
class Orders:
    """Orders may be for both sides. A side with no `attacks` makes one, with all that do not `withhold`.

    The ids are plain text, since orders outlast the units that they name.
    """

    attacks: tuple[Pairing, ...] = ()
    withhold: tuple[str, ...] = ()
    withdraw: tuple[str, ...] = ()

    def __add__(self, other: "Orders") -> "Orders":
        return Orders(
            self.attacks + other.attacks, self.withhold + other.withhold, self.withdraw + other.withdraw
        )

    def speak_for(self, fight: Fight, side: Side) -> bool:
        named = {*self.withhold, *self.withdraw, *(id for each in self.attacks for id in each.by)}
        return any(each.id in named for each in fight.force(side))

    def attacks_of(self, fight: Fight, side: Side) -> list[tuple[list[Counter], list[Counter]]]:
        """Each attack is its units and its targets, less any that are no longer there."""
        own = {each.id for each in fight.of(side)}
        willing = tuple(each.id for each in fight.able(side) if each.id not in self.withhold)
        pairings = [each for each in self.attacks if own.intersection(each.by)] or [Pairing(willing)]
        attacks = (
            (
                [each for each in fight.of(side) if each.id in by],
                [each for each in fight.of(side.enemy) if each.id in against or not against],
            )
            for by, against in pairings
        )
        return [(units, targets) for units, targets in attacks if units and targets]

    def declared(self, fight: Fight, *sides: Side) -> Fight:
        """Withdrawals are announced, and all who attack lose their “?” but ambushers (A11.19, A11.4)."""
        fight = with_withdrawals(fight, self)
        seen = [
            unit
            for side in sides
            if side is not fight.ambusher
            for units, _ in self.attacks_of(fight, side)
            for unit in units
        ]
        return replace(fight, units=tuple(each.revealed() if each in seen else each for each in fight.units))


def with_withdrawals(fight: Fight, orders: Orders) -> Fight:
    return replace(fight, withdrawing=frozenset(orders.withdraw))
