"""A shot of ordnance in the window."""

from tests.support import game_of


def test_a_tank_fires_with_two_clicks_and_enter(play):
    player = play(game_of("am m4 A8 facing: A9/B8; ja 4-4-7 A10", turn="turn: 1\nphase: prep_fire"))
    player.click("A8")
    player.click("A10")
    player.press("Return")
    assert [each.facts["at"] for each in player.game.log if each.kind == "to_hit"] == ["A10"]


def test_an_imagined_tank_is_worked_out_between_two_empty_hexes(open_window):
    player = open_window("KR")
    player.press("F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(1)
    player.click("G7")
    player.click("H10")
    assert "H10: HE hits on 7 or less" in player.read(fire.shot)  # 8, and +1 for debris (KR 3)
