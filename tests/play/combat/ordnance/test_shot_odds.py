"""The odds of a shot, against hand counts and against every way in which the engine's dice can fall."""

from collections import Counter as Tally
from dataclasses import replace
from itertools import product

import pytest

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.engine import apply
from tests.play.combat.ordnance.test_shots import HOUSE, TANK, position
from tests.support import at, dug, small_map

THROWS = list(product(range(1, 7), repeat=2))
ORIGINALS = [(throw, 6 - abs(7 - sum(throw))) for throw in THROWS if throw[0] == 1 or throw[1] == 6]
HILL = small_map("levels: {1: B8-9 C8-9 D8-9}")
GUN = "ja japanese-37-at C8 facing: C7/D7; ja crew C8"


def working(game, action):
    first = action.explained(seen_by(game, game.player)).sums[0]
    return dict(first.odds), dict(first.effects)


def test_the_example_of_a_critical_hit():  # C3.7: with 8 and +1 it hits on a 7, and only a 2 is critical.
    game = position(f"{TANK}; ja 4-4-7 C3", HOUSE)
    odds, effects = working(game, Shoot(("0",), at(game, "C3"), target_type=TargetType.INFANTRY))
    assert odds == pytest.approx({"hit": 21 / 36, "Critical Hit": 1 / 36})
    assert sum(effects.values()) == pytest.approx(1)


def test_a_special_shell_hits_only_if_it_is_there():  # C8.9: WP7, needing 7 + 2
    game = position(f"{TANK}; ja 4-4-7 C3", small_map())
    odds, _ = working(game, Shoot(("0",), at(game, "C3"), shell=Shell.WP))
    assert (odds["hit"], odds["no WP"]) == pytest.approx((21 / 36, 15 / 36))


def test_only_a_critical_hit_of_a_105_closes_a_cave():  # G11.88. With 8 and +4, a 2 and then a dr of 1-4.
    game = dug("C8 C7 seen", "am m4-105 C5 facing: C6/D5", board=HILL, turn="turn: 1\nphase: prep_fire")
    _, effects = working(game, Shoot(("0",), at(game, "C8:cave"), target_type=TargetType.INFANTRY))
    assert effects == pytest.approx({"cave eliminated": 1 / 36 * 4 / 6})


def test_the_odds_against_infantry_are_those_of_every_throw():
    """The target's morale is 6, and the throws are To Hit, on the IFT, and for its check."""
    game = position(f"{GUN}; am army-1st-squad C3", small_map(), player="japanese")
    action, squad = (
        Shoot(("0",), at(game, "C3"), shell=Shell.HE, target_type=TargetType.AREA),
        game.by_id["2"],
    )
    counted = Tally()
    for (hit, one), (effect, two), (check, three) in product(ORIGINALS, repeat=3):
        if sum(hit) > 7:  # It needs a 7 (C3.3).
            counted["unharmed"] += one * two * three
            continue
        after = apply(game, replace(action, dice=(hit, effect, check, (4, 4), (4, 4)))).by_id.get("2")
        hurt = after and (after.has(Status.BROKEN) or after.half_squads < squad.half_squads)
        fate = "broken or reduced" if hurt else "pinned" if after and after.has(Status.PINNED) else "unharmed"
        counted[fate if after else "eliminated"] += one * two * three
    assert working(game, action)[1] == pytest.approx({fate: n / 36**3 for fate, n in counted.items()})


def test_the_odds_of_destroying_a_tank_are_those_of_every_throw():
    game = position(f"{GUN.replace('37', '47')}; am m4 C4 facing: D3/D4", small_map(), player="japanese")
    action = Shoot(("0",), at(game, "C4"), shell=Shell.AP, target_type=TargetType.VEHICLE)
    destroyed = 0
    for hit, (kill, ways) in product(THROWS, ORIGINALS):
        after = apply(game, replace(action, dice=(hit, kill, (3, 3), (3, 3))))
        destroyed += ways * ("2" not in after.by_id)
    effects = working(game, action)[1]
    assert destroyed
    assert effects["destroyed"] + effects["destroyed and burning"] == pytest.approx(destroyed / 36**2)
