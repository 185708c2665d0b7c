"""The defender to beat: it stays where it was set up, and fires at the first chance."""

from collections.abc import Iterator

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.fire.direct_fire import opening_in
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.players.assaults import combats
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player
from kakazu_gt.players.rallying import rallies, routs
from kakazu_gt.players.shelling import call_batteries, fire_mortars, prepare_mortars
from kakazu_gt.players.shots import shots
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind


def baseline() -> Player:
    """It rallies, routs, aims and fights as the real defender does."""
    phases = {
        Phase.RALLY: [rallies],
        Phase.PREP_FIRE: [call_batteries, prepare_mortars, any_shot],
        Phase.DEFENSIVE_FIRE: [call_batteries, any_shot],
        Phase.ADVANCING_FIRE: [fire_mortars],
        Phase.ROUT: [routs],
        Phase.CLOSE_COMBAT: [combats],
    }
    return Player(phases, [first_fire])


def any_shot(view: View, temperament: Temperament) -> Iterator[Plan]:
    """It takes any shot that could do harm, short of FPF, which would break its own men."""
    for shot in shots(view):
        if not (isinstance(shot.action, Fire) and shot.action.kind is FireKind.FPF):
            yield Plan(shot.action, "It could fire.")


def first_fire(view: View, temperament: Temperament) -> Iterator[Plan]:
    if opening_in(view):
        yield from any_shot(view, temperament)
