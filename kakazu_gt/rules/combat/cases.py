"""Reading a table of cases, each of which begins with whether it applies."""

from collections.abc import Iterable

from kakazu_gt.rules.combat.fire.ift import Factor
from kakazu_gt.rules.ruling import Note, Term, drm


def first_note(cases: Iterable[tuple[object, str, str]]) -> Note | None:
    """The first case that applies gives its words and its rule."""
    return next((Note(why, rule) for applies, why, rule in cases if applies), None)


def halvings(cases: Iterable[tuple[object, str, str]]) -> list[Factor]:
    """Each case that applies halves the FP, with its words and its rule."""
    return [Factor(0.5, Note(why, rule)) for applies, why, rule in cases if applies]


def drms_that_apply(cases: Iterable[tuple[object, int, str]], rule: str) -> list[Term]:
    """Each case that applies gives its DRM and its words. All come under one rule."""
    return [drm(amount, why, rule) for applies, amount, why in cases if applies]
