"""The Japanese player's setup, from its own view of a scenario."""

from random import Random

from kakazu_gt.game.view import View
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.setup.context import SIDE, Act, Setup
from kakazu_gt.players.setup.digging import dig_caves
from kakazu_gt.players.setup.hiding import bore_sight, hide, place_dummies
from kakazu_gt.players.setup.posting import build_shelters, lay_obstacles, post_teams
from kakazu_gt.rules.reinforcements import period_of

__all__ = ["set_up"]


def set_up(view: View, seed: int, act: Act) -> None:
    """Every group that begins this scenario or Assault Period on the map is set up.

    `act` carries out a plan and gives back the new view. The same view and `seed` give the same plans.
    """
    setup = Setup(view, Random(f"{seed} {period_of(view)}"), act)
    dig_caves(setup)
    for step in (build_shelters, post_teams, lay_obstacles):
        for group in setup.groups:
            step(setup, group)
    for group in setup.groups:
        if setup.left(group):
            setup.do(Plan(SetUpGroup(SIDE, group.name), "The rest of the group takes what room is left."))
    bore_sight(setup)
    hide(setup)
    place_dummies(setup)
