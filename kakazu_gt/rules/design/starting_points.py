"""Where and when a scenario's troops start, for the earliest turn."""

from typing import NamedTuple

from kakazu_gt.game.catalogue import unit_types
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.forces import is_carrier, types_in
from kakazu_gt.game.movers import ready
from kakazu_gt.game.scenario import Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.units import InfantryType, VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.design.earliest import StartingPoint
from kakazu_gt.rules.reinforcements import zone_hexes


class Source(NamedTuple):
    """A source is a group, all of a side's groups in one Assault Period, or a zone."""

    title: str
    starting_points: tuple[StartingPoint, ...]


def sources(game: Situation) -> list[Source]:
    """A zone, having no troops, is given a squad on foot."""
    found = []
    for side in Side:
        groups = game.scenario.of(side).groups
        periods = sorted({each.period for each in groups})
        for period in periods:
            when = f" (Assault Period {period})" if periods != [1] else ""
            own = [
                Source(f"{each.name}{f', Turn {each.turn}' if each.entry else ''}{when}", starting_points)
                for each in groups
                if each.period == period and (starting_points := _starting_points(game, side, each))
            ]
            if len(own) > 1:
                together = tuple(starting_point for each in own for starting_point in each.starting_points)
                found.append(Source(f"All {side.capitalize()} groups{when}", together))
            found += own
    squad = ready(unit_types()["squad"])
    return found + [
        Source(f"Zone: {zone.title}", (StartingPoint(squad, zone.hexes, set_up=zone.kind is ZoneKind.SETUP),))
        for zone in game.zones
        if zone.kind in (ZoneKind.SETUP, ZoneKind.ENTRY) and zone.hexes
    ]


def objectives(game: Situation) -> list[tuple[str, frozenset[Hex]]]:
    """A designer asks how soon the victory and exit zones can be reached, and the map's named places."""
    zones = (each for each in game.zones if each.kind in (ZoneKind.VICTORY, ZoneKind.EXIT) and each.hexes)
    return [
        *((each.title, each.hexes) for each in zones),
        *((f"{name} ({hex})", frozenset({hex})) for name, hex in game.board.places.items()),
    ]


def _starting_points(game: Situation, side: Side, group: Group) -> tuple[StartingPoint, ...]:
    """All Infantry moves as a squad does. It may ride in any of the group's carriers, as may what fits."""
    hexes, types = zone_hexes(game, side, group), list(dict.fromkeys(types_in(group.troops)))
    vehicles = [each for each in types if isinstance(each, VehicleType)]
    on_foot = [unit_types()["squad"]] if any(isinstance(each, InfantryType) for each in types) else []
    alone = StartingPoint(ready(unit_types()["squad"]), hexes, group.turn, set_up=not group.entry)
    starting_points = [alone._replace(mover=ready(each)) for each in (*on_foot, *vehicles)]
    for carrier in filter(is_carrier, vehicles):
        driven = (each for each in vehicles if carrier.ramp and 0 < each.passenger_pp <= carrier.capacity)
        starting_points += [
            alone._replace(mover=ready(each), carrier=carrier) for each in (*on_foot, *driven)
        ]
    return tuple(starting_points) if hexes and group.zone else ()
