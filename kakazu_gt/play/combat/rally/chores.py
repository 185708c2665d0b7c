"""What the actions of the Rally Phase have in common."""

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.game.counters import Activity, Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Selection
from kakazu_gt.play.combat.concealment_loss import seen_acting


def infantry_named(view: Situation, id: CounterId) -> Counter:
    if id not in view.by_id:
        raise BadInput(f"There is no counter {quoted(id)}.", id)
    if not view.by_id[id].is_infantry:
        raise BadInput(f"{view.by_id[id].title} is not Infantry.", id)
    return view.by_id[id]


def only_one(view: Situation, ids: tuple[CounterId, ...], what: str) -> Counter:
    if len(ids) > 1:
        raise BadInput(f"Name one {what} at a time.")
    return view.by_id[ids[0]]


def possible_in_the_rally_phase(kind: type[Action], known: View) -> bool:
    """Some stack in sight has a legal offer of this kind."""
    if not known.in_phase(Phase.RALLY):
        return False
    offers = (each for stack in known.stacks.values() for each in kind.offers(known, Selection(stack)))
    return any(not each.action.refusal(known) for each in offers)


def occupied(game: Game, activity: Activity, *units: Counter | None) -> Game:
    """In a Rally Phase, this is now the one thing that each of the units does (A3.1)."""
    if not game.in_phase(Phase.RALLY):
        return game
    return game.changed(*(game.by_id[each.id].having(activity=activity) for each in units if each))


def seen_at_work(game: Game, *units: Counter | None) -> Game:
    """Each unit loses its concealment if a Good Order enemy is watching (A12.141)."""
    return seen_acting(game, [each.id for each in units if each], "acting")
