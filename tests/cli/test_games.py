import pytest

GAME = """format: 1
map: KR
view: american
units:
  - {side: american, type: squad, hex: H8}
markers:
  - {type: smoke, hex: H9}
"""
SECRETS = """  - {side: japanese, type: wire, hex: I9}
  - {side: japanese, type: m4, hex: G9, hidden: true}
caves: [{hex: G10, facing: G9}]
"""


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "plain.yaml").write_text(GAME)
    (tmp_path / "secret.yaml").write_text(GAME + SECRETS)


@pytest.mark.parametrize(
    "line",
    [
        "hex {} I9 G9 G10 --unit squad",
        "hex {} I9 G10 --json",
        "reach {} H8 --unit squad --json",
        "los {} H8 --json",
    ],
)
def test_the_saved_view_hides_the_other_sides_secrets(run, line):
    assert run(line.format("secret.yaml")) == run(line.format("plain.yaml"))


def test_side_overrides_the_saved_view(run):
    (wire,) = run("hex secret.yaml I9 --side Japanese --json")["hexes"][0]["counters"]
    assert (wire["type"], wire["status"]) == ("wire", ["hidden"])


def test_counters_count_in_a_step(run):
    sides = run("hex plain.yaml H8 --unit squad --json")["hexes"][0]["sides"]
    assert next(each["step"]["cost"] for each in sides if each["to"] == "H9") == 3


def test_an_export_is_the_same_with_and_without_secrets(run, tmp_path):
    def picture(line):
        run(f"export {line} --area F7:J11 -o out.png")
        return (tmp_path / "out.png").read_bytes()

    assert picture("secret.yaml") == picture("plain.yaml") != picture("secret.yaml --side umpire")


def test_check_sees_everything(run, tmp_path):
    assert (
        run("check plain.yaml --json") == run("check KR --json") == run("check GT --json") == {"problems": []}
    )
    (tmp_path / "bad.yaml").write_text(GAME + "caves:\n" + "  - {hex: G10, facing: G9}\n" * 4)
    (problem,) = run("check bad.yaml --json", 1)["problems"]
    assert (problem["rule"], problem["hex"]) == ("KR4", "G10")


@pytest.mark.parametrize(
    "line",
    [
        "KR H9:bypass --unit squad",
        "KR H9:pillbox --unit squad",
        "secret.yaml G10:cave --unit m4 --side umpire",
    ],
)
def test_a_start_that_cannot_be(run, line):
    assert "cannot start" in run(f"reach {line}", 2)


def test_reach_from_off_the_map(run):
    first = min(
        run("reach KR A10:offmap --unit squad --json")["reach"], key=lambda each: (each["cost"], each["hex"])
    )
    assert (first["hex"], first["cost"]) == ("A10", 1)
