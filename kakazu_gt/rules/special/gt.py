"""Gavutu-Tanambogo's special rules, in the order of their numbers. Other rules ask here where they differ."""

from collections.abc import Mapping
from math import ceil

from kakazu_gt.board import Board, Terrain
from kakazu_gt.game.card import PERIODS
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.units import InfantryType, Quality, Size, VehicleType
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.readings import Reading
from kakazu_gt.rules.ruling import Note, Term, drm, term

CONDITIONS = (
    Note("EC are Moist, −1 to Kindling and to a fire's spread. There is no wind at the start", "GT2"),
    Note("Coral Soil: +2 to Entrenching, and no Mud", "GT1"),
    Note("No Civilian Interrogation", "GT13"),
    Note("No Battlefield Integrity for the Japanese, nor for a side that assaults (G14.24)", "GT5"),
)
WADING_A_HEXSIDE = Note("As it crosses the all-water hexside, it is Wading for all purposes", "GT1")
GT_ISLANDS = ("Gavutu", "Tanambogo")
PERIOD_TURNS = 10
_AMERICAN_SAN, _LATER_AMERICAN_SAN = 6, 3  # GT6
_ELR = {Quality.ELITE: 5, Quality.FIRST_LINE: 5, Quality.SECOND_LINE: 3, Quality.CONSCRIPT: 3}
JAPANESE_ELR = Note(
    f"{_ELR[Quality.ELITE]} for Elite and 1st Line, {_ELR[Quality.SECOND_LINE]} for the rest, "
    "by present class",
    "GT5",
)


def applies(board: Board) -> bool:
    return board.rules == "GT"


def wading_cost(reading: Reading | None = None) -> Term:
    """An all-water hexside costs this much on top of the hex entered, in MF or MP alike."""
    return term(2, "Wading an all-water hexside", "GT1", reading)


def last_period(game: Situation) -> int:
    """A campaign ends with this Assault Period, and anything else has 0.

    A scenario's groups may make it shorter than the whole campaign (CG1).
    """
    if not applies(game.board):
        return 0
    latest = max((group.period for side in Side for group in game.scenario.of(side).groups), default=1)
    if latest > 1:
        return max(latest, game.card.period)
    return PERIODS if game.card.period else 0


def is_campaign(game: Situation) -> bool:
    return bool(last_period(game))


def reminders(view: View) -> list[Note]:
    """The players are reminded of these in setup, and as play begins and ends."""
    if not applies(view.board):
        return []
    card, notes = view.card, []
    might_call = not (view.scenario.has_groups or view.turn or card.observers or lacks_observer(view))
    if might_call and view.viewer is not Side.JAPANESE:
        notes.append(Note("With naval fire, declare each Shipboard Observer's hex now", "GT11"))
    if (
        any(isinstance(each.type, VehicleType) and each.type.stands_in_for for each in view.counters)
        and not view.turn
    ):
        notes.append(Note("Use the LCV in place of the LCVP", "GT4"))
    if (view.turn, view.player, view.phase) == (1, view.first, Phase.RALLY):
        notes.append(Note("EC are Moist, with no wind", "GT2"))
    if card.period and view.turn > (view.scenario.turns or PERIOD_TURNS):
        notes.append(Note(f"Assault Period {card.period} is over: see the Card", "GT6"))
    return notes


def why_no_bore_sighting(view: Situation, side: Side | None) -> Note | None:
    """On GT the Japanese are the Scenario Defender. On KR, only a scenario's goals say who is."""
    if applies(view.board) and side is Side.AMERICAN:
        return Note("Only the Scenario Defender Bore Sights", "C6.41")
    if applies(view.board) and view.card.period > 1:
        return Note("There is Bore Sighting only in the first Assault Period", "CG5")
    return None


def assault_periods(board: Board) -> int:
    return PERIODS if applies(board) else 0


def is_seaborne_assault(board: Board) -> bool:
    """The Americans land under fire, so G14's rules on Fanaticism, unloading and Recall are in force."""
    return applies(board)


def year_of(board: Board) -> int:
    """Gavutu was fought in 1942. Any other map is taken to be of Kakazu Ridge's year."""
    return 1942 if applies(board) else 1945


def americans_use_red_numbers(board: Board) -> bool:
    """American ordnance uses the red To Hit numbers before 1944 (A25.32)."""
    return year_of(board) < 1944


def elr(game: Situation, unit: Counter) -> Note | None:
    fixed = elr_fixed(game, unit)
    return None if fixed is None else Note(f"{unit.type.label}: ELR {fixed}", "GT5")


def elr_fixed(game: Situation, unit: Counter) -> int | None:
    """A Japanese squad or half-squad on GT has the ELR of the class that it has now."""
    type = unit.type
    if not applies(game.board) or type.nationality is not Side.JAPANESE:
        return None
    if isinstance(type, InfantryType) and type.quality and type.size in (Size.SQUAD, Size.HALF_SQUAD):
        return _ELR[type.quality]
    return None


def sets_san(game: Situation, side: Side) -> bool:
    """GT6 gives a side's SAN, unless the scenario gives another."""
    usual = (None, _AMERICAN_SAN) if side is Side.AMERICAN else (None,)
    return applies(game.board) and game.scenario.of(side).san in usual


def san(game: Situation, side: Side) -> int:
    """A SAN under 2 means that there is no Sniper."""
    card = game.card
    if side is Side.JAPANESE:
        return max(0, card.japanese_san - card.japanese_san_lost)
    printed = _AMERICAN_SAN if san_drop_ahead(game, side) else _LATER_AMERICAN_SAN
    return max(0, printed - card.american_san_lost)


