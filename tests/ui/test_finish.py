"""The first minute, the keyboard, and errors."""

from collections import Counter as Tally

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QMessageBox,
    QTextEdit,
    QWidget,
)

from kakazu_gt import __version__
from kakazu_gt.files.games import load_game
from kakazu_gt.play.action import Action
from kakazu_gt.ui.error_handler import ErrorHandler

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QTextEdit,
)


class Faulty(Action):
    def carry_out(self, game):
        raise KeyError("<b>")


def test_no_key_has_two_meanings_and_the_sheet_has_them_all(player):
    actions = [each for each in player.window.commands.values() if each.shortcuts()]
    assert max(Tally(key.toString() for each in actions for key in each.shortcuts()).values()) == 1
    player.press("?")
    player.window.commands["help"].trigger()
    (dialog,) = (each for each in player.window.findChildren(QDialog) if each.isVisible())
    sheet = dialog.page.toPlainText()
    assert [each.title for each in actions if each.title not in sheet] == []


def test_every_control_has_a_name(play):
    window = play("am squad H8").window
    for tabs in (window.referee, window.tabs):
        for tab in range(tabs.count()):
            tabs.setCurrentIndex(tab)
    window.export()
    window.plan_defence()
    controls = [
        each
        for each in window.findChildren(QWidget)
        if isinstance(each, CONTROLS)
        and each.focusPolicy() != Qt.FocusPolicy.NoFocus
        and not isinstance(each.parent(), CONTROLS)
        and each.window().windowType() != Qt.WindowType.Popup
    ]
    assert len(controls) > 100
    nameless = [
        each
        for each in controls
        if not (each.accessibleName() or (isinstance(each, QAbstractButton) and each.text()))
    ]
    assert [(type(each), type(each.parent())) for each in nameless] == []


def test_about_gives_the_version_and_credits(player):
    player.window.commands["about"].trigger()
    text = player.window.findChild(QMessageBox).text()
    assert all(each in text for each in (__version__, "unofficial", "need the game", "Don Petros"))


def test_an_unexpected_error_is_told_once_and_logged_and_the_game_is_kept(play, home):
    player = play("am squad H8")
    player.drag("H8", "G8")
    hook = ErrorHandler(player.window, player.window.session)
    for _ in range(3):
        with pytest.raises(KeyError) as caught:
            player.window.session.act(Faulty())
        hook(caught.type, caught.value, caught.tb)
    player.qtbot.wait(5)
    (box,) = player.window.findChildren(QMessageBox)
    assert "Your game is kept" in box.text()
    assert "&lt;b&gt;" in box.text()
    assert (home / "errors.log").read_text(encoding="utf-8").count("KeyError: '<b>'") == 1
    (kept,) = (home / "unsaved").glob("*.yaml")
    assert load_game(kept)[0].counters == player.game.counters
    assert [each.hex for each in player.game.counters] == [player.hex("G8")]
