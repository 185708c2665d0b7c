"""What a unit can do in its Movement Phase besides moving."""

from collections.abc import Callable
from dataclasses import replace

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.dice import Dice, roll, roll_text
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Entry, Game, Phase
from kakazu_gt.game.units import Drive, VehicleType
from kakazu_gt.game.view import about
from kakazu_gt.rules.landing.manifest import carried_along
from kakazu_gt.rules.movement.allowance import no_double_time
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.revealing import reveal_used
from kakazu_gt.rules.play.stack import Stack, halted
from kakazu_gt.rules.play.watching import used_unseen
from kakazu_gt.rules.ruling import POINT, Note, total


def declare_double_time(game: Game, stack: Stack) -> Game:
    must_be_able(game, stack)
    if stack.start.position.delved:
        raise Refusal(Note("It cannot Double Time in a phase that it goes underground", "G11.74"))
    if not stack.first.is_infantry:
        raise Refusal(Note("Only Infantry can Double Time", "A4.5"))
    if any(each.progress.winded for each in stack.counters):
        raise Refusal(Note("It cannot Double Time after beginning the phase CX, or going under wire", "A4.5"))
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
    """Each unit pays a dr of MF, and too high a roll leaves it on the wire with none (B26.4).

    Those that get under keep together, so they all spend the highest of their rolls.
    """
    must_be_able(game, stack, Phase.ROUT)
    if any(each.progress.double_time for each in stack.counters):
        raise Refusal(Note("It cannot try to get under wire in a phase that it Double Times", "A4.5"))
    hex, left = stack.first.hex, total(stack.referee.limits.allowance) - stack.spent
    if used_unseen(game, hex, {Kind.WIRE}, stack.first.side):
        changed = {id: _no_hurry(game.counters[id]).at(Location(hex)) for id in stack.ids}
        entry = about(stack.counters, lambda who: f"{who}: under the wire unseen, for no MF (A12.33)")
        return game.changed(changed).noted(Entry(entry.text, stack.first.side))
    game, costs = reveal_used(game, stack.first.location), {}
    for id in stack.ids:
        unit = game.counters[id]
        game, faces = roll(game, f"{unit.title}: getting under the wire costs this many MF", 1, dice)
        if under := faces[0] * POINT <= left:
            costs[id] = faces[0] * POINT
        else:
            game = game.changed({id: replace(unit, progress=replace(unit.progress, done=True))})
        what = f"{roll_text(faces)}: {'under' if under else 'hung up on'} the wire (B26.4)"
        game = game.noted(about([unit], f"{{}}: {what}".format))
    paid = max(costs.values(), default=0)
    return game.changed({id: _paying(_no_hurry(game.counters[id]), paid).at(Location(hex)) for id in costs})


def free_from_bog(game: Game, stack: Stack, dice: Dice) -> Game:
    """The coloured die decides, and the two multiplied are the MP that it takes to Start (D8.3)."""
    vehicle = stack.first
    assert isinstance(vehicle.type, VehicleType)
    must_be_able(
        game, Stack(game.changed({stack.ids[0]: vehicle.marked(Status.BOGGED, on=False)}), stack.ids)
    )
    purpose = f"Bog removal: a coloured die of {4 - vehicle.has(Status.MIRED)} or less frees it"
    game, (coloured, white) = roll(game, purpose, 2, dice)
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


def _no_hurry(counter: Counter) -> Counter:
    """It cannot Double Time once it has gone under wire (B26.46)."""
    return replace(counter, progress=replace(counter.progress, winded=True))


def _paying(counter: Counter, cost: int) -> Counter:
    return replace(counter, progress=replace(counter.progress, spent=counter.progress.spent + cost))


def _each(game: Game, stack: Stack, what: str, change: Callable[[Counter], Counter]) -> Game:
    changed = {id: change(game.counters[id]) for id in stack.ids}
    return game.changed(changed).noted(about(stack.counters, lambda who: f"{who}: {what}"))
