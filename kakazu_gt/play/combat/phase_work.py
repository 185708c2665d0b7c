"""What combat has to do as each phase begins and ends."""

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.combat.concealment_gain import GainConcealment


def at_start(game: Game) -> list[Task]:
    """These tasks are done, in order, once `game.phase` has begun."""
    tasks: list[Task] = []
    return tasks


def at_end(game: Game) -> list[Task]:
    """These tasks are done, in order, before `game.phase` ends and its markers come off."""
    tasks: list[Task] = []
    if game.phase is Phase.CLOSE_COMBAT:
        tasks.append(GainConcealment())
    return tasks
