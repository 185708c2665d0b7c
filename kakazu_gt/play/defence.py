"""A secret cave defence, for the solo player to attack."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.location import Location, Mouth
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Role
from kakazu_gt.play.garrison import garrisoned
from kakazu_gt.play.narration import report
from kakazu_gt.rules.cave_sites import cave_sites, in_arc
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.caves.siting import cannot_add
from kakazu_gt.rules.position.field import board_of
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.sight import sight

_FIELD_OF_FIRE = 7  # hexes
_SITES_WEIGHED = 160
_MOST = 200


@dataclass(frozen=True)
class SetUpDefence(Action):
    """Caves are sited and garrisoned unseen, against Americans who come from the `entry` hexes.

    The Americans are told only what they asked for. The same action and `seed` give the same defence.
    """

    verb = "defence"
    role = Role.GAME

    caves: int
    entry: frozenset[Hex]
    mortars: int = 0
    areas: tuple[str, ...] = ()
    roster: tuple[Troops, ...] = ()
    seed: int = 1
    within: frozenset[Hex] = frozenset()  # If any hexes are given, the caves keep to them.

    def refusal(self, view: View) -> Note | None:
        if view.turn:
            raise BadInput("A defence is set up before play begins.")
        if not self.entry:
            raise BadInput("Say where the Americans come from.")
        numbers = (self.caves, self.mortars, *(each.number for each in self.roster))
        if not all(0 <= each <= _MOST for each in numbers):
            raise BadInput(f"A defence has from 0 to {_MOST} of each thing.")
        if any(each.load for each in self.roster):
            raise BadInput("List a garrison's weapons apart from its units. They are shared out unseen.")
        if self.mortars and not self._presets(view):
            raise BadInput("A Mortar Cave needs one of Kakazu Ridge's complexes (KR5.1).")
        self._areas(view)
        return None

    def carry_out(self, game: Game) -> Game:
        random, presets, areas = Random(self.seed), self._presets(game), areas_of(game)
        game = replace(game, complexes=presets, alerts=True)
        ground = [areas[name] for name in self._areas(game)] or [frozenset(game.board.grid)]
        ground = [hexes & (self.within or hexes) for hexes in ground]
        sites = [
            [at for at in cave_sites(board_of(game)) if at.hex in hexes and not at.mouth.rise]
            for hexes in ground
        ]
        surveyor, added = _Surveyor(game, self.entry, random), list[Cave]()
        pools = [
            random.sample(each, min(len(each), max(_SITES_WEIGHED, 2 * self.caves) // len(sites)))
            for each in sites
        ]
        for number in range(self.caves + self.mortars):
            # Each area gets a cave first, so that no complex is sealed. On GT that one is its Primary Cave.
            first = number < len(pools)
            primary = first and not presets and bool(self.areas) and 4 * (number + 1) <= self.caves
            cave = Cave(Hex(0, 0), Mouth(), mortar=number >= self.caves, primary=primary)
            cave = surveyor.site(
                game, cave, pools[number] if first else [at for each in pools for at in each]
            )
            game = replace(game, caves=(*game.caves, cave))
            added.append(cave)
        game = garrisoned(game, added, self.roster, random).with_caves(game.caves)
        return report(
            game, "defence", secret=Side.JAPANESE, caves=self.caves, mortars=self.mortars, seed=self.seed
        )

    def _areas(self, game: Situation) -> list[str]:
        return [choose("area", word, {name: name for name in areas_of(game)}) for word in self.areas]

    def _presets(self, game: Situation) -> tuple[str, ...]:
        wanted = (*game.complexes, *self._areas(game))
        return tuple(each.name for each in game.board.complexes if each.name in wanted)


class _Surveyor:
    """The surveyor picks sites by lot.

    A cave is likelier the more of the approach it covers that others do not.
    """

    def __init__(self, game: Game, entry: frozenset[Hex], random: Random) -> None:
        self._board, self._random = board_of(game), random
        self._to_entry = {hex: min(map(hex.range_to, entry)) for hex in self._board.grid}
        self._fields: dict[Location, list[Hex]] = {}
        self._covered = Tally[Hex]()

    def site(self, game: Game, cave: Cave, sites: Sequence[Location]) -> Cave:
        weights = {at: self._worth(at, cave.mortar) for at in sites}
        while weights:
            (at,) = self._random.choices(list(weights), list(weights.values()))
            beside = sum((each.hex, each.mouth.side) == (at.hex, at.mouth.side) for each in game.caves)
            sited = cave._replace(hex=at.hex, mouth=at.mouth._replace(number=beside))
            if not cannot_add(game, sited):
                if not cave.mortar:
                    self._covered.update(self._field(at))
                return sited
            del weights[at]
        raise BadInput("There is no room for so many caves there. Ask for fewer, or add another area.")

    def _worth(self, site: Location, mortar: bool) -> float:
        """A mortar needs no LOS, so it does best out of sight."""
        if mortar:
            return 1 / (1 + len(self._field(site))) ** 2
        return (0.5 + sum(1 / (1 + self._covered[hex]) for hex in self._field(site))) ** 2

    def _field(self, site: Location) -> list[Hex]:
        """A cave's field is what it sees of the ground between it and the Americans."""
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
