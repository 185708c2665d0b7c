"""Writing game files, whole or not at all."""

import json
import os
import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from kakazu_gt.errors import BadInput
from kakazu_gt.files.caves import CAVE_FLAGS
from kakazu_gt.files.document import MAX_BYTES
from kakazu_gt.files.games import FORMAT
from kakazu_gt.files.landings import CARD_NUMBERS
from kakazu_gt.files.maps import SHIPPED
from kakazu_gt.game.card import Card
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter, Status, new_counter
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.location import Mouth, Place
from kakazu_gt.game.state import Entry, Game
from kakazu_gt.hexgrid import DIRECTIONS, facing_name
from kakazu_gt.rules.caves import cave_level, lowest_mouth
from kakazu_gt.rules.ruling import POINT

_UNPRINTABLE = re.compile("[\x7f-\xa0\u2028\u2029\u202f\ufeff\ufffe\uffff]")


def save_game(game: Game, path: Path) -> None:
    """Raises `BadInput` if it cannot, and then any earlier file is as it was."""
    data = game_text(game, path.parent).encode("utf-8", errors="replace")
    if len(data) > MAX_BYTES:
        raise BadInput(f"Cannot save {path}: the game is over the limit of {MAX_BYTES // 1_000_000} MB.")
    draft = None
    try:
        target = path.resolve()
        with tempfile.NamedTemporaryFile(dir=target.parent, prefix=".saving-", delete=False) as file:
            draft = Path(file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(target.stat().st_mode if target.exists() else 0o644)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            if draft:
                draft.unlink()
        raise BadInput(f"Cannot save {path}: {error.strerror}. Any earlier file there is unharmed.") from None


def game_text(game: Game, folder: Path) -> str:
    head = {
        "format": FORMAT,
        "saved_by": "kakazu-gt",
        "map": game.map if game.map in SHIPPED else _text(_relative(game.map, folder)),
        "name": game.name and _text(game.name),
        "view": game.view,
        "options": ", ".join(name for name in SWITCHES if getattr(game.house, name)),
        "night": game.night,
        "alerts": game.alerts,
        **(
            {"turn": game.turn, "first": game.first, "player": game.player, "phase": game.phase}
            if game.turn
            else {}
        ),
        "card": _card(game),
        "seed": game.seed,
        "rolls": game.rolls,
        "complexes": game.complexes and f"[{', '.join(map(_text, game.complexes))}]",
    }
    lists = {
        "caves": [_cave(each, game) for each in game.caves],
        "tunnels": [
            _inline({"from": _text(str(start)), "to": _text(str(end))}) for start, end in game.tunnels
        ],
        "units": [_counter(each) for each in game.counters if not each.is_marker],
        "markers": [_counter(each) for each in game.counters if each.is_marker],
        "log": [_entry(each) for each in game.log],
    }
    lines = _pairs(head)
    for key, items in lists.items():
        lines += [f"{key}:", *(f"  - {item}" for item in items)] if items else []
    return "\n".join([*lines, "end: true", ""])


def _relative(map: str, folder: Path) -> str:
    try:
        return (
            "./" * (Path(map).name.upper() in SHIPPED)
            + Path(os.path.relpath(map, folder.resolve())).as_posix()
        )
    except ValueError:  # On another drive.
        return map


def _text(text: str) -> str:
    """A JSON string is a YAML one, so whatever a player typed stays text."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


def _pairs(values: Mapping[str, object]) -> list[str]:
    """Leaving out all that is empty, false or zero."""
    return [f"{key}: {'true' if value is True else value}" for key, value in values.items() if value]


def _inline(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(_pairs(values)) + "}"


def _card(game: Game) -> str:
    """Only what differs from a fresh one."""
    card = game.card
    changed = [
        key
        for key in CARD_NUMBERS
        if getattr(card, key) != getattr(Card(), key) or (key == "heroes" and game.turn)
    ]
    values = {key: str(getattr(card, key)) for key in changed} | {
        "observers": " ".join(map(str, card.observers))
    }
    return _inline(values) if any(values.values()) else ""


def _cave(cave: Cave, game: Game) -> str:
    at, board = cave.location, game.board
    unusual = cave.mouth.rise or lowest_mouth(board, cave.hex, cave.mouth.side) not in (
        None,
        Mouth(cave.mouth.side),
    )
    return _inline(
        {
            "hex": cave.hex,
            "facing": at.ahead if at.ahead in board.grid else DIRECTIONS[cave.mouth.side],
            "level": unusual and str(cave_level(board, at)),
            **{key: getattr(cave, key) for key in CAVE_FLAGS},
            "hidden": not cave.hidden and "false",
        }
    )


def _entry(entry: Entry) -> str:
    if not (entry.secret or entry.heading):
        return _text(entry.text)
    public = entry.public and _text(entry.public)
    return _inline(
        {"text": _text(entry.text), "secret": entry.secret, "public": public, "heading": entry.heading}
    )


def _counter(counter: Counter) -> str:
    fresh, progress = new_counter(counter.type, counter.location, counter.side), counter.progress
    fronted = counter.location.place in (Place.CREST, Place.CLIMB) and counter.is_infantry
    return _inline(
        {
            "side": counter.side,
            "type": counter.type.id,
            "hex": _text(str(counter.location)) if counter.location.place else counter.location,
            "facing": facing_name(counter.hex, counter.facing)
            if counter.faces
            else fronted and DIRECTIONS[counter.facing],
            **_own(counter),
            "sides": " ".join(DIRECTIONS[side] for side in counter.sides),
            "labor": counter.labor,
            "boat": counter.boat,
            "carries": counter.load
            and f"[{', '.join(_inline({'type': each.type.id, **_own(each)}) for each in counter.load)}]",
            **{each: counter.has(each) or (fresh.has(each) and "false") for each in Status},
            "spent": progress.spent and f"{progress.spent / POINT:.6g}",
            "off_road": progress.off_road,
            "double_time": progress.double_time,
            "winded": progress.winded,
            "done": progress.done,
            "delved": progress.delved,
            "rode": progress.rode,
        }
    )


def _own(counter: Counter) -> dict[str, object]:
    """What the player has changed."""
    usual = new_counter(counter.type, counter.location, counter.side).value
    return {
        "name": counter.name and _text(counter.name),
        "value": counter.value != usual and str(counter.value),
    }
