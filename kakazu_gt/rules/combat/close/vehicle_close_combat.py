"""The arithmetic of Close Combat against a vehicle, and by one (A11.5-.62, A11.8, G1.4231)."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakazu_gt.game.armament import MachineGuns
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.gunnery import Mount
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import Size
from kakazu_gt.rules.combat.armor.crews import is_stuck, manned_mounts, stun_drms, type_of, working_guns
from kakazu_gt.rules.combat.armor.vehicle_line import UNLIKELY_KILLS, Damage
from kakazu_gt.rules.combat.close.close_combat import Blow, attackers_drms
from kakazu_gt.rules.combat.close.contact import in_pillbox, is_manned
from kakazu_gt.rules.combat.close.fight import Fight
from kakazu_gt.rules.combat.close.street_fighting import is_street_fighting
from kakazu_gt.rules.combat.morale import face_of
from kakazu_gt.rules.combat.stealth import is_inexperienced
from kakazu_gt.rules.ruling import Note, Term, chance_of_at_least, drm, total

MINE_FOUND_ON = 3  # G1.4231
_VALUES = {Size.SQUAD: 5, Size.CREW: 4, Size.HALF_SQUAD: 3, Size.LEADER: 2, Size.HERO: 2}
_TANK_HUNTER_VALUE = 5


def value_terms(game: Situation, units: Sequence[Counter]) -> list[Term]:
    """These add up to the CC Value of a group. Each MMC has its own, and a SMC with another adds one."""
    best = sorted(units, key=lambda each: (each.is_smc, -_basic_value(each)))
    terms = []
    for unit in best:
        if unit.is_smc and unit is not best[0]:
            terms.append(drm(1, f"with {unit.title}", "A11.5"))
        else:
            rule = "G1.4231" if face_of(unit).tank_hunter else "A11.5"
            terms.append(drm(_basic_value(unit), unit.title, rule))
        if face_of(unit).assault_engineer:
            terms.append(drm(1, "Assault Engineers", "A11.5"))
        if is_inexperienced(game, unit):
            terms.append(drm(-1, "Inexperienced", "A11.5"))
        if unit.has(Status.PINNED):
            terms.append(drm(-1, "pinned", "A11.5"))
    return terms


def _basic_value(unit: Counter) -> int:
    """A Reduced-Strength squad keeps a squad's (G1.64)."""
    return _TANK_HUNTER_VALUE if face_of(unit).tank_hunter else _VALUES[face_of(unit).size]


def manned_guns(vehicle: Counter) -> MachineGuns | None:
    """An AAMG is manned only by an exposed crew. None says that the vehicle's MG are not recorded."""
    if not is_manned(vehicle):
        return MachineGuns()
    if not type_of(vehicle).machine_guns:
        return None
    guns, manned = working_guns(vehicle), manned_mounts(vehicle)
    bow, coaxial, aa = (guns[each] if each in manned else 0 for each in Mount)
    return MachineGuns(0 if is_stuck(vehicle) else bow, coaxial, aa)  # D8.5


def close_fp(vehicle: Counter) -> int:
    """A bow MG cannot be used in Close Combat (A11.61)."""
    guns = manned_guns(vehicle) or MachineGuns()
    return sum(guns) - guns.bow


def captured_at_once(fight: Fight) -> list[Counter]:
    """Unarmed vehicles that are Stopped and have no escort are captured at once (A11.52)."""

    def is_helpless(unit: Counter) -> bool:
        return unit.is_vehicle and not (type_of(unit).armed or unit.is_carrier or unit.has(Status.IN_MOTION))

    beaten = (side for side in Side if fight.able(side.enemy) and all(map(is_helpless, fight.force(side))))
    return [each for side in beaten for each in fight.force(side)]


def left_to_judge(game: Situation, vehicle: Counter) -> list[Note]:
    """The notes name what a combat with this vehicle does not resolve."""
    notes = []
    if manned_guns(vehicle) is None:
        notes.append(Note("its MG are not recorded, so its own attack, or the −1 for having none,", "A11.62"))
    if any(each.aboard == vehicle.id and each.is_infantry for each in game.stacks[vehicle.hex]):
        notes.append(Note("any part that exposed Passengers take, as escorts or attackers,", "A11.51"))
    if vehicle.has(Status.ABANDONED) or (type_of(vehicle).armed and not type_of(vehicle).armored):
        notes.append(Note("its capture", "A11.52"))
    return notes


