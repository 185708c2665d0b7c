import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from kakazu_gt.cli import main
from kakazu_gt.files.games import load_game
from kakazu_gt.files.maps import load_map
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
