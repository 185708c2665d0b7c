"""The IFT's vehicle line, on which an unarmored vehicle is attacked (A7.308, A7.309)."""

from enum import IntEnum

from kakazu_gt.rules.combat.fire.ift import COLUMNS, kia_in, result

_KILL_NUMBERS = dict(zip(COLUMNS, range(3, 14), strict=True))


class Damage(IntEnum):
    """The worse damage is the greater."""

    NONE = 0
    IMMOBILIZED = 1
    DESTROYED = 2
    BURNING = 3

    @property
    def words(self) -> str:
        return ("unharmed", "immobilized", "destroyed", "destroyed and burning")[self]


UNLIKELY_KILLS = {1: Damage.BURNING, 2: Damage.DESTROYED, 3: Damage.IMMOBILIZED}  # A7.309, A11.501


def kill_number(column: int) -> int:
    return _KILL_NUMBERS[column]


def vehicle_line(column: int, final: int) -> Damage:
    """A Final DR of half the Kill Number burns, one below it destroys, and one equal immobilizes (A7.308)."""
    number = kill_number(column)
    if 2 * final <= number:
        return Damage.BURNING
    return Damage.DESTROYED if final < number else Damage.IMMOBILIZED if final == number else Damage.NONE


def unlikely_kill(die: int) -> Damage:
    """This dr follows an Original 2 on the vehicle line (A7.309)."""
    return UNLIKELY_KILLS.get(die, Damage.NONE)


def most_vehicles(column: int) -> int:
    """One DR harms no more vehicles than its column's highest KIA (A7.308)."""
    return kia_in(result(column, 0))
