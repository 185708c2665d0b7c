from dataclasses import replace

import pytest

from kakazu_gt import BadInput
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.play.combat.artillery.accuracy_rolls import CallNavalFire
from kakazu_gt.play.combat.artillery.battery_setup import DeclareObserver
from kakazu_gt.play.combat.results.by_hand import Reduce
from kakazu_gt.play.edits.free_roll import Roll
from kakazu_gt.play.edits.removal import Capture, Eliminate, Withdraw
from kakazu_gt.play.sequence.periods import NextPeriod
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.play.setup.placing import PlaceCounter
from kakazu_gt.rules.combat.artillery import naval_fire
from kakazu_gt.rules.combat.artillery.indirect import attacks_on
from kakazu_gt.rules.combat.artillery.naval_fire import NavalShell
from kakazu_gt.rules.combat.fire.given_fp import GivenShot, given_shot_attacks
from kakazu_gt.rules.combat.victory_points import capture_bonus
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.special.gt import elr, hero_allowance, masthead, no_more_heroes, san
from tests.support import act, at, game_of, ids_of, lines, skipped, throws

GT = load_map("GT")
hex = GT.grid.hex


def gt(units="", card="", turn=1, markers=""):
    return game_of(units, markers, f"card: {{{card}}}", GT, f"turn: {turn}\nphase: movement" * bool(turn))


@pytest.mark.parametrize(
    ("card", "turn", "sans"),
    [
        ("", 3, [6, 4]),
        ("", 4, [3, 4]),
        ("period: 1, american_san_lost: 1", 4, [2, 4]),
        ("period: 2, japanese_san_lost: 1", 1, [3, 3]),
        ("period: 4, japanese_san: 5", 9, [3, 5]),
    ],
)
def test_the_sans(card, turn, sans):
    assert [san(gt(card=card, turn=turn), side) for side in Side] == sans


def test_the_drop_is_announced_and_a_matching_roll_prompts():
    game = skipped(skipped(gt(turn=3), Phase.RALLY), Phase.RALLY)
    assert game.log.last.text == "The American SAN drops by three, to 3 (GT6)"
    prompts = [
        [text.split("!")[0] for text in lines(act(gt(), Roll(dice=throws(dice))))[1:]]
        for dice in (24, 22, 23)
    ]
    assert prompts == [["American SAN"], ["Japanese SAN"], []]
    assert not lines(act(replace(gt(), phase=Phase.RALLY), Roll(dice=throws(24))))[1:]


def test_elr_goes_by_class():
    game = gt(
        ";".join(
            f"ja japanese-{each} K21" for each in ("elite-hs", "1st-reduced", "2nd-squad", "conscript-hs")
        )
    )
    assert [elr(game, each).why[-1] for each in game.counters] == list("5533")


@pytest.mark.parametrize(("squads", "heroes"), [(10, 1), (11, 2)])
def test_the_heroes_are_a_tenth_of_the_squads_as_play_begins(squads, heroes):
    game = act(
        gt("ja squad K21;" * squads + "ja crew K21; ja half-squad K21; am squad O18", turn=0),
        NextPhase(first=Side.AMERICAN),
    )
    game = act(
        act(game, Eliminate(("0",))),
        PlaceCounter(counter_type("japanese-hero"), at(game, "K21"), Side.JAPANESE),
    )
    assert (hero_allowance(game), bool(no_more_heroes(seen_by(game, None)))) == (heroes, heroes == 1)
    assert seen_by(game, Side.AMERICAN).card.heroes == 0


def test_casualty_vp():
    game = gt(
        "ja squad K21; ja japanese-crew K21; am us-leader-9-2 O18; am paramarine-squad O18; am hero O18"
    )
    game = act(act(game, Reduce(("3",))), Eliminate(ids_of(0, 1, 2, 4)))
    assert (game.card.american_cvp, game.card.japanese_cvp) == (4, 3 + 1)
    assert act(game, Withdraw(("3",))).card == game.card


def test_a_captured_gun_is_not_doubled_on_gt():
    on_gt, on_kr = (act(game, Capture(("0",))) for game in (gt("ja gun K21"), game_of("ja gun H9")))
    assert [(each.card.american_cvp, capture_bonus(each, Side.AMERICAN)) for each in (on_gt, on_kr)] == [
        (2, 0),
        (2, 2),
    ]
    assert act(on_gt, Capture(("0",))).card.american_cvp == 0


