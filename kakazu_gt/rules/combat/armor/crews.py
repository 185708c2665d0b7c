"""A vehicle's Inherent crew: its morale, when it is exposed, and its chance to survive (D5)."""

from kakazu_gt.board import Terrain
from kakazu_gt.game.armament import MachineGuns
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.gunnery import Mount
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import FIRE_MARKERS, OUT_OF_ACTION, SHOCKS, Status
from kakazu_gt.game.units import InfantryType, UnitType, VehicleType
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.ruling import Note, Term, drm

_AFV_MORALE, _OTHER_MORALE = 8, 7  # for the Japanese (D5.1), and for Americans who fight them (G17.3)
MOUNT_RANGES = {Mount.BOW: 8, Mount.COAXIAL: 12, Mount.AA: 8}  # Normal Range (D1.81-.83)
_CANNOT_ATTACK = {
    Status.ABANDONED: Note("An Abandoned vehicle cannot attack", "D5.41"),
    Status.STUNNED: Note("A Stunned AFV cannot attack in this Player Turn", "D5.34"),
    **dict.fromkeys(SHOCKS, Note("A Shocked AFV cannot attack", "C7.42")),
    Status.CREW_BROKEN: Note("A broken crew cannot attack", "A10.4"),
}


def type_of(vehicle: Counter) -> VehicleType:
    assert isinstance(vehicle.type, VehicleType)
    return vehicle.type


def has_crew(vehicle: Counter) -> bool:
    """An unarmed vehicle has only a driver, who is never treated as a crew (D5.1)."""
    return type_of(vehicle).armed and not vehicle.has(Status.ABANDONED)


def has_machine_guns(counter: Counter) -> bool:
    """A landing craft's MG have rules of their own (G12.5)."""
    return counter.is_vehicle and not counter.is_craft and any(type_of(counter).machine_guns or ())


def working_guns(vehicle: Counter) -> dict[Mount, int]:
    """Each mount whose MG has not malfunctioned has this much FP."""
    guns = type_of(vehicle).machine_guns or MachineGuns()
    fps = zip(Mount, (guns.bow, guns.coaxial, guns.anti_aircraft + guns.second_anti_aircraft), strict=True)
    out = (*vehicle.gunnery.jammed, *vehicle.gunnery.ruined)
    return {mount: fp for mount, fp in fps if fp and mount not in out}


def manned_mounts(vehicle: Counter) -> tuple[Mount, ...]:
    """A crew that is buttoned up has no AAMG, and under an open top only a bow MG (D1.83, D5.3)."""
    if not vehicle.has(Status.BUTTONED_UP):
        return tuple(working_guns(vehicle))
    within = (Mount.BOW, Mount.COAXIAL) if type_of(vehicle).closed_top else (Mount.BOW,)
    return tuple(each for each in working_guns(vehicle) if each in within)


def as_set_up(counter: Counter) -> Counter:
    """A closed-topped AFV sets up buttoned up, until its owner says otherwise (D5.2)."""
    closed = isinstance(counter.type, VehicleType) and counter.type.closed_top
    return counter.marked(Status.BUTTONED_UP) if closed else counter


def is_stuck(vehicle: Counter) -> bool:
    """The vehicle cannot leave its place, being immobilized, Bogged or Mired."""
    return vehicle.has(Status.IMMOBILIZED, Status.BOGGED, Status.MIRED)


def is_stunned_or_shocked(vehicle: Counter) -> bool:
    return vehicle.has(Status.STUNNED, *SHOCKS)


def crew_type(vehicle: Counter) -> UnitType:
    """A crew takes this form as it leaves its vehicle (D5.1), or its craft (G12.112)."""
    if vehicle.is_craft and vehicle.side is Side.AMERICAN:
        return counter_type("us-craft-crew")
    return counter_type("japanese-vehicle-crew" if vehicle.side is Side.JAPANESE else "us-vehicle-crew")


def crew_morale(vehicle: Counter) -> int:
    """A crew that has broken has the morale of its counter's broken side."""
    crew = crew_type(vehicle)
    if vehicle.has(Status.CREW_BROKEN) and isinstance(crew, InfantryType) and crew.broken_morale:
        return crew.broken_morale
    return _AFV_MORALE if type_of(vehicle).armored or vehicle.is_craft else _OTHER_MORALE


def stun_drms(vehicle: Counter) -> list[Term]:
    """A crew that was once Stunned adds one to its attacks, checks and survival (D5.34)."""
    if stuns := vehicle.damage.stuns:
        earlier = stuns - 1 if vehicle.has(Status.STUNNED) else stuns
        rule = "G12.111" if vehicle.is_craft else "G14.33"
        return [drm(earlier, "Stunned before", rule)] if earlier else []
    return [drm(1, "Stunned before", "D5.34")] if vehicle.has(Status.STUNNED_BEFORE) else []


def fires_pinned(unit: Counter) -> bool:
    """A pinned crew's FP is halved, unless it has a closed top to button up under (A7.82)."""
    return unit.has(Status.CREW_PINNED) and not type_of(unit).closed_top


def survival_drms(unit: Counter) -> list[Term]:
    """The unit is a vehicle, for its crew (D5.6), or a Passenger (D6.9)."""
    if not unit.is_vehicle:
        return [drm(1, "broken", "D6.9")] if unit.has(Status.BROKEN) else []
    if unit.is_craft and unit.damage.stuns:
        return [drm(unit.damage.stuns, "its Stuns", "G12.691")]
    shaken = is_stunned_or_shocked(unit) or unit.has(Status.CREW_BROKEN, Status.STUNNED_BEFORE)
    return [drm(1, "a crew that is broken, Shocked or has been Stunned", "D5.6")] if shaken else []


def out_of_action(vehicle: Counter) -> Note | None:
    """The note says why a vehicle cannot attack."""
    return next((note for status, note in _CANNOT_ATTACK.items() if vehicle.has(status)), None)


def must_abandon(vehicle: Counter) -> bool:
    """A crew that a Stun has Recalled leaves an AFV that cannot drive off (D5.341)."""
    recalled = vehicle.has(Status.RECALLED) and vehicle.has(Status.STUNNED_BEFORE)
    return recalled and is_stuck(vehicle) and not is_stunned_or_shocked(vehicle)


def cannot_abandon(game: Situation, vehicle: Counter, wrecks: bool = False) -> Note | None:
    moved = vehicle.progress.spent or vehicle.has(Status.IN_MOTION, Status.IN_REVERSE)
    on_the_ground = vehicle.on_map and not (vehicle.aboard or game.board.has(vehicle.hex, Terrain.DEEP_OCEAN))
    cases = (
        (not game.in_phase(Phase.MOVEMENT) or vehicle.side is not game.player, "in its own Movement Phase"),
        (moved or vehicle.has(Status.FIRED, *FIRE_MARKERS), "a vehicle that has not moved or fired"),
        (not on_the_ground, "a vehicle that is on the ground"),
        (vehicle.has(*OUT_OF_ACTION), "if it is not Stunned, Shocked or broken"),
        (wrecks and passengers(game, vehicle), "a wreck once its Passengers have unloaded"),
    )
    return next((Note(f"A crew leaves only {when}", "D5.41") for met, when in cases if met), None)
