from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.rules.combat.morale import morale_of
from kakazu_gt.rules.position.screens import screens_of
from tests.support import act, at, game_of, moved, skipped, small_map


def test_a_tank_that_has_moved_hinders_only_after_the_advancing_fire_phase():  # D9.4
    game = moved(game_of("am m4 C4 facing: C3/D3", board=small_map()), "C3")
    for phase in (Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE):
        game = skipped(game, phase)
        assert not screens_of(game)
    assert list(map(str, screens_of(skipped(game, Phase.ROUT)))) == ["C3"]


def test_a_gun_comes_onto_the_map_with_its_crew():  # A12.2
    game = game_of("ja japanese-crew C4 hidden: yes; ja gun C4 hidden: yes; am squad C6", board=small_map())
    game = act(game, Fire(("0",), at(game, "C6")))
    assert not any(each.has(Status.HIDDEN) for each in game.counters)


def test_a_japanese_leader_raises_the_morale_of_those_with_him():  # G1.41
    game = game_of(
        "ja japanese-1st-hs C4; ja japanese-leader-9-0 C4; ja japanese-1st-hs C5", board=small_map()
    )
    assert [morale_of(game, each) for each in game.counters] == [8, 9, 7]


def test_a_tank_with_armor_of_eleven_is_worth_seven():  # A26.212
    assert [counter_type(id).vp for id in ("m4-105", "m4-flame", "m4a3-75w")] == [7, 7, 7]
