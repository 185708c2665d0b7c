"""What a unit can do in its Movement Phase besides moving."""

from collections.abc import Callable
from dataclasses import replace

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.dice import Dice, roll, roll_text
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.game.units import Drive, VehicleType
from kakazu_gt.game.view import about
from kakazu_gt.rules.landing.manifest import carried_along
from kakazu_gt.rules.movement.allowance import no_double_time
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.stack import Stack, halted
from kakazu_gt.rules.ruling import POINT, Note, total


def declare_double_time(game: Game, stack: Stack) -> Game:
    must_be_able(game, stack)
    if stack.start.position.delved:
        raise Refusal(Note("It cannot Double Time in a phase that it goes underground", "G11.74"))
    if not stack.first.is_infantry:
        raise Refusal(Note("Only Infantry can Double Time", "A4.5"))
    for unit in stack.infantry():
        if refusal := no_double_time(unit):
            raise Refusal(refusal)
    if stack.spent:
        raise Refusal(Note("Declared after moving it adds only 1 MF, as the shading already shows", "A4.5"))
    return _each(
        game,
        stack,
        "declares Double Time",
        lambda c: replace(c, progress=replace(c.progress, double_time=True)).marked(Status.CX),
    )


def stop(game: Game, stack: Stack) -> Game:
    must_be_able(game, stack)
    if stack.spent + POINT > total(stack.referee.limits.allowance):
        raise Refusal(Note("No MP is left to Stop", "D2.13"))
    game = _each(game, stack, "stops, for 1 MP", lambda c: halted(_paying(c, POINT)))
    return carried_along(game, game.counters[stack.ids[0]]) if stack.first.is_carrier else game


def get_under_wire(game: Game, stack: Stack, dice: Dice) -> Game:
    """It costs a dr of MF. Too high a roll leaves the unit on the wire, with none (B26.4)."""
    must_be_able(game, stack, Phase.ROUT)
    if any(each.progress.double_time for each in stack.counters):
        raise Refusal(Note("It cannot try to get under wire in a phase that it Double Times", "A4.5"))
    game, faces = roll(game, "Getting under the wire costs this many MF", 1, dice)
    cost = faces[0] * POINT
    if stack.spent + cost > total(stack.referee.limits.allowance):
        stuck = f"{roll_text(faces)}: hung up on the wire (B26.4)"
        return _each(game, stack, stuck, lambda c: replace(c, progress=replace(c.progress, done=True)))
    return _each(
        game,
        stack,
        f"{roll_text(faces)}: under the wire (B26.4)",
        lambda c: _paying(c, cost).at(Location(c.hex)),
    )


def free_from_bog(game: Game, stack: Stack, dice: Dice) -> Game:
    """The coloured die decides, and the two multiplied are the MP that it takes to Start (D8.3)."""
    vehicle = stack.first
    assert isinstance(vehicle.type, VehicleType)
    must_be_able(
        game, Stack(game.changed({stack.ids[0]: vehicle.marked(Status.BOGGED, on=False)}), stack.ids)
    )
    game, (coloured, white) = roll(game, "Bog removal: a coloured die of 4 or less frees it", 2, dice)
    result, rolled = coloured + vehicle.has(Status.MIRED), roll_text((coloured, white))
    if result > 4:
        status = Status.MIRED if result == 5 else Status.IMMOBILIZED
        done = replace(vehicle.progress, done=True)
        return _each(
            game,
            stack,
            f"Bog removal, {rolled}: {status} (D8.3)",
            lambda c: replace(c, progress=done).marked(status),
        )
    mp = coloured * white * (1 if vehicle.type.drive in (Drive.TRACKED, Drive.HALFTRACK) else 2)
    freed = _paying(vehicle, min(mp, vehicle.type.mp) * POINT).marked(Status.BOGGED, Status.MIRED, on=False)
    return _each(
        game,
        stack,
        f"Bog removal, {rolled}: free, for {mp} MP (D8.3)",
        lambda _: freed.marked(Status.IN_MOTION),
    )


def must_be_able(game: Game, stack: Stack, *other_phases: Phase) -> None:
    if not game.turn or game.phase not in (Phase.MOVEMENT, *other_phases):
        raise Refusal(Note("That is done in the Movement Phase", "A3.3"))
    if stack.refusal:
        raise Refusal(stack.refusal)


def _paying(counter: Counter, cost: int) -> Counter:
    return replace(counter, progress=replace(counter.progress, spent=counter.progress.spent + cost))


def _each(game: Game, stack: Stack, what: str, change: Callable[[Counter], Counter]) -> Game:
    changed = {id: change(game.counters[id]) for id in stack.ids}
    return game.changed(changed).noted(about(stack.counters, lambda who: f"{who}: {what}"))
