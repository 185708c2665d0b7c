"""Canister, which sweeps three hexes with no roll To Hit (C8.4, C8.41, G11.836)."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.armor.fire_limits import turn_already_made, turns_on_the_move
from kakazu_gt.rules.combat.cases import halvings
from kakazu_gt.rules.combat.fire.cover import in_pillbox_arc
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.ift import Attack, Factor, chance_of_check
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire, must_bear
from kakazu_gt.rules.combat.fire.targets import (
    Movers,
    Party,
    parties_at,
    party_words,
    target_drms,
    target_factors,
)
from kakazu_gt.rules.combat.ordnance.arcs import case_a, turn_needed
from kakazu_gt.rules.combat.ordnance.field_of_fire import why_not_bear
from kakazu_gt.rules.combat.ordnance.hit_rolls import HitRoll
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.combat.ordnance.readiness import needs_intensive_fire, piece_handling, why_not_ready
from kakazu_gt.rules.combat.ordnance.rounds import Mark, Order, Round
from kakazu_gt.rules.combat.ordnance.shells import ammunition_for
from kakazu_gt.rules.combat.ordnance.spotters import piece_sees
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.readings import CANISTER_VERTEX
from kakazu_gt.rules.ruling import Note, Refusal

FIREPOWER: dict[float, int] = {37: 12, 75: 20, 105: 24}
REACH = 3


class Cone(NamedTuple):
    """Canister is aimed at the vertex of a `first` hex, at range 2, and two `behind` it.

    On its way it passes through one hex `between`, or along the side of two.
    """

    first: Hex
    behind: tuple[Hex, Hex]
    between: tuple[Hex, ...]

    @property
    def cluster(self) -> tuple[Hex, ...]:
        return (self.first, *self.behind)

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (*self.cluster, *self.between)


class Volley(NamedTuple):
    """A volley is a shot of Canister. Its `round` has no roll To Hit, and serves to mark the firer."""

    round: Round
    cone: Cone
    attacks: list[Attack]


def volley_at(
    view: Situation, piece: Piece, at: Location, also_at: Hex | None, kind: FireKind, movers: Movers | None
) -> Volley:
    """The best vertex is taken. `Refusal` is raised if none strikes the Location."""
    if note := why_not_ready(view, piece, kind) or why_not_bear(view, piece, at, 0, kind):
        raise Refusal(note)
    line = line_of_fire(view, piece.location, at)
    must_bear(view, line)
    ammunition = ammunition_for(view, piece, Shell.CANISTER, line.range)
    cones = [each for each in cones_over(piece.location.hex, at.hex) if also_at in (None, *each.hexes)]
    aims = [(each, canister_attacks(view, piece, each, at, movers)) for each in cones]
    aims = [(cone, attacks) for cone, attacks in aims if attacks and attacks[0].at == at]
    if not aims:
        raise Refusal(
            Note(
                "Canister strikes three hexes at range 2 and 3, and those on a level way there",
                "C8.4",
                CANISTER_VERTEX,
            )
        )
    turns = {cone: turn_needed(piece, cone.first) for cone, _ in aims}
    bounding = kind is FireKind.BOUNDING
    fixed = piece.counter.gunnery.arc_fixed or (bounding and not turns_on_the_move(view, piece.counter))
    aims = [(cone, attacks) for cone, attacks in aims if not (turns[cone] and fixed)]
    if not aims:
        raise Refusal(Note("It cannot turn its Covered Arc to fire there", "C5.11"))
    cone, attacks = max(
        aims, key=lambda aim: sum(chance_of_check(each) * len(each.targets) for each in aim[1])
    )
    order = Order(at, Shell.CANISTER, TargetType.INFANTRY, kind, movers=movers)
    handling = piece_handling(piece, kind, ammunition, order.target_type, turns[cone])
    marks = (Mark(Party(at), HitRoll(0)),)
    return Volley(Round(piece, order, line, ammunition, turns[cone], (), marks, handling), cone, attacks)


def cones_over(origin: Hex, hex: Hex) -> Iterator[Cone]:
    """These ways of aiming from `origin` take in the hex."""
    near = origin.neighbours()
    for first in sorted({far for each in near for far in each.neighbours() if origin.range_to(far) == 2}):
        between = tuple(each for each in near if each.range_to(first) == 1)
        further = [each for each in first.neighbours() if origin.range_to(each) == REACH]
        for one, other in combinations(further, 2):
            cone = Cone(first, (one, other), between)
            if one.range_to(other) == 1 and hex in cone.hexes:
                yield cone


def canister_attacks(
    view: Situation, piece: Piece, cone: Cone, at: Location, movers: Movers | None
) -> list[Attack]:
    """It strikes the enemy in sight at the level of `at`. The first attack is on that Location."""
    level, turn = survey(view.board).level, turn_needed(piece, cone.first)
    flat = level(outlook(view, piece.location)) == level(at)
    hexes = [*cone.cluster, *(cone.between if flat else ())]
    there = (
        outlook(view, unit.location) for hex in hexes for unit in view.stacks.get(hex, ()) if unit.is_unit
    )
    places = dict.fromkeys([at, *there] if at.hex in hexes else there)
    bounding = view.in_phase(Phase.MOVEMENT) and piece.side is view.player  # It pays no Case A (C5.13).
    turning = [] if bounding else case_a(view, piece, turn) or turn_already_made(piece.counter, main=True)
    attacks = []
    for where in (each for each in places if _is_swept(view, piece, each, at)):
        line, parties = line_of_fire(view, piece.location, where), parties_at(view, where, piece.side, movers)
        for party in (each for each in parties if each.units or where == at):
            attack = Attack(
                party_words(view, party, len(parties) == 1),
                FIREPOWER[piece.armament.calibre or 0],
                (*_halvings(piece, cone, party, bounding), *target_factors(view, party)),
                (*target_drms(view, [line], party, piece.side), *turning),
                at=where,
                targets=party.ids,
                small_arms=True,  # Like bullets, it does nothing to armor.
            )
            attacks.append(attack)
    return attacks


def has_canister(piece: Piece) -> bool:
    stocked = any(each.shell is Shell.CANISTER for each in piece.armament.ammunition)
    return stocked and piece.armament.calibre in FIREPOWER


def _is_swept(view: Situation, piece: Piece, where: Location, aim: Location) -> bool:
    """A cave may be a level higher or lower in the hex aimed at. A pillbox is open only from its front."""
    if where.buried or (where.place is Place.PILLBOX and not in_pillbox_arc(view, piece.location, where)):
        return False
    level = survey(view.board).level
    leeway = 1 if where.hex == aim.hex and (where.underground or aim.underground) else 0
    return abs(level(where) - level(aim)) <= leeway and piece_sees(view, piece, where)


def _halvings(piece: Piece, cone: Cone, party: Party, bounding: bool) -> list[Factor]:
    on_the_way, firer = party.at.hex in cone.between, piece.counter
    cases = (
        (party.at.underground, "against a cave", "G11.836"),
        (party.at.place is Place.PILLBOX, "against a pillbox", "B30.112"),
        (on_the_way, "the adjacent hex, on the way", "C8.41"),
        (on_the_way and len(cone.between) == 2, "along its hexside", "C8.41"),
        (bounding or firer.progress.moved, "Bounding Fire", "C8.4"),
        (firer.has(Status.IN_MOTION), "in Motion", "C8.4"),
        (needs_intensive_fire(piece), "Intensive Fire", "C8.4"),
    )
    return halvings(cases)
