"""Residual FP and Fire Lanes as they attack a moving stack, and as they end (A8.2, A9.22)."""

from dataclasses import dataclass, replace
from typing import Any

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.progress import Sweep
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.fire.fire_markers import breakdown_of
from kakazu_gt.play.combat.results.attacks import attacked
from kakazu_gt.play.combat.results.task_order import after_the_results
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.defensive.fire_lanes import is_kept_up, lane_attacks
from kakazu_gt.rules.combat.defensive.first_fire import movers_of
from kakazu_gt.rules.combat.defensive.residual_fp import residual_at, residual_attacks
from kakazu_gt.rules.combat.fire.exposure import Exposure
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.firers import Firer
from kakazu_gt.rules.combat.fire.ift import Attack
from kakazu_gt.rules.combat.fire.machine_guns import handling


@dataclass(frozen=True)
class MeetResidual(Task):
    """The Location's Residual FP attacks the movers, or else the Fire Lane of the MG with id `lane`."""

    follows_snipers = True

    counters: tuple[CounterId, ...]
    careful: bool = False
    lane: str = ""

    def carry_out(self, game: Game) -> Game:
        movers = movers_of(game, self.counters, Exposure.ASSAULT if self.careful else Exposure.MOVING)
        lane = next((each for each in game.fire_lanes if each.weapon == self.lane), None)
        if not movers or (self.lane and not lane):
            return game
        origin = str(lane.origin) if lane else ""
        found = lane_attacks(game, lane, movers) if lane else residual_attacks(game, movers)
        attacks = []
        for attack in found:
            sweep = Sweep(origin, int(attack.fp), attack.drm)
            struck = [each for each in game.named(attack.targets) if not _has_met(each, sweep)]
            game = game.changed(*(each.having(swept=(*each.progress.swept, sweep)) for each in struck))
            if struck:
                attacks.append(_known_as(game, attack, struck))
        if not attacks:
            return game
        source = f"the Fire Lane in {origin}" if lane else "Residual FP"
        before = game
        said: dict[str, Any] = {"origin": source}
        if attacks[0].known_to:  # No earlier line tells of this roll.
            said["opening_words"] = f"Fire from {source}"
        game, faces = attacked(game, attacks, f"The attack of {source}", game.player.enemy, **said)
        return after_the_results(before, game, self._breakdown(game, faces))

    def _breakdown(self, game: Game, faces: Faces) -> list[Task]:
        """A Fire Lane's own DR can malfunction its MG (A9.223)."""
        weapon = game.by_id.get(self.lane)
        unit = weapon and game.bearer_of(weapon)
        if not (weapon and unit):
            return []
        gun = handling(game, Firer(unit, weapon.marked(Status.FIRST_FIRE, on=False)), FireKind.FIRST)
        return breakdown_of({weapon.id: gun}, faces)


@dataclass(frozen=True)
class ClearResidual(Task):
    """Residual FP and Fire Lanes come off as the Movement Phase ends (A8.2, A9.223)."""

    def carry_out(self, game: Game) -> Game:
        return replace(game, residual=(), fire_lanes=())


def in_residual(game: Game, at: Location) -> bool:
    return bool(residual_at(game, at)) or any(each.fp_in(at.hex) for each in game.fire_lanes)


def lanes_cancelled(game: Game) -> Game:
    """Each Fire Lane ends that its MG can no longer keep up (A9.223)."""
    for lane in game.fire_lanes:
        if not is_kept_up(game, lane):
            game = replace(game, fire_lanes=tuple(each for each in game.fire_lanes if each is not lane))
            game = report(game, "fire_lane_ends", at=lane.origin)
    return game


def _has_met(unit: Counter, sweep: Sweep) -> bool:
    """A unit is attacked once in a Location, unless the FP grows or the DRM falls (A8.22)."""
    met = (each for each in unit.progress.swept if each.lane == sweep.lane)
    return any(each.fp >= sweep.fp and each.drm <= sweep.drm for each in met)


def _known_as(game: Game, attack: Attack, struck: list[Counter]) -> Attack:
    """The DRM of an attack on a “?” might tell what is under it."""
    return attack._replace(targets=ids_of(struck), known_to=game.player if struck[0].is_secret else None)
