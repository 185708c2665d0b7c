"""The defender's moves. Only its planners for moving are asked, so that no fire muddles a position."""

from dataclasses import replace

import pytest

from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.charges.banzai import Banzai
from kakazu_gt.play.combat.close.close_combat import CloseCombat
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.players.answering import answers
from kakazu_gt.players.assaults import advances_to_combat, charges, combats
from kakazu_gt.players.cave_moves import shifts_below_ground
from kakazu_gt.players.firing import prep_fire
from kakazu_gt.players.moving import moves, steps_into_cover, with_ground_to_cover
from kakazu_gt.players.player import Player
from kakazu_gt.players.rallying import rallies, routs
from kakazu_gt.players.skulking import skulks
from tests.support import act, at, dug, game_of, small_map

AM, JA = Side.AMERICAN, Side.JAPANESE
CAUTIOUS, STEADY, FIERCE = Temperament
FLAT = small_map()
PHASES = {
    Phase.RALLY: [rallies],
    Phase.MOVEMENT: [charges, shifts_below_ground, moves, skulks],
    Phase.ROUT: [routs],
    Phase.ADVANCE: [advances_to_combat, shifts_below_ground, moves, steps_into_cover],
    Phase.CLOSE_COMBAT: [combats],
}


def moment(phase, turn=1, player="japanese"):
    return f"turn: {turn}\nplayer: {player}\nphase: {phase}"


def battle(units, phase="movement", turn=1, lost="", hill="C1-2", needs=1, board=FLAT, markers=""):
    """The Americans have six turns to take so many hexes of the hill. They hold those that are `lost`."""
    victory = f"{{side: american, goals: [{{control: Hill, hexes: {needs}}}]}}"
    head = (
        f"zones: [{{kind: victory, name: Hill, hexes: '{hill}'}}]\nscenario: {{turns: 6, victory: {victory}}}"
    )
    game = game_of(units, markers, head, board, moment(phase, turn))
    control = game.score.control.gained(AM, frozenset(at(game, name).hex for name in lost.split()))
    return replace(game, first_fire=False, score=replace(game.score, control=control))


def caves(sites, units, phase="advance"):
    return dug(sites, units, head="complexes: [West, Saddle]", turn=moment(phase))


def plan(game, temperament=STEADY):
    return Player(PHASES, [answers], temperament).next_plan(seen_by(game, JA))


def answer(game, temperament=STEADY):
    return Player(PHASES, [answers], temperament).answer(seen_by(game, JA)).action.choice


def played(game, temperament=STEADY):
    """The defender does all that it wants to in this phase."""
    for _ in range(20):
        if game.pending:
            game = act(game, Answer(game.pending.default), game.pending.side)
        elif found := plan(game, temperament):
            game = act(game, found.action, JA)
        else:
            return game
    raise AssertionError("It never finishes the phase.")


def where(game, id="0"):
    return str(game.by_id[id].location)


@pytest.mark.parametrize("temperament", Temperament)
@pytest.mark.parametrize("phase", ["movement", "advance"])
def test_while_the_hill_is_safe_a_hidden_unit_keeps_its_place(temperament, phase):
    game = battle("ja squad C4 hidden: yes; am squad C9", phase, board=small_map("terrain: {woods: C4}"))
    assert plan(game, temperament) is None


@pytest.mark.parametrize(
    ("turn", "needs", "going"),
    [(1, 1, {FIERCE}), (4, 2, {STEADY, FIERCE}), (5, 2, {STEADY, FIERCE}), (5, 1, {*Temperament})],
)
def test_temperament_says_how_soon_it_counterattacks(turn, needs, going):
    game = battle("ja squad C8", turn=turn, lost="C1", needs=needs)
    assert {each for each in Temperament if plan(game, each)} == going


