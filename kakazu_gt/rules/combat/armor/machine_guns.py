"""A vehicle's bow, coaxial and anti-aircraft MG, as they attack on the IFT (D1.8-.83, D3.5-.54)."""

from collections.abc import Sequence
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.gunnery import Mount
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.armor.crews import (
    MOUNT_RANGES,
    fires_pinned,
    is_stuck,
    out_of_action,
    stun_drms,
    type_of,
    working_guns,
)
from kakazu_gt.rules.combat.armor.fire_limits import (
    OUTSIDE_ITS_ARC,
    turn_already_made,
    turns_on_the_move,
    turret_of,
    why_vehicle_holds_fire,
)
from kakazu_gt.rules.combat.armor.target_facing import is_hull_down
from kakazu_gt.rules.combat.cases import halvings
from kakazu_gt.rules.combat.defensive.time_in_sight import is_moving_target
from kakazu_gt.rules.combat.fire.exposure import Exposure
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.firers import players_drm, why_unfit
from kakazu_gt.rules.combat.fire.group_fire import Aim
from kakazu_gt.rules.combat.fire.ift import COLUMNS, Attack, Factor, Share, column
from kakazu_gt.rules.combat.fire.line_of_fire import BESIDE, line_of_fire, must_bear, position_factors
from kakazu_gt.rules.combat.fire.targets import (
    Party,
    factors_against,
    parties_at,
    party_words,
    target_drms,
)
from kakazu_gt.rules.combat.ordnance.arcs import ARC_FIXED, case_a, turn_needed
from kakazu_gt.rules.combat.ordnance.field_of_fire import too_steep, why_engaged
from kakazu_gt.rules.landing.shore import under_way
from kakazu_gt.rules.ruling import Note, Refusal, Term, drm
from kakazu_gt.rules.sight.covered_arcs import in_arc_of
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.special.kr import caves_beside

BREAKDOWN = 12
_STUCK_BOW = Note("An immobile vehicle's bow MG fires in its own hex only at those who are entering", "D8.5")


class MachineGunAttack(NamedTuple):
    """These MG attack together. The turret must `turn` for it, at the cost of `case_a`."""

    mounts: tuple[Mount, ...]
    line: LineOfSight
    turn: int
    case_a: tuple[Term, ...]
    attacks: list[Attack]

    @property
    def merit(self) -> int:
        """A better attack has more merit. A column to the right is worth about one point of DRM."""
        used = column(self.attacks[0].fp)
        return COLUMNS.index(used) - self.attacks[0].drm if used else -99


def why_mount_cannot_fire(view: Situation, vehicle: Counter, mount: Mount, kind: FireKind) -> Note | None:
    """The note says why this MG cannot fire now at any target."""
    fired = vehicle.gunnery.fired
    if note := out_of_action(vehicle) or why_unfit(view, vehicle, kind):
        return note
    if mount in (*vehicle.gunnery.jammed, *vehicle.gunnery.ruined):
        return Note(f"Its {mount.words} has malfunctioned", "D3.7")
    if mount not in working_guns(vehicle):
        return Note(f"It has no {mount.words}", "D1.8")
    if fired and mount in fired.machine_guns:
        return Note("Each of a vehicle's MG fires once in a Player Turn", "D3.5")
    if mount is Mount.AA and vehicle.has(Status.BUTTONED_UP):
        return Note("Only an exposed crew can fire the AAMG", "D1.83")
    return why_vehicle_holds_fire(view, vehicle, kind, main=False)


def ready_mounts(view: Situation, vehicle: Counter, kind: FireKind) -> list[Mount]:
    """`Refusal` is raised if none of its MG can fire."""
    notes = {each: why_mount_cannot_fire(view, vehicle, each, kind) for each in working_guns(vehicle)}
    if ready := [each for each, note in notes.items() if not note]:
        return ready
    raise Refusal(next(filter(None, notes.values()), Note("It has no MG that works", "D3.7")))


def best_machine_gun_attack(view: Situation, vehicle: Counter, kind: FireKind, aim: Aim) -> MachineGunAttack:
    """All that bear fire together, unless the coaxial MG's Case A would cost the others more than it adds."""
    line = line_of_fire(view, vehicle.location, aim.at)
    must_bear(view, line)
    notes = {each: _why_not_at(view, vehicle, each, kind, line) for each in ready_mounts(view, vehicle, kind)}
    if not (bearing := [each for each, note in notes.items() if not note]):
        raise Refusal(notes.get(Mount.COAXIAL) or next(filter(None, notes.values())))
    whole = attack_by_mounts(view, vehicle, bearing, kind, aim)
    others = [each for each in bearing if each is not Mount.COAXIAL]
    if not (whole.case_a and others):
        return whole
    return max(attack_by_mounts(view, vehicle, others, kind, aim), whole, key=lambda each: each.merit)


