"""The boards here are blank stand-ins of the real ones' sizes."""

import io
import struct
import zipfile
from contextlib import suppress

import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from kakazu_gt import BadInput
from kakazu_gt.files import board_art
from kakazu_gt.files.board_art import fitted, read_art
from kakazu_gt.render.underlay import image_of
from kakazu_gt.ui.own_board.align_dialog import AlignDialog


def gif(size=(2023, 1475)):
    Image.new("P", size).save(data := io.BytesIO(), "GIF")
    return data.getvalue()


def archive(files, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as zip:
        for name, content in files.items():
            zip.writestr(name, content)
    return data.getvalue()


def pixel(fit, hex):
    x, y = hex.centre
    return complex(fit.a * x + fit.c * y + fit.e, fit.b * x + fit.d * y + fit.f)


@pytest.fixture
def read(tmp_path, kr):
    def read(data):
        (tmp_path / "board").write_bytes(data)
        return read_art(tmp_path / "board", kr)

    return read


@pytest.mark.parametrize(
    "more", [{}, {"BoardMetadata.xml": '<b boardImageFileName="bdKR.gif"/>', "bdA.gif": ""}]
)
def test_a_known_board_aligns_itself_in_either_style(read, kr, more):
    art = read(archive({"bdKR.gif": gif()} | more))
    assert "VASL" in art.credit
    # The first and last columns are cut through their centre dots, as are the last row's hexes.
    assert pixel(art.fit, kr.grid.hex("A1")) == pytest.approx(32j, abs=1.5)
    assert pixel(art.fit, kr.grid.hex("KK1")) == pytest.approx(2022 + 32j, abs=1.5)


def test_any_other_image_is_not_aligned_for_the_player(read):
    assert read(archive({"bdKR.gif": gif((2000, 1475))})).fit is None
    assert read(gif())[2:] == (None, "", None)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (archive({"bdKR.gif": gif()})[:900], "cut short"),
        (archive({"bdKR.gif": gif()[:900]}), "cut short"),
        (archive({"data": "KR"}), "no board image"),
        (archive({"bdGT.gif": gif((1310, 1613))}), "is the GT board"),
        (gif((1, 1))[:6] + b"\xff" * 4 + gif((1, 1))[10:], "over the limit"),
        (b"", "neither"),
    ],
    ids=["archive cut", "image cut", "imageless", "other map", "huge", "empty"],
)
def test_a_bad_file_gets_a_plain_message(read, data, words):
    with pytest.raises(BadInput, match=words):
        read(data)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA])
def test_no_damaged_byte_of_an_archive_crashes_the_reader(read, method):
    sound = archive({"bdKRé.gif": gif((2, 2))}, method)
    for at in range(len(sound)):
        with suppress(BadInput):
            read(sound[:at] + b"\xff" + sound[at + 1 :])


def test_an_oversized_file_is_refused(read, monkeypatch):
    monkeypatch.setattr(board_art, "MAX_BYTES", 100)
    with pytest.raises(BadInput, match="larger than the limit"):
        read(gif())


@pytest.mark.parametrize("name", ["KR", "RB", "z", "01"])
def test_the_reversed_image_is_passed_over(read, name):
    assert read(archive({f"bdr{name}.gif": gif((3, 3)), f"bd{name}.gif": gif((2, 2))})).size == (2, 2)


def test_only_the_kr_board_is_credited_to_its_artists(read):
    assert "Don Petros" in read(archive({"bdKR.gif": gif((2000, 1475))})).credit
    assert read(archive({"bd01.gif": gif()})).credit == "Board art: a VASL board."


def described(attributes):
    return archive({"bdKR.gif": gif((9, 9)), "BoardMetadata.xml": f"<boardMetadata {attributes}/>"})


def test_an_archives_own_grid_is_proposed(read, kr):
    art = read(described('hexWidth="60" hexHeight="70" A1CenterX="5" A1CenterY="40"'))
    assert art.fit is None
    dots = [pixel(art.proposed, kr.grid.hex(name)) for name in ("A1", "B1", "C3")]
    assert dots == pytest.approx([5 + 40j, 65 + 75j, 125 + 180j])


@pytest.mark.parametrize(
    "attributes",
    ["", 'hexWidth="wide"', 'hexWidth="0"', 'A1CenterX="nan"', 'hexWidth="60" altHexGrain="true"', "<"],
)
def test_a_grid_that_cannot_be_ours_is_not_proposed(read, attributes):
    assert read(described(attributes)).proposed is None


def test_the_player_confirms_a_proposed_grid_or_aligns_by_hand(qtbot, read, kr):
    art = read(described('hexWidth="60"'))
    qtbot.addWidget(parent := QWidget())
    dialog = AlignDialog(parent, image_of(art.size, art.pixels), kr.grid, upright=True)
    dialog.propose(art.proposed)
    assert dialog.fit == art.proposed
    dialog.mark(QPointF(1, 1))
    assert dialog.fit is None


def test_a_photograph_with_damaged_exif_data_is_still_turned(read):
    # The orientation is a quarter turn. The resolution is text, which Pillow reads but cannot write.
    tags = struct.pack("<HHII", 0x112, 3, 1, 6) + struct.pack("<HHI4s", 0x11A, 2, 4, b"abc")
    exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0" + tags + bytes(4)
    Image.new("RGB", (4, 2)).save(data := io.BytesIO(), "JPEG", exif=exif, dpi=(72, 72))
    assert read(data.getvalue()).size == (2, 4)


def test_two_hexes_align_a_scan_that_lies_on_its_side(kr):
    def scanned(name):
        hex = kr.grid.hex(name)
        return hex, 3000 + 20j * complex(hex.centre[0], hex.centre[1] * 3**0.5)

    fit = fitted(scanned("C3"), scanned("II20"), upright=False)
    assert pixel(fit, kr.grid.hex("AA4")) == pytest.approx(scanned("AA4")[1], abs=0.1)
    with pytest.raises(BadInput, match="five apart"):
        fitted(scanned("C3"), scanned("C5"), upright=False)
