"""A game's history is saved with it."""

from dataclasses import replace

import pytest
import yaml

from kakazu_gt.files import records
from kakazu_gt.files.games import load_game, load_record
from kakazu_gt.files.history import suits_folder
from kakazu_gt.files.records import GrowingFile, save_record
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.layout import Layout
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.edits.counter_edits import Mark, Rename
from kakazu_gt.play.edits.design_edits import SetLayout
from kakazu_gt.play.edits.free_roll import Roll
from kakazu_gt.play.edits.removal import Eliminate
from kakazu_gt.play.edits.settings import Switch
from kakazu_gt.play.engine import apply
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.record import Record
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.play.setup.placing import PlaceCounter
from tests.play.random_games import SEEDS, opening, plays_of
from tests.support import at, game_of

AMERICAN, JAPANESE = Side.AMERICAN, Side.JAPANESE


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.yaml"


@pytest.fixture
def start():
    return game_of("am squad H5; am squad H4; am squad J3; ja squad X15 hidden: true", head="seed: 7")


@pytest.fixture
def script(start):
    return [
        (Move(("0",), to=at(start, "H6")), AMERICAN),
        (Rename(("3",), "Ōta #2, 嘉数"), JAPANESE),
        (Eliminate(("1",)), AMERICAN),
        (PlaceCounter(counter_type("smoke"), at(start, "H7")), None),
        (Switch("real_dice"), None),
        (Roll(), AMERICAN),
        (Answer("roll", dice=((3, 4),)), AMERICAN),
        (Mark(("2",), Status.PINNED), AMERICAN),
        (NextPhase(), AMERICAN),
    ]


def played(start, script):
    record = Record(start)
    for action, by in script:
        record.act(action, by)
    return record


def contents(record):
    return record.actions, [(each.action, each.by, each.game, each.waits) for each in record.entries]


def reopened(record, path):
    save_record(record, path, None)
    opened = load_record(path)
    assert opened.warning == ""
    return opened.record


def test_every_position_and_action_comes_back_from_any_point(start, script, path):
    for count in range(len(script) + 1):
        record = played(start, script[:count])
        assert contents(reopened(record, path)) == contents(record)


def test_undo_and_redo_survive_any_number_of_saves(start, script, path):
    record, saved = played(start, script), played(start, script)
    for step in [Record.undo] * 8 + [Record.redo] * 8:
        step(record, None)
        step(saved, None)
        saved = reopened(saved, path)
        assert contents(saved) == contents(record)
        for side in (None, *Side):
            assert saved.undo_label(side) == record.undo_label(side)
            assert saved.redo_label(side) == record.redo_label(side)


def test_a_save_is_plain_yaml_with_the_position_first(start, script, path):
    save_record(played(start, script), path, JAPANESE)
    data = yaml.safe_load(path.read_text("utf-8"))
    assert (list(data)[-3:], data["view"]) == (["log", "end", "history"], "japanese")
    first = data["history"]["done"][0]
    assert (first["did"]["to"], first["by"]) == ("H6", "american")
    assert (first["was"]["units.1"]["hex"], first["now"]["units.1"]["hex"]) == ("H5", "H6")


def test_no_action_is_applied_to_open_or_undo(start, script, path, monkeypatch):
    monkeypatch.setattr(records, "action_text", lambda action, folder: "{forgotten_verb: 1}")
    record = reopened(played(start, script), path)
    record.to_start()
    assert record.game == start


def test_a_replay_stops_only_at_what_the_side_saw_and_leaves_the_game_alone(start, script, path):
    record = reopened(played(start, script[:3]), path)
    end = record.game
    for side, expected in [(AMERICAN, [2, 3]), (JAPANESE, [1, 2, 3]), (None, [1, 2, 3])]:
        replay, stops = record.for_replay(), []
        replay.to_start()
        while replay.redo_label(side):
            replay.redo(side)
            stops.append(replay.actions)
        assert stops == expected
    assert (record.game is end, record.actions) == (True, 3)


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("hex: J3", "hex: J4", "has been edited"),
        ("    - {did", "    - {{[did", "damaged"),
        ("  done:", "\0\0\0", "damaged"),
        ("  position_check", "} ]", "damaged"),
    ],
)
def test_a_history_that_does_not_fit_leaves_the_position(start, script, path, old, new, warning):
    record = played(start, script)
    save_record(record, path, None)
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    opened = load_record(path)
    assert warning in opened.warning
    assert (opened.record.actions, opened.record.game.log) == (0, record.game.log)
    assert opened.record.game.by_id["0"] == record.game.by_id["0"]


def test_a_key_typed_below_the_history_counts(start, script, path):
    save_record(played(start, script), path, None)
    path.write_text(path.read_text("utf-8") + "name: Later\n", "utf-8")
    assert load_game(path)[0].name == "Later"


