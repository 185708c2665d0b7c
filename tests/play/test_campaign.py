"""The GT campaign from one Assault Period to its result (CG3, CG4)."""

from dataclasses import replace

import pytest

from kakazu_gt.game.counters import with_weapons
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.gunnery import Shell
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.score import Control, Score
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.edits.removal import Eliminate
from kakazu_gt.play.sequence.periods import NextPeriod
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.victory.control import land_of
from tests.rules.landing.test_card import GT, gt, hex
from tests.support import act, game_of, lines, moved, notes_due

LAND = land_of(GT)
GROUPS = """zones: [{kind: entry, side: american, name: Sea, hexes: X17}]
scenario:
  turns: 1
  victory: {goals: [{losses_under: 9}]}
  american:
    groups:
      - {name: First, troops: "LCV (4-5-8), 9-1", entry: Sea}
      - {name: Second, troops: "4-5-8", entry: Sea, period: 2}
"""


def closing(units, card, japanese=""):
    """The last phase of a period has come, and the Americans Control all but the `japanese` hexes."""
    theirs = frozenset(map(hex, japanese.split()))
    game = replace(gt(units, card, turn=10), player=Side.JAPANESE, phase=Phase.CLOSE_COMBAT)
    return replace(game, score=Score(Control(LAND - theirs, theirs)))


def test_the_japanese_begin_with_all_the_land():  # CG3
    assert act(gt(card="period: 1", turn=0), NextPhase()).score.control == Control(japanese=LAND)


@pytest.mark.parametrize(
    ("card", "japanese", "period", "headline"),
    [
        ("period: 1, american_cvp: 4, japanese_cvp: 4", "", 1, "American victory"),
        ("period: 1, american_cvp: 3, japanese_cvp: 4", "", 2, None),
        ("period: 3", "N18", 4, None),
        ("period: 4", "N18", 4, "A draw"),
        ("period: 4, japanese_cvp: 1", "N18", 4, "Japanese victory"),
    ],
)
def test_the_campaign_is_judged_after_each_period(card, japanese, period, headline):  # CG4.4, CG4.5
    game = act(closing("am squad O18; ja leader K21", card, japanese), NextPhase())
    assert (game.card.period, game.score.result and game.score.result.headline) == (period, headline)


def test_a_good_order_mmc_holds_out_against_the_mopping_up():  # CG4.5
    game = act(closing("am squad O18; ja squad K21", "period: 4", "K21"), NextPhase())
    assert game.score.result.winner is Side.JAPANESE


def test_control_is_kept_and_hidden_units_are_put_on_the_map():  # CG3, CG4.44
    game = act(closing("ja squad K21 hidden: yes", "period: 1", "K21 N18"), NextPhase())
    assert (game.turn, game.counters[0].status) == (0, {Status.CONCEALED})
    assert act(game, NextPhase()).score.control.japanese == {hex("K21"), hex("N18")}


def test_a_wader_does_not_come_ashore_on_an_enemy_beach():  # CG4.45
    free, taken = (act(closing("am squad P18", "period: 1", each), NextPhase()) for each in ("K21", "O18"))
    assert free.counters[0].hex == hex("O18") != taken.counters[0].hex


def test_melees_are_fought_out_before_the_next_period():  # CG4.41; a DR of 11 harms nobody.
    game = closing("am squad N18 melee: yes; ja squad N18 melee: yes; ja squad K21", "period: 1", "K21")
    game = act(game, NextPhase(dice=((6, 5), (6, 5))))
    assert (game.card.period, game.turn, game.score.overtime) == (1, 10, True)
    game = act(act(game, Eliminate(("1",))), NextPhase())
    assert (game.card.period, game.score.overtime) == (2, False)


def test_a_garrison_that_never_set_up_is_lost():  # CG4.1
    head = f"{GROUPS}  japanese: {{groups: [{{name: Garrison, troops: 2 x 4-4-7}}]}}"
    game = game_of(head=f"{head}\ncard: {{period: 1}}", board=GT)
    game = act(game, NextPeriod())
    assert (game.card.american_cvp, game.tray_of(Side.JAPANESE, "Garrison")) == (4, ())


