"""A secret cave defence, for the solo player to attack."""

from collections import Counter as Tally
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from kakazu_gt.errors import BadInput
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.location import Location, Mouth
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game
from kakazu_gt.game.units import UnitType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.caves import cave_sites, in_arc
from kakazu_gt.rules.play.field import board_of
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.underground.digging import refusal_of
from kakazu_gt.rules.underground.garrison import garrisoned
from kakazu_gt.rules.underground.siting import GT_ISLANDS

_FIELD_OF_FIRE = 7  # hexes
_SITES_WEIGHED = 160


@dataclass(frozen=True)
class Plan:
    """`areas` are presets' names, or on GT islands. `entry` is where the Americans come from."""

    caves: int
    mortars: int
    areas: tuple[str, ...]
    entry: frozenset[Hex]
    roster: Mapping[UnitType, int]
    seed: int


def areas_of(game: Game) -> dict[str, frozenset[Hex]]:
    board = game.board
    islands = {name: hexes for name, hexes in board.islands.items() if name in GT_ISLANDS}
    return {each.name: each.hexes for each in board.complexes} or islands


def defend(game: Game, plan: Plan) -> Game:
    """The Americans are told only what they asked for."""
    if game.turn:
        raise BadInput("A defence is set up before play begins.")
    if not plan.entry:
        raise BadInput("Say where the Americans come from.")
    random, areas = Random(plan.seed), areas_of(game)
    presets = tuple(each.name for each in game.board.complexes if each.name in (*game.complexes, *plan.areas))
    if plan.mortars and not presets:
        raise BadInput("A Mortar Cave needs one of Kakazu Ridge's complexes (KR5.1).")
    game = replace(game, complexes=presets, alerts=True)
    ground = [areas[name] for name in plan.areas] or [frozenset(game.board.grid)]
    sites = [
        [at for at in cave_sites(board_of(game)) if at.hex in hexes and not at.mouth.rise] for hexes in ground
    ]
    surveyor, added = _Surveyor(game, plan, random), list[Cave]()
    pools = [
        random.sample(each, min(len(each), max(_SITES_WEIGHED, 2 * plan.caves) // len(sites)))
        for each in sites
    ]
    for number in range(plan.caves + plan.mortars):
        # Each area gets a cave first, so that no complex is sealed. On GT that one is its Primary Cave.
        first = number < len(pools)
        primary = first and not presets and bool(plan.areas) and 4 * (number + 1) <= plan.caves
        cave = Cave(Hex(0, 0), Mouth(), mortar=number >= plan.caves, primary=primary)
        cave = surveyor.site(game, cave, pools[number] if first else [at for each in pools for at in each])
        game = replace(game, caves=(*game.caves, cave))
        added.append(cave)
    game = garrisoned(game, added, plan.roster, random).with_caves(game.caves)
    asked = f"A secret defence is set up. Caves: {plan.caves}; Mortar Caves: {plan.mortars}"
    return game.noted(Entry(f"{asked}; seed {plan.seed}", Side.JAPANESE, asked))


class _Surveyor:
    """Picks sites by lot. A cave is likelier the more of the approach it covers that others do not."""

    def __init__(self, game: Game, plan: Plan, random: Random) -> None:
        self._board, self._random = board_of(game), random
        self._to_entry = {hex: min(map(hex.range_to, plan.entry)) for hex in self._board.grid}
        self._fields: dict[Location, list[Hex]] = {}
        self._covered = Tally[Hex]()

    def site(self, game: Game, cave: Cave, sites: Sequence[Location]) -> Cave:
        weights = {at: self._worth(at, cave.mortar) for at in sites}
        while weights:
            (at,) = self._random.choices(list(weights), list(weights.values()))
            beside = sum((each.hex, each.mouth.side) == (at.hex, at.mouth.side) for each in game.caves)
            sited = cave._replace(hex=at.hex, mouth=at.mouth._replace(number=beside))
            if not refusal_of(game, sited):
                self._covered.update(self._field(at) * (not cave.mortar))
                return sited
            del weights[at]
        raise BadInput("There is no room for so many caves there. Ask for fewer, or add another area.")

    def _worth(self, site: Location, mortar: bool) -> float:
        """A mortar needs no LOS, so it does best out of sight."""
        if mortar:
            return 1 / (1 + len(self._field(site))) ** 2
        return (0.5 + sum(1 / (1 + self._covered[hex]) for hex in self._field(site))) ** 2

    def _field(self, site: Location) -> list[Hex]:
        """What it sees of the ground between it and the Americans."""
        if site not in self._fields:
            own, judge = self._to_entry[site.hex], sight(self._board)
            self._fields[site] = [
                hex
                for hex, to_entry in self._to_entry.items()
                if abs(hex.column - site.hex.column) <= _FIELD_OF_FIRE
                and to_entry < own
                and hex.range_to(site.hex) <= _FIELD_OF_FIRE
                and in_arc(self._board, site, hex.centre)
                and judge.line(site, Location(hex), in_full=False).likely_clear
            ]
        return self._fields[site]
