"""Trials of the readers on damaged files. Each gives True if its file was taken, and False if it was refused.

For a longer run than the tests make: `python -m tests.files.fuzzing TRIAL FIRST_SEED SECONDS`.
"""

import json
import re
import sys
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import yaml

import kakazu_gt
from kakazu_gt import BadInput, Refusal, Table
from kakazu_gt.files.actions import VERBS, action_text, verb_key
from kakazu_gt.files.games import load_game, load_record
from kakazu_gt.files.position import read_game
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.files.records import GrowingFile, record_bytes, save_record
from kakazu_gt.files.scenario_files import citing, load_scenario
from kakazu_gt.files.typed_values import keys_of
from kakazu_gt.game.batteries import BatteryRecord
from kakazu_gt.game.counters import CraftDamage
from kakazu_gt.game.events import Log
from kakazu_gt.game.forces import Tray
from kakazu_gt.game.gunnery import Gunnery
from kakazu_gt.game.location import Location
from kakazu_gt.game.progress import Bearing, Stay, Sweep
from kakazu_gt.game.residual import FireLane, Residual
from kakazu_gt.game.score import Score
from kakazu_gt.game.sight_calls import SightCall
from kakazu_gt.game.units import UnitType
from kakazu_gt.game.view import seen_by
from kakazu_gt.overlays.card_contents import card_of
from kakazu_gt.play.record import Record
from kakazu_gt.reading.document import parse_document
from kakazu_gt.reading.text_files import decoded
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.solo import set_up_attackers, solo_game
from tests.files.mutations import mutated, odd_value
from tests.files.test_actions import ACTION_LINES, GAME
from tests.play.random_games import plays_of
from tests.play.random_play import RandomPlayer

SAMPLE = Path(__file__).parent / "scenarios" / "sample.yaml"
GAMES = [6, 9]  # These are the seeds of the random games that are damaged.
_GAME_STATE = {
    "score": Score,
    "residual": tuple[Residual, ...],
    "fire_lanes": tuple[FireLane, ...],
    "batteries": tuple[BatteryRecord, ...],
    "los_rulings": tuple[SightCall, ...],
    "trays": tuple[Tray, ...],
}
_COUNTER_STATE = {
    **{"gunnery": Gunnery, "damage": CraftDamage, "hex": Location, "type": UnitType},
    **{"swept": tuple[Sweep, ...], "stays": tuple[Stay, ...], "bearings": tuple[Bearing, ...]},
    **dict.fromkeys(["used", "fired_at", "recovered"], tuple[str, ...]),
}


def typed_action(random, path):
    """An action of any kind is damaged, and forced on a small game in any phase."""
    line = random.choice(ACTION_LINES)
    if "overrule" not in line:
        line = f"{line[:-1]}, overrule: true}}"
    return _plays(_small_game(random), mutated(f"- {line}\n", random), None, path)


def odd_field(random, path):
    """One field of an action, which it may have left out, has an odd value of the right type."""
    values = yaml.load(random.choice(ACTION_LINES), yaml.BaseLoader)
    game = _small_game(random)
    return _plays(game, _with_odd_field(values, random, game), None, path)


def odd_field_in_play(random, path):
    play = _play_of_any_kind(random)
    values = yaml.load(action_text(play.action), yaml.BaseLoader)
    return _plays(play.before, _with_odd_field(values, random, play.before), "umpire", path)


def played_action(random, path):
    """An action that was legal is damaged, and taken in the position that it was meant for."""
    play = _play_of_any_kind(random)
    line = action_text(replace(play.action, overrule=random.random() < 0.5))
    return _plays(play.before, mutated(f"- {line}\n", random), play.by or "umpire", path)


def scenario(random, path):
    path.write_bytes(mutated(SAMPLE.read_text("utf-8"), random))
    try:
        game = load_scenario(path)
        card_of(game)
        with citing(path):
            record = solo_game(game, seed=1)
            set_up_attackers(record)
    except BadInput as error:
        return _is_refused(error)
    return _goes_on(Table(record), path)


def position(random, path):
    text = game_text(replace(random.choice(_plays_in(random)).after, log=Log()), path.parent)
    path.write_bytes(mutated(text, random))
    return _opens(path)


def odd_state(random, path):
    """A position gains a key of the kind that play writes, with an odd value of the right type."""
    game = replace(random.choice(_plays_in(random)).after, log=Log(), pending=None)
    values = yaml.load(game_text(game, path.parent), yaml.BaseLoader)
    if random.random() < 0.3:
        key, hint = random.choice(list(_GAME_STATE.items()))
        values[key] = odd_value(hint, game, random)
    else:
        key, hint = random.choice(list(_COUNTER_STATE.items()))
        for unit in random.sample(values["units"], 3):
            unit[key] = odd_value(hint, game, random)
    path.write_text(json.dumps(values), "utf-8")
    if not _opens(path, play_on=False):
        return False
    for play in RandomPlayer(random.random()).plays(load_game(path)[0], 4):
        game = play.after
    return _goes_on(Table(Record(game)), path)


