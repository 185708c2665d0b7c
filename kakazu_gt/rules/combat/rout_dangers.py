"""What drives a broken unit from a Location, and who can Interdict it there (A10.5, A10.53)."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import MACHINE_GUNS, Kind, WeaponKind, WeaponType
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.game.view import seen_by
from kakazu_gt.hexgrid.lines import line
from kakazu_gt.rules.combat.exposure import Exposure, exposure_drms
from kakazu_gt.rules.combat.morale import face_of, leadership_of
from kakazu_gt.rules.combat.shots import must_see
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.movement.route import Step
from kakazu_gt.rules.position.field import Field, outlook, screens_of, vantage
from kakazu_gt.rules.position.routing import across_a_cliff, is_armed
from kakazu_gt.rules.ruling import Note, Refusal, Term, drm
from kakazu_gt.rules.sight.cover import target_tem
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.stacks.overstacking import excess_squads

FURTHEST = 16  # A10.532
_OUTDOORS = (Place.USUAL, Place.WIRE, Place.UNDER)


class Dangers:
    """The dangers are the enemies that one side knows of. A “?” is ignored (A10.533)."""

    def __init__(self, situation: Situation, side: Side) -> None:
        self.view, self.side = seen_by(situation, side), side
        self.field = Field(self.view, side)
        self.armed = [each for each in self.field.known_enemies if is_armed(each)]
        self._unbroken = [each for each in self.armed if not each.has(Status.BROKEN)]
        self._sight, self._screens = sight(self.field.board), screens_of(self.view)
        self.sees = cache(self._sees)
        self.interdictor = cache(self._interdictor)

    def is_adjacent(self, at: Location, enemy: Counter) -> bool:
        """A pillbox is ADJACENT only to its own hex and its Covered Arc (B30.2, B30.6)."""
        there = enemy.location
        if at.hex.range_to(there.hex) > 1 or Place.ABOARD in (at.place, there.place):
            return False
        if at.hex == there.hex and not (at.underground or there.underground):
            return self.sees(vantage(there), vantage(at))
        cliff = across_a_cliff(self.field.board, at, there)
        return not cliff and self.sees(outlook(self.view, there), outlook(self.view, at))

    def beside(self, at: Location) -> Counter | None:
        """This armed enemy is ADJACENT, which brings DM even if he is broken (A10.62)."""
        return next((each for each in self.armed if self.is_adjacent(at, each)), None)

    def too_close(self, at: Location) -> Counter | None:
        """No broken unit may end the phase ADJACENT to this unbroken enemy (A10.5)."""
        return next((each for each in self._unbroken if self.is_adjacent(at, each)), None)

    def in_range(self, at: Location) -> Iterator[Counter]:
        """These unbroken enemies have the Location in their LOS and Normal Range."""
        for enemy in self._unbroken:
            near = enemy.hex.range_to(at.hex) <= _normal_range(enemy, at_full_fp=False)
            if near and not enemy.has(Status.MELEE) and self._aims_at(enemy, at):
                yield enemy

    def covering(self, at: Location) -> Counter | None:
        """The Location is Open Ground to this enemy, and in his Normal Range (A10.531)."""
        return next((each for each in self.in_range(at) if self._is_open(each, at)), None)

    def unjudged(self, at: Location) -> Counter | None:
        """This Gun, mortar or vehicle sees the Location as Open Ground. Its fire is not ruled on."""
        theirs = (each for each in self.view.counters if each.side is self.side.enemy and each.on_map)
        near = (each for each in theirs if each.hex.range_to(at.hex) <= FURTHEST and _has_ordnance(each))
        return next((each for each in near if self._aims_at(each, at) and self._is_open(each, at)), None)

    def reason_to_rout(self, unit: Counter) -> Note | None:
        """The note says why the unit cannot stay where it is. One that has routed may lie in the open."""
        at = unit.location
        # Nothing drives a unit from a cave (G11.77) or a pillbox (B30.5).
        sheltered = at.underground or at.place in (Place.PILLBOX, Place.ABOARD, Place.OFF_MAP)
        if sheltered or self.view.night or unit.has(Status.MELEE) or not unit.has(Status.BROKEN):  # E1.54
            return None
        if enemy := self.too_close(at):
            return Note(f"ADJACENT to the Known enemy in {enemy.hex}", "A10.5")
        has_routed = unit.progress.spent and at.place is not Place.WIRE
        if not has_routed and (enemy := self.covering(at)):
            return Note(f"in Open Ground, within Normal Range of the Known enemy in {enemy.hex}", "A10.5")
        return None

    def interdictor_of(self, step: Step) -> Counter | None:
        """Only a step into a new hex is Interdicted (A10.53)."""
        origin, to = step.origin.location, step.to.location
        return self.interdictor(origin, to) if origin.hex != to.hex else None

    def _interdictor(self, origin: Location, to: Location) -> Counter | None:
        """An enemy Interdicts only with full FP, and with no DRM against him (A10.532)."""
        for enemy in self.in_range(to):
            hampered = (
                enemy.has(Status.PINNED, Status.CX, Status.TI)
                or enemy.hex.range_to(to.hex) > _normal_range(enemy, at_full_fp=True)
                or excess_squads(self.view, enemy.location, self.side.enemy)
                or survey(self.field.board).ground(vantage(Location(enemy.hex))).ocean
            )
            if not hampered and self._is_open(enemy, to, origin):
                return enemy
        return None

    def _sees(self, one: Location, other: Location) -> bool:
        return self._sight.line(one, other, False, self._screens).likely_clear

    def _aims_at(self, enemy: Counter, at: Location) -> bool:
        return self.sees(outlook(self.view, enemy.location), vantage(at))

    def _is_open(self, enemy: Counter, at: Location, came_from: Location | None = None) -> bool:
        """Ground is open to an enemy who would have FFMO against it (A10.531)."""
        screen = self._screens.get(at.hex)
        if at.place not in _OUTDOORS or (screen and screen.hull):
            return False
        los = self._sight.line(outlook(self.view, enemy.location), vantage(at), True, self._screens)
        try:
            must_see(self.view, los)
        except Refusal:
            return False
        cover = target_tem(self._sight, los.origin, los.to)
        if came_from and self._climbs_in_view(enemy, came_from, at):
            cover = [each for each in cover if each.note.rule != "B10.31"]
        return not los.hindrance.likely and bool(exposure_drms(self.view, los, Exposure.ASSAULT, cover))

    def _climbs_in_view(self, enemy: Counter, origin: Location, to: Location) -> bool:
        """There is no Height Advantage for crossing a Crest Line by the hexside that the LOS crosses."""
        levels = self.field.board.levels
        if enemy.hex == to.hex or levels[origin.hex] >= levels[to.hex]:
            return False
        return to.hex.side_towards(origin.hex) in line(to.hex, enemy.hex)[0].chord.sides_out


def escort_drms(unit: Counter, leaders: Sequence[Counter]) -> list[Term]:
    """The best leader who routs along lends his DRM, except to a leader as good as he (A10.711, A10.22)."""
    able = [each for each in leaders if not unit.is_leader or face_of(each).morale > face_of(unit).morale]
    best = min(able, key=leadership_of, default=None)
    return [drm(leadership_of(best), best.title, "A10.711")] if best else []


def interdiction_odds(morale: int, modifier: int) -> tuple[tuple[str, float], ...]:
    rolls = [sum(faces) for faces in product(range(1, 7), repeat=2) if faces != (6, 6)]
    return (
        ("routs on", sum(each + modifier < morale for each in rolls) / 36),
        ("pinned", sum(each + modifier == morale for each in rolls) / 36),
        ("Casualty Reduction", sum(each + modifier > morale for each in rolls) / 36),
        ("eliminated", 1 / 36),
    )


def _normal_range(unit: Counter, at_full_fp: bool) -> int:
    """A unit with no range gets -1. A lone leader has only his MG's, at half FP (A9.12)."""
    if not isinstance(unit.type, InfantryType) or (unit.is_leader and at_full_fp):
        return -1
    ranges = [
        each.type.normal_range or 0
        for each in unit.load
        if isinstance(each.type, WeaponType)
        and each.type.weapon_kind in (*MACHINE_GUNS, WeaponKind.ATR, WeaponKind.FT)
        and not each.has(Status.MALFUNCTIONED)
    ]
    if unit.type.firepower:
        ranges.append(face_of(unit).normal_range)
    return min(FURTHEST, max(ranges, default=-1))


def _has_ordnance(counter: Counter) -> bool:
    if counter.has(Status.BROKEN, Status.MALFUNCTIONED, *OUT_OF_ACTION) or counter.is_craft or counter.aboard:
        return False
    mortar = any(
        isinstance(each.type, WeaponType) and each.type.weapon_kind is WeaponKind.MORTAR
        for each in counter.load
    )
    return mortar or counter.is_vehicle or counter.kind is Kind.GUN
