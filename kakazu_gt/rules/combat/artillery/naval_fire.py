"""Naval gunfire (GT11, G14.6)."""

from collections.abc import Mapping
from enum import StrEnum

from kakazu_gt.board import Board
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.hexgrid.lines import Touch, line
from kakazu_gt.rules.combat.artillery.observing import UNSEEN_HEX, Watch, known_within
from kakazu_gt.rules.combat.fire.ift import CALIBRES, column
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special.gt import masthead

NAVAL_CALIBRES = (120, 150, 200)
ACCURATE_ON = 2  # An Offboard Observer's 1, with the Shipboard Observer's -1.
OBSERVERS_HEX = Note(
    "He is in a Deep Ocean hex with two hexsides on the board's edge, at any range from land", "GT11"
)
OBSERVERS_LEVEL = Note("He sees from level 1", "G14.68")
REVERSE_SLOPES = Note("His guns cannot hit a Reverse Slope hex", "G14.66")


class NavalShell(StrEnum):
    HE = "HE"
    WP = "WP"
    IR = "IR"


def reverse_slope(board: Board, ship: Hex, hex: Hex) -> bool:
    """A hex is a Reverse Slope if the one before it is a higher hill.

    Down a hexspine, both hexes must be so (G14.66).
    """
    before = [hex.neighbour(side) for side in line(hex, ship)[0].chord.sides_out] if hex != ship else []
    return bool(before) and all(board.levels.get(each, 0) > max(0, board.levels[hex]) for each in before)


def blast(ship: Hex, centre: Hex) -> dict[Hex, bool]:
    """The blast covers nine hexes, on the map or off it, and only some take full FP (G14.65)."""
    area = dict.fromkeys([centre, *centre.neighbours()], True)
    if ship.range_to(centre) < 2:
        return area
    crossed = (each for each in line(centre, ship) if each.chord.touch is not Touch.VERTEX)
    short = next(each for each in crossed if each.range == 2)
    over = short._replace(across=-short.across, down=-short.down)
    return area | {short.hex(centre): False, over.hex(centre): False}


def firepower(board: Board, ship: Hex, centre: Hex, calibre: int) -> dict[Hex, int]:
    """Each hex of the blast that is on the map takes this FP, which is none on a Reverse Slope."""
    fp = CALIBRES[calibre]
    return {
        hex: 0 if reverse_slope(board, ship, hex) else fp if full else column(fp / 2) or 0
        for hex, full in blast(ship, centre).items()
        if hex in board.grid
    }


def mission_notes(view: Situation, ship: Hex, aim: Hex, area: Mapping[Hex, int]) -> list[tuple[str, Note]]:
    """Each note on a mission comes with its heading. `area` is its `firepower`."""
    notes = []
    for fp in sorted(set(area.values()), reverse=True):
        hexes = hex_list(hex for hex in area if area[hex] == fp)
        notes.append((f"{fp} FP", Note(hexes, "G14.65")) if fp else ("Immune", Note(hexes, "G14.66")))
    chits = "5 black and 2 red"
    if extra_chit(view, aim):
        chits += ", with an extra draw for friends within six hexes"
    accuracy = f"on a dr of {ACCURATE_ON} or less, with Hindrances; any error is halved"
    seen = Watch(view, masthead(ship)).line(Location(aim))
    return [
        *notes,
        ("On target", Note(accuracy, "G14.68")),
        ("Chits", Note(chits, "G14.63")),
        ("His LOS", Note(seen.headline, seen.reason.rule)),
    ]


def cannot_load(round: NavalShell) -> Note | None:
    return None if round is NavalShell.HE else Note(f"Naval guns have no {round} here", "GT11")


def cannot_fire(view: Situation, ship: Hex) -> Note | None:
    if (view.turn or view.card.observers) and ship not in view.card.observers:
        return Note("Naval fire comes only from a hex that was declared for an observer", "GT11")
    due = Phase.PREP_FIRE if view.player is Side.AMERICAN else Phase.DEFENSIVE_FIRE
    if view.turn and view.phase is not due:
        return Note("He calls for fire only in the Americans' own Prep Fire or Defensive Fire", "C1.2")
    return None


def cannot_request(view: Situation, ship: Hex, aim: Hex, round: NavalShell) -> Note | None:
    if refusal := cannot_load(round):
        return refusal
    if reverse_slope(view.board, ship, aim):
        return Note("A request in a Reverse Slope hex cancels the mission", "G14.66")
    watch = Watch(view, masthead(ship))
    if not watch.lines_into(aim):
        return UNSEEN_HEX
    if view.turn and not watch.sees_unit(Side.JAPANESE, aim):
        why = "He may ask for fire only in or beside the hex of a Known enemy in his LOS"
        return Note(f"{why}. A “?” in Concealment Terrain is not Known", "G14.68")
    return None


def extra_chit(view: Situation, aim: Hex) -> bool:
    """A Known friend within six hexes costs an extra chit (G14.68)."""
    return bool(known_within(view, Side.AMERICAN, aim, 6))


def is_cancelled(board: Board, ship: Hex, centre: Hex) -> bool:
    """A mission whose blast would all fall on Reverse Slopes is cancelled (G14.68)."""
    area = [each for each in blast(ship, centre) if each in board.grid]
    return bool(area) and all(reverse_slope(board, ship, each) for each in area)
