"""The attacks that a side could make now, and what each is worth. It serves either side."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Selection
from kakazu_gt.play.combat.armor.machine_gun_fire import FireMachineGuns
from kakazu_gt.play.combat.demolition.flame import Flame
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.direct_fire import opening_in
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.ordnance.canister import FireCanister
from kakazu_gt.play.combat.ordnance.ife import FireIFE
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.engine import refusal_of
from kakazu_gt.players.shot_worth import Firing, rough_worth_of, worth_of
from kakazu_gt.rules.combat.fire.enemy_locations import enemy_locations
from kakazu_gt.rules.combat.fire.firers import units_behind
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Refusal

_HEAVY = (Shoot, FireCanister, FireIFE, FireMachineGuns, Flame, ThrowCharge)
_NEAREST, _MOST_WEIGHED = 4, 2
_UNABLE = (Status.BROKEN, Status.MELEE, Status.TI)


class Shot(NamedTuple):
    """A shot is a legal attack. Its `worth` is the Casualty VP that it can be expected to cost the enemy.

    Its `firers` are the units, and any Gun, that take part.
    """

    action: Firing
    worth: float
    firers: tuple[Counter, ...]

    @property
    def at(self) -> Location:
        assert self.action.at
        return self.action.at

    @property
    def range(self) -> int:
        return self.firers[0].hex.range_to(self.at.hex)


def shots(view: View) -> Iterator[Shot]:
    """The viewer's positions give their shots in turn, the nearest to the enemy first.

    Each is worked out only as it is asked for. While a move is paused, they are the shots at the movers.
    """
    for position in positions(view):
        yield from shots_from(view, position)


def positions(view: View) -> list[list[Counter]]:
    """A position is the viewer's units and Guns in one Location. The nearest to the enemy comes first."""
    targets = _targets(view)
    found: dict[Location, list[Counter]] = {}
    for each in view.counters if targets else ():
        armed = each.side is view.viewer and (each.is_unit or each.kind is Kind.GUN) and not each.is_dummy
        if armed and each.on_map and not (each.location.buried or each.has(*_UNABLE)):
            found.setdefault(outlook(view, each.location), []).append(each)
    nearest = sorted(found, key=lambda at: min(at.hex.range_to(each.hex) for each in targets))
    return [found[at] for at in nearest]


def shots_from(view: View, position: Sequence[Counter]) -> list[Shot]:
    """Each weapon of these counters, who share a Location, gives its best shot. The best of all is first."""
    if not (targets := _in_sight(view, position[0].location)):
        return []
    orders = [each for each in _orders(view, position) if _could_fire(view, each)]
    found = (shot for each in orders if (shot := best_shot(view, each, targets)))
    return sorted(found, key=lambda each: each.worth, reverse=True)


def best_shot(view: View, order: Firing, targets: Sequence[Location]) -> Shot | None:
    """An order with no target is aimed at whichever of these promises the most, if any promises anything."""
    aimed = [replace(order, at=at) for at in targets]
    if len(aimed) > _MOST_WEIGHED:
        aimed.sort(key=lambda each: _roughly(view, each), reverse=True)
    found = (shot for each in aimed[:_MOST_WEIGHED] if (shot := _weighed(view, each)))
    return max(found, key=lambda each: each.worth, default=None)


def _targets(view: View) -> list[Location]:
    if opening := opening_in(view):
        return [outlook(view, opening.at)]
    time_to_fire = view.in_phase(Phase.PREP_FIRE, Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE)
    return enemy_locations(view, view.viewer) if view.viewer and time_to_fire else []


def _in_sight(view: View, origin: Location) -> list[Location]:
    """Only the nearest few are worth the arithmetic, with the nearest vehicles however far they are."""
    nearest = sorted(_targets(view), key=lambda at: origin.hex.range_to(at.hex))
    driven = [at for at in nearest if any(each.is_vehicle for each in view.stacks.get(at.hex, ()))]

    def first_seen(places: list[Location], most: int) -> Iterator[Location]:
        return islice((at for at in places if line_of_fire(view, origin, at).likely_clear), most)

    return list(dict.fromkeys((*first_seen(nearest, _NEAREST), *first_seen(driven, _MOST_WEIGHED))))


def _orders(view: View, position: Sequence[Counter]) -> Iterator[Firing]:
    """These are the ways in which the counters might fire, with no target yet."""
    if infantry := [each for each in position if each.is_infantry]:
        yield Fire(tuple(each.id for each in infantry), best=True)
    leaders = [each for each in infantry if each.is_leader]
    orders: list[Firing] = []
    for unit in position:
        if unit.is_infantry and (not unit.load or unit.location.place is Place.ABOARD):
            continue
        for kind in _HEAVY:
            # A mortar that is not picked is still offered, and without the slow search for its targets.
            picked = Selection([unit, *leaders]) if kind is Shoot else Selection([unit], None, unit.load)
            orders += (each.action for each in kind.offers(view, picked) if isinstance(each.action, kind))
    yield from filter(_is_plain, dict.fromkeys(orders))


def _is_plain(order: Firing) -> bool:
    """The engine picks the best shell, and the best of a vehicle's MG, by itself."""
    if isinstance(order, Shoot):
        return not (order.shell or order.desperate)
    return not (isinstance(order, FireMachineGuns) and order.mounts)


def _could_fire(view: View, order: Firing) -> bool:
    with suppress(BadInput, Refusal):
        return not refusal_of(view, order)
    return False


def _roughly(view: View, action: Firing) -> float:
    with suppress(BadInput, Refusal):
        return rough_worth_of(view, action)
    return -1


def _weighed(view: View, action: Firing) -> Shot | None:
    with suppress(BadInput, Refusal):
        if isinstance(action, Fire):  # The best group is found once, and then named.
            group = action.group(view)
            ids = tuple(each.id for each in group.counters)
            action = replace(action, counters=ids, best=False, kind=group.kind)
        if not refusal_of(view, action) and (worth := worth_of(view, action)) > 0:
            return Shot(action, worth, _firers(view, action))
    return None


def _firers(view: View, action: Firing) -> tuple[Counter, ...]:
    named = view.named(action.counters)
    firers = [*units_behind(view, named), *(each for each in named if each.kind is Kind.GUN)]
    if isinstance(action, Shoot | FireIFE) and (crew := action.piece(view).crew):
        firers.append(crew)
    return tuple({each.id: each for each in firers}.values())
