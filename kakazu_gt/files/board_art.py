"""The player's own board: a VASL archive, or a scan."""

import io
import re
import warnings
import zipfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from kakazu_gt.board import Board
from kakazu_gt.errors import BadInput
from kakazu_gt.files.document import read_at_most, read_file
from kakazu_gt.game.design import Fit
from kakazu_gt.hexgrid import Hex

MAX_BYTES, MAX_PIXELS = 100_000_000, 60_000_000
_KNOWN = {("bdkr", 2023, 1475): "KR", ("bdgt", 1310, 1613): "GT"}
_VASL_FIT = Fit(56.177 / 3, 0, 0, 64.497 / 2, -0.3, -64.497 / 2 - 0.4)
_CREDITS = {
    "KR": "Board art: Kakazu Ridge by Don Petros, adapted for VASL by Gordon Molek.",
    "GT": "Board art: VASL's Gavutu-Tanambogo board.",
}
_PICTURES = (".gif", ".png", ".jpg", ".jpeg")
_ROOT_3 = 3**0.5


class Art(NamedTuple):
    """`pixels` are RGB. `fit` is None unless it is a board that we know; `credit` is empty for a scan."""

    size: tuple[int, int]
    pixels: bytes
    fit: Fit | None
    credit: str


def read_art(path: Path, board: Board) -> Art:
    data = read_file(path, MAX_BYTES)
    archive = data.startswith(b"PK")
    name, data = _unpacked(data, path) if archive else (path.name, data)
    image = _decoded(data, path)
    known = _KNOWN.get((PurePosixPath(name).stem.lower(), *image.size))
    if known and known != board.rules:
        raise BadInput(f"{path} is the {known} board, and the map shown is {board.name}.")
    credit = _CREDITS[board.rules] if archive or known else ""
    return Art(image.size, image.tobytes(), _VASL_FIT if known else None, credit)


def fitted(one: tuple[Hex, complex], other: tuple[Hex, complex], upright: bool) -> Fit:
    """From two centre dots and their pixels. A scan may be turned; a VASL board is `upright`."""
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


def _unpacked(data: bytes, path: Path) -> tuple[str, bytes]:
    """The image that the metadata names, or else the one called bd..."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = {PurePosixPath(each).name.lower(): each for each in archive.namelist()}

            def read(name: str) -> bytes:
                with archive.open(files[name]) as file:
                    return read_at_most(file, MAX_BYTES, path)

            metadata = read("boardmetadata.xml") if "boardmetadata.xml" in files else b""
            named = re.findall(
                r"""boardImageFileName\s*=\s*["']([^"']+)""", metadata.decode(errors="replace")
            )
            usual = sorted(each for each in files if each.startswith("bd") and each.endswith(_PICTURES))
            name = next((each for each in (*map(str.lower, named), *usual) if each in files), None)
            if not name:
                raise BadInput(f"{path} holds no board image.")
            return name, read(name)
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
            return ImageOps.exif_transpose(image).convert("RGB")
    except Image.DecompressionBombError:
        raise too_big from None
    except UnidentifiedImageError:
        raise BadInput(f"{path} is neither a VASL board archive nor an image.") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadInput(f"The image in {path} is cut short or damaged.") from None
    raise too_big
