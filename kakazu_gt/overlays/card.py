"""A scenario's card as the painters are given it."""

from enum import StrEnum
from typing import NamedTuple

from kakazu_gt.game.sides import Side
from kakazu_gt.overlays.faces import Face
from kakazu_gt.overlays.marks import Layer, Sheet


class Paper(StrEnum):
    A4 = "A4"
    LETTER = "Letter"


class Piece(NamedTuple):
    """A piece is so many like counters. Each of them has the whole `load`."""

    face: Face
    name: str
    number: int
    load: tuple["Piece", ...] = ()


class Party(NamedTuple):
    """A party is a group, with words for `where` it sets up or enters."""

    name: str
    where: str
    pieces: tuple[Piece, ...]


class Order(NamedTuple):
    """An order of battle has `figures` such as ('ELR', '3'), and `notes` such as ('OBA', '100mm, …')."""

    side: Side
    name: str
    figures: tuple[tuple[str, str], ...]
    parties: tuple[Party, ...]
    notes: tuple[tuple[str, str], ...]


class Track(NamedTuple):
    """A track has, for each of its turns, the side and name of each group that arrives."""

    title: str
    turns: tuple[tuple[tuple[Side, str], ...], ...]


class ScenarioCard(NamedTuple):
    """The `key` says what each zone is for. `openings` say who sets up and moves first."""

    title: str
    place: str
    date: str
    introduction: str
    map: Sheet
    key: tuple[tuple[Layer, str], ...]
    victory: str
    length: str
    openings: tuple[tuple[Side, str], ...]
    tracks: tuple[Track, ...]
    orders: tuple[Order, ...]
    special_rules: tuple[str, ...]
    balance: tuple[tuple[Side, str], ...]
    aftermath: str
