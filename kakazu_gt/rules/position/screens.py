"""What a game adds to the map's lines of sight: SMOKE, hulls, shellfire and the players' own calls."""

from kakazu_gt.game.batteries import BatteryRecord, MissionType
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind, MarkerType
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.position.caching import per_position
from kakazu_gt.rules.sight.screens import Cloud, Hull, Screen

_SCREENED = (Place.USUAL, Place.UNDER, Place.BYPASS, Place.CAVE)


@per_position
def screens_of(game: Situation) -> dict[Hex, Screen]:
    """SMOKE hinders a LOS, and so does a wreck or a stopped AFV (A24.2, D9.4). Players settle close calls."""
    screens: dict[Hex, Screen] = {}
    for each in game.counters:
        if each.is_infantry or each.location.place not in _SCREENED:
            continue
        clouds, hulls, *_ = screens.get(each.hex, Screen())
        if isinstance(each.type, MarkerType) and each.hindrance:  # A burning wreck smokes too (B25.2).
            cloud = Cloud(each.location, each.hindrance, each.type.height)
            screens[each.hex] = Screen((*clouds, cloud), hulls)
        elif _is_hull(each):
            along = each.bypassing
            moved = game.phase is Phase.MOVEMENT and each.progress.spent > 0
            screens[each.hex] = Screen(clouds, (*hulls, Hull(each.location, along, moved)))
    for record in game.batteries:
        for hex in record.area if _hinders(game, record) else ():
            screen, name = screens.get(hex, Screen()), f"{record.side} {record.number}"
            screens[hex] = screen._replace(shellfire=(*screen.shellfire, name))
    for call in game.sight_calls:
        for hex in (call.one, call.other):
            screen = screens.get(hex, Screen())
            screens[hex] = screen._replace(calls=(*screen.calls, call))
    return screens


def _hinders(game: Situation, record: BatteryRecord) -> bool:
    """An HE Concentration or a Barrage hinders if it is of 70mm or more (C1.57, E12.52)."""
    calibre = game.scenario.of(record.side).oba[record.number - 1].calibre
    return calibre >= 70 and record.mission in (MissionType.HE, MissionType.BARRAGE)


def _is_hull(counter: Counter) -> bool:
    if not isinstance(counter.type, VehicleType):
        return counter.kind is Kind.WRECK
    if counter.is_craft:
        return counter.is_beached  # G12.81
    return counter.type.armored and not (
        counter.progress.moved or counter.has(Status.IN_MOTION, Status.HIDDEN)
    )
