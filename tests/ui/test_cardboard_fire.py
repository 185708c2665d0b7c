"""The Fire panel with nothing set up, and the figures that it starts from."""

from PySide6.QtCore import QUrl

from kakazu_gt.rules.sight.findings import Verdict
from tests.support import game_of


def aimed(player, firer, target):
    player.press("F9")
    player.click(firer)
    player.click(target)
    return player.window.referee.fire.shot


def test_named_firers_make_a_group_and_the_shot_is_rolled(player):
    panel = aimed(player, "J10", "H9")
    panel.firers.names.setText("2 x 4-4-7, MMG, 9-1")  # A squad fires the MG: 4 + 4 + 4 FP.
    assert player.read(panel).startswith("H9: 12 column, DRM +1")
    panel.roll.click()
    assert [each.facts["fp"] for each in player.game.log if each.kind == "fire"] == [12]
    assert not player.game.counters


def test_a_typed_fp_takes_the_place_of_the_names(player):
    panel = aimed(player, "J10", "H9")
    panel.firers.fp.setValue(20)
    assert player.read(panel).startswith("H9: 20 column") and not panel.firers.names.text()


def test_names_that_cannot_be_read_give_no_shot(player):
    panel = aimed(player, "J10", "H9")
    panel.firers.names.setText("6-6-6, 4-4-7")
    assert "is Japanese" in panel.firers.error.text() and not panel.roll.isEnabled()


def test_nothing_is_left_over_from_an_earlier_firer(play):
    units = "am army-1st-squad J10; am m4 J11 facing: J10/I11; am squad J9 broken: yes; ja squad H9"
    player = play(game_of(units, turn="turn: 1\nphase: prep_fire"))
    panel = aimed(player, "J10", "H9")
    for other in ("J11", "J9"):
        panel.firers.fp.setValue(16)
        panel.drm.setValue(-2)
        player.click(other)
        assert (panel.firers.fp.value(), panel.drm.value(), panel.roll.isEnabled()) == (0, 0, False)
        assert "type their FP" in player.read(panel)


def test_a_close_call_is_ruled_on_where_it_is_shown(player):
    player.press("F9")
    player.click("J10")
    panel = player.window.referee.fire.shot
    lines = panel.tool.sight.view(panel.tool.viewer)
    close = next(
        each for each in lines if each.verdict is Verdict.CLOSE and not each.likely_clear and each.range < 9
    )
    player.click(str(close.to.hex))
    assert "No shot" in player.read(panel) and f"los:clear/J10/{close.to}" in panel.page.toHtml()
    panel.page.anchorClicked.emit(QUrl(f"los:clear/J10/{close.to}"))
    assert "was ruled clear" in player.read(panel) and "No shot" not in player.read(panel)
