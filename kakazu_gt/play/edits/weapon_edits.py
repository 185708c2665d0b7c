"""Dropping and picking up support weapons by hand (A4.43, A4.44)."""

from collections.abc import Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Role, Selection
from kakazu_gt.play.input_checks import must_be_within_reach
from kakazu_gt.play.narration import report
from kakazu_gt.play.weapons import as_dropped, weapon_taken
from kakazu_gt.rules.combat.weapon_handling import cannot_drop
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class DropWeapon(CounterAction):
    """Carried weapons are left where their bearers stand."""

    verb = "drop"
    role = Role.BOOKKEEPING

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for unit in selection.counters:
            for weapon in unit.load:
                yield Option(cls((weapon.id,)), f"Drop the {weapon.title}, from {unit.title}")

    def refusal(self, view: View) -> Note | None:
        if loose := [each for each in view.named(self.counters) if not view.bearer_of(each)]:
            raise BadInput(f"{loose[0].title} is not a weapon that anyone carries.")
        bearers = filter(None, map(view.bearer_of, view.named(self.counters)))
        return next(filter(None, (cannot_drop(view, each) for each in bearers)), None)

    def carry_out(self, game: Game) -> Game:
        for weapon in game.named(self.counters):
            unit = game.bearer_of(weapon)
            assert unit
            if unit.progress.spent and game.in_phase(Phase.MOVEMENT):  # A4.4
                game = game.changed(unit.having(dropped_pp=unit.progress.dropped_pp + weapon.portage))
            game = game.without(weapon).added(as_dropped(weapon, unit, unit.location))
            game = report(game, "dropped", [game.by_id[unit.id]], before=[unit], weapon=weapon)
        return game


@dataclass(frozen=True)
class TakeWeapon(CounterAction):
    """A unit takes weapons that lie in its hex, or that another unit there carries."""

    verb = "take"
    role = Role.BOOKKEEPING

    by: CounterId

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for unit in selection.counters:
            for weapon in (each for each in view.stacks[unit.hex] if each.kind is Kind.WEAPON):
                yield Option(cls((weapon.id,), unit.id), f"Give the {weapon.title} to {unit.title}")

    def refusal(self, view: View) -> Note | None:
        unit = view.by_id.get(self.by)
        if not (unit and unit.is_infantry):
            raise BadInput("Only Infantry carries weapons.", self.by)
        for weapon in view.named(self.counters):
            must_be_within_reach(unit, weapon, Kind.WEAPON)
        return None

    def carry_out(self, game: Game) -> Game:
        for weapon in game.named(self.counters):
            game = weapon_taken(game.without(weapon), self.by, weapon)
        return game
