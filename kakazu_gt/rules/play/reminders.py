"""What is due in this phase, going by what one side can see."""

from collections.abc import Callable

from kakazu_gt.board import OCEAN
from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.game.units import VehicleType
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.rules.fire.remarks import ambush_ground
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.landing.gangway import landings
from kakazu_gt.rules.landing.manifest import craft_of, passengers
from kakazu_gt.rules.landing.periods import TURNS
from kakazu_gt.rules.landing.shore import swimming
from kakazu_gt.rules.play.field import board_of, stacked_in
from kakazu_gt.rules.ruling import Note

Applies = Callable[[Game, Counter], bool]


def _attacker(test: Applies) -> Applies:
    return lambda game, each: each.side is game.player and test(game, each)


def _with(status: Status) -> Applies:
    return lambda _, each: each.has(status)


def _at(place: Place) -> Applies:
    return lambda _, each: each.location.place is place and each.is_unit


def _at_mortar(preparing: bool) -> Applies:
    def applies(game: Game, unit: Counter) -> bool:
        cave = game.cave_at(unit.location)
        return bool(cave and cave.mortar and not cave.disabled and cave.preparing == preparing)

    return applies


def _must_unload(game: Game, unit: Counter) -> bool:
    """A broken Passenger may stay until it rallies (GT15)."""
    craft = craft_of(game, unit)
    stranded = craft and (craft.is_beached or craft.has(Status.IMMOBILIZED)) and landings(game.board, craft)
    return bool(stranded) and unit.is_unit and not unit.has(Status.BROKEN)


def _driven_inland(game: Game, unit: Counter) -> bool:
    inland = unit.on_map and survey(game.board).ground(Location(unit.hex)).inland
    return (
        game.board.rules == "GT"
        and unit.is_carrier
        and inland
        and not unit.progress.spent
        and bool(passengers(game, unit))
    )


def _arena(at: Location) -> Location:
    """Those in a pillbox fight Infantry outside it (B30.6)."""
    return Location(at.hex) if at.place is Place.PILLBOX else stacked_in(at)


def _may_unbog(_: Game, unit: Counter) -> bool:
    return unit.has(Status.BOGGED) and not (unit.has(Status.IMMOBILIZED, Status.FIRED) or unit.progress.done)


def _locked(game: Game, unit: Counter) -> bool:
    here = [each for each in game.stacks[unit.hex] if _arena(each.location) == _arena(unit.location)]
    if unit.location.place is Place.PILLBOX:
        here = [each for each in here if not each.is_vehicle]
    elif unit.is_vehicle:
        here = [each for each in here if each.location.place is not Place.PILLBOX]
    ashore = not game.board.has(unit.hex, *OCEAN)  # G13.495
    return ashore and unit.is_unit and any(each.is_unit and each.side is not unit.side for each in here)


_DUE: dict[Phase, list[tuple[str, str, Applies]]] = {
    Phase.RALLY: [("Try to rally", "A10.6", _with(Status.BROKEN))],
    Phase.PREP_FIRE: [
        ("Turn or remove your own SMOKE", "A24.4", lambda _, each: each.kind is Kind.SMOKE),
        ("Mark mortar crews for Opportunity Fire", "KR5.2", _attacker(_at_mortar(preparing=False))),
    ],
    Phase.ADVANCING_FIRE: [("Fire the spigot mortar", "KR5.2", _at_mortar(preparing=True))],
    Phase.MOVEMENT: [
        ("Try to free bogged vehicles", "D8.3", _attacker(_may_unbog)),
        (
            "Try to back off",
            "G12.211",
            _attacker(
                lambda _, c: c.has(Status.AGROUND) and not (c.has(Status.IMMOBILIZED) or c.progress.done)
            ),
        ),
        ("Must unload as soon as it can", "G14.231", _attacker(_must_unload)),
        (
            "Recalled: must leave by the shortest way",
            "G14.232",
            _attacker(lambda _, c: c.has(Status.RECALLED) and not c.progress.done),
        ),
        ("Passengers take a TC, or their amphibian is Recalled", "G14.232", _attacker(_driven_inland)),
        ("Roll to get under the wire", "B26.4", _attacker(_at(Place.WIRE))),
        ("Must enter this turn", "A2.5", _attacker(_at(Place.OFF_MAP))),
    ],
    Phase.ROUT: [
        (
            "Broken units may have to rout",
            "A10.5",
            lambda _, c: c.has(Status.BROKEN) and not (c.progress.spent or c.boat),
        )
    ],
    Phase.ADVANCE: [
        ("Must advance out of the tunnel", "B8.61", _attacker(_at(Place.TUNNEL))),
        ("Last chance to enter", "A2.5", _attacker(lambda _, c: c.is_infantry and not c.on_map)),
        (
            "Advance off the cliff",
            "B11.432",
            _attacker(lambda _, c: c.location.place is Place.CLIMB and not c.value),
        ),
        (
            "Swimmers roll to drown as the phase ends",
            "E6.21",
            _attacker(lambda g, c: swimming(g.board, c)),
        ),
    ],
    Phase.CLOSE_COMBAT: [
        ("Close Combat", "A11.1", _locked),
        (
            "Roll for Ambush, unless it is a Melee",
            "A11.4",
            lambda g, c: _locked(g, c) and ambush_ground(board_of(g), c.hex),
        ),
        (
            "A T-H Hero is removed as the phase ends, unless he is in Melee",
            "G1.425",
            lambda _, c: c.is_hero and c.side is Side.JAPANESE and not c.has(Status.HIDDEN),
        ),
        ("Clearance is rolled as the phase ends", "B24.7", lambda _, c: c.is_infantry and bool(c.sides)),
    ],
}


def reminders(view: Game) -> list[Note]:
    notes = _on_gavutu(view) if view.board.rules == "GT" else []
    fires, fire_rule = (
        (Phase.PREP_FIRE, "A3.2") if view.player is Side.JAPANESE else (Phase.DEFENSIVE_FIRE, "A3.4")
    )
    if view.alerts and view.turn and view.phase is fires and view.view is Side.AMERICAN:
        notes.append(Note("Let the hidden defence fire, from the Game menu", fire_rule))
    for what, rule, applies in _DUE.get(view.phase, []) if view.turn else []:
        if hexes := [each.hex for each in view.counters if applies(view, each)]:
            notes.append(Note(f"{what}: {hex_list(hexes)}", rule))
    return notes


def _on_gavutu(view: Game) -> list[Note]:
    card, notes = view.card, []
    if not view.turn and not card.observers and view.view is not Side.JAPANESE:
        notes.append(Note("With naval fire, declare each Shipboard Observer's hex now", "GT11"))
    if (
        any(isinstance(each.type, VehicleType) and each.type.stands_in_for for each in view.counters)
        and not view.turn
    ):
        notes.append(Note("Use the LCV in place of the LCVP", "GT4"))
    if (view.turn, view.player, view.phase) == (1, view.first, Phase.RALLY):
        notes.append(Note("EC are Moist, with no wind", "GT2"))
    if card.period and view.turn > TURNS:
        notes.append(Note(f"Assault Period {card.period} is over: see the Card", "GT6"))
    return notes
