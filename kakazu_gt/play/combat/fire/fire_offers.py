"""The ways to fire that a selection is offered, the likeliest first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Blank, Option, Selection, Wanted, owner_of
from kakazu_gt.play.combat.fire.direct_fire import OTHER_DRM, TARGET
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.rules.combat.armor.crews import has_machine_guns
from kakazu_gt.rules.combat.fire.best_group import best_group, neighbours
from kakazu_gt.rules.combat.fire.fire_kinds import time_to_fire, usual_kind
from kakazu_gt.rules.combat.fire.firers import is_machine_gun
from kakazu_gt.rules.ruling import Refusal

_FP = Blank("fp", Wanted.NUMBER, "FP", least=1)
_RANGE = Blank("range", Wanted.NUMBER, "Range", least=1, most=30)


def fire_offers(fire: Callable[..., Action], view: View, selection: Selection) -> Iterator[Option]:
    """`fire` makes the action. Only a vehicle's or a Gun's FP has to be typed."""
    if not (view.turn and owner_of(selection.counters)):
        return
    units = [each for each in selection.counters if each.is_infantry]
    if not units:
        known = any(map(has_machine_guns, selection.counters))
        if all(each.is_vehicle or each.kind is Kind.GUN for each in selection.counters) and not known:
            by_hand, usual = fire(selection.ids, fp=4, range=8), time_to_fire(view, selection.counters)
            yield Option(by_hand, "Fire by hand", TARGET, usual=usual, figures=(_FP, _RANGE, OTHER_DRM))
        return

    guns = [each for unit in units for each in unit.load if is_machine_gun(each)]
    left_out = tuple(each.id for each in guns if each not in selection.weapons)

    def best(text: str, firers: Sequence[Counter], usual: bool = True, **how: bool) -> Option:
        action = fire(ids_of(firers), best=True, without=left_out, **how)
        return Option(action, text, TARGET, usual=usual, figures=(OTHER_DRM,))

    yield best("Fire", units)
    with suppress(Refusal):
        kind = usual_kind(view, units)
        group = best_group(view, units, kind)
        if others := neighbours(view, units, kind):
            adds = any(any(fire((each.id,), best=True).targets(view)) for each in others)
            yield best("Fire with neighbours", [*units, *others], usual=adds)
        if any(each.type.spraying_fire for each in group.firers):
            yield best("Spraying Fire", units, usual=False, spray=True)
        if len(guns) > len(left_out) and kind.at_movers:
            yield best("Fire, and lay a Fire Lane", units, lane=True)
        for gun in guns:
            alone = fire((gun.id, *(each.id for each in group.leaders if each.location == gun.location)))
            yield Option(alone, f"Fire only the {gun.title}", TARGET, usual=False, figures=(OTHER_DRM,))
