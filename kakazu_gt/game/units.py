"""The types of Infantry and vehicles."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kakazu_gt.errors import BadInput
from kakazu_gt.game.armament import Armament, Armor, MachineGuns, Turret
from kakazu_gt.game.sides import Side

MOST_MP = 60
CUSTOM = "custom"  # the id of the vehicle type whose values the player sets


class Size(StrEnum):
    SQUAD = "squad"
    HALF_SQUAD = "half-squad"
    CREW = "crew"
    LEADER = "leader"
    HERO = "hero"


class Service(StrEnum):
    ARMY = "army"
    MARINES = "marines"


class Quality(StrEnum):
    """The rules call this a unit's Class (A1.25)."""

    ELITE = "elite"
    FIRST_LINE = "1st line"
    SECOND_LINE = "2nd line"
    GREEN = "green"
    CONSCRIPT = "conscript"


class Inexperience(StrEnum):
    GREEN = "green"
    CONSCRIPT = "conscript"


class Drive(StrEnum):
    """A vehicle's drive says which column of the Terrain Chart it pays."""

    TRACKED = "fully tracked"
    HALFTRACK = "halftrack"
    ARMORED_CAR = "armored car"
    TRUCK = "truck"
    LANDING_CRAFT = "landing craft"


class GroundPressure(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


@dataclass(frozen=True, kw_only=True)
class UnitType:
    """A type with no `nationality` serves either side.

    `name`, `short_name` (for a counter's face) and `group` (a heading in lists) are only ever shown.
    `special_rules` are those that name the type. `recalled` names the fields that no source confirmed.
    """

    id: str
    name: str
    group: str
    short_name: str = ""
    nationality: Side | None = None
    special_rules: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return self.name


@dataclass(frozen=True, kw_only=True)
class InfantryType(UnitType):
    """Infantry has the values that its counter prints. With no `broken_morale`, it has no broken side.

    Four fields give the id of the type that it turns into, or are empty if there is none: `reduced` on losing
    a step (G1.12), `half_squad` by Casualty Reduction (A7.302), `replacement` on failing by more than its ELR
    (A19.13), and `hardened` by Battle Hardening (A15.3).
    """

    size: Size
    service: Service | None = None
    quality: Quality | None = None
    firepower: int = 0
    normal_range: int = 0
    morale: int
    broken_morale: int | None = None
    leadership: int = 0
    smoke: int = 0
    assault_fire: bool = False
    spraying_fire: bool = False
    underlined_morale: bool = False
    assault_engineer: bool = False
    paramarine: bool = False
    tank_hunter: bool = False
    dummy: bool = False  # There is nothing under its “?” (A12.11).
    craft_crew: bool = False  # It is always Inexperienced, though not with a MG (G12.112).
    stealthy: bool = False
    lax: bool = False
    self_rally: bool = False
    reduced_strength: bool = False
    reduced: str = ""
    half_squad: str = ""
    replacement: str = ""
    hardened: str = ""

    @property
    def label(self) -> str:
        return f"{self.strength} {self.name}".strip()

    @property
    def is_generic(self) -> bool:
        """A generic type stands for any unit of its size, and has typical values."""
        return self.nationality is None

    @property
    def strength(self) -> str:
        """A counter prints its strength as '4-4-7' or '9-1'. A generic type prints none."""
        if self.is_generic:
            return ""
        if self.size is Size.LEADER:
            sign = "+" if self.leadership > 0 else "-"
            return f"{self.morale}{sign}{abs(self.leadership)}"
        firepower = "(1)" if self.tank_hunter else self.firepower  # It counts only in CC (G1.4231).
        return f"{firepower}-{self.normal_range}-{self.morale}"

    @property
    def inexperience(self) -> Inexperience | None:
        if self.quality is Quality.GREEN:
            return Inexperience.GREEN
        return Inexperience.CONSCRIPT if self.quality is Quality.CONSCRIPT or self.craft_crew else None

    @property
    def heroic_drm(self) -> int:
        """A hero takes one from his attacks' DR (A15.24), unless he is a T-H Hero (G1.423)."""
        return -1 if self.size is Size.HERO and not self.tank_hunter else 0

    @property
    def wounded_side(self) -> "InfantryType":
        """A wound costs a SMC one of his morale, and one of his leadership or range (A17.3, A15.2)."""
        assert self.is_smc
        return replace(
            self,
            morale=self.morale - 1,
            broken_morale=None if self.broken_morale is None else self.broken_morale - 1,
            leadership=self.leadership + 1 if self.size is Size.LEADER else 0,
            normal_range=max(0, self.normal_range - 1),
        )

    @property
    def is_smc(self) -> bool:
        return self.size in (Size.LEADER, Size.HERO)


@dataclass(frozen=True, kw_only=True)
class VehicleType(UnitType):
    """`water_mp` makes it an amphibian. `heavy` is a truck of four tons or more (F7.31).

    It carries `capacity` PP, and takes up `passenger_pp` aboard a craft (G12.12). `target_size` is its
    To Hit DRM (C6.7). It `burns_easily` if its crew survival number is red. Of the values for combat,
    None marks one that is not known; `armed` is False only if it is known to have no weapon.
    """

    drive: Drive
    mp: int
    water_mp: int = 0
    ground_pressure: GroundPressure = GroundPressure.NORMAL
    armored: bool = False
    closed_top: bool = False
    waterproofed: bool = False
    heavy: bool = False
    unreliable: bool = False
    aground_drm: int = 0
    capacity: int = 0
    ramp: bool = False
    vp: int = 0
    passenger_pp: int = 0
    stands_in_for: str = ""
    armed: bool = True
    main_armament: Armament | None = None
    flamethrower: bool = False
    turret: Turret | None = None
    multiple_hits: bool = False
    machine_guns: MachineGuns | None = None
    fixed_bow_mg: bool = False
    smoke_mortar: int | None = None
    armor: Armor | None = None
    target_size: int | None = None
    crew_survival: int | None = None
    burns_easily: bool = False
    damage_points: int | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.mp <= MOST_MP:
            raise BadInput(f"A vehicle has from 1 to {MOST_MP} MP, not {self.mp}.")

    @property
    def label(self) -> str:
        return self.name if self.id == CUSTOM else f"{self.name}, {self.mp} MP"
