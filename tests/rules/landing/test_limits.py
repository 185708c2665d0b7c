"""What fits in a Location or a craft, what a loss is worth, and who may call for fire."""

from dataclasses import replace

import pytest

from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.edits.removal import Eliminate
from kakazu_gt.rules.combat.artillery import naval_fire
from kakazu_gt.rules.combat.artillery.oba import Mission, Pattern
from kakazu_gt.rules.landing.manifest import bulk
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.special.gt import observer_for
from tests.rules.landing.test_card import gt, hex
from tests.support import act, costs, dug, game_of, moved, small_map

FLAT = small_map()


@pytest.mark.parametrize(
    ("units", "rules"),
    [
        ("ja crew H10:cave; ja gun H10:cave; ja half-squad H10:cave", ["G11.4"]),
        ("ja crew H10:cave; ja half-squad H10:cave", []),
        ("ja crew H10:cave; ja gun H10:cave", []),
        ("ja crew H9; ja gun H9; ja squad H9; ja squad H9; ja half-squad H9", ["A5.1"]),
        ("ja half-squad H9; ja gun H9; ja squad H9; ja squad H9; ja half-squad H9", []),
        ("ja gun F10", ["B17.4"]),
        ("ja gun F10 name: 81mm mortar", []),
    ],
)
def test_setting_up_a_gun(units, rules):  # A5.5, B17.4
    assert [each.rule for each in problems(dug("H10 H9", units, turn=""))] == rules


def test_a_guns_crew_counts_as_a_squad_against_those_who_enter():  # A5.11
    game = game_of("am half-squad C3; am crew C4; am gun C4; am squad C4; am squad C4", board=FLAT)
    assert costs(game)["C4"] == 2


@pytest.mark.parametrize(("type", "pp"), [("halftrack", 40), ("truck", 40), ("m3-light", 45), ("m4", 60)])
def test_a_vehicles_pp(type, pp):  # G12.12
    assert bulk(gt(f"am {type} N18").counters) == pp


def test_a_halftrack_is_too_heavy_for_an_lcv():  # G12.12
    (problem,) = problems(gt("am lcv X15:offmap; am halftrack X15:aboard", turn=0))
    assert problem.message == "That makes 40 PP, and the LCV holds 39."


def test_the_japanese_machine_guns_pp():
    assert [counter_type(each).portage for each in ("japanese-mmg", "japanese-hmg")] == [3, 4]


@pytest.mark.parametrize(
    ("unit", "vp"),
    [
        ("ja japanese-leader-10-2 H9", 3),
        ("ja japanese-leader-10-2 H9 wounded: yes", 2),
        ("ja japanese-leader-9-1 H9 wounded: yes", 1),
        ("ja japanese-leader-8+1 H9 wounded: yes", 1),
        ("am m4-dozer H9", 7),
    ],
)
def test_casualty_vp(unit, vp):  # G1.65, G15.13
    card = act(game_of(unit), Eliminate(("0",))).card
    assert card.american_cvp + card.japanese_cvp == vp


@pytest.mark.parametrize(
    ("units", "warning"),
    [
        ("am squad C3; am squad C4; am squad C4; am squad C4", ["Overstacked by 1 squad: C4 (A5.1)"]),
        ("am squad C3; am squad C4; am squad C4", []),
        ("am m4 C3 facing: C4/D3; am m4 C4", ["Overstacked by 1 vehicle: C4 (A5.2)"]),
    ],
)
def test_a_move_that_overstacks_is_warned_of(units, warning):
    game = moved(game_of(units, board=FLAT), "C4")
    assert [each.text for each in game.log if "Overstacked" in each.text] == warning


def test_the_warning_tells_the_enemy_of_no_hidden_unit():
    game = moved(game_of("am squad C3" + "; am squad C4 hidden: yes" * 3, board=FLAT), "C4")
    told = [any("Overstacked" in each.text for each in seen_by(game, side).log) for side in Side]
    assert told == [True, False]


def test_american_60mm_oba(kr):
    assert [Mission(Pattern.CONCENTRATION, 60, american=each).fp[0] for each in (True, False)] == [4, 8]
    allowed = [each for each in Pattern if not Mission(each, 60, pre_registered=True).refusal(kr)]
    assert allowed == [Pattern.CONCENTRATION]


@pytest.mark.parametrize(
    ("ship", "player", "phase", "rule"),
    [
        ("X19", Side.AMERICAN, Phase.PREP_FIRE, None),
        ("X19", Side.JAPANESE, Phase.DEFENSIVE_FIRE, None),
        ("X19", Side.JAPANESE, Phase.PREP_FIRE, "C1.2"),
        ("X19", Side.AMERICAN, Phase.DEFENSIVE_FIRE, "C1.2"),
        ("X19", Side.AMERICAN, Phase.MOVEMENT, "C1.2"),
        ("X11", Side.AMERICAN, Phase.PREP_FIRE, "GT11"),
    ],
)
def test_naval_fire_comes_from_the_declared_hex_in_a_friendly_fire_phase(ship, player, phase, rule):
    game = replace(gt(card="observers: X19"), player=player, phase=phase)
    refusal = naval_fire.cannot_fire(game, hex(ship))
    assert (refusal and refusal.rule) == rule


def test_another_observer_can_be_picked_only_in_setup():  # GT11
    picks = [observer_for(gt(card="observers: X19", turn=turn), hex("X11")) for turn in (0, 1)]
    assert picks == [hex("X11"), hex("X19")]
    assert naval_fire.cannot_fire(gt(card="observers: X19", turn=0), hex("X11")).rule == "GT11"
