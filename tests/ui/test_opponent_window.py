from dataclasses import replace

import pytest

from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.score import Result, Score
from kakazu_gt.game.sides import Side
from kakazu_gt.overlays.marks import Trail
from kakazu_gt.play.combat.charges.banzai import Banzai
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player
from kakazu_gt.ui.acting.pacer import Speed
from tests.support import game_of

UNITS = "am army-1st-squad A13; ja japanese-1st-squad A8 hidden: yes"
WHY = "It stood in the open."


def shoot(view, _):
    yield Plan(Fire(("1",), at=view.by_id["0"].location, dice=((6, 5),)), WHY)


@pytest.fixture
def against(play, monkeypatch):
    def against(planner=shoot, **changes):
        monkeypatch.setattr(
            "kakazu_gt.opponent.defender", lambda _: Player({Phase.DEFENSIVE_FIRE: [planner]})
        )
        game = game_of(UNITS, head="opponent: japanese\nseed: 1")
        player = play(replace(game, first_fire=True, **changes))
        player.window.controls.pacer.set_speed(Speed.INSTANT)
        return player

    return against


def until_wanted(player):
    player.qtbot.waitUntil(lambda: not player.window.session.thinking)


def test_a_held_fire_is_never_shown_and_a_shot_is_shown_by_itself(against):
    player, shown = against(), []
    session = player.window.session
    session.changed.connect(lambda: shown.append((session.view.phase.short, session.view.pending)))
    trails = []
    session.changed.connect(lambda: trails.append(player.view.marks.trails))
    player.window.dispatcher.act(Move(("0",), Location(player.hex("A11"))))
    assert shown == [("MPh", None)]
    player.press("N")
    until_wanted(player)
    assert shown[1:] == [("DFPh", None), ("DFPh", None), ("AFPh", None)]
    assert "A8" in player.log
    assert trails[2] == (Trail((player.hex("A8"), player.hex("A11")), shot=True),)
    assert WHY not in player.log


def test_the_pace_can_be_skipped_and_nothing_else_is_taken_meanwhile(against):
    player = against()
    window = player.window
    window.commands["SLOW"].trigger()
    player.press("N")
    assert window.modes.prompt_line.opponent_bar.isVisible()
    window.dispatcher.act(Move(("0",), Location(player.hex("A12"))))
    assert "The Japanese are playing" in window.statusBar().currentMessage()
    player.press("N")
    player.qtbot.waitUntil(lambda: not window.session.thinking, timeout=1200)
    assert (player.game.phase, player.where[0]) == (Phase.ADVANCING_FIRE, "A13")


def test_undo_stops_the_opponent_and_warns_of_a_reveal(against):
    player = against()
    player.press("N", "Ctrl+Z")
    assert (player.window.session.thinking, player.game.phase) == (False, Phase.MOVEMENT)
    player.press("N")
    until_wanted(player)
    player.press("Ctrl+Z")
    assert player.game.phase is Phase.MOVEMENT
    assert "the log will say so" in player.window.statusBar().currentMessage()


def test_a_fault_in_a_planner_is_reported_and_the_game_goes_on(against):
    player = against(lambda view, _: [1 / 0])
    with player.qtbot.captureExceptions() as faults:
        player.press("N")
        until_wanted(player)
    assert ([each[0] for each in faults], player.game.phase) == ([ZeroDivisionError], Phase.ADVANCING_FIRE)


def test_the_other_views_open_once_the_opponent_is_given_up(against):
    player = against()
    window = player.window
    player.press("F7")
    assert window.session.side is Side.AMERICAN
    window.commands["give_up"].trigger()
    assert player.game.opponent
    player.press("Return", "F7")
    assert (window.session.side, player.game.opponent) == (None, None)


@pytest.mark.parametrize("over", [False, True])
def test_the_replay_gives_the_reasons_only_after_the_game(against, over):
    player = against(score=Score(result=Result("Time is up", played_on=True) if over else None))
    player.press("N")
    until_wanted(player)
    player.press("Ctrl+R")
    bar, said = player.window.modes.prompt_line.replay_bar, []
    while bar.buttons["Forward"].isEnabled():
        bar.buttons["Forward"].click()
        said.append(bar.words.text())
    assert any(WHY in each for each in said) == over
    bar.buttons["Done"].click()
    assert player.window.session.side is Side.AMERICAN


def test_the_status_line_does_not_keep_the_name_of_a_phase_that_the_opponent_has_played(against):
    player = against()
    player.press("N")
    until_wanted(player)
    assert player.game.phase is Phase.ADVANCING_FIRE
    assert "Defensive Fire Phase" not in player.window.statusBar().currentMessage()


def test_a_replay_opens_on_the_log_and_not_on_the_counters_to_set_up(against):
    player = against(turn=0)
    modes = player.window.modes
    assert modes.panel.currentWidget() is modes.setup_panel
    player.press("N")
    until_wanted(player)
    player.press("Ctrl+R")
    assert player.window.session.view.turn == 0
    assert modes.panel.currentWidget() is modes.play_panel


def test_the_bar_tells_of_a_shot_and_not_only_of_the_reveal_before_it(against):
    player, said = against(), []
    bar = player.window.modes.prompt_line.opponent_bar
    player.window.session.changed.connect(lambda: said.append(bar.words.text()))
    player.press("N")
    until_wanted(player)
    assert any(each.startswith("Fire from A8") for each in said)


def test_the_replay_does_not_stop_at_the_bare_name_of_a_phase(against):
    player = against(score=Score(result=Result("Time is up", played_on=True)))
    player.press("N")
    until_wanted(player)
    player.press("Ctrl+R")
    bar = player.window.modes.prompt_line.replay_bar
    bar.buttons["Forward"].click()
    assert WHY in bar.words.text()
    bar.buttons["Back"].click()
    assert bar.words.text() == "Replay: the start of the game"


def test_first_fire_at_a_banzai_charge_says_who_is_charging(play, monkeypatch):
    def charge(view, _):
        yield Plan(Banzai(("1", "2"), view.by_id["0"].location), WHY)

    monkeypatch.setattr("kakazu_gt.opponent.defender", lambda _: Player({Phase.MOVEMENT: [charge]}))
    game = game_of("am squad A13; ja squad A10; ja leader A10", head="opponent: japanese\nseed: 1")
    player = play(replace(game, first_fire=True, player=Side.JAPANESE))
    until_wanted(player)
    assert player.asks == "First Fire at A11?"
    assert "Banzai Charge in A11" in player.reads


def test_a_player_turn_begins_with_nothing_picked(against):
    player = against(phase=Phase.ADVANCE)
    player.click("A13")
    player.press("N")
    until_wanted(player)
    assert (player.game.player, player.window.planner.selected) == (Side.JAPANESE, None)


def test_the_rally_button_is_there_once_the_opponent_has_had_its_say(play):
    units = "am army-1st-squad A13 broken: yes; am us-leader-9-1 A13; ja japanese-1st-squad KK3"
    player = play(replace(game_of(units, head="opponent: japanese\nseed: 1"), phase=Phase.ADVANCE))
    player.window.controls.pacer.set_speed(Speed.INSTANT)
    player.press("N")
    until_wanted(player)
    view = player.window.session.view
    assert (view.player, view.phase) == (Side.JAPANESE, Phase.RALLY)
    assert list(player.window.modes.play_panel.selection.options.buttons) == ["Rally all that can"]
