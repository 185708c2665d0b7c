"""The Japanese player: which planners it asks in each phase, and in what order."""

from kakazu_gt.game.phases import Phase
from kakazu_gt.players.plan import Temperament
from kakazu_gt.players.player import Planner, Player
from kakazu_gt.players.rallying import rallies, routs

_PHASES: dict[Phase, list[Planner]] = {
    Phase.RALLY: [rallies],
    Phase.PREP_FIRE: [],
    Phase.MOVEMENT: [],
    Phase.DEFENSIVE_FIRE: [],
    Phase.ADVANCING_FIRE: [],
    Phase.ROUT: [routs],
    Phase.ADVANCE: [],
    Phase.CLOSE_COMBAT: [],
}
_ANSWERS: list[Planner] = []


def defender(temperament: Temperament = Temperament.STEADY) -> Player:
    return Player(_PHASES, _ANSWERS, temperament)
