"""What is fired at a vehicle, and its numbers on the To Kill Tables (C7.31-.34)."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum

from kakazu_gt.game.armament import Armament, Barrel, Shell
from kakazu_gt.game.equipment import MACHINE_GUNS, GunType, WeaponType
from kakazu_gt.rules.combat.fire.ift import column


class Warhead(StrEnum):
    AP = "AP"
    HE = "HE"
    HEAT = "HEAT"
    MG = "MG"
    DC = "DC"
    FT = "FT"


@dataclass(frozen=True)
class Projectile:
    """A projectile has a `basic` To Kill Number against armor, and `fp` for a Collateral Attack (D.8).

    One with no number for `unarmored` vehicles attacks them on the IFT. Each of the `barrels` rolls To Kill.
    """

    warhead: Warhead
    basic: int
    fp: int
    unarmored: int | None = None
    calibre: float = 0
    barrels: int = 1


DEMOLITION_CHARGE = Projectile(Warhead.DC, 16, 30)

_AP = {
    (20, Barrel.LONG): 6,
    (25, Barrel.EXTRA_LONG): 7,
    (37, Barrel.SHORT): 7,
    (37, Barrel.LONG): 9,
    (37, Barrel.EXTRA_LONG): 11,
    (47, Barrel.LONG): 11,
    (50, Barrel.LONG): 13,
    (70, Barrel.SHORT): 8,
    (75, Barrel.SHORT): 10,
    (75, Barrel.NORMAL): 14,
    (76, Barrel.LONG): 13,  # the Japanese Gun
}
_HEAT = {70: 12, 75: 13, 105: 15}
_BAZ, _HEAT_UNARMORED = 16, 11
# From each calibre up, against armor and against none.
_HE = {20: (3, 6), 30: (4, 8), 40: (5, 9), 50: (6, 10), 70: (7, 12), 80: (8, 14), 100: (10, 16)}
_HE |= {120: (12, 18), 150: (16, 20)}
_HEAVY_MG = 12.7
# Case D, out to each of these ranges, for a calibre of 25mm or less, of 57mm or less, and above.
_RANGES = (1, 2, 6, 18, 24, 30, 36, 42, 48)
_SMALL, _MEDIUM = (2, 1, 1, 0, -1, -2, -3, -4, -5), (1, 1, 0, 0, -1, -2, -2, -3, -4)
_LARGE = (1, 0, 0, 0, -1, -1, -2, -2, -3)
LONGEST_RANGE = _RANGES[-1]


def flame(fp: int, long_range: bool) -> Projectile:
    """A FT has `fp` at this range. Its Basic TK# is halved at Long Range (C7.344)."""
    return Projectile(Warhead.FT, 4 if long_range else 8, fp)


def counts_as_machine_gun(armament: Armament) -> bool:
    """Any weapon of 12.7mm counts as one (C3.7)."""
    carried = isinstance(armament, WeaponType) and armament.weapon_kind in MACHINE_GUNS
    return carried or armament.calibre == _HEAVY_MG


def shell_firepower(armament: Armament, shell: Shell) -> int:
    """AP and HEAT have an HE Equivalency. A BAZ has its own printed on it (C8.31)."""
    if shell is Shell.AP:
        return 2 if (armament.calibre or 0) >= 37 else 1
    if shell is Shell.HEAT and not isinstance(armament, WeaponType):
        return column(armament.firepower or 0, 1) or 0
    return armament.firepower or 0


def projectile_of(armament: Armament, shell: Shell) -> Projectile | None:
    """There is none for a shell that is on no To Kill Table."""
    calibre, fp = armament.calibre or 0, shell_firepower(armament, shell)
    barrels = armament.barrels if isinstance(armament, GunType) else 1
    if counts_as_machine_gun(armament):
        fp = (armament.ife if isinstance(armament, GunType) else armament.firepower) or 0
        return Projectile(Warhead.MG, 5 if calibre else 4, fp, None, calibre, barrels)
    if shell is Shell.AP and (basic := _AP.get((int(calibre), armament.barrel))):
        unarmored = 7 if calibre < 37 else 8 if calibre <= 57 else 9
        return Projectile(Warhead.AP, basic, fp, unarmored, calibre, barrels)
    if shell is Shell.HEAT and isinstance(armament, WeaponType):
        return Projectile(Warhead.HEAT, _BAZ, fp, _HEAT_UNARMORED)
    if shell is Shell.HEAT and (basic := _HEAT.get(int(calibre))):
        return Projectile(Warhead.HEAT, basic, fp, _HEAT_UNARMORED, calibre)
    if shell is Shell.HE and calibre >= min(_HE):
        basic, unarmored = _HE[max(each for each in _HE if each <= calibre)]
        return Projectile(Warhead.HE, basic, fp, unarmored, calibre, barrels)
    return None


def range_effect(projectile: Projectile, range: int) -> int:
    """Only solid shot loses its force with range (C7.24)."""
    if projectile.warhead not in (Warhead.AP, Warhead.MG):
        return 0
    row = _SMALL if projectile.calibre <= 25 else _MEDIUM if projectile.calibre <= 57 else _LARGE
    return row[bisect_left(_RANGES[:-1], range)]