def san_drop_ahead(game: Situation, side: Side) -> str:
    """The words say how a side's SAN has yet to drop, if it has (GT6)."""
    ahead = side is Side.AMERICAN and game.card.period <= 1 and game.turn <= 3
    return "less 3 after Turn 3" if ahead else ""


def san_drops_now(game: Situation) -> bool:
    """The American SAN drops by three on Turn 4 of a scenario, or of the first Assault Period (GT6)."""
    turn_four_begins = (game.turn, game.player, game.phase) == (4, game.first, Phase.RALLY)
    return turn_four_begins and sets_san(game, Side.AMERICAN) and game.card.period <= 1


def shore_setup_rule(board: Board) -> str:
    """GT8 keeps the setup out of the ocean, and pillboxes and trenches off the sand."""
    return "GT8" if applies(board) else "A2.9"


def no_room_for_complex(board: Board, hex: Hex, primaries: Mapping[str | None, int]) -> Note | None:
    """Each main island may have one complex. `primaries` counts each one's Primary Caves, with this one."""
    if not (applies(board) and board.islands):
        return None
    island = board.island_at(hex)
    if island not in GT_ISLANDS or primaries[island] > 1:
        return Note("Gavutu and Tanambogo may each have one complex, and there are no others", "GT9")
    return None


def captures_count_once(board: Board) -> bool:
    """A captured vehicle or Gun is not worth double (GT10)."""
    return applies(board)


def cannot_observe(board: Board, hex: Hex) -> Note | None:
    edge_sides = 6 - len(board.grid.sides(hex))
    if not (board.has(hex, Terrain.DEEP_OCEAN) and edge_sides):
        return Note("A Shipboard Observer is in a Deep Ocean hex on the board's edge", "GT11")
    return Note("His hex must have two hexsides on the edge", "G14.62") if edge_sides < 2 else None


def has_naval_fire(board: Board) -> bool:
    return applies(board)


def radio_drms(board: Board) -> list[Term]:
    return [drm(1, "a radio in PTO Terrain", "G.7")] if applies(board) else []


def masthead(hex: Hex) -> Location:
    return Location(hex, Place.MASTHEAD)


def lacks_observer(view: View) -> bool:
    """A naval battery has no Shipboard Observer yet, and there is still time to declare him (GT11)."""
    batteries = sum(each.naval for each in view.scenario.american.oba)
    in_time = applies(view.board) and not view.turn and view.viewer is not Side.JAPANESE
    return in_time and batteries > len(view.card.observers)


def observer_for(view: Situation, picked: Hex | None) -> Hex | None:
    """The picked hex is used, unless play has begun and others were declared (GT11)."""
    declared = view.card.observers
    if declared and (not picked or (view.turn and picked not in declared)):
        return declared[0]
    return picked


def cannot_declare(game: Situation, hex: Hex) -> Note | None:
    if hex not in game.card.observers and (refusal := cannot_observe(game.board, hex)):
        return refusal
    if game.turn:
        return Note("Observers are declared before a scenario or Assault Period begins", "GT11")
    return None


def hero_allowance(game: Situation) -> int:
    """The allowance is a tenth of the Japanese squads in 1942, and half in 1945, rounded up (G1.421).

    Until play begins it follows the setup. A scenario may give its own figure.
    """
    if game.turn:
        return game.card.heroes
    if given := game.scenario.japanese.allowance.heroes:
        return given
    squads = sum(
        each.side is Side.JAPANESE and isinstance(each.type, InfantryType) and each.type.size is Size.SQUAD
        for each in game.counters
    )
    return ceil(squads / (10 if applies(game.board) else 2))


def heroes_used(game: Situation) -> int:
    """T-H Heroes who are set up count against the allowance as play begins (G1.422)."""
    set_up = (each for each in game.counters if isinstance(each.type, InfantryType) and each.type.tank_hunter)
    return game.card.heroes_used + (0 if game.turn else len(list(set_up)))


def is_tank_hunter(game: Situation, counter: Counter) -> bool:
    """A Japanese hero who comes into a game on GT is a T-H Hero."""
    return counter.is_hero and counter.side is Side.JAPANESE and applies(game.board) and bool(game.turn)


def atmm_drms(board: Board) -> list[Term]:
    """GT is fought in 1942, when a T-H Hero is less likely to have an ATMM."""
    return [drm(1, "before 1944", "G1.4231")] if applies(board) else []


def no_more_heroes(view: View) -> Note | None:
    """The note says that no T-H Hero is left to create. The Americans are never told."""
    spent = view.viewer is not Side.AMERICAN and view.card.heroes_used >= view.card.heroes
    return (
        Note("The allowance of T-H Heroes is used up", "GT12" if applies(view.board) else "G1.421")
        if spent
        else None
    )


def may_rout_aboard(board: Board, side: Side | None) -> bool:
    """A broken American with no building or jungle in reach may rout to a Beached craft (GT15)."""
    return applies(board) and side is Side.AMERICAN


def self_rally_island(game: Situation, hex: Hex) -> str | None:
    """The campaign allows one more MMC Self-Rally on each island, with the shallows beside it (CG10)."""
    board = game.board
    if not (applies(board) and game.card.period):
        return None
    around = hex.neighbours() if board.has(hex, Terrain.SHALLOW_OCEAN) else ()
    return next(filter(None, map(board.island_at, (hex, *around))), None)
