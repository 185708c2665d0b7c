"""Who an order to fire names, what it aims at, and the attacks that it comes to."""

from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.forces import Force
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.combat.fire.direct_fire import DirectFire, opening_in
from kakazu_gt.play.combat.fire.imagined_fire import imagined_attacks
from kakazu_gt.rules.combat.defensive.firing_again import kind_at_movers
from kakazu_gt.rules.combat.defensive.first_fire import movers_in, movers_of
from kakazu_gt.rules.combat.fire.best_group import best_group, second_target
from kakazu_gt.rules.combat.fire.exposure import Exposure, likely_exposure
from kakazu_gt.rules.combat.fire.fire_groups import FireGroup, can_direct, group_of
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, usual_kind
from kakazu_gt.rules.combat.fire.firers import inherent_fp, is_machine_gun, units_behind
from kakazu_gt.rules.combat.fire.given_fp import GivenShot, given_shot_attacks
from kakazu_gt.rules.combat.fire.group_fire import Aim, group_attacks
from kakazu_gt.rules.combat.fire.ift import Attack
from kakazu_gt.rules.combat.fire.targets import Movers, struck_at
from kakazu_gt.rules.position.caching import per_position
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal


@dataclass(frozen=True)
class FireOrder(DirectFire):
    """The units named use their own FP, the weapons fire, and the leaders direct.

    With `best`, the units named make their strongest legal group. With `spray`, they also attack `also_at`,
    or else the likeliest Location beside the target. An `fp`, `range` or `origin` makes it a shot by hand,
    with those figures in place of a group's. Defensive First Fire strikes only those who are `moving`, which
    a paused move supplies, with any hex that they `came_from`. Its MG may lay a Fire `lane`. `troops` are
    imagined firers at the `origin`. The best group is made `without` any weapons listed.
    """

    fp: float | None = None
    range: int | None = None
    drm: int = 0
    area_fire: bool = False
    advancing: bool | None = None
    led: bool | None = None
    exposure: Exposure | None = None
    best: bool = False
    spray: bool = False
    also_at: Location | None = None
    kind: FireKind | None = None
    moving: tuple[CounterId, ...] = ()
    came_from: Hex | None = None
    lane: bool = False
    troops: Force = ()
    without: tuple[CounterId, ...] = ()

    @property
    def by_hand(self) -> bool:
        return bool(self.fp or self.range or self.origin)

    def kind_in(self, view: Situation) -> FireKind:
        usual = usual_kind(view, units_behind(view, view.named(self.counters)))
        if self.kind and self.kind is not usual and not (self.kind.at_movers and usual.at_movers):
            raise Refusal(Note("That kind of fire belongs to another phase", "A7.1"))
        return self.kind or (self._kind_at_movers(view) if usual.at_movers else usual)

    def movers(self, view: Situation) -> Movers | None:
        """Defensive First Fire strikes only the units that are moving (A8.1)."""
        assert self.at
        if not self.kind_in(view).at_movers:
            return None
        if opening := opening_in(view):
            return (
                movers_of(view, opening.movers, self.exposure) if self.exposure else movers_in(view, opening)
            )
        if self.moving:
            unseen = any(id not in view.by_id for id in self.moving)  # This view has only their “?”.
            marks = [
                each.id for each in view.stacks.get(self.at.hex, ()) if unseen and each.kind is Kind.UNKNOWN
            ]
            return movers_of(view, (*self.moving, *marks), self.exposure or Exposure.MOVING)
        exposure = self.exposure or likely_exposure(view, self.at)
        return {each.id: exposure for each in struck_at(view, self.at, view.player.enemy)}

    def aim(self, view: Situation) -> Aim:
        assert self.at
        second = self.also_at
        if self.spray and not second:
            second = second_target(view, view.named(self.counters), self.at)
        at, second = outlook(view, self.at), second and outlook(view, second)
        came_from = opening.came_from if (opening := opening_in(view)) else self.came_from
        return Aim(at, second, self.movers(view), self.area_fire, self.drm, came_from)

    def group(self, view: Situation) -> FireGroup:
        if self not in (groups := _groups_in(view)):
            groups[self] = self._formed(view)
        return groups[self]

    def _formed(self, view: Situation) -> FireGroup:
        firers = view.named(self.counters)
        if not self.best:
            return group_of(view, firers, self.kind_in(view))
        aim = self.aim(view) if self.at else None
        units = [
            replace(unit, load=tuple(each for each in unit.load if each.id not in self.without))
            for unit in units_behind(view, firers)
        ]
        return best_group(view, units, self.kind_in(view), aim)

    def shot(self, view: Situation) -> GivenShot:
        """A shot by hand takes whatever is not given from the firers' own FP and the position."""
        firers = view.named(self.counters)
        armed = [each.type for each in firers if isinstance(each.type, InfantryType) and inherent_fp(each)]
        fp = self.fp or sum(each.firepower for each in armed)
        normal_range = self.range or min((each.normal_range for each in armed), default=0)
        if fp <= 0 or normal_range <= 0:
            raise BadInput("Give the `fp` and the Normal `range`, since no firer has any of its own.")
        return GivenShot(
            fp,
            normal_range,
            self.drm,
            self.area_fire,
            view.in_phase(Phase.ADVANCING_FIRE) if self.advancing is None else self.advancing,
            any(map(can_direct, firers)) if self.led is None else self.led,
            firers,
            self.exposure or (likely_exposure(view, self.at) if self.at else Exposure.NONE),
        )

    def worked_out(self, view: Situation) -> list[Attack]:
        if self.troops and self.origin and self.at:
            aim = Aim(outlook(view, self.at), area_fire=self.area_fire, other_drm=self.drm)
            exposure = self.exposure or likely_exposure(view, self.at)
            return imagined_attacks(view, self.troops, self.origin, aim, bool(self.advancing), exposure)
        if self.by_hand:
            attacks = given_shot_attacks(view, self.line(view), self.shot(view))
            if not self.moving:
                return attacks
            return [a._replace(targets=tuple(id for id in a.targets if id in self.moving)) for a in attacks]
        if self not in (attacks_by_order := _attacks_in(view)):
            attacks_by_order[self] = group_attacks(view, self.group(view), self.aim(view))
        return list(attacks_by_order[self])

    def _kind_at_movers(self, view: Situation) -> FireKind:
        """The best group keeps to those who have fired least, so that nobody takes FPF's risk unasked."""
        firers = view.named(self.counters)
        if not self.best:
            return kind_at_movers(firers)
        arms = [
            each
            for unit in firers
            for each in (unit, *unit.load)
            if inherent_fp(each) or is_machine_gun(each)
        ]
        kinds = [kind_at_movers([each]) for each in arms if not each.has(Status.MALFUNCTIONED)]
        return min(kinds, key=list(FireKind).index, default=FireKind.FIRST)


@per_position
def _groups_in(view: Situation) -> dict[FireOrder, FireGroup]:
    """An order's refusal, label and odds all ask for its group, and for its attacks."""
    return {}


@per_position
def _attacks_in(view: Situation) -> dict[FireOrder, list[Attack]]:
    return {}
