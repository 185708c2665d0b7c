"""The `play` command, and the `Table` that does the same from Python."""

import io
import re
from pathlib import Path

import pytest

import kakazu_gt
from kakazu_gt.files.actions import VERBS, verb_key
from kakazu_gt.files.typed_values import keys_of
from kakazu_gt.play.action import Action

GAME = """
format: 2
map: KR
turn: 1
phase: prep_fire
alerts: true
caves: [{id: den, hex: G10, facing: G9}]
units:
  - {id: A, side: american, type: army-1st-squad, hex: H8, carries: [{id: mg, type: us-mmg}]}
  - {id: lt, letter: K, side: american, type: us-leader-9-1, hex: H8}
  - {id: B, side: american, type: army-1st-squad, hex: H8}
  - {id: seen, letter: S, side: japanese, type: japanese-1st-hs, hex: H10, broken: true}
  - {id: lurker, side: japanese, type: japanese-1st-hs, hex: H11, hidden: true}
  - {id: masked, side: japanese, type: japanese-1st-hs, hex: J11, concealed: true}
"""
WATCHED_MOVE = ["{next: movement}", "{move: B, to: H9}"]  # The hidden half-squad in H11 sees it.
ACTIONS_PAGE = Path(__file__).parents[2] / "docs" / "actions.md"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.yaml").write_text(GAME, "utf-8")


@pytest.fixture
def play(run):
    def play(actions, flags="--json", status=0, game="game.yaml"):
        Path("actions.yaml").write_text("".join(f"- {each}\n" for each in actions), "utf-8")
        return run(f"play {game} actions.yaml {flags}", status)

    return play


def by_id(answer):
    return {each["id"]: each for each in answer["counters"]}


def test_with_no_actions_it_lists_the_position_with_ids(run):
    lines = [" ".join(line.split()) for line in run("play game.yaml --side american").splitlines()]
    assert lines == [
        "Turn 1, American Prep Fire Phase",
        "H8 A American 6-6-6 1st Line squad A, with MMG",
        "H8 mg MMG",
        "H8 lt American 9-1 Leader K",
        "H8 B American 6-6-6 1st Line squad B",
        "H10 seen Japanese 2-3-7 1st Line HS S; broken",
        'J11 "?J11-1" Japanese concealed unit',
    ]


def test_fire_takes_units_weapons_a_leader_and_real_dice(play):
    answer = play(["{fire: [A, mg, lt], at: H10, dice: [24, 43]}"])
    (fire,) = [each for each in answer["events"] if each["kind"] == "fire"]
    assert (fire["side"], fire["at"], fire["dice"]) == ("american", "H10", 24)
    assert [answer[key] for key in ("turn", "player", "phase")] == [1, "american", "prep_fire"]
    assert [answer[key] for key in ("over", "winner", "pending", "refused")] == [False, None, None, None]
    assert by_id(answer)["A"]["status"] == ["fired", "prep_fire"]
    assert by_id(answer)["mg"]["carried_by"] == "A"


def test_a_question_that_is_awaited_takes_no_full_stop(play):
    Path("game.yaml").write_text(GAME.replace("alerts: true", "").replace(", hidden: true", ""), "utf-8")
    assert "Waiting for the Japanese side: First Fire at H9?" in play(WATCHED_MOVE, flags="").splitlines()


def test_it_writes_only_when_asked(play):
    play(["{eliminate: B}"])
    assert Path("game.yaml").read_text("utf-8") == GAME
    assert [each.name for each in Path().glob("*.yaml") if each.stem not in ("game", "actions")] == []


def test_a_refusal_stops_the_list_and_keeps_what_came_before(play, run):
    answer = play(["{mark: B, status: cx}", "{move: B, to: H9}", "{eliminate: B}"], "--json -o out.yaml", 1)
    assert (answer["refused"]["line"], answer["refused"]["rule"][0]) == (2, "A")  # No move in the PFPh.
    saved = by_id(run("play out.yaml --json"))["B"]
    assert (saved["hex"], saved["status"]) == ("H8", ["cx"])


def test_a_refusal_can_be_overruled(play):
    assert by_id(play(["{move: B, to: H9, overrule: true}"]))["B"]["hex"] == "H9"


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (["{eliminate: B}", "{mark: B, status: cx}"], "line 2: There is no counter 'B'"),
        (["{move: B, to: H9}", "{mvoe: B}"], "line 2: Unknown action 'mvoe'"),
        (["next", "{move: B}"], "line 2: Say where it goes"),
        (["{roll: 2, dice: 5}"], "line 1: This roll takes two dice"),
        (
            ["{adjust: american_cvp, by: 999999999}"] * 2,
            "line 2: A figure on the card is 999,999,999 at most",
        ),
        (["{answer: hold}"], "line 1: The game is not waiting"),
        ([*WATCHED_MOVE, "next"], "line 3: The game is waiting for an answer"),
    ],
)
def test_bad_input_gets_its_line_and_writes_nothing(play, actions, cause):
    assert f"actions.yaml, {cause}" in play(actions, "-o out.yaml", 2)
    assert not Path("out.yaml").exists()


