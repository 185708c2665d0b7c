"""Where the defender aims the spigot mortar, and any battery."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.combat.artillery.missions import DirectBattery, Order
from kakazu_gt.play.combat.artillery.spigot_mortar import FireMortar, PrepareMortar
from kakazu_gt.players.fire_discipline import price_of_hiding
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.shot_worth import stake_in, worth_of_attacks
from kakazu_gt.players.threats import enemies
from kakazu_gt.rules.combat.artillery import spigot
from kakazu_gt.rules.combat.artillery.batteries import Module, modules_of, side_to_call
from kakazu_gt.rules.combat.artillery.requests import hexes_worth_shelling
from kakazu_gt.rules.combat.artillery.shellfire import attacks_under, parties_under

_MOST_AIMS = 4
_LEAST_SALVO = 0.05  # Casualty VP
_STRAYS = 2  # A battery's shells may well fall so many hexes from their aim.


def prepare_mortars(view: View, temperament: Temperament) -> Iterator[Plan]:
    """A mortar is often wheeled out where nobody sees it, so it pays only half the price of hiding."""
    for cave in spigot.mortar_caves(view):
        if not spigot.cannot_prepare(view, cave) and (aim := _best_aim(view, cave)):
            worth, hex = aim
            if worth > _LEAST_SALVO + price_of_hiding(view, spigot.men_in(view, cave), temperament) / 2:
                why = f"A shell at the Americans around {hex} was worth about {worth:.2f} VP."
                yield Plan(PrepareMortar(cave.id), why)


def fire_mortars(view: View, temperament: Temperament) -> Iterator[Plan]:
    for cave in spigot.mortar_caves(view):
        if not spigot.cannot_fire(view, cave, None) and (aim := _best_aim(view, cave)):
            worth, hex = aim
            if worth > 0:
                why = f"Allowing for scatter, {hex} was the best aim, at about {worth:.2f} VP."
                yield Plan(FireMortar(cave.id, hex), why)


def call_batteries(view: View, temperament: Temperament) -> Iterator[Plan]:
    """A battery fires for effect on the thickest crowd that it may, or else spots on one."""
    if not view.viewer or side_to_call(view) is not view.viewer:
        return
    for module in modules_of(view, view.viewer):
        if not (module.is_lost or module.record.called):
            yield from _calls(view, module)


def _calls(view: View, module: Module) -> Iterator[Plan]:
    record = module.record
    call = DirectBattery(Order.CANCEL, battery=record.number, side=record.side)
    crowds = {hex: _crowd_around(view, hex) for hex in hexes_worth_shelling(view, module)}
    aims = sorted((hex for hex in crowds if crowds[hex] > 0), key=lambda hex: -crowds[hex])
    for order in (Order.FIRE, Order.SPOT):
        for hex in aims:
            why = f"The enemy was thickest around {hex}, of the places where the battery could {order}."
            yield Plan(replace(call, order=order, at=hex), why)
    if record.stage:
        yield Plan(call, "The battery had no target that was clear of its own side.")


def _crowd_around(view: View, hex: Hex) -> float:
    """The enemy counts in the Blast Area, and friends count against it wherever it may stray."""
    return sum(
        stake_in(view, [each]) / (1 + distance)
        for each in view.counters
        if each.is_unit and each.on_map and not each.location.underground
        if (distance := each.hex.range_to(hex)) <= (_STRAYS if each.side is view.viewer else 1)
    )


def _best_aim(view: View, cave: Cave) -> tuple[float, Hex] | None:
    """Heads are counted around every aim, and the exact odds are worked out for the best few."""

    @cache
    def heads(hex: Hex) -> float:
        above = (each for each in view.stacks.get(hex, ()) if each.is_unit and not each.location.underground)
        return stake_in(view, above)

    @cache
    def exactly(hex: Hex) -> float:
        salvo = spigot.salvo(cave, hex)
        return worth_of_attacks(view, attacks_under(view, salvo, parties_under(view, salvo)))

    def expected(aim: Hex, worth: Callable[[Hex], float]) -> float:
        odds = spigot.odds_of(view, cave, aim)
        return sum(float(chance) * worth(hex) for hex, chance in odds.items() if heads(hex))

    held = sorted({each.hex for each in enemies(view) if not spigot.too_near(cave, each.hex)})
    likeliest = sorted(held, key=lambda aim: -expected(aim, heads))[:_MOST_AIMS]
    return max(((expected(aim, exactly), aim) for aim in likeliest), default=None)
