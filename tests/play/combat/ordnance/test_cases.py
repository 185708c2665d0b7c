"""The exceptions among the To Hit Cases, and the limits on a piece. Values come from chapters A to C."""

import pytest

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.sides import Side
from kakazu_gt.play.combat.armor.overrun import Overrun
from kakazu_gt.play.combat.ordnance.gun_orders import TurnGun
from kakazu_gt.play.combat.ordnance.manhandling import Push
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.rules.position.field import half_squads
from kakazu_gt.rules.setup_checks import problems
from tests.play.combat.ordnance.test_guns import GUN, TANK, last, position, rule_against, shot
from tests.support import act, at, lines, moved, small_map, throws

CLIFF = small_map("levels: {1: C2}\nhexsides: {cliff: C2/C3}")


@pytest.mark.parametrize(
    ("targets", "case_k"),
    [
        ("ja 4-4-7 C7 concealed: yes", True),
        ("ja 4-4-7 C7 hidden: yes", False),
        ("ja 4-4-7 C7 concealed: yes; ja 4-4-7 C7", False),
        ("ja 4-4-7 A1", False),
    ],
)
def test_smoke_pays_case_k_only_if_the_hex_shows_nothing_but_the_unknown(targets, case_k):  # C6.2
    game = position(f"{TANK}; {targets}", player="american")
    game = shot(game, "0", "C7", 31, shell=Shell.SMOKE, target_type=TargetType.AREA)
    rolls = [each.facts["drm"] for each in game.log if each.kind in ("to_hit", "to_hit_unseen")]
    assert set(rolls) == {2 if case_k else 0}


def test_a_latw_in_marsh_pays_case_d():  # B16.32, C5.4
    units = "am squad C5 carries: [{type: bazooka, id: baz}]; ja m4 C2"
    dry, wet = (
        shot(position(units, player="american", board=board), "baz", "C2", 54, target_type=None)
        for board in (small_map(), small_map("terrain: {marsh: C5}"))
    )
    assert last(wet, "to_hit", "drm")[0] == last(dry, "to_hit", "drm")[0] + 2


def test_a_baz_fires_down_a_cliff_but_not_up_one():  # B11.31-.32
    baz = "carries: [{type: bazooka, id: baz}]"
    game = position(f"am squad C3 {baz}; ja m4 C2", player="american", board=CLIFF)
    assert rule_against(game, Shoot(("baz",), at(game, "C2"))) == "B11.32"
    game = position(f"am squad C2 {baz}; ja m4 C3", player="american", board=CLIFF)
    assert Shoot(("baz",), at(game, "C3")).refusal(game) is None


@pytest.mark.parametrize(("firer", "tank"), [("C2", "C3"), ("C3", "C2")])
def test_a_mg_fires_at_armor_across_a_cliff(firer, tank):  # B11.31-.32, C2.6
    units = f"ja japanese-crew {firer} carries: [{{type: japanese-hmg, id: mg}}]; am m4 {tank}"
    game = position(units, board=CLIFF)
    assert Shoot(("mg",), at(game, tank)).refusal(game) is None


def test_a_malfunctioned_gun_does_not_turn():  # C3.22
    game = position("ja japanese-37-at C2 facing: C3/D2, malfunctioned: yes; ja japanese-crew C2")
    assert rule_against(game, TurnGun(("0",), "C1/D1")) == "C3.22"


@pytest.mark.parametrize(
    ("gunnery", "halves"),
    [("{}", 4), ("{manned_by: crew}", 4), ("{manned_by: squad}", 3), ("{unmanned: yes}", 3)],
)
def test_a_crew_stacks_as_a_squad_only_if_it_mans_the_gun(gunnery, halves):  # A5.5
    units = f"ja japanese-37-at C2 gunnery: {gunnery}; ja japanese-crew C2 id: crew; ja 4-4-7 C2 id: squad"
    assert half_squads(position(units).counters) == halves


@pytest.mark.parametrize(("targets", "named"), [(GUN, True), ("ja 4-4-7 C2", False)])
def test_ovr_prevention_is_named_when_a_gun_is_overrun(targets, named):  # C5.64
    game = moved(position(f"{TANK}; {targets}", "movement", "american"), "C2")
    game = act(game, Overrun(("0",), dice=throws(65, 12)))
    assert any("C5.64" in each for each in lines(game, Side.JAPANESE)) == named


@pytest.mark.parametrize(
    ("gun", "terrain", "rules"),
    [
        ("81-mortar", "crag", []),
        ("37-at", "crag", ["B17.4"]),
        ("37-at", "marsh", ["C2.7"]),
        ("37-at", "stone_building", []),
        ("75-aa", "stone_building", ["C2.7"]),
    ],
)
def test_where_a_gun_may_set_up(gun, terrain, rules):  # C2.7, B23.423
    game = position(f"ja japanese-{gun} C2", "", board=small_map(f"terrain: {{{terrain}: C2}}"))
    assert [each.rule for each in problems(game)] == rules


def test_not_even_a_mortar_is_pushed_into_crag():  # B17.4
    board = small_map("terrain: {crag: C3}")
    game = position("ja japanese-81-mortar C2; ja japanese-crew C2", "movement", board=board)
    assert rule_against(game, Push(("0",), at(game, "C3"))) == "B17.4"
