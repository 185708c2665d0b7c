"""The shell and Target Type that a player would pick, when he has not said."""

from collections.abc import Iterator

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.fire.ift import chance_of_check
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.combat.ordnance.rounds import Order, Round, is_hard, round_for
from kakazu_gt.rules.combat.ordnance.shells import shells_of, target_types_for
from kakazu_gt.rules.combat.ordnance.shot_odds import (
    attack_of,
    chance_of_demolishing,
    chance_of_harm,
    hit_chances,
)
from kakazu_gt.rules.combat.ordnance.to_hit_table import SMOKES
from kakazu_gt.rules.ruling import Note, Refusal

_USUAL_FIRST = (TargetType.INFANTRY, TargetType.VEHICLE, TargetType.AREA)


def loadings(view: Situation, piece: Piece, at: Location | None = None) -> Iterator[tuple[Shell, TargetType]]:
    """These are the piece's shells, each with every Target Type that it may use. The plainest come first."""
    for shell in shells_of(view, piece):
        allowed = target_types_for(piece, shell, at)
        yield from ((shell, each) for each in _USUAL_FIRST if each in allowed)


def best_round(
    view: Situation, piece: Piece, order: Order, shell: Shell | None, target_type: TargetType | None
) -> Round:
    """Whichever of `shell` and `target_type` is None is chosen, in place of the order's own.

    SMOKE is never chosen. If no round can be fired, the `Refusal` is that of the plainest.
    """
    rounds = rounds_open(view, piece, order, shell, target_type)
    return max(rounds, key=lambda each: _rank(view, each)) if len(rounds) > 1 else rounds[0]


def rounds_open(
    view: Situation, piece: Piece, order: Order, shell: Shell | None, target_type: TargetType | None
) -> list[Round]:
    """These are the rounds that `best_round` chooses from."""
    if order.vehicle and not target_type and not piece.is_mortar:
        target_type = TargetType.VEHICLE
    wanted = [
        order._replace(shell=each, target_type=how)
        for each, how in loadings(view, piece, order.at)
        if (each is shell if shell else each not in SMOKES) and target_type in (None, how)
    ]
    if not (wanted or shell or target_type):
        raise Refusal(Note(f"The {piece.counter.title} has nothing left to fire", "C8.9"))
    rounds, refusals = [], []
    asked = order._replace(shell=shell or Shell.HE, target_type=target_type or TargetType.INFANTRY)
    for each in wanted or [asked]:
        try:
            rounds.append(round_for(view, piece, each))
        except Refusal as refusal:
            refusals.append(refusal.note)
    if not rounds:
        raise Refusal(refusals[0])
    return rounds


def _rank(view: Situation, each: Round) -> tuple[bool, bool, bool, float]:
    """A round should spare friends, have a target, and use To Kill on armor. Then the likeliest is best."""
    units = [unit for mark in each.marks for unit in mark.party.units]
    spares_friends = not any(unit.side is each.piece.side for unit in units)
    at_armor = any(map(is_hard, units)) and each.order.target_type is TargetType.VEHICLE
    return spares_friends, bool(units), at_armor, round(_promise(view, each), 6)


def _promise(view: Situation, each: Round) -> float:
    """Where no Infantry is seen, as in a cave, the chance of a MC or worse stands in for that of harm."""
    mark = each.marks[0]
    if mark.vehicle or any(unit.kind is not Kind.GUN for unit in mark.party.units):
        return chance_of_harm(view, each)
    return chance_of_demolishing(view, each) + sum(
        chance * chance_of_check(attack_of(view, each, mark, kind.critical))
        for kind, chance in hit_chances(each, mark).items()
    )
