"""The defender counterattacks for each kind of goal that an attack could change, and for no other."""

from dataclasses import replace

import pytest

from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.players.defender import defender
from kakazu_gt.players.stakes import stakes_of
from tests.support import at, game_of, small_map

LONG = small_map(rows="1-20")
ZONES = "[{kind: victory, name: Hill, hexes: A10}, {kind: exit, side: american, name: Road, hexes: C20}]"
HILL = "{control: Hill}"


def heading(goals, enemy="C5", turn=5, side="american", needs="all", hill=None, **cvp):
    """The result names where the squad in C10 goes: the hill in A10, the enemy, or nowhere."""
    victory = f"{{side: {side}, needs: {needs}, goals: [{goals}]}}"
    head = f"zones: {ZONES}\nscenario: {{turns: 6, victory: {victory}}}"
    moment = f"turn: {turn}\nplayer: japanese\nphase: advance"
    game = game_of(f"ja japanese-1st-squad C10; am army-1st-squad {enemy}", "", head, LONG, moment)
    control = game.score.control.gained(hill or Side.JAPANESE, frozenset({at(game, "A10").hex}))
    game = replace(game, card=replace(game.card, **cvp), score=replace(game.score, control=control))
    plan = defender().next_plan(seen_by(game, Side.JAPANESE))
    if not (plan and "counterattacks" in plan.why):
        return None
    start, end = at(game, "C10").hex, plan.action.steps[-1].to.hex
    places = {"hill": at(game, "A10").hex, "enemy": at(game, enemy).hex}
    return max(places, key=lambda name: start.range_to(places[name]) - end.range_to(places[name]))


@pytest.mark.parametrize(("vp", "enemy", "to"), [(2, "C15", "enemy"), (2, "C5", None), (8, "C15", None)])
def test_it_goes_at_once_for_those_who_could_win_by_leaving(vp, enemy, to):  # A squad is 2 VP (A26.211).
    assert heading(f"{{exit_vp: {vp}}}", enemy, turn=1) == to


@pytest.mark.parametrize(
    ("lost", "turn", "to"), [(18, 5, "enemy"), (18, 1, None), (4, 5, None), (20, 5, None)]
)
def test_it_attacks_late_an_enemy_who_is_near_his_limit_of_losses(lost, turn, to):
    assert heading("{losses_under: 20}", turn=turn, japanese_cvp=lost) == to


@pytest.mark.parametrize(("lost", "to"), [(18, "hill"), (20, None)])
def test_it_retakes_no_hex_from_an_enemy_who_has_lost_too_many_to_win(lost, to):
    assert heading(f"{HILL}, {{losses_under: 20}}", hill=Side.AMERICAN, japanese_cvp=lost) == to


@pytest.mark.parametrize(
    ("needs", "earned", "to"), [("all", 0, None), ("all", 10, "hill"), ("any", 0, "hill")]
)
def test_it_gives_away_no_casualty_vp_for_a_hex_that_does_not_win(needs, earned, to):
    goals = f"{HILL}, {{casualty_vp: 10}}"
    assert heading(goals, needs=needs, hill=Side.AMERICAN, american_cvp=earned) == to


@pytest.mark.parametrize(("earned", "to"), [(0, "enemy"), (4, None)])
def test_it_attacks_until_it_has_the_casualty_vp_that_it_needs(earned, to):
    assert heading("{casualty_vp: 4}", turn=1, side="japanese", japanese_cvp=earned) == to


def test_all_who_could_leave_are_counted_in_full():
    runners = "; ".join(["am army-1st-squad C16"] * 3)
    head = f"zones: {ZONES}\nscenario: {{victory: {{side: american, goals: [{{exit_vp: 8}}]}}}}"
    assert stakes_of(seen_by(game_of(runners, "", head, LONG), Side.JAPANESE)).short == 1


def test_it_takes_the_hex_that_it_needs():
    assert heading(HILL, turn=1, side="japanese", hill=Side.AMERICAN) == "hill"
