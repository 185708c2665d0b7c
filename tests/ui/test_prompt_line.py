from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from tests.rules.landing.test_card import GT
from tests.support import game_of

LEFT = Qt.MouseButton.LeftButton


def advancing_fire():
    return game_of("am squad H8; ja squad H5", head="view: american", turn="turn: 1\nphase: advancing_fire")


def test_n_steps_over_an_idle_phase_and_one_undo_takes_it_back(play):
    player = play(advancing_fire())
    line, feed = player.window.modes.prompt_line, player.window.modes.play_panel.feed
    player.press("N")
    assert (player.game.phase, line.turn_bar.awaited.text()) == (
        Phase.ADVANCE,
        "Advance your Infantry one hex",
    )
    assert any("Skipped: Rout Phase" in each.text() for each in feed.findChildren(type(line.turn)))
    player.press("Ctrl+Z")
    assert player.game.phase is Phase.ADVANCING_FIRE


def test_a_click_on_the_track_goes_exactly_there(play):
    player = play(advancing_fire())
    track = player.window.modes.prompt_line.turn_bar.phases
    QTest.mouseClick(track[Phase.ROUT], LEFT)
    assert player.game.phase is Phase.ROUT
    QTest.mouseClick(track[Phase.RALLY], LEFT)
    assert player.game.moment == "Turn 1, Japanese Rally Phase"


def test_a_long_decision_fits_the_line_and_shows_its_hex(play):
    player = play("am squad H8")
    player.window.resize(1280, 720)
    player.qtbot.wait(20)
    session, strip, before = (
        player.window.session,
        player.window.modes.prompt_line.decision,
        player.view.geometry(),
    )
    choices = tuple(Choice(str(each), f"Fire group number {each}") for each in range(8))
    decision = Decision(Side.AMERICAN, "A very long question. " * 20, choices, hex=player.hex("X15"))
    assert not player.view.rect().contains(player.at("X15"))
    session.view = replace(session.view, pending=decision)
    session.changed.emit()
    player.qtbot.wait(20)
    shown = [each for each in strip.buttons.values() if each.isVisible()]
    assert [each.text() for each in (*shown, *strip.more.menu().actions())] == [each.text for each in choices]
    assert all(each.width() >= each.sizeHint().width() for each in shown)
    assert (player.view.geometry(), player.window.width()) == (before, 1280)
    assert player.view.rect().contains(player.at("X15"))
    assert player.hex("X15") in player.view.marks.asked_about


def test_the_status_card_folds_out_and_back(play):
    player = play("am squad H8")
    line = player.window.modes.prompt_line
    QTest.mouseClick(line.card_button, LEFT)
    assert line.card.isVisible() and "Casualty VP" in line.card.toPlainText()
    player.press("Ctrl+I")
    assert not line.card.isVisible()


def test_the_status_card_gives_the_scenarios_own_length_of_a_period(play):
    player = play(game_of(head="card: {period: 1}\nscenario: {turns: 7}", board=GT, turn="turn: 1"))
    player.press("Ctrl+I")
    assert "A period lasts 7 turns." in player.window.modes.prompt_line.card.toPlainText()
