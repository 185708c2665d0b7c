"""Close Combat between Infantry, from the Ambush to the end of the Melee (A11, G1.64, B30.6)."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.actions import read_action
from kakazu_gt.files.games import load_game
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.close.close_combat import Attack, CloseCombat
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.options import options
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.reading.document import parse_document
from kakazu_gt.rules.combat.close.close_combat import odds_column
from kakazu_gt.rules.combat.close.contact import combats_owed, holders_of
from kakazu_gt.rules.ruling import Refusal
from tests.support import (
    act,
    at,
    game_of,
    moved,
    notes_due,
    printing,
    reread,
    skipped,
    small_map,
    throws,
)

OPEN = small_map()
WOODS = small_map("terrain: {woods: C3}")
RIFLES = "am marine-rifle-squad C3"  # 4 FP
FOE = "ja japanese-1st-squad C3"  # 4 FP, and Stealthy
MELEE = "melee: true"


def met(units, markers="", board=OPEN, player="american", phase="close_combat"):
    return game_of(units, markers, board=board, turn=f"turn: 1\nplayer: {player}\nphase: {phase}")


def fought(game, *dice, by=None, **orders):
    return act(game, CloseCombat(at(game, "C3"), dice=throws(*dice), **orders), by)


def by_default(game):
    while game.pending:
        game = act(game, Answer(game.pending.default))
    return game


def attacks(game):
    keys = ("side", "odds", "needs", "drm", "result")
    return [tuple(each.facts[key] for key in keys) for each in game.log if each.kind == "close_combat"]


def ambush_drms(game):
    return [each.facts["drm"] for each in game.log if each.kind == "ambush_roll"]


def held(game):
    return [each.id for each in game.counters if each.has(Status.MELEE)]


def refused(game, **orders):
    with pytest.raises(Refusal) as refusal:
        fought(game, **orders)
    return refusal.value.rule


@pytest.mark.parametrize(
    ("attack", "defence", "odds"),
    [
        (7, 4, ("3-2", 6)),
        (11, 2, ("4-1", 9)),
        (4, 15, ("1-4", 3)),
        (1, 9, ("<1-8", 0)),
        (1, 8, ("1-8", 1)),
        (10, 1, ("10-1", 12)),
        (11, 1, (">10-1", 13)),
    ],
)
def test_odds_are_rounded_down(attack, defence, odds):  # A11.11
    assert odds_column(attack, defence) == odds


@pytest.mark.parametrize(("dice", "result"), [(31, "eliminated"), (32, "Casualty Reduction"), (42, "none")])
def test_a_leader_adds_his_fp_and_his_drm(dice, result):  # A11.141's example
    game = fought(met(f"{RIFLES}; am us-leader-8-1 C3; {FOE}; {FOE}"), dice)
    assert attacks(game)[0] == ("american", "1-2", 4, -1, result)


def test_the_fallen_strike_back():  # A11.12
    game = fought(met(f"{RIFLES}; {FOE}"), 22, 31)
    assert [each[-1] for each in attacks(game)] == ["eliminated", "eliminated"]
    assert not game.counters


def test_random_selection_picks_who_is_reduced():  # A11.11, G1.14
    game = fought(met(f"{RIFLES}; {FOE}; {FOE}"), 22, 3, 5, 65)
    assert [each.type.id for each in game.counters[1:]] == ["japanese-1st-squad", "japanese-1st-hs"]
    assert attacks(game)[1] == ("japanese", "2-1", 7, 0, "none")


def test_a_concealed_unit_that_withholds_halves_the_attack_and_is_not_held():  # A11.41's example
    game = met(f"am army-1st-squad C3; {FOE} concealed: true")
    missed, hit = (fought(game, 3, 4, dice, withhold=("1",)) for dice in (32, 31))
    assert attacks(missed) == [("american", "1-2", 4, 0, "none")]
    assert missed.by_id["1"].is_secret and not held(missed)
    assert attacks(hit)[0][-1] == "Casualty Reduction" and held(hit) == ["0", "1"]
    assert attacks(fought(game, 3, 4, 65, 65))[0][1] == "3-2"


def test_an_ambush_on_a_broken_unit():  # A11's long example
    game = met("am army-1st-hs C3 concealed: true; ja japanese-crew C3 broken: true", board=WOODS)
    game = by_default(fought(game, 5, 5, 65))
    assert ambush_drms(game) == [-2, 1]
    assert attacks(game) == [("american", "3-2", 6, -3, "none")]
    assert not game.by_id["0"].is_secret


def test_ambushers_strike_first_and_keep_concealment_if_they_kill():  # A11.32, A11.4, G1.64
    game = by_default(fought(met(f"{RIFLES}; {FOE} concealed: true"), 4, 4, 44))
    assert attacks(game) == [("japanese", "1-1", 7, -2, "eliminated")]
    assert game.by_id["1"].is_secret


def test_the_ambushed_attack_with_what_is_left():
    game = by_default(fought(met(f"{RIFLES}; {FOE}", board=WOODS, player="japanese"), 6, 1, 33, 65))
    assert attacks(game) == [
        ("american", "1-1", 5, -1, "Casualty Reduction"),
        ("japanese", "1-2", 4, 1, "none"),
    ]


def test_an_ambusher_may_slip_away():  # A11.41
    game = act(fought(met(f"{RIFLES}; {FOE}", board=WOODS), 6, 1), Answer("C2"))
    assert (str(game.by_id["1"].location), attacks(game), held(game)) == ("C2", [], [])


def test_a_withdrawal_into_open_ground_costs_concealment_and_meets_mines():  # A11.2, B28.41
    game = met(f"{RIFLES} concealed: true; {FOE}", "ja mines C2")
    game = act(fought(game, 1, 6), Answer("C2", dice=throws(65)))
    assert not game.by_id["0"].is_secret
    assert "mines_attack" in [each.kind for each in game.log]


def test_a_banzai_charge_is_lax_and_brings_no_ambush_unless_it_advances():  # G1.6, A11.4
    units = f"{RIFLES}; {FOE} banzai: true"
    assert ambush_drms(fought(met(units, board=WOODS, player="japanese"), 3, 3)) == [1, 0]
    game = skipped(met(units, board=WOODS, player="japanese", phase="advance"), Phase.CLOSE_COMBAT)
    assert ambush_drms(fought(game)) == []


def test_an_advance_on_a_hidden_unit_may_be_ambushed():  # A11.19
    game = moved(met(f"am marine-rifle-squad C2; {FOE} hidden: true", phase="advance"), "C3")
    game = fought(skipped(game, Phase.CLOSE_COMBAT), 1, 4, by=Side.AMERICAN)
    assert ambush_drms(game) == [0, -3]
    assert [each.id for each in game.pending.choices] == ["all", "withhold"]
    assert reread(game_text(game, Path())).agenda == game.agenda


def test_rubble_allows_an_ambush_on_kr():  # KR 7
    game = met("am squad M20; ja squad M20", board=None)
    assert len(ambush_drms(act(game, CloseCombat(at(game, "M20"))))) == 2


@pytest.mark.parametrize(
    ("player", "attack"), [("japanese", (6, -1, "Casualty Reduction")), ("american", (4, 0, "none"))]
)
def test_japanese_attackers_fight_hand_to_hand(player, attack):  # G1.64
    dice = (43, 65) if player == "japanese" else (65, 43)
    game = fought(met("am army-2nd-squad C3; ja japanese-elite-squad C3", player=player), *dice)
    assert ("japanese", "1-2", *attack) in attacks(game)


def test_hand_to_hand_lasts_as_long_as_the_melee():  # J2.31
    game = fought(met(f"{RIFLES}; {FOE}", player="japanese"), 65, 65)
    game = fought(skipped(act(game, NextPhase()), Phase.CLOSE_COMBAT), 33, 65)
    assert attacks(game)[2:] == [("american", "1-1", 7, 0, "eliminated"), ("japanese", "1-1", 7, -1, "none")]
    assert not game.by_id["0"].status


def test_a_leader_is_cut_down_as_he_withdraws():  # A11's long example
    units = (
        f"ja japanese-1st-squad C3 {MELEE}; ja japanese-leader-9-1 C3 {MELEE}; am army-2nd-squad C3 {MELEE}"
    )
    game = fought(met(units), 42, 5, 65, withdraw=("1",))
    assert attacks(game)[0] == ("american", "1-1", 5, 0, "Casualty Reduction")
    assert [each.type.id for each in game.counters] == ["japanese-1st-squad", "army-2nd-squad"]


def test_a_leader_who_falls_as_he_withdraws_brings_no_llmc():  # A11's long example
    units = f"{RIFLES} {MELEE}; am us-leader-8-1 C3 {MELEE}; {FOE} {MELEE}"
    game = printing(printing(met(units), "0", morale=7), "2", firepower=5)
    game = fought(game, 65, 42, 5, withdraw=("1",))
    assert ("1" in game.by_id, game.by_id["0"].status) == (False, {Status.MELEE})
    assert "morale_check" not in [each.kind for each in game.log]


def test_withdrawal_ends_a_melee():  # A11.2
    game = met(f"{RIFLES} {MELEE}; {FOE} {MELEE}")
    game = fought(game, 44, withdraw=("0",), to=at(game, "C4"))
    assert attacks(game) == [("japanese", "1-1", 5, -2, "none")]
    assert (str(game.by_id["0"].location), held(game)) == ("C4", [])


def test_a_unit_that_withdraws_onto_a_hidden_enemy_is_lost():  # A11.21
    game = met(f"{RIFLES} {MELEE}; {FOE} {MELEE}; ja squad C4 hidden: true")
    game = fought(game, 44, withdraw=("0",), to=at(game, "C4"))
    assert "0" not in game.by_id and not game.by_id["2"].is_secret


def test_a_broken_unit_in_melee_withdraws_or_is_lost():  # A11.16
    units = f"{RIFLES} {MELEE}, broken: true%s; {FOE} {MELEE}"
    away = by_default(fought(met(units % ""), 65))
    assert attacks(away) == [("japanese", "1-1", 5, -4, "none")]
    assert away.by_id["0"].hex.range_to(away.by_id["1"].hex) == 1
    assert "0" not in fought(met(units % ", disrupted: true"), 65).by_id


def test_infiltration_on_a_12_lets_the_target_leave_without_attacking():  # A11.22
    game = fought(met(f"{RIFLES}; {FOE}"), 66)
    assert reread(game_text(game, Path())).agenda == game.agenda
    assert len(attacks(act(game, Answer("C2")))) == 1
    assert len(attacks(act(game, Answer("stay")))) == 2


def test_attackers_who_kill_on_a_2_may_leave_before_the_fallen_strike_back():  # A11.22
    game = fought(met(f"{RIFLES}; {FOE}", player="japanese"), 11)
    assert len(attacks(act(game, Answer("C2")))) == 1
    assert len(attacks(act(game, Answer("stay")))) == 2


def test_an_ambusher_who_leaves_no_survivor_may_still_withdraw():  # A11's long example
    game = act(fought(met(f"{RIFLES}; {FOE}", board=WOODS), 6, 1), Answer("stay", dice=throws(32)))
    assert [str(each.location) for each in act(game, Answer("C2")).counters] == ["C2"]


def test_a_unit_that_is_reduced_as_it_withdraws_stays_in_the_melee():  # A11.2
    game = fought(met(f"{RIFLES} {MELEE}; {FOE} {MELEE}"), 43, withdraw=("0",), to=at(met(RIFLES), "C4"))
    assert (attacks(game)[0][-1], held(game)) == ("Casualty Reduction", ["0", "1"])


@pytest.mark.parametrize(("leader", "drm"), [("8-0", -1), ("8-1", -1), ("9-2", -2)])
def test_a_heroic_leader_gives_the_better_of_his_two_drm(leader, drm):  # A15.21, A15.24
    game = fought(met(f"{RIFLES}; am us-leader-{leader} C3 heroic: true; {FOE}"), 65, 65)
    assert attacks(game)[0][3] == drm


@pytest.mark.parametrize(
    ("units", "drm"),
    [
        (f"{RIFLES} berserk: true", 2),  # It is Lax as well (A15.432).
        ("am us-leader-8-0 C3 heroic: true", -1),
        ("am army-green-squad C3", 1),
        ("am army-green-squad C3; am us-leader-8-0 C3 pinned: true", 1),  # Only the pin counts (A19.3).
    ],
)
def test_who_is_lax_or_stealthy_in_an_ambush(units, drm):  # A11.17, A11.18
    assert ambush_drms(fought(met(f"{units}; {FOE}", board=WOODS), 3, 4))[0] == drm


@pytest.mark.parametrize(("origin", "drms"), [("B2", [0, 0]), ("D3", [-2, 2])])
def test_a_crest_is_a_handicap_unless_the_enemy_comes_across_its_front(origin, drms):  # B20.94
    board = small_map("terrain: {gully: C2 C3 C4}\nhexsides: {gully: C2/C3 C3/C4}")
    units = f"am marine-rifle-squad {origin}; ja japanese-1st-squad C3:crest facing: B2"
    game = skipped(moved(met(units, board=board, phase="advance"), "C3"), Phase.CLOSE_COMBAT)
    game = fought(game, 65, 65)
    assert [each[3] for each in attacks(game)] == drms
    assert [str(each.location) for each in game.counters] == ["C3", "C3"]


def test_a_coloured_1_may_wreck_the_weapons_of_the_fallen():  # A11.13
    game = met(f"{RIFLES} carries: [{{id: mg, type: us-mmg}}]; {FOE}")
    left = ["mg" in fought(game, 65, *dice).by_id for dice in ((12, 5), (12, 6), (21, 1))]
    assert left == [False, True, True]
    waiting = fought(replace(game, real_dice=True), 65, 12)
    assert "mg" not in act(reread(game_text(waiting, Path())), Answer("5")).by_id


def test_melee_holds_its_units_and_may_be_reinforced_without_an_ambush():  # A11.15, A11.4
    game = met(f"{RIFLES} {MELEE}; {FOE} {MELEE}; am marine-rifle-squad C2", board=WOODS, phase="advance")
    with pytest.raises(Refusal, match=r"A11\.15"):
        moved(game, "C4")
    game = fought(skipped(moved(game, "C3", ids=(2,)), Phase.CLOSE_COMBAT), 65, 65)
    assert (ambush_drms(game), attacks(game)[0][1], held(game)) == ([], "2-1", ["0", "1", "2"])


def test_a_pillbox_allows_neither_hand_to_hand_nor_melee():  # B30.6
    units = f"{RIFLES}; ja japanese-1st-squad C3:pillbox"
    game = met(units, "ja pillbox C3 hidden: false", player="japanese")
    game = fought(game, 65, 65)
    assert (attacks(game)[0], held(game)) == (("japanese", "1-1", 5, 0, "none"), [])
    guarded = fought(met(f"{units}; ja japanese-1st-hs C3", "ja pillbox C3 hidden: false"), 65, 65)
    assert attacks(guarded)[0][1] == "2-1"


def test_separate_attacks_are_read_from_a_file():  # A11.12
    game = met(f"{RIFLES} id: A; {RIFLES} id: B; {FOE} id: X; ja japanese-1st-hs C3 id: Y")
    text = "{close_combat: C3, attacks: [{by: A, against: X}, {by: B, against: Y}], dice: [65, 65, 65]}"
    game = act(game, read_action(parse_document(text, "actions.yaml"), game))
    assert [each[1] for each in attacks(game)] == ["1-1", "2-1", "1-2"]


def test_what_is_refused():
    game = met(f"{RIFLES}; {RIFLES}; {FOE}; ja japanese-leader-9-1 C3")
    assert refused(game, attacks=(Attack(("0",)), Attack(("1",)))) == "A11.12"
    assert refused(game, attacks=(Attack(("0",), ("3",)),)) == "A11.14"
    assert refused(game, attacks=(Attack(("0",), ("2",)),)) == "A11.14"
    assert refused(game, withdraw=("0",)) == "A11.2"
    assert refused(fought(game, 65, 65)) == "A11.12"
    assert refused(met(RIFLES)) == "A11.1"
    assert refused(met(f"{RIFLES}; {FOE}", phase="rout")) == "A3.8"
    assert (
        refused(met(f"{RIFLES}; {FOE}", board=small_map("terrain: {shallow ocean: C3}", "GT"))) == "G13.495"
    )
    with pytest.raises(BadInput, match="one side"):
        fought(game, attacks=(Attack(("0",), ("1",)),))


def test_what_is_owed_is_due_and_is_fought_as_the_phase_ends():
    game = met(f"{RIFLES}; {FOE}")
    assert [str(each) for each in notes_due(game)] == ["Close Combat: C3 (A11.1)"]
    assert notes_due(fought(game, 65, 65)) == []
    for done in (game, fought(game, 66, 65)):
        ended = act(by_default(done), NextPhase(dice=throws(66, 65)))
        assert (len(attacks(ended)), ended.phase, held(ended)) == (2, Phase.RALLY, ["0", "1"])


def test_a_good_split_is_offered_beside_all_against_all():
    game = met(f"am army-1st-squad C3; am army-1st-squad C3; {FOE}; {FOE}")
    offered = options(seen_by(game, Side.AMERICAN), ["0"], kinds=[CloseCombat])
    assert offered[0].legal and not offered[0].action.attacks
    assert {len(each.action.attacks) for each in offered if each.legal} > {0}


def test_the_odds_shown_match_a_count_of_the_dice():
    game = met(f"{RIFLES}; am us-leader-8-1 C3; {FOE} cx: true")
    shown = CloseCombat(at(game, "C3")).explained(seen_by(game, None)).sums[0].odds
    finals = [one + other - 2 for one, other in product(range(1, 7), repeat=2)]  # 1-1, with a DRM of -2
    counted = [sum(each < 5 for each in finals), finals.count(5), sum(each > 5 for each in finals)]
    assert [chance * 36 for _, chance in shown] == pytest.approx(counted)


def test_a_new_leader_counts_in_the_attack_that_made_him_and_in_defence():  # A18.12, A18.2's example
    game = met(f"am army-1st-hs C3; {FOE}; {FOE}")
    game = by_default(fought(game, 11, 4, 65))
    assert game.counters[-1].type.id == "us-leader-8-0"  # -1 American, -2 for 1-4, +1 for morale 6
    assert attacks(game) == [("american", "1-2", 4, 0, "eliminated"), ("japanese", "2-1", 7, 0, "none")]


@pytest.mark.parametrize("seed", range(4))
def test_any_combat_can_be_saved_as_it_waits_and_leaves_melees_that_hold_together(seed):
    random = Random(seed)
    game, _ = load_game(Path(__file__).parents[1] / "openings" / "melee.yaml")
    game = replace(game, real_dice=True, player=random.choice(list(Side)))
    while game.pending or combats_owed(game):
        if not game.pending:
            by = random.choice(list(Side))
            view = seen_by(game, by)
            offered = options(view, hex=combats_owed(game)[0].hex, kinds=[CloseCombat])
            action = random.choice([each.action for each in offered if each.legal])
            assert action.explained(view)
            game = act(game, action, by)
            continue
        assert reread(game_text(game, Path())).agenda == game.agenda
        dice = "".join(random.choices("11123466", k=game.pending.dice))
        game = act(game, Answer(dice or random.choice(game.pending.choices).id))
    assert held(game) == [each.id for each in game.counters if holders_of(game, each)]
