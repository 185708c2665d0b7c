"""The chance that a round hits, and of what comes of it (C3.7, C3.8, C8.9)."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.armor.kill_odds import ift_odds, kill_odds
from kakazu_gt.rules.combat.armor.projectiles import projectile_of
from kakazu_gt.rules.combat.armor.to_kill import Fate, VehicleHit, shell_hit
from kakazu_gt.rules.combat.craft.odds import CRAFT_FATES, attack_odds, direct_hit_odds
from kakazu_gt.rules.combat.fire.harm_odds import Harm
from kakazu_gt.rules.combat.fire.ift import THROWS, Attack
from kakazu_gt.rules.combat.ordnance.hit_effects import attack_of_hit, explosion_of_shell
from kakazu_gt.rules.combat.ordnance.hit_odds import hit_odds
from kakazu_gt.rules.combat.ordnance.hit_rolls import Strike
from kakazu_gt.rules.combat.ordnance.rounds import Mark, Round
from kakazu_gt.rules.combat.ordnance.to_hit_table import SMOKES
from kakazu_gt.rules.combat.results.explosions import demolishes

UNHARMED = Harm.NONE.words
_WORST_FIRST = [
    *(each.words for each in reversed(Harm)),
    *(each.words for each in reversed(Fate)),
    *CRAFT_FATES,
]
_LOWER_OF_TWO = [min(pair, key=sum) for pair in product(THROWS, repeat=2)]


class HitKind(NamedTuple):
    """This is one way in which a round can hit."""

    critical: bool
    multiple: bool
    turret: bool


def hit_of(round: Round, mark: Mark, faces: Faces, die: int) -> HitKind | None:
    """The To Hit DR is read, with the further `die` that an Original 2 may need. None is a miss."""
    strike, improbable = mark.roll.strike(faces, die), mark.roll.improbable
    if strike is Strike.MISS:
        return None
    critical = strike is Strike.CRITICAL
    multiple = round.rapid and faces[0] == faces[1] and not (critical or improbable)
    return HitKind(
        critical, multiple, mark.roll.hull_down or (die == 2 if improbable else faces[0] < faces[1])
    )


def hit_chances(round: Round, mark: Mark) -> dict[HitKind, float]:
    """A DR that finds no such shell hits nothing."""
    odds = defaultdict[HitKind, float](float)
    for faces in filter(round.has_shell, THROWS):
        dice = range(1, 7) if sum(faces) == 2 else [6]  # Only an Original 2 has a further dr.
        for kind in filter(None, (hit_of(round, mark, faces, die) for die in dice)):
            odds[kind] += 1 / 36 / len(dice)
    return odds


def chance_to_hit(round: Round) -> float:
    return sum(hit_chances(round, round.marks[0]).values())


def chance_of_no_shell(round: Round) -> float:
    return sum(not round.has_shell(faces) for faces in THROWS) / 36


def attack_of(view: Situation, round: Round, mark: Mark, critical: bool) -> Attack:
    piece, order = round.piece, round.order
    return attack_of_hit(
        view, piece.armament, order.shell, order.target_type, piece.location, mark.party, critical
    )


def effect_odds(view: Situation, round: Round, mark: Mark) -> dict[str, float]:
    """Each chance is of the worst that befalls a target, misses included. Unknown armor gives none."""
    kinds = defaultdict[HitKind, float](float)
    for kind, chance in hit_chances(round, mark).items():
        kinds[kind if mark.vehicle else kind._replace(turret=False)] += chance
    odds = defaultdict[str, float](float)
    for kind in kinds:
        if not (effects := _effects(view, round, mark, kind)):
            return {}
        for effect, share in effects.items():
            odds[effect] += kinds[kind] * share
    unharmed = odds.pop(UNHARMED, 0) + 1 - sum(kinds.values())
    return {**{each: odds[each] for each in _WORST_FIRST if odds.get(each)}, UNHARMED: unharmed}


def chance_of_demolishing(view: Situation, round: Round) -> float:
    """The round has this chance of eliminating the cave or pillbox that it is aimed at."""
    piece, order, mark = round.piece, round.order, round.marks[0]
    if order.shell in SMOKES or not mark.party.sheltered:
        return 0
    explosion = explosion_of_shell(
        view, piece.armament, order.shell, order.target_type, piece.location, order.at
    )
    found = 0.0
    for kind, chance in hit_chances(round, mark).items():
        attack = attack_of(view, round, mark, kind.critical)
        wrecking = {faces for faces in THROWS if demolishes(view, explosion, attack, faces)}
        found += chance * sum(faces in wrecking for faces in _throws(kind)) / len(_throws(kind))
    return found


def chance_of_harm(view: Situation, round: Round) -> float:
    """A pin is no harm. Where the effect is not known, the chance of a hit stands in for it."""
    if odds := effect_odds(view, round, round.marks[0]):
        return 1 - odds[UNHARMED] - odds.get(Harm.PINNED.words, 0)
    return chance_to_hit(round)


def _throws(kind: HitKind) -> Sequence[Faces]:
    return _LOWER_OF_TWO if kind.multiple else THROWS


def _effects(view: Situation, round: Round, mark: Mark, kind: HitKind) -> dict[str, float]:
    if round.order.shell in SMOKES:
        return {}
    if mark.vehicle and mark.vehicle.is_craft:
        return _craft_fates(view, round, mark, kind)
    if mark.vehicle:
        return {fate.words: chance for fate, chance in _vehicle_fates(view, round, mark, kind).items()}
    piece, order, throws = round.piece, round.order, _throws(kind)
    attack = attack_of(view, round, mark, kind.critical)
    explosion = explosion_of_shell(
        view, piece.armament, order.shell, order.target_type, piece.location, mark.party.at
    )
    return {harm.words: chance for harm, chance in hit_odds(view, attack, explosion, throws).items()}


def _craft_fates(view: Situation, round: Round, mark: Mark, kind: HitKind) -> dict[str, float]:
    piece, order, craft = round.piece, round.order, mark.vehicle
    assert craft
    if order.target_type is not TargetType.VEHICLE:
        return attack_odds(
            view, craft, attack_of(view, round, mark, kind.critical)._replace(turret=kind.turret)
        )
    if not (projectile := projectile_of(piece.armament, order.shell)):
        return {}
    hit = VehicleHit(projectile, piece.location, kind.turret, kind.critical)
    return direct_hit_odds(view, craft, hit, _throws(kind))


def _vehicle_fates(view: Situation, round: Round, mark: Mark, kind: HitKind) -> dict[Fate, float]:
    """Only the Vehicle Target Type rolls To Kill (C3.332)."""
    piece, order, vehicle = round.piece, round.order, mark.vehicle
    assert vehicle
    if order.target_type is not TargetType.VEHICLE:
        return ift_odds(vehicle, attack_of(view, round, mark, kind.critical)._replace(turret=kind.turret))
    if order.deliberate:
        return {Fate.UNHARMED if kind.turret else Fate.IMMOBILIZED: 1}
    if not (projectile := projectile_of(piece.armament, order.shell)):
        return {}
    hit = VehicleHit(projectile, piece.location, kind.turret, kind.critical, kind.multiple)
    return kill_odds(view, vehicle, shell_hit(view, vehicle, hit))