@pytest.mark.parametrize("temperament", Temperament)
def test_it_leaves_hiding_and_retakes_the_hex_that_would_lose_the_game(temperament):
    game = battle("ja squad C8 hidden: yes", turn=5, lost="C1", board=small_map("terrain: {woods: C8}"))
    for phase in ("advance", "movement", "advance"):
        game = act(played(game, temperament), NextPhase(phase))
        if game.player is AM:
            game = act(act(game, NextPhase("rally")), NextPhase("movement"))
    assert at(game, "C1").hex in played(game, temperament).score.control.japanese


def test_it_does_not_stand_still_for_ever_under_fire():
    game = battle("ja squad C6; am squad C1; am squad C1; am squad C1", "advance", turn=5, lost="C1")
    assert played(game, CAUTIOUS).by_id["0"].hex.range_to(at(game, "C1").hex) == 4


def test_it_makes_a_minimum_move_where_no_other_will_do():  # A4.134
    board = small_map("terrain: {stone_rubble: A2}\nlevels: {2: A2-3}", columns="A-A", rows="1-3")
    game = played(battle("ja squad A1", turn=6, lost="A2", hill="A2", board=board))
    assert where(game) == "A2" and game.by_id["0"].status >= {Status.PINNED, Status.CX}


@pytest.mark.parametrize("phase", ["movement", "advance"])
@pytest.mark.parametrize("unseen", ["am army-1st-hs B5 hidden: yes, broken: yes", "am squad C4 hidden: yes"])
def test_it_does_not_chase_or_shun_a_unit_that_it_cannot_see(phase, unseen):
    alone, stalked = (battle(f"ja squad C5; {each}", phase, lost="C1") for each in ("", unseen))
    assert plan(alone, FIERCE) == plan(stalked, FIERCE) is not None


def test_what_is_under_a_question_mark_makes_no_difference():
    weak, strong = (
        battle(f"ja squad C5; ja squad C5; am {each} C4 concealed: yes", "advance")
        for each in ("army-1st-hs", "squad")
    )
    assert plan(weak, FIERCE) == plan(strong, FIERCE) is not None


def test_the_last_squad_on_a_victory_hex_stays_there():
    assert plan(battle("ja squad C1", lost="C5", hill="C1, C5", needs=2), FIERCE) is None


def test_it_goes_round_its_own_mines():
    game = battle("ja squad C5", lost="C1", markers="ja mines C4; ja mines C3")
    assert not {"C3", "C4"} & {str(leg.to.hex) for leg in plan(game, FIERCE).action.steps}


def test_reinforcements_enter():  # A2.5
    assert played(battle("ja squad C9:offmap")).by_id["0"].hex.range_to(at(battle(""), "C2").hex) <= 4


def test_a_leader_goes_to_the_broken():
    assert where(played(battle("ja leader C5; ja squad C8 broken: yes"))) == "C8"


@pytest.mark.parametrize(
    ("others", "ends"),
    [
        ("ja squad C6 broken: yes", "C6"),
        ("ja squad C8 broken: yes", "C5"),
        ("ja squad C6 broken: yes; am squad C3", "C5"),
    ],
)
def test_a_leader_leaves_his_squad_only_for_the_next_hex_and_in_a_lull(others, ends):
    assert where(played(battle(f"ja leader C5; ja squad C5; {others}", hill="C5"))) == ends


def test_an_exposed_squad_steps_into_cover():
    board = small_map("terrain: {stone_building: C4}")
    assert where(played(battle("ja squad C5; am squad C8; am squad C8", "advance", board=board))) == "C4"


def test_it_enters_close_combat_at_good_odds_only():
    assert where(played(battle("ja squad C5; ja squad C5; am army-1st-hs C6", "advance"))) == "C6"
    assert where(played(battle("ja japanese-1st-hs C5; am squad C6; am squad C6", "advance"), FIERCE)) != "C6"


def test_those_who_were_counted_on_all_go_in():
    game = played(battle("ja squad C5; ja squad C7; ja squad B5; am squad C6", "advance"))
    assert {where(game, id) for id in "012"} == {"C6"}


