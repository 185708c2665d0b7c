"""A secret cave defence, for the solo player to attack."""

from dataclasses import dataclass, replace
from random import Random

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Role
from kakazu_gt.play.narration import report
from kakazu_gt.play.setup.garrison import garrisoned
from kakazu_gt.rules.cave_sites import cave_sites
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.defence.approach import Start, traffic
from kakazu_gt.rules.defence.cave_plan import Surveyor
from kakazu_gt.rules.defence.fire_plan import FirePlan
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.ruling import Note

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
        sites = {at.hex for at in cave_sites(board_of(game))}
        goals = [hex for hexes in ground for hex in hexes & sites]
        plan = FirePlan(game, traffic(game, [Start(self.entry)], goals, random), self.entry)
        surveyor = Surveyor(game, ground, plan.blank(), random)
        surveyor.dig_caves(self.caves, primaries=bool(self.areas) and not presets)
        for _ in range(self.mortars):
            surveyor.dig_mortar_cave()
        if len(surveyor.dug) < self.caves + self.mortars:
            raise BadInput("There is no room for so many caves there. Ask for fewer, or add another area.")
        game = replace(game, caves=(*game.caves, *surveyor.dug))
        game = garrisoned(game, surveyor.dug, self.roster, plan).with_caves(game.caves)
        return report(
            game, "defence", secret=Side.JAPANESE, caves=self.caves, mortars=self.mortars, seed=self.seed
        )

    def _areas(self, game: Situation) -> list[str]:
        return [choose("area", word, {name: name for name in areas_of(game)}) for word in self.areas]

    def _presets(self, game: Situation) -> tuple[str, ...]:
        wanted = (*game.complexes, *self._areas(game))
        return tuple(each.name for each in game.board.complexes if each.name in wanted)
