"""The player's own hand: placing, marking and removing counters, with no ruling."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from kakazu_gt.board import Terrain
from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import MOST_COUNTERS, Game
from kakazu_gt.game.units import InfantryType, UnitType
from kakazu_gt.game.view import about, about_going, in_setup, shown_to
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.landing.status import is_tank_hunter
from kakazu_gt.rules.landing.tides import recalls, washed_away
from kakazu_gt.rules.play import overruled
from kakazu_gt.rules.play.aftermath import overstacking_told
from kakazu_gt.rules.play.casualties import credited, fate_of, scored, worth
from kakazu_gt.rules.play.mines import mines_met, on_the_ground
from kakazu_gt.rules.play.revealing import found_lurking, reveal_entered, reveal_seen
from kakazu_gt.rules.ruling import Note

MOST_LETTERS = 200


def place(game: Game, counter: Counter) -> Game:
    if len(game.counters) >= MOST_COUNTERS:
        raise BadInput(f"A game holds {MOST_COUNTERS:,} counters at most.")
    if is_tank_hunter(game, counter):
        game = replace(game, card=replace(game.card, heroes_used=game.card.heroes_used + 1))
    entry = about_going(game, [counter], lambda who, words: f"{who}: placed, {words(counter.location)}")
    return reveal_seen(game.added(counter).noted(in_setup(game, [counter], entry)))


def remove(game: Game, ids: Sequence[int], eliminated: bool = True) -> Game:
    """An eliminated unit leaves its weapons (A4.431). A craft sinks with all aboard (G12.69)."""
    crafts = [game.counters[id] for id in ids if game.counters[id].is_carrier]
    in_action = game.turn and eliminated
    sunk = [each for each in crafts if not in_action or game.board.has(each.hex, Terrain.DEEP_OCEAN)]
    aboard = [each for craft in sunk for each in passengers(game, craft)]
    gone = {id: each for id, each in enumerate(game.counters) if id in ids or each in aboard}
    removed, hex = list(gone.values()), game.counters[ids[0]].hex
    lost = removed if in_action else []
    dropped = [
        replace(
            weapon.at(Location(each.hex)) if each.location.place is Place.ABOARD else weapon,
            status=each.status & {Status.HIDDEN},
        )
        for each in lost
        for weapon in each.load
    ]
    what = f"eliminated in {hex}" if any(each.is_unit for each in lost) else f"removed from {hex}"
    game = scored(game, lost).changed(dict.fromkeys(gone)).added(*dropped)
    entry = about(removed, lambda who: f"{who}: {what}") if in_action else fate_of(removed, what)
    return recalls(washed_away(game.noted(in_setup(game, removed, entry))))


def capture(game: Game, id: int) -> Game:
    """A vehicle or Gun changes hands. Taking one back undoes the Casualty VP (A26.222)."""
    prize = game.counters[id]
    assert prize.side
    again, captor = prize.has(Status.CAPTURED), prize.side.enemy
    game = credited(game, prize.side, -worth(prize)) if again else credited(game, captor, worth(prize))
    taken = (
        replace(prize, side=captor)
        .marked(Status.CAPTURED, on=not again)
        .marked(Status.HIDDEN, Status.CONCEALED, on=False)
    )
    return game.changed({id: taken}).noted(
        f"{prize.title} in {prize.hex}: captured by the {captor.capitalize()} side"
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
        if game.turn and there.hex != each.hex:
            turned = replace(turned, labor=0)  # B24.8
        cave = game.cave_at(there)
        if there.buried or (cave and (cave.hidden or not game.turn)):  # G11.3
            turned = turned.marked(Status.HIDDEN).marked(Status.CONCEALED, on=False)
        turned = turned.marked(Status.BEACHED, Status.STOPPED, Status.AGROUND, on=False)
        return _tidy(replace(turned.at(there), sides=kept, value=0 if each.is_infantry else each.value))

    first = game.counters[ids[0]]
    origin = "" if first.location.underground else f"{first.hex} "
    game = _edit(game, ids, moved, f"{origin}to {{}}, by hand{overruled(despite)}")
    if game.turn:
        game = overstacking_told(game, game.counters[ids[0]])
    game = recalls(washed_away(game)) if first.location.place is Place.ABOARD or first.kind else game
    if game.turn and first.is_unit and not to.underground:
        game = reveal_entered(found_lurking(game, to, first.side), to, first)
        game = mines_met(game, ids, [to.hex]) if on_the_ground(to) else game
    return reveal_seen(game)


def mark(game: Game, ids: Sequence[int], status: Status, on: bool, despite: Note | None = None) -> Game:
    def marked(each: Counter) -> Counter:
        if status not in each.statuses or (status is Status.HIDDEN and each.location.buried):
            return each
        if status is Status.BROKEN and on:  # It loses CX (A4.51), TI (A4.8) and any concealment (A12.14).
            each = replace(each, sides=()).marked(
                Status.CX, Status.TI, Status.PINNED, Status.CONCEALED, on=False
            )
            each = each.marked(Status.HIDDEN, on=each.has(Status.HIDDEN) and each.location.underground)
        return (replace(each, sides=()) if status is Status.BEACHED else each).marked(status, on=on)

    what = status.words if on else f"no longer {status.words}"
    return reveal_seen(_edit(game, ids, marked, what + overruled(despite)))


def turn(game: Game, ids: Sequence[int], hexspines: int) -> Game:
    def turned(each: Counter) -> Counter:
        if each.kind is Kind.TRAIL_BREAK:  # Right swings its second end round, and left the whole of it.
            first, second = each.sides
            if hexspines < 0:
                ends = {(first - 1) % 6, (second - 1) % 6}
            else:
                onward = (second + 1) % 6
                ends = {first, (onward + 1) % 6 if onward == first else onward}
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
    before = game.counters[id]
    assert isinstance(before.type, InfantryType)
    after = replace(before, type=types[before.type.reduced])
    if before.is_crew and before.type.reduced_strength:
        after = after.marked(Status.BROKEN)  # G1.3
    game = _edit(game, [id], lambda _: after, f"lost a step, from {before.type.label}")
    if before.side and game.turn:
        return credited(game, before.side.enemy, worth(before) - worth(after))
    return game


def give(game: Game, weapon: Counter, carrier: int, lying: int | None = None) -> Game:
    """A new weapon, or one that was `lying` in the hex."""
    unit = game.counters[carrier]
    weapon = Counter(weapon.type, unit.location, unit.side, name=weapon.name, value=weapon.value)
    game = _edit(
        game,
        [carrier],
        lambda each: replace(each, load=(*each.load, weapon)),
        f"takes up the {weapon.type.name}",
    )
    return game if lying is None else game.changed({lying: None})


def drop(game: Game, carrier: int, weapon: int) -> Game:
    unit = game.counters[carrier]
    dropped = replace(
        unit.load[weapon], boat=unit.boat, status=unit.status & {Status.HIDDEN, Status.CONCEALED}
    )
    kept = unit.load[:weapon] + unit.load[weapon + 1 :]
    game = _edit(game, [carrier], lambda each: replace(each, load=kept), f"drops the {dropped.type.name}")
    return washed_away(game.added(dropped))


def _tidy(counter: Counter) -> Counter:
    """Infantry has a facing only in Crest status."""
    keeps = counter.faces or counter.location.place is Place.CREST
    return counter if keeps else replace(counter, facing=0)


def _edit(game: Game, ids: Sequence[int], change: Callable[[Counter], Counter], what: str) -> Game:
    """It is told as openly as the counters are shown afterwards. In `what`, {} stands for where they are."""
    changed = {id: change(game.counters[id]) for id in ids}
    after = list(changed.values())
    entry = about_going(
        game, after, lambda who, words: f"{who}: {what.replace('{}', words(after[0].location), 1)}"
    )
    enemy = entry.secret and entry.secret.enemy
    if enemy and all(
        shown_to(each, enemy) == shown_to(game.counters[id], enemy) for id, each in changed.items()
    ):
        entry = entry._replace(public="")  # What befalls a concealed unit is its owner's secret.
    return game.changed(changed).noted(in_setup(game, after, entry))
