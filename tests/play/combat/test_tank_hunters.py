"""T-H and DC Heroes, through the engine. Values come from G1.421-.425 and GT12."""

from dataclasses import replace

import pytest

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.combat.tank_hunters.hunt import BlowUp, SendHero
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.options import options
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.rules.ruling import Refusal
from tests.support import act, at, game_of, lines, moved, skipped, small_map, throws

DC = "carries: [{id: dc, type: dc}]"
TANK = "am m4 C6 facing: C5/D5, buttoned_up: yes"


def position(units, phase="movement", player="japanese", rules="KR", head="", terrain=""):
    turn = f"turn: 1\nphase: {phase}\nplayer: {player}"
    return game_of(units, head=head, board=small_map(terrain, rules), turn=turn)


def sent(game, *dice, to="C6", **how):
    return act(game, SendHero(("0",), at(game, to), dice=throws(*dice), **how), Side.JAPANESE)


def heroes(game):
    return [each for each in game.counters if each.is_hero]


def tank_is_wrecked(game):
    return not any(each.is_vehicle for each in game.counters)


def test_he_charges_attacks_and_is_gone():
    game = sent(position(f"ja japanese-1st-squad C2; {TANK}"), 3, 3, 43)  # With an ATMM, a 7 is a Final 4.
    assert tank_is_wrecked(game) and not heroes(game) and game.card.heroes_used == 1
    assert str(game.by_id["0"].hex) == "C2" and not game.by_id["0"].progress.spent


@pytest.mark.parametrize(
    ("unit", "die", "pinned"), [("1st-squad", 4, False), ("1st-hs", 3, False), ("1st-squad", 6, True)]
)
def test_nobody_comes(unit, die, pinned):
    game = sent(position(f"ja japanese-{unit} C2; ja japanese-1st-squad A1; {TANK}"), die)
    assert not heroes(game) and game.by_id["0"].has(Status.PINNED) == pinned and not game.card.heroes_used
    with pytest.raises(Refusal, match=r"G1\.421"):
        sent(game, 1)


@pytest.mark.parametrize(("rules", "allowed"), [("GT", 1), ("KR", 3)])
def test_the_allowance(rules, allowed):  # A tenth of five squads in 1942, and half in 1945, rounded up.
    squads = "; ".join(f"ja japanese-1st-squad {column}2" for column in "CABDE")
    game = act(game_of(f"{squads}; {TANK}", board=small_map("", rules), turn=""), NextPhase())
    assert game.card.heroes == allowed
    game = replace(
        game, phase=Phase.MOVEMENT, player=Side.JAPANESE, card=replace(game.card, heroes_used=allowed)
    )
    with pytest.raises(Refusal, match="used up"):
        sent(game, 1)


def test_the_tank_must_be_within_eight_mf():
    game = position(f"ja japanese-1st-squad C1; {TANK}", terrain="terrain: {brush: A2-6 B2-6 C2-6 D2-6 E2-6}")
    with pytest.raises(Refusal, match="8 MF"):
        sent(game, 1)


def test_he_loses_two_mf_for_each_of_his_parents_and_goes_as_the_turn_ends():  # G1.423, G1.425
    game = sent(position(f"ja japanese-1st-squad C2 spent: 3; {TANK}"), 1)
    assert [str(each.hex) for each in heroes(game)] == ["C4"]
    assert not heroes(skipped(game, Phase.RALLY))


def test_in_the_advance_phase_he_advances_and_then_fights():
    game = sent(position(f"ja japanese-1st-squad C5; {TANK}", "advance"), 1)
    assert [str(each.hex) for each in heroes(game)] == ["C6"]
    game = skipped(game, Phase.RALLY, throws(1, 21))
    assert tank_is_wrecked(game) and not heroes(game)


def test_a_hidden_hero_needs_no_roll_and_outlasts_the_turn():  # G1.422
    game = position(f"ja japanese-th-hero C3 hidden: yes; {TANK}")
    assert heroes(skipped(game, Phase.RALLY))
    assert tank_is_wrecked(sent(game, 1, 32))


def test_reaction_fire():  # D7.21: the ATMM's -3 and a moving tank's +2 make a 5 a Final 4.
    units = "am m4 C6 facing: C5/D5, buttoned_up: yes; ja japanese-1st-squad C5"
    game = moved(position(units, player="american", head="first_fire: yes"), "C5")
    (choice,) = (each for each in game.pending.choices if "T-H Hero" in each.text)
    game = act(game, Answer(choice.id, dice=throws(3, 1, 32)))
    assert [each.facts["drm"] for each in game.log if each.kind == "vehicle_assaulted"] == [-1]
    assert tank_is_wrecked(game) and not heroes(game)


def test_a_dc_hero():  # G1.424: a 5 is enough with a DC, and it explodes as a Placed one.
    game = position(f"ja japanese-1st-squad C2 {DC}; am army-1st-hs C6")
    offered = options(seen_by(game, Side.JAPANESE), ["0"], kinds=[SendHero])
    assert [each.text for each in offered] == ["Send a DC Hero"]
    game = sent(game, 5, 32, dc=True)
    assert [each.id for each in game.counters] == ["0"] and not game.by_id["0"].load, lines(game)
    assert (game.card.japanese_cvp, game.card.american_cvp) == (1, 0)


def test_a_dc_hero_rolls_for_a_tanks_target_facing():  # G1.612: the rear gives -1.
    game = sent(position(f"ja japanese-1st-squad C2 {DC}; {TANK}"), 1, 2, 54, 54, 66, dc=True)
    assert [each.facts["drm"] for each in game.log if each.kind == "dc_position"] == [-1]
    assert tank_is_wrecked(game)


def test_a_dc_dies_with_its_hero():  # G1.425
    assert not harm.eliminated(position(f"ja japanese-th-hero C2 {DC}"), "0").counters


def test_any_japanese_unit_may_blow_itself_up():  # G1.424
    game = act(position(f"ja japanese-elite-hs C6 {DC}; am army-1st-hs C6"), BlowUp(("0",), dice=throws(32)))
    assert not game.counters


def test_the_log_names_the_end_of_a_hero_who_is_found():  # G1.425
    game = position("am army-1st-squad C2; ja japanese-th-hero C3 hidden: yes", player="american")
    assert "is found. Remove him" in " ".join(lines(moved(game, "C3")))
    sprung = sent(position(f"ja japanese-th-hero C3 hidden: yes; {TANK}"), 1, 32)
    assert "is found" not in " ".join(lines(sprung))


def test_the_defender_makes_one_in_the_close_combat_phase():  # G1.421
    game = sent(position(f"ja japanese-1st-squad C6; {TANK}", "close_combat", "american"), 2)
    assert [str(each.hex) for each in heroes(game)] == ["C6"]
    game = skipped(game, Phase.RALLY, throws(1, 21))
    assert tank_is_wrecked(game) and not heroes(game)
