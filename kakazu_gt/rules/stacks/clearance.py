"""Clearing a way through debris, rubble, wire or mines (B24.7, KR 3, KR 7)."""

from kakazu_gt.board import HOUSES, RUBBLE, Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import MINEFIELDS, Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.position.rubble import RUBBLE_COUNTERS
from kakazu_gt.rules.ruling import Note, Term, drm
from kakazu_gt.rules.special import kr
from kakazu_gt.rules.stacks.stack import Stack


def kinds_in(game: Situation, hex: Hex) -> set[Kind | None]:
    return {each.kind for each in game.stacks.get(hex, ())}


def _has_debris_or_rubble(game: Situation, hex: Hex) -> bool:
    return game.board.has(hex, Terrain.DEBRIS, *RUBBLE) or bool(kinds_in(game, hex) & RUBBLE_COUNTERS.keys())


def is_obstructed(view: Situation, hex: Hex) -> bool:
    return _has_debris_or_rubble(view, hex) or bool(kinds_in(view, hex) & {Kind.WIRE, *MINEFIELDS})


def cannot_clear(game: Situation, stack: Stack, hex: Hex) -> Note | None:
    if refusal := kr.cannot_clear_rubble(game.board, hex):
        return refusal
    if not is_obstructed(stack.known, hex):
        return Note(f"There is nothing to clear in {hex}", "B24.7")
    if not game.turn or game.phase is not Phase.MOVEMENT or stack.spent:
        return Note("Clearance takes a unit's whole Movement Phase", "B24.7")
    at, kinds = stack.first.location, kinds_in(stack.known, hex)
    if at.underground or at.place in (Place.ABOARD, Place.PILLBOX):
        return Note("Nothing is cleared from a cave, a pillbox or a craft", "B24.7")
    if kinds & RUBBLE_COUNTERS.keys() and game.board.has(hex, *HOUSES):
        return Note("Rubble cannot be cleared from a building's own hex", "B24.71")
    if Kind.WIRE in kinds and (at.hex != hex or at.place is Place.WIRE):
        if kinds & MINEFIELDS:
            return Note("Mines cannot be cleared from on top of wire", "B24.74")
        if not _has_debris_or_rubble(stack.known, hex):
            return Note("Only a unit that is already under the wire can clear it", "B24.73")
    if not any(each.half_squads for each in stack.counters):
        return Note("Clearance needs a squad, half-squad or crew", "B24.7")
    if stack.refusal or hex == stack.first.hex:
        return stack.refusal
    return None if stack.reach.next_steps(hex) else Note(f"It cannot step straight into {hex}", "B24.7")


def workers_in(game: Situation) -> dict[Hex, list[Counter]]:
    """The workers have a Clearance roll to make. One that was pinned or broken has lost it."""
    found: dict[Hex, list[Counter]] = {}
    for each in game.counters:
        if each.clearing and each.has(Status.TI) and not each.has(Status.PINNED, Status.BROKEN):
            found.setdefault(each.hex, []).append(each)
    return {hex: units for hex, units in found.items() if any(each.half_squads for each in units)}


def clearance_drms(workers: list[Counter], wire_or_mines: bool = False) -> list[Term]:
    """The DRM is -1 for each half-squad's worth beyond the first.

    Leadership, earlier failures (B24.8) and CX (A4.51) count too.

    Heroes help only with `wire_or_mines`.
    """
    leaders = [each.type for each in workers if each.is_leader and isinstance(each.type, InfantryType)]
    leadership = min((each.leadership for each in leaders), default=0)
    hands = max(0, sum(each.half_squads for each in workers) - 1)
    labor = max(each.labor for each in workers)
    heroes = sum(each.is_hero for each in workers)
    drms = [
        drm(leadership, "leadership", "B24.7"),
        drm(-hands, "half-squads beyond the first", "B24.7"),
        drm(-labor, "Labor", "B24.8"),
    ]
    if wire_or_mines:
        drms.append(drm(-heroes, "heroes", "B24.7"))
    if any(each.has(Status.CX) for each in workers):
        drms.append(drm(1, "CX", "A4.51"))
    return [each for each in drms if each.amount]
