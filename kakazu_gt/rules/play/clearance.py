"""Clearing a way through debris, rubble, wire or mines (B24.7, KR 3, KR 7)."""

from dataclasses import replace

from kakazu_gt.board import BUILDINGS, RUBBLE, Terrain
from kakazu_gt.game.counters import Counter, Status, inexperienced
from kakazu_gt.game.dice import Dice, roll, roll_text
from kakazu_gt.game.equipment import MINEFIELDS, Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.game.units import InfantryType
from kakazu_gt.game.view import about, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.play import unless_overruled
from kakazu_gt.rules.play.aftermath import with_trail_break, without_wire
from kakazu_gt.rules.play.mines import mines_met
from kakazu_gt.rules.play.revealing import found_lurking, reveal_entered
from kakazu_gt.rules.play.stack import Stack
from kakazu_gt.rules.ruling import Note, signed

_HEAPS = {Kind.WOODEN_RUBBLE, Kind.STONE_RUBBLE}


def _kinds(game: Game, hex: Hex) -> set[Kind | None]:
    return {each.kind for each in game.stacks.get(hex, ())}


def _heaped(game: Game, hex: Hex) -> bool:
    return game.board.has(hex, Terrain.DEBRIS, *RUBBLE) or bool(_kinds(game, hex) & _HEAPS)


def is_obstructed(view: Game, hex: Hex) -> bool:
    return _heaped(view, hex) or bool(_kinds(view, hex) & {Kind.WIRE, *MINEFIELDS})


def cannot_clear(game: Game, stack: Stack, hex: Hex) -> Note | None:
    if game.board.has(hex, *RUBBLE) and game.board.rules == "KR":
        return Note("Printed rubble cannot be cleared", "KR7")
    if not is_obstructed(stack.known, hex):
        return Note(f"There is nothing to clear in {hex}", "B24.7")
    if not game.turn or game.phase is not Phase.MOVEMENT or stack.spent:
        return Note("Clearance takes a unit's whole Movement Phase", "B24.7")
    at, kinds = stack.first.location, _kinds(stack.known, hex)
    if at.underground or at.place in (Place.ABOARD, Place.PILLBOX):
        return Note("Nothing is cleared from a cave, a pillbox or a craft", "B24.7")
    if kinds & _HEAPS and game.board.has(hex, *BUILDINGS, Terrain.HUT):
        return Note("Rubble cannot be cleared from a building's own hex", "B24.71")
    if Kind.WIRE in kinds and (at.hex != hex or at.place is Place.WIRE):
        if kinds & MINEFIELDS:
            return Note("Mines cannot be cleared from on top of wire", "B24.74")
        if not _heaped(stack.known, hex):
            return Note("Only a unit that is already under the wire can clear it", "B24.73")
    if not any(each.half_squads for each in stack.counters):
        return Note("Clearance needs a squad, half-squad or crew", "B24.7")
    if stack.refusal or hex == stack.first.hex:
        return stack.refusal
    return None if stack.reach.next_steps(hex) else Note(f"It cannot step straight into {hex}", "B24.7")


def begin_clearance(
    game: Game, stack: Stack, hex: Hex, sides: tuple[int, int], overrule: bool = False
) -> Game:
    """The unit enters the hex or stays in it, and is TI until it rolls."""
    despite = unless_overruled(cannot_clear(game, stack, hex), overrule)
    start = stack.first.hex
    if start != hex and (found := found_lurking(game, Location(hex), stack.first.side, True)) is not game:
        ended = {id: game.counters[id].marked(Status.HIDDEN, Status.CONCEALED, on=False) for id in stack.ids}
        ended = {id: replace(each, progress=replace(each.progress, done=True)) for id, each in ended.items()}
        return found.changed(ended).noted(
            about(list(ended.values()), lambda who: f"{who}: is thrown back from {hex} (A12.15)")
        )
    to = Location(hex, Place.WIRE if Kind.WIRE in _kinds(game, hex) else Place.USUAL)
    workers = {}
    for id in stack.ids:
        each = game.counters[id]
        each = each if each.hex == hex else replace(each.at(to), labor=0, facing=0)
        workers[id] = replace(
            each, sides=tuple(sorted(sides)), progress=replace(each.progress, done=True)
        ).marked(Status.TI)
    game = game.changed(workers).noted(
        about(stack.counters, lambda who: f"{who}: begins Clearance in {hex}{despite}")
    )
    game = reveal_entered(game, Location(hex), stack.first)
    if start == hex:
        return game
    # Mines that it knows of let it in unharmed (B24.74).
    hexes = {hex} if Kind.MINES not in _kinds(stack.known, hex) else set()
    if stack.first.on_map and not stack.referee.field[Location(start)].trail_break(
        start.side_towards(hex) or 0
    ):
        hexes.add(start)
    return mines_met(game, stack.ids, hexes)


def workers_in(game: Game) -> dict[Hex, list[int]]:
    """The units that have a Clearance roll to make. One that was pinned or broken has lost it."""
    found: dict[Hex, list[int]] = {}
    for id, each in enumerate(game.counters):
        if (
            each.is_infantry
            and each.sides
            and each.has(Status.TI)
            and not each.has(Status.PINNED, Status.BROKEN)
        ):
            found.setdefault(each.hex, []).append(id)
    return {hex: ids for hex, ids in found.items() if any(game.counters[id].half_squads for id in ids)}


def clearance_drm(workers: list[Counter], delicate: bool = False) -> int:
    """-1 for each half-squad's worth beyond the first; leadership; earlier failures (B24.8); CX (A4.51).

    Heroes help only with `delicate` work: wire and mines.
    """
    leaders = [each.type for each in workers if each.is_leader and isinstance(each.type, InfantryType)]
    leadership = min((each.leadership for each in leaders), default=0)
    hands = max(0, sum(each.half_squads for each in workers) - 1)
    labor = max(each.labor for each in workers)
    heroes = sum(each.is_hero for each in workers)
    return leadership - hands - labor - heroes * delicate + any(each.has(Status.CX) for each in workers)


def roll_clearance(game: Game, hex: Hex, dice: Dice) -> Game:
    """A Final 2 or less removes wire, and lays a Trail Break through anything else. Debris stays (KR 3)."""
    ids = workers_in(game)[hex]
    workers = [game.counters[id] for id in ids]
    kinds = _kinds(game, hex)
    wire = Kind.WIRE in kinds and workers[0].location.place is not Place.WIRE
    mines = not wire and bool(_kinds(seen_by(game, workers[0].side), hex) & MINEFIELDS)
    drm = clearance_drm(workers, wire or mines)
    game, faces = roll(
        game, f"Clearance in {hex}, DRM {signed(drm)}: it succeeds on {2 - drm} or less", 2, dice
    )
    cleared = sum(faces) + drm <= 2
    result = "succeeds" if cleared else "fails"
    outcome = f"Clearance in {hex}, {roll_text(faces)}, DRM {signed(drm)}: {result} (B24.7)"
    rested = {
        id: replace(each, sides=(), labor=0 if cleared else min(2, each.labor + 1))
        for id, each in zip(ids, workers, strict=True)
    }
    game = game.changed(rested).noted(about(workers, lambda who: f"{who}: {outcome}"))
    if mines and sum(faces) >= 12 - inexperienced(workers, any(each.is_leader for each in workers)):
        game = game.noted(
            about(workers, lambda who: f"{who}: a mine goes off, so apply Casualty Reduction (B24.74)")
        )
    if not cleared:
        return game
    if wire:
        return without_wire(game, hex).noted(f"Wire in {hex}: cleared (B24.7)")
    return with_trail_break(game, hex, workers[0].sides)
