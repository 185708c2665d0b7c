"""The chance that an attack on the IFT pins, breaks or eliminates any of its targets.

It leaves out what comes after the checks themselves: Heat of Battle, leader loss and Snipers.
"""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, THROWS, Attack
from kakazu_gt.rules.combat.morale import leader_helping, leadership_of, morale_of
from kakazu_gt.rules.combat.results.outcomes import (
    Outcome,
    after_casualty_reduction,
    after_morale_check,
    after_pin_check,
)
from kakazu_gt.rules.position.caching import per_position

# A “?” is reckoned as one of these, whatever it hides.
STAND_INS = {Side.AMERICAN: "army-1st-squad", Side.JAPANESE: "japanese-1st-squad"}
MOST_TARGETS = 12

_ORIGINALS = {original: count / 36 for original, count in Tally(map(sum, THROWS)).items()}


class Harm(IntEnum):
    NONE = 0
    PINNED = 1
    BROKEN = 2  # or reduced, or wounded
    ELIMINATED = 3

    @property
    def words(self) -> str:
        return ("unharmed", "pinned", "broken or reduced", "eliminated")[self]


class UnitFate(NamedTuple):
    """This befalls one unit. A leader's `mark` changes the checks of those who follow him."""

    harm: Harm
    mark: Status | None = None
    selected: bool = False  # by Random Selection


Marks = tuple[tuple[CounterId, Status], ...]


def harm_odds(view: Situation, attack: Attack, throws: Sequence[Faces] = THROWS) -> dict[Harm, float]:
    """Each chance is of one of the `throws`, with this as the worst harm. With no Infantry there are none."""
    if attack.targets not in (stacks := _stacks_in(view)):
        stacks[attack.targets] = _stack_of(view, attack.targets)
    if not (stack := stacks[attack.targets]):
        return {}
    odds = dict.fromkeys(reversed(Harm), 0.0)
    for result, count in Tally(map(attack.outcome, throws)).items():
        for harm, share in stack.worst_of(result).items():
            odds[harm] += count / 36 * share
    return {harm: chance for harm, chance in odds.items() if chance > 0}


def stand_in_for(unit: Counter) -> Counter:
    """A “?” is taken for a usual squad of its side. Any other counter is itself."""
    if unit.kind is Kind.UNKNOWN and unit.side:
        return replace(unit, type=counter_types()[STAND_INS[unit.side]])
    return unit


@per_position
def _stacks_in(view: Situation) -> dict[tuple[CounterId, ...], "_TargetStack | None"]:
    """Many attacks are weighed against the same targets, and their results are much the same."""
    return {}


def _stack_of(view: Situation, ids: Collection[CounterId]) -> "_TargetStack | None":
    scene = _scene(view, ids)
    targets = [each for each in scene.counters if each.id in ids]
    return _TargetStack(scene, targets) if 0 < len(targets) <= MOST_TARGETS else None


def _scene(view: Situation, ids: Collection[CounterId]) -> Situation:
    """Only the Infantry in the targets' hex is kept, with any craft, so that changing it is quick."""
    here = [each for hex in {each.hex for each in view.named(ids)} for each in view.stacks[hex]]
    units = map(stand_in_for, here)
    return replace(
        view,
        counters=tuple(
            each for each in units if each.is_infantry or (each.is_carrier and each.id not in ids)
        ),
    )


