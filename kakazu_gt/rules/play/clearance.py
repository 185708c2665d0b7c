"""Clearing a way through debris, rubble, wire or mines (B24.7, KR 3, KR 7)."""

from dataclasses import replace

from kakazu_gt.board import RUBBLE, Terrain
from kakazu_gt.game.counters import MINEFIELDS, Counter, Kind, Status
from kakazu_gt.game.dice import Dice, roll, roll_text
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.game.units import InfantryType
from kakazu_gt.game.view import about
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.play import Refusal, overruled
from kakazu_gt.rules.play.aftermath import with_trail_break
from kakazu_gt.rules.play.revealing import reveal_entered
from kakazu_gt.rules.play.stack import Stack
from kakazu_gt.rules.ruling import Note, signed

_CLEARABLE = MINEFIELDS | {Kind.WIRE, Kind.WOODEN_RUBBLE, Kind.STONE_RUBBLE}


def is_obstructed(view: Game, hex: Hex) -> bool:
    counters = view.stacks.get(hex, ())
    return view.board.has(hex, Terrain.DEBRIS, *RUBBLE) or any(each.kind in _CLEARABLE for each in counters)


def cannot_clear(game: Game, stack: Stack, hex: Hex) -> Note | None:
    if game.board.has(hex, *RUBBLE) and game.board.rules == "KR":
        return Note("Printed rubble cannot be cleared", "KR7")
    if not is_obstructed(stack.known, hex):
        return Note(f"There is nothing to clear in {hex}", "B24.7")
    if not game.turn or game.phase is not Phase.MOVEMENT or stack.spent:
        return Note("Clearance takes a unit's whole Movement Phase", "B24.7")
    if stack.first.location.underground or stack.first.location.place is Place.ABOARD:
        return Note("Nothing is cleared from a cave or a craft", "B24.7")
    if not any(each.half_squads for each in stack.counters):
        return Note("Clearance needs a squad, half-squad or crew", "B24.7")
    if stack.refusal or hex == stack.first.hex:
        return stack.refusal
    return None if stack.reach.next_steps(hex) else Note(f"It cannot step straight into {hex}", "B24.7")


def begin_clearance(
    game: Game, stack: Stack, hex: Hex, sides: tuple[int, int], overrule: bool = False
) -> Game:
    """The unit enters the hex or stays in it, and is TI until it rolls."""
    refusal = cannot_clear(game, stack, hex)
    if refusal and not overrule:
        raise Refusal(refusal)
    workers = {}
    for id in stack.ids:
        each = game.counters[id]
        each = each if each.hex == hex else replace(each.at(Location(hex)), labor=0)
        workers[id] = replace(
            each, sides=tuple(sorted(sides)), progress=replace(each.progress, done=True)
        ).marked(Status.TI)
    game = game.changed(workers).noted(
        about(stack.counters, lambda who: f"{who}: begins Clearance in {hex}{overruled(refusal)}")
    )
    return reveal_entered(game, Location(hex), stack.first)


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
    return found


def clearance_drm(workers: list[Counter]) -> int:
    """-1 for each half-squad's worth beyond the first; leadership; earlier failures (B24.8); CX (A4.51)."""
    leaders = [each.type for each in workers if each.is_leader and isinstance(each.type, InfantryType)]
    leadership = min((each.leadership for each in leaders), default=0)
    hands = max(0, sum(each.half_squads for each in workers) - 1)
    labor = max(each.labor for each in workers)
    return leadership - hands - labor + any(each.has(Status.CX) for each in workers)


def roll_clearance(game: Game, hex: Hex, dice: Dice) -> Game:
    """A Final 2 or less removes wire, and lays a Trail Break through anything else. Debris stays (KR 3)."""
    ids = workers_in(game)[hex]
    workers = [game.counters[id] for id in ids]
    drm = clearance_drm(workers)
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
    if not cleared:
        return game
    wire = [id for id, each in enumerate(game.counters) if each.hex == hex and each.kind is Kind.WIRE]
    if not wire:
        return with_trail_break(game, hex, workers[0].sides)
    freed = {
        id: each.at(Location(hex))
        for id, each in enumerate(game.counters)
        if each.location == Location(hex, Place.WIRE)
    }
    return game.changed({**freed, **dict.fromkeys(wire)})
