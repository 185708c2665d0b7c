"""When each group of a scenario comes into play, and where (A2.5, A2.9)."""

from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.forces import Force, Tray
from kakazu_gt.game.scenario import Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.ruling import Note


class Waiting(NamedTuple):
    """These are the `troops` of a group that are still in its tray."""

    side: Side
    group: Group
    troops: Force


def filled_trays(game: Situation) -> list[Tray]:
    """A group's tray is full from the start, so a scenario needs no preparing to be played."""
    trays = (
        Tray(side, game.tray_of(side, name), name)
        for side in Side
        for name in (*(each.name for each in game.scenario.of(side).groups), "")
    )
    return [each for each in trays if each.troops]


def waiting(game: Situation) -> list[Waiting]:
    return [
        Waiting(side, group, troops)
        for side in Side
        for group in game.scenario.of(side).groups
        if (troops := game.tray_of(side, group.name))
    ]


def period_of(game: Situation) -> int:
    return max(game.card.period, 1)


def too_early(game: Situation, side: Side, group: Group) -> Note | None:
    """A group that enters on Turn 1 may be laid out beside the map in setup."""
    if group.period > period_of(game):
        return Note(f"{group.name} will arrive in Assault Period {group.period}", "A2.5")
    if group.period < period_of(game) or not group.entry:
        return None
    turn = max(game.turn, 1)
    enemy_first = bool(game.turn) and game.player is game.first and side is not game.first
    if turn < group.turn or (turn == group.turn and enemy_first):
        return Note(f"{group.name} will arrive in the {side.capitalize()} Player Turn {group.turn}", "A2.5")
    return None


def tray_too_early(game: Situation, tray: Tray) -> Note | None:
    group = game.scenario.group_named(tray.side, tray.group)
    return too_early(game, tray.side, group) if group else None


def still_to_set_up(game: Situation) -> list[Waiting]:
    """These groups begin on the map. Those of the side that sets up first come first."""
    due = (each for each in waiting(game) if not each.group.entry and each.group.period == period_of(game))
    return sorted(due, key=lambda each: each.side is not game.scenario.sets_up_first)


def arriving(game: Situation) -> list[Waiting]:
    """These groups are due to enter in this Player Turn."""
    now = game.player, game.turn, period_of(game)
    return [
        each
        for each in waiting(game)
        if each.group.entry and (each.side, each.group.turn, each.group.period) == now
    ]


def zone_hexes(game: Situation, side: Side, group: Group) -> frozenset[Hex]:
    return game.hexes_in_zones(ZoneKind.ENTRY if group.entry else ZoneKind.SETUP, side, group.zone)


def may_enter_by(game: Situation, unit: Counter, hex: Hex) -> bool:
    """A unit that has still to enter keeps to its group's entry zone (A2.51)."""
    group = game.scenario.group_named(unit.side, unit.group) if unit.side else None
    hexes = zone_hexes(game, unit.side, group) if unit.side and group and group.entry else None
    return not hexes or hex in hexes


def still_to_come(view: View) -> list[str]:
    """Each sentence tells of one of the viewer's groups that has yet to be brought on."""
    return [
        f"{group.name} {orders_of(group)}."
        for side, group, _ in waiting(view)
        if group.entry and view.viewer is not side.enemy
    ]


def orders_of(group: Group) -> str:
    """The words read 'will set up in The knob', which suits a plural name such as Engineers."""
    period = f" of Assault Period {group.period}" if group.period > 1 else ""
    if group.entry:
        return f"will enter by {group.entry} on Turn {group.turn}{period}"
    where = f" in {group.setup}" if group.setup else ""
    when = f" at the start{period}" if period else ""
    return f"will set up{where}{when}"
