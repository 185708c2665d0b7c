"""Finding the counter or the cave that a player has named."""

from difflib import get_close_matches

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.files.caves import location_in
from kakazu_gt.game.ids import CaveId, CounterId
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid.grid import plain


def counter_named(situation: Situation, name: str) -> CounterId:
    """A counter goes by its id or, if no other that can be seen shares it, by its letter."""
    if name in situation.by_id:
        return name
    word = plain(name)
    found = [id for id, each in situation.by_id.items() if word and word in (plain(id), each.letter)]
    if len(found) > 1:
        raise BadInput(f"Several counters are {quoted(name)}. Give one of the ids {', '.join(found)}.", name)
    if not found:
        near = get_close_matches(name[:80], situation.by_id, n=1, cutoff=0.7)
        guess = f"Did you mean {near[0]}?" if near else "`kakazu-gt play GAME` lists the ids."
        raise BadInput(f"There is no counter {quoted(name)}. {guess}", name)
    return found[0]


def cave_named(situation: Situation, name: str) -> CaveId:
    """A cave goes by its id, or by its Location: G10:cave or G10:cave-N."""
    if situation.cave_named(name):
        return name
    cave = situation.cave_at(location_in(situation, name)) if ":" in name else None
    if not cave:
        raise BadInput(f"There is no cave {quoted(name)}. Give its id, or its place, as in G10:cave.", name)
    return cave.id
