"""Where an Ambush can happen, and who springs it (A11.4)."""

from collections.abc import Mapping
from itertools import product

from kakazu_gt.board import HOUSES, Board, Terrain
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.close.close_combat import best_leadership
from kakazu_gt.rules.combat.close.contact import in_pillbox
from kakazu_gt.rules.combat.close.fight import Fight
from kakazu_gt.rules.combat.stealth import is_lax, is_stealthy
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.ruling import Term, drm, total
from kakazu_gt.rules.special import kr

_MARGIN = 3


def ambush_ground(board: Board, hex: Hex) -> bool:
    """An Ambush in such a hex needs no concealment (A11.4, KR 7)."""
    rubble = kr.rubble_allows_ambush(board, hex)
    return rubble or board.has(hex, Terrain.WOODS, Terrain.JUNGLE, *HOUSES)


def ambush_possible(game: Situation, fight: Fight) -> bool:
    """Infantry has advanced into cover, or with or against a “?”, and not into a Melee."""
    arrivals = [each for each in fight.force(fight.attacker) if not each.progress.stood]
    if fight.is_melee or not arrivals:
        return False
    if any(each.is_secret for each in (*fight.units, *fight.vehicles)):
        return True
    return not all(each.is_vehicle for each in arrivals) and ambush_ground(board_of(game), arrivals[0].hex)


def ambush_drms(game: Situation, fight: Fight, side: Side) -> list[Term]:
    """Each modifier applies once, if any unit of the side has cause for it."""
    force = fight.force(side)
    terms = [
        drm(1, status.words, "A11.4")
        for status in (
            Status.CX,
            Status.BROKEN,
            Status.PINNED,
            Status.BERSERK,
            Status.BUTTONED_UP,
            Status.STUNNED,
        )
        if any(each.has(status) for each in force)
    ]
    if any(each.is_vehicle for each in force):
        terms.append(drm(2, "a vehicle", "A11.4"))
    elif any(map(in_pillbox, force)):
        terms.append(drm(2, "in a pillbox", "A11.4"))
    if side is fight.attacker and board_of(game).has(force[0].hex, Terrain.JUNGLE):
        terms.append(drm(1, "ATTACKER in jungle", "G.6"))
    if any(is_lax(game, each) for each in force):
        terms.append(drm(1, "Lax", "A11.18"))
    if any(is_stealthy(game, each) for each in force):
        terms.append(drm(-1, "Stealthy", "A11.17"))
    if any(each.is_secret for each in force):
        terms.append(drm(-2, "concealed", "A11.4"))
    if leadership := best_leadership(fight.of(side)):
        terms.append(drm(leadership, "leadership", "A11.4"))
    return terms


def ambusher(finals: Mapping[Side, int]) -> Side | None:
    """A side ambushes if its Final dr is at least three below the other's."""
    return next((side for side in Side if finals[side] <= finals[side.enemy] - _MARGIN), None)


def ambush_chances(game: Situation, fight: Fight) -> dict[Side | None, float]:
    """Each side has this chance of an Ambush, and None has the chance of there being none."""
    drms = {side: total(ambush_drms(game, fight, side)) for side in Side}
    winners = [
        ambusher({side: die + drms[side] for side, die in zip(Side, dice, strict=True)})
        for dice in product(range(1, 7), repeat=2)
    ]
    return {side: winners.count(side) / len(winners) for side in (*Side, None)}
