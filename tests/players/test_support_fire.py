"""The defender's spigot mortar, batteries and Tank-Hunters."""

from dataclasses import replace

from kakazu_gt.game.batteries import Battery, Stage
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.engine import apply
from kakazu_gt.players.defender import defender
from tests.support import dug, game_of, moved, small_map

FLAT = small_map()
SQUAD, RIFLES = "am army-1st-squad", "ja japanese-1st-squad"


def own(phase):
    return f"turn: 1\nplayer: japanese\nphase: {phase}"


def action_in(game):
    view = seen_by(game, Side.JAPANESE)
    plan = defender().answer(view) if view.pending else defender().next_plan(view)
    return plan and plan.action


def test_the_spigot_mortar_is_prepared_and_then_fired_at_the_crowd():
    crowd = "; ".join(f"{SQUAD} {hex}" for hex in ("H3", "H3", "H3", "H2", "H2", "G3", "G3", "I3", "I3"))
    game = dug("H10 H9 mortar", f"ja crew H10:cave; {crowd}; {SQUAD} P3", turn=own("prep_fire"))
    assert action_in(game).verb == "prepare_mortar"
    game = replace(apply(game, action_in(game), Side.JAPANESE), phase=Phase.ADVANCING_FIRE)
    assert str(action_in(game).at) == "H3"
    assert not apply(game, action_in(game), Side.JAPANESE).caves[0].preparing


def test_it_stays_hidden_from_one_half_squad():
    game = dug("H10 H9 mortar", "ja crew H10:cave; am army-1st-hs H3", turn=own("prep_fire"))
    assert action_in(game) is None


def test_a_battery_spots_on_the_crowd_and_then_fires_for_effect():
    game = game_of(f"{SQUAD} C2; {SQUAD} C2; {SQUAD} A5", board=FLAT, turn=own("prep_fire"))
    battery = Battery(80, observer=FLAT.grid.hex("C9"), level=2, black=5, red=0)
    game = replace(
        game, scenario=replace(game.scenario, japanese=replace(game.scenario.japanese, oba=(battery,)))
    )
    spot = action_in(game)
    assert (spot.order, str(spot.at)) == ("spot", "C2")
    game = apply(game, replace(spot, dice=((1,),)), Side.JAPANESE)
    assert game.batteries[0].stage is Stage.SR
    assert action_in(game) is None
    fire = action_in(game.with_battery(replace(game.batteries[0], called=False)))
    assert (fire.order, str(fire.at)) == ("fire", "C2")


def test_a_squad_near_a_tank_holds_its_prep_fire_and_sends_a_hero():
    units = f"am m4 C3; {SQUAD} B3; {RIFLES} C5"
    assert action_in(game_of(units, board=FLAT, turn=own("prep_fire"))) is None
    action = action_in(game_of(units, board=FLAT, turn=own("movement")))
    assert (action.verb, str(action.at), action.dc) == ("tank_hunter", "C3", False)


def test_a_dc_hero_goes_for_a_crowd():
    units = f"{SQUAD} C3; {SQUAD} C3; {RIFLES} C5 carries: [dc]"
    assert action_in(game_of(units, board=FLAT, turn=own("movement"))).dc


def test_a_hero_meets_a_tank_that_drives_in():
    game = game_of(
        f"am m4 C3 facing: C4/D3, buttoned_up: true; {RIFLES} C4", head="first_fire: true", board=FLAT
    )
    game = moved(game, "C4")
    while game.pending and action_in(game).verb == "answer":
        game = apply(game, action_in(game), Side.JAPANESE)
    assert action_in(game).verb == "hero_reaction"
