"""The strongest legal group that some units can make against a target."""

from collections.abc import Sequence
from itertools import combinations

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.adjacency import adjacent, linked
from kakazu_gt.rules.combat.fire.enemy_locations import enemy_locations
from kakazu_gt.rules.combat.fire.fire_groups import (
    FireGroup,
    group_of,
    uses_own_fp,
    why_not_direct,
    why_not_join,
)
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, fires_again
from kakazu_gt.rules.combat.fire.firers import Firer, is_machine_gun, why_not_fire, why_unfit
from kakazu_gt.rules.combat.fire.group_fire import Aim, can_spray, why_out_of_reach
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire, must_bear
from kakazu_gt.rules.combat.fire.targets import struck_at
from kakazu_gt.rules.combat.morale import is_heroic, leadership_of
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal


def best_group(
    view: Situation, units: Sequence[Counter], kind: FireKind, aim: Aim | None = None
) -> FireGroup:
    """Whatever cannot take part is left out. If nothing can, `Refusal` gives the first reason."""
    reasons = [note for each in units if (note := why_unfit(view, each, kind))]
    fit = [each for each in units if not why_unfit(view, each, kind)]
    leaders = sorted((each for each in fit if not uses_own_fp(view, each, fit)), key=leadership_of)
    for directed in (True, False):
        firers = [
            each
            for unit in fit
            for each in _best_use(view, unit, kind, aim, directed, reasons)
            if each.weapon or unit not in leaders
        ]
        group = _in_one_chain(view, FireGroup(tuple(firers), (), kind))
        # A leader fires his own MG only if there is nobody for him to direct.
        led = group._replace(firers=tuple(each for each in group.firers if each.unit not in leaders))
        led = _in_one_chain(view, led)
        if directed and led.firers and (directors := _directors(view, led, leaders)):
            return group_of(view, led._replace(leaders=directors).counters, kind)
    if not group.firers:
        raise Refusal(reasons[0] if reasons else Note("A leader has no FP of his own", "A7.5"))
    return group_of(view, [*group.counters, *_helpers(view, group, leaders)], kind)


def neighbours(view: Situation, units: Sequence[Counter], kind: FireKind) -> list[Counter]:
    """These friends stand ADJACENT to the units, and could join their fire."""
    origins = {outlook(view, each.location) for each in units}
    if any(why_not_join(view, each) for each in units):
        return []
    hexes = {hex for each in origins for hex in (each.hex, *each.hex.neighbours())}
    friends = [
        each
        for hex in sorted(hexes)
        for each in view.stacks.get(hex, ())
        if each.is_infantry
        and each.side is units[0].side
        and not why_not_join(view, each)
        and not why_unfit(view, each, kind)
        and (at := outlook(view, each.location)) not in origins
        and any(adjacent(view, origin, at) for origin in origins)
    ]
    return friends if any(_best_use(view, each, kind, None, True, []) for each in friends) else []


def second_target(view: Situation, firers: Sequence[Counter], at: Location) -> Location:
    """Spraying Fire takes in whichever Location beside the target, and in sight, has the most enemies."""
    side, origin = firers[0].side, firers[0].location
    assert side
    beside = [each for each in enemy_locations(view, side) if each.hex.range_to(at.hex) == 1]
    seen = [each for each in beside if line_of_fire(view, origin, each).likely_clear]
    if not seen:
        raise Refusal(Note("Spraying Fire needs a second target in sight, beside the first", "A9.5"))
    return max(seen, key=lambda each: len(struck_at(view, each, side)))


def _best_use(
    view: Situation, unit: Counter, kind: FireKind, aim: Aim | None, directed: bool, reasons: list[Note]
) -> tuple[Firer, ...]:
    """A unit uses whichever of its own FP and its MG give the most. Why any cannot is added to `reasons`."""
    own = [] if unit.is_leader and not is_heroic(unit) else [Firer(unit)]
    able = []
    for firer in (*own, *(Firer(unit, each) for each in unit.load if is_machine_gun(each))):
        if note := why_not_fire(view, firer, kind) or (aim and _why_not_at(view, firer, kind, aim, directed)):
            reasons.append(note)
        else:
            able.append(firer)
    uses = [use for count in (0, 1, 2) for use in combinations(able, count)]
    legal = [use for use in uses if not any(why_not_fire(view, each, kind, use) for each in use)]
    return max(legal, key=lambda use: sum(_worth(each, kind, aim) for each in use))


def _why_not_at(view: Situation, firer: Firer, kind: FireKind, aim: Aim, directed: bool) -> Note | None:
    for at in filter(None, (aim.at, aim.second)):
        line = line_of_fire(view, outlook(view, firer.unit.location), at)
        try:
            must_bear(view, line)
        except Refusal as refusal:
            return refusal.note
        if aim.second and not can_spray(firer, line.range):
            return Note("Only a MG, or a squad with underlined range within three hexes, can spray", "A7.34")
        if note := why_out_of_reach(view, firer, line, kind, directed):
            return note
    return None


def _worth(firer: Firer, kind: FireKind, aim: Aim | None) -> float:
    long_range = aim is not None and firer.unit.hex.range_to(aim.at.hex) > firer.normal_range
    fp = firer.fp / 2 if long_range else firer.fp
    return fp / 2 if fires_again(firer.counter, kind) else fp


def _in_one_chain(view: Situation, group: FireGroup) -> FireGroup:
    """Those who are cut off from the first firer are left out."""
    origins = group.origins(view)
    if len(origins) < 2:
        return group
    chain = linked(view, origins[0], origins)
    return group._replace(firers=tuple(f for f in group.firers if outlook(view, f.unit.location) in chain))


def _helpers(view: Situation, group: FireGroup, leaders: Sequence[Counter]) -> list[Counter]:
    """A leader with nothing else to do helps one who is alone at a MG (A9.12)."""
    alone = {outlook(view, each.unit.location): each for each in group.firers if each.short_handed}
    idle = {
        at: each
        for each in leaders
        if (at := outlook(view, each.location)) in alone
        and each not in group.units
        and set(each.progress.used) <= {alone[at].counter.id}
        and not each.progress.directed
    }
    return list(idle.values())


def _directors(view: Situation, group: FireGroup, leaders: Sequence[Counter]) -> tuple[Counter, ...]:
    """The best leader of each Location directs, unless some Location has none who would help."""
    able = [each for each in leaders if leadership_of(each) <= 0 and not why_not_direct(view, each, group)]
    best = {outlook(view, each.location): each for each in reversed(able)}
    return tuple(best.values()) if len(best) == len(group.origins(view)) else ()
