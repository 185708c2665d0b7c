"""Where to dig a defence's caves."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.cave_sites import cave_sites
from kakazu_gt.rules.caves.complexes import complex_over
from kakazu_gt.rules.caves.siting import cannot_add, most_primaries
from kakazu_gt.rules.defence.fire_plan import FirePlan
from kakazu_gt.rules.position.rubble import board_of

_SITES_WEIGHED = 160
_REVERSE_EVERY = 4  # Every fourth cave is on the reverse slope.
_CAVE_REACH = 6


class Surveyor:
    """The surveyor picks cave sites at random in some `areas`, and favours the better ones."""

    def __init__(
        self, game: Situation, areas: Sequence[Collection[Hex]], plan: FirePlan, random: Random
    ) -> None:
        self._game, self._plan, self._random = game, plan, random
        sites = [at for at in cave_sites(board_of(game)) if not at.mouth.rise]
        self._pools = [pool for hexes in areas if (pool := [at for at in sites if at.hex in hexes])]
        self.dug: list[Cave] = []

    def dig_caves(self, number: int, primaries: bool) -> None:
        """The areas take turns, so that no complex is sealed. Each one's first may be a Primary Cave."""
        most = max(_SITES_WEIGHED, 2 * number) // max(len(self._pools), 1)
        pools = [self._random.sample(each, min(len(each), most)) for each in self._pools]
        if not pools:
            return
        for count in range(number):
            own, reverse = pools[count % len(pools)], (count + 1) % _REVERSE_EVERY == 0
            primary = primaries and count < min(len(pools), most_primaries(number))
            linked = [at for at in own if complex_over(self._game, at.hex)] or own
            sloped = list(
                filter(self._plan.on_reverse_slope if reverse else self._plan.faces_the_front, linked)
            )
            for sites in (sloped, linked, [at for each in self._pools for at in each]):
                if cave := self._dig({at: self._worth(at) for at in sites}, primary=primary):
                    self._plan.add(cave.location)
                    break

    def dig_mortar_cave(self, near: Collection[Hex] = ()) -> None:
        """A spigot mortar needs no LOS (KR5.2), so it does best far back and out of sight."""
        linked = [at for each in self._pools for at in each if complex_over(self._game, at.hex)]
        manned = {complex_over(self._game, each.hex) for each in self._game.caves}
        shut = [at for at in linked if complex_over(self._game, at.hex) not in manned]
        for sites in ([at for at in linked if at.hex in near], shut, linked):
            furthest = sorted(sites, key=lambda at: -self._plan.to_front(at.ahead))[:_SITES_WEIGHED]
            if self._dig({at: self._safety(at) for at in furthest}, mortar=True):
                return

    def _safety(self, site: Location) -> float:
        seen = sum(self._plan.traffic[hex] for hex in self._plan.field(site))
        passed = self._plan.traffic.get(site.hex, 0) + self._plan.traffic.get(site.ahead, 0)
        return (1 + self._plan.to_front(site.ahead)) / (1 + seen + 10 * passed)

    def _worth(self, site: Location) -> float:
        """Caves in one hex can be struck together (KR4), so they are kept apart."""
        crowd = sum(each.hex == site.hex for each in self._game.caves)
        return (0.05 + self._plan.worth(site, _CAVE_REACH)) / (1 + 2 * crowd)

    def _dig(self, worths: dict[Location, float], mortar: bool = False, primary: bool = False) -> Cave | None:
        game, weights = self._game, {at: worth**2.5 for at, worth in worths.items()}
        while weights:
            (at,) = self._random.choices(list(weights), list(weights.values()))
            beside = sum((each.hex, each.mouth.side) == (at.hex, at.mouth.side) for each in game.caves)
            cave = Cave(at.hex, at.mouth._replace(number=beside), mortar, primary)
            if not cannot_add(game, cave):
                self._game = replace(game, caves=(*game.caves, cave))
                self.dug.append(cave)
                return cave
            del weights[at]
        return None
