"""Hidden positions that could fire on a moving unit, for the solo player."""

from collections.abc import Callable

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import FORTIFICATIONS_AT, Kind, WeaponKind, WeaponType
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.units import InfantryType, VehicleType
from kakazu_gt.game.view import about
from kakazu_gt.rules.play.field import SHELTERS, board_of, outlook, screens_of, vantage
from kakazu_gt.rules.play.revealing import reveal_seen
from kakazu_gt.rules.play.watching import FURTHEST
from kakazu_gt.rules.sight.sight import sight

_LONG_RANGED = (WeaponKind.MMG, WeaponKind.HMG, WeaponKind.MORTAR)

Alert = Callable[[Location], bool]  # Whether to reveal a hidden position that can fire there.


def lurkers(game: Game, mover: Counter) -> list[Location]:
    """Those with a Good Order unit in Normal Range and LOS, the nearest first."""
    if mover.side is not Side.AMERICAN or not mover.on_map:
        return []
    near = {
        each.location
        for each in game.counters
        if each.side is Side.JAPANESE
        and each.has(Status.HIDDEN)
        and not each.has(Status.BROKEN)
        and each.on_map
        and each.hex.range_to(mover.hex) <= _reach(each, mover)
    }
    judge, screens = sight(board_of(game)), screens_of(game)
    able = (
        at
        for at in near
        if judge.line(outlook(game, at), vantage(mover.location), False, screens).likely_clear
    )
    return sorted(able, key=lambda at: (at.hex.range_to(mover.hex), at))


def ambush(game: Game) -> Game:
    """Reveal the hidden position that has the nearest American target, whether or not that has moved."""
    # Units that share a Location draw the same fire, closed AFV aside, so one stands for each kind.
    americans = (each for each in game.counters if each.is_unit and each.side is Side.AMERICAN)
    targets = {(each.location, _is_closed_afv(each)): each for each in americans}.values()
    able = [(at.hex.range_to(each.hex), at, each.hex) for each in targets for at in lurkers(game, each)[:1]]
    if not able:
        return game.noted("No hidden position can fire")
    _, position, target = min(able)
    return open_fire(game.noted(f"A hidden position opens fire on {target}"), position)


def open_fire(game: Game, position: Location) -> Game:
    """Its units come onto the map, and with them their cave or shelter, but no other Fortification."""
    shown = {
        id: each.marked(Status.HIDDEN, Status.CONCEALED, on=False)
        for id, each in enumerate(game.counters)
        if each.side is Side.JAPANESE and _is_part_of(position, each)
    }
    said = about(list(shown.values()), lambda who: f"{who}: can fire from {position.hex}. Resolve that first")
    return reveal_seen(game.changed(shown).noted(said), ())


def _is_part_of(position: Location, counter: Counter) -> bool:
    if counter.is_marker:
        shelters = position.place in SHELTERS and counter.kind in FORTIFICATIONS_AT[position.place]
        return shelters and counter.hex == position.hex
    return counter.location == position


def _is_closed_afv(counter: Counter) -> bool:
    return isinstance(counter.type, VehicleType) and counter.type.closed_top


def _reach(counter: Counter, target: Counter) -> int:
    """A Gun, mortar or heavier MG is taken to reach 16 hexes. Infantry leaves a closed AFV alone."""
    if counter.kind is Kind.GUN:
        return FURTHEST
    if not isinstance(counter.type, InfantryType) or _is_closed_afv(target):
        return -1
    if any(
        isinstance(each.type, WeaponType) and each.type.weapon_kind in _LONG_RANGED for each in counter.load
    ):
        return FURTHEST
    return -1 if counter.is_leader else counter.type.normal_range
