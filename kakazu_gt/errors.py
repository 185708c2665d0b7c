"""The one error that a user's mistake raises, and the wording that helps to mend it."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar
from unicodedata import normalize

T = TypeVar("T")

_MOST_LISTED = 60


class BadInput(ValueError):
    """Something that the user typed or saved is wrong. The message names the cause.

    `culprit` is the offending text, by which a file reader finds the line.
    """

    def __init__(self, message: str, culprit: str = "") -> None:
        super().__init__(message)
        self.culprit = culprit


def quoted(text: str) -> str:
    """The user's text is made fit to stand in a one-line message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def hint(word: str, choices: Iterable[str]) -> str:
    """A hint asks 'Did you mean ...?' if a choice is near, and otherwise lists the choices."""
    from difflib import get_close_matches

    by_key = {_key(choice): choice for choice in choices}
    near = get_close_matches(_key(word[:80]), by_key, n=1, cutoff=0.65)
    if near:
        return f"Did you mean {by_key[near[0]]}?"
    listed, more = list(by_key.values())[:_MOST_LISTED], len(by_key) - _MOST_LISTED
    return f"Choose from: {', '.join(listed)}{f', and {more} more' if more > 0 else ''}."


def choose(what: str, word: str, choices: Mapping[str, T]) -> T:
    """A word is looked up whatever its letter case, spaces, dashes and underscores."""
    name = spelt_as(word, choices)
    if name is None:
        raise BadInput(f"Unknown {what} {quoted(word)}. {hint(word, choices)}", word)
    return choices[name]


def spelt_as(word: str, names: Collection[str]) -> str | None:
    """The result is the name that a word stands for, as `choose` would find it, if there is one."""
    if word in names:
        return word
    key = _key(word)
    return next((name for name in names if _key(name) == key), None)


def _key(word: str) -> str:
    return re.sub(r"[\s_‐‑‒–—−-]", "", normalize("NFKC", word).casefold())
