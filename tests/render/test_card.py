"""A scenario's card: what it says, and how it is laid out and saved."""

import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from kakazu_gt.cli import main
from kakazu_gt.files.games import load_game
from kakazu_gt.files.scenario_files import shipped_scenarios
from kakazu_gt.game.sides import Side
from kakazu_gt.overlays.card import Paper
from kakazu_gt.overlays.card_contents import card_of
from kakazu_gt.render.card.files import image_of, save_card
from kakazu_gt.render.card.pages import lay_out
from kakazu_gt.render.card.strips import Strip, fitting, in_columns

SAMPLE = Path(__file__).parents[1] / "files" / "scenarios" / "sample.yaml"
LANDING = """
format: 2
map: GT
zones: [{kind: entry, side: american, name: Sea, hexes: "4144"}]
scenario:
  american:
    oba: [{calibre: 120, naval: true}]
    groups: [{name: Second wave, troops: "2 x LCV (4-5-8)", entry: Sea, turn: 3, period: 2}]
"""
pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def card():
    return card_of(load_game(SAMPLE)[0])


@pytest.fixture
def printed(tmp_path):
    """The text of each page of a card's PDF."""
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")

    def printed(card):
        save_card(lay_out(card), tmp_path / "card.pdf")
        text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "card.pdf", "-"], encoding="utf-8")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return printed


def card_from(text, tmp_path):
    (tmp_path / "game.yaml").write_text(text, "utf-8")
    return card_of(load_game(tmp_path / "game.yaml")[0])


def test_the_card_has_the_scenarios_forces_and_arrivals(card):
    japanese, american = card.orders
    assert japanese.figures == (("ELR", "4"), ("SAN", "4"))
    assert [(each.face.text, each.number) for each in american.parties[0].pieces] == [
        ("6-6-6", 3),
        ("9-1", 1),
        ("MMG", 1),
    ]
    assert american.parties[1].where.split() == ["Enters", "on", "Turn", "2:", "North", "edge"]
    assert card.tracks[0].turns == ((), ((Side.AMERICAN, "Tanks"),), (), (), (), ())
    assert [words for _, words in card.openings] == ["Japanese set up first", "Americans move first"]


def test_the_map_has_only_the_complex_that_is_allowed(card):
    captions = " ".join(text for layer in card.map.layers for text in layer.captions.values())
    assert "West (" in captions
    assert card.key[-1][1].split() == ["Holds", "15", "squads"]
    assert "Saddle" not in captions
    assert "not in play" not in captions


def test_a_campaign_has_a_track_for_each_period_and_the_san_of_gt6(tmp_path):
    card = card_from(LANDING, tmp_path)
    assert [(each.title, len(each.turns)) for each in card.tracks] == [
        ("Assault Period 1", 10),
        ("Assault Period 2", 10),
    ]
    assert card.tracks[1].turns[2] == ((Side.AMERICAN, "Second wave"),)
    assert [dict(each.figures)["SAN"] for each in card.orders] == ["4", "6"]
    assert [each.face.text for each in card.orders[1].parties[0].pieces[0].load] == ["4-5-8"]


def test_nothing_secret_changes_the_card(tmp_path):
    start = "format: 2\nmap: KR\nzones: [{kind: play, hexes: 'F9:J13'}]\n"
    bare = card_from(start + "scenario: {japanese: {oba: [{calibre: 70}]}}", tmp_path)
    secrets = "scenario: {japanese: {oba: [{calibre: 70, registered: [G10]}]}}\nview: japanese\n"
    secrets += "units: [{type: japanese-leader-9-0, side: japanese, hex: G11, hidden: yes}]"
    assert image_of(lay_out(card_from(start + secrets, tmp_path)), 0, 60) == image_of(lay_out(bare), 0, 60)


def test_users_text_is_real_text_and_never_markup(card, printed):
    (page,) = printed(card._replace(title="<i>Rifles</i>", special_rules=("<b>A</b> &amp; <img src=x>",)))
    for text in ("<i>Rifles</i>", "<b>A</b> &amp; <img src=x>", "A rifle platoon", "Add one MMG", "Garrison"):
        assert text in page


@pytest.mark.parametrize("part", ["introduction", "aftermath", "victory"])
def test_long_text_flows_on_with_each_word_once(card, printed, part):
    words = [f"w{number}x" for number in range(1300)]
    pages = printed(card._replace(**{part: " ".join(words)}))
    assert len(pages) > 1
    assert "The Western Knob, continued" in pages[1]
    assert [each for each in " ".join(pages).split() if each in set(words)] == words


@pytest.mark.parametrize("scenario", shipped_scenarios(), ids=lambda each: each.id)
@pytest.mark.parametrize("paper", Paper)
def test_each_shipped_scenario_fits_one_page(scenario, paper):
    assert len(lay_out(card_of(load_game(scenario.path)[0]), paper).sheets) == 1


def test_a_png_has_a_file_for_each_page(card, tmp_path):
    pages = lay_out(card._replace(aftermath="Night fell. " * 800), Paper.LETTER, grey=True)
    save_card(pages, tmp_path / "card.png")
    for name in ("card.png", "card-2.png"):
        with Image.open(tmp_path / name) as image:
            assert (image.size, image.mode) == ((2550, 3300), "L")


def test_a_shorter_card_takes_away_its_old_second_page_but_no_other_file(card, tmp_path):
    short = lay_out(card, Paper.A4)
    save_card(lay_out(card._replace(aftermath="Night fell. " * 800), Paper.A4), tmp_path / "card.png")
    save_card(short, tmp_path / "card.png")
    assert not (tmp_path / "card-2.png").exists()
    save_card(short, tmp_path / "card-2.png")
    save_card(short, tmp_path / "card.png")
    assert (tmp_path / "card-2.png").exists()


def test_a_heading_stays_with_its_text_and_columns_are_even():
    line = Strip(10, lambda painter: None)
    assert fitting([line, line._replace(keeps=True), line], 25) == 1
    columns, rest = in_columns([line] * 6, (0, 50, 100), 100)
    assert (columns.height, rest) == (20, [])


def test_the_command_writes_a_card(tmp_path, capsys):
    assert main(["card", str(SAMPLE), "-o", str(tmp_path / "card.pdf"), "--paper", "Letter"]) == 0
    assert "1 Letter page." in capsys.readouterr().out
    assert b"/MediaBox [0 0 612" in (tmp_path / "card.pdf").read_bytes()


@pytest.mark.parametrize(
    ("scenario", "name", "trouble"),
    [
        (SAMPLE, "card.svg", "must end in .pdf or .png"),
        ("nonesuch", "card.pdf", "There is no scenario or file"),
        (SAMPLE.parents[3] / "maps" / "kr.yaml", "card.pdf", "is a map, not a scenario"),
    ],
)
def test_the_command_refuses_bad_input(tmp_path, capsys, scenario, name, trouble):
    assert main(["card", str(scenario), "-o", str(tmp_path / name)]) == 2
    assert trouble in capsys.readouterr().err
    assert not (tmp_path / name).exists()
