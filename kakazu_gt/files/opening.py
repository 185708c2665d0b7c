"""Opening whatever a name stands for. KR and GT open without the code that reads a game being imported."""

from pathlib import Path
from typing import NamedTuple

from kakazu_gt.files.disk import fingerprint, real_path
from kakazu_gt.files.maps import load_map, shipped_name
from kakazu_gt.files.personal import own_map
from kakazu_gt.game.state import Game
from kakazu_gt.play.record import Record
from kakazu_gt.reading.document import BadFile


class MissingMap(BadFile):
    """A game's map file is not where the game says."""


class Opened(NamedTuple):
    """A file held all this. The `warning` is for the player, if its history could not be kept."""

    record: Record
    is_game: bool
    warning: str = ""


class Read(NamedTuple):
    """`on_disk` is the file's fingerprint. A game is `moved` if it was read on another map than its own."""

    name: str
    opened: Opened
    on_disk: str = ""
    moved: bool = False

    @property
    def blank(self) -> Game:
        """This is an empty game on the same map."""
        game = self.opened.record.game
        return Game(game.map, game.base)


def open_shipped(map: str) -> Opened:
    return Opened(Record(Game(map, own_map(map))), False)


def read_named(name: str, map: Path | None = None) -> Read:
    """The name is 'KR', 'GT', a map file or a game file. A game is read on `map` in place of its own."""
    if shipped := shipped_name(name):
        return Read(name, open_shipped(shipped))
    from kakazu_gt.files.games import load_record

    on_disk = fingerprint(real_path(name))  # First, so that a change while it is being read is noticed.
    return Read(name, load_record(name, (str(map), load_map(map)) if map else None), on_disk, bool(map))
