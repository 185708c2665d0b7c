from math import inf

from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.players.distances import Distances, move_along, open_routes
from kakazu_gt.rules.stacks.stack import Stack
from tests.support import act, at, game_of, small_map


def towards(game, goal):
    """This move ends nearest to the goal, of those that are open and gain ground."""
    stack = Stack(seen_by(game, Side.AMERICAN), ["0"])
    away = Distances(stack.known, stack.first, [at(game, goal).hex])
    gaining = [each for each in open_routes(stack) if away[each.location] < away[stack.first.location]]
    return move_along(stack, min(gaining, key=lambda each: away[each.location])) if gaining else None


def test_open_ground_is_one_mf_a_hex():
    game = game_of("am squad C1", board=small_map())
    away = Distances(seen_by(game, Side.AMERICAN), game.by_id["0"], [at(game, "C9").hex])
    assert [away[at(game, name)] for name in ("C9", "C8", "C1")] == [0, 1, 8]


def test_with_no_goal_there_is_no_way():
    game = game_of("am squad C1", board=small_map())
    assert Distances(seen_by(game, Side.AMERICAN), game.by_id["0"], [])[at(game, "C1")] == inf


def test_a_squad_goes_six_hexes_at_the_double():
    game = game_of("am squad C1", board=small_map())
    assert act(game, towards(game, "C9")).by_id["0"].location == at(game, "C7")


def test_a_squad_stops_short_of_a_full_hex():
    game = game_of("am squad C1; am squad C3; am squad C3; am squad C3", board=small_map())
    assert towards(game, "C3").to.hex.range_to(at(game, "C3").hex) == 1


def test_a_squad_at_its_goal_stays():
    assert towards(game_of("am squad C1", board=small_map()), "C1") is None
