"""What one side knows of a game. Everything that is shown, or ruled on for that side, comes through here."""

from collections import Counter as Tally
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Decision
from kakazu_gt.game.equipment import FORTIFICATIONS_AT, UNKNOWN
from kakazu_gt.game.events import Log
from kakazu_gt.game.forces import Tray, Troops
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex


@dataclass(frozen=True)
class View(Situation):
    """A view is the situation as its `viewer` knows it. The umpire, who is None, knows all but the dice."""

    viewer: Side | None = None

    @property
    def hexes_in_question(self) -> tuple[Hex, ...]:
        """The pending decision is about these hexes: its own, its counters', and those that it offers."""
        if not self.pending:
            return ()
        counters = (self.by_id[id] for id in self.pending.counters if id in self.by_id)
        hexes = [self.pending.hex, *(each.hex for each in counters), *self.hexes_on_offer.values()]
        return tuple(dict.fromkeys(filter(None, hexes)))

    @property
    def hexes_on_offer(self) -> dict[str, Hex]:
        """Each of the pending choices that is a place gives its hex, by the choice's id."""
        hexes = {}
        for choice in self.pending.choices if self.pending else ():
            with suppress(BadInput):  # A choice of place has its Location's name as its id.
                if choice.id not in self.by_id:
                    hexes[choice.id] = self.board.grid.hex(choice.id.partition(":")[0])
        return hexes


_SHARED = [each.name for each in fields(Situation)]
_lately: deque[tuple[Situation, Side | None, View]] = deque(maxlen=4)  # Hashing a game would cost as much.


def seen_by(situation: Situation, side: Side | None) -> View:
    """Every secret is filtered out here. One side's view of the other's has only what both know."""
    if isinstance(situation, View) and side in (None, situation.viewer):
        return situation
    for each, viewer, view in tuple(_lately):  # Another thread may add to it.
        if viewer is side and _is_the_same(each, situation):
            return view
    known = {name: getattr(situation, name) for name in _SHARED}
    view = View(**known | (_known_to(situation, side) if side else {}), viewer=side)
    _lately.append((situation, side, view))
    return view


def _is_the_same(one: Situation, other: Situation) -> bool:
    """A game that has changed only in its agenda or its dice looks as it did."""
    return type(one) is type(other) and all(getattr(one, name) is getattr(other, name) for name in _SHARED)


def seen_by_both(situation: Situation) -> View:
    return seen_by(seen_by(situation, Side.JAPANESE), Side.AMERICAN)


def shown_to(counter: Counter, side: Side | None) -> Counter | None:
    """A side sees a counter as it is, as a “?” with no id, or not at all."""
    if side is None or counter.side in (None, side):
        return counter
    if not counter.is_secret:
        counter = _gunnery_veiled(counter)
        return replace(counter, strength=0) if counter.strength and not counter.strength_known else counter
    if counter.has(Status.HIDDEN):
        return None
    crest = counter.facing if counter.location.place in (Place.CREST, Place.CLIMB) else 0
    status = frozenset({Status.CONCEALED})
    return Counter(UNKNOWN, counter.location, counter.side, crest, status, aboard=counter.aboard)


def _gunnery_veiled(counter: Counter) -> Counter:
    if any(each.gunnery.has_secrets for each in counter.load):
        counter = replace(counter, load=tuple(map(_gunnery_veiled, counter.load)))
    return replace(counter, gunnery=counter.gunnery.in_public()) if counter.gunnery.has_secrets else counter


def masked(situation: Situation, at: Location, side: Side) -> Location:
    """A side may know only part of a Location. A unit seen in a foxhole would give away a hidden one."""
    kinds = FORTIFICATIONS_AT.get(at.place, ())
    works = [each for each in situation.stacks.get(at.hex, ()) if each.kind in kinds]
    return Location(at.hex) if works and not any(shown_to(each, side) for each in works) else at


def true_ids(situation: Situation, side: Side | None) -> dict[CounterId, CounterId]:
    """Each “?” has a stand-in id in a side's view, which maps to its real id here."""
    shown = _counters_shown(situation, side) if side else {}
    return {counter.id: id for id, counter in shown.items() if counter.id != id}


