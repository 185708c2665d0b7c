"""A unit, its reach and its path, as marks."""

from kakazu_gt.game.location import Place
from kakazu_gt.game.units import Drive, Mover, Size, Vehicle
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Path, Shade, Tint, Token, Waypoint
from kakazu_gt.rules.movement.reach import Reach
from kakazu_gt.rules.movement.route import Position, Route

_INITIALS = {Size.SQUAD: "Sq", Size.HALF_SQUAD: "HS", Size.CREW: "Cr", Size.LEADER: "Ldr", Size.HERO: "Hero"}
_DRIVES = {
    Drive.TRACKED: "AFV",
    Drive.HALFTRACK: "HT",
    Drive.ARMORED_CAR: "AC",
    Drive.TRUCK: "Trk",
    Drive.LANDING_CRAFT: "LC",
}


def reach_shades(reach: Reach) -> dict[Hex, Shade]:
    """Each hex by its first route, which is the one that the panel itemises."""
    shades = {}
    for hex in {location.hex for location in reach.routes} - {reach.here.hex}:
        route = reach.routes_to(hex)[0]
        tint = Tint[reach.modes[route.location].name]
        shades[hex] = Shade(tint, route.cost_text, route.location.place.capitalize(), risky=route.chance < 1)
    return shades


def path_of(route: Route, kept: bool = False, refused: bool = False) -> Path:
    steps = route.steps
    risky = {step.sticks_in(check) for step in steps for check in step.ruling.checks}
    positions = [step.origin for step in steps[:1]] + [step.to for step in steps if step.moves]
    return Path(tuple(Waypoint(_spot(each), each.location.hex in risky) for each in positions), kept, refused)


def token_of(mover: Mover, position: Position, faces: bool) -> Token:
    """`faces` is false while the unit may still face any way."""
    hex = position.location.hex
    if isinstance(mover, Vehicle):
        return Token(
            hex.centre,
            "LVT" if mover.type.water_mp else _DRIVES[mover.type.drive],
            hex.corner(position.facing + 1) if faces else None,
        )
    crest = faces and position.location.place is Place.CREST
    towards = hex.neighbour(position.facing).centre if crest else None
    return Token(_spot(position) if crest else hex.centre, _INITIALS[mover.type.size], towards)


def _spot(position: Position) -> tuple[float, float]:
    """A unit in Crest status is drawn on its side of the gully."""
    hex, place = position.location
    if place is not Place.CREST:
        return hex.centre
    (x, y), (far_x, far_y) = hex.centre, hex.neighbour(position.facing).centre
    return x + (far_x - x) / 4, y + (far_y - y) / 4
