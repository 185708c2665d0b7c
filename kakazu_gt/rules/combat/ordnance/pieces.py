"""The things that roll To Hit, and who works each of them (C2.1)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kakazu_gt.game.armament import Armament, Turret
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import MACHINE_GUNS, GunKind, GunType, WeaponKind, WeaponType
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.rules.combat.armor.crews import fires_pinned
from kakazu_gt.rules.combat.morale import company_of, good_order
from kakazu_gt.rules.combat.ordnance.gun_crews import crew_of
from kakazu_gt.rules.combat.stealth import is_inexperienced

_ORDNANCE = (WeaponKind.MORTAR, WeaponKind.BAZ, WeaponKind.ATR)


class Piece(NamedTuple):
    """A piece is a Gun, a vehicle's main armament, or a support weapon that is ordnance.

    Its `counter` carries its markers and its gunnery. A vehicle is its own `crew`.
    A SMC may have another as his `helper`. A mortar has a `spotter` only for a shot that needs one.
    """

    counter: Counter
    armament: Armament
    crew: Counter | None
    helper: Counter | None = None
    inexperienced: bool = False
    spotter: Counter | None = None

    @property
    def side(self) -> Side | None:
        return (self.crew or self.counter).side

    @property
    def location(self) -> Location:
        return self.counter.location

    @property
    def is_support_weapon(self) -> bool:
        return isinstance(self.armament, WeaponType)

    @property
    def is_mortar(self) -> bool:
        return is_mortar(self.armament)

    @property
    def is_captured(self) -> bool:
        return self.counter.type.nationality not in (None, self.side)

    @property
    def is_latw(self) -> bool:
        return self.is_a(WeaponKind.BAZ, WeaponKind.ATR)

    @property
    def is_machine_gun(self) -> bool:
        """It is a MG that is carried, firing as ordnance (A9.61)."""
        return self.is_a(*MACHINE_GUNS)

    @property
    def mount(self) -> Turret | None:
        """A 360° mount turns as a fast turret does (C2.3). A support weapon has no Covered Arc (C3.2)."""
        type = self.counter.type
        if isinstance(type, GunType):
            return Turret.FAST if type.has_360_mount else Turret.NONE
        return (type.turret or Turret.NONE) if isinstance(type, VehicleType) else None

    @property
    def is_short_handed(self) -> bool:
        return bool(self.crew and self.crew.is_smc and not self.helper)

    @property
    def is_pinned(self) -> bool:
        """A pinned Spotter counts as a pinned crew (C9.3)."""
        men = filter(None, (self.crew, self.spotter))
        return any(each.has(Status.PINNED) or fires_pinned(each) for each in men)

    def is_a(self, *kinds: WeaponKind) -> bool:
        return isinstance(self.armament, WeaponType) and self.armament.weapon_kind in kinds


def is_mortar(armament: Armament) -> bool:
    if isinstance(armament, GunType):
        return armament.gun_kind is GunKind.MORTAR
    return isinstance(armament, WeaponType) and armament.weapon_kind is WeaponKind.MORTAR


def piece_of(view: Situation, counter: Counter) -> Piece | None:
    """A counter is no piece if it is not ordnance, or if its values are not known."""
    type = counter.type
    if isinstance(type, VehicleType) and type.main_armament and type.main_armament.calibre:
        return Piece(counter, type.main_armament, counter)
    if isinstance(type, GunType) and type.calibre:
        return _served(view, counter, type, crew_of(view, counter))
    if isinstance(type, WeaponType) and type.weapon_kind in _ORDNANCE:
        return _served(view, counter, type, view.bearer_of(counter))
    return None


def machine_gun_of(view: Situation, counter: Counter) -> Piece | None:
    """A MG is a piece only for a shot at an AFV (A9.61)."""
    type = counter.type
    if isinstance(type, WeaponType) and type.weapon_kind in MACHINE_GUNS:
        return _served(view, counter, type, view.bearer_of(counter))
    return None


def pieces_of(view: Situation, counters: Iterable[Counter]) -> Iterator[Piece]:
    """These counters are pieces, or carry them."""
    everything = {each.id: each for counter in counters for each in (counter, *counter.load)}
    return filter(None, (piece_of(view, each) for each in everything.values()))


def _served(view: Situation, weapon: Counter, armament: Armament, crew: Counter | None) -> Piece:
    """The weapon is paired with its crew, and with a second SMC if the first needs help."""
    if not crew:
        return Piece(weapon, armament, None)
    piece = Piece(weapon, armament, crew, inexperienced=is_inexperienced(view, crew))
    needs_help = crew.is_smc and not piece.is_latw
    helpers = (each for each in company_of(view, crew) if _is_free_to_help(each, weapon))
    return piece._replace(helper=next(helpers, None)) if needs_help else piece


def _is_free_to_help(unit: Counter, weapon: Counter) -> bool:
    busy = (
        unit.progress.directed or set(unit.progress.used) - {weapon.id} or unit.has(Status.PINNED, Status.TI)
    )
    return unit.is_smc and good_order(unit) and not busy
