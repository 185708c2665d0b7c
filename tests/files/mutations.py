"""Damage that is done at random to a file's bytes, lines or values."""

import re
from dataclasses import is_dataclass
from enum import Enum
from typing import get_args, get_origin

from kakazu_gt.files.typed_values import keys_of
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.units import UnitType
from kakazu_gt.hexgrid import Hex

ODD_VALUES = (
    *("", '""', "~", "true", "false", "[]", "{}", "[[]]", "[{}]", "{a: b}", "[a, a]", "nobody", "Ōta", "²"),
    *("0", "-1", "1", "2", "7", "99", "-99", "1000", "999999999", "-999999999", "1e999", "1.5", "9" * 5000),
    *("A1", "ZZ99", "H9", "H9:cave", "H9:offmap", "H9:aboard", "H9:crest", "H9:bypass", "A0:ZZ99"),
    *("american", "japanese", "m4", "smoke", "x" * 6000, '"\\0"', '"\\ud800"', '"a\\nb"', '"<b>"'),
    *("&a [x]", "*a", "!!binary x", "? x", "[" * 40 + "]" * 40, "{a: " * 40),
)
_VALUE = r'(?:"[^"\n]*"|[\w.+/-]+)'
_SCALAR = re.compile(rf"(?:(?<=: )|(?<=\[)|(?<=, )|(?<=- )){_VALUE}(?=[,\]}}\n]|$)")
_PAIR = re.compile(rf"([\w.]+): ({_VALUE}|\[[^][\n]*\]|{{[^{{}}\n]*}})(?:, )?")


def mutated(text, random):
    """The result is bytes. Values change most often, since those get furthest into the program."""
    change = random.choices([_bytes, _lines, _pair, _value], [1, 1, 3, 5])[0]
    changed = change(text, random)
    return changed if isinstance(changed, bytes) else changed.encode()


def odd_value(hint, game, random):
    """The value is plain data that a field of this type can hold, but is unlikely to expect."""
    ids, hexes = list(game.by_id), ["A1", "G10", *(str(each.hex) for each in game.counters[:8])]
    places = ["", "", "", ":cave", ":offmap", ":aboard", ":crest", ":bypass", ":under", ":pillbox", ":climb"]
    choices = {
        bool: [True, False],
        int: [0, -1, 1, 6, 13, -99, 1000, 999_999_999, -999_999_999],
        float: [0, 0.0001, 0.5, 9999],
        CounterId: ids,
        str: [*ids[:6], *hexes, *random.sample(ODD_VALUES, 6), "a\nb", "\0"],
        UnitType: list(counter_types()),
        Hex: hexes,
        Location: [hex + place for hex in hexes for place in places],
    }
    if hint in choices:
        return random.choice(choices[hint])
    if get_origin(hint) is tuple:
        return [odd_value(get_args(hint)[0], game, random) for _ in range(random.choice([0, 1, 1, 2, 3]))]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return random.choice(list(hint)).name
    if isinstance(hint, type) and (hasattr(hint, "_fields") or is_dataclass(hint)):
        keys = [(name, key) for name, key in keys_of(hint).items() if key.required or random.random() < 0.3]
        return {name: odd_value(key.hint, game, random) for name, key in keys}
    return random.choice([*hexes, "den", "43"])


def _bytes(text, random):
    data = text.encode()
    at = random.randrange(len(data))
    noise = random.randbytes(random.choice([1, 1, 40]))
    middle = random.choice([noise, b"", b"\n", b"\0" * 40, b"\x81\xff", bytes([data[at] ^ 1])])
    return data[:at] if random.random() < 0.2 else data[:at] + middle + data[at + 1 :]


def _lines(text, random):
    lines = text.splitlines(keepends=True)
    line = lines.pop(at := random.randrange(len(lines)))
    instead = random.choice(["", line * 2, line.lstrip(), f"  {line}", "Dear Sir: {not YAML\n", "---\n"])
    lines.insert(at if random.random() < 0.7 else random.randint(0, len(lines)), instead)
    return "".join(lines)


def _pair(text, random):
    """A key is lost, repeated or renamed, or has another's value."""
    if not (pairs := list(_PAIR.finditer(text))):
        return _lines(text, random)
    pair, other = random.choice(pairs), random.choice(pairs)
    after = pair.end(2)
    instead = random.choice(
        [f"{pair[1]}: {other[2]}", f"{other[1]}: {pair[2]}", f"{pair[1]}x: {pair[2]}", f"{pair[1]}: []"]
        + [f"{pair[1]}: {pair[2]}, {each[1]}: {each[2]}" for each in (pair, other)]
    )
    if random.random() < 0.3:
        instead, after = "", pair.end()
    return text[: pair.start()] + instead + text[after:]


def _value(text, random):
    if not (values := list(_SCALAR.finditer(text))):
        return _lines(text, random)
    value = random.choice(values)
    alike = [each[0] for each in values if _shape(each[0]) == _shape(value[0])]
    numbers = [each for each in ODD_VALUES if _shape(each) == "9"]
    choices = random.choice([ODD_VALUES, numbers if _shape(value[0]) == "9" else alike])
    return text[: value.start()] + random.choice(choices) + text[value.end() :]


def _shape(value):
    return re.sub("[a-z_]+", "a", re.sub("[A-Z]+", "A", re.sub("-?[0-9]+", "9", value)))
