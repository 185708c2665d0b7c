"""Starting and Reverse, and what is put on top of a vehicle's cost for a hex."""

from dataclasses import replace

from kakazu_gt.game.movers import Vehicle
from kakazu_gt.game.units import Drive
from kakazu_gt.rules.movement.route import Gear
from kakazu_gt.rules.ruling import Note, Ruling, Term, term, total

_STOP, _START = term(1, "Stop", "D2.13"), term(1, "Start", "D2.12")

# From each gear, the others that it can change to (D2.12, D2.23).
CHANGES = {
    Gear.STOPPED: {
        Gear.FORWARD: Ruling("Start", (_START,)),
        Gear.REVERSE: Ruling("Start in Reverse", (_START,)),
    },
    Gear.FORWARD: {Gear.REVERSE: Ruling("Into Reverse", (_STOP, _START))},
    Gear.REVERSE: {Gear.FORWARD: Ruling("Forward again", (_STOP, _START))},
}
_REVERSE = {
    Drive.TRACKED: 4,
    Drive.HALFTRACK: 4,
    Drive.TRUCK: 3,
    Drive.ARMORED_CAR: 2,
    Drive.LANDING_CRAFT: 2,
}


def in_gear(ruling: Ruling, vehicle: Vehicle, gear: Gear, bypass: bool, afloat: bool) -> Ruling:
    """Bypass doubles the whole cost, and Reverse multiplies that. Night adds to it last. ALL stays ALL."""
    if ruling.refusal or not (bypass or vehicle.night or gear is Gear.REVERSE):
        return ruling
    terms, way, drive = list(ruling.terms), ruling.way, vehicle.type.drive
    if bypass:
        terms.append(Term(total(terms), Note("Bypass: doubled", "D2.3")))
    if gear is Gear.REVERSE:
        way = ", ".join(filter(None, (way, "in Reverse")))
        rule = "G12.22" if drive is Drive.LANDING_CRAFT else "D2.21"
        if cost := total(each for each in terms if not each.is_all):
            terms.append(Term(cost * (_REVERSE[drive] - 1), Note(f"Reverse: × {_REVERSE[drive]}", rule)))
    if vehicle.night and not afloat and not ruling.takes_all:  # As towing, which ALL leaves room for (D2.7).
        terms.append(term(1, "night", "E1.52"))
    return replace(ruling, way=way, terms=tuple(terms))


def multiplier(vehicle: Vehicle, gear: Gear, bypass: bool) -> int:
    """Bypass and Reverse together multiply any cost of entering a hex by this much."""
    return (2 if bypass else 1) * (_REVERSE[vehicle.type.drive] if gear is Gear.REVERSE else 1)