def _known_to(situation: Situation, side: Side) -> dict[str, Any]:
    """A side sees these fields otherwise than they are."""
    already_filtered = isinstance(situation, View) and situation.viewer is not None
    shown = _counters_shown(situation, side)
    known: dict[str, Any] = {
        "trays": _trays_shown(situation, side),
        "counters": tuple(shown.values()),
        "scenario": situation.scenario.known_to(side),
        "card": situation.card.known_to(side),
        "score": situation.score.known_to(side, already_filtered),
        "batteries": tuple(each if each.side is side else each.in_public() for each in situation.batteries),
        "log": Log() if already_filtered else situation.log.told_to(side),
    }
    if situation.pending and situation.pending.secret and situation.pending.side is not side:
        known["pending"] = Decision(side.enemy, f"The {side.enemy.capitalize()} side has a decision to make")
    elif situation.pending:
        known["pending"] = _decision_shown(situation, situation.pending, side, shown)
    if situation.fire_lanes:
        weapons = {weapon.id for each in shown.values() for weapon in each.load}
        known["fire_lanes"] = tuple(
            each if each.weapon in weapons else each._replace(weapon="") for each in situation.fire_lanes
        )
    if side is Side.JAPANESE:
        return known
    return known | {
        "caves": tuple(cave._replace(primary=False) for cave in situation.caves if not cave.hidden),
        "tunnels": (),
    }


def _trays_shown(situation: Situation, side: Side) -> tuple[Tray, ...]:
    """A side sees whether an enemy group has troops left in its tray, but not which."""
    enemy, theirs = side.enemy, situation.scenario.of(side.enemy)
    trays = [tray for tray in situation.trays if tray.side is side]
    for group in theirs.groups:
        left = (Troops(UNKNOWN),) if situation.tray_of(enemy, group.name) else ()
        trays.append(Tray(enemy, left, group.name))
    return (*trays, Tray(enemy, ())) if theirs.allowance.dummies else tuple(trays)


def _decision_shown(
    situation: Situation, decision: Decision, side: Side, shown: dict[CounterId, Counter]
) -> Decision:
    def as_seen(ids: tuple[CounterId, ...]) -> tuple[CounterId, ...]:
        return tuple(shown[id].id for id in ids if id in shown)

    if opening := decision.opening:
        at = masked(situation, opening.at, side)
        opening = opening._replace(movers=as_seen(opening.movers), at=at, shots=as_seen(opening.shots))
        opening = opening if side is decision.side else opening._replace(rounds=())
    decision = replace(decision, counters=as_seen(decision.counters), opening=opening)
    if side is decision.side:
        return decision
    choices = tuple(each for each in decision.choices if each.id not in decision.private)
    return replace(decision, choices=choices, private=())


def _may_not_look_yet(situation: Situation, side: Side) -> bool:
    """A side whose groups all enter sees its enemy's setup only once it is beneath its “?” (A12.12)."""
    groups = situation.scenario.of(side).groups
    return (
        not situation.turn
        and situation.card.period <= 1
        and bool(groups)
        and all(each.entry for each in groups)
    )


def _counters_shown(situation: Situation, side: Side) -> dict[CounterId, Counter]:
    """What a side sees is keyed by its real id. A “?” goes by its hex, since an id could betray it."""
    unseen_craft = {
        each.id
        for each in situation.counters
        if each.side is side.enemy and each.is_secret and each.is_carrier
    }
    shown, unknowns = {}, Tally[Hex]()
    unseen_side = side.enemy if _may_not_look_yet(situation, side) else None
    for counter in situation.counters:
        seen = shown_to(counter, side)
        if not seen or counter.aboard in unseen_craft or (unseen_side and counter.side is unseen_side):
            continue
        if counter.is_secret and seen is not counter:
            unknowns[seen.hex] += 1
            seen = replace(seen, id=f"?{seen.hex}-{unknowns[seen.hex]}")
        if seen.location.place in FORTIFICATIONS_AT:
            seen = seen.at(masked(situation, seen.location, side))
        shown[counter.id] = seen
    return shown
