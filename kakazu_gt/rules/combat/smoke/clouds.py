"""Where SMOKE can lie, and whose it is (A24.1, A24.4, G13.47)."""

from kakazu_gt.board import OCEAN, Terrain
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.ruling import Note


def too_wet(view: Situation, at: Location) -> Note | None:
    if at.underground:
        return None
    ground = survey(board_of(view)).ground(at)
    if ground.pier or ground.bridge:
        return None
    if not ground.terrain.isdisjoint(OCEAN):
        return Note("No SMOKE can be placed in the ocean", "G13.47")
    if Terrain.MARSH in ground.terrain and not ground.mudflat:
        return Note("No SMOKE can be placed in marsh", "A24.1")
    return None


def firing_side(game: Situation) -> Side | None:
    """SMOKE that is put on the map by hand in a fire phase is taken to be this side's."""
    if game.in_phase(Phase.PREP_FIRE, Phase.ADVANCING_FIRE):
        return game.player
    return game.player.enemy if game.in_phase(Phase.DEFENSIVE_FIRE) else None
