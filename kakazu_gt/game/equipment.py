"""The types of counter that are not units: weapons, Guns, Fortifications and markers."""

from dataclasses import dataclass
from enum import StrEnum

from kakazu_gt.game.armament import Armament
from kakazu_gt.game.location import Place
from kakazu_gt.game.units import UnitType


class Kind(StrEnum):
    """A kind says what a counter is, other than Infantry or a vehicle."""

    WEAPON = "weapon"
    GUN = "gun"
    FOXHOLE = "foxhole"
    TRENCH = "trench"
    PILLBOX = "pillbox"
    WIRE = "wire"
    MINES = "mines"
    AT_MINES = "anti-tank mines"
    SMOKE = "smoke"
    WOODEN_RUBBLE = "wooden rubble"
    STONE_RUBBLE = "stone rubble"
    WRECK = "wreck"
    TRAIL_BREAK = "trail break"
    SNIPER = "sniper"
    LABEL = "label"
    UNKNOWN = "unknown"  # what one side sees of the other's concealed counter


ENTRENCHMENTS = frozenset({Kind.FOXHOLE, Kind.TRENCH})
MINEFIELDS = frozenset({Kind.MINES, Kind.AT_MINES})
FORTIFICATIONS = ENTRENCHMENTS | MINEFIELDS | {Kind.PILLBOX, Kind.WIRE}
# The Places that exist only where there is such a counter.
FORTIFICATIONS_AT = {
    Place.ENTRENCHED: ENTRENCHMENTS,
    Place.PILLBOX: frozenset({Kind.PILLBOX}),
    Place.WIRE: frozenset({Kind.WIRE}),
}


class WeaponKind(StrEnum):
    """Each value is the word that a counter's face shows."""

    LMG = "LMG"
    MMG = "MMG"
    HMG = "HMG"
    MORTAR = "MTR"
    BAZ = "BAZ"
    ATR = "ATR"
    FT = "FT"
    DC = "DC"
    RADIO = "Radio"


MACHINE_GUNS = frozenset({WeaponKind.LMG, WeaponKind.MMG, WeaponKind.HMG})


class GunKind(StrEnum):
    ANTI_TANK = "AT"
    INFANTRY = "INF"
    ANTI_AIRCRAFT = "AA"
    MORTAR = "MTR"


@dataclass(frozen=True, kw_only=True)
class EquipmentType(UnitType):
    """Every type other than Infantry and vehicles has a `kind`."""

    kind: Kind


@dataclass(frozen=True, kw_only=True)
class WeaponType(EquipmentType, Armament):
    """A support weapon weighs `portage` PP.

    A BAZ has its own `to_hit` numbers, from range 0 up (C13.4), and a radio a `contact` number (C1.2).
    """

    kind: Kind = Kind.WEAPON
    weapon_kind: WeaponKind
    portage: int
    to_hit: tuple[int, ...] = ()
    contact: int | None = None

    @property
    def spraying_fire(self) -> bool:
        """Every MG of either side has it (A9.5)."""
        return self.weapon_kind in MACHINE_GUNS


@dataclass(frozen=True, kw_only=True)
class GunType(EquipmentType, Armament):
    """A Gun with no `manhandling` number (M#) cannot be moved. `target_size` is its To Hit DRM (C6.7).

    `ife` is its Infantry Firepower Equivalent (C2.29). A hit makes one To Kill DR for each of its `barrels`.
    """

    kind: Kind = Kind.GUN
    gun_kind: GunKind | None = None
    manhandling: int | None = None
    target_size: int = 0
    ife: int | None = None
    barrels: int = 1

    @property
    def passenger_pp(self) -> int:
        """Its room aboard a craft goes by its M# (G12.12). With none, it is taken to be the lightest."""
        if self.gun_kind is GunKind.MORTAR:
            return 0
        return 20 if self.manhandling is not None and self.manhandling < 10 else 10

    @property
    def has_gunshield(self) -> bool:
        """AT and INF Guns have one (C11.5)."""
        return self.gun_kind in (GunKind.ANTI_TANK, GunKind.INFANTRY)

    @property
    def has_360_mount(self) -> bool:
        return self.gun_kind is GunKind.ANTI_AIRCRAFT


@dataclass(frozen=True, kw_only=True)
class MarkerType(EquipmentType):
    """A Fortification `holds` so many squads. SMOKE has a `hindrance`, and a `height` in levels (A24.4)."""

    holds: int = 0
    hindrance: int = 0
    height: int = 0


UNKNOWN = MarkerType(id="unknown", name="Concealed unit", group="", kind=Kind.UNKNOWN)
TRAIL_BREAK = MarkerType(id="trail-break", name="Trail Break", group="Markers", kind=Kind.TRAIL_BREAK)
