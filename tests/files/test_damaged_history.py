"""A game whose history is damaged opens at its position, says so, and is not written over without a copy."""

import re
from unicodedata import normalize

import pytest

import kakazu_gt
from kakazu_gt.cli import main
from kakazu_gt.files import pending
from kakazu_gt.files.games import load_record
from kakazu_gt.files.records import GrowingFile, save_record
from kakazu_gt.play.record import Record

GAME = """
format: 2
map: KR
name: Ōta's café
units: [{id: A, side: american, type: army-1st-squad, hex: H5}]
"""
MOVES = [f"{{move: A, to: {hex}}}" for hex in ("H6", "H7", "H8")]
DAMAGE = {
    "cut in a line": lambda history: history[:-30],
    "cut in its first word": lambda history: history[:4],
    "a changed entry": lambda history: history.replace(b"H7", b"H9", 1),
    "a lost entry": lambda history: re.sub(rb".*H7.*\n", b"", history, count=1),
    "a key in the middle": lambda history: history.replace(b"    - {did", b"Note: mine\n    - {did", 2),
    "a changed checksum": lambda history: history.replace(b'history_check: "', b'history_check: "0'),
    "a heading in the middle": lambda history: b"  undone:\n    - {".join(history.rsplit(b"    - {", 1)),
    "a wrong type": lambda history: b"history: 7\n",
    "a mangled heading": lambda history: history.replace(b"history:", b"histroy:"),
    "not YAML": lambda history: b"}{ Dear Sir: [\n\t*\n",
    "bytes of no encoding": lambda history: history.replace(b"H7", b"\x81\xff"),
    "bytes of another encoding": lambda history: history.replace(b"H7", b"\xe9"),
    "zeros": lambda history: bytes(len(history)),
}


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(GAME, "utf-8")
    table = kakazu_gt.load(path)
    table.play(MOVES)
    table.save(path)
    return path


@pytest.fixture(params=DAMAGE)
def damaged(request, saved):
    position, end, history = saved.read_bytes().partition(b"end: true\n")
    saved.write_bytes(position + end + DAMAGE[request.param](history))
    return saved


def test_it_opens_from_python_with_a_warning_and_saving_keeps_a_copy(damaged):
    before = damaged.read_bytes()
    with pytest.warns(UserWarning, match="history in this file is damaged"):
        table = kakazu_gt.load(damaged)
    assert (table.state()["counters"][0]["hex"], table.undo()) == ("H8", None)
    table.save(damaged)
    assert damaged.with_stem("game.original").read_bytes() == before
    record, _, warning = load_record(damaged)
    assert (record.game.name, warning) == ("Ōta's café", "")


@pytest.mark.parametrize("command", ["check", "play"])
def test_the_commands_say_so(command, saved, capsys):
    saved.write_bytes(saved.read_bytes()[:-30])
    assert main([command, str(saved)]) == 0
    assert "game.yaml: The history in this file is damaged" in capsys.readouterr().err


def test_a_mended_copy_has_its_history_again(saved):
    saved.write_text(saved.read_text("utf-8").replace("hex: H8", "hex: J8", 1), "utf-8")
    copy = save_record(load_record(saved).record, saved, None)
    copy.write_text(copy.read_text("utf-8").replace("hex: J8", "hex: H8"), "utf-8")
    assert load_record(copy).record.actions == 3


@pytest.mark.parametrize(
    "respelt",
    [
        lambda text: normalize("NFD", text),
        lambda text: f"```yaml\n{text}```\n",
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("end: true", "end: TRUE # the last key"),
    ],
)
def test_an_editors_habits_are_no_damage(respelt, saved):
    saved.write_bytes(respelt(saved.read_text("utf-8")).encode())
    record, _, warning = load_record(saved)
    assert (record.actions, warning) == (3, "")


def test_a_mistyped_key_below_a_sound_history_is_refused(saved):
    saved.write_bytes(saved.read_bytes() + b"nihgt: true\n")
    with pytest.raises(kakazu_gt.BadInput, match="Did you mean night"):
        load_record(saved)


@pytest.mark.parametrize(
    ("old", "new"), [(b"hex: H8", b"hex: H9"), (b"units.1", b"units.x"), (b"{did", b"\xff")]
)
def test_an_autosave_opens_after_its_last_sound_action(old, new, saved, tmp_path):
    entries, file = load_record(saved).record.entries, GrowingFile(path := tmp_path / "auto.yaml")
    for count in (1, 2, 3):
        file.write(Record.of(entries[: count + 1], count), None)
    path.write_bytes(new.join(path.read_bytes().rsplit(old, 1)))
    record, _, warning = load_record(path)
    assert (str(record.game.by_id["A"].hex), record.actions) == ("H7", 2)
    assert "last actions in this file are damaged" in warning


def test_a_decision_that_the_program_saved_is_not_played_out_on_opening(saved, monkeypatch):
    table = kakazu_gt.load(saved)
    table.play(["{switch: real_dice}", "roll"])
    monkeypatch.delattr(pending, "rehearse")
    table.save(saved)
    assert kakazu_gt.load(saved).state()["pending"]["dice"] == 2
