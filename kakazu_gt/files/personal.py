"""The player's own corrections to KR and GT, which hold in every game."""

from pathlib import Path

from kakazu_gt.board import Board
from kakazu_gt.board.corrections import Fix, corrected
from kakazu_gt.files.disk import make_folder, write_whole
from kakazu_gt.files.maps import SHIPPED, check_format, load_map
from kakazu_gt.reading.paths import data_folder
from kakazu_gt.reading.text_files import read_document

FORMAT = 1


def personal_file() -> Path:
    return data_folder() / "corrections.yaml"


def personal_fixes() -> dict[str, tuple[Fix, ...]]:
    if not personal_file().is_file():
        return dict.fromkeys(SHIPPED, ())
    from kakazu_gt.files.designs import read_fixes

    root = read_document(personal_file())
    check_format(root, FORMAT)
    given = root.fields(("format",), SHIPPED)
    return {map: read_fixes(given[map], load_map(map)) if map in given else () for map in SHIPPED}


def own_map(map: str) -> Board:
    """'KR' or 'GT' comes with the player's own corrections."""
    return corrected(load_map(map), personal_fixes()[map])


def save_personal(map: str, fixes: tuple[Fix, ...]) -> Path | None:
    """If the file had comments, the result is the copy that keeps them."""
    from kakazu_gt.files.originals import keep_original
    from kakazu_gt.files.writing import bulleted, fix_text

    by_map = personal_fixes() | {map: fixes}
    lines = bulleted({name: [fix_text(each) for each in listed] for name, listed in by_map.items()})
    make_folder(data_folder())
    original = keep_original(personal_file())
    write_whole(personal_file(), "\n".join([f"format: {FORMAT}", *lines, ""]).encode())
    return original
