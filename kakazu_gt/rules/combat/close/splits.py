"""How a side may divide its attacks in Close Combat, and which ways are worth offering (A11.12, A11.14)."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.close.close_combat import Blow, strength
from kakazu_gt.rules.combat.close.fight import Fight
from kakazu_gt.rules.ruling import Note

_MOST_TO_DIVIDE = 4  # Beyond so many MMC a side, the ways to divide are too many to try.


class Split(NamedTuple):
    """A split is the attacks of a side that does not make one attack with all against all."""

    blows: tuple[Blow, ...]

    @property
    def expected_loss(self) -> float:
        return sum(each.expected_loss for each in self.blows)


def best_splits(fight: Fight, side: Side) -> list[Split]:
    """These are the best way to gang up on part of the enemy, and the best pair of separate attacks."""
    if fight.vehicles or not all(each.is_infantry for each in fight.units):
        return []
    ours, theirs = defending_stacks(fight, fight.able(side)), defending_stacks(fight, fight.of(side.enemy))
    if not ours or max(len(ours), len(theirs)) > _MOST_TO_DIVIDE:
        return []

    def blow(attackers: Sequence[Counter], targets: Sequence[Counter]) -> Blow:
        return Blow(fight, attackers, targets, fight.turns_hand_to_hand)

    on_part = [Split((blow(fight.able(side), some),)) for some, _ in _halves(theirs)]
    in_two = [
        Split((blow(these, some), blow(those, others)))
        for these, those in _halves(ours)
        for some, others in _halves(theirs)
    ]
    best = [max(splits, key=lambda each: each.expected_loss) for splits in (on_part, in_two) if splits]
    return sorted(best, key=lambda each: -each.expected_loss)


def why_not_these_attacks(
    fight: Fight, attacks: Sequence[tuple[Sequence[Counter], Sequence[Counter]]]
) -> Note | None:
    """The note says which rule forbids these attacks, each of which is its attackers and its targets."""
    attackers = [each for some, _ in attacks for each in some]
    targets = [each for _, some in attacks for each in some]
    if any(len({each.id for each in units}) < len(units) for units in (attackers, targets)):
        return Note("No unit attacks, or is attacked, more than once in a phase", "A11.12")
    if any(each.has(Status.BROKEN) for each in attackers):
        return Note("A broken unit never attacks", "A11.16")
    if any(map(fight.leaves, attackers)):
        return Note("A withdrawing unit cannot attack", "A11.2")
    solo = [each for some, _ in attacks if all(unit.is_smc for unit in some) for each in some]
    for smc in (each for each in fight.units if each.is_smc and each not in solo):
        hosts = [each for each in fight.units if not each.is_smc and _together(fight, smc, each)]
        struck_with = next((some for _, some in attacks if smc in some), None)
        singled_out = struck_with is not None and not any(each in struck_with for each in hosts)
        left_out = struck_with is None and all(each in targets for each in hosts)
        if hosts and (singled_out or left_out):
            return Note("A leader or hero defends together with a MMC that he is stacked with", "A11.14")
    return None


def _together(fight: Fight, one: Counter, other: Counter) -> bool:
    same_state = (one.is_secret, fight.leaves(one)) == (other.is_secret, fight.leaves(other))
    return one.side is other.side and same_state


def defending_stacks(fight: Fight, units: Sequence[Counter]) -> list[list[Counter]]:
    """Each SMC is taken to be stacked with the strongest MMC that he may defend with (A11.14)."""
    stacks: list[list[Counter]] = []
    for unit in sorted(units, key=lambda each: (each.is_smc, -strength(each))):
        host = next((each for each in stacks if unit.is_smc and _together(fight, unit, each[0])), None)
        if host:
            host.append(unit)
        else:
            stacks.append([unit])
    return stacks


def _halves(stacks: Sequence[list[Counter]]) -> Iterator[tuple[list[Counter], list[Counter]]]:
    """These are all the ways to part the stacks in two."""
    for count in range(1, len(stacks)):
        for chosen in combinations(stacks, count):
            rest = [each for each in stacks if each not in chosen]
            yield [unit for each in chosen for unit in each], [unit for each in rest for unit in each]
