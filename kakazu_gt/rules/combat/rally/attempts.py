"""Who may try to rally, and what it must roll (A10.6-.71, A18.11, A25.222)."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from kakazu_gt.board import HOUSES, Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.progress import Activity
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules import chart
from kakazu_gt.rules.combat.morale import face_of, leadership_of, morale_of
from kakazu_gt.rules.combat.rally.activities import (
    busy,
    cannot_lead,
    free_leader,
    leaders_with,
    not_the_rally_phase,
)
from kakazu_gt.rules.landing.shore import aboard_a_craft
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.ruling import Note, Term, chance_of_at_least, drm, total
from kakazu_gt.rules.special import gt

FATE = 12  # A10.64
IN_JUNGLE = Note("jungle", "A10.61")


class Rallier(StrEnum):
    """A rally's event says which of these tried, since an MMC's Self-Rally depends on what went before."""

    SMC = "smc"
    MMC = "mmc"
    MMC_UNLED = "mmc_unled"  # by the allowance of A18.11 or CG10


@dataclass(frozen=True)
class Attempt:
    """An attempt with no `leader` is a Self-Rally. If it is `promoting`, an Original 2 always rallies."""

    unit: Counter
    leader: Counter | None
    morale: int
    drms: tuple[Term, ...]
    rallier: Rallier
    promoting: bool

    @property
    def drm(self) -> int:
        return total(self.drms)

    @property
    def by_commissar(self) -> bool:
        return _is_commissar(self.leader)

    @property
    def highest_roll(self) -> int:
        """An Original DR of this or less rallies it."""
        highest = min(self.morale - self.drm, FATE - 1)
        return max(highest, 2) if self.promoting else highest

    @property
    def chance(self) -> float:
        return 1 - chance_of_at_least(self.highest_roll + 1)


def attempt_of(game: Situation, unit: Counter, leader: Counter | None) -> Attempt:
    drms = []
    if unit.has(Status.DM) and _is_commissar(leader):
        drms.append(drm(0, "DM is ignored under a Japanese leader", "A25.222"))
    elif unit.has(Status.DM):
        drms.append(drm(4, "DM", "A10.62"))
    if leader and aboard_a_craft(game, unit):
        drms.append(drm(0, "no leadership aboard a landing craft", "G12.13"))
    elif leader:
        drms.append(drm(leadership_of(leader), "leadership", "A10.6"))
    else:
        drms.append(drm(1, "Self-Rally", "A10.63"))
    if shelter := rally_terrain(game, unit):
        drms.append(drm(-1, shelter.why, shelter.rule))
    unled = not leader and not unit.is_smc and not _no_self_rally_left(game, unit)
    rallier = Rallier.SMC if unit.is_smc else Rallier.MMC_UNLED if unled else Rallier.MMC
    promoting = unled and not _mmc_attempts(game)
    return Attempt(unit, leader, morale_of(game, unit), tuple(drms), rallier, promoting)


def cannot_rally(game: Situation, unit: Counter, leader: Counter | None) -> Note | None:
    if refusal := not_the_rally_phase(game):
        return refusal
    if not unit.on_map:
        return Note("It does nothing until it enters", "A2.52")
    if unit.has(Status.MELEE):
        return Note("A unit in Melee does nothing but fight or withdraw", "A11.15")
    if unit.progress.rally_tried:
        return Note("A unit tries to rally only once in a Player Turn", "A10.6")
    if refusal := busy(unit, Activity.RALLY):
        return refusal
    if leader:
        return cannot_lead(leader, unit, Activity.RALLY, "A10.6")
    if leaders_with(game, unit):
        return Note("There is no Self-Rally with a Good Order leader in the Location", "A10.63")
    if unit.has(Status.DISRUPTED):
        return Note("A Disrupted unit cannot Self-Rally", "A19.12")
    return None if face_of(unit).self_rally else _no_self_rally_left(game, unit)


def open_attempts(game: Situation, side: Side) -> list[Attempt]:
    """Each unit that may try has its best attempt here, and they are in the best order.

    Leaders go first, so that they can rally the rest. An MMC with no leader must then go before other MMC.
    """
    broken = (each for each in game.counters if each.side is side and needs_rally(each))
    led = ((each, free_leader(game, each, Activity.RALLY)) for each in broken)
    attempts = [attempt_of(game, *each) for each in led if not cannot_rally(game, *each)]
    return sorted(attempts, key=_urgency)


def in_turn(game: Situation, attempts: Sequence[Attempt]) -> list[Attempt]:
    """An attempt is left out if those before it use up the Self-Rallies of MMC (A18.11)."""
    kept: list[Attempt] = []
    unled: list[Counter] = []
    for attempt in attempts:
        if _has_no_other_way(attempt) and not attempt.unit.is_smc:
            if _no_self_rally_left(game, attempt.unit, unled):
                continue
            unled.append(attempt.unit)
        kept.append(attempt)
    return kept


def needs_rally(unit: Counter) -> bool:
    return unit.is_infantry and unit.has(Status.BROKEN)


def rally_terrain(game: Situation, unit: Counter) -> Note | None:
    """The note names whatever gives the unit −1 to rally (A10.61)."""
    place, board = unit.location.place, board_of(game)
    if place is Place.CAVE:
        return Note("cave", "G11.1")
    if place is Place.COMPLEX:
        return Note("complex", "G11.2")
    if place is Place.PILLBOX:
        return Note("pillbox", "A10.61")
    if place is Place.ENTRENCHED and any(each.kind is Kind.TRENCH for each in game.stacks[unit.hex]):
        return Note("trench", "A10.61")
    if place not in (Place.USUAL, Place.CREST, Place.ENTRENCHED, Place.WIRE):
        return None
    if board.has(unit.hex, *HOUSES):
        return Note("building", "A10.61")
    if board.has(unit.hex, *chart.TREES):
        return IN_JUNGLE if board.has(unit.hex, Terrain.JUNGLE) else Note("woods", "A10.61")
    return None


def _is_commissar(leader: Counter | None) -> bool:
    """Every Japanese leader rallies as one (G1.41)."""
    return leader is not None and leader.side is Side.JAPANESE


def _has_no_other_way(attempt: Attempt) -> bool:
    return not (attempt.leader or face_of(attempt.unit).self_rally)


def _urgency(attempt: Attempt) -> tuple[float, ...]:
    unit = attempt.unit
    if unit.is_smc:
        return 0, not attempt.leader, leadership_of(unit), -attempt.chance
    return 1, bool(attempt.leader), not _has_no_other_way(attempt), -attempt.chance * unit.half_squads


def _no_self_rally_left(game: Situation, unit: Counter, planned: Sequence[Counter] = ()) -> Note | None:
    """The ATTACKER's first MMC may Self-Rally (A18.11). The campaign adds one on each island (CG10)."""
    if unit.side is not game.player:
        return Note("It needs a leader: only the ATTACKER has an MMC Self-Rally", "A18.11")
    earlier = _mmc_attempts(game)
    earlier += [(Rallier.MMC_UNLED, gt.self_rally_island(game, each.hex)) for each in planned]
    islands = Tally(island for _, island in earlier)
    islands[gt.self_rally_island(game, unit.hex)] += 1
    beyond_the_islands = sum(count - 1 if island else count for island, count in islands.items())
    if beyond_the_islands > 1 or any(rallier == Rallier.MMC for rallier, _ in earlier):
        return Note("It needs a leader: only a side's first MMC to try may Self-Rally", "A18.11")
    return None


def _mmc_attempts(game: Situation) -> list[tuple[str, str | None]]:
    """The ATTACKER's attempts in this phase are read from the log, since Fate may have taken the unit."""
    attempts = []
    for event in game.log.since_heading():
        rallier = event.facts.get("rallier")
        if event.facts.get("side") == game.player and rallier in (Rallier.MMC, Rallier.MMC_UNLED):
            hex = event.hex_on(game.board.grid)
            attempts.append((rallier, gt.self_rally_island(game, hex) if hex else None))
    return attempts