def test_the_fierce_charge_a_lost_hex_and_the_cautious_do_not():
    game = battle("ja squad C4; ja squad C4; ja leader C4; am army-1st-hs C1", turn=5, lost="C1")
    assert isinstance(plan(game, FIERCE).action, Banzai)
    assert not isinstance(plan(game, CAUTIOUS).action, Banzai)


def test_a_counterattacker_is_kept_out_of_prep_fire():  # A4.1
    game = battle("ja squad C5; ja squad C2; am squad C1", "prep_fire", lost="C1")
    assert with_ground_to_cover(seen_by(game, JA), FIERCE) == {"0"}


@pytest.mark.parametrize(("load", "place"), [("carries: ft", Place.COMPLEX), ("", Place.CAVE)])
def test_it_falls_back_from_a_flamethrower_and_does_not_come_up_again(load, place):
    game = played(caves("G10 G9 seen", f"ja squad G10:cave; am squad G9 {load}"), CAUTIOUS)
    game = played(act(act(game, NextPhase("advance")), NextPhase("advance")), CAUTIOUS)
    assert game.player is JA and game.by_id["0"].location.place is place


def test_one_reserve_mans_an_empty_cave():
    game = played(caves("G10 G9", "ja squad G11:complex; ja squad G11:complex; am squad G6"))
    assert sorted(game.by_id[id].location.place for id in "01") == [Place.CAVE, Place.COMPLEX]


def test_only_a_crew_mans_the_mortar():  # KR 5.1
    game = played(caves("G10 G9 mortar", "ja squad G11:complex; ja crew G11:complex; am squad G6"))
    assert [game.by_id[id].location.place for id in "01"] == [Place.COMPLEX, Place.CAVE]


def test_it_rallies_repairs_and_recovers():
    units = "ja japanese-1st-hs C1 broken: yes; ja leader C1"
    units += "; ja squad C3 carries: [{type: japanese-lmg, malfunctioned: yes}]"
    game = played(battle(f"{units}; ja squad C5; ja japanese-lmg C5", "rally"))
    assert {"rally", "repair", "recovery"} <= {each.kind for each in game.log}


def test_a_broken_unit_routs_from_an_adjacent_enemy():  # A10.5
    board = small_map("terrain: {woods: C3-5}")
    game = played(battle("ja japanese-1st-hs C5 broken: yes; am squad C6", "rout", board=board))
    assert where(game) in ("C3", "C4")


def test_only_the_cautious_withdraw_from_a_hopeless_melee():
    units = "ja japanese-1st-hs C5 melee: yes;" + "am squad C5 melee: yes;" * 3
    game = game_of(units, board=FLAT, turn=moment("close_combat", player="american"))
    game = act(game, CloseCombat(at(game, "C5")), AM)
    assert answer(game, CAUTIOUS) == "withdraw" and answer(game, FIERCE) != "withdraw"


def test_no_more_go_into_close_combat_than_are_needed():
    game = played(battle("ja squad C5; ja squad C7; ja squad B5; am leader C6", "advance"))
    assert [where(game, id) for id in "012"].count("C6") == 1


def test_a_victory_hex_is_not_left_empty_for_an_easy_kill():
    assert where(played(battle("ja squad C2; am leader C3", "advance"), FIERCE)) == "C2"


def test_only_the_nearest_squad_goes_for_an_empty_hex():
    game = played(battle("ja squad C4; ja squad C8", lost="C1", hill="C1"), FIERCE)
    assert (where(game), where(game, "1")) == ("C1", "C8")


def test_a_squad_fills_an_empty_victory_hex_as_the_enemy_nears():
    assert where(played(battle("ja squad C1; am squad C5", "advance", hill="C2"))) == "C2"


def test_a_reserve_crosses_to_the_complex_that_needs_it():  # G11.73
    game = played(caves("L11 L10", "ja squad G11:complex; am squad L7", "movement"))
    assert where(played(act(game, NextPhase("advance")))).startswith("L11:cave")


