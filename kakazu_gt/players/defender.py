"""The Japanese player: which planners it asks in each phase, and in what order."""

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.players import firing, shelling, tank_hunting
from kakazu_gt.players.answering import answers
from kakazu_gt.players.assaults import advances_to_combat, charges, combats
from kakazu_gt.players.cave_moves import shifts_below_ground
from kakazu_gt.players.moving import moves, steps_into_cover
from kakazu_gt.players.player import Planner, Player
from kakazu_gt.players.rallying import rallies, routs
from kakazu_gt.players.skulking import skulks

_PHASES: dict[Phase, list[Planner]] = {
    Phase.RALLY: [rallies],
    Phase.PREP_FIRE: [shelling.call_batteries, shelling.prepare_mortars, firing.prep_fire],
    Phase.MOVEMENT: [tank_hunting.send_heroes, charges, shifts_below_ground, moves, skulks],
    Phase.DEFENSIVE_FIRE: [shelling.call_batteries, firing.final_fire],
    Phase.ADVANCING_FIRE: [shelling.fire_mortars, firing.advancing_fire],
    Phase.ROUT: [routs],
    Phase.ADVANCE: [
        tank_hunting.send_heroes,
        advances_to_combat,
        shifts_below_ground,
        moves,
        steps_into_cover,
    ],
    Phase.CLOSE_COMBAT: [tank_hunting.send_heroes, combats],
}
_ANSWERS: list[Planner] = [tank_hunting.react_with_heroes, firing.first_fire, answers]


def defender(temperament: Temperament = Temperament.STEADY) -> Player:
    return Player(_PHASES, _ANSWERS, temperament)
