"""What weapons, Guns and vehicles fire, and the armor that stops it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Barrel(StrEnum):
    """The length of a barrel changes its To Hit numbers (C4.1)."""

    SHORT = "short"
    NORMAL = "normal"
    LONG = "L"
    EXTRA_LONG = "LL"


class Shell(StrEnum):
    HE = "HE"
    AP = "AP"
    HEAT = "HEAT"
    CANISTER = "canister"
    SMOKE = "smoke"
    WP = "WP"


class Turret(StrEnum):
    """A vehicle's main armament turns fast (T), slowly (ST), or only with the hull (NT) (D1.3)."""

    FAST = "fast"
    SLOW = "slow"
    NONE = "none"


class Ammunition(NamedTuple):
    """A weapon has this shell from the year `since`, and never runs out without a `depletion` number (C8.9).

    A range or `rof` that is None is the weapon's own.
    """

    shell: Shell
    depletion: int | None = None
    since: int | None = None
    min_range: int | None = None
    max_range: int | None = None
    rof: int | None = None
    air_burst: bool = True
    dispersed: bool = False


class Armor(NamedTuple):
    """Armor is given in Armor Factors (D1.6). The rear has the side's, and None is no armor there."""

    hull_front: int
    hull_side: int | None = None
    turret_front: int | None = None
    turret_side: int | None = None


class MachineGuns(NamedTuple):
    """Each mount of a vehicle has this much FP (D1.8)."""

    bow: int = 0
    coaxial: int = 0
    anti_aircraft: int = 0
    second_anti_aircraft: int = 0


@dataclass(frozen=True, kw_only=True)
class Armament:
    """Support weapons, Guns and a vehicle's main armament all fire by these values.

    Ordnance has a `calibre` in mm, and its `firepower` is that of an HE hit. A `rof` of 0 is no Multiple ROF.
    An Original DR of `breakdown` (B#) or more malfunctions it, and one of `elimination` (X#) removes it.
    A dr of `repair` or less mends it. None marks a value that it lacks, or that is not known.
    """

    firepower: int | None = None
    normal_range: int | None = None
    min_range: int = 0
    max_range: int | None = None
    calibre: float | None = None
    barrel: Barrel = Barrel.NORMAL
    rof: int = 0
    breakdown: int | None = None
    elimination: int | None = None
    repair: int | None = None
    ammunition: tuple[Ammunition, ...] = ()

    @property
    def printed_calibre(self) -> str:
        """A counter prints its calibre as '47L' or '70*'."""
        if self.calibre is None:
            return ""
        suffix = {Barrel.SHORT: "*", Barrel.NORMAL: ""}.get(self.barrel, self.barrel)
        return f"{self.calibre:g}{suffix}"
