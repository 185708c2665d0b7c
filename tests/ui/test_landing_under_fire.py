"""The scripted game of tests/cli/test_landing_under_fire.py, played in the window with typed dice."""

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from tests.cli.test_landing_under_fire import GAME


def answer(player, choice):
    player.window.modes.prompt_line.decision.buttons[choice].click()


def test_a_loaded_craft_is_shot_at_all_the_way_in(open_window, tmp_path):
    (tmp_path / "game.yaml").write_text(f"{GAME}view: american\nreal_dice: true\n", "utf-8")
    player = open_window(str(tmp_path / "game.yaml"))
    player.qtbot.wait(1)
    player.view.frame(player.game.board.grid.area("L14:V22"))
    player.drag("U18", "O18")
    answer(player, "fire")
    player.roll(14, 65)
    assert "1 Damage Point, making 1 of 3" in player.log
    answer(player, "hold")
    player.click("O20")
    player.click(str(player.game.by_id["boat"].hex))
    player.press("Return")
    player.roll(21, 34, 53, 23)
    answer(player, "hold_move")
    player.roll(34, 34)
    craft = player.game.by_id["boat"]
    assert (craft.damage.points, craft.has(Status.BEACHED)) == (2, True)

    for phase in (Phase.RALLY, Phase.PREP_FIRE):
        player.window.modes.prompt_line.turn_bar.phases[phase].click()
    player.click("N18")
    player.click(str(craft.hex))
    player.press("Return")
    player.roll(32, 54, 23, 34, 34)
    assert (player.game.by_id["boat"].has(Status.WRECKED), player.game.card.japanese_cvp) == (True, 3)
