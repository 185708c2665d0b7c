"""The map reads the log for a spigot mortar's bomb, and a log may have been typed by hand."""

from dataclasses import replace

import pytest

from kakazu_gt.files.games import load_game
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.view import seen_by
from kakazu_gt.overlays.spreads import spreads_of


@pytest.mark.parametrize(
    ("at", "struck"), [("H8", ["H8"]), ("H8:crest", ["H8"]), ("ZZ99", []), ("there", [])]
)
def test_a_bomb_is_marked_only_where_the_log_names_a_hex(tmp_path, at, struck):
    file = tmp_path / "game.yaml"
    event = f"{{text: A bomb falls., kind: mortar_attack, at: '{at}'}}"
    file.write_text(f"format: 2\nmap: KR\nlog: [{event}]\n", encoding="utf-8")
    game = replace(load_game(file)[0], turn=1, phase=Phase.ADVANCING_FIRE)
    assert [str(hex) for hex, spread in spreads_of(seen_by(game, None)).items() if spread.blasts] == struck
