"""Reading a To Hit DR against all who are there, and telling each side what it may know (C3.4)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.ordnance.after_shots import after_a_miss, effects_of
from kakazu_gt.play.combat.ordnance.hits import Hit
from kakazu_gt.play.decisions import roll, roll_in_secret
from kakazu_gt.play.narration import report
from kakazu_gt.play.sums import roll_sum
from kakazu_gt.rules.combat.fire.targets import party_words
from kakazu_gt.rules.combat.ordnance.blast_area import parties_and_guns
from kakazu_gt.rules.combat.ordnance.hit_rolls import HitRoll, Strike
from kakazu_gt.rules.combat.ordnance.hull_down_and_underbelly import hull_down_on_a_hill, underbelly
from kakazu_gt.rules.combat.ordnance.near_misses import is_near_miss
from kakazu_gt.rules.combat.ordnance.rounds import Mark, Round, caves_near
from kakazu_gt.rules.combat.ordnance.shot_odds import HitKind, hit_of
from kakazu_gt.rules.combat.ordnance.to_hit_table import SMOKES
from kakazu_gt.rules.ruling import drm, total


def rolled_to_hit(game: Game, round: Round, true: Sequence[Mark], faces: Faces) -> tuple[Game, list[Task]]:
    """The `round` is as the firer knows it, and the `true` marks have everyone in them.

    All that are hit share one roll for effect (C3.32).
    """
    side, seen = round.piece.side, [(each.party.at, each.roll) for each in round.marks]
    assert side
    unseen = [each for each in true if each.party.units and (each.party.at, each.roll) not in seen]
    game, die = further_die(game, [each.roll for each in round.marks], faces, side)
    if not die and any(each.roll.wants_die(faces) for each in unseen):
        game, (die,) = roll_in_secret(game, 1)  # Asking for it would give them away.
        game = report(game, "original_two", secret=side.enemy, dice=(die,))
    die, known = die or 6, seen_by(game, side)
    for mark in round.marks:
        game = _told(game, round, mark, party_words(known, mark.party, len(round.marks) <= 1), faces, die)
    for mark in unseen:
        game = _told(game, round, mark, party_words(game, mark.party, False), faces, die, side.enemy)
    kinds = [(mark, kind) for mark in (*round.marks, *unseen) if (kind := hit_of(round, mark, faces, die))]
    if not kinds:
        return _missed(game, round, faces, die)
    mark, kind = max(kinds, key=lambda each: each[1].critical)
    strikes = {id: each.roll.strike(faces, die) for each in true for id in each.party.ids}
    struck = tuple(id for id, strike in strikes.items() if strike is not Strike.MISS)
    plain = tuple(id for id in struck if kind.critical and strikes[id] is Strike.HIT)
    hit = replace(_hit(round, mark, kind), counters=struck, not_critical=plain, coloured=faces[0])
    return _unresolved_rule_told(game, round, hit), effects_of(game, round, hit)


def _unresolved_rule_told(game: Game, round: Round, hit: Hit) -> Game:
    """The log names a rule that is not resolved, if it could change this hit on a vehicle."""
    vehicle, side = round.marks[0].vehicle, round.piece.side
    if not vehicle or vehicle.id not in hit.counters or vehicle.is_secret or hit.shell in SMOKES:
        return game
    left = underbelly(game, round) if hit.turret else hull_down_on_a_hill(game, round)
    if not left:
        return game
    weapon = game.by_id[round.piece.counter.id]
    secret = side if (game.bearer_of(weapon) or weapon).has(Status.HIDDEN) else None
    return report(game, "to_judge", [vehicle], secret=secret, what=left.why, rule=left.rule)


def further_die(
    game: Game, rolls: Sequence[HitRoll], faces: Faces, side: Side | None
) -> tuple[Game, int | None]:
    """An Original 2 may need a further dr (C3.6, C3.7)."""
    if not any(each.wants_die(faces) for each in rolls):
        return game, None
    game, die = roll(game, "An Original 2 To Hit: the further dr", 1, side=side)
    return report(game, "original_two", dice=die), die[0]


def to_hit_told(
    game: Game, hit: HitRoll, faces: Faces, die: int, kind: str = "to_hit", **details: Any
) -> Game:
    strike = hit.strike(faces, die)
    doubled = [drm(min(faces), "the lower die, doubled in Motion", "C5.35")] if hit.in_motion else []
    drms = [*hit.drms, *doubled]
    lines = roll_sum(faces, drms, f"needing {hit.number} or less", "C3.3")
    outcome = "a miss, as its hull is behind the wall" if hit.is_stopped_by_wall(faces, die) else strike.value
    said = {"needs": hit.number, "dice": faces, "drm": total(drms), "outcome": outcome, **details}
    return report(game, kind, hit=strike is not Strike.MISS, sum_lines=lines, **said)


def near_miss_rolled(
    game: Game, hit: HitRoll, others: Sequence[Cave], faces: Faces, die: int, side: Side | None
) -> tuple[Game, Location | None]:
    """A near miss on a cave may hit one of the `others` (KR 4)."""
    if not is_near_miss(hit, len(others), faces, die):
        return game, None
    game, dice = roll(game, f"A near miss: {len(others)} or less hits another cave", 1, side=side)
    if dice[0] > len(others):
        return report(game, "near_miss", dice=dice, hit=False), None
    game, other = _one_of(game, others, side)
    return report(game, "other_cave_hit", dice=dice, other=other, at=other.location, hit=True), other.location


def _one_of(game: Game, caves: Sequence[Cave], side: Side | None) -> tuple[Game, Cave]:
    """Each cave gets an equal share of a die's numbers, and a number left over is rolled again."""
    caves = caves[:6]
    while len(caves) > 1:
        share = 6 // len(caves)
        game, (die,) = roll(
            game, f"Which of the other caves: {share} numbers to each, in order", 1, side=side
        )
        if (number := (die - 1) // share) < len(caves):
            return game, caves[number]
    return game, caves[0]


def _missed(game: Game, round: Round, faces: Faces, die: int) -> tuple[Game, list[Task]]:
    mark, side = round.marks[0], round.piece.side
    game, at = near_miss_rolled(game, mark.roll, caves_near(game, round), faces, die, side)
    if not at:
        return game, after_a_miss(game, round)
    struck = tuple(id for each in parties_and_guns(game, at, side, round.order.movers) for id in each.ids)
    multiple = round.rapid and faces[0] == faces[1] and not mark.roll.improbable
    hit = _hit(round, mark, HitKind(critical=False, multiple=multiple, turret=False))
    return game, effects_of(game, round, replace(hit, counters=struck, at=at))


def _hit(round: Round, mark: Mark, kind: HitKind) -> Hit:
    piece, order = round.piece, round.order
    assert piece.side
    return Hit(
        (),
        piece.counter.type,
        piece.side,
        piece.location,
        order.at,
        order.shell,
        order.target_type,
        critical=kind.critical,
        turret=kind.turret,
        multiple=kind.multiple,
        exposure=mark.party.exposure,
        deliberate=order.deliberate,
    )


def _told(
    game: Game, round: Round, mark: Mark, target: str, faces: Faces, die: int, secret: Side | None = None
) -> Game:
    """The enemy is not told what a firer beneath a “?” is, nor where a hidden one is."""
    piece, weapon = round.piece, game.by_id[round.piece.counter.id]
    holder = game.bearer_of(weapon) or weapon
    if holder.has(Status.HIDDEN):
        firer = "An unseen weapon"
    else:
        firer = f"{'A “?”' if holder.is_secret else weapon.title} in {weapon.hex}"
    return to_hit_told(
        game,
        mark.roll,
        faces,
        die,
        "to_hit_unseen" if secret else "to_hit",
        secret=secret,
        side=piece.side,
        firer=firer,
        origin="" if holder.has(Status.HIDDEN) else str(weapon.hex),
        shell=round.order.shell.value,
        target=target,
        at=mark.party.at,
        doers=[holder],
    )
