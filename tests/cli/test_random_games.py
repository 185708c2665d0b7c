"""Every command answers, with no traceback, for any game that passes `check`."""

import json
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
import yaml

from kakazu_gt.cli import main
from kakazu_gt.game.location import Place
from tests.cli.random_games import CRAFT, VEHICLES, RandomGame, hex_of

VIEWS = ["american", "japanese", "umpire"]
FORMATS = ["", "--json"]
GAMES = [(map, seed) for map in ("KR", "GT") for seed in range(3)]
# These are right where the side cannot see a Location, the unit cannot be in it, or it is rubble.
REFUSALS = ("cannot start at", "no such cave", "No cave complex", "No tunnel leads", "Nothing can be under")


@pytest.fixture
def ask(qapp, capsys):
    """It gives what the command printed. `qapp` keeps an export from starting a Qt of its own."""

    def ask(line, statuses=(0,)):
        status = main(line.split())
        out, err = capsys.readouterr()
        assert status in statuses, f"{line}: {err}"
        if status == 2:
            assert any(each in err for each in REFUSALS), f"{line}: {err}"
            return None
        assert out.strip(), line
        return json.loads(out) if "--json" in line else out

    return ask


@pytest.fixture(params=GAMES, ids=str)
def game(request, ask, tmp_path, monkeypatch):
    """It is in game.yaml. Every third seed gives a setup, from which each hex with a breach is cleared."""
    map, seed = request.param
    monkeypatch.chdir(tmp_path)
    game = RandomGame(map, ask(f"hex {map} --json")["hexes"], Random(seed), begun=seed % 3 > 0)
    for _ in range(5):
        (tmp_path / "game.yaml").write_text(yaml.safe_dump(game.data), encoding="utf-8")
        if not (problems := ask("check game.yaml --json", (0, 1))["problems"]):
            return game
        game.clear({each["hex"] for each in problems})
    pytest.fail(f"The game still has breaches: {problems}")


def locations_in(game):
    return sorted({each["hex"] for each in game.data["units"]})


def ways_to_ask(random):
    """Any three in a row have each side, and any six have each side in each format."""
    sides, formats = random.sample(VIEWS, len(VIEWS)), random.sample(FORMATS, len(FORMATS))
    return (f"--side {side} {format}" for side, format in zip(cycle(sides), cycle(formats)))


def test_every_command_answers(game, ask):
    assert ask("check game.yaml") == "No problems found.\n"
    for format in FORMATS:
        ask(f"rules game.yaml {format}")
    ask_play(game, ask)
    ask_hex(game, ask)
    ask_reach(game, ask)
    ask_los(game, ask)
    ask_export(game, ask)


def test_the_games_have_every_place(ask):
    games = [
        RandomGame(map, ask(f"hex {map} --json")["hexes"], Random(1), begun=True) for map in ("KR", "GT")
    ]
    suffixes = {each.partition(":")[2].partition("-")[0] for game in games for each in locations_in(game)}
    assert suffixes == {each.value for each in Place} - {"masthead"}  # No counter is ever there.


def ask_play(game, ask):
    """It plays a whole turn, saves, and asks for the position."""
    ways = ways_to_ask(game.random)
    Path("actions.yaml").write_text("[{next: rally}, {next: rally}]", encoding="utf-8")
    ask(f"play game.yaml actions.yaml --defaults -o played.yaml {next(ways)}")
    for _ in VIEWS:
        ask(f"play played.yaml {next(ways)}")


def ask_hex(game, ask):
    """It asks of each hex that holds a counter, and of those beside it, whose steps lead there."""
    random, ways = game.random, ways_to_ask(game.random)
    held = {hex_of(each) for each in locations_in(game)}
    around = sorted(held | {side["to"] for hex in held for side in game.hexes[hex]["sides"]})
    for location in locations_in(game):
        if location.endswith((":crest", ":under")):
            ask(f"hex game.yaml {location} --unit squad {next(ways)}", (0, 2))
    for unit in ("", "--unit squad"):
        for _ in VIEWS:
            ask(f"hex game.yaml {' '.join(around)} {unit} {next(ways)}")
    for unit in ("leader --advance", random.choice(VEHICLES), random.choice(CRAFT)):
        ask(f"hex game.yaml {' '.join(around)} --unit {unit} {next(ways)}")


def ask_reach(game, ask):
    random, ways = game.random, ways_to_ask(game.random)
    units = ["squad", "squad --assault", "hero --advance", f"{random.choice(VEHICLES)} --mp 5", "lcvp"]
    for start in locations_in(game):
        if ":" in start or random.random() < 0.3:
            ask(f"reach game.yaml {start} --unit {random.choice(units)} {next(ways)}", (0, 2))


def ask_los(game, ask):
    random, ways, locations = game.random, ways_to_ask(game.random), locations_in(game)
    for origin, target in zip(locations, random.sample(locations, len(locations)), strict=True):
        ask(f"los game.yaml {origin} {target} {next(ways)}", (0, 2))
    ask(f"los game.yaml {random.choice(locations)} --side umpire {random.choice(FORMATS)}")


def ask_export(game, ask):
    near = [each["hex"] for each in game.nearest[:37]]
    small = f"--area {min(near)}:{max(near)} --width 40mm --dpi 30"
    for side in (*VIEWS, "public"):
        suffix = game.random.choice(["png", "svg", "pdf"])
        sees = f"--legend --sees {game.random.choice(locations_in(game))}" if side == "umpire" else ""
        assert ask(f"export game.yaml -o map.{suffix} {small} --side {side} {sees}").startswith("Wrote")
