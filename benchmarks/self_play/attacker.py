"""A plain scripted American. It sees only its own view, and keeps nothing between calls."""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.self_play.marching import advances, has_time, landings, moves, range_to_goal
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.demolition.place import PlaceCharge
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.direct_fire import opening_in
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.options import options
from kakazu_gt.players.answering import answers
from kakazu_gt.players.assaults import combats
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player
from kakazu_gt.players.rallying import rallies, routs
from kakazu_gt.players.shelling import call_batteries
from kakazu_gt.players.shots import Shot, positions, shots, shots_from
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind

# A shot is fair if it is worth this many Casualty VP.
FAIR, WORTH_A_HALT, WORTH_A_DC = 0.05, 0.25, 0.5


def attacker() -> Player:
    phases = {
        Phase.RALLY: [rallies],
        Phase.PREP_FIRE: [call_batteries, prep_fire],
        Phase.MOVEMENT: [landings, placed_charges, moves],
        Phase.DEFENSIVE_FIRE: [call_batteries, fair_shots],
        Phase.ADVANCING_FIRE: [fair_shots],
        Phase.ROUT: [routs],
        Phase.ADVANCE: [advances],
        Phase.CLOSE_COMBAT: [combats],
    }
    return Player(phases, [first_fire, answers])


def prep_fire(view: View, temperament: Temperament) -> Iterator[Plan]:
    """Prep Fire costs the firers their move, so it is for those who can spare the time."""
    for position in positions(view) if view.player is view.viewer else ():
        if ready := [each for each in position if has_time(view, each)]:
            arrived = max((range_to_goal(view, each) for each in ready if each.half_squads), default=9) <= 1
            for shot in shots_from(view, ready):
                if (shot.worth >= WORTH_A_HALT or arrived) and _is_fair(shot):
                    yield Plan(shot.action, "The shot was worth a halt.")


def fair_shots(view: View, temperament: Temperament) -> Iterator[Plan]:
    return (Plan(shot.action, "The shot was fair.") for shot in shots(view) if _is_fair(shot))


def first_fire(view: View, temperament: Temperament) -> Iterator[Plan]:
    if opening_in(view):
        yield from fair_shots(view, temperament)


def placed_charges(view: View, temperament: Temperament) -> Iterator[Plan]:
    """A DC goes into any cave or pillbox that its bearer can reach."""
    for unit in view.counters if view.player is view.viewer else ():
        if unit.side is view.viewer and unit.load and not unit.progress.done:
            picked = [unit.id, *(each.id for each in unit.load)]
            for option in options(view, picked, kinds=[PlaceCharge]):
                for target in option.action.targets(view) if option.legal else ():
                    if target.at.place in (Place.CAVE, Place.PILLBOX):
                        yield Plan(replace(option.action, at=target.at), "A DC could reach the position.")


def _is_fair(shot: Shot) -> bool:
    if isinstance(shot.action, Fire) and shot.action.kind is FireKind.FPF:
        return False
    return shot.worth >= (WORTH_A_DC if isinstance(shot.action, ThrowCharge) else FAIR)
