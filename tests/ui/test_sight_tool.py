from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kakazu_gt.overlays.marks import Effect, Tint


def reads(player):
    return player.read(player.window.referee.sight)


def test_the_thread(player):
    player.press("F10")
    player.click("H9")
    player.point("J10")
    assert reads(player).startswith("H9 to J10: clear, +1 Range 2")
    assert "TEM +1" in reads(player)
    assert player.view.marks.thread.lit == {player.hex("I10"): Effect.HINDERS}
    assert [str(each.hex) for each in player.window.referee.sight.profile.view.stretches] == [
        "H9",
        "I10",
        "J10",
    ]
    player.point("H13")
    assert reads(player).startswith("H9 to H13: blocked")
    assert player.view.marks.thread.lit[player.hex("H11")] is Effect.BLOCKS
    assert not player.window.grab().isNull()


def test_the_view_follows_the_selection(player):
    player.click("H9")
    player.press("F10")
    assert (player.shade("H10").tint, player.shade("J10").tint, player.shade("H13")) == (
        Tint.CLEAR,
        Tint.HINDERED,
        None,
    )
    assert not any(shade.text for shade in player.view.shading.shades.values())
    player.point("J10")
    assert player.view.marks.thread.figure.text == "+1"
    player.press("Down", "Down", "Down")
    assert player.shade("H13").tint is Tint.CLEAR
    player.press("F10")
    assert player.shade("H13").text == "1"


def test_a_pinned_target_and_crest_status(player):
    player.press("F10")
    player.click("X4")
    player.trace("Z4")
    player.window.planner.point_at(None)
    assert reads(player).startswith("X4 to IN Z4: blocked")
    QTest.keyClick(player.window.referee.sight.target, Qt.Key.Key_Down)
    assert reads(player).startswith("X4 to Z4 Crest: clear")
    player.press("Esc")
    assert reads(player).startswith("The view from X4")
