"""A scenario's groups: their trays, their zones, their turn, and setting them up at one go."""

from dataclasses import replace
from pathlib import Path

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.game.forces import size_of
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.engine import apply
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.awaited import awaited
from kakazu_gt.play.sequence.pacing import next_useful_phase
from kakazu_gt.play.sequence.reminders import reminders
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.play.setup.deal_options import open_places
from kakazu_gt.play.setup.dealing import Deal
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.rules.reinforcements import filled_trays
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.stacks.stack import Stack

US, JAPAN = Side.AMERICAN, Side.JAPANESE
SAMPLE = Path(__file__).parents[1] / "files" / "scenarios" / "sample.yaml"


@pytest.fixture
def game():
    return replace(load_game(SAMPLE)[0], first_fire=False)


def set_up(game):
    for side, group in ((JAPAN, "Garrison"), (JAPAN, ""), (US, "1st Platoon")):
        game = apply(game, SetUpGroup(side, group), by=side)
    return game


def turn_two(game):
    return apply(replace(set_up(game), turn=1, player=JAPAN, phase=Phase.CLOSE_COMBAT), NextPhase())


def one_of(game, side, group):
    return Deal((game.tray_of(side, group)[0].one,), side, from_tray=True, group=group)


def test_each_group_waits_in_a_tray_of_its_own(game):
    sizes = {(each.side, each.group): size_of(each.troops) for each in filled_trays(game)}
    assert sizes == {(US, "1st Platoon"): 5, (US, "Tanks"): 2, (JAPAN, "Garrison"): 8, (JAPAN, ""): 4}


def test_the_enemy_cannot_tell_what_is_left_in_a_tray(game):
    deal = replace(one_of(game, JAPAN, "Garrison"), at=Location(game.board.grid.hex("G11")))
    assert seen_by(apply(game, deal, by=JAPAN), US).trays == seen_by(game, US).trays
    with pytest.raises(BadInput, match="secret"):
        apply(game, SetUpGroup(JAPAN, "Garrison"), by=US)


def test_only_a_groups_own_zone_is_open_to_it(game):
    places = open_places(seen_by(game, US), one_of(game, US, "1st Platoon"))
    assert {str(each) for each in places} == {"F7", "G7", "H7", "I7"}


def test_reinforcements_cannot_come_early(game):
    assert not open_places(seen_by(game, US), one_of(game, US, "Tanks"))
    with pytest.raises(Refusal, match="Turn 2"):
        apply(game, SetUpGroup(US, "Tanks"))


@pytest.mark.parametrize("seed", range(4))
def test_setting_up_at_one_go_is_legal_and_spread_out(game, seed):
    game = set_up(replace(game, seed=seed))
    assert problems(game) == []
    assert [each.group for each in filled_trays(game)] == ["Tanks"]
    squads = [each for each in game.counters if each.group == "Garrison" and each.half_squads]
    assert len({each.hex for each in squads}) == 3
    assert sum(len(each.load) for each in squads) == 1
    assert sum(each.location.place is Place.ENTRENCHED for each in squads) == 1
    assert all(
        any(other.half_squads for other in game.stacks[each.hex]) for each in game.counters if each.is_smc
    )


def test_the_order_of_setup_is_said_and_begin_play_warns(game):
    assert awaited(seen_by(game, US)) == "The Japanese side sets up first"
    with pytest.raises(Refusal, match="Japanese Garrison, American 1st Platoon"):
        apply(game, NextPhase(), by=US)
    assert apply(set_up(game), NextPhase(), by=US).turn == 1


def test_an_arrival_is_announced_and_is_due(game):
    closing = replace(set_up(game), turn=1, player=JAPAN, phase=Phase.CLOSE_COMBAT)
    assert next_useful_phase(seen_by(closing, US)).phase == Phase.RALLY
    game = turn_two(game)
    assert "arrive by North edge" in list(seen_by(game, JAPAN).log)[-1].text
    assert "Bring on Tanks, by North edge" in [each.note.why for each in reminders(seen_by(game, US))]
    places = open_places(seen_by(game, US), one_of(game, US, "Tanks"))
    assert {(each.hex.row, each.place) for each in places} == {(6, Place.OFF_MAP)}


def test_arrivals_left_in_the_tray_are_laid_out_and_can_drive_on(game):
    game = apply(turn_two(game), NextPhase("movement"), by=JAPAN)
    tanks = [each for each in game.counters if each.group == "Tanks"]
    assert [each.location.place for each in tanks] == [Place.OFF_MAP] * 2
    waits = {at.hex for at in Stack(game, [tanks[0].id]).reach.routes if at.place is Place.OFF_MAP}
    assert {each.row for each in waits} == {6}
    assert apply(game, Move((tanks[0].id,), Location(tanks[0].hex)), by=US).by_id[tanks[0].id].on_map


def test_the_play_area_bounds_movement_only_in_a_game_with_groups(game):
    hex = game.board.grid.hex
    game = apply(game, replace(one_of(game, US, "1st Platoon"), at=Location(hex("G7"))))
    game = replace(game, turn=1, phase=Phase.MOVEMENT)
    ids = (game.counters[0].id,)
    assert all(at.hex in game.zones[0].hexes for at in Stack(game, ids).reach.routes)
    with pytest.raises(Refusal, match="play area"):
        apply(game, Move(ids, Location(hex("G5"))))
    design = replace(game, scenario=type(game.scenario)())
    assert not all(at.hex in game.zones[0].hexes for at in Stack(design, ids).reach.routes)
