"""What holds for every file that the program writes."""

import os
import stat
from dataclasses import replace

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.disk import write_whole
from kakazu_gt.files.games import load_game
from kakazu_gt.files.personal import personal_file, save_personal
from kakazu_gt.files.saving import save_game
from kakazu_gt.game.situation import MOST_COUNTERS
from kakazu_gt.play.edits.free_roll import Roll
from kakazu_gt.play.engine import apply
from kakazu_gt.play.sequence.turns import NextPhase

GAME = "format: 1\nmap: KR\nunits:\n  - {side: american, type: squad, hex: H8}\n"
MAP = "format: 1\nname: Hill\nrules: KR\ncolumns: A-C\nrows: 1-3\n"
posix = pytest.mark.skipif(os.name == "nt", reason="It needs links and permission bits.")


def typed(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return load_game(path)[0]


def test_comments_are_kept_beside_the_game_once(tmp_path):
    path, text = tmp_path / "games/game.yaml", GAME + "# Bob's plan\n"
    game = typed(path, text)
    assert [save_game(game, path), save_game(game, path)] == [path.with_name("game.original.yaml"), None]
    typed(path, GAME + "turn: 1  # A later note\n")
    assert save_game(game, path).name == "game.original-2.yaml"
    assert path.with_name("game.original.yaml").read_text() == text


def test_a_hash_in_a_name_is_no_comment(tmp_path):
    assert save_game(typed(tmp_path / "game.yaml", GAME + "name: 'Game #2'"), tmp_path / "game.yaml") is None


def test_the_comments_of_the_corrections_file_are_kept():
    personal_file().write_text("format: 1 # mine\n")
    assert save_personal("KR", ()).read_text() == "format: 1 # mine\n"


def test_a_read_only_file_is_refused(tmp_path):
    path = tmp_path / "games/game.yaml"
    game = typed(path, GAME + "# note")
    path.chmod(0o444)
    with pytest.raises(BadInput, match="read-only"):
        save_game(game, path)
    assert (path.read_text(), list(path.parent.iterdir())) == (GAME + "# note", [path])


def test_a_game_is_not_saved_onto_its_map_its_board_or_the_corrections(tmp_path):
    typed(tmp_path / "hill.yaml", MAP)
    (tmp_path / "scan.yaml").write_text("a scan")
    save_personal("KR", ())
    game = typed(tmp_path / "game.yaml", "format: 1\nmap: hill.yaml\nexport: {board: scan.yaml}")
    for path in (tmp_path / "hill.yaml", tmp_path / "scan.yaml", personal_file()):
        before = path.read_bytes()
        with pytest.raises(BadInput, match="Choose another name"):
            save_game(game, path)
        assert path.read_bytes() == before


@posix
def test_paths_go_by_the_real_file(tmp_path):
    typed(tmp_path / "real/hill.yaml", MAP)
    typed(tmp_path / "real/game.yaml", "format: 1\nmap: hill.yaml")
    (link := tmp_path / "link.yaml").symlink_to(tmp_path / "real/game.yaml")
    save_game(load_game(link)[0], link)
    assert link.is_symlink() and 'map: "hill.yaml"' in link.read_text()
    link.write_text("format: 1\nmap: real/hill.yaml")  # As older saves have it.
    assert load_game(link)[0].board.name == "Hill"


@posix
def test_the_umask_holds_and_a_file_keeps_its_permissions(tmp_path):
    path, before = tmp_path / "file", os.umask(0o077)
    try:
        write_whole(path, b"1")
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        path.chmod(0o664)
        write_whole(path, b"2")
        assert stat.S_IMODE(path.stat().st_mode) == 0o664
    finally:
        os.umask(before)


def test_only_the_drafts_of_killed_saves_are_cleared(tmp_path):
    for name in (".saving-ab_12xyz", ".saving-00000000", ".saving-notes"):
        (tmp_path / name).touch()
    for name in (".saving-ab_12xyz", ".saving-notes"):
        os.utime(tmp_path / name, (0, 0))
    write_whole(tmp_path / "file", b"")
    assert {each.name for each in tmp_path.glob(".saving-*")} == {".saving-00000000", ".saving-notes"}


def test_play_goes_on_past_turn_9999(tmp_path):
    path = tmp_path / "game.yaml"
    game = typed(path, GAME + "turn: 9999\nphase: close_combat\nplayer: japanese")
    game = apply(game, NextPhase())
    save_game(replace(game, card=replace(game.card, american_cvp=100_000)), path)
    assert (load_game(path)[0].turn, load_game(path)[0].card.american_cvp) == (10_000, 100_000)


def test_a_game_that_would_not_open_replaces_nothing(tmp_path):
    game = typed(tmp_path / "game.yaml", GAME + "rolls: 999999999")
    with pytest.raises(BadInput, match=r"would not open again\. Expected a whole number"):
        save_game(apply(game, Roll()), tmp_path / "game.yaml")
    assert load_game(tmp_path / "game.yaml")[0] == game


def test_no_action_adds_more_counters_than_a_file_holds(tmp_path):
    game = typed(tmp_path / "game.yaml", GAME)
    with pytest.raises(BadInput, match="5,000 counters"):
        game.added(*game.counters * MOST_COUNTERS)
