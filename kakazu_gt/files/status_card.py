"""Reading the status card of a game file."""

from dataclasses import fields, replace

from kakazu_gt.game.card import PERIODS, Card
from kakazu_gt.game.state import Game
from kakazu_gt.reading.document import MOST_TALLY, Node
from kakazu_gt.rules.special.gt import hero_allowance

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
