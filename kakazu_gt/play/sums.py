"""The sum behind a roll, as lines that an event keeps."""

from collections.abc import Iterable

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.events import SumLine
from kakazu_gt.rules.combat.ift import Attack
from kakazu_gt.rules.ruling import Term, signed


def modifier_lines(drms: Iterable[Term]) -> tuple[SumLine, ...]:
    return tuple(SumLine(signed(each.amount), each.note.why, each.note.rule) for each in drms)


def roll_lines(
    faces: Faces, modifiers: Iterable[SumLine], drm: int, against: str, rule: str
) -> list[SumLine]:
    """The Original roll and its modifiers make the Final one, which is read `against` something."""
    name = "DR" if len(faces) == 2 else "dr"
    return [
        SumLine(str(sum(faces)), f"Original {name}"),
        *modifiers,
        SumLine(f"= {sum(faces) + drm}".replace("-", "−"), f"Final {name}, {against}", rule),
    ]


def attack_lines(attack: Attack, faces: Faces) -> list[SumLine]:
    lines = [SumLine(f"{attack.base:g}", "FP")]
    for each in attack.factors:
        amount = f"{each.plus:+g}" if each.plus else f"×{each.times:g}".replace("×0.5", "×½")
        lines.append(SumLine(amount.replace("-", "−"), each.note.why, each.note.rule))
    if attack.factors:
        lines.append(SumLine(f"= {attack.fp:g}", "FP"))
    if columns := attack.columns_cowered(faces):
        lines.append(SumLine("←" * columns, "Cowering, on doubles", "A7.9"))
    column = attack.column_for(faces)
    against = f"on the {column} column" if column else "with too little FP for any column"
    return lines + roll_lines(faces, modifier_lines(attack.drms), attack.drm, against, "A7.3")