@pytest.mark.parametrize(
    ("temperament", "hex", "choice"), [(STEADY, "C4", "stop"), (STEADY, "C6", "go"), (FIERCE, "C4", "go")]
)
def test_after_losses_the_rest_stop_only_where_it_is_safe(temperament, hex, choice):
    game = battle(f"ja squad {hex}; am squad C8; am squad C8", board=small_map("terrain: {woods: C5}"))
    asked = Decision(JA, "Go on?", (Choice("go", ""), Choice("stop", "")), hex=at(game, hex).hex)
    assert answer(replace(game, pending=asked), temperament) == choice


def test_the_sniper_picks_the_leader():
    game = battle("am squad C3; am leader C5")
    asked = Decision(JA, "Choose the target", (Choice("C3", ""), Choice("C5", "")))
    assert answer(replace(game, pending=asked)) == "C5"


@pytest.mark.parametrize("temperament", Temperament)
def test_a_squad_does_not_leave_its_trench_to_hide(temperament):
    board = small_map("terrain: {stone_building: C4}")
    game = battle(
        "ja squad C5:entrenched;" + "am squad C8;" * 3, "advance", board=board, markers="ja trench C5"
    )
    assert plan(game, temperament) is None


@pytest.mark.parametrize(("start", "end"), [("C3", "C3"), ("C2", "C1")])
def test_a_squad_advances_on_an_empty_victory_hex_only_if_it_gets_there(start, end):
    game = played(battle(f"ja japanese-1st-squad {start} id: J; am army-1st-squad A1", "advance", hill="C1"))
    assert game.by_id["J"].location == at(game, end)


HOUSE = small_map("terrain: {stone_building: C3}")


@pytest.mark.parametrize(("board", "end"), [(HOUSE, "C3"), (FLAT, "C2")])
def test_a_victory_hex_with_cover_is_manned_before_it_can_be_rushed(board, end):
    assert where(played(battle("ja squad C2; am squad C8", "advance", hill="C3", board=board))) == end


def test_two_squads_on_one_victory_hex_spread_to_the_empty_one():
    game = played(battle("ja squad C1; ja squad C1; am squad C5", "advance"))
    assert {where(game), where(game, "1")} == {"C1", "C2"}


@pytest.mark.parametrize(("needs", "end"), [(2, "C3"), (1, "B2")])
def test_it_guards_what_it_has_before_it_counterattacks_unless_it_is_losing(needs, end):
    game = battle("ja squad C2; am squad C6", "advance", 4, lost="A2", hill="A2, C3", needs=needs)
    assert where(played(game)) == end


def test_a_garrison_skulks_behind_its_house_and_advances_back():
    game = played(battle("ja squad C3; am squad C6; am squad C6", hill="C3", board=HOUSE))
    assert where(game) == "C2"
    assert where(played(act(game, NextPhase("advance")))) == "C3"


def test_a_garrison_does_not_skulk_out_of_a_foxhole():
    board = small_map("terrain: {woods: C3}")
    units = "ja squad C3:entrenched; am squad C6; am squad C6"
    assert plan(battle(units, hill="C3", board=board, markers="ja foxhole C3")) is None


@pytest.mark.parametrize(("cover", "fires"), [("C3, C5", False), ("C3", True)])
def test_a_garrison_gives_up_skulking_only_for_a_good_shot(cover, fires):
    board = small_map(f"terrain: {{stone_building: '{cover}'}}")
    game = battle("ja squad C3; am squad C5; am squad C5", "prep_fire", hill="C3", board=board)
    assert any(prep_fire(seen_by(game, JA), STEADY)) == fires


def test_of_two_empty_victory_hexes_it_mans_the_one_that_the_enemy_will_reach_first():
    board = small_map("terrain: {stone_building: C2, woods: C4}")
    assert where(played(battle("ja squad C3; am squad C7", "advance", hill="C2, C4", board=board))) == "C4"
