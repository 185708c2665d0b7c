"""The ways to fire that a selection is offered, the likeliest first."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Blank, Option, Selection, Wanted, owner_of
from kakazu_gt.play.direct_fire import OTHER_DRM, TARGET
from kakazu_gt.rules.combat.best_group import best_group, neighbours
from kakazu_gt.rules.combat.fire_groups import is_machine_gun
from kakazu_gt.rules.combat.fire_kinds import usual_kind
from kakazu_gt.rules.combat.opportunities import time_to_fire
from kakazu_gt.rules.ruling import Refusal

_FP = Blank("fp", Wanted.NUMBER, "FP", least=1)
_RANGE = Blank("range", Wanted.NUMBER, "Range", least=1, most=30)


def fire_offers(fire: Callable[..., Action], view: View, selection: Selection) -> Iterator[Option]:
    """`fire` makes the action. Only a vehicle's or a Gun's FP has to be typed."""
    if not (view.turn and owner_of(selection.counters)):
        return
    units = [each for each in selection.counters if each.is_infantry]
    if not units:
        if all(each.is_vehicle or each.kind is Kind.GUN for each in selection.counters):
            by_hand, usual = fire(selection.ids, fp=4, range=8), time_to_fire(view, selection.counters)
            yield Option(by_hand, "Fire by hand", TARGET, usual=usual, figures=(_FP, _RANGE, OTHER_DRM))
        return

    def option(text: str, ids: tuple[str, ...], usual: bool = False, **how: bool) -> Option:
        return Option(fire(ids, **how), text, TARGET, usual=usual, figures=(OTHER_DRM,))

    ids = tuple(each.id for each in units)
    yield option("Fire", ids, usual=True, best=True)
    with suppress(Refusal):
        kind = usual_kind(view, units)
        group = best_group(view, units, kind)
        if others := neighbours(view, units, kind):
            yield option("Fire with neighbours", (*ids, *(each.id for each in others)), usual=True, best=True)
        if any(each.type.spraying_fire for each in group.firers):
            yield option("Spraying Fire", ids, best=True, spray=True)
        guns = [each for unit in units for each in unit.load if is_machine_gun(each)]
        if guns and kind.at_movers:
            yield option("Fire, and lay a Fire Lane", ids, usual=True, best=True, lane=True)
        own = tuple(each.id for each in units if not each.is_leader)
        if guns and own:
            yield option("Fire without MG", (*own, *(each.id for each in group.leaders)))
            for gun in guns:
                leaders = (each.id for each in group.leaders if each.location == gun.location)
                yield option(f"Fire only the {gun.title}", (gun.id, *leaders))
