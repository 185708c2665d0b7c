"""A shot whose FP is given as one figure, by the player or by a Gun's IFE, and not by a fire group."""

from collections.abc import Sequence
from math import ceil, prod
from typing import NamedTuple

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter, inexperienced
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.rules.combat.armor.crews import fires_pinned, stun_drms
from kakazu_gt.rules.combat.cases import halvings
from kakazu_gt.rules.combat.fire.cover import tem_in, units_at
from kakazu_gt.rules.combat.fire.exposure import Exposure
from kakazu_gt.rules.combat.fire.firers import hampering_drms, inherent_fp, players_drm
from kakazu_gt.rules.combat.fire.ift import Attack, Factor
from kakazu_gt.rules.combat.fire.line_of_fire import (
    BESIDE,
    must_bear,
    position_factors,
)
from kakazu_gt.rules.combat.fire.targets import (
    Movers,
    Party,
    parties_at,
    party_words,
    target_drms,
    target_factors,
)
from kakazu_gt.rules.landing.shore import fanatic
from kakazu_gt.rules.ruling import Note, Refusal, Term, drm
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.special.kr import AT_THE_MORTAR, caves_beside
from kakazu_gt.rules.stacks.overstacking import excess_squads


class GivenShot(NamedTuple):
    """A shot has this `fp` in all. Any `firers` that are known add their own conditions to it."""

    fp: float
    normal_range: int
    other_drm: int = 0
    area_fire: bool = False
    advancing: bool = False
    led: bool = False
    firers: Sequence[Counter] = ()
    exposure: Exposure = Exposure.NONE
    movers: Movers | None = None  # Defensive First Fire strikes only these, each with its own exposure.

    @property
    def units(self) -> list[Counter]:
        """Only the units that are fit to fire take part."""
        return [each for each in self.firers if each.is_unit and not each.has(Status.BROKEN)]

    @property
    def side(self) -> Side | None:
        return self.firers[0].side if self.firers else None


def protection(view: Situation, line: LineOfSight, target: Location) -> list[Term]:
    """A target is protected by its best TEM, and by the Hindrances."""
    cave, hindrance = view.cave_at(target), line.hindrance.likely
    exposed = [AT_THE_MORTAR] if cave and cave.preparing else []
    return [
        *tem_in(view, line.origin, target)[:1],
        *([drm(hindrance, "Hindrance", "A6.7")] if hindrance else []),
        *exposed,
    ]


def given_shot_attacks(view: Situation, line: LineOfSight, shot: GivenShot) -> list[Attack]:
    """The first attack is on the target, and the last are on the caves beside it."""
    must_bear(view, line)
    if line.range > 2 * shot.normal_range:
        raise Refusal(Note(f"Range {line.range} is over twice its Normal Range", "A7.22"))
    if view.board.has(line.origin.hex, Terrain.DEEP_OCEAN):
        raise Refusal(Note("Swimmers cannot fire, nor can a craft's Passengers (G12.5)", "E6.2"))
    attacks = []
    for at in (line.to, *(cave.location for cave in caves_beside(view, line.to))):
        parties = parties_at(view, at, shot.side, shot.movers)
        for party in parties:
            exposed = party if shot.movers else party._replace(exposure=shot.exposure)
            factors = _factors(view, line, shot, party)
            attacks.append(
                Attack(
                    party_words(view, party, len(parties) == 1),
                    shot.fp,
                    factors if at == line.to else (*factors, BESIDE),
                    (*target_drms(view, [line], exposed, shot.side), *_firer_drms(view, line, shot)),
                    cowers=_cowering(view, line.origin, shot),
                    at=at,
                    targets=party.ids,
                    small_arms=True,
                )
            )
    return attacks


def _factors(view: Situation, line: LineOfSight, shot: GivenShot, party: Party) -> tuple[Factor, ...]:
    cases = (
        (line.range > shot.normal_range, "long range", "A7.22"),
        (shot.area_fire, "Area Fire", "A7.23"),
        (shot.advancing, "Advancing Fire", "A7.24"),
    )
    multipliers = (
        *position_factors(view, line, shot.units),
        *target_factors(view, party),
        *halvings(cases),
    )
    factors = (*_pinned(shot), *multipliers)
    if shot.advancing and line.range <= shot.normal_range:
        factors += _assault_fire(shot.units, prod(each.times for each in multipliers))
    return factors


def _firer_drms(view: Situation, line: LineOfSight, shot: GivenShot) -> list[Term]:
    excess = excess_squads(view, line.origin, shot.side) if shot.side else 0
    stuns = [each for unit in shot.units for each in stun_drms(unit)][:1]
    return [*players_drm(shot.other_drm), *hampering_drms(shot.units, excess), *stuns]


def _pinned(shot: GivenShot) -> tuple[Factor, ...]:
    """Only the pinned units' own FP is halved (A7.8)."""
    armed = [each for each in shot.units if inherent_fp(each)] or shot.units
    pinned = [each for each in armed if each.has(Status.PINNED) or fires_pinned(each)]
    if pinned and pinned == armed:
        return (Factor(0.5, Note("pinned", "A7.8")),)
    lost = min(shot.fp, sum(map(inherent_fp, pinned))) / 2
    return (Factor(1, Note("half of the pinned units' FP", "A7.8"), -lost),) if lost else ()


def _cowering(view: Situation, at: Location, shot: GivenShot) -> int:
    """Doubles cost this many columns. SMC, vehicles and Fanatics never cower (A7.9, A19.3, A19.33)."""
    prone = [each for each in shot.units if not (each.is_smc or each.is_vehicle or fanatic(view.board, each))]
    if shot.led or (shot.units and not prone):
        return 0
    friends = [each for each in units_at(view, at) if each.side is shot.side]
    leader = any(each.is_leader and not each.has(Status.BROKEN) for each in friends)
    return 2 if inexperienced(prone, leader) else 1


def _assault_fire(firers: Sequence[Counter], times: float) -> tuple[Factor, ...]:
    """Each squad with underlined FP adds one, and rounds its own up (A7.36)."""
    shares = [
        inherent_fp(each) * times / (2 if each.has(Status.PINNED) else 1)
        for each in firers
        if isinstance(each.type, InfantryType) and each.type.assault_fire and inherent_fp(each)
    ]
    plus = sum(ceil(each) + 1 - each for each in shares)
    return (Factor(1, Note("Assault Fire, rounded up", "A7.36"), plus),) if shares else ()
