"""What a hit does on the IFT (C3.32, C3.33, C3.71, C8.31)."""

from kakazu_gt.game.armament import Armament, Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.fire.cover import tem_in
from kakazu_gt.rules.combat.fire.ift import Attack, Factor
from kakazu_gt.rules.combat.fire.targets import Party, party_words
from kakazu_gt.rules.ruling import Note, drm


def blast(
    view: Situation,
    armament: Armament,
    shell: Shell,
    target_type: TargetType,
    origin: Location,
    party: Party,
    critical: bool,
) -> Attack:
    """On the Infantry Target Type, TEM has already counted To Hit."""
    fp = armament.firepower or 0
    if shell is Shell.AP:
        fp = 2 if (armament.calibre or 0) >= 37 else 1
    tem = tem_in(view, origin, party.at, party.units)[:1]
    attack = Attack(party_words(view, party, True), fp, at=party.at, targets=party.ids)
    if critical:
        turned = (drm(-abs(each.amount), f"{each.note.why}, reversed", "C3.71") for each in tem)
        return attack._replace(factors=(Factor(2, Note("a Critical Hit", "C3.71")),), drms=tuple(turned))
    if target_type is TargetType.AREA:
        return attack._replace(factors=(Factor(0.5, Note("the Area Target Type", "C3.33")),), drms=tuple(tem))
    return attack
