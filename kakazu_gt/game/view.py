"""What one side knows of a game. Everything that is shown, or ruled on for that side, comes through here."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import FORTIFICATIONS_AT, UNKNOWN
from kakazu_gt.game.location import Location, Place, location_words, place_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game

Words = Callable[[Location], str]
_lately: deque[tuple[Game, Side | None, Game]] = deque(maxlen=4)  # Hashing a game would cost as much.


def seen_by(game: Game, side: Side | None) -> Game:
    """None is the umpire, who sees all. A view of a view has what both sides know."""
    for each, viewer, view in _lately:
        if each is game and viewer is side:
            return view
    _lately.append((game, side, _filtered(game, side)))
    return _lately[-1][-1]


def _filtered(game: Game, side: Side | None) -> Game:
    """No side is told the dice's seed."""
    numbered = (each if each.id >= 0 else replace(each, id=id) for id, each in enumerate(game.counters))
    counters = [each for counter in numbered if (each := shown_to(counter, side))]
    if side is None:
        return replace(game, counters=tuple(counters), view=None)
    boats = {each.boat for each in counters if each.is_carrier}
    counters = [each for each in counters if each.location.place is not Place.ABOARD or each.boat in boats]
    counters = [
        each.at(masked(game, each.location, side)) if each.location.place in FORTIFICATIONS_AT else each
        for each in counters
    ]
    log = tuple(read_by(game.log, side))
    view = replace(game, view=side, counters=tuple(counters), log=log, seed=0, rolls=0)
    if side is Side.JAPANESE:
        return replace(view, card=replace(game.card, observers=()))
    caves = tuple(cave._replace(primary=False) for cave in game.caves if not cave.hidden)
    return replace(view, caves=caves, tunnels=(), card=replace(game.card, heroes=0, heroes_used=0))


def seen_by_both(game: Game) -> Game:
    return seen_by(seen_by(game, Side.JAPANESE), Side.AMERICAN)


def masked(game: Game, at: Location, side: Side) -> Location:
    """A unit seen to be in a foxhole would give away a foxhole that is still hidden."""
    works = [each for each in game.stacks.get(at.hex, ()) if each.kind in FORTIFICATIONS_AT.get(at.place, ())]
    return Location(at.hex) if works and not any(shown_to(each, side) for each in works) else at


def about_going(game: Game, counters: Sequence[Counter], sentence: Callable[[str, Words], str]) -> Entry:
    """As `about`, for a sentence that names Locations."""
    own, board = counters[0].side, game.board
    entry = about(counters, lambda who: sentence(who, lambda at: location_words(board, at)))
    if own is None:
        return entry
    veiled = about(
        counters, lambda who: sentence(who, lambda at: location_words(board, masked(game, at, own.enemy)))
    )
    if veiled == entry:
        return entry
    return Entry(entry.text, own, veiled.public if veiled.secret else veiled.text)


def in_setup(game: Game, counters: Sequence[Counter], entry: Entry) -> Entry:
    """Before play, a line about one side's counters is marked as its own, for `hushed`."""
    sides = {each.side for each in counters}
    owner = sides.pop() if len(sides) == 1 else None
    return entry if game.turn or entry.secret or not owner else Entry(entry.text, owner, entry.text)


def hushed(game: Game, lines: int, actor: Side | None) -> Game:
    """A side sets up unseen, since it may go on to hide what it placed, unless its enemy is the actor."""
    news = game.log[lines:]
    quiet = (
        each._replace(public="") if each.secret and each.secret.enemy is not actor else each for each in news
    )
    return game if game.turn else replace(game, log=(*game.log[:lines], *quiet))


def read_by(log: Iterable[Entry], side: Side | None) -> list[Entry]:
    texts = (
        (each.text if side is None or each.secret in (None, side) else each.public, each) for each in log
    )
    return [Entry(text, heading=each.heading) for text, each in texts if text]


def about(counters: Sequence[Counter], sentence: Callable[[str], str]) -> Entry:
    """A log line about some counters, which tells the other side no more than the map does."""
    owner = next((each.side for each in counters if each.has(Status.HIDDEN, Status.CONCEALED)), None)
    text = sentence(_named(counters))
    if owner is None:
        return Entry(text)
    shown = [each for counter in counters if (each := shown_to(counter, owner.enemy))]
    return Entry(text, owner, sentence(_named(shown)) if shown else "")


def described(counter: Counter) -> str:
    """'American 6-6-6 1st Line squad, with MMG; pinned, CX'."""
    load = ", with " + " and ".join(each.title for each in counter.load) if counter.load else ""
    states = [each.words for each in Status if counter.has(each) and counter.type is not UNKNOWN]
    at = counter.location
    if at.place:
        states.append(f"in cave {at.cave_name}" if at.place is Place.CAVE else place_words(at.place))
    return _named([counter]) + load + ("; " + ", ".join(states) if states else "")


def _named(counters: Sequence[Counter]) -> str:
    sides = {each.side for each in counters}
    side = f"{next(iter(sides))} ".capitalize() if len(sides) == 1 and None not in sides else ""
    return side + ", ".join(each.title.lower() if each.type is UNKNOWN else each.title for each in counters)


def shown_to(counter: Counter, side: Side | None) -> Counter | None:
    if side is None or counter.side in (None, side):
        return counter
    if counter.has(Status.HIDDEN):
        return None
    if counter.has(Status.CONCEALED):
        crest = counter.facing if counter.location.place in (Place.CREST, Place.CLIMB) else 0
        return Counter(
            UNKNOWN,
            counter.location,
            counter.side,
            crest,
            frozenset({Status.CONCEALED}),
            boat=counter.boat * (not counter.is_carrier),
            id=counter.id,
        )
    return counter
