"""What passes a limit is refused there, and the rest of its file is not read."""

import pytest

import kakazu_gt
from kakazu_gt import BadInput
from kakazu_gt.reading import document

HEAD = "format: 2\nmap: KR\n"
SQUAD = "units: [{id: A, side: american, type: army-1st-squad, hex: H5}]\nturn: 1\nphase: movement\n"
NOT_YAML = "\n\n}}: [\n"  # A reader that got this far would complain of it instead.


def loaded(text, folder):
    (folder / "game.yaml").write_text(HEAD + text, "utf-8")
    return kakazu_gt.load(folder / "game.yaml")


@pytest.mark.parametrize(
    ("key", "most"),
    [("units", 5000), ("markers", 5000), ("caves", 5000), ("zones", 200), ("arrows", 200), ("trays", 1000)],
)
def test_a_list_is_refused_at_its_first_item_too_many(key, most, tmp_path):
    with pytest.raises(BadInput, match=f"line {most + 4}: A game holds {most:,} "):
        loaded(f"{key}:\n" + "- x\n" * (most + 5) + NOT_YAML, tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(f"card: {{observers: [{'a,' * 100_001}]}}{NOT_YAML}", "100,000 values", id="list"),
        pytest.param(f"name: {'[' * 12}{']' * 12}{NOT_YAML}", "more than 12 deep", id="nesting"),
        pytest.param(f"scenario: {{american: {{groups: [{'{},' * 31} x]}}}}", "30 groups", id="groups"),
    ],
)
def test_a_value_past_its_limit_is_refused(text, cause, tmp_path):
    with pytest.raises(BadInput, match=f"line 3: .*{cause}"):
        loaded(text, tmp_path)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        pytest.param("- roll\n" * 10_002 + NOT_YAML, "line 10001: .*10,000 actions", id="text"),
        pytest.param(["roll"] * 10_001, "line 10001: .*10,000 actions", id="data"),
        pytest.param("#" * 8_000_001, "8 MB", id="size"),
        pytest.param({"move": "A", "path": ["H6", "H5"] * 61}, "120 Locations", id="path"),
    ],
)
def test_actions_past_a_limit_are_refused_before_any_is_taken(actions, cause, tmp_path):
    table = loaded(SQUAD, tmp_path)
    with pytest.raises(BadInput, match=cause):
        table.play(actions)
    assert table.undo() is None


def test_a_log_may_be_longer_than_any_other_list(tmp_path, monkeypatch):
    monkeypatch.setattr(document, "_ANY_LIST", document.ListLimit(1000, "Too long."))
    assert loaded(f"turn: 3\nlog: [{'a,' * 1001}]", tmp_path).state()["turn"] == 3
