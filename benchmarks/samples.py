"""A map with ten times KR's hexes, and a crowded game on any map that starts with KR."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from kakazu_gt.board import Clearance, Feature, Terrain
from kakazu_gt.files.games import load_game
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import new_counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.hexgrid.grid import hex_list
from kakazu_gt.hexgrid.hexes import column_name

_ACROSS, _DOWN = 38, 23  # KR has 37 columns, but a copy must start on a high one.
_BIG = Grid(columns=range(185), rows=range(1, 47), low_rows=range(46))


def write_big_map(path: Path) -> None:
    """KR five times across and twice down, with a column of open ground between the copies."""
    kr = load_map("KR")
    lines = ["format: 1", "rules: KR", f"columns: A-{column_name(_BIG.columns[-1])}", "rows: 1-46"]
    lines += ["low_rows: 0-45", "levels:"]
    for level in set(kr.levels.values()):
        lines.append(f"  {level}: {_hexes(hex for hex in kr.grid if kr.levels[hex] == level)}")
    lines += ["terrain:", *(f"  {kind.value}: {_hexes(kr.hexes_with(kind))}" for kind in Terrain)]
    lines += ["hexsides:", *(f"  {kind.value}: {_hexsides(kr.hexsides_with(kind))}" for kind in Feature)]
    lines.append("bypass:")
    for kind in Clearance:
        sides = [(hex, hex.neighbour(side)) for (hex, side), each in kr.clearances.items() if each is kind]
        lines.append(f"  {kind.value}: {_hexsides(sides)}")
    lines.append("corners:")
    for hex, levels in kr.corners.items():
        lines += (f"  {copy}: {' '.join(map(str, levels))}" for (copy,) in _copies([hex]))
    lines.append("complexes:")
    for complex in kr.complexes:
        for number, hexes in enumerate(_copies(complex.hexes)):
            lines += [f"  {complex.name} {number}:", f"    capacity: {complex.capacity}"]
            lines.append(f"    hexes: {hex_list(hexes)}")
    path.write_text("\n".join(lines), encoding="utf-8")


def crowded(map: str, count: int) -> Game:
    """The Americans north and the Japanese south of each KR, with a squad in H8 and tanks in X4 and T15."""
    game, random, types = load_game(map)[0], Random(count), counter_types()
    own = {"H8": "squad", "X4": "m4", "T15": "m4"}
    kept = [game.board.grid.hex(name) for name in own]
    hexes = [hex for hex in game.board.grid if hex not in kept]
    kinds = ["army-1st-squad", "army-1st-squad", "army-2nd-hs", "us-leader-8-1", "us-mmg", "foxhole", "wire"]
    counters = [
        new_counter(types[id], Location(hex), Side.AMERICAN)
        for hex, id in zip(kept, own.values(), strict=True)
    ]
    for hex in random.choices(hexes, k=count - len(own)):
        side = Side.AMERICAN if hex.row % _DOWN < 18 else Side.JAPANESE
        counters.append(
            new_counter(types[random.choice(kinds)], Location(hex), side).marked(Status.HIDDEN, on=False)
        )
    return replace(game.added(*counters), turn=1, phase=Phase.MOVEMENT, view=Side.AMERICAN)


def _copies(hexes: Iterable[Hex]) -> list[list[Hex]]:
    """Those that lie wholly on the big map."""
    shifts = product(range(0, len(_BIG.columns), _ACROSS), range(0, len(_BIG.rows), _DOWN))
    copies = ([Hex(hex.column + across, hex.row + down) for hex in hexes] for across, down in shifts)
    return [copy for copy in copies if all(hex in _BIG for hex in copy)]


def _hexes(hexes: Iterable[Hex]) -> str:
    return hex_list(copy for hex in hexes for (copy,) in _copies([hex]))


def _hexsides(sides: Iterable[tuple[Hex, Hex]]) -> str:
    return ", ".join(f"{one}/{other}" for side in sides for one, other in _copies(side))
