"""Setting up a scenario's group at one go, and bringing on those that arrive (A2.5)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import ceil
from random import Random

from kakazu_gt.errors import BadInput
from kakazu_gt.game.catalogue import dummy_type
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.forces import Force, Troops, force_words, is_carrier, one_by_one, without
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.scenario import Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.counter_lists import added_since
from kakazu_gt.play.narration import report
from kakazu_gt.play.setup.deal_options import next_stack, ways_to_deal
from kakazu_gt.play.setup.dealing import Deal, group_of, own_tray, sample_counter
from kakazu_gt.rules.bounds import is_edge, play_area
from kakazu_gt.rules.combat.concealment.gain_and_loss import could_be_concealed, is_concealment_terrain
from kakazu_gt.rules.reinforcements import arriving, filled_trays, too_early, zone_hexes
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.setup_advice import OBSTACLES, SHELTER_KINDS, best_first, facing_towards, front_of

_MOST_IN_A_STACK = 3  # A5.1


@dataclass(frozen=True)
class SetUpGroup(Action):
    """All that is left in a group's tray is spread over its zone, or beside the map if it enters.

    With no `group`, the side's other tray is set up, which holds its Dummies.
    """

    verb = "set_up"
    role = Role.GAME

    side: Side
    group: str = ""

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if not view.scenario.has_groups:
            return
        for tray in filled_trays(view):
            if tray.group or not view.turn:
                yield Option(
                    cls(tray.side, tray.group), f"Set up {tray.group or 'the other counters'} for me"
                )

    @classmethod
    def keeps_phase(cls, known: View) -> bool:
        return known.phase is Phase.RALLY and any(
            known.viewer is not each.side.enemy for each in arriving(known)
        )

    def refusal(self, view: View) -> Note | None:
        if self.side is view.opponent and view.viewer is self.side.enemy:
            raise BadInput("Those are the opponent's to set up.")
        if not own_tray(view, self.side, self.group):
            raise BadInput("That tray is empty.")
        return too_early(view, self.side, self._group(view)) if self.group else None

    def carry_out(self, game: Game) -> Game:
        if not self.group:
            game = _real_stacks_concealed(game, self.side)
        group, view = self._group(seen_by(game, self.side)), seen_by(game, self.side)
        hexes = zone_hexes(view, self.side, group) or play_area(view) or view.board.grid
        random = Random(f"{game.seed} {self.side} {self.group}")
        tie_breaks = {
            hex: 2 * random.random() for hex in sorted(hexes) if not group.entry or is_edge(view, hex)
        }
        left = tuple(sorted(game.tray_of(self.side, self.group), key=_turn_to_set_up))
        mmc = sum(bool(sample_counter(each).half_squads) for each in one_by_one(left))
        attacks = bool(group.entry) or self.side is game.scenario.victory.side
        fewest = 2 if attacks else 1  # A leader then hurries more of them along.
        units = min(max(ceil(mmc / max(len(tie_breaks), 1)), fewest), _MOST_IN_A_STACK)
        while left:
            game, stack = self._next_dealt(game, left, units, tie_breaks)
            left = without(left, stack)
        if stuck := game.tray_of(self.side, self.group):
            return report(game, "no_place", secret=self.side, force=force_words(stuck))
        return report(game, "group_set_up", side=self.side, group=self.group or "Other counters")

    def _group(self, view: View) -> Group:
        return group_of(view, self.side, self.group) if self.group else Group("")

    def _next_dealt(
        self, game: Game, left: Force, units: int, tie_breaks: Mapping[Hex, float]
    ) -> tuple[Game, Force]:
        """A stack that fits nowhere is tried smaller. A lone counter that fits nowhere stays in the tray."""
        view, alone = seen_by(game, self.side), (left[0].one,)
        stacks = [next_stack(left, size) for size in range(units, 0, -1)]
        for stack in dict.fromkeys([*stacks, alone]):
            if deal := self._best_deal(view, stack, tie_breaks):
                return _faced(game, deal.carry_out(game), self.side), stack
        return game, alone

    def _best_deal(self, view: View, stack: Force, tie_breaks: Mapping[Hex, float]) -> Action | None:
        place = Place.OFF_MAP if self._group(view).entry else Place.USUAL
        counters = [sample_counter(each.one) for each in stack]
        first = next(
            (each for each in counters if each.kind is Kind.GUN and place is Place.USUAL), counters[0]
        )
        first = replace(first.at(Location(first.hex, place)), side=self.side)
        deal = Deal(stack, self.side, from_tray=True, group=self.group)
        for hex in best_first(view, first, tie_breaks, tie_breaks):
            ways = [each for each in ways_to_deal(view, deal, Location(hex, place)) if each.legal]
            if ways:
                return ways[-1 if first.is_dummy else 0].action  # In a cave, a Dummy would fool nobody.
        return None


@dataclass(frozen=True)
class AnnounceArrivals(Task):
    """Both sides are told of each group that arrives, since the order of battle is public."""

    def carry_out(self, game: Game) -> Game:
        for side, group, _ in arriving(game):
            force = force_words(group.troops)
            game = report(game, "group_arrives", side=side, group=group.name, force=force, zone=group.entry)
        return game


@dataclass(frozen=True)
class BringOnArrivals(Task):
    """A group must enter on its turn, so any that is still in its tray is set up for the player."""

    def carry_out(self, game: Game) -> Game:
        actor = game.agenda.actor
        for side, group, _ in arriving(game):
            game = SetUpGroup(side, group.name).carry_out(game.with_agenda(actor=side))
        return game.with_agenda(actor=actor)


def _turn_to_set_up(troops: Troops) -> int:
    """Shelters go first, for Infantry to man. Obstacles and Dummies take the hexes that are left."""
    counter = sample_counter(troops)
    if counter.kind in SHELTER_KINDS or is_carrier(troops.type):
        return 0
    if counter.half_squads:
        return 1
    if counter.is_smc or counter.kind in (Kind.WEAPON, Kind.GUN):
        return 2
    if counter.kind in OBSTACLES:
        return 5
    return 4 if counter.is_dummy else 3


def _real_stacks_concealed(game: Game, side: Side) -> Game:
    """Up to half of the “?” go on real stacks, or an enemy who looks would know them all for Dummies."""
    if game.turn or all(each.entry for each in game.scenario.of(side.enemy).groups):
        return game
    stacks: dict[Location, list[Counter]] = {}
    for each in game.counters:
        if each.side is side and each.on_map and could_be_concealed(game, each):
            stacks.setdefault(each.location, []).append(each)
    covered = [units for at, units in stacks.items() if is_concealment_terrain(game, at)]
    spare = sum(each.number for each in game.tray_of(side) if each.type is dummy_type()) // 2
    for units in covered[:spare]:
        game = game.changed(*(each.marked(Status.CONCEALED) for each in units))
        game = game.with_tray(side, without(game.tray_of(side), [Troops(dummy_type())]))
    return game


def _faced(before: Game, game: Game, side: Side) -> Game:
    """New vehicles, Guns and pillboxes are turned towards the enemy."""
    front = front_of(game, side)
    new = (each for each in added_since(before, game) if each.faces and each.on_map)
    return game.changed(*(replace(each, facing=facing_towards(each.hex, front)) for each in new if front))
