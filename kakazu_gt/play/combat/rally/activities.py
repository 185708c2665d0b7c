"""A unit's one activity in a Rally Phase, and whether the phase has any to offer (A3.1)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.progress import Activity
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Selection


def possible_in_the_rally_phase(kind: type[Action], known: View) -> bool:
    """Some stack in sight has a legal offer of this kind."""
    if not known.in_phase(Phase.RALLY):
        return False
    offers = (each for stack in known.stacks.values() for each in kind.offers(known, Selection(stack)))
    return any(not each.action.refusal(known) for each in offers)


def activity_noted(game: Game, activity: Activity, *units: Counter | None) -> Game:
    """In a Rally Phase, this is now the one thing that each of the units does (A3.1)."""
    if not game.in_phase(Phase.RALLY):
        return game
    return game.changed(*(game.by_id[each.id].having(activity=activity) for each in units if each))
