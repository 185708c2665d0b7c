"""Counters that hinder a line: SMOKE (A24.2), and wrecks and AFV (D9.4)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sight_calls import SightCall
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.lines import Passage
from kakazu_gt.rules.ground import Survey
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import Finding
from kakazu_gt.rules.sight.obstacles import blind_hexes
from kakazu_gt.rules.sight.relief import Odds
from kakazu_gt.rules.sight.thread import Thread

_THICKEST = 3  # A24.2

_HULL = Note("a wreck or AFV", "D9.4")
_IN_BYPASS = Note("an AFV in Bypass along this hexside", "D9.4")
_JUST_MOVED = Note("an AFV, unless it has entered a hex or been in Motion in this phase", "D9.4")


class Cloud(NamedTuple):
    """A SMOKE counter rises `height` levels from its Location (A24.4)."""

    location: Location
    amount: int
    height: int


class Hull(NamedTuple):
    """A wreck or stopped AFV may be in Bypass `along` a side of its hex, and may have `moved` this phase."""

    location: Location
    along: int | None = None
    moved: bool = False


class Screen(NamedTuple):
    """A screen is what a game adds to a hex: SMOKE, hulls, and the `calls` on lines that end there."""

    clouds: tuple[Cloud, ...] = ()
    hulls: tuple[Hull, ...] = ()
    calls: tuple[SightCall, ...] = ()
    shellfire: tuple[str, ...] = ()  # a name for each FFE that hinders there

    @property
    def outside(self) -> list[Cloud]:
        """SMOKE in a cave is not in the rest of its hex (G11.85)."""
        return [each for each in self.clouds if not each.location.underground]

    @property
    def hull(self) -> bool:
        """Infantry in the hex's usual Location may have a hull beside it (D9.3)."""
        return any(not each.location.place for each in self.hulls)


Screens = Mapping[Hex, Screen]
NO_SCREENS: Screens = {}

Sees = Callable[[Location, Location], Odds]


def screened(thread: Thread, screens: Screens, firer: Location, sees: Sees) -> Iterator[Finding]:
    """`sees` gives the odds of a LOS over the bare map."""
    for passage in thread.passages_in(screens):
        hex = thread.hex(passage)
        clouds = [each for each in screens[hex].outside if _meets(thread, passage, each)]
        if clouds:
            yield _smoke(clouds, passage.range, firer, thread.level)
        if screens[hex].shellfire and _meets(thread, passage, _dust(hex)):
            yield from _shellfire(hex, screens[hex])
        if 0 < passage.range < thread.range:
            found = [each for hull in screens[hex].hulls if (each := _hull(thread, passage, hull, sees))]
            if found:
                yield max(found, key=lambda each: each.odds)


def screened_within(survey: Survey, screen: Screen, firer: Location, target: Location) -> Iterator[Finding]:
    """Only SMOKE and a FFE hinder a line that stays in one hex."""
    yield from _shellfire(firer.hex, screen)
    levels = survey.level(firer), survey.level(target)
    clouds = [each for each in screen.outside if any(_spans(each, at, survey.level) for at in levels)]
    if clouds:
        yield _smoke(clouds, 0, firer, survey.level)


def screened_in_caves(screens: Screens, firer: Location, target: Location) -> Iterator[Finding]:
    """SMOKE in a cave hinders a line into it, and twice as much one out of it (G11.85)."""
    for end, times, way in ((firer, 2, "firer's"), (target, 1, "target's")):
        if end.place is Place.CAVE and end.hex in screens:
            thickness = sum(each.amount for each in screens[end.hex].clouds if each.location == end)
            if amount := times * min(_THICKEST, thickness):
                note = Note(f"SMOKE in the {way} cave, +{amount}", "G11.85")
                yield Finding(end.hex, Odds.SURE, note, (firer.hex.range_to(end.hex), way), amount)


def _dust(hex: Hex) -> Cloud:
    return Cloud(Location(hex), 1, 2)


def _shellfire(hex: Hex, screen: Screen) -> Iterator[Finding]:
    """Each FFE counts once, however many of its hexes are crossed (C1.57)."""
    for name in screen.shellfire:
        yield Finding(hex, Odds.SURE, Note("a FFE, +1", "C1.57"), (0, name))


def _spans(cloud: Cloud, level: int, level_of: Callable[[Location], int]) -> bool:
    return 0 <= level - level_of(cloud.location) < cloud.height


def _smoke(
    clouds: Sequence[Cloud], range: int, firer: Location, level_of: Callable[[Location], int]
) -> Finding:
    """A firer in the SMOKE adds one more (A24.8). One in a cave is never in it (G11.85)."""
    hex, amount = clouds[0].location.hex, min(_THICKEST, sum(each.amount for each in clouds))
    inside = firer.hex == hex and firer.place is not Place.CAVE
    if inside and any(_spans(each, level_of(firer), level_of) for each in clouds):
        amount += 1
        note = Note(f"SMOKE round the firer, +{amount}", "A24.8")
    else:
        note = Note(f"SMOKE, +{amount}", "A24.2")
    return Finding(hex, Odds.SURE, note, (range, "smoke"), amount)


def _meets(thread: Thread, passage: Passage, cloud: Cloud) -> bool:
    base, high, low = thread.level(cloud.location), thread.high, thread.low
    top, to_go = base + cloud.height, thread.range - passage.range
    if top <= low:
        return False
    if not passage.range:
        return high >= base  # A hillside cave lies below it (G11.85), and so does what is under a deck.
    if not to_go:
        return low >= base
    ground = thread.survey.ground(cloud.location)
    if high < base and (ground.pier or ground.bridge):
        return False
    return thread.on_slope or top >= high or to_go <= blind_hexes(top, high, low, passage.range, True)


def _hull(thread: Thread, passage: Passage, hull: Hull, sees: Sees) -> Finding | None:
    """A hull hinders only a line at its own level, and only if both ends can see it."""
    if not thread.high == thread.low == thread.level(hull.location):
        return None
    if hull.along is not None:
        touched = hull.along in (*passage.chord.sides_in, *passage.chord.sides_out)
        odds, note = Odds.LIKELY if touched else Odds.NO, _IN_BYPASS
    elif _through_the_dot(thread, passage):
        odds, note = Odds.SURE, _HULL
    else:
        odds, note = min(sees(hull.location, end) for end in (thread.upper, thread.lower)), _HULL
    if hull.moved:
        odds, note = min(odds, Odds.POSSIBLE), _JUST_MOVED
    return Finding(hull.location.hex, odds, note, (passage.range, "hull")) if odds else None


def _through_the_dot(thread: Thread, passage: Passage) -> bool:
    end = thread.passages[-1]
    return passage.across * end.down == passage.down * end.across
