"""The status card of a game file, and which craft each Passenger is in."""

from collections.abc import Sequence
from dataclasses import fields, replace

from kakazu_gt.files.document import MOST_TALLY, Node
from kakazu_gt.game.card import PERIODS, Card
from kakazu_gt.game.counters import Counter, with_boat_numbers
from kakazu_gt.game.location import Place
from kakazu_gt.game.state import Game
from kakazu_gt.rules.landing.status import hero_allowance

CARD_NUMBERS = [each.name for each in fields(Card) if each.name != "observers"]


def read_card(node: Node, game: Game) -> Card:
    """If play has begun and no allowance of heroes is given, it is counted from the squads."""
    given = node.fields((), (*CARD_NUMBERS, "observers"))
    numbers = {
        key: given[key].number(0, PERIODS if key == "period" else MOST_TALLY)
        for key in CARD_NUMBERS
        if given[key].text()
    }
    numbers.setdefault("heroes", hero_allowance(replace(game, turn=0)) if game.turn else 0)
    with given["observers"].blamed():
        observers = set(game.board.grid.hexes(given["observers"].joined()))
    return Card(observers=tuple(sorted(observers)), **numbers)


def seated(nodes: Sequence[Node], counters: Sequence[Counter]) -> list[Counter]:
    """A Passenger with no `boat` is in its hex's last craft before it in the list, or else the first."""
    counters = with_boat_numbers(counters)
    boats: dict[int, tuple[int, Counter]] = {}
    for place, each in enumerate(counters):
        if each.is_carrier and boats.setdefault(each.boat, (place, each))[0] != place:
            raise nodes[place].error(f"Two craft have the boat number {each.boat}.")
    for place, each in enumerate(counters):
        if each.location.place is Place.ABOARD:
            crafts = [(at, c) for at, c in boats.values() if c.hex == each.hex and each.boat in (0, c.boat)]
            if not crafts:
                raise nodes[place].error(f"There is no such craft in {each.hex} for it to be aboard.")
            craft = next((c for at, c in reversed(crafts) if at < place), crafts[0][1])
            counters[place] = replace(each, boat=craft.boat)
        elif each.boat and not each.is_carrier:
            raise nodes[place].error("Only a craft or a Passenger has a boat number.")
    return counters
