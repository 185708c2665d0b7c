"""The arithmetic of direct fire, as explanations."""

from collections.abc import Iterable, Sequence

from kakazu_gt.play.explanation import Explanation, Line, Sum
from kakazu_gt.rules.combat.charges import Throw
from kakazu_gt.rules.combat.ift import Attack, Factor, column
from kakazu_gt.rules.combat.to_hit import ToHit
from kakazu_gt.rules.ruling import Note, Term, capital, percent, signed, total

_COWERING = {
    1: Note("The odds allow for cowering", "A7.9"),
    2: Note("The odds allow for cowering, by two columns for the Inexperienced", "A19.33"),
}


def ift_explained(attacks: Sequence[Attack]) -> Explanation:
    """The first attack is on the target, and any others are on the caves beside it."""
    first, *others = attacks
    sums = (_sum("", first), *(_sum(f"{capital(each.target)}: {_strength(each)}", each) for each in others))
    notes = (_COWERING[first.cowers],) if first.cowers else ()
    return Explanation(f"{capital(first.target)}: {_strength(first)}", sums, notes)


def to_hit_explained(shot: ToHit) -> Explanation:
    needs = shot.number - total(shot.drms)
    odds = [("hit", shot.hits)]
    notes = []
    if shot.improbable:
        notes.append(Note("Only an Improbable Hit can hit", "C3.6"))
    if others := len(shot.others):
        within = "1" if others == 1 else f"1 to {others}"
        odds.append(("another cave", shot.strays))
        notes.append(Note(f"A miss by {within}, and then a dr of {within}, hits another cave", "KR4"))
    odds.append(("miss", 1 - sum(chance for _, chance in odds)))
    lines = (Line(str(shot.number), Note("Modified To Hit Number", "C3.3")), *_drms(shot.drms))
    hits = "an Improbable Hit" if shot.improbable else f"hits on {needs} or less"
    return Explanation(f"Cave {shot.target.cave_name}: {hits}", (Sum("", lines, tuple(odds)),), tuple(notes))


def throw_explained(charge: Throw) -> Explanation:
    odds = (("goes in", charge.chance), ("drops outside", 1 - charge.chance))
    sums = (
        Sum("", _drms(charge.drms), odds),
        _sum(f"If it goes in: {_strength(charge.inside)}", charge.inside),
        *(_sum(f"If it drops, {each.target}: {_strength(each)}", each) for each in charge.outside),
    )
    destroys = Note(f"If it goes in, it eliminates the cave {percent(charge.destroys)} of the time", "G11.88")
    return Explanation(f"The DC goes in on a dr of {charge.needs} or less", sums, (destroys,))


def _strength(attack: Attack) -> str:
    used = column(attack.fp)
    return f"{used} column, DRM {signed(attack.drm)}" if used else "under 1 FP"


def _sum(title: str, attack: Attack) -> Sum:
    lines = (
        Line(f"{attack.base:g}", Note("FP", "A7.2")),
        *(Line(_factor_text(each), each.note) for each in attack.factors),
        *_drms(attack.drms),
    )
    return Sum(title, lines, tuple(attack.odds().items()))


def _factor_text(factor: Factor) -> str:
    if factor.plus:
        return f"{factor.plus:+g}".replace("-", "−")
    return "×½" if factor.times < 1 else f"×{factor.times:g}"


def _drms(drms: Iterable[Term]) -> tuple[Line, ...]:
    return tuple(Line(signed(each.amount), each.note) for each in drms)
