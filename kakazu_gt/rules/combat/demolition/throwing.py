"""Where a DC can be Thrown, and the blasts that come of it (A23.6, B30.31, G11.833, KR 4)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import WeaponKind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.primed import Delivery, Primed
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.cave_sites import entrance
from kakazu_gt.rules.combat.adjacency import adjacent
from kakazu_gt.rules.combat.cases import drms_that_apply
from kakazu_gt.rules.combat.demolition.dc_attacks import (
    blast_attacks,
    chance_to_demolish,
    known_ids_at,
    primed_by,
)
from kakazu_gt.rules.combat.demolition.users import weapons_among
from kakazu_gt.rules.combat.demolition.vehicle_targets import check_not_only_craft
from kakazu_gt.rules.combat.fire.ift import Attack
from kakazu_gt.rules.combat.fire.line_of_fire import must_see, rise
from kakazu_gt.rules.combat.fire.targets import Movers
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.ruling import Note, Refusal, Term, total
from kakazu_gt.rules.sight.findings import LineOfSight

GOES_IN_ON = 3  # G11.833


class Throw(NamedTuple):
    """A Thrown DC makes the `blasts`, whose attacks are those `outside`.

    At a cave, it first has a dr with these `drms` to go in. It is then `gone_in`, makes only the attack
    `inside`, and has the chance `destroys` of eliminating the cave.
    """

    blasts: tuple[Primed, ...]
    outside: list[Attack]
    drms: Sequence[Term] = ()
    gone_in: Primed | None = None
    inside: Attack | None = None
    destroys: float = 0

    @property
    def needs(self) -> int:
        return GOES_IN_ON - total(self.drms)

    @property
    def chance(self) -> float:
        return min(max(self.needs, 0), 6) / 6


def throw(
    view: Situation,
    line: LineOfSight,
    heroic: bool,
    from_moving_vehicle: bool,
    advancing: bool = False,
    throwers: Sequence[Counter] = (),
    vehicle: str = "",
    movers: Movers | None = None,
) -> Throw:
    """The first of the `throwers` throws. If there is none, he is imagined."""
    origin, at, unit = line.origin, line.to, next(iter(throwers), None)
    side = unit.side if unit else None
    if unit and unit.has(Status.BROKEN, Status.PINNED):
        raise Refusal(Note("The thrower must be in Good Order and unpinned", "A23.6"))
    drms = entry_drms(view, line, heroic, from_moving_vehicle) if at.place is Place.CAVE else []
    if at.place is not Place.CAVE:
        _check_reach(view, line, side)
        check_not_only_craft(view, at, side, movers)
    aimed = Primed(
        at, origin, Delivery.THROWN, cx=bool(unit and unit.has(Status.CX)), in_sight=known_ids_at(view, at)
    )
    if unit and (charges := weapons_among(throwers, WeaponKind.DC)):
        aimed = primed_by(view, unit, charges[0], at, origin, Delivery.THROWN, vehicle)
    aimed = replace(aimed, late=advancing, from_moving_vehicle=from_moving_vehicle, unguarded=False)
    if movers is not None and aimed.vehicle not in movers:
        aimed = replace(aimed, vehicle="")
    landing = Location(entrance(view.board, at)) if at.place is Place.CAVE else at
    struck = dict.fromkeys([landing] if rise(view, landing, at) else [at, landing], Delivery.THROWN)
    if rise(view, origin, landing) > -2 and origin != at:
        struck[origin] = Delivery.THROWN_BACK
    blasts = tuple(
        aimed
        if to == at
        else replace(aimed, at=to, delivery=how, in_sight=known_ids_at(view, to), vehicle="")
        for to, how in struck.items()
    )
    outside = [
        attack
        for each in blasts
        for attack in blast_attacks(view, each, side, movers if each.at == at else None)
    ]
    if at.place is not Place.CAVE:
        return Throw(blasts, outside)
    gone_in = replace(aimed, delivery=Delivery.THROWN_IN)
    inside = blast_attacks(view, gone_in, side, movers)[0]
    return Throw(blasts, outside, drms, gone_in, inside, chance_to_demolish(view, gone_in, inside))


def entry_drms(view: Situation, line: LineOfSight, heroic: bool, from_moving_vehicle: bool) -> list[Term]:
    """These modify the dr that takes a DC or a grenade into a cave. `Refusal` is raised if it has none."""
    board, thrower, cave = board_of(view), line.origin, line.to
    must_see(view, line)
    if line.range > 1 or rise(view, thrower, cave) > 1:
        raise Refusal(Note("The thrower must be adjacent, and at most one level below the cave", "G11.833"))
    cases = (
        (rise(view, thrower, cave) > 0, 1, "the cave is higher"),
        (from_moving_vehicle, 1, "from a moving vehicle"),
        (thrower.hex == entrance(board, cave) and not cave.mouth.rise, -1, "ADJACENT to the cave"),
        (heroic, -1, "heroic or Fanatic"),
    )
    return drms_that_apply(cases, "G11.833")


def _check_reach(view: Situation, line: LineOfSight, side: Side | None) -> None:
    origin, at = line.origin, line.to
    if line.range > 1:
        raise Refusal(Note("A DC is Thrown one hex at most", "A23.6"))
    if origin.place is Place.PILLBOX and origin.hex != at.hex:
        raise Refusal(Note("From a pillbox, a DC is Thrown only into its own hex", "B30.31"))
    if stacked_in(origin) == stacked_in(at):
        if side is not Side.JAPANESE:
            raise Refusal(Note("Only the Japanese Throw a DC into their own Location", "A23.61"))
        return
    if origin.hex == at.hex and Place.PILLBOX in (origin.place, at.place):
        return  # B30.6
    must_see(view, line)
    if rise(view, origin, at) >= 1:
        raise Refusal(Note("A DC cannot be Thrown to a higher level", "A23.6"))
    if rise(view, origin, at) >= 0 and at.place is not Place.PILLBOX and not adjacent(view, origin, at):
        raise Refusal(Note("A DC is Thrown into an ADJACENT Location, or down to one beside it", "A23.6"))