class _TargetStack:
    """The targets of an attack work out their chances of harm once for each IFT result."""

    def __init__(self, scene: Situation, targets: Sequence[Counter]) -> None:
        self._scene = scene
        self._order = sorted(targets, key=lambda each: -morale_of(scene, each) if each.is_leader else 0)
        moving = scene.in_phase(Phase.MOVEMENT) and targets[0].side is scene.player  # A10.21
        self._apart = scene.by_id.keys() - {each.id for each in targets} if moving else set()
        self._worst: dict[str, dict[Harm, float]] = {NO_EFFECT: {Harm.NONE: 1}}
        self._scenes: dict[Marks, Situation] = {}
        self._checks: dict[object, dict[UnitFate, float]] = {}
        self._rolls: dict[object, list[tuple[UnitFate, float]]] = {}

    def worst_of(self, result: str) -> dict[Harm, float]:
        if result not in self._worst:
            self._worst[result] = self._worked_out(result)
        return self._worst[result]

    def _worked_out(self, result: str) -> dict[Harm, float]:
        """The units check in turn. Ways that leave the leaders alike, and the same worst harm, are merged."""
        if result.endswith("KIA"):
            return {Harm.ELIMINATED: 1}
        ways: dict[tuple[Marks, int, Harm], float] = {((), 0, Harm.NONE): 1}
        for unit in self._order:
            earlier, ways = ways, defaultdict(float)
            states = dict.fromkeys(marks for marks, _, _ in earlier)
            fates = {marks: self._fates_of(unit.id, marks, result) for marks in states}
            for (marks, selected, worst), chance in earlier.items():
                for fate, share in fates[marks].items():
                    after = (*marks, (unit.id, fate.mark)) if fate.mark else marks
                    ways[after, selected + fate.selected, max(worst, fate.harm)] += chance * share
        odds: dict[Harm, float] = defaultdict(float)
        for (_, selected, worst), chance in ways.items():
            weight = _chance_of_selecting(selected, len(self._order)) if result.startswith("K/") else 1
            odds[worst] += chance * weight
        return odds

    def _with_marks(self, marks: Marks) -> Situation:
        if marks not in self._scenes:
            marked = (self._scene.by_id[id].marked(mark) for id, mark in marks)
            self._scenes[marks] = self._scene.changed(*marked)
        return self._scenes[marks]

    def _fates_of(self, id: CounterId, marks: Marks, result: str) -> dict[UnitFate, float]:
        """Under a K result the fates of being selected, and of not, each add up to one."""
        scene = self._with_marks(marks)
        unit, fates = scene.by_id[id], defaultdict[UnitFate, float](float)
        for fate, chance in self._checked(scene, unit, result):
            fates[fate] += chance
        for fate, chance in self._reduced(scene, unit, result) if result.startswith("K/") else ():
            fates[fate._replace(harm=max(fate.harm, Harm.BROKEN), selected=True)] += chance
        return fates

    def _reduced(self, scene: Situation, unit: Counter, result: str) -> Iterable[tuple[UnitFate, float]]:
        """What is left of a MMC takes the MC too (A7.302)."""
        outcome = after_casualty_reduction(scene, unit)
        if unit.is_smc or outcome.eliminated:
            return _fates_in(unit, outcome)
        return self._checked(scene, replace(unit, type=outcome.becomes[0]), result)

    def _checked(self, scene: Situation, unit: Counter, result: str) -> Iterable[tuple[UnitFate, float]]:
        """Many states of the leaders come to the same morale and DRM, and so share one working."""
        leader = leader_helping(scene, unit, self._apart)
        number = next((int(each) for each in result if each.isdigit()), 0)
        drm = number + (leadership_of(leader) if leader else 0)
        taker = (unit.id, unit.type.id, morale_of(scene, unit), result == "PTC")
        if (taker, drm) not in self._checks:
            fates = self._checks[taker, drm] = defaultdict(float)
            for original, chance in _ORIGINALS.items():
                roll = (taker, original + drm, original == 12)  # A10.31
                if roll not in self._rolls:
                    self._rolls[roll] = list(_fates_in(unit, _outcome(scene, unit, result, original, drm)))
                for fate, share in self._rolls[roll]:
                    fates[fate] += chance * share
        return self._checks[taker, drm].items()


def _outcome(scene: Situation, unit: Counter, result: str, original: int, drm: int) -> Outcome:
    if result == "PTC":
        return after_pin_check(scene, unit, original + drm)
    return after_morale_check(scene, unit, original, drm)


def _fates_in(unit: Counter, outcome: Outcome) -> Iterator[tuple[UnitFate, float]]:
    """A dead or pinned leader helps no more than a broken one, so one mark serves for all three."""
    dies = outcome.chance_of_death
    if dies:
        yield UnitFate(Harm.ELIMINATED, Status.BROKEN if unit.is_leader else None), dies
    if dies == 1:
        return
    harm = Harm.BROKEN if outcome.harms(unit) else Harm.PINNED if outcome.pinned else Harm.NONE
    marks = (
        (outcome.breaks, Status.BROKEN),
        (outcome.wounded, Status.WOUNDED),
        (outcome.pinned, Status.BROKEN),
    )
    mark = next((status for befalls, status in marks if befalls and unit.is_leader), None)
    yield UnitFate(harm, mark), 1 - dies


def _chance_of_selecting(count: int, units: int) -> float:
    """Just these units, so many of them, tie for the highest die (A.9)."""
    if not count:
        return 0
    return sum((1 / 6) ** count * (lower / 6) ** (units - count) for lower in range(6))
