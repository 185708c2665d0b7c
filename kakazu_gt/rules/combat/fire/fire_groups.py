"""Who may fire together, who may direct them, and whether they cower (A7.5, A7.9)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.adjacency import linked
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, fires_again
from kakazu_gt.rules.combat.fire.firers import (
    Firer,
    units_behind,
    why_not_fire,
    why_unfit,
)
from kakazu_gt.rules.combat.morale import is_fanatic, is_heroic, leadership_of
from kakazu_gt.rules.combat.stealth import is_inexperienced
from kakazu_gt.rules.landing.shore import fanatic, wading
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal


class FireGroup(NamedTuple):
    """A fire group makes one attack. It has `leaders` only if one directs it in each of its Locations."""

    firers: tuple[Firer, ...]
    leaders: tuple[Counter, ...]
    kind: FireKind

    @property
    def side(self) -> Side:
        side = self.firers[0].unit.side
        assert side
        return side

    @property
    def units(self) -> list[Counter]:
        """These units fire, with their own FP or with a weapon."""
        men = (unit for each in self.firers for unit in (each.unit, each.helper) if unit)
        return list({each.id: each for each in men}.values())

    @property
    def counters(self) -> list[Counter]:
        """These are the counters that an action names to make this group."""
        helpers = (each.helper for each in self.firers if each.helper)
        return [*(each.counter for each in self.firers), *helpers, *self.leaders]

    def origins(self, view: Situation) -> list[Location]:
        return list(dict.fromkeys(outlook(view, each.unit.location) for each in self.firers))


def can_direct(unit: Counter) -> bool:
    """A leader directs fire unless he is broken, pinned or berserk (A7.53, A7.831, A15.41)."""
    return unit.is_leader and not unit.has(Status.BROKEN, Status.PINNED, Status.BERSERK)


def uses_own_fp(view: Situation, unit: Counter, company: Sequence[Counter]) -> bool:
    """A heroic leader fires as a hero, unless his leadership would do as much for others (A15.21, A15.24)."""
    if not (unit.is_leader and is_heroic(unit)):
        return not unit.is_leader
    origins = {outlook(view, each.location) for each in company}
    leads = leadership_of(unit) < 0 and len(origins) == 1 and any(not each.is_leader for each in company)
    return not (leads or unit.progress.directed)


def group_of(view: Situation, counters: Sequence[Counter], kind: FireKind) -> FireGroup:
    """The units use their own FP, the weapons fire, and the leaders direct, or `Refusal` says why not."""
    for unit in units_behind(view, counters):
        if note := why_unfit(view, unit, kind):
            raise Refusal(note)
    weapons = [Firer(view.bearer_of(each) or each, each) for each in counters if not each.is_unit]
    at_a_weapon = {each.unit.id for each in weapons}
    free = [each for each in counters if each.is_unit and not (each.is_smc and each.id in at_a_weapon)]
    weapons = [_with_helper(view, each, free) for each in weapons]
    company = [*free, *(each.unit for each in weapons)]
    fighters = [each for each in free if uses_own_fp(view, each, company)]
    again = {each.id for each in fighters if kind.at_movers and fires_again(each, kind)}
    weapons = [_sustained(each) if each.unit.id in again else each for each in weapons]
    firers = (*map(Firer, fighters), *weapons)
    if not firers:
        raise Refusal(Note("A leader has no FP of his own", "A7.5"))
    for firer in firers:
        if note := why_not_fire(
            view, firer, kind, [each for each in firers if each.unit.id == firer.unit.id]
        ):
            raise Refusal(note)
    group = FireGroup(firers, (), kind)
    _check_together(view, group)
    leaders = [each for each in free if each not in fighters]
    for leader in leaders:
        if note := why_not_direct(view, leader, group):
            raise Refusal(note)
    everywhere = {outlook(view, each.location) for each in leaders} == set(group.origins(view))
    return group._replace(leaders=tuple(leaders)) if everywhere else group


def why_not_join(view: Situation, unit: Counter) -> Note | None:
    """The note says why a unit cannot fire together with those in another Location."""
    if unit.location.place is Place.PILLBOX:
        return Note("Units in a pillbox form no group with those outside it", "A7.5")
    if unit.has(Status.BERSERK):
        return Note("A berserk unit joins no group of several Locations", "A7.54")
    if wading(view.board, unit):
        return Note("A unit that is Wading joins no group of several Locations", "G13.421")
    if fanatic(view.board, unit) and view.board.has(unit.hex, Terrain.BEACH):
        return Note("The assault forms no group of several hexes from the beach", "G14.25")
    if unit.aboard:
        return Note("A Passenger joins no group of several Locations", "D6.64")
    return None


def why_not_direct(view: Situation, leader: Counter, group: FireGroup) -> Note | None:
    return why_not_direct_at(view, leader, group.origins(view), {each.counter.id for each in group.firers})


def why_not_direct_at(
    view: Situation, leader: Counter, origins: Iterable[Location], firers: set[CounterId]
) -> Note | None:
    if not can_direct(leader):
        return Note("A pinned or berserk leader cannot direct fire", "A7.831")
    if wading(view.board, leader):
        return Note("A leader who is Wading cannot direct fire", "G13.421")
    if outlook(view, leader.location) not in origins:
        return Note("A leader directs only the fire from his own Location", "A7.531")
    done = leader.progress.used or leader.has(Status.PREP_FIRE, Status.FIRST_FIRE, Status.FINAL_FIRE)
    if done and not firers <= set(leader.progress.directed):
        return Note(f"{leader.title} has had his turn, and may direct only the same firers again", "A7.53")
    return None


def columns_cowered(view: Situation, group: FireGroup) -> int:
    """Doubles cost an undirected group this many columns (A7.9, A19.33)."""
    prone = liable_to_cower(view, group)
    if not prone:
        return 0
    return 2 if any(is_inexperienced(view, each) for each in prone) else 1


def liable_to_cower(view: Situation, group: FireGroup) -> list[Counter]:
    """SMC, berserkers and Fanatics never cower (A7.9)."""
    if group.leaders:
        return []
    return [
        each
        for each in group.units
        if not (each.is_smc or each.has(Status.BERSERK) or is_fanatic(view, each))
    ]


def _sustained(firer: Firer) -> Firer:
    """A MG uses Sustained Fire beside a unit that fires again, even if it has kept its ROF (A8.3)."""
    fresh = not firer.counter.has(Status.FIRST_FIRE, Status.FINAL_FIRE)
    return firer._replace(weapon=firer.counter.marked(Status.FIRST_FIRE)) if fresh else firer


def _with_helper(view: Situation, firer: Firer, free: list[Counter]) -> Firer:
    """Another SMC who is named with a leader's MG helps him to fire it, and is taken out of `free`."""
    if not firer.unit.is_leader:
        return firer
    here = outlook(view, firer.unit.location)
    able = [
        each
        for each in free
        if each.is_smc
        and outlook(view, each.location) == here
        and set(each.progress.used) <= {firer.counter.id}
        and not each.progress.directed
    ]
    if not able:
        return firer
    helper = max(able, key=leadership_of)
    free.remove(helper)
    return firer._replace(helper=helper)


def _check_together(view: Situation, group: FireGroup) -> None:
    origins = group.origins(view)
    if len(origins) == 1:
        return
    for unit in group.units:
        if note := why_not_join(view, unit):
            raise Refusal(note)
    if len(linked(view, origins[0], origins)) < len(origins):
        raise Refusal(Note("Each Location of a fire group must be ADJACENT to another", "A7.5"))
