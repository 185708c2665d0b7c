"""When caves come onto the map, and units vanish into them (G11.3, G11.75)."""

from collections import Counter as Tally
from collections.abc import Iterable, Sequence

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import about
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.play.watching import stays_hidden_in, watched


def reveal_caves(game: Game, caves: Iterable[Cave], how: str, rule: str) -> Game:
    """Their contents stay hidden."""
    found = [cave for cave in caves if cave.hidden]
    if not found:
        return game
    game = game.with_caves(each._replace(hidden=False) if each in found else each for each in game.caves)
    for (hex, ahead), count in Tally((cave.hex, cave.location.ahead) for cave in found).items():
        what = "A cave" if count == 1 else f"{count} caves"
        game = game.noted(f"{what} in {hex}, facing {ahead}: revealed, {how} ({rule})")
    return game


def reveal_seen_caves(game: Game, watchers: Sequence[Counter]) -> Game:
    hidden = [cave for cave in game.caves if cave.hidden and not cave.eliminated]
    if not hidden:
        return game
    shown = {each.location for each in game.counters if not each.has(Status.HIDDEN)}
    game = reveal_caves(game, (cave for cave in hidden if cave.location in shown), "by a unit in it", "G11.3")
    seen = (
        cave
        for cave in game.caves
        if game.turn
        and cave.hidden
        and not (cave.eliminated or _screened(game, cave))
        and watched(game, cave.location, Side.JAPANESE, watchers)
    )
    return reveal_caves(game, seen, "in enemy sight", "A12.33")


def search(game: Game, hex: Hex) -> Game:
    """A successful Search finds a hex's caves and all in them, but never a complex (G11.33, A12.152)."""
    found = {
        id: each.marked(Status.HIDDEN, Status.CONCEALED, on=False)
        for id, each in enumerate(game.counters)
        if each.hex == hex
        and each.side is game.player.enemy
        and each.has(Status.HIDDEN, Status.CONCEALED)
        and not each.location.buried
    }
    enemy_caves = game.caves if game.player is Side.AMERICAN else ()
    caves = [each for each in enemy_caves if each.hex == hex and each.hidden and not each.eliminated]
    game = game.noted(f"{hex} is Searched{'' if found or caves else ', and nothing is found'} (A12.152)")
    game = reveal_caves(game.changed(found), caves, "by the Search", "G11.33")
    return game.noted(about(list(found.values()), lambda who: f"{who}: found in {hex}")) if found else game


def after_step(game: Game, unit: Counter) -> Counter:
    """Below ground and unseen, it is hidden. Anywhere else a hidden unit appears, concealed (A12.3)."""
    at = unit.location
    if at.buried or (at.place is Place.CAVE and not watched(game, at, Side.JAPANESE, game.counters)):
        return unit.marked(Status.CONCEALED, on=False).marked(Status.HIDDEN)
    return unit.marked(Status.HIDDEN, on=False).marked(Status.CONCEALED) if unit.has(Status.HIDDEN) else unit


def _screened(game: Game, cave: Cave) -> bool:
    """Jungle does not hide a cave in a cliff (G11.3)."""
    cliff = Feature.CLIFF in game.board.features(cave.hex, cave.location.ahead)
    return game.night or (
        stays_hidden_in(game, cave.hex) and not (cliff and game.board.has(cave.hex, Terrain.JUNGLE))
    )
