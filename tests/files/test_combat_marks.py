"""The marks that combat uses can be typed, put on by hand and saved."""

import pytest

from kakazu_gt.answers import counter_answer
from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.files.saving import save_game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.edits.counter_edits import Mark
from kakazu_gt.play.engine import apply

TYPED = """
format: 2
map: KR
units:
  - {id: A, side: american, type: 6-6-6, hex: H9, broken: true, dm: true, first_fire: true,
     carries: [{id: mg, type: us-mmg, final_fire: true}]}
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "typed.yaml").write_text(TYPED)
    return load_game(tmp_path / "typed.yaml")[0]


def test_a_carried_weapon_keeps_its_marks_in_a_save(game, tmp_path):
    save_game(apply(game, Mark(("mg",), Status.MALFUNCTIONED)), tmp_path / "saved.yaml")
    saved = load_game(tmp_path / "saved.yaml")[0].by_id
    assert saved["mg"].status == {Status.FINAL_FIRE, Status.MALFUNCTIONED}
    assert saved["A"].status == {Status.BROKEN, Status.DM, Status.FIRST_FIRE}


@pytest.mark.parametrize(
    ("id", "status"), [("A", Status.MALFUNCTIONED), ("mg", Status.DM), ("mg", Status.HIDDEN)]
)
def test_a_mark_that_does_not_fit_is_refused(game, id, status):
    with pytest.raises(BadInput, match="cannot be"):
        apply(game, Mark((id,), status))


def test_json_lists_fired_beside_the_finer_word(game):
    assert counter_answer(game.by_id["A"])["status"] == ["broken", "fired", "dm", "first_fire"]
