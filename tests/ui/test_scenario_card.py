"""The window that shows a scenario's card."""

from pathlib import Path

import pytest

from kakazu_gt.files.games import load_game
from kakazu_gt.ui.design.card_dialog import CardDialog

SAMPLE = Path(__file__).parents[1] / "files" / "scenarios" / "sample.yaml"


@pytest.fixture
def window(play):
    return play(load_game(SAMPLE)[0]).window


@pytest.fixture
def dialog(window, qtbot):
    window.modes.design_panel.card.click()
    dialog = window.findChild(CardDialog)
    qtbot.waitUntil(lambda: bool(dialog.status.text()), timeout=30_000)
    return dialog


def test_the_preview_follows_an_edit(window, dialog, qtbot):
    before, title = dialog.preview.sheets[0].pixmap().toImage(), window.modes.design_panel.title
    title.setText("Another name")
    title.editingFinished.emit()
    qtbot.waitUntil(lambda: dialog.preview.sheets[0].pixmap().toImage() != before, timeout=30_000)
    assert window.session.view.name == "Another name"


def test_a_failed_save_is_told_and_can_be_tried_again(dialog, tmp_path):
    dialog.save_to(tmp_path / "nowhere" / "card.pdf")
    assert dialog.isVisible()
    assert "nowhere" in dialog.save_error.text()
    dialog.save_to(tmp_path / "card.pdf")
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
    assert not dialog.isVisible()


def test_a_file_and_its_paper_are_not_taken_for_hexes_on_gt(open_window, tmp_path):
    window = open_window("GT").window
    dialog = CardDialog(window.dispatcher)
    dialog.paper.setCurrentText("A4")
    dialog.save_to(tmp_path / "B2.pdf")
    assert window.statusBar().currentMessage().endswith("B2.pdf: 1 A4 page.")
