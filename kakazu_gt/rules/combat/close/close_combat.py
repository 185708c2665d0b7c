"""The odds and DRM of one Close Combat attack on Infantry (A11.11-.2, G1.64)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.rules.combat.close.contact import in_pillbox
from kakazu_gt.rules.combat.close.fight import Fight
from kakazu_gt.rules.combat.morale import leadership_of
from kakazu_gt.rules.ruling import Note, Term, chance_of_at_least, drm, total

# The columns of the Close Combat Table. The first has a Kill Number of 1, and each has one more.
_COLUMNS = ((1, 8), (1, 6), (1, 4), (1, 2), (1, 1), (3, 2), (2, 1), (3, 1), (4, 1), (6, 1), (8, 1), (10, 1))
EVEN_ODDS_KILL = 5
_HAND_TO_HAND_BONUS = 2  # The red Kill Numbers are so much higher (J2.31).


class BlowResult(StrEnum):
    ELIMINATED = "eliminated"
    REDUCED = "Casualty Reduction"
    NONE = "none"


class OddsColumn(NamedTuple):
    """A column of the Close Combat Table has a heading, and a black Kill Number."""

    heading: str
    kill: int


def odds_column(attack: float, defence: float) -> OddsColumn:
    """The odds are rounded down to a column (A11.11)."""
    if attack > 10 * defence:
        return OddsColumn(">10-1", len(_COLUMNS) + 1)
    reached = [f"{ours}-{theirs}" for ours, theirs in _COLUMNS if attack * theirs >= defence * ours]
    return OddsColumn(reached[-1] if reached else "<1-8", len(reached))


def strength(unit: Counter) -> int:
    """A SMC counts one (A11.14), as does an Unarmed unit (A20.5). A broken unit has its full FP (A11.16)."""
    assert isinstance(unit.type, InfantryType)
    return 1 if unit.is_smc or unit.has(Status.UNARMED) else unit.type.firepower


@dataclass(frozen=True)
class Blow:
    """A blow is one attack. A leader whom its roll has just created must direct it (A18.12)."""

    fight: Fight
    attackers: Sequence[Counter]
    targets: Sequence[Counter]
    hand_to_hand: bool
    new_leader: Counter | None = None

    @property
    def side(self) -> Side:
        assert self.attackers[0].side
        return self.attackers[0].side

    @property
    def fp(self) -> float:
        fp = sum(strength(each) / (2 if each.has(Status.PINNED) else 1) for each in self.attackers)
        return fp / 2 if self._at_concealed else fp

    @property
    def defence(self) -> int:
        return sum(map(strength, self.targets))

    @cached_property
    def odds(self) -> OddsColumn:
        return odds_column(self.fp, self.defence)

    @property
    def kill(self) -> int:
        return self.odds.kill + (_HAND_TO_HAND_BONUS if self.hand_to_hand else 0)

    @property
    def notes(self) -> list[Note]:
        """The notes say what has changed the FP or the Kill Number."""
        notes = []
        if any(each.has(Status.PINNED) for each in self.attackers):
            notes.append(Note("pinned units attack at half FP", "A7.8"))
        if self._at_concealed:
            notes.append(Note("FP is halved against a concealed unit", "A11.19"))
        if self.hand_to_hand:
            notes.append(Note("Hand-to-Hand, so the Kill Number is 2 higher", "G1.64"))
        return notes

    @cached_property
    def drms(self) -> list[Term]:
        """These apply against every target."""
        first, *others = (self._drms_against(each) for each in self.targets)
        return [*self._drms_by_attackers(), *(each for each in first if all(each in own for own in others))]

    def extra_drms(self, target: Counter) -> list[Term]:
        """These apply against this target, and not against all."""
        return [each for each in self._drms_against(target) if each not in self.drms]

    def drm_against(self, target: Counter) -> int:
        return total(self.drms) + total(self.extra_drms(target))

    def outcome(self, target: Counter, original: int) -> BlowResult:
        """Of the targets whose outcome is Casualty Reduction, Random Selection picks who suffers it."""
        final = original + self.drm_against(target)
        if final == self.kill:
            return BlowResult.REDUCED
        return BlowResult.ELIMINATED if final < self.kill else BlowResult.NONE

    @property
    def chance_to_kill(self) -> float:
        """This is the chance that every target is eliminated outright."""
        return 1 - chance_of_at_least(self.kill - max(map(self.drm_against, self.targets)))

    @property
    def chance_to_harm(self) -> float:
        return 1 - chance_of_at_least(self.kill + 1 - min(map(self.drm_against, self.targets)))

    @property
    def expected_loss(self) -> float:
        """The enemy loses about so much FP on average, a Casualty Reduction being half of one unit."""
        loss = 0.0
        for each in self.targets:
            needs = self.kill - self.drm_against(each)
            exactly = chance_of_at_least(needs) - chance_of_at_least(needs + 1)
            loss += strength(each) * (1 - chance_of_at_least(needs) + exactly / 2 / len(self.targets))
        return loss

    @property
    def _at_concealed(self) -> bool:
        return any(each.is_secret and not in_pillbox(each) for each in self.targets)  # B30.7

    def _drms_by_attackers(self) -> list[Term]:
        units, terms = self.attackers, attackers_drms(self.fight, self.attackers, self.new_leader)
        fierce = not all(each.has(Status.PINNED, Status.UNARMED) for each in units)
        if self.hand_to_hand and self.side is Side.JAPANESE and fierce:
            terms.append(drm(-1, "Japanese, Hand-to-Hand", "G1.64"))
        return terms

    def _drms_against(self, target: Counter) -> list[Term]:
        fight, enemy = self.fight, self.side.enemy
        terms = [drm(-1, f"target {each.why}", each.rule) for each in _handicaps([target])]
        if target.id in fight.flanked:
            terms.append(drm(-2, "target on a Crest", "B20.94"))
        if target.has(Status.BROKEN):
            terms.append(drm(-2, "target broken", "A11.16"))
        if fight.leaves(target):
            terms.append(drm(-2, "target withdrawing", "A11.2"))
            staying = sum(not fight.leaves(each) for each in fight.of(enemy))
            terms.append(drm(staying, "units covering the withdrawal", "A11.2"))
        terms.append(drm(-fight.excess_squads(enemy), "targets overstacked", "A5.13"))
        return [each for each in terms if each.amount]


def attackers_drms(fight: Fight, units: Sequence[Counter], new_leader: Counter | None = None) -> list[Term]:
    """These modifiers come from the attackers themselves, whatever they attack."""
    side = units[0].side
    assert side
    terms = _led_by(units, new_leader)
    if fight.ambusher:
        terms.append(drm(-1, "Ambush", "A11.4") if fight.ambusher is side else drm(1, "ambushed", "A11.4"))
    terms += [drm(1, f"attacker {each.why}", each.rule) for each in _handicaps(units)]
    if any(each.id in fight.flanked for each in units):
        terms.append(drm(2, "attacker on a Crest", "B20.94"))
    terms.append(drm(fight.excess_squads(side), "attackers overstacked", "A5.12"))
    return [each for each in terms if each.amount]


def _led_by(units: Sequence[Counter], new_leader: Counter | None) -> list[Term]:
    """A heroic leader gives his leadership or his heroic DRM, and never both (A15.21)."""
    heroes = sum(each.type.heroic_drm for each in units if isinstance(each.type, InfantryType))
    heroic = [each for each in units if each.has(Status.HEROIC)]

    def terms(leadership: Term, director: Counter | None = None) -> list[Term]:
        return [leadership, drm(heroes - sum(each is not director for each in heroic), "heroic", "A15.24")]

    if new_leader:
        return terms(drm(leadership_of(new_leader), "the new leader", "A18.12"))
    directed = (terms(drm(leadership_of(each), "leadership", "A11.141"), each) for each in _leaders(units))
    return min((terms(drm(0, "leadership", "A11.141")), *directed), key=total)


def best_leadership(force: Sequence[Counter]) -> int:
    return min(map(leadership_of, _leaders(force)), default=0)


def _leaders(force: Sequence[Counter]) -> list[Counter]:
    """A leader's DRM does not count if he is alone, pinned or broken, or with berserkers (A11.141, A11.4)."""
    if len(force) < 2 or any(each.has(Status.BERSERK) for each in force):
        return []
    return [each for each in force if each.is_leader and not each.has(Status.PINNED, Status.BROKEN)]


def _handicaps(units: Sequence[Counter]) -> Iterable[Note]:
    if any(each.has(Status.CX) for each in units):
        yield Note("CX", "A4.51")
    if any(each.has(Status.TI) for each in units):
        yield Note("TI", "A4.8")
    if any(each.location.place is Place.WIRE for each in units):
        yield Note("on the wire", "B26.31")
