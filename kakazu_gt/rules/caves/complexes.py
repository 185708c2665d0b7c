"""The cave complexes in play: their extent, capacity and connections (G11.2, KR 6)."""

from collections import Counter as Tally
from functools import lru_cache
from typing import NamedTuple

from kakazu_gt.board import Board, CaveComplex, Terrain
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex, middle_of
from kakazu_gt.rules.cave_sites import WET
from kakazu_gt.rules.position.caching import per_position

UNDIGGABLE = (Terrain.BEACH, *WET)


class Complex(NamedTuple):
    """A complex is one Location, which goes by one of its hexes. Capacity is in squads."""

    name: str
    location: Location
    hexes: frozenset[Hex]
    capacity: int
    preset: bool

    @property
    def rule(self) -> str:
        return "KR6" if self.preset else "G11.4"

    def touches(self, other: "Complex") -> bool:
        return other != self and any(near in other.hexes for hex in self.hexes for near in hex.neighbours())


@per_position
def complexes_in(game: Situation) -> list[Complex]:
    sited = tuple((cave.hex, cave.primary) for cave in game.caves)
    return _complexes(game.board, game.complexes, sited)


def complex_over(game: Situation, hex: Hex) -> Complex | None:
    return _by_hex(game).get(hex)


@per_position
def _by_hex(game: Situation) -> dict[Hex, Complex]:
    return {hex: each for each in reversed(complexes_in(game)) for hex in each.hexes}


def caves_of(game: Situation, complex: Complex) -> list[Cave]:
    return [cave for cave in game.caves if cave.hex in complex.hexes and not cave.eliminated]


def occupants(game: Situation, location: Location) -> list[Counter]:
    return [each for each in game.stacks.get(location.hex, ()) if each.location == location]


def canonical_location(game: Situation, location: Location) -> Location:
    """Any hex of a complex gives the complex's one Location. Other Locations stay as they are."""
    complex = complex_over(game, location.hex) if location.place is Place.COMPLEX else None
    return complex.location if complex else location


def tunnel_ends(game: Situation) -> list[tuple[Location, Location]]:
    """Each tunnel is listed both ways round."""
    ends = [
        (canonical_location(game, tunnel.start), canonical_location(game, tunnel.end))
        for tunnel in game.tunnels
    ]
    return [*ends, *((far, near) for near, far in ends)]


def sealed(game: Situation) -> list[Complex]:
    """A complex is sealed if it has no way left to a cave or the surface (G11.88)."""
    complexes, ends = complexes_in(game), tunnel_ends(game)
    doors = {near for near, far in ends if far.place is not Place.COMPLEX}
    reached = [each for each in complexes if caves_of(game, each) or each.location in doors]
    for each in reached:  # The loop also visits what it adds.
        reached += [
            other
            for other in complexes
            if other not in reached and (each.touches(other) or (each.location, other.location) in ends)
        ]
    return [each for each in complexes if each not in reached]


def as_in_play(preset: CaveComplex) -> Complex:
    below = middle_of(preset.hexes).neighbour(3)  # Clear of the caption.
    hex = below if below in preset.hexes else middle_of(preset.hexes)
    return Complex(preset.name, Location(hex, Place.COMPLEX), preset.hexes, preset.capacity, True)


@lru_cache(maxsize=8)
def _complexes(board: Board, names: tuple[str, ...], caves: tuple[tuple[Hex, bool], ...]) -> list[Complex]:
    """A hex that two Primary Caves could claim goes to the nearer. No preset's hex is ever claimed."""
    complexes = [as_in_play(each) for each in board.complexes if each.name in names]
    primaries = {hex for hex, primary in caves if primary and not board.complex_at(hex)}
    counts = Tally(hex for hex, _ in caves)
    for primary in sorted(primaries):
        hexes = [primary]
        for hex in hexes:  # The loop also visits what it adds.
            hexes += [
                near
                for _, near in board.grid.sides(hex)
                if near not in hexes
                and near.range_to(primary) <= 2
                and min(sorted(primaries & _within_two(near)), key=near.range_to) == primary
                and not (board.has(near, *UNDIGGABLE) or board.complex_at(near))
            ]
        capacity = 2 * sum(counts[hex] for hex in hexes)
        complexes.append(
            Complex(str(primary), Location(primary, Place.COMPLEX), frozenset(hexes), capacity, False)
        )
    return complexes


def _within_two(hex: Hex) -> set[Hex]:
    return {far for near in hex.neighbours() for far in near.neighbours()}
