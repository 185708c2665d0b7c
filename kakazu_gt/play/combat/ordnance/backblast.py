"""What a BAZ that is fired in Desperation does to those around it (C13.81)."""

from dataclasses import dataclass

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.results.ift_results import TakeResult
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.fire.cover import units_at
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, result
from kakazu_gt.rules.combat.ordnance.backblast import DESPERATION
from kakazu_gt.rules.combat.ordnance.rounds import Round
from kakazu_gt.rules.position.locations import outlook


def backblast_of(game: Game, round: Round, faces: Faces) -> list[Task]:
    desperate = DESPERATION in round.marks[0].roll.drms
    return [Backblast(outlook(game, round.piece.location), faces[0])] if desperate else []


@dataclass(frozen=True)
class Backblast(Task):
    """The coloured `die` To Hit is read on the 1 column, against all in the firer's Location."""

    at: Location
    die: int

    def carry_out(self, game: Game) -> Game:
        outcome = result(1, self.die)
        game = report(game, "backblast", at=self.at, dice=(self.die,), result=outcome)
        men = [each for each in units_at(game, self.at) if each.is_infantry and outcome != NO_EFFECT]
        men = [each for each in men if outcome != "PTC" or not each.has(Status.BROKEN)]
        sides = (tuple(each.id for each in men if each.side is side) for side in Side)
        return game.then(*(TakeResult(ids, outcome, column=1) for ids in sides if ids))
