"""The chance of each harm from a shell that has hit."""

from collections import defaultdict
from collections.abc import Sequence

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.fire.harm_odds import Harm, harm_odds
from kakazu_gt.rules.combat.fire.ift import THROWS, Attack
from kakazu_gt.rules.combat.ordnance.gun_targets import gun_among
from kakazu_gt.rules.combat.results.explosions import Explosion, Source, demolishes


def hit_odds(
    view: Situation, attack: Attack, explosion: Explosion, throws: Sequence[Faces] = THROWS
) -> dict[Harm, float]:
    """Each chance is that this is the worst to befall the attack's targets, their Gun, or their shelter.

    A Gun that nobody mans counts as broken if it malfunctions. With nothing to harm, there are no odds.
    """
    if not attack.targets:
        return {}
    gun, odds = gun_among(view, view.named(attack.targets)), defaultdict[Harm, float](float)
    alone = any(each.kind is Kind.GUN for each in view.named(attack.targets))
    others = []
    for faces in throws:
        direct = gun and attack.outcome(faces).startswith("K/")
        ruined = gun and (attack.critical or "KIA" in attack.outcome(faces))
        if ruined or (direct and explosion.source is Source.AP) or demolishes(view, explosion, attack, faces):
            odds[Harm.ELIMINATED] += 1 / len(throws)
        elif direct and alone:
            odds[Harm.BROKEN] += 1 / len(throws)
        else:
            others.append(faces)
    to_units = {harm: 36 * each / len(throws) for harm, each in harm_odds(view, attack, others).items()}
    if not (gun or odds or to_units):
        return {}
    for harm, chance in (to_units or {Harm.NONE: len(others) / len(throws)}).items():
        odds[harm] += chance
    return {harm: odds[harm] for harm in reversed(Harm) if odds[harm]}
