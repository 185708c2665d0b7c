"""The counters that a side can choose from, in the order that suits the map."""

from kakazu_gt.board import Board
from kakazu_gt.game.sides import Side
from kakazu_gt.game.type_search import types_for
from kakazu_gt.game.units import Drive, InfantryType, Service, UnitType, VehicleType
from kakazu_gt.rules.special.gt import is_seaborne_assault


def counter_choices(board: Board, side: Side) -> dict[str, list[UnitType]]:
    """Marines and their craft come first for a landing, and otherwise the Army. Stand-ins come last."""
    landing = is_seaborne_assault(board)
    service = Service.MARINES if landing else Service.ARMY

    def rank(type: UnitType) -> int:
        if isinstance(type, VehicleType):
            if side is Side.JAPANESE:
                return 6
            if type.drive is Drive.LANDING_CRAFT:
                return 1 if landing else 6
            return 4
        if isinstance(type, InfantryType) and type.is_generic:
            return 7
        if isinstance(type, InfantryType) and not type.is_smc:
            return 0 if type.service is service or side is Side.JAPANESE else 5
        return 2 if type.nationality else 3

    groups: dict[str, list[UnitType]] = {}
    for type in sorted(types_for(side), key=rank):
        groups.setdefault(type.group, []).append(type)
    return groups
