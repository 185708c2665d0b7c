"""Giving a side its batteries, their Pre-Registered hexes, and Shipboard Observers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.batteries import LEAST_CALIBRE, MOST_BATTERIES, MOST_CALIBRE, Battery, Zigzag
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Blank, Option, Role, Selection, Wanted
from kakazu_gt.play.explanation import Target
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.artillery.batteries import modules_of
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special import gt, kr
from kakazu_gt.rules.special.gt import cannot_declare, cannot_observe

_CALIBRE = Blank("calibre", Wanted.NUMBER, "Its calibre, in mm", LEAST_CALIBRE, MOST_CALIBRE)
_LEVELS = range(5)


@dataclass(frozen=True)
class AddBattery(Action):
    """A side is given a battery of HE and SMOKE, or of naval HE. A game file can say more of it."""

    verb = "battery"
    role = Role.GAME

    calibre: int
    side: Side = Side.AMERICAN
    naval: bool = False
    observer: Hex | None = None
    level: int = 0

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        hex = selection.hex
        for side in [view.viewer] if view.viewer else Side:
            name = f"{side.capitalize()} battery"
            yield Option(cls(100, side), f"Add: {name} with a radio", _CALIBRE)
            if side is Side.AMERICAN and gt.has_naval_fire(view.board):
                yield Option(cls(120, naval=True), "Add: naval battery", _CALIBRE._replace(least=100))
            for level in (each for each in _LEVELS if hex and each >= view.board.levels[hex]):
                words = f"Add: {name} with an Offboard Observer in {hex}"
                yield Option(
                    cls(100, side, False, hex, level), f"{words}, level {level}", _CALIBRE, group=words
                )

    def refusal(self, view: View) -> Note | None:
        self._battery()
        if len(view.scenario.of(self.side).oba) >= MOST_BATTERIES:
            raise BadInput(f"A side has {MOST_BATTERIES} batteries at most.")
        return None

    def carry_out(self, game: Game) -> Game:
        batteries = (*game.scenario.of(self.side).oba, self._battery())
        game = replace(game, scenario=game.scenario.with_side(self.side, oba=batteries))
        return report(game, "battery_added", battery=modules_of(game, self.side)[-1].title)

    def _battery(self) -> Battery:
        smoke = not self.naval
        wp = smoke and self.side is Side.AMERICAN
        return Battery(self.calibre, smoke, wp, naval=self.naval, observer=self.observer, level=self.level)


@dataclass(frozen=True)
class PreRegister(Action):
    """A battery's Pre-Registered hex is recorded in secret, with the lie of its `barrage`, or struck out."""

    verb = "pre_register"
    role = Role.GAME

    hex: Hex
    battery: int = 1
    side: Side = Side.AMERICAN
    barrage: Zigzag | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        sides = [view.viewer] if view.viewer else list(Side)
        for module in (each for side in sides for each in modules_of(view, side) if not each.battery.naval):
            if not (hex := selection.hex):
                return
            action, known = cls(hex, module.record.number, module.side), hex in module.battery.registered
            words = f"{'Strike out' if known else 'Pre-Register'} {hex}: {module.title}"
            american = module.side is Side.AMERICAN
            if known or kr.cannot_barrage(view.board, american=american, creeping=False, pre_registered=True):
                yield Option(action, words)
            else:
                for way in Zigzag:
                    yield Option(replace(action, barrage=way), f"{words}, Barrage zigzag {way}", group=words)

    def refusal(self, view: View) -> Note | None:
        batteries = view.scenario.of(self.side).oba
        if view.viewer is self.side.enemy:
            raise BadInput(f"That is recorded in the {self.side.capitalize()} or umpire view.")
        if not 1 <= self.battery <= len(batteries):
            raise BadInput(f"The {self.side.capitalize()} side has no battery {self.battery}.")
        if batteries[self.battery - 1].naval:
            raise BadInput("Naval guns have no Pre-Registered Fire (G14.6).")
        return Note("A hex is Pre-Registered before play begins", "C1.73") if view.turn else None

    def carry_out(self, game: Game) -> Game:
        batteries = list(game.scenario.of(self.side).oba)
        old = batteries[self.battery - 1]
        hexes = tuple(sorted(set(old.registered) ^ {self.hex}))
        batteries[self.battery - 1] = replace(old, registered=hexes, barrage=self.barrage or old.barrage)
        game = replace(game, scenario=game.scenario.with_side(self.side, oba=tuple(batteries)))
        title = modules_of(game, self.side)[self.battery - 1].title
        what = "Pre-Registered" if self.hex in hexes else "no longer Pre-Registered"
        return report(game, "pre_registered", secret=self.side, battery=title, at=self.hex, what=what)


def declares_observers(view: View) -> bool:
    return view.viewer is not Side.JAPANESE


@dataclass(frozen=True)
class DeclareObserver(Action):
    """The Americans declare a Shipboard Observer's hex in secret, or withdraw him (G14.62)."""

    verb = "observer"
    role = Role.GAME

    hex: Hex | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if gt.lacks_observer(view):
            blank = Blank("hex", Wanted.HEX, "In which hex?")
            yield Option(cls(), "Declare a Shipboard Observer", blank)
        if selection.hex and not cannot_observe(view.board, selection.hex):
            what = "Withdraw the" if selection.hex in view.card.observers else "Declare a"
            yield Option(cls(selection.hex), f"{what} Shipboard Observer in {selection.hex}")

    def spelt_out(self, view: View) -> Action:
        if not self.hex:
            raise BadInput("Say where the Observer is, with `hex`.")
        return self

    def targets(self, view: View) -> Iterator[Target]:
        free = (hex for hex in view.board.grid if hex not in view.card.observers)
        return (Target(Location(hex), "") for hex in free if not cannot_observe(view.board, hex))

    def refusal(self, view: View) -> Note | None:
        if not declares_observers(view):
            raise BadInput("Observers are declared in the American or umpire view.")
        return cannot_declare(view, self.hex) if self.hex else None

    def carry_out(self, game: Game) -> Game:
        assert self.hex
        kind = "observer_withdrawn" if self.hex in game.card.observers else "observer_declared"
        observers = tuple(sorted(set(game.card.observers) ^ {self.hex}))
        game = replace(game, card=replace(game.card, observers=observers))
        return report(game, kind, secret=Side.AMERICAN, at=self.hex)
