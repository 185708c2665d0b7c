"""The attacks that a side may make in its turn, where a vehicle makes Close Combat sequential (A11.31)."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.combat.close.close_combat import Blow
from kakazu_gt.rules.combat.close.contact import in_pillbox
from kakazu_gt.rules.combat.close.fight import Fight
from kakazu_gt.rules.combat.close.orders import Orders
from kakazu_gt.rules.combat.close.splits import defending_stacks
from kakazu_gt.rules.combat.close.vehicle_close_combat import Assault, VehicleBlow, close_fp
from kakazu_gt.rules.combat.morale import face_of
from kakazu_gt.rules.ruling import Note

_MOST_OF_A_KIND = 3  # Any other attack can be named in the action.


def first_to_attack(fight: Fight) -> Side:
    """An ambusher goes first (A11.34), or else the side with no vehicle, or else the ATTACKER."""
    mounted = {each.side for each in fight.vehicles}
    return fight.ambusher or (fight.attacker.enemy if mounted == {fight.attacker} else fight.attacker)


def targets_named(fight: Fight, side: Side, ids: Sequence[str]) -> list[Counter]:
    """An attack that names no target is on the enemy's Infantry, or on a vehicle if he has none."""
    enemy = fight.force(side.enemy)
    return [each for each in enemy if each.id in ids] if ids else fight.of(side.enemy) or enemy[:1]


def why_not_with_vehicles(by: Sequence[Counter], against: Sequence[Counter]) -> Note | None:
    """The note says which rule forbids an attack in which a vehicle takes part."""
    at_vehicle, by_vehicle = (any(each.is_vehicle for each in units) for units in (against, by))
    if (at_vehicle or by_vehicle) and any(map(in_pillbox, (*by, *against))):
        return Note("There is no Close Combat between a vehicle and a pillbox", "B30.6")
    if by_vehicle and (at_vehicle or len(by) > 1):
        return Note("A vehicle attacks alone, and only Infantry", "A11.62")
    if at_vehicle and len(against) > 1:
        return Note("An attack on a vehicle has no other target", "A11.5")
    if at_vehicle and (len(by) > 2 or sum(not each.is_smc for each in by) > 1):
        return Note("A vehicle is attacked by one unit, with at most a leader or hero", "A11.5")
    return None


@dataclass(frozen=True)
class SequentialTurn:
    """It is a side's turn. The `spent` have attacked, and the `struck` have been attacked by Infantry."""

    game: Situation
    fight: Fight
    side: Side
    orders: Orders
    spent: Collection[str] = ()
    struck: Collection[str] = ()

    def attacks(self) -> list[Blow | Assault]:
        """These are the next attack that the orders name, or else those worth offering, the best first."""
        if named := [each for each in self.orders.attacks if self._is_ours(each.by)]:
            return [attack for each in named if (attack := self._as_ordered(*each))][:1]
        assaults = sorted(self._assaults(), key=lambda each: (-each.chance_to_harm, len(each.attackers)))
        blows = sorted(self._blows(), key=lambda each: (-each.expected_loss, len(each.attackers)))
        by_vehicles = sorted(self._vehicle_blows(), key=lambda each: -each.expected_loss)
        on_foot: list[Blow | Assault] = [*blows[:_MOST_OF_A_KIND], *assaults[:_MOST_OF_A_KIND]]
        return [*sorted(on_foot, key=lambda each: -each.chance_to_harm), *by_vehicles[:_MOST_OF_A_KIND]]

    def hunters(self) -> list[Counter]:
        """These T-H Heroes have still to attack an AFV that is there, as they must (G1.423)."""
        prey = any(each.side is not self.side and type_of(each).armored for each in self.fight.vehicles)
        return [each for each in self._ready() if prey and each.is_infantry and face_of(each).tank_hunter]

    def _is_ours(self, ids: Sequence[str]) -> bool:
        return any(each.id in ids for each in self.fight.force(self.side))

    def _ready(self) -> list[Counter]:
        armed = [each for each in self.fight.vehicles if each.side is self.side and close_fp(each)]
        resting = {*self.spent, *self.orders.withhold}
        return [each for each in (*self.fight.able(self.side), *armed) if each.id not in resting]

    def _as_ordered(self, by: Sequence[str], against: Sequence[str]) -> Blow | Assault | None:
        units = [each for each in self._ready() if each.id in by]
        targets = targets_named(self.fight, self.side, against)
        if not (units and targets) or why_not_with_vehicles(units, targets):
            return None
        if targets[0].is_vehicle:
            return Assault.of(self.game, self.fight, units, targets[0])
        if units[0].is_vehicle:
            return VehicleBlow.of(self.game, self.fight, units[0], targets)
        targets = [each for each in targets if each.id not in self.struck]
        return self._blow(units, targets) if targets else None

    def _assaults(self) -> Iterator[Assault]:
        units = [each for each in self._ready() if each.is_infantry and not in_pillbox(each)]
        units.sort(key=lambda each: each.is_smc)
        teams = [[each] for each in units]
        teams += [[unit, smc] for number, unit in enumerate(units, 1) for smc in units[number:] if smc.is_smc]
        for vehicle in (each for each in self.fight.vehicles if each.side is not self.side):
            yield from (Assault.of(self.game, self.fight, team, vehicle) for team in teams)

    def _blows(self) -> Iterator[Blow]:
        """Infantry attacks together, or a stack at a time if the rest could then go for a vehicle."""
        units = [each for each in self._ready() if each.is_infantry and each not in self.hunters()]
        targets = [each for each in self.fight.of(self.side.enemy) if each.id not in self.struck]
        if not (units and targets):
            return
        yield self._blow(units, targets)
        stacks = defending_stacks(self.fight, units)
        if len(stacks) > 1 and any(each.side is not self.side for each in self.fight.vehicles):
            yield from (self._blow(each, targets) for each in stacks)

    def _blow(self, units: Sequence[Counter], targets: Sequence[Counter]) -> Blow:
        return Blow(self.fight, units, targets, self.fight.turns_hand_to_hand)

    def _vehicle_blows(self) -> Iterator[VehicleBlow]:
        targets = [each for each in self.fight.of(self.side.enemy) if not in_pillbox(each)]
        stacks = defending_stacks(self.fight, targets)
        for vehicle in (each for each in self._ready() if each.is_vehicle):
            for some in [targets, *stacks] if len(stacks) > 1 else stacks:
                yield VehicleBlow.of(self.game, self.fight, vehicle, some)
