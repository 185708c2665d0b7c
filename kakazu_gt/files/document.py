"""YAML as people type it, read so that every complaint can name its file and line.

Every scalar stays text: YAML's own typing would turn 0123 into 83 and NO into false.
"""

import codecs
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

import yaml

from kakazu_gt.errors import BadInput, choose, quoted
from kakazu_gt.hexgrid.grid import plain

T = TypeVar("T")

MAX_BYTES = 8_000_000
MAX_NESTING = 12

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_FLAGS = {"true": True, "false": False, "yes": True, "no": False}


class BadFile(BadInput):
    """Bad input that already says where it is."""


class Source(NamedTuple):
    name: str
    lines: list[str]

    def error(self, line: int, message: str) -> BadFile:
        return BadFile(f"{self.name}, line {line + 1}: {message}")


class Node(NamedTuple):
    """A value in a file: text, a list, or keys with their values."""

    source: Source
    lines: range
    text_value: str | None = None
    list_value: list["Node"] | None = None
    pairs_value: list[tuple["Node", "Node"]] | None = None

    def error(self, message: str, culprit: str = "") -> BadFile:
        """An error at this value. In a value of many lines, `culprit` picks the line."""
        word = re.compile(rf"(?<![A-Z0-9]){re.escape(plain(culprit))}(?![A-Z0-9])")
        lines = self.source.lines
        found = (n for n in self.lines if culprit and n < len(lines) and word.search(plain(lines[n])))
        return self.source.error(next(found, self.lines[0]), message)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this value's file and line to bad input met inside."""
        try:
            yield
        except BadFile:
            raise
        except BadInput as error:
            raise self.error(str(error), error.culprit) from None

    def text(self) -> str:
        if self.text_value is None:
            raise self.error("Expected a single value here, not a list or keys.")
        return self.text_value.strip()

    def joined(self) -> str:
        """A list as one string, whether it was typed so or as a YAML list."""
        if self.pairs_value is not None:
            raise self.error("Expected a list here, not keys. Is a line indented too far?")
        return ", ".join(item.text() for item in self.items())

    def number(self, low: int, high: int) -> int:
        text = plain(self.text())
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", text) or not low <= int(text) <= high:
            raise self.error(f"Expected a whole number from {low} to {high}, not {quoted(self.text())}.")
        return int(text)

    def flag(self) -> bool:
        return self.choice("value", _FLAGS)

    def choice(self, what: str, choices: Mapping[str, T]) -> T:
        with self.blamed():
            return choose(what, self.text(), choices)

    def items(self) -> list["Node"]:
        if self.list_value is not None:
            return self.list_value
        return [] if self.text_value == "" else [self]

    def pairs(self) -> list[tuple["Node", "Node"]]:
        if self.pairs_value is not None:
            return self.pairs_value
        if self.items():
            raise self.error(
                "Expected lines of 'key: value' here. Is a colon, or the space after it, missing?"
            )
        return []

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> "Fields":
        """The values by key. An unknown, repeated or missing key is an error."""
        known = {name: name for name in (*required, *optional)}
        fields = Fields(Node(self.source, self.lines, ""))
        for key, value in self.pairs():
            name = key.choice("key", known)
            if name in fields:
                raise key.error(f"The key {name} is repeated.")
            fields[name] = value
        if missing := [name for name in required if name not in fields]:
            raise self.error(f"Missing {', '.join(missing)}.")
        return fields


class Fields(dict[str, Node]):
    """A key that the file leaves out reads as an empty value."""

    def __init__(self, empty: Node) -> None:
        super().__init__()
        self._empty = empty

    def __missing__(self, key: str) -> Node:
        return self._empty


def read_document(path: Path) -> Node:
    return parse_document(_decode(read_file(path, MAX_BYTES)), str(path))


def read_file(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_at_most(file, most, path)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None


def read_at_most(file: IO[bytes], most: int, path: Path) -> bytes:
    data = file.read(most + 1)
    if len(data) > most:
        raise BadFile(f"{path} is larger than the limit of {most // 1_000_000} MB.")
    return data


def parse_document(text: str, name: str) -> Node:
    # Word processors and web pages put no-break spaces where YAML needs plain ones.
    text = text.replace("\u00a0", " ").replace("\u202f", " ").replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"(?m)^```\w* *$", "", text)  # The fence round a file that was copied from a web page.
    source = Source(name, text.split("\n"))
    if control := re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text):
        line = text.count("\n", 0, control.start())
        raise source.error(line, "This is not a text file, or a control character has got into it.")
    events = yaml.parse(text, Loader=_LOADER)
    try:
        roots = [_node(event, events, source, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, source) from None
    roots = [root for root in roots if root.text_value != ""]
    if not roots:
        raise source.error(0, "The file is empty.")
    if len(roots) > 1:
        raise roots[1].error("A second document starts here. Remove the '---' above it.")
    return roots[0]


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # What Notepad calls ANSI.


def _syntax_error(error: yaml.MarkedYAMLError, source: Source) -> BadFile:
    # An unclosed quote or bracket, or a key with no colon, is only noticed further down.
    unclosed = re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    line = min(mark.line if mark else 0, len(source.lines) - 1)
    if re.match(r" *\t", source.lines[line]):
        return source.error(line, "This line is indented with a tab. YAML needs spaces.")
    return source.error(line, f"This is not valid YAML: {error.problem}.")


def _node(event: yaml.Event, events: Iterator[yaml.Event], source: Source, depth: int) -> Node:
    assert event.start_mark and event.end_mark
    lines = range(event.start_mark.line, event.end_mark.line + 1)
    if isinstance(event, yaml.ScalarEvent):
        return Node(source, lines, "" if event.implicit[0] and event.value in _NULLS else event.value)
    if isinstance(event, yaml.AliasEvent):
        raise source.error(lines[0], "YAML aliases (*name) are not supported. Write the value out.")
    if depth >= MAX_NESTING:
        raise source.error(lines[0], f"Values are nested more than {MAX_NESTING} deep.")
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, source, depth + 1))
    if children:
        lines = range(lines[0], children[-1].lines.stop)
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(source, lines, list_value=children)
    pairs = list(zip(children[::2], children[1::2], strict=True))
    seen = set()
    for key, _ in pairs:
        if (name := plain(key.text())) in seen:
            raise key.error(f"The key {quoted(key.text())} is repeated.")
        seen.add(name)
    return Node(source, lines, pairs_value=pairs)
