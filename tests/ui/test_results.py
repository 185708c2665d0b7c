"""Results by hand, and the scenario's ratings, in the window."""

from kakazu_gt.game.scenario import Combatant
from kakazu_gt.game.statuses import Status


def test_a_result_is_applied_to_the_picked_unit(play):
    player = play("am army-1st-squad H8")
    player.use_real_dice()
    player.click("H8")
    player.will_answer("Down", "Down", "Return")
    player.window.commands["apply_result"].trigger()
    assert "1MC" in player.asks
    player.roll(43)
    assert player.game.by_id["0"].status == {Status.BROKEN, Status.DM}


def test_the_card_sets_elr_and_san(play):
    player = play("am army-1st-squad H8")
    player.press("Ctrl+I")
    card = player.window.modes.prompt_line.card
    assert card.toPlainText().count("assumed") == 2
    for target in ("elr:american:4", "san:american:2"):
        assert f'href="{target}"' in card.toHtml()
        card.followed.emit(target)
    assert (player.game.scenario.american, card.toPlainText().count("assumed")) == (Combatant(4, 2), 1)