def test_the_game_is_not_saved_over_its_actions(play):
    assert "the list of actions" in play(["next"], "-o actions.yaml", 2)
    assert Path("actions.yaml").read_text("utf-8") == "- next\n"


def test_actions_come_from_standard_input(run, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO("{rename: K, name: Müller}".encode("utf-16")))
    )
    assert by_id(run("play game.yaml - --json"))["lt"]["name"] == "Müller"


def test_a_game_saved_while_it_waits_takes_the_answer_later(play):
    waiting = play(WATCHED_MOVE, "--json -o out.yaml")["pending"]
    choices = [each["id"] for each in waiting["choices"]]
    assert (waiting["side"], choices) == ("japanese", ["hold", "fire", "hold_move"])
    answer = play(["{answer: fire}", "{answer: hold}"], game="out.yaml")  # 2 MF allow a second shot (A8.3).
    assert [each["kind"] for each in answer["events"]][:2] == ["revealed_by_firing", "fire"]
    assert (answer["pending"], by_id(answer)["lurker"]["status"]) == (None, ["fired", "first_fire"])


@pytest.mark.parametrize(
    ("after", "status"),
    [
        ([], ["hidden"]),
        (["{mark: B, status: cx}"], ["hidden"]),
        (["{answer: fire}"], ["fired", "first_fire"]),
    ],
)
def test_defaults_answer_what_the_next_action_does_not(play, after, status):
    answer = play([*WATCHED_MOVE, *after], "--json --defaults")
    assert (answer["pending"], by_id(answer)["lurker"]["status"]) == (None, status)


def test_defaults_do_not_hide_a_mistyped_answer(play):
    assert "Did you mean fire?" in play([*WATCHED_MOVE, "{answer: fier}"], "--defaults", 2)


def test_a_side_acts_on_and_is_told_only_what_it_sees(play):
    answer = play(['{eliminate: "?J11-1"}'], "--json --side american")
    assert (by_id(answer).keys(), answer["caves"]) == ({"A", "mg", "lt", "B", "seen"}, [])
    assert "There is no counter 'lurker'" in play(["{eliminate: lurker}"], "--side american", 2)


def test_the_history_is_kept(play):
    play(["{eliminate: B}"], "-o out.yaml")
    play(["next"], "-o out.yaml", game="out.yaml")
    table = kakazu_gt.load("out.yaml")
    assert table.undo() and table.undo() and table.undo() is None
    assert table.state() == kakazu_gt.load("game.yaml").state()


def test_hex_gives_ids_and_letters(run):
    here, there = run("hex game.yaml H8 G10 --json")["hexes"]
    assert [(each["id"], each["letter"]) for each in here["counters"]] == [
        ("A", "A"),
        ("lt", "K"),
        ("B", "B"),
    ]
    assert [each["id"] for each in there["caves"]] == ["den"]


def test_python_plays_as_the_command_does(play):
    answer, table = play([*WATCHED_MOVE, "{answer: hold}"]), kakazu_gt.load("game.yaml")
    events = table.play([{"next": "movement"}, "{move: B, to: H9}"]) + table.play({"answer": "hold"})
    assert table.state() | {"events": events, "refused": None} == answer
    table.save("out.yaml")
    assert kakazu_gt.load("out.yaml").state() == table.state()


def test_python_raises_and_changes_nothing():
    table = kakazu_gt.load("game.yaml", side="american")
    before = table.state("umpire")
    with pytest.raises(kakazu_gt.Refusal) as refusal:
        table.play({"move": "B", "to": "H9"})
    assert str(refusal.value).endswith(f"({refusal.value.rule})")
    for bad in ({"eliminate": "lurker"}, {"move": object()}, 7, None):
        with pytest.raises(kakazu_gt.BadInput):
            table.play(bad)
    assert table.state("umpire") == before


def test_an_option_can_be_played():
    table = kakazu_gt.load("game.yaml")
    table.play("next: movement")
    move = next(each for each in table.options("K") if each["text"] == "Move")
    table.play(move["action"] | {move["needs"]: "H9"}, defaults=True)
    assert by_id(table.state())["lt"]["hex"] == "H9"


def test_the_manual_has_every_action_with_its_keys():
    tables = ACTIONS_PAGE.read_text("utf-8").partition("## Every action")[2]
    listed = {}
    for verb, keys in re.findall(r"(?m)^\| `(\w+)`[^|]*\|[^|]*\|([^|]*)\|", tables):
        listed.setdefault(verb, set()).update(re.findall(r"\**`\w+`\**", keys))
    assert listed == {
        verb: {
            f"**`{name}`**" if key.required else f"`{name}`"
            for name, key in keys_of(kind).items()
            if name != verb_key(kind) and name not in keys_of(Action)
        }
        for verb, kind in VERBS.items()
    }


def test_the_manuals_example_plays():
    example = re.search(r"(?s)```yaml\n(.*?)```", ACTIONS_PAGE.read_text("utf-8"))[1]
    assert "fire" in [each["kind"] for each in kakazu_gt.load("game.yaml").play(example, defaults=True)]
