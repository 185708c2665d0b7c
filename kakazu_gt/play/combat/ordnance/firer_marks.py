"""What a shot leaves on its firer: a facing, an Acquisition, a marker or a breakdown (C2.24, C6.5)."""

from dataclasses import replace

from kakazu_gt.game.armament import Shell, Turret
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.gunnery import Acquired, TargetType
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.combat.fire.fire_markers import BreakDown, with_marker
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.fire.fire_groups import most_uses
from kakazu_gt.rules.combat.fire.fire_kinds import marker_after
from kakazu_gt.rules.combat.ordnance.arcs import is_cramped
from kakazu_gt.rules.combat.ordnance.numbers import SMOKES
from kakazu_gt.rules.combat.ordnance.readiness import needs_intensive_fire
from kakazu_gt.rules.combat.ordnance.rounds import Round
from kakazu_gt.rules.combat.ordnance.target_cases import acquisition


def firer_marked(game: Game, round: Round, faces: Faces) -> tuple[Game, list[Task]]:
    """The tasks are for after the shot's results."""
    piece, handling, kind = round.piece, round.handling, round.order.kind
    weapon = _turned(game.by_id[piece.counter.id], round)
    weapon = weapon.laid(
        acquired=_acquired(round),
        shots=weapon.gunnery.shots + 1,
        intensive_fire=needs_intensive_fire(piece),
        arc_fixed=bool(piece.mount) and not piece.is_mortar and is_cramped(game, piece),
    )
    fails = sum(faces) >= handling.breakdown
    if faces[0] > handling.rof:
        weapon = with_marker(weapon, marker_after(weapon, kind))
    elif not fails:
        secret = piece.side if piece.crew and game.by_id[piece.crew.id].is_secret else None
        game = report(game, "keeps_rof", [game.bearer_of(weapon) or weapon], secret=secret, weapon=weapon)
    game = game.changed(weapon)
    if piece.crew and piece.crew.is_infantry:
        crew = game.by_id[piece.crew.id]
        crew = crew.having(used=tuple(dict.fromkeys((*crew.progress.used, weapon.id))))
        busy = len(crew.progress.used) >= most_uses(crew)
        game = game.changed(with_marker(crew, marker_after(piece.crew, kind)) if busy else crew)
    ruined = (weapon.id,) if sum(faces) >= (handling.elimination or 13) else ()
    return game, [BreakDown((weapon.id,), ruined)] if fails else []


def _turned(weapon: Counter, round: Round) -> Counter:
    """A vehicle with a turret turns only that (C5.11)."""
    if weapon.is_vehicle and round.piece.mount is not Turret.NONE:
        return weapon.laid(turret=(weapon.gunnery.turret + round.turn) % 6)
    return replace(weapon, facing=(weapon.facing + round.turn) % 6)


def _acquired(round: Round) -> Acquired | None:
    """A LATW, a Gun under 20mm, Canister and SMOKE outside a cave acquire nothing (C6.5, C6.56, G11.85)."""
    piece, party, area = round.piece, round.marks[0].party, round.order.target_type is TargetType.AREA
    if round.order.shell is Shell.CANISTER:
        return None
    known = area or party.at.underground or not party.unseen
    if (
        piece.is_latw
        or (piece.armament.calibre or 0) < 20
        or (round.order.shell in SMOKES and not party.at.underground)
        or not known
    ):
        return None
    return Acquired(party.at, max(-2, acquisition(piece, party, area) - 1), area)
