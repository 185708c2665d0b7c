"""What the steps of a setup share: the view as it grows, the enemy's likely approach, and the fire plan."""

from collections.abc import Callable, Iterable
from random import Random

from kakazu_gt.board import OCEAN
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.forces import Force, Troops, is_carrier, one_by_one, size_of
from kakazu_gt.game.location import Location
from kakazu_gt.game.scenario import Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import VehicleType
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Option
from kakazu_gt.play.judging import judged
from kakazu_gt.play.setup.dealing import Deal
from kakazu_gt.players.plan import Plan
from kakazu_gt.rules.bounds import bounds, is_edge
from kakazu_gt.rules.defence.approach import Start, traffic
from kakazu_gt.rules.defence.fire_plan import FirePlan
from kakazu_gt.rules.reinforcements import period_of, still_to_set_up, zone_hexes

SIDE = Side.JAPANESE
_HEXES_WEIGHED = 80
Act = Callable[[Plan], View]


class Setup:
    """A setup in progress carries out plans, and keeps its `view` up to date.

    The `plan` is laid against all the enemy's troops, and the `anti_tank` one against his vehicles.
    """

    def __init__(self, view: View, random: Random, act: Act) -> None:
        self.view, self.random, self._act = view, random, act
        self.area = bounds(view) or frozenset(view.board.grid)
        self.groups = [each.group for each in still_to_set_up(view) if each.side is SIDE]
        self.goals = _goals(view) or sorted({hex for group in self.groups for hex in self.zone(group)})
        starts = _starts(view) or [Start([hex for hex in sorted(self.area) if is_edge(view, hex)])]
        front = {hex for each in starts for hex in each.hexes}
        self.plan = self.anti_tank = FirePlan(view, traffic(view, starts, self.goals, random), front)
        if driven := [each for each in starts if each.vehicle]:
            self.anti_tank = FirePlan(view, traffic(view, driven, self.goals, random), front)

    def zone(self, group: Group) -> list[Hex]:
        return sorted(self.area & zone_hexes(self.view, SIDE, group) or self.area)

    def ground(self, group: Group) -> list[Hex]:
        """Of a large zone, only the dry hexes nearest to the goals are weighed, to save time."""
        dry = [hex for hex in self.zone(group) if not self.view.board.has(hex, *OCEAN)]
        return sorted(dry, key=self.to_goal)[:_HEXES_WEIGHED]

    def left(self, group: Group) -> list[Troops]:
        return one_by_one(self.view.tray_of(SIDE, group.name))

    def to_goal(self, hex: Hex) -> int:
        return min(map(hex.range_to, self.goals), default=0)

    def do(self, plan: Plan) -> bool:
        """A plan that the rules forbid is dropped."""
        if not any(each.legal for each in judged(self.view, [Option(plan.action, plan.why)])):
            return False
        self.view = self._act(plan)
        return True

    def deal(self, troops: Force, group: Group, places: Iterable[Location], why: str) -> Location | None:
        """The troops go to the first of the places that can take them."""
        for at in places:
            if self.do(Plan(Deal(troops, SIDE, at, from_tray=True, group=group.name), why)):
                return at
        return None


def _goals(view: View) -> list[Hex]:
    named = {each.zone for each in view.scenario.victory.goals}
    zones = [
        each
        for each in view.zones
        if each.kind is ZoneKind.VICTORY or (each.kind is ZoneKind.EXIT and each.side is not SIDE)
    ]
    return sorted(
        {hex for zone in [each for each in zones if each.title in named] or zones for hex in zone.hexes}
    )


def _starts(view: View) -> list[Start]:
    """The order of battle is public. After the first Assault Period, some of the enemy is already ashore."""
    starts = [
        Start([each.hex])
        for each in view.counters
        if each.side is SIDE.enemy and each.is_unit and each.on_map
    ]
    for group in view.scenario.of(SIDE.enemy).groups:
        if group.period == period_of(view) and (hexes := zone_hexes(view, SIDE.enemy, group)):
            types = (each.type for each in group.troops if not is_carrier(each.type))
            vehicle = next((each for each in types if isinstance(each, VehicleType)), None)
            starts.append(Start(hexes, max(size_of(group.troops), 1) * (2 if vehicle else 1), vehicle))
    return starts
