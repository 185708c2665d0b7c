"""Which vehicles a FT or DC attacks, and how well a DC is positioned on an AFV (A22.34, A23.5, C7.346)."""

from collections import Counter as Tally
from dataclasses import replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.primed import Delivery, Primed
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.rules.combat.armor.crews import has_crew, type_of
from kakazu_gt.rules.combat.armor.projectiles import DEMOLITION_CHARGE
from kakazu_gt.rules.combat.armor.small_arms import is_open
from kakazu_gt.rules.combat.armor.target_facing import TargetFacing, target_facing
from kakazu_gt.rules.combat.armor.to_kill import Fate, VehicleHit, kill_number_for, plate_met
from kakazu_gt.rules.combat.cases import drms_that_apply
from kakazu_gt.rules.combat.fire.ift import THROWS
from kakazu_gt.rules.combat.fire.line_of_fire import rise
from kakazu_gt.rules.combat.fire.targets import Movers, Party, parties_at, struck_at
from kakazu_gt.rules.landing.shore import under_way
from kakazu_gt.rules.ruling import Note, Refusal, Term, total

OPTIMAL, SUCCESSFUL, POOR = 5, 8, 11  # the highest Position DR of each kind (C7.346)
_IMMOBILE = (Status.IMMOBILIZED, Status.BOGGED, Status.MIRED, *OUT_OF_ACTION)


def afvs_at(view: Situation, at: Location, side: Side | None, movers: Movers | None = None) -> list[Counter]:
    """These Known enemy AFV could be the main target. A landing craft never is (G12.611)."""
    return [
        each
        for each in struck_at(view, at, side)
        if each.is_vehicle and type_of(each).armored and not (each.is_craft or each.is_secret)
        if each.side is not side and (movers is None or each.id in movers)
    ]


def check_not_only_craft(
    view: Situation, at: Location, side: Side | None, movers: Movers | None = None
) -> None:
    """`Refusal` is raised if the attack could strike nothing but landing craft."""
    struck = [each for each in struck_at(view, at, side) if movers is None or each.id in movers]
    if struck and all(each.is_craft for each in struck):
        raise Refusal(Note("A FT or DC cannot attack a landing craft, or those aboard it", "G12.611"))


def chosen_afv(
    view: Situation, at: Location, side: Side | None, id: str = "", movers: Movers | None = None
) -> Counter | None:
    """Naming an AFV as the main target costs nothing, so the first is taken if none is named."""
    found = [each for each in afvs_at(view, at, side, movers) if id in ("", each.id)]
    if id and not found:
        raise Refusal(Note("The main target must be a Known enemy AFV in that Location", "A23.5"))
    return next(iter(found), None)


def soft_parties(
    view: Situation, at: Location, side: Side | None, movers: Movers | None, afv: Counter | None
) -> list[Party]:
    """These are attacked on the IFT. With no `side`, friend and foe are."""
    parties = (
        party._replace(units=tuple(each for each in party.units if each != afv and not each.is_craft))
        for party in parties_at(view, at, side, movers)
    )
    return [each for each in parties if each.units] or [Party(at)]


def charge_hit(afv: Counter, primed: Primed, position: int, turret: bool, die: int = 1) -> VehicleHit | None:
    """A DC with this Final Position DR may harm the AFV. In its own hex a `die` gives the Target Facing."""
    if position > SUCCESSFUL:
        return None
    facing = facing_met(afv, primed, turret, die)
    return VehicleHit(DEMOLITION_CHARGE, primed.origin, turret, aerial=position <= OPTIMAL, facing=facing)


def facing_met(afv: Counter, primed: Primed, turret: bool = False, die: int = 1) -> TargetFacing:
    """The AFV's facing is taken as it was when the DC was delivered (A23.5)."""
    return target_facing(replace(afv, facing=primed.vehicle_facing), primed.origin.hex, turret, die)


def position_drms(view: Situation, afv: Counter, primed: Primed, die: int = 1) -> list[Term]:
    thrown, facing, type = primed.delivery is Delivery.THROWN, facing_met(afv, primed, die=die), type_of(afv)
    cases = (
        (under_way(view.board, afv), 2, "it is moving or in Motion"),
        (thrown, 3 if primed.from_moving_vehicle else 2, "Thrown"),
        (facing is TargetFacing.FRONT, 1, "through its front"),
        (is_open(afv) and has_crew(afv), 1, "its crew is exposed"),
        (thrown and primed.late, 1, "in the Advancing Fire Phase"),
        (primed.cx, 1, "CX"),
        (facing is TargetFacing.REAR, -1, "through its rear"),
        (rise(view, primed.at, primed.origin) >= 1, -1 if type.closed_top else -2, "Case B: from above"),
        (afv.has(*_IMMOBILE), -2, "it is Immobile"),
        (not type.closed_top, -2, "it is open-topped"),
        (afv.bypassing is not None and afv.hex == primed.origin.hex, -2, "it is in Bypass in the same hex"),
    )
    return drms_that_apply(cases, "C7.346")


def fates_from(
    view: Situation, afv: Counter, hit: VehicleHit | None, fails_on: int = 12
) -> dict[Fate, float]:
    """These are the chances of each fate. There are none if the AFV's armor is not recorded."""
    if not hit:
        return {Fate.UNHARMED: 1}
    if not (plate := plate_met(view, afv, hit)):
        return {}
    number = kill_number_for(afv, hit, plate)
    rolls = Tally(number.fate(sum(each)) if sum(each) < fails_on else Fate.UNHARMED for each in THROWS)
    return {fate: rolls[fate] / len(THROWS) for fate in sorted(rolls, reverse=True)}


def charge_fates(view: Situation, afv: Counter, primed: Primed) -> dict[Fate, float]:
    """The chances allow for the Position DR, and for any dr that gives the Target Facing."""
    dice = (1, 3, 5) if rolls_for_facing(afv, primed) else (1,)
    hits = Tally(
        charge_hit(afv, primed, coloured + white + modifier, coloured < white, die)
        for die, modifier in ((die, total(position_drms(view, afv, primed, die))) for die in dice)
        for coloured, white in THROWS
    )
    chances: dict[Fate, float] = {}
    for hit, count in hits.items():
        if not (fates := fates_from(view, afv, hit, primed.fails_on)):
            return {}
        for fate, chance in fates.items():
            chances[fate] = chances.get(fate, 0) + chance * count / hits.total()
    return dict(sorted(chances.items(), reverse=True))


def rolls_for_facing(afv: Counter, primed: Primed) -> bool:
    """A Japanese DC in an AFV's own Location does (G1.612). Any other there meets the rear (A23.5)."""
    return afv.hex == primed.origin.hex and afv.side is Side.AMERICAN
