"""Checks on the counters that an action names. Each raises `BadInput` if they do not suit."""

from collections.abc import Iterable, Sequence

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.view import View


def counter_named(view: Situation, id: CounterId) -> Counter:
    if id not in view.by_id:
        raise BadInput(f"There is no counter {quoted(id)}.", id)
    return view.by_id[id]


def infantry_named(view: Situation, id: CounterId) -> Counter:
    if not (unit := counter_named(view, id)).is_infantry:
        raise BadInput(f"{unit.title} is not Infantry.", id)
    return unit


def only_one(view: Situation, ids: tuple[CounterId, ...], what: str) -> Counter:
    if len(ids) > 1:
        raise BadInput(f"Name one {what} at a time.")
    return view.by_id[ids[0]]


def only_vehicle(view: View, ids: tuple[str, ...]) -> Counter:
    first, *others = view.named(ids)
    if others or not first.is_vehicle:
        raise BadInput("That is done by one vehicle or craft.")
    return first


def must_be_infantry(view: View, ids: tuple[str, ...]) -> None:
    if not all(each.is_infantry for each in view.named(ids)):
        raise BadInput("That is done by Infantry.")


def must_be_known(counters: Iterable[Counter]) -> None:
    if any(each.kind is Kind.UNKNOWN for each in counters):
        raise BadInput("Only its own side knows what is under a “?”.")


def must_stand_alone(view: View, counters: Sequence[Counter]) -> None:
    if carried := [each for each in counters if each.kind is Kind.WEAPON and view.bearer_of(each)]:
        raise BadInput(f"The {carried[0].title} is carried, so it goes with its bearer.")


def must_be_within_reach(unit: Counter, weapon: Counter, *kinds: Kind) -> None:
    """A unit takes only a weapon of these kinds, in its own hex."""
    if weapon.kind not in kinds:
        raise BadInput(f"{weapon.title} cannot be carried.")
    if weapon.hex != unit.hex:
        raise BadInput(f"The {weapon.title} is not in {unit.hex}.")
