"""The To Kill Tables, and the odds that come from them (C7)."""

from collections import Counter as Tally
from dataclasses import replace
from itertools import product

import pytest

from kakazu_gt.game.armament import Armament, Barrel, Shell
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.armor.kill_roll import KillRoll
from kakazu_gt.rules.combat.armor.kill_odds import kill_odds
from kakazu_gt.rules.combat.armor.projectiles import DEMOLITION_CHARGE, flame, projectile_of
from kakazu_gt.rules.combat.armor.shelling import shelled_fate
from kakazu_gt.rules.combat.armor.target_facing import TargetFacing, target_facing
from kakazu_gt.rules.combat.armor.to_kill import Fate, Plate, VehicleHit, kill_number_for, plate_met
from kakazu_gt.rules.combat.fire.ift import THROWS
from tests.support import at, game_of, small_map

GAME = game_of("am m4 C2 facing: C1/D1", board=small_map(columns="A-G", rows="1-30"))  # Its rear is to C3.
TANK = GAME.counters[0]


def fired(type, shell=Shell.AP):
    return projectile_of(counter_type(type), shell)


def number(projectile, hex="C10", **more):
    hit = VehicleHit(projectile, at(GAME, hex), **more)
    return kill_number_for(TANK, hit, plate_met(GAME, TANK, hit))


@pytest.mark.parametrize(
    ("weapon", "hex", "af", "final", "fate"),
    [
        (Armament(calibre=50, barrel=Barrel.LONG), "C27", 8, 4, Fate.UNHARMED),
        (counter_type("japanese-lmg"), "C3", 1, 6, Fate.STUNNED),
    ],
)
def test_the_examples_of_range_effects(weapon, hex, af, final, fate):  # C7.24, A9.61
    found = kill_number_for(TANK, VehicleHit(projectile_of(weapon, Shell.AP), at(GAME, hex)), Plate(af))
    assert (found.final, found.fate(6)) == (final, fate)


@pytest.mark.parametrize(
    ("type", "shell", "basic", "unarmored"),
    [
        ("japanese-atr", "AP", 6, 7),
        ("japanese-13-aa-twin", "AP", 5, None),
        ("japanese-70-inf", "AP", 8, 9),
        ("japanese-70-inf", "HEAT", 12, 11),
        ("japanese-76-aa", "AP", 13, 9),
        ("japanese-76-aa", "HE", 7, 12),
        ("japanese-37-at", "HE", 4, 8),
        ("bazooka", "HEAT", 16, 11),
    ],
)
def test_the_tables(type, shell, basic, unarmored):
    found = fired(type, Shell(shell))
    assert (found.basic, found.unarmored) == (basic, unarmored)


@pytest.mark.parametrize(("hex", "facing"), [("E2", "front"), ("A2", "side"), ("B1", "side"), ("B2", "rear")])
def test_a_hexspine_gives_the_facing_that_is_worse_for_the_firer(hex, facing):  # D3.2
    assert target_facing(TANK, at(GAME, hex).hex) is TargetFacing(facing)


def test_the_coloured_die_gives_the_facing_in_the_same_hex():  # D3.2
    facings = [target_facing(TANK, TANK.hex, coloured=die) for die in range(1, 7)]
    assert facings == ["rear", "rear", "side", "side", "front", "front"]


def test_flame_ignores_armor_and_burns_all_but_on_its_number():  # C7.344, C7.5: 8, +1 rear, +1 CE
    found = number(flame(24, long_range=False), "C3")
    assert [found.fate(roll) for roll in (9, 10, 11)] == [Fate.BURNING, Fate.DESTROYED, Fate.UNHARMED]
    assert number(flame(12, long_range=True), "C4").final == 6


def test_a_well_placed_dc_meets_the_aerial_armor():  # C7.12: a worst AF of 4 gives 3
    assert number(DEMOLITION_CHARGE, "C3", aerial=True).final == 16 + 1 - 3


def test_a_mg_has_no_critical_hit():  # C3.7
    assert number(fired("japanese-hmg"), critical=True).final == 4 + 1 - 4


def test_shellfire_on_the_16_column():  # C1.55: its K/3 is a 4
    fates = [shelled_fate(16, final, turret=False).name for final in range(2, 7)]
    assert fates == ["BURNING", "DESTROYED", "IMMOBILIZED", "IMMOBILIZED", "UNHARMED"]


def test_the_odds_of_an_at_gun():  # The Final TK# is 8, and a red CS# burns on a 5.
    odds = kill_odds(GAME, TANK, VehicleHit(fired("japanese-47-at"), at(GAME, "C10")))
    shock = 4 / 36 * 10 / 36
    worst = {Fate.BURNING: 10 / 36, Fate.DESTROYED: 11 / 36, Fate.SHOCKED: shock, Fate.IMMOBILIZED: 5 / 36}
    assert odds == pytest.approx({**worst, Fate.UNHARMED: 10 / 36 - shock})


def _played(game, hit, *dice):
    after = KillRoll(TANK.id, Side.JAPANESE, hit).carry_out(game.with_agenda(dice=dice))
    if not (tank := after.by_id.get(TANK.id)):
        burns = any(each.type.id == "burning-wreck" for each in after.counters)
        return Fate.BURNING if burns else Fate.DESTROYED
    marked = (each for each in (Fate.SHOCKED, Fate.IMMOBILIZED, Fate.STUNNED) if tank.has(Status[each.name]))
    return next(marked, Fate.UNHARMED)


@pytest.mark.parametrize(
    ("projectile", "more"),
    [
        (fired("japanese-47-at"), {"turret": True}),
        (fired("japanese-50-cal"), {}),
        (fired("japanese-47-at", Shell.HE), {"multiple": True, "critical": True}),
        (replace(fired("japanese-75-aa", Shell.HE), barrels=2), {}),
    ],
)
def test_the_odds_are_a_count_of_every_roll_played_out(projectile, more):
    hit = VehicleHit(projectile, at(GAME, "C10"), **more)
    played = Tally(_played(GAME, hit, *dice, (3, 3)) for dice in product(THROWS, repeat=2))
    assert kill_odds(GAME, TANK, hit) == pytest.approx({fate: n / 1296 for fate, n in played.items()})