def test_the_next_period_keeps_the_position_and_resets_the_card():
    units = "am squad P18; am squad N18 broken: yes; am m3-light O19 bogged: yes; am lcv Q18;"
    units += "ja squad K21 cx: yes"
    card = "period: 1, american_san_lost: 2, japanese_san_lost: 1, heroes: 3, heroes_used: 3,"
    card += "american_cvp: 7, observers: X22"
    game = act(gt(units, card, turn=10, markers="- smoke N18"), NextPeriod())
    assert [(str(each.hex), each.status) for each in game.counters] == [
        (name, set()) for name in ("O18", "N18", "O19", "K21")
    ]
    assert (game.turn, game.card.period, game.card.american_cvp, game.card.observers) == (0, 2, 7, ())
    assert (
        [san(game, side) for side in Side],
        hero_allowance(game),
        game.card.heroes_used,
    ) == ([3, 4], 1, 0)
    with pytest.raises(BadInput, match="No Assault Period follows"):
        act(gt(card="period: 4"), NextPeriod())


@pytest.mark.parametrize(
    ("name", "rule"), [("X22", None), ("A1", None), ("X5", "GT11"), ("W22", "GT11"), ("C1", "G14.62")]
)
def test_an_observers_hex(name, rule):
    assert [each.rule for each in problems(gt(card=f"observers: {name}", turn=0))] == [rule] * bool(rule)


def test_observers_are_declared_beforehand_and_in_secret():
    game = act(gt(turn=0), DeclareObserver(hex("X22")))
    assert (seen_by(game, Side.JAPANESE).card.observers, lines(game, Side.JAPANESE)) == ((), [])
    with pytest.raises(Refusal, match="before"):
        act(gt(), DeclareObserver(hex("X22")))


def test_he_sees_from_level_one_and_not_behind_the_hill():
    mast = masthead(hex("X20"))
    assert survey(GT).level(mast) == 1
    assert [sight(GT).line(mast, at(gt(), to)).likely_clear for to in ("O20", "L20", "H20")] == [
        True,
        True,
        False,
    ]


def test_reverse_slopes():
    """From due north, the hex before is the one above."""
    behind = [
        naval_fire.reverse_slope(GT, hex("J0"), hex(name)) for name in ("J20", "J21", "J22", "J23", "J9")
    ]
    assert behind == [False, True, True, False, False]  # J23 is below level 0 land, which is no hill.


def test_the_blast_is_nine_hexes_with_half_fp_at_its_ends():
    area = naval_fire.blast(hex("N0"), hex("N18"))
    assert (hex_list(area), hex_list(each for each, full in area.items() if not full)) == (
        "M18-19, N16-20, O18-19",
        "N16, N20",
    )
    assert (
        hex_list(each for each, full in naval_fire.blast(hex("X18"), hex("N18")).items() if not full)
        == "L18, P18"
    )


def comes_down(game, aim, dice):
    """The call is overruled, since only its accuracy is in question."""
    return act(game, CallNavalFire(hex(aim), hex("X22"), dice=throws(*dice), overrule=True)).log.last.facts[
        "at"
    ]


def test_what_a_request_needs():
    game, ship = gt("ja squad N19"), hex("X22")
    rules = [
        naval_fire.cannot_request(game, ship, hex(aim), round)
        for aim, round in (
            ("O19", NavalShell.HE),
            ("O19", NavalShell.WP),
            ("O19", NavalShell.IR),
            ("O21", NavalShell.HE),
            ("H20", NavalShell.HE),
        )
    ]
    assert [each and each.rule for each in rules] == [None, "GT11", "GT11", "G14.68", "G14.66"]
    assert [comes_down(game, "N18", dice) for dice in ((2,), (3, 15))] == [
        "N18",
        "N15",
    ]


@pytest.mark.parametrize(
    ("enemy", "aim", "night", "rule"),
    [
        ("N19", "N18", False, "C1.3"),  # Palms hide N18 from the ship.
        ("N18", "O18", False, "G14.68"),
        ("N19 concealed: yes", "N19", False, None),  # C1.6: it is in the open.
        ("N19 concealed: yes", "N19", True, "G14.68"),
        ("M19 concealed: yes", "M19", False, "G14.68"),  # jungle
    ],
)
def test_he_must_see_the_hex_and_the_enemy(enemy, aim, night, rule):
    view = seen_by(replace(gt(f"ja squad {enemy}"), night=night), Side.AMERICAN)
    refusal = naval_fire.cannot_request(view, hex("X22"), hex(aim), NavalShell.HE)
    assert (refusal and refusal.rule) == rule


def test_hindrances_add_to_the_accuracy_die():  # C1.62: +1 on the way to N15
    fell = [comes_down(gt(), "N15", dice) for dice in ((1,), (2, 11))]
    assert fell == ["N15", "N14"]


def test_wading_halves_small_arms_and_he():
    game = gt("am squad P18")
    (attack,) = given_shot_attacks(game, sight(GT).line(at(game, "P18"), at(game, "P16")), GivenShot(6, 4))
    assert (attack.fp, attacks_on(game, hex("P18"), 24, hex("X22"))[0].fp) == (3, 12)