def test_comments_spacing_the_view_and_an_editors_habits_keep_the_history(start, script, path):
    record = played(start, script)
    save_record(record, path, None)
    text = path.read_text("utf-8").replace("hex: J3", 'hex:   "J3"', 1).replace("done:\n", "done:\n# Mine\n")
    path.write_bytes(f"# A note\nview: umpire\n{text}".rstrip().replace("\n", " \r\n").encode("utf-16"))
    assert contents(load_record(path).record) == contents(record)


def test_a_comment_in_the_history_is_kept_and_a_hash_in_a_name_is_none(start, script, path):
    record = played(start, script)
    assert [save_record(record, path, None), save_record(record, path, None)] == [None, None]
    path.write_text(path.read_text("utf-8") + "# Mine\n", "utf-8")
    assert save_record(record, path, None).name == "game.original.yaml"


def test_the_oldest_history_is_dropped_to_fit(start, script, path, monkeypatch):
    record = played(start, script)
    save_record(record, path, None)
    monkeypatch.setattr(records, "FULL_BYTES", path.stat().st_size - 500)
    kept = contents(reopened(record, path))[1]
    assert 1 < len(kept) < len(record.entries)
    assert kept[1:] == contents(record)[1][1 - len(kept) :]


def test_paths_in_the_history_follow_a_save_to_another_folder(start, path, tmp_path):
    scan = Layout(board=str(tmp_path.resolve() / "scan.png"))
    record = reopened(played(start, [(SetLayout(scan), None), (SetLayout(Layout()), None)]), path)
    (tmp_path / "deeper").mkdir()
    assert reopened(record, tmp_path / "deeper/game.yaml").entries[1].game.layout == scan


def test_a_rewrite_reaches_the_positions_not_yet_built(start, script, path):
    record = reopened(played(start, script), path)
    record.rewrite(lambda game: replace(game, name="Alike"))
    record.to_start()
    assert record.game == replace(start, name="Alike")


def test_a_growing_file_only_gains_lines_and_opens_wherever_a_kill_cuts_them(start, script, path):
    record, file, versions = Record(start), GrowingFile(path), []
    for action, by in script:
        record.act(action, by)
        file.write(record, None)
        versions.append((path.read_bytes(), record.game))
    assert contents(load_record(path).record) == contents(record)
    whole = versions[-1][0]
    assert all(whole.startswith(data) for data, _ in versions)
    for size in range(len(versions[0][0]), len(whole), 23):
        path.write_bytes(whole[:size])
        assert load_game(path)[0] == [game for data, game in versions if len(data.rstrip()) <= size][-1]


def test_a_growing_file_follows_undo_a_change_of_view_and_its_own_loss(start, script, path):
    record, file = played(start, script[:2]), GrowingFile(path)
    for change, view in [
        (lambda: record.act(Roll()), None),
        (lambda: record.undo(None), None),
        (lambda: record.act(Roll(1)), None),
        (lambda: record.act(Roll()), JAPANESE),
        (lambda: (path.unlink(), record.act(Roll())), JAPANESE),
        (lambda: record.act(Roll()), JAPANESE),
        (lambda: record.undo(None), JAPANESE),
        (lambda: record.redo(None), JAPANESE),
    ]:
        change()
        file.write(record, view)
        opened = load_record(path).record
        assert [each.game for each in opened.entries] == [replace(e.game, view=view) for e in record.entries]
        assert opened.actions == record.actions


@pytest.mark.parametrize("seed", SEEDS[:2])  # One on each map, with real dice.
def test_a_random_game_comes_back_whole_and_its_saved_actions_replay_it(seed, path):
    record, file = Record(replace(opening(seed), view=None)), GrowingFile(path)
    for play in plays_of(seed):
        record.act(play.action, play.by)
        file.write(record, None)
    saved = reopened(load_record(path).record, path)  # By way of the autosave, and then a save.
    game = saved.entries[0].game
    for entry, original in zip(saved.entries[1:], record.entries[1:], strict=True):
        game = apply(game, entry.action, entry.by)
        assert game == original.game
        # A waiting task is saved without the units that were lost on the way.
        assert replace(entry.game, agenda=game.agenda) == game


def test_a_growing_file_is_written_whole_now_and_then(start, path):
    record, file = Record(start), GrowingFile(path)
    for _ in range(210):
        record.act(Roll())
        file.write(record, None)
    assert path.read_text("utf-8").partition("since:")[2].count("did:") < 10
    assert (load_record(path).record.actions, load_game(path)[0]) == (210, record.game)


def test_only_a_line_with_the_path_of_a_board_must_be_written_again_for_another_folder(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    assert suits_folder("- {now: {units: [{id: a1, aboard: a2}]}}", here, there)
    assert suits_folder('- {now: {export: {board: "kr.png"}}}', here, here)
    assert not suits_folder('- {now: {export: {board: "kr.png"}}}', here, there)
