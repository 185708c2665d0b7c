"""What a shot at a moving stack leaves behind it, and what it costs those who fire again (A8.2-A8.31)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.residual import Residual
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.fire.fire_markers import with_marker
from kakazu_gt.play.combat.results.checks import MoraleCheck
from kakazu_gt.play.combat.results.harm import random_selection
from kakazu_gt.play.counter_lists import ids_of, survivors
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.defensive.fire_lanes import lanes_of
from kakazu_gt.rules.combat.defensive.residual_fp import outside_drm, residual_left, where_left
from kakazu_gt.rules.combat.fire.fire_groups import FireGroup
from kakazu_gt.rules.combat.fire.fire_kinds import fires_again
from kakazu_gt.rules.combat.fire.firers import is_anti_tank_rifle
from kakazu_gt.rules.combat.fire.group_fire import Aim
from kakazu_gt.rules.combat.fire.ift import Attack
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire


class WeaponShare(NamedTuple):
    """The MG with this id, which may since have been lost, gave so much of an attack's FP."""

    weapon: str
    fp: float


@dataclass(frozen=True)
class LeaveResidual(Task):
    """The units' own `fp` counts, and that of each MG that neither kept its ROF nor failed (A8.23)."""

    at: Location
    fp: float
    weapons: tuple[WeaponShare, ...] = ()
    cowered: int = 0
    outside_drm: int = 0
    air_bursts: bool = False

    def carry_out(self, game: Game) -> Game:
        spent = sum(each.fp for each in self.weapons if _is_spent(game, each.weapon))
        left = residual_left(self.fp + spent, self.cowered, self.outside_drm, self.air_bursts)
        if left <= max((each.fp for each in game.residual if each.at == self.at), default=0):
            return game  # A8.21
        residual = (*(each for each in game.residual if each.at != self.at), Residual(self.at, left))
        return report(replace(game, residual=residual), "residual_left", at=self.at, fp=left)


@dataclass(frozen=True)
class ProtectiveCheck(Task):
    """Those who used FPF take the attack's own DR as a NMC. A 2 or a 12 falls on one at random (A8.31)."""

    counters: tuple[CounterId, ...]
    faces: Faces

    def carry_out(self, game: Game) -> Game:
        units = picked = survivors(game, self.counters)
        if sum(self.faces) in (2, 12):
            game, picked = random_selection(game, units)
        game = report(game, "protective_check", units)
        return game.then(
            *(MoraleCheck(each.id, faces=self.faces, spared=each not in picked) for each in units)
        )


def forfeiting_rof(game: Game, group: FireGroup, aim: Aim, lane: bool) -> list[CounterId]:
    """A MG keeps no ROF if it lays a Fire Lane, or if its unit is firing again (A8.3, A9.22)."""
    laned = [each.weapon for each in lanes_of(game, group, aim.at)] if lane else []
    again = _firing_again(group)
    return [*laned, *(each.weapon.id for each in group.firers if each.weapon and each.unit.id in again)]


def after_first_fire(
    game: Game, group: FireGroup, aim: Aim, attacks: Sequence[Attack], faces: Faces, lane: bool
) -> tuple[Game, list[Task]]:
    """`group` is as it stood before it fired. The tasks are for after the attack's other effects."""
    cowered = attacks[0].columns_cowered(faces)
    lanes = lanes_of(game, group, aim.at) if lane and not cowered else []  # A9.22
    for each in lanes:
        game = replace(game, fire_lanes=(*game.fire_lanes, each))
        game = report(game, "fire_lane", at=each.origin, fp=each.fp, end=each.hexes[-1])
    tasks: list[Task] = []
    for at in filter(None, (aim.at, aim.second)):
        attack = max((each for each in attacks if each.at == at), key=lambda each: each.fp)
        tasks += _residual(game, group, attack, cowered, [each.weapon for each in lanes])
        if at.place is Place.CAVE:
            game = report(game, "cave_residual", at=at)
    return _marked_final(game, group), [*tasks, *_protective_checks(group, faces)]


def _residual(
    game: Game, group: FireGroup, attack: Attack, cowered: int, laned: list[CounterId]
) -> list[Task]:
    """A MG that lays a Fire Lane leaves that in place of its share."""
    assert attack.at
    lines = [line_of_fire(game, origin, attack.at) for origin in group.origins(game)]
    if not (at := where_left(game, lines)):
        return []
    shares = [
        (firer, share)
        for firer, share in zip(group.firers, attack.shares, strict=True)
        if not is_anti_tank_rifle(firer.counter)
    ]
    own = sum(share.fp for firer, share in shares if not firer.weapon)
    weapons = (WeaponShare(firer.weapon.id, share.fp) for firer, share in shares if firer.weapon)
    counted = tuple(each for each in weapons if each.weapon not in laned)
    return [LeaveResidual(at, own, counted, cowered, outside_drm(game, attack, lines))]


def _firing_again(group: FireGroup) -> set[CounterId]:
    return {each.unit.id for each in group.firers if fires_again(each.counter, group.kind)}


def _marked_final(game: Game, group: FireGroup) -> Game:
    """If a unit or any of its weapons fires again, it and all its weapons are marked Final Fire (A8.3)."""
    marked = (each for unit in game.named(_firing_again(group)) for each in (unit, *unit.load))
    return game.changed(*(with_marker(each, Status.FINAL_FIRE) for each in marked))


def _protective_checks(group: FireGroup, faces: Faces) -> list[Task]:
    """Only those who were already marked Final Fire take the NMC, after any leader who directed them."""
    units = {each.unit.id for each in group.firers if each.counter.has(Status.FINAL_FIRE)}
    checking = [*group.leaders, *(each for each in group.units if each.id in units)] if units else []
    return [ProtectiveCheck(ids_of(checking), faces)] if checking else []


def _is_spent(game: Game, id: str) -> bool:
    weapon = game.by_id.get(id)
    return bool(
        weapon and weapon.has(Status.FIRST_FIRE, Status.FINAL_FIRE) and not weapon.has(Status.MALFUNCTIONED)
    )
