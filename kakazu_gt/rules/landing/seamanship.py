"""What a craft does besides moving: loading, Beaching, stopping at a pier and getting off a shoal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.dice import Dice, roll
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import about, in_setup, shown_to
from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.rules.landing.manifest import cannot_carry, carried_along, passengers
from kakazu_gt.rules.landing.shore import beaching_sides, piers_beside
from kakazu_gt.rules.movement.reach import Reach, search
from kakazu_gt.rules.movement.route import Route, Step
from kakazu_gt.rules.play import Refusal, unless_overruled
from kakazu_gt.rules.play.stack import Stack
from kakazu_gt.rules.play.tasks import must_be_able
from kakazu_gt.rules.ruling import POINT, Note, Ruling, term

_LATE = Ruling("Beach", (term(1, "Beaching, other than as it enters the hex", "E5.23"),))


def embark(
    game: Game,
    craft: int,
    ids: Sequence[int] = (),
    new: Sequence[Counter] = (),
    overrule: bool = False,
    viewer: Side | None = None,
) -> Game:
    """By hand: counters of the game, or `new` ones. Only what the `viewer` can see is weighed."""
    carrier = game.counters[craft]
    aboard = passengers(game, carrier)
    others = [each for id, each in enumerate(game.counters) if id not in ids and each in aboard]
    boarding = [*(game.counters[id] for id in ids), *new]
    known = [each for counter in (*others, *boarding) if (each := shown_to(counter, viewer))]
    despite = unless_overruled(cannot_carry(carrier, known), overrule)
    seated = [
        replace(each.at(Location(carrier.hex, Place.ABOARD)), boat=carrier.boat, facing=0, sides=())
        for each in boarding
    ]
    what = f"put aboard the {carrier.type.name} in {carrier.hex}{despite}"
    game = game.changed(dict(zip(ids, seated, strict=False))).added(*seated[len(ids) :])
    return game.noted(in_setup(game, seated, about(seated, lambda who: f"{who}: {what}")))


def beach(game: Game, stack: Stack, side: int) -> Game:
    """It ends the craft's move (G12.3). One that has moved is taken to have just entered its hex."""
    craft = stack.first
    must_be_able(game, stack)
    if side not in beaching_sides(game.board, craft.hex):
        raise Refusal(Note("A craft Beaches across a hexside with land", "G12.3"))
    progress = replace(craft.progress, spent=stack.spent or _LATE.cost, done=True)
    beached = replace(craft, sides=(side,), progress=progress)
    beached = beached.marked(Status.BEACHED).marked(Status.IN_REVERSE, Status.STOPPED, on=False)
    how = " (G12.3)" if stack.spent else ", for 1 MP (E5.23)"
    game = _told(game, stack, beached, f"Beaches against {craft.hex.neighbour(side)}{how}")
    return carried_along(game, beached)


@lru_cache(maxsize=1)  # The map and the panel both ask, at each move of the pointer.
def run_in(reach: Reach, shore: Hex) -> Route | None:
    """The best way to end with the bow at a land hex: the likeliest to get there, and then the cheapest."""
    referee, ways = reach.referee, []
    most = referee.limits.most(False)
    for route in search(referee.steps, reach.so_far, most, most):
        if route.location.hex.range_to(shore) <= 2:
            turned = route.step and not route.step.moves
            ways.append(route.then(Step(route.position, route.position, _LATE)) if turned else route)
            ways += [route.then(step) for step in referee.steps(route.position) if step.moves]

    def arrives(route: Route) -> bool:
        water = route.location.hex
        side = water.side_towards(shore)
        bow_on = side in beaching_sides(referee.board, water) and side in front_sides(route.position.facing)
        return bow_on and not route.location.place and referee.limits.judge(route).legal

    return min(filter(arrives, ways), key=lambda each: (-each.chance, each.cost), default=None)


def stop_at_pier(game: Game, stack: Stack) -> Game:
    craft = stack.first
    must_be_able(game, stack)
    if not piers_beside(game.board, craft.hex):
        raise Refusal(Note("A craft Stops only beside a pier", "G13.731"))
    if stack.spent + POINT > stack.referee.limits.most(False):
        raise Refusal(Note("No MP is left to Stop", "G13.731"))
    stopped = replace(craft, progress=replace(craft.progress, spent=stack.spent + POINT, done=True))
    stopped = stopped.marked(Status.STOPPED).marked(Status.IN_REVERSE, on=False)
    return carried_along(_told(game, stack, stopped, "Stops at the pier, for 1 MP (G13.731)"), stopped)


def back_off(game: Game, stack: Stack, dice: Dice) -> Game:
    """From Aground. The die is both the MP spent and, with +1 if Mired, the result (G12.211)."""
    craft = stack.first
    must_be_able(game, Stack(game.changed({stack.ids[0]: craft.marked(Status.AGROUND, on=False)}), stack.ids))
    game, (die,) = roll(game, f"Backing off: {4 - craft.has(Status.MIRED)} or less frees it", 1, dice)
    result = die + craft.has(Status.MIRED)
    craft = replace(craft, progress=replace(craft.progress, spent=die * POINT, done=result > 4))
    if result <= 4:
        freed = craft.marked(Status.AGROUND, Status.MIRED, on=False)
        craft, fate = freed.marked(Status.IN_REVERSE), "free, and in Reverse"
    elif result == 5:
        craft, fate = craft.marked(Status.MIRED), "Mired"
    else:
        craft, fate = craft.marked(Status.IMMOBILIZED).marked(Status.MIRED, on=False), "Fast Aground for good"
    return carried_along(_told(game, stack, craft, f"dr {die}: {fate} (G12.211)"), craft)


def _told(game: Game, stack: Stack, craft: Counter, what: str) -> Game:
    return game.changed({stack.ids[0]: craft}).noted(about([craft], lambda who: f"{who}: {what}"))