def pending(random, path):
    waiting = [each.after for seed in GAMES for each in plays_of(seed) if each.after.pending]
    text = game_text(replace(random.choice(waiting), log=Log()), path.parent)
    before, key, after = text.partition("\npending:\n")
    path.write_bytes(f"{before}{key}".encode() + mutated(after, random))
    return _opens(path)


def history(random, path):
    """Whatever becomes of its history, a game opens at a position that it had, and says if any is lost."""
    record, text = _saved(random.choice(GAMES), autosaved := random.random() < 0.5)
    before, key, after = text.partition("\nend: true\n")
    path.write_bytes(data := f"{before}{key}".encode() + mutated(after, random))
    opened = load_record(path)
    was, now = ([_told(each.game) for each in either.entries] for either in (record, opened.record))
    assert _told(opened.record.game) in (was if autosaved else [_told(record.game)])
    assert opened.warning or now == was or text.encode().startswith(data)
    assert all(each in was for each in now)
    assert all(each.action for each in opened.record.entries[1:])
    original = save_record(opened.record, path, None)
    assert not opened.warning or original.read_bytes() == data
    if original:
        original.unlink()
    return not opened.warning


TRIALS = {
    each.__name__: each
    for each in (
        typed_action,
        odd_field,
        odd_field_in_play,
        played_action,
        scenario,
        position,
        odd_state,
        pending,
        history,
    )
}


def _small_game(random):
    phase = random.choice(["rally", "prep_fire", "movement", "movement", "rout", "close_combat"])
    return read_game(parse_document(f"{GAME}turn: 1\nphase: {phase}", "game"), Path())


def _play_of_any_kind(random):
    plays = _plays_in(random)
    kind = random.choice(list(dict.fromkeys(type(each.action) for each in plays)))
    return random.choice([each for each in plays if type(each.action) is kind])


def _with_odd_field(values, random, game):
    verb = next(iter(values))
    keys = keys_of(VERBS[verb])
    name = random.choice([each for each in keys if each not in ("overrule", "dice")] or ["dice"])
    values[verb if name == verb_key(VERBS[verb]) else name] = odd_value(keys[name].hint, game, random)
    return json.dumps(values | {"overrule": True}).encode()


def _plays_in(random):
    return plays_of(random.choice(GAMES))


def _told(game):
    return game_text(replace(game, view=None), Path())


@cache
def _saved(seed, autosaved):
    """The save has a few actions done and one undone. The autosave has had them added to its end."""
    plays = plays_of(seed)[:6]
    record = Record(plays[0].before)
    with TemporaryDirectory() as folder:
        file = GrowingFile(path := Path(folder, "game.yaml"))
        for play in plays:
            record.act(play.action, play.by)
            file.write(record, None)
        if autosaved:
            return record, path.read_text("utf-8")
        record.undo(None)
        return record, record_bytes(record, path, None).decode()


def _plays(game, data, side, path):
    table = Table(Record(game))
    try:
        table.play(decoded(data, "actions"), side=side)
    except Refusal:
        return False
    except BadInput as error:
        return _is_refused(error)
    return _goes_on(table, path)


def _opens(path, play_on=True):
    try:
        table = kakazu_gt.load(path)
    except BadInput as error:
        return _is_refused(error)
    problems(seen_by(load_game(path)[0], None))
    return not play_on or _goes_on(table, path)


def _is_refused(error):
    """A fault names its line, unless it is one of the whole file."""
    assert re.search(r", line [0-9]+: \S|is not a scenario", str(error)), error
    assert max(map(len, str(error).splitlines())) < 3000, error
    return False


def _goes_on(table, path):
    """A game that was taken can be shown, played on, saved, opened again and undone."""
    counters = [each["id"] for each in table.state()["counters"]]
    for id in counters[:: len(counters) // 3 + 1]:
        table.options(id)
    for actions in ([], "{next: phase, overrule: true}", "{next: phase, overrule: true}"):
        with suppress(Refusal, BadInput):
            table.play(actions, defaults=True)
    path.unlink(missing_ok=True)
    table.save(path)
    with warnings.catch_warnings(action="error"):
        again = kakazu_gt.load(path)
    assert str(again) == str(table)
    while again.undo():
        pass
    return True


def main(name, first, seconds):
    GAMES[:] = [0, 1, 2, 3, 4, 6, 7, 8, 9, 14, 18, 24][int(first) % 3 :: 3]
    outcomes, end = Counter(), process_time() + float(seconds)
    with TemporaryDirectory() as folder:
        trial = partial(TRIALS[name], path=Path(folder, "game.yaml"))
        for seed in count(int(first)):
            if (start := process_time()) > end:
                break
            try:
                outcomes["taken" if trial(Random(seed)) else "refused"] += 1
            except Exception:
                outcomes["failed"] += 1
                print(f"Seed {seed}: {traceback.format_exc(-3)}")
            if process_time() - start > 5:
                print(f"Seed {seed} was slow.")
    print(name, dict(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
