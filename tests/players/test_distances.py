from math import inf

from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.players.distances import Distances, step_towards
from tests.support import act, at, game_of, small_map


def towards(game, goal):
    return step_towards(seen_by(game, Side.AMERICAN), ("0",), [at(game, goal).hex])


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
