"""What is due in this phase, going by what one side can see."""

from collections.abc import Callable

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter, Kind, Status
from kakazu_gt.game.location import Place
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.rules.fire.remarks import ambush_ground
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


def _locked(game: Game, unit: Counter) -> bool:
    here = (each for each in game.stacks[unit.hex] if stacked_in(each.location) == stacked_in(unit.location))
    return unit.is_unit and any(each.is_unit and each.side is not unit.side for each in here)


_DUE: dict[Phase, list[tuple[str, str, Applies]]] = {
    Phase.RALLY: [("Try to rally", "A10.6", _with(Status.BROKEN))],
    Phase.PREP_FIRE: [
        ("Turn or remove your own SMOKE", "A24.4", lambda _, each: each.kind is Kind.SMOKE),
        ("Mark mortar crews for Opportunity Fire", "KR5.2", _attacker(_at_mortar(preparing=False))),
    ],
    Phase.ADVANCING_FIRE: [("Fire the spigot mortar", "KR5.2", _at_mortar(preparing=True))],
    Phase.MOVEMENT: [
        (
            "Try to free bogged vehicles",
            "D8.3",
            _attacker(lambda _, c: c.has(Status.BOGGED) and not c.progress.done),
        ),
        ("Roll to get under the wire", "B26.4", _attacker(_at(Place.WIRE))),
        ("Must enter this turn", "A2.5", _attacker(_at(Place.OFF_MAP))),
    ],
    Phase.ROUT: [
        ("Broken units may have to rout", "A10.5", lambda _, c: c.has(Status.BROKEN) and not c.progress.spent)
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
            "Swimmers then roll to drown",
            "E6.21",
            _attacker(lambda g, c: c.is_infantry and g.board.has(c.hex, Terrain.DEEP_OCEAN)),
        ),
    ],
    Phase.CLOSE_COMBAT: [
        ("Close Combat", "A11.1", _locked),
        (
            "Roll for Ambush, unless it is a Melee",
            "A11.4",
            lambda g, c: _locked(g, c) and ambush_ground(board_of(g), c.hex),
        ),
        ("Clearance is rolled as the phase ends", "B24.7", lambda _, c: c.is_infantry and bool(c.sides)),
    ],
}


def reminders(view: Game) -> list[Note]:
    notes = []
    for what, rule, applies in _DUE.get(view.phase, []) if view.turn else []:
        if hexes := [each.hex for each in view.counters if applies(view, each)]:
            notes.append(Note(f"{what}: {hex_list(hexes)}", rule))
    return notes
