"""Scatter, and what Indirect Fire does to the hex where it lands (C1.31, C1.5)."""

from kakazu_gt.board import Board, Terrain
from kakazu_gt.game.counters import ENTRENCHMENTS, Kind
from kakazu_gt.game.location import Location, Place, location_words
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.lines import line
from kakazu_gt.rules import chart
from kakazu_gt.rules.fire.ift import Attack, Factor
from kakazu_gt.rules.play.field import board_of
from kakazu_gt.rules.ruling import Note, Term, drm

_MUFFLED = {
    Terrain.SHALLOW_OCEAN: Factor(0.5, Note("against Wading Infantry", "G13.421")),
    Terrain.MARSH: Factor(0.5, Note("HE in marsh", "B16.31")),
}


def scattered(aim: Hex, faces: tuple[int, ...], halved: bool) -> Hex:
    """The coloured die is the direction, clockwise from 1 for north (B.8), and the white the distance."""
    direction, distance = faces
    for _ in range((distance + 1) // 2 if halved else distance):
        aim = aim.neighbour(direction - 1)
    return aim


def muffled(board: Board, hex: Hex) -> tuple[Factor, ...]:
    """What halves an explosion in this hex."""
    return tuple(half for kind, half in _MUFFLED.items() if board.has(hex, kind))


def attacks_on(view: Game, hex: Hex, fp: int, source: Hex) -> list[Attack]:
    """One for each kind of cover there. A revealed cave is struck only through its mouth (G11.84)."""
    board, kinds = board_of(view), {each.kind for each in view.stacks.get(hex, ())}
    ground = _ground_tem(board, hex)
    attacks = [Attack(location_words(board, Location(hex)), fp, muffled(board, hex), ground)]
    if kinds & ENTRENCHMENTS:
        bursts = tuple(each for each in ground if each.amount < 0)
        where = location_words(board, Location(hex, Place.ENTRENCHED))
        attacks.append(Attack(where, fp, (), (drm(4, "entrenched", "B27.3"), *bursts)))
    if Kind.PILLBOX in kinds:
        attacks.append(Attack(f"{hex} pillbox, before its own TEM", fp))
    sides = line(hex, source)[0].chord.sides_out if hex != source else ()
    for cave in view.caves:
        if cave.hex == hex and cave.mouth.side in sides and not (cave.hidden or cave.eliminated):
            attacks.append(Attack(location_words(board, cave.location), fp, (), (drm(6, "cave", "G11.8"),)))
    return attacks


def _ground_tem(board: Board, hex: Hex) -> tuple[Term, ...]:
    terrain = board.terrain[hex]
    if terrain & chart.TREES:
        return (drm(-1, "Air Bursts", "B13.3"),)
    covers = [(cover.tem, kind) for kind, cover in chart.COVER.items() if kind in terrain and cover.tem]
    tem, kind = max(covers, default=(0, Terrain.OPEN))
    return (drm(tem, kind.words, chart.TEM_RULES.get(kind, chart.COVER[kind].rule)),) if tem else ()
