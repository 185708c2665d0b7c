"""How counters are named in a sentence."""

from collections.abc import Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place, place_words
from kakazu_gt.game.statuses import Status


def described(counter: Counter) -> str:
    """A description reads 'American 6-6-6 1st Line squad K, with MMG; pinned, CX'."""
    states = [each.words for each in Status if counter.has(each) and counter.kind is not Kind.UNKNOWN]
    if counter.strength:
        states.insert(0, f"strength {counter.strength}")
    if primed := counter.gunnery.primed:
        states.append(primed.delivery.capitalize())
    at = counter.location
    if at.place:
        states.append(f"in cave {at.cave_name}" if at.place is Place.CAVE else place_words(at.place))
    return listed([counter], with_loads=True) + ("; " + ", ".join(states) if states else "")


def listed(counters: Sequence[Counter], with_loads: bool = False) -> str:
    """A list reads 'American 6-6-6 1st Line squad K, 9-1 Leader R'. It names the side if they share one."""
    titles = []
    unknown = [each for each in counters if each.kind is Kind.UNKNOWN]
    for each in counters:
        if each.kind is Kind.UNKNOWN:
            continue
        title = each.title
        if with_loads and each.load:
            title += ", with " + " and ".join(map(_carried, each.load))
        titles.append(title)
    if unknown:
        titles.append(f"concealed units ({len(unknown)})" if len(unknown) > 1 else unknown[0].title.lower())
    sides = {each.side for each in counters}
    side = sides.pop() if len(sides) == 1 else None
    return (f"{side.capitalize()} " if side else "") + ", ".join(titles)


def _carried(weapon: Counter) -> str:
    return f"malfunctioned {weapon.title}" if weapon.has(Status.MALFUNCTIONED) else weapon.title
