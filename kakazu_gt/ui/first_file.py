"""Reading the map or game that the window starts with."""

from typing import NamedTuple

from kakazu_gt.errors import BadInput
from kakazu_gt.files.opening import Read, read_named
from kakazu_gt.ui.settings import Settings


class First(NamedTuple):
    """This is what the window starts with, and the `trouble` with what was `asked` for if KR stands in."""

    read: Read
    asked: str | None = None
    trouble: BadInput | None = None


def read_first(asked: Read | str | None, settings: Settings) -> First:
    """With nothing asked for, this reads the map that was last shown."""
    if isinstance(asked, Read):
        return First(asked)
    try:
        return First(read_named(asked or settings.text("map", "KR")))
    except BadInput as error:
        return First(read_named("KR"), asked, error)
