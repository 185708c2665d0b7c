"""Finding types of counter by whatever a player calls them."""

import re
from difflib import get_close_matches
from functools import cache
from unicodedata import normalize

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.equipment import WeaponKind, WeaponType
from kakazu_gt.game.forces import type_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import InfantryType, Size, UnitType, VehicleType

_ALSO_CALLED = {
    WeaponKind.LMG: "light machine gun MG",
    WeaponKind.MMG: "medium machine gun MG",
    WeaponKind.HMG: "heavy machine gun MG",
    WeaponKind.BAZ: "bazooka",
    WeaponKind.ATR: "anti-tank rifle",
    WeaponKind.FT: "flamethrower flame thrower",
    WeaponKind.DC: "demolition demo charge",
}


@cache
def types_for(side: Side) -> tuple[UnitType, ...]:
    """Vehicles may be captured, so both sides have them. A side's own LMG takes the plain one's place."""
    types = counter_types().values()
    own = {each.label for each in types if each.nationality is side}
    return tuple(
        each
        for each in types
        if isinstance(each, VehicleType)
        or each.nationality is side
        or (each.nationality is None and each.label not in own)
    )


def types_named(text: str, side: Side) -> list[UnitType]:
    """The text is the whole of a name, a printed strength or an id, or the plural of one."""
    for key in _singulars("".join(_words(text))):
        found = [each for each in types_for(side) if key in _names(each)]
        if found:
            return [each for each in found if each.nationality is side] or found
    return []


def types_described(text: str, side: Side) -> list[UnitType]:
    """Each word of the text is one of the type's, as in 'paramarine 558'."""
    words = _words(text)
    return [
        each
        for each in types_for(side)
        if words and all(_vocabulary(each).intersection(_singulars(word)) for word in words)
    ]


def types_begun(text: str, side: Side) -> list[UnitType]:
    """The text is still being typed, so each of its words need only begin one of the type's."""
    words = _words(text)
    return [
        each
        for each in types_for(side)
        if all(any(known.startswith(_singulars(word)) for known in _vocabulary(each)) for word in words)
    ]


def types_spelt_like(text: str, side: Side) -> list[UnitType]:
    by_name = {name: each for each in types_for(side) for name in sorted(_names(each))}
    near = get_close_matches("".join(_words(text)), by_name, cutoff=0.65)
    return list(dict.fromkeys(by_name[name] for name in near))


def _words(text: str) -> list[str]:
    """A strength such as 6-6-6 or 6+1 is one word."""
    text = normalize("NFKC", text).casefold()
    text = re.sub(r"(?<=[0-9])\)? ?[-‐‑‒–—−+] ?(?=[0-9])", "", text)
    return [word for word in re.findall(r"[0-9]+|[^\W0-9_]+", text) if word != "s"]


def _singulars(word: str) -> tuple[str, ...]:
    if len(word) < 3:
        return (word,)
    return word, word.removesuffix("s"), word.removesuffix("es")


@cache
def _names(type: UnitType) -> frozenset[str]:
    names = [type.id, type.name, type_words(type)]
    if isinstance(type, InfantryType) and type.strength:
        names.append(type.strength)
    return frozenset("".join(_words(name)) for name in names)


@cache
def _vocabulary(type: UnitType) -> frozenset[str]:
    words = f"{type_words(type)} {type.group}"
    if isinstance(type, WeaponType):
        words += f" {_ALSO_CALLED.get(type.weapon_kind, '')}"
    if isinstance(type, InfantryType) and type.size is Size.HALF_SQUAD:
        words += " half halfsquad"
    if "MTR" in words:
        words += " mortar"
    return frozenset(form for word in _words(words) for form in _singulars(word))
