from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.setup.defence import SetUpDefence
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.caves.complexes import complexes_in, occupants, sealed
from kakazu_gt.rules.setup_checks import problems
from tests.support import act, reread

ROSTER = {
    "japanese-1st-squad": 6,
    "japanese-crew": 3,
    "japanese-leader-9-1": 2,
    "lmg": 2,
    "japanese-hmg": 1,
    "gun": 1,
}


def plan(game, seed, entry="E1-3, K1-3, Q1-3", **changes):
    roster = tuple(Troops(counter_type(id), count) for id, count in ROSTER.items())
    return replace(
        SetUpDefence(10, frozenset(game.board.grid.hexes(entry)), 2, ("West", "Saddle"), roster, seed),
        **changes,
    )


@pytest.mark.parametrize(("map", "seed"), [*(("KR", seed) for seed in range(6)), ("GT", 0), ("GT", 1)])
def test_every_defence_passes_check_and_is_what_was_asked_for(map, seed):
    game, random = load_game(map)[0], Random(seed)
    areas = tuple(random.sample(list(areas_of(game)), 2))
    asked = plan(
        game, seed, areas=areas, caves=random.randrange(8, 25), mortars=random.randrange(3) * (map == "KR")
    )
    game = act(game, asked)
    assert (problems(game), sealed(game), len(complexes_in(game))) == ([], [], 2)
    assert (len(game.caves), sum(each.mortar for each in game.caves)) == (
        asked.caves + asked.mortars,
        asked.mortars,
    )
    assert sum(1 + len(each.load) for each in game.counters) == sum(ROSTER.values())
    assert all(occupants(game, each.location)[0].is_crew for each in game.caves if each.mortar)
    assert reread(game_text(game, Path())) == game


def test_it_is_seeded_varied_and_shows_nothing():
    game = load_game("KR")[0]
    one, again, other = (act(game, plan(game, seed)) for seed in (1, 1, 2))
    assert one == again
    assert len(set(one.caves) & set(other.caves)) < 6
    assert seen_by(one, Side.AMERICAN) == seen_by(other, Side.AMERICAN)
    assert seen_by(one, Side.AMERICAN).counters == seen_by(one, Side.AMERICAN).caves == ()


@pytest.mark.parametrize(("entry", "sides"), [("E1, K1, Q1", {5, 0, 1}), ("E23, K23, Q23", {2, 3, 4})])
def test_it_faces_the_approach(entry, sides):
    game = load_game("KR")[0]
    caves = [cave for seed in (1, 2) for cave in act(game, plan(game, seed, entry, mortars=0)).caves]
    assert sum(cave.mouth.side in sides for cave in caves) >= 16


def test_a_roster_that_cannot_fit_is_refused():
    game = load_game("KR")[0]
    with pytest.raises(BadInput, match="no place for 13"):  # 10 in caves, and 15 and 12 in the complexes
        act(game, plan(game, 1, mortars=0, roster=(Troops(counter_type("squad"), 50),)))
