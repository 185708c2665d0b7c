"""The player's own board: a VASL archive, or a scan."""

import io
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageOps, UnidentifiedImageError

from kakazu_gt.board import Board
from kakazu_gt.errors import BadInput
from kakazu_gt.game.layout import Fit
from kakazu_gt.hexgrid import Hex
from kakazu_gt.reading.text_files import read_at_most, read_file

MAX_BYTES, MAX_PIXELS = 100_000_000, 60_000_000
_KNOWN = {("bdkr", 2023, 1475): "KR", ("bdgt", 1310, 1613): "GT"}
_VASL_FIT = Fit(56.177 / 3, 0, 0, 64.497 / 2, -0.3, -64.497 / 2 - 0.4)
_CREDITS = {
    "bdkr": "Board art: Kakazu Ridge by Don Petros, adapted for VASL by Gordon Molek.",
    "bdgt": "Board art: VASL's Gavutu-Tanambogo board.",
}
_OTHER_CREDIT = "Board art: a VASL board."
_GRID_DEFAULTS = {"hexWidth": 56.25, "hexHeight": 64.5, "A1CenterX": 0.0, "A1CenterY": 32.25}
_PICTURES = (".gif", ".png", ".jpg", ".jpeg")
_ROOT_3 = 3**0.5


class Art(NamedTuple):
    """`pixels` are RGB. `fit` is None unless it is a board that we know; `credit` is empty for a scan.

    `proposed` is the alignment that an archive claims, for the player to confirm.
    """

    size: tuple[int, int]
    pixels: bytes
    fit: Fit | None
    credit: str
    proposed: Fit | None


def read_art(path: Path, board: Board) -> Art:
    data = read_file(path, MAX_BYTES)
    archive = data.startswith(b"PK")
    name, data, metadata = _unpacked(data, path) if archive else (path.name, data, {})
    image = _decoded(data, path)
    stem = PurePosixPath(name).stem.lower()
    known = _KNOWN.get((stem, *image.size))
    if known and known != board.rules:
        raise BadInput(f"{path} is the {known} board, and the map shown is {board.name}.")
    credit = _CREDITS.get(stem, _OTHER_CREDIT) if archive or known else ""
    return Art(image.size, image.tobytes(), _VASL_FIT if known else None, credit, _proposed(metadata))


def fitted(one: tuple[Hex, complex], other: tuple[Hex, complex], upright: bool) -> Fit:
    """A fit is made from two centre dots and their pixels.

    A scan may be turned; a VASL board is `upright`.
    """
    (first, here), (second, there) = one, other
    x, y = first.centre
    across, down, run = second.centre[0] - x, second.centre[1] - y, there - here
    if first.range_to(second) < 5 or abs(run) < 40:
        raise BadInput("Pick two hexes that are at least five apart.")
    if upright and abs(across) >= 12 and abs(down) >= 8:
        per_across, per_down = complex(run.real / across, 0), complex(0, run.imag / down)
        if not 0.9 < per_down.imag / (per_across.real * _ROOT_3 or 1e-9) < 1.1:
            raise BadInput("Those two points do not lie as those hexes do. Check the names.")
    else:
        per_across = run / complex(across, down * _ROOT_3)
        per_down = per_across * 1j * _ROOT_3
    origin = here - per_across * x - per_down * y
    return Fit(*(round(n, 5) for each in (per_across, per_down, origin) for n in (each.real, each.imag)))


def _proposed(metadata: dict[str, str]) -> Fit | None:
    """With the other hex grain, column B is the higher, as on no map of ours."""
    if not metadata.keys() & _GRID_DEFAULTS or metadata.get("altHexGrain", "").lower() == "true":
        return None
    try:
        width, height, x, y = (float(metadata.get(key, usual)) for key, usual in _GRID_DEFAULTS.items())
    except ValueError:
        return None
    if not (5 < width < 5000 and 5 < height < 5000 and abs(x) < 100_000 and abs(y) < 100_000):
        return None
    return Fit(*(round(each, 5) for each in (width / 3, 0, 0, height / 2, x, y - height)))


def _attributes(xml: bytes) -> dict[str, str]:
    """The image can be used without its metadata."""
    try:
        return ElementTree.fromstring(xml).attrib
    except (ElementTree.ParseError, LookupError, ValueError):
        return {}


def _unpacked(data: bytes, path: Path) -> tuple[str, bytes, dict[str, str]]:
    """An archive holds the name and bytes of the board's image, and the metadata."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = {PurePosixPath(each).name.lower(): each for each in archive.namelist()}

            def read(name: str) -> bytes:
                with archive.open(files[name]) as file:
                    return read_at_most(file, MAX_BYTES, path)

            metadata = _attributes(read("boardmetadata.xml")) if "boardmetadata.xml" in files else {}
            usual = sorted(each for each in files if each.startswith("bd") and each.endswith(_PICTURES))
            upside_down = {f"bdr{PurePosixPath(each).stem[2:]}" for each in usual}
            upright = [each for each in usual if PurePosixPath(each).stem not in upside_down]
            named = metadata.get("boardImageFileName", "").lower()
            name = next((each for each in (named, *upright) if each and each in files), None)
            if not name:
                raise BadInput(f"{path} holds no board image.")
            return name, read(name), metadata
    except BadInput:
        raise
    except Exception:  # Besides BadZipFile, zipfile lets out the errors of each codec and decompressor.
        raise BadInput(f"{path} is cut short or damaged.") from None


def _decoded(data: bytes, path: Path) -> Image.Image:
    too_big = BadInput(f"The image in {path} is over the limit of {MAX_PIXELS // 1_000_000} million pixels.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("GIF", "PNG", "JPEG", "TIFF", "BMP", "WEBP"))
            if image.width * image.height <= MAX_PIXELS:
                image.load()
                with suppress(Exception):  # Damaged EXIF data raises errors of any kind, and spoils no pixel.
                    ImageOps.exif_transpose(image, in_place=True)
                return image.convert("RGB")
    except Image.DecompressionBombError:
        raise too_big from None
    except UnidentifiedImageError:
        raise BadInput(f"{path} is neither a VASL board archive nor an image.") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadInput(f"The image in {path} is cut short or damaged.") from None
    raise too_big
