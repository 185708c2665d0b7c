"""Dropping and picking up support weapons (A4.43, A4.44)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter, Progress
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import WEAPON_STATUSES, Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Role, Selection
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.possession import cannot_drop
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
            game = game.without(weapon).added(let_go(weapon, unit, unit.location))
            game = report(game, "dropped", [game.by_id[unit.id]], before=[unit], weapon=weapon)
        return game


def let_go(weapon: Counter, bearer: Counter, at: Location) -> Counter:
    """A weapon that has left its bearer's hands is as well hidden as he was."""
    status = (bearer.status & {Status.HIDDEN, Status.CONCEALED}) | (weapon.status & {Status.MALFUNCTIONED})
    moved = bearer.progress.moved and weapon.id not in bearer.progress.recovered  # A4.41
    at = Location(at.hex) if at.place is Place.BYPASS else at  # Only a unit can be in Bypass.
    return replace(weapon, aboard=bearer.aboard, status=status).having(moved=moved).at(at)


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
            if weapon.kind is not Kind.WEAPON:
                raise BadInput(f"{weapon.title} cannot be carried.")
            if weapon.hex != unit.hex:
                raise BadInput(f"The {weapon.title} is not in {unit.hex}.")
        return None

    def carry_out(self, game: Game) -> Game:
        for weapon in game.named(self.counters):
            game = armed(game.without(weapon), self.by, weapon)
        return game


def owned_by(weapon: Counter, side: Side | None) -> Counter:
    """A weapon that changes sides does not bring its old owner's side record (C6.43, C9.3)."""
    if weapon.side is side:
        return weapon
    return replace(weapon, side=side).laid(bore_sighted=None, sighted_by="", spotter="")


def armed(game: Game, id: CounterId, weapon: Counter) -> Game:
    """The unit with this id takes up a weapon that is not, or no longer, among the game's counters."""
    unit = game.by_id[id]
    marks = weapon.status.intersection(WEAPON_STATUSES)
    held = replace(owned_by(weapon, unit.side), location=unit.location, status=marks, aboard=None)
    held = replace(held, progress=Progress())  # A weapon that lay in a craft had its time.
    held = held.laid(primed=None)
    laden = replace(unit, load=(*unit.load, held))
    return report(game.changed(laden), "taken", [laden], before=[unit], weapon=held)