@dataclass(frozen=True)
class Assault:
    """An assault is an attack on a vehicle by one unit, or by a unit and a SMC."""

    fight: Fight
    attackers: Sequence[Counter]
    vehicle: Counter
    value_terms: Sequence[Term]
    street_fighting: bool = False
    mine: bool = False

    @classmethod
    def of(cls, game: Situation, fight: Fight, units: Sequence[Counter], vehicle: Counter) -> "Assault":
        terms = value_terms(game, units)
        if vehicle.is_secret:
            terms.append(drm(-1, "against a concealed vehicle", "A11.5"))
        in_street = not fight.ambusher and all(is_street_fighting(game, each, vehicle) for each in units)
        return cls(fight, units, vehicle, terms, in_street)

    @property
    def targets(self) -> Sequence[Counter]:
        return (self.vehicle,)

    @property
    def value(self) -> int:
        return total(self.value_terms)

    @property
    def tank_hunters(self) -> list[Counter]:
        return [each for each in self.attackers if face_of(each).tank_hunter]

    @property
    def mine_carrier(self) -> Counter | None:
        """An unpinned T-H Hero may roll for an ATMM, and nobody else (G1.4231)."""
        return next((each for each in self.tank_hunters if not each.has(Status.PINNED)), None)

    @property
    def drms(self) -> list[Term]:
        terms = [*attackers_drms(self.fight, self.attackers), *_weaknesses(self.vehicle)]
        if self.street_fighting:
            terms.append(drm(-1, "Street Fighting", "A11.8"))
        if self.mine:
            terms.append(drm(-3, "ATMM", "C13.7"))
        escort = sum(each.half_squads for each in self.fight.units if self._escorts(each))
        return [*terms, drm(escort, "escorting Infantry", "A11.51")] if escort else terms

    def damage(self, original: int) -> Damage:
        final = original + total(self.drms)
        if final >= self.value:
            return Damage.IMMOBILIZED if final == self.value else Damage.NONE
        return Damage.BURNING if 2 * final <= self.value else Damage.DESTROYED

    @property
    def chance_to_kill(self) -> float:
        return self._chance_of(Damage.DESTROYED)

    @property
    def chance_to_harm(self) -> float:
        return self._chance_of(Damage.IMMOBILIZED)

    def _chance_of(self, least: Damage) -> float:
        """This is the chance of so much damage or more, an Unlikely Kill among it."""
        enough = [original for original in range(2, 13) if self.damage(original) >= least]
        if enough:
            return 1 - chance_of_at_least(max(enough) + 1)
        return sum(each >= least for each in UNLIKELY_KILLS.values()) / 6 / 36

    def _escorts(self, unit: Counter) -> bool:
        out_of_it = unit.has(Status.BROKEN, Status.PINNED, Status.UNARMED) or self.fight.leaves(unit)
        return unit.side is self.vehicle.side and not (out_of_it or in_pillbox(unit))


def _weaknesses(vehicle: Counter) -> list[Term]:
    """These DRM come from the state of the vehicle that is attacked (A11.51, A11.61)."""
    type, guns, terms = type_of(vehicle), manned_guns(vehicle), []
    if not type.armored:
        terms.append(drm(-3, "unarmored", "A11.51"))
    elif not type.closed_top:
        terms.append(drm(-2, "open-topped", "A11.61"))
    elif is_manned(vehicle) and not vehicle.has(Status.BUTTONED_UP):
        terms.append(drm(-1, "crew exposed", "A11.61"))
    if guns is not None and not any(guns):
        terms.append(drm(-1, "no manned MG", "A11.51"))
    stuck = is_stuck(vehicle) or not is_manned(vehicle)
    if type.armored and stuck:
        terms.append(drm(-1, "Immobile", "A11.61"))
    if vehicle.has(Status.IN_MOTION):
        terms.append(drm(2, "in Motion", "A11.51"))
    if vehicle.has(Status.TI):
        terms.append(drm(-1, "target TI", "A4.8"))
    return terms


@dataclass(frozen=True)
class VehicleBlow(Blow):
    """A vehicle attacks with all its MG together, against the CC Value of Infantry (A11.62)."""

    value: int = 1
    street_fighters: frozenset[CounterId] = frozenset()

    @classmethod
    def of(cls, game: Situation, fight: Fight, vehicle: Counter, targets: Sequence[Counter]) -> "VehicleBlow":
        ids = (each.id for each in targets if not fight.ambusher and is_street_fighting(game, each, vehicle))
        value = max(1, total(value_terms(game, targets)))
        return cls(fight, (vehicle,), targets, False, None, value, frozenset(ids))

    @property
    def fp(self) -> float:
        fp = close_fp(self.attackers[0]) / (2 if self._in_motion else 1)
        return fp / 2 if self._at_concealed else fp

    @property
    def defence(self) -> int:
        return self.value

    @property
    def notes(self) -> list[Note]:
        notes = [Note("Infantry defends against a vehicle with its CC Value", "A11.62"), *super().notes]
        return [*notes, Note("FP is halved in Motion", "A11.62")] if self._in_motion else notes

    @property
    def _in_motion(self) -> bool:
        return self.attackers[0].has(Status.IN_MOTION)

    def _drms_by_attackers(self) -> list[Term]:
        return [*super()._drms_by_attackers(), *stun_drms(self.attackers[0])]

    def _drms_against(self, target: Counter) -> list[Term]:
        terms = super()._drms_against(target)
        return [*terms, drm(1, "Street Fighting", "A11.8")] if target.id in self.street_fighters else terms
