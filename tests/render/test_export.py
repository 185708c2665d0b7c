import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from kakazu_gt.cli import main
from kakazu_gt.files.games import load_game
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.layout import Layout
from kakazu_gt.game.view import seen_by
from kakazu_gt.overlays.design import game_layers
from kakazu_gt.overlays.sheet import sheet_of
from kakazu_gt.render.export import export
from kakazu_gt.render.page import Page
from tests.support import game_of

CARD = """format: 1
map: KR
name: A & <B>
zones: [{kind: play, hexes: 'E8:L13'}, {kind: victory, hexes: G11}]
arrows: [{from: H8, to: H10}]
export: {side: public, width: 4in, dpi: 100, title: yes, legend: yes, north: yes}
"""


@pytest.fixture
def make(qapp, tmp_path):
    def make(name="card.png", flags="", more="", status=0):
        (tmp_path / "card.yaml").write_text(CARD + more, encoding="utf-8")
        assert (
            main(["export", str(tmp_path / "card.yaml"), "-o", str(tmp_path / name), *flags.split()])
            == status
        )
        return tmp_path / name

    return make


def test_the_saved_settings_give_the_width_and_dpi_and_flags_override_them(make):
    with Image.open(make()) as image:
        assert (image.width, round(image.info["dpi"][0])) == (400, 100)
    with Image.open(make(flags="--width 254mm --dpi 50 --grey")) as image:
        assert (image.width, image.mode) == (500, "L")


def test_the_display_scale_does_not_change_the_png(make, tmp_path):
    command = [
        sys.executable,
        "-m",
        "kakazu_gt",
        "export",
        make().with_suffix(".yaml"),
        "-o",
        tmp_path / "2.png",
    ]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "2"}, check=True)
    assert (tmp_path / "2.png").read_bytes() == make().read_bytes()


@pytest.mark.parametrize("name", ["card.png", "card.svg"])
def test_a_hidden_unit_leaves_no_trace(make, name):
    hidden = "units: [{side: japanese, type: squad, hex: G11, hidden: yes}]\ncaves: [{hex: G10, facing: G9}]"
    bare = make(name).read_bytes()
    assert make(name, more=hidden).read_bytes() == bare
    assert make(name, "--side american", hidden).read_bytes() == bare
    assert make(name, "--side japanese", hidden).read_bytes() != bare


def test_an_svg_is_vector_and_grey_when_asked(make):
    text = make("card.svg", "--grey").read_text(encoding="utf-8")
    root = ElementTree.fromstring(text)
    assert (root.get("width"), root.findtext("{*}title")) == ("101.60mm", "A & <B>")
    assert all(each[:2] == each[2:4] == each[4:] for each in re.findall(r'="#([0-9a-f]{6})"', text))
    assert "<image" not in text


def test_a_control_character_in_the_title_does_not_spoil_an_svg(make):
    root = ElementTree.parse(make("card.svg", "--title A\x01B\uffffC"))
    assert root.findtext("{*}title") == "A B C"


def groups_in(path):
    found = ElementTree.parse(path).findall(".//{*}g[@id]")
    assert len({each.get("id") for each in found}) == len(found)
    return {each.get("id"): [text.text for text in each.iterfind(".//{*}text")] for each in found}


def test_an_svg_has_real_text_in_named_groups(make):
    groups = groups_in(make("card.svg"))
    assert {"map", "terrain", "grid", "victory-area", "arrow"} <= groups.keys()
    assert (groups["title"], groups["north-arrow"]) == (["A & <B>"], ["N"])
    assert "H10" in groups["hex-names"] and "H15" not in groups["hex-names"]
    assert "Victory area" in groups["legend"]


def test_a_users_words_stay_text_in_a_grey_svg(make):
    words = '</text><a/>="#ff0000"&amp;'
    assert groups_in(make("card.svg", f"--grey --title {words}"))["title"] == [words]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="It needs Poppler.")
def test_a_pdf_has_real_text_and_none_from_beyond_its_edge(make):
    path = make("card.pdf", "--title Rifle&<fire>")
    text = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, check=True).stdout.decode()
    assert all(each in text for each in ("Rifle&<fire>", "H10", "Victory area"))
    assert "H15" not in text


@pytest.mark.parametrize(
    ("switch", "group"), [("counters", "counters"), ("zones", "victory-area"), ("arrows", "arrow")]
)
def test_each_switch_leaves_out_only_its_own_part(make, switch, group):
    squad, parts = "units: [{side: american, type: squad, hex: H9}]", {"counters", "victory-area", "arrow"}
    assert parts & groups_in(make("card.svg", f"--no-{switch}", squad)).keys() == parts - {group}


def test_a_switch_in_the_file_is_obeyed_unless_a_flag_overrides_it(qapp, tmp_path):
    game, picture = tmp_path / "card.yaml", tmp_path / "card.svg"
    game.write_text(CARD.replace("north: yes", "arrows: no"), encoding="utf-8")
    for flags, shown in (([], False), (["--arrows"], True)):
        assert main(["export", str(game), "-o", str(picture), *flags]) == 0
        assert ("arrow" in groups_in(picture)) == shown


@pytest.mark.parametrize("name", ["KR", "GT"])
def test_on_a_narrow_card_the_legend_is_lower_than_the_map_and_loses_nothing(qapp, tmp_path, name):
    game, layout = game_of(board=load_map(name)), Layout(width=65, legend=True)
    sheet = sheet_of(game, layout)
    page, bare = Page(sheet, layout), Page(sheet._replace(key=[]), layout)
    assert page.size.height() < 2 * bare.size.height()
    export(page, tmp_path / "card.svg")
    assert groups_in(tmp_path / "card.svg")["legend"] == [words for words, _ in sheet.key]


def test_a_pdf_has_the_width_asked_for(make):
    assert re.search(rb"/MediaBox \[0 0 288(\.0+)? ", make("card.pdf").read_bytes())


@pytest.mark.parametrize(
    ("name", "flags", "words"),
    [
        ("card.png", "--width 5000 --dpi 9600", "too big"),
        ("card.png", "--board gone.gif", "gone.gif"),
        ("card.bmp", "", ".png, .svg or .pdf"),
        ("no/card.png", "", "Cannot write"),
    ],
)
def test_a_refused_export_says_why_and_writes_nothing(make, capsys, name, flags, words):
    assert not make(name, flags, status=2).exists()
    assert words in capsys.readouterr().err


def test_a_cancelled_export_leaves_the_earlier_picture(make):
    path = make()
    before, game = path.read_bytes(), load_game(path.with_suffix(".yaml"))[0]

    def cancel(share):
        if share:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        export(Page(sheet_of(game, game.layout), game.layout), path, cancel)
    assert path.read_bytes() == before


def test_a_complex_that_the_area_cuts_is_named_inside_it(make):
    game = load_game(make(more="complexes: [Saddle, East]").with_suffix(".yaml"))[0]
    sheet = sheet_of(seen_by(game, None), game.layout)
    named = {text: hex for layer in sheet.layers for hex, text in layer.captions.items()}
    assert named["Saddle (0/12)"] in sheet.area
    assert not any(text.startswith("East") for text in named)


def test_the_names_of_nested_zones_keep_apart():
    zones = "zones: [{kind: setup, side: japanese, hexes: 'G18:M24'}, {kind: victory, hexes: 'I20:K22'}]"
    layers = game_layers(game_of(head=zones, board=load_map("GT")), [])
    (one,), (other,) = (layer.captions for layer in layers)
    assert abs(one.centre[1] - other.centre[1]) >= 2