def attack_by_mounts(
    view: Situation, vehicle: Counter, mounts: Sequence[Mount], kind: FireKind, aim: Aim
) -> MachineGunAttack:
    """`Refusal` is raised if any of these MG cannot make the attack."""
    line = line_of_fire(view, vehicle.location, aim.at)
    must_bear(view, line)
    for mount in mounts:
        if note := why_mount_cannot_fire(view, vehicle, mount, kind) or _why_not_at(
            view, vehicle, mount, kind, line
        ):
            raise Refusal(note)
    if note := _why_not_there(view, vehicle, line):
        raise Refusal(note)
    turret, turn, turning = turret_of(vehicle), 0, list[Term]()
    if Mount.COAXIAL in mounts:
        turn = turn_needed(turret, aim.at.hex)
        if kind is not FireKind.BOUNDING:
            turning = case_a(view, turret, turn) or turn_already_made(vehicle, main=False)
    other = players_drm(aim.other_drm)
    attacks = []
    for at in (aim.at, *(cave.location for cave in caves_beside(view, aim.at))):
        parties = parties_at(view, at, vehicle.side, aim.movers)
        for party in parties:
            against = [*factors_against(view, party), *([] if at == aim.at else [BESIDE])]
            shares = tuple(_share(view, vehicle, each, kind, line, against) for each in mounts)
            cover = target_drms(view, [line], party._replace(came_from=aim.came_from), vehicle.side)
            attacks.append(
                Attack(
                    party_words(view, party, len(parties) == 1),
                    sum(each.fp for each in shares),
                    drms=(
                        *cover,
                        *turning,
                        *_fixed_mount(view, vehicle, mounts, party),
                        *stun_drms(vehicle),
                        *other,
                    ),
                    at=at,
                    shares=shares,
                    targets=party.ids,
                    small_arms=True,
                )
            )
    return MachineGunAttack(tuple(mounts), line, turn, tuple(turning), attacks)


def _why_not_at(
    view: Situation, vehicle: Counter, mount: Mount, kind: FireKind, line: LineOfSight
) -> Note | None:
    name = mount.words
    if line.range > 2 * MOUNT_RANGES[mount]:
        return Note(f"Range {line.range} is over twice the Normal Range of its {name}", "A7.22")
    if mount is Mount.BOW and not line.range and is_stuck(vehicle) and not kind.at_movers:
        return None if vehicle.progress.spent else _STUCK_BOW  # It stuck in this very phase.
    if mount is Mount.AA or not line.range:
        return None
    if steep := too_steep(view, turret_of(vehicle), line.origin, line.to):
        return steep
    if mount is Mount.BOW:
        if is_hull_down(view, line.to, vehicle):
            return Note("Its bow MG cannot fire at a target to which it is Hull Down", "D4.223")
        bears = in_arc_of(vehicle.hex, vehicle.facing, line.to.hex)
        return None if bears else Note("Its bow MG fires only within the hull's Covered Arc", "D1.81")
    if not turn_needed(turret_of(vehicle), line.to.hex):
        return None
    if kind is FireKind.BOUNDING:
        return None if turns_on_the_move(view, vehicle) else OUTSIDE_ITS_ARC
    return ARC_FIXED if vehicle.gunnery.arc_fixed else None


def _why_not_there(view: Situation, vehicle: Counter, line: LineOfSight) -> Note | None:
    if str(line.to) in vehicle.progress.fired_at:
        return Note("Its MG must fire together at the same target, and some have", "A7.55")
    return why_engaged(view, turret_of(vehicle), line.to)


def _share(
    view: Situation,
    vehicle: Counter,
    mount: Mount,
    kind: FireKind,
    line: LineOfSight,
    against: Sequence[Factor],
) -> Share:
    cases = (
        (line.range > MOUNT_RANGES[mount], "long range", "A7.22"),
        (kind is FireKind.BOUNDING, "Bounding First Fire", "D3.31"),
        (kind is FireKind.ADVANCING, "Advancing Fire", "D3.53"),
        (under_way(view.board, vehicle), "it has not Stopped", "D2.42"),
        (fires_pinned(vehicle), "a pinned crew", "A7.82"),
    )
    own = halvings(cases)
    factors = (*position_factors(view, line, [vehicle]), *own, *against)
    return Share(mount.words, working_guns(vehicle)[mount], factors)


def _fixed_mount(view: Situation, vehicle: Counter, mounts: Sequence[Mount], party: Party) -> list[Term]:
    driving = any(each.is_vehicle and is_moving_target(view, each) for each in party.units)
    moving = driving or party.exposure in (Exposure.MOVING, Exposure.ASSAULT)
    fixed = Mount.BOW in mounts and type_of(vehicle).fixed_bow_mg
    return [drm(1, "a fixed bow MG, at a moving target", "D1.81")] if fixed and moving else []
