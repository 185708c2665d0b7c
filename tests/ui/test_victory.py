"""The score and the result, in the window."""

import pytest

from kakazu_gt.game.sides import Side
from kakazu_gt.overlays.faces import Livery

GAME = """format: 2
map: KR
view: american
turn: 2
player: japanese
phase: close_combat
zones: [{kind: victory, name: Summit, hexes: "H9-10"}]
scenario:
  turns: 2
  aftermath: <b>Dusk</b> fell.
  victory: {goals: [{control: Summit, hexes: 1}]}
units:
  - {side: american, type: army-1st-squad, hex: H9}
  - {side: japanese, type: japanese-1st-squad, hex: H10, hidden: true}
"""


@pytest.fixture
def last_phase(open_window, tmp_path):
    (tmp_path / "game.yaml").write_text(GAME, "utf-8")
    player = open_window(str(tmp_path / "game.yaml"))
    player.qtbot.wait(1)
    return player


def test_the_score_and_the_flags_show_what_the_side_knows(last_phase):
    window = last_phase.window
    assert window.modes.prompt_line.turn.text() == "Turn 2 of 2 · Japanese"
    assert window.modes.score_bar.isVisible()
    assert list(map(str, window.modes.score_bar.meters.goals)) == ["Summit: 1 of 1"]
    assert [each.livery for each in window.view.marks.flags] == [Livery.ARMY, Livery.PLAIN]
    window.tabs.layers.switch("control", True)
    shown = {
        each.id: set(map(str, each.hexes)) for each in window.view.picture.layers if "control" in each.id
    }
    assert shown == {"control-american": {"H9"}}


def test_the_result_leads_to_the_replay_to_undo_and_to_playing_on(last_phase):
    window = last_phase.window
    window.commands["next_phase"].trigger()
    card = window.modes.result_card
    assert (card.isVisible(), card.headline.text()) == (True, "American victory")
    assert card.aftermath.text() == "<b>Dusk</b> fell."
    card.buttons["Watch the replay"].click()
    assert window.session.replaying and not card.isVisible()
    window.session.end_replay()
    card.buttons["See the map"].click()
    assert not card.isVisible()
    window.modes.score_bar.result.click()
    card.buttons["Undo"].click()
    assert not (card.isVisible() or last_phase.game.score.result)
    window.commands["next_phase"].trigger()
    card.buttons["Play on"].click()
    window.commands["next_phase"].trigger()
    assert (last_phase.game.turn, last_phase.game.score.result.winner) == (3, Side.AMERICAN)
    assert not card.isVisible()
