from kakazu_gt.overlays.marks import Tint


def test_an_imagined_firer_shades_quietly_and_is_told_no_trivia(player):
    player.press("F9")
    player.click("J10")
    assert player.shade("H9").tint is Tint.HINDERED
    assert not any(shade.text for shade in player.view.shading.shades.values())
    player.click("H9")
    said = player.read(player.window.referee.fire.shot)
    assert said.startswith("H9: 6 column, DRM +2")  # +1 TEM for the debris, and +1 Hindrance in I10
    assert not any(word in said for word in ("Aircraft", "Blaze", "Case A"))
