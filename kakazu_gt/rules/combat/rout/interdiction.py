"""The NMC of a unit that is Interdicted: its DRM and its odds (A10.53)."""

from collections.abc import Sequence
from itertools import product

from kakazu_gt.game.counters import Counter
from kakazu_gt.rules.combat.morale import face_of, leadership_of
from kakazu_gt.rules.ruling import Term, drm


def escort_drms(unit: Counter, leaders: Sequence[Counter]) -> list[Term]:
    """The best leader who routs along lends his DRM, except to a leader as good as he (A10.711, A10.22)."""
    able = [each for each in leaders if not unit.is_leader or face_of(each).morale > face_of(unit).morale]
    best = min(able, key=leadership_of, default=None)
    return [drm(leadership_of(best), best.title, "A10.711")] if best else []


def interdiction_odds(morale: int, modifier: int) -> tuple[tuple[str, float], ...]:
    rolls = [sum(faces) for faces in product(range(1, 7), repeat=2) if faces != (6, 6)]
    return (
        ("routs on", sum(each + modifier < morale for each in rolls) / 36),
        ("pinned", sum(each + modifier == morale for each in rolls) / 36),
        ("Casualty Reduction", sum(each + modifier > morale for each in rolls) / 36),
        ("eliminated", 1 / 36),
    )
