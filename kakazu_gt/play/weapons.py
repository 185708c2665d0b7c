"""Weapons as they come into a unit's hands, and leave them (A4.43, A4.44)."""

from dataclasses import replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.progress import Progress
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import WEAPON_STATUSES, Status
from kakazu_gt.play.narration import report


def as_dropped(weapon: Counter, bearer: Counter, at: Location) -> Counter:
    """A weapon that has left its bearer's hands is as well hidden as he was."""
    status = (bearer.status & {Status.HIDDEN, Status.CONCEALED}) | (weapon.status & {Status.MALFUNCTIONED})
    moved = bearer.progress.moved and weapon.id not in bearer.progress.recovered  # A4.41
    at = Location(at.hex) if at.place is Place.BYPASS else at  # Only a unit can be in Bypass.
    return replace(weapon, aboard=bearer.aboard, status=status).having(moved=moved).at(at)


def owned_by(weapon: Counter, side: Side | None) -> Counter:
    """A weapon that changes sides does not bring its old owner's side record (C6.43, C9.3)."""
    if weapon.side is side:
        return weapon
    return replace(weapon, side=side).with_gunnery(bore_sighted=None, sighted_by="", spotter="")


def weapon_taken(game: Game, id: CounterId, weapon: Counter) -> Game:
    """The unit with this id takes up a weapon that is not, or no longer, among the game's counters."""
    unit = game.by_id[id]
    marks = weapon.status.intersection(WEAPON_STATUSES)
    held = replace(owned_by(weapon, unit.side), location=unit.location, status=marks, aboard=None)
    held = replace(held, progress=Progress())  # A weapon that lay in a craft had its time.
    held = held.with_gunnery(primed=None)
    laden = replace(unit, load=(*unit.load, held))
    return report(game.changed(laden), "taken", [laden], before=[unit], weapon=held)


def left_behind(game: Game, at: Location, weapons: list[Counter], rule: str) -> Game:
    """The weapons are put down where their bearer set out from."""
    if not weapons:
        return game
    spot = at if at.underground else Location(at.hex)
    left = [each.at(spot).marked(Status.HIDDEN, on=spot.underground) for each in weapons]
    return report(game.without(*weapons).added(*left), "left_behind", left, rule=rule)
