"""The player's own hand: placing, marking and removing counters, with no ruling."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter, Kind, Status
from kakazu_gt.game.location import Location, Place, location_words
from kakazu_gt.game.state import MOST_COUNTERS, Game
from kakazu_gt.game.units import InfantryType, UnitType
from kakazu_gt.game.view import about, shown_to
from kakazu_gt.rules.play.revealing import reveal_entered, reveal_seen
from kakazu_gt.rules.ruling import Note

MOST_LETTERS = 200


def place(game: Game, counter: Counter) -> Game:
    if len(game.counters) >= MOST_COUNTERS:
        raise BadInput(f"A game holds {MOST_COUNTERS:,} counters at most.")
    where = location_words(game.board, counter.location)
    return reveal_seen(game.added(counter).noted(about([counter], lambda who: f"{who}: placed, {where}")))


def remove(game: Game, ids: Sequence[int]) -> Game:
    """What a unit carried stays behind (A4.431)."""
    gone = [game.counters[id] for id in ids]
    dropped = [
        replace(weapon, status=each.status & {Status.HIDDEN})
        for each in gone
        if game.turn
        for weapon in each.load
    ]
    return (
        game.changed(dict.fromkeys(ids))
        .added(*dropped)
        .noted(about(gone, lambda who: f"{who}: removed from {gone[0].hex}"))
    )


def relocate(
    game: Game, ids: Sequence[int], to: Location, facing: int | None = None, despite: Note | None = None
) -> Game:
    """At no cost: in setup, or `despite` a refusal."""

    def moved(each: Counter) -> Counter:
        turned = replace(each, facing=facing) if facing is not None else each
        kept = each.sides if each.kind is Kind.TRAIL_BREAK else ()
        fits = each.is_infantry or (to.underground and each.kind in (Kind.GUN, Kind.WEAPON))
        there = to if fits or to.place in (Place.UNDER, Place.OFF_MAP) else Location(to.hex)
        cave = game.cave_at(there)
        if there.buried or (cave and (cave.hidden or not game.turn)):  # G11.3
            turned = turned.marked(Status.HIDDEN).marked(Status.CONCEALED, on=False)
        return _tidy(replace(turned.at(there), sides=kept, value=0 if each.is_unit else each.value))

    overruled = f" (overruled: {despite})" if despite else ""
    first = game.counters[ids[0]]
    origin = "" if first.location.underground else f"{first.hex} "
    game = _edit(game, ids, moved, f"{origin}to {location_words(game.board, to)}, by hand{overruled}")
    return reveal_seen(reveal_entered(game, to, first.side) if game.turn and first.is_unit else game)


def mark(game: Game, ids: Sequence[int], status: Status, on: bool) -> Game:
    def marked(each: Counter) -> Counter:
        if status not in each.statuses or (status is Status.HIDDEN and each.location.buried):
            return each
        if status is Status.BROKEN and on:  # It loses CX (A4.51), and any concealment (A12.14).
            each = each.marked(Status.CX, Status.PINNED, Status.CONCEALED, on=False)
            each = each.marked(Status.HIDDEN, on=each.has(Status.HIDDEN) and each.location.underground)
        return each.marked(status, on=on)

    return reveal_seen(_edit(game, ids, marked, status.words if on else f"no longer {status.words}"))


def turn(game: Game, ids: Sequence[int], hexspines: int) -> Game:
    def turned(each: Counter) -> Counter:
        if each.kind is Kind.TRAIL_BREAK:  # Right swings its second end round, and left the whole of it.
            first, second = each.sides
            ends = (
                {(first - 1) % 6, (second - 1) % 6}
                if hexspines < 0
                else {first, (second + 1 + (second == (first + 5) % 6)) % 6}
            )
            return replace(each, sides=tuple(sorted(ends)))
        return replace(each, facing=(each.facing + hexspines) % 6) if each.faces and not each.sides else each

    return _edit(game, ids, turned, "turned")


def rename(game: Game, id: int, name: str) -> Game:
    return _edit(game, [id], lambda each: replace(each, name=name.strip()[:MOST_LETTERS].strip()), "renamed")


def set_value(game: Game, id: int, value: int, weapon: int | None = None) -> Game:
    """A counter's own value, or that of one of the weapons that it carries."""

    def changed(each: Counter) -> Counter:
        if weapon is None:
            return replace(each, value=value)
        return replace(
            each,
            load=tuple(replace(one, value=value) if n == weapon else one for n, one in enumerate(each.load)),
        )

    return _edit(game, [id], changed, "changed")


def reduce(game: Game, id: int, types: Mapping[str, UnitType]) -> Game:
    """A step lost: to a half-squad, but for the Japanese by way of a reduced squad (G1.12)."""
    type = game.counters[id].type
    assert isinstance(type, InfantryType)
    return _edit(game, [id], lambda each: replace(each, type=types[type.reduced]), "loses a step")


def give(game: Game, weapon: Counter, carrier: int, lying: int | None = None) -> Game:
    """A new weapon, or one that was `lying` in the hex."""
    unit = game.counters[carrier]
    weapon = Counter(weapon.type, unit.location, unit.side, name=weapon.name, value=weapon.value)
    game = _edit(game, [carrier], lambda each: replace(each, load=(*each.load, weapon)), "takes a weapon")
    return game if lying is None else game.changed({lying: None})


def drop(game: Game, carrier: int, weapon: int) -> Game:
    unit = game.counters[carrier]
    dropped = replace(unit.load[weapon], status=unit.status & {Status.HIDDEN, Status.CONCEALED})
    kept = unit.load[:weapon] + unit.load[weapon + 1 :]
    return _edit(game, [carrier], lambda each: replace(each, load=kept), "drops a weapon").added(dropped)


def _tidy(counter: Counter) -> Counter:
    """Infantry has a facing only in Crest status."""
    keeps = counter.faces or counter.location.place is Place.CREST
    return counter if keeps else replace(counter, facing=0)


def _edit(game: Game, ids: Sequence[int], change: Callable[[Counter], Counter], what: str) -> Game:
    """It is told as openly as the counters are shown afterwards."""
    changed = {id: change(game.counters[id]) for id in ids}
    entry = about(list(changed.values()), lambda who: f"{who}: {what}")
    enemy = entry.secret and entry.secret.enemy
    if enemy and all(
        shown_to(each, enemy) == shown_to(game.counters[id], enemy) for id, each in changed.items()
    ):
        entry = entry._replace(public="")  # What befalls a concealed unit is its owner's secret.
    return game.changed(changed).noted(entry)