def test_a_scenarios_campaign_is_judged_after_its_last_period():
    game = act(game_of(head=GROUPS, board=GT, turn=""), NextPhase())
    game = act(act(game, NextPhase("rally")), NextPhase("rally"))
    # CG4.2: the first group never entered. That is 2 for its squad, and 2 for its 9-1.
    assert (game.card.period, game.turn, game.card.japanese_cvp, game.score.over) == (2, 0, 4, False)
    assert any("9-1" in line and "never entered" in line for line in lines(game))
    assert game.tray_of(Side.AMERICAN, "Second") and not game.tray_of(Side.AMERICAN, "First")
    for _ in range(3):
        game = act(game, NextPhase("rally"))
    assert (game.card.period, game.score.result.winner) == (2, Side.AMERICAN)


def test_ammunition_comes_back_and_bore_sighting_is_lost():  # CG4.43, CG5
    game = closing("ja gun K21; ja squad K21 carries: [japanese-mmg]", "period: 1", "K21")
    used = {"bore_sighted": Location(hex("K22")), "depleted": (Shell.CANISTER,)}
    gun, squad = game.counters
    game = game.changed(gun.with_gunnery(**used), replace(squad, load=(squad.load[0].with_gunnery(**used),)))
    after = with_weapons(act(game, NextPeriod()).counters)
    assert [(each.gunnery.bore_sighted, each.gunnery.depleted) for each in after] == [(None, ())] * 3


@pytest.mark.parametrize(("rolls", "lives"), [((2,), True), ((3, 3), True), ((3, 4), False)])
def test_a_shock_is_rolled_out_between_periods(rolls, lives):  # CG4.43, C7.42
    game = closing("am m4 N18 shocked: yes", "period: 1", "K21")
    game = act(game, NextPeriod(dice=tuple((each,) for each in rolls)))
    assert [each.status for each in game.counters if each.is_vehicle] == [set()] * lives
    assert bool(game.card.japanese_cvp) is not lives


def test_a_wreck_stays_in_the_shallows_as_its_passengers_go_ashore():  # CG4.45
    game = closing("am lcv P18 wrecked: yes; am squad P18:aboard aboard: '0'", "period: 1", "K21")
    after = {each.hex: each.kind for each in act(game, NextPeriod()).counters}
    assert after == {hex("P18"): Kind.WRECK, hex("O18"): None}


def test_a_later_periods_group_waits_for_it_and_then_arrives():  # A2.5, CG4.2
    game = game_of(head=GROUPS.replace("X17", "A15").replace('"4-5-8"', '"LCV (4-5-8)"'), board=GT, turn="")
    with pytest.raises(Refusal, match="Assault Period 2"):
        act(game, SetUpGroup(Side.AMERICAN, "Second"))
    game = act(act(act(game, NextPhase()), NextPhase("rally")), NextPhase("rally"))
    assert (game.card.period, game.turn, game.counters) == (2, 0, ())
    game = act(act(game, NextPhase()), NextPhase("movement"))
    craft, squad = sorted(game.counters, key=lambda each: not each.is_craft)
    assert (craft.group, squad.aboard, craft.on_map) == ("Second", craft.id, False)
    assert moved(game, "A15", ids=(craft.id,)).by_id[craft.id].on_map


def test_the_adjustments_that_are_left_to_the_players_are_named():
    said = lines(act(closing("ja squad K21", "period: 1", "K21"), NextPhase()))[-1]
    assert all(rule in said for rule in ("CG4.3", "CG4.46", "CG4.47", "CG4.48", "CG6", "CG7"))


@pytest.mark.parametrize("turns, over", [(12, False), (10, True)])
def test_a_period_is_called_over_only_after_the_scenarios_own_last_turn(turns, over):
    game = game_of(head=f"card: {{period: 1}}\nscenario: {{turns: {turns}}}", board=GT, turn="turn: 11")
    assert any("is over" in note.why for note in notes_due(game)) == over
