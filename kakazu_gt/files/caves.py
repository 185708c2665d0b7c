"""The caves and tunnels of a game file, and the names of Locations below ground."""

import re
from dataclasses import replace

from kakazu_gt.board import Board, Terrain
from kakazu_gt.errors import BadInput, choose, quoted
from kakazu_gt.files.document import Fields, Node
from kakazu_gt.files.maps import MAX_LEVEL
from kakazu_gt.game.caves import Cave, Tunnel
from kakazu_gt.game.location import Location, Mouth, Place, location_named
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import DIRECTIONS, Hex
from kakazu_gt.hexgrid.grid import plain
from kakazu_gt.rules.caves import cave_level, lowest_mouth
from kakazu_gt.rules.underground.complexes import complex_over

CAVE_FLAGS = ("mortar", "primary", "preparing", "disabled", "eliminated")


def read_works(game: Game, fields: Fields) -> Game:
    """Caves are numbered as they are listed."""
    names = {name: each.name for each in game.board.complexes for name in (each.name, each.title)}
    with fields["complexes"].blamed():
        words = [word.strip() for word in re.split(r"[,;]", fields["complexes"].joined()) if word.strip()]
        chosen = {choose("complex", word, names) for word in words}
    caves, counts = [], dict[tuple[Hex, int], int]()
    for cave in (_cave(each, game.board) for each in fields["caves"].items()):
        number = counts[cave.hex, cave.mouth.side] = counts.get((cave.hex, cave.mouth.side), -1) + 1
        caves.append(cave._replace(mouth=cave.mouth._replace(number=number)))
    return replace(
        game,
        complexes=tuple(each.name for each in game.board.complexes if each.name in chosen),
        caves=tuple(caves),
        tunnels=tuple(_tunnel(each, game.board) for each in fields["tunnels"].items()),
    )


def location_in(game: Game, text: str) -> Location:
    """Any Location of a game: also G10:cave, G10:cave-N, G10:cave-G9-2 and G11:complex."""
    name, _, suffix = plain(text).partition(":")
    if cave := re.fullmatch(r"CAVE(?:-([A-Z0-9]+)(?:-([0-9]{1,4}))?)?", suffix):
        hex = game.board.grid.hex(name)
        side = cave[1] and side_named(game.board, hex, cave[1])
        found = [each for each in game.caves if each.hex == hex and side in (None, each.mouth.side)]
        number = max(1, int(cave[2] or 1))
        if number > len(found) or found[number - 1].eliminated:
            raise BadInput(f"There is no such cave as {quoted(text)}.", text)
        return found[number - 1].location
    location = location_named(game.board, text, in_game=True)
    if location.place is Place.COMPLEX:
        if not (complex := complex_over(game, location.hex)):
            raise BadInput(f"No cave complex that is in play covers {location.hex}.", text)
        return complex.location
    if location.place is Place.TUNNEL and all(
        end.hex != location.hex for each in game.tunnels for end in each
    ):
        raise BadInput(f"No tunnel leads to {location.hex}.", text)
    return location


def side_named(board: Board, hex: Hex, word: str) -> int:
    """A hexside, by the hex beyond it or by its direction."""
    if plain(word) in DIRECTIONS:
        return DIRECTIONS.index(plain(word))
    side = hex.side_towards(board.grid.hex(word))
    if side is None:
        raise BadInput(f"{plain(word)} is not adjacent to {hex}.", word)
    return side


def _cave(node: Node, board: Board) -> Cave:
    fields = node.fields(("hex", "facing"), ("level", "hidden", *CAVE_FLAGS))
    with fields["hex"].blamed():
        hex = board.grid.hex(fields["hex"].text())
    with fields["facing"].blamed():
        side = side_named(board, hex, fields["facing"].text())
    mouth = lowest_mouth(board, hex, side) or Mouth(side)
    if fields["level"].text():
        lowest = cave_level(board, Location(hex, Place.CAVE, Mouth(side)))
        highest = lowest if board.has(hex, Terrain.GULLY) else lowest + 2 * MAX_LEVEL
        mouth = Mouth(side, fields["level"].number(lowest, highest) - lowest)
    flags = {key: fields[key].flag() for key in (*CAVE_FLAGS, "hidden") if key in fields}
    return Cave(hex, mouth, **flags)


def _tunnel(node: Node, board: Board) -> Tunnel:
    fields, ends = node.fields(("from", "to")), []
    for key in ("from", "to"):
        with fields[key].blamed():
            ends.append(location_named(board, fields[key].text(), in_game=True))
        if ends[-1].place not in (Place.USUAL, Place.PILLBOX, Place.ENTRENCHED, Place.COMPLEX):
            raise fields[key].error(f"A tunnel cannot open at {ends[-1]}.")
    return Tunnel(*ends)
