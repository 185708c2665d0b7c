"""Random actions of every kind, on the west end of the ridge."""

from contextlib import suppress
from functools import cache
from random import Random

from kakazu_gt.game.dice import our_dice, roll_for_player
from kakazu_gt.rules.play import clearance, editing, tasks, turns
from kakazu_gt.rules.play.moving import move

from kakazu_gt.files.games import load_game
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import new_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.reading.paths import RESOURCES
from kakazu_gt.rules.caves import digging
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.stacks.placement import stances
from kakazu_gt.rules.stacks.stack import Stack

NAMES = ["<b>x</b>", "no", "0123", 'a: "b" #c', "é\u2028\u00a0日本", "{[&*", "- \\n\t!", "```"]


def example():
    return load_game(RESOURCES / "examples" / "kakazu-west.yaml")[0]


@cache
def states_from(seed):
    """The example after each of 60 actions. Tests share them, since games are immutable and slow to play."""
    return tuple(played(example(), Random(seed), 60))


def played(game, random, count):
    """Each state in turn."""
    while count:
        with suppress(Refusal):
            if after := _acted(game, random):
                game, count = after, count - 1
                yield game


def _acted(game, random):
    id = random.randrange(len(game.counters))
    counter, stack = game.counters[id], Stack(game, [id], random.random() < 0.1)
    spot = Location(random.choice(game.board.grid.area("F4:L12")))
    match random.randrange(22):
        case 0:
            return editing.place(
                game,
                new_counter(random.choice(list(counter_types().values())), spot, random.choice(list(Side))),
            )
        case 1 if len(game.counters) > 20:
            return editing.remove(game, [id])
        case 2 if counter.statuses:
            status = random.choice(counter.statuses)
            return editing.mark(game, [id], status, not counter.has(status))
        case 3:
            return editing.rename(game, id, random.choice(NAMES))
        case 4:
            return editing.turn(game, [id], random.choice((1, -1)))
        case 5:
            return roll_for_player(game, random.choice((1, 2)))
        case 6:
            return turns.skip_to(game, random.choice((Phase.MOVEMENT, Phase.ROUT, Phase.ADVANCE)), our_dice)
        case 7:
            to, facing = random.choice([(spot, 0), *stances(game, counter)])
            return editing.relocate(game, [id], to, facing if to.place is Place.CREST else None)
        case 8 if counter.load:
            return editing.drop(game, id, 0)
        case 8 if counter.kind is Kind.WEAPON:
            return editing.set_value(game, id, random.randrange(6))
        case 9 if counter.is_infantry:
            return clearance.begin_clearance(game, stack, counter.hex, (1, 4))
        case 10 if counter.is_infantry and counter.location.place is Place.WIRE:
            return tasks.get_under_wire(game, stack, our_dice)
        case 11:
            return tasks.declare_double_time(game, stack)
        case 12:
            cave = random.choice(game.caves)
            return random.choice((digging.eliminate, digging.reveal))(game, cave) if cave.hidden else None
    if not stack.refusal and (routes := list(stack.reach.routes.values())):
        return move(game, stack, random.choice(routes), our_dice)
    return None
