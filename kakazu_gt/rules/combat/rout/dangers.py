"""What drives a broken unit from a Location, and who can Interdict it there (A10.5, A10.53)."""

from collections import deque
from collections.abc import Iterator

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.hexgrid.lines import line
from kakazu_gt.rules.chart import COVER
from kakazu_gt.rules.combat.adjacency import adjacent
from kakazu_gt.rules.combat.fire.cover import HEIGHT_ADVANTAGE_RULE
from kakazu_gt.rules.combat.fire.exposure import Exposure, exposure_drms
from kakazu_gt.rules.combat.fire.line_of_fire import must_see
from kakazu_gt.rules.combat.ordnance.gun_crews import mans_emplaced_gun
from kakazu_gt.rules.combat.rout.enemy_weapons import (
    FURTHEST,
    Arm,
    arms_of,
    has_unknown_arms,
    is_hampered,
)
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.movement.infantry import IN_THE_SHELLHOLES
from kakazu_gt.rules.movement.route import Step
from kakazu_gt.rules.position.field import Field
from kakazu_gt.rules.position.locations import outlook, vantage
from kakazu_gt.rules.position.routing import across_a_cliff, is_armed, is_unbroken
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.position.sightlines import sightlines
from kakazu_gt.rules.ruling import Note, Refusal
from kakazu_gt.rules.sight.cover import target_tem
from kakazu_gt.rules.sight.sight import sight

_OUTDOORS = (Place.USUAL, Place.WIRE, Place.UNDER)


class Dangers:
    """The dangers are the enemies that one side knows of. A “?” is ignored (A10.533)."""

    def __init__(self, situation: Situation, side: Side) -> None:
        self.view, self.side = seen_by(situation, side), side
        self.field = Field(self.view, side)
        self.armed = [each for each in self.field.known_enemies if is_armed(each)]
        self._unbroken = [each for each in self.armed if is_unbroken(each)]
        self._sight, self._screens = sight(self.field.board), screens_of(self.view)
        lines = sightlines(self.view)
        self.sees, self._line = lines.sees, lines.line
        self._able: dict[Location, list[Counter]] = {}
        self._interdictors: dict[tuple[Location, Location, str], Counter | None] = {}
        self._coverers: dict[Location, Counter | None] = {}
        self._arms_by_id: dict[CounterId, list[Arm]] = {}

    def is_adjacent(self, at: Location, enemy: Counter) -> bool:
        """A pillbox is ADJACENT only to its hex and its Covered Arc (B30.2), and a cave to its entrance."""
        there = enemy.location
        if at.hex.range_to(there.hex) > 1 or Place.ABOARD in (at.place, there.place):
            return False
        if at.underground or there.underground:
            return (at == there and not at.buried) or adjacent(self.view, vantage(at), vantage(there))
        if at.hex == there.hex:
            return self.sees(vantage(there), vantage(at))
        ends = outlook(self.view, there), outlook(self.view, at)
        return not across_a_cliff(self.field.board, at, there) and self.sees(*ends) and self.sees(*ends[::-1])

    def beside(self, at: Location) -> Counter | None:
        """This armed enemy is ADJACENT, which brings DM even if he is broken (A10.62)."""
        return next((each for each in self.armed if self.is_adjacent(at, each)), None)

    def too_close(self, at: Location) -> Counter | None:
        """No broken unit may end the phase ADJACENT to this unbroken enemy (A10.5)."""
        return next((each for each in self._unbroken if self.is_adjacent(at, each)), None)

    def in_range(self, at: Location) -> Iterator[Counter]:
        """These unbroken enemies have the Location in their LOS and Normal Range."""
        for enemy in self._near(at):
            distance = enemy.hex.range_to(at.hex)
            if any(each.reaches(distance) for each in self._arms(enemy)) and self._aims_at(enemy, at):
                yield enemy

    def covering(self, at: Location) -> Counter | None:
        """The Location is Open Ground to this enemy, and in his Normal Range (A10.531)."""
        if at not in self._coverers:
            self._coverers[at] = next((each for each in self.in_range(at) if self._is_open(each, at)), None)
        return self._coverers[at]

    def unjudged(self, at: Location) -> Counter | None:
        """This enemy sees the Location as Open Ground, but the range of his vehicle or Gun is not known."""
        unknown = (each for each in self._near(at) if has_unknown_arms(self.view, each))
        return next((each for each in unknown if self._aims_at(each, at) and self._is_open(each, at)), None)

    def may_interdict(self, step: Step) -> Counter | None:
        """This enemy Interdicts if his weapons, which are not known, allow it."""
        to = step.to.location
        return None if to.hex == step.origin.location.hex else self.unjudged(to)

    def may_be_driven_out(self, unit: Counter) -> bool:
        """Whether the unit must rout hangs on a weapon whose range is not known."""
        exposed = self._can_be_driven(unit) and self._lies_exposed(unit)
        return exposed and not self.reason_to_rout(unit) and bool(self.unjudged(unit.location))

    def reason_to_rout(self, unit: Counter) -> Note | None:
        """The note says why the unit cannot stay where it is."""
        if not self._can_be_driven(unit):
            return None
        if enemy := self.too_close(unit.location):
            return Note(f"ADJACENT to the Known enemy in {enemy.hex}", "A10.5")
        if self._lies_exposed(unit) and (enemy := self.covering(unit.location)):
            return Note(f"in Open Ground, within Normal Range of the Known enemy in {enemy.hex}", "A10.5")
        return None

    def interdictor_of(self, step: Step) -> Counter | None:
        """Only a step into a new hex is Interdicted, by an enemy with full FP and no DRM (A10.532)."""
        to = step.to.location
        if to.hex == step.origin.location.hex:
            return None
        if to not in self._able:
            self._able[to] = self._able_to_interdict(to)
        if (alike := (step.origin.location, to, step.ruling.way)) not in self._interdictors:
            able = (each for each in self._able[to] if self._is_open(each, to, step))
            self._interdictors[alike] = next(able, None)
        return self._interdictors[alike]

    def _can_be_driven(self, unit: Counter) -> bool:
        """Nothing drives a unit from a cave (G11.77) or a pillbox (B30.5), or at night (E1.54)."""
        at = unit.location
        sheltered = at.underground or at.place in (Place.PILLBOX, Place.ABOARD, Place.OFF_MAP)
        excused = self.view.night or unit.has(Status.MELEE) or unit.progress.got_away
        return unit.has(Status.BROKEN) and not (sheltered or excused)

    def _lies_exposed(self, unit: Counter) -> bool:
        """One that has routed may lie in the open, and so may the crew of an Emplaced Gun (A10.531)."""
        has_routed = unit.progress.spent and unit.location.place is not Place.WIRE
        return not (has_routed or mans_emplaced_gun(self.view, unit))

    def _near(self, at: Location) -> Iterator[Counter]:
        return (each for each in self._unbroken if each.hex.range_to(at.hex) <= FURTHEST)

    def _arms(self, enemy: Counter) -> list[Arm]:
        if enemy.id not in self._arms_by_id:
            self._arms_by_id[enemy.id] = arms_of(self.view, enemy)
        return self._arms_by_id[enemy.id]

    def _able_to_interdict(self, to: Location) -> list[Counter]:
        return [
            enemy
            for enemy in self.in_range(to)
            if any(each.interdicts_in(enemy.hex, to.hex) for each in self._arms(enemy))
            and not is_hampered(self.view, enemy, to.hex)
        ]

    def _aims_at(self, enemy: Counter, at: Location) -> bool:
        return self.sees(outlook(self.view, enemy.location), vantage(at))

    def _is_open(self, enemy: Counter, at: Location, step: Step | None = None) -> bool:
        """Ground is open to an enemy who would have FFMO against it, or a `step` into it (A10.531)."""
        screen = self._screens.get(at.hex)
        if at.place not in _OUTDOORS or (screen and screen.hull):
            return False
        los = self._line(outlook(self.view, enemy.location), vantage(at))
        try:
            must_see(self.view, los)
        except Refusal:
            return False
        cover = target_tem(self._sight, los.origin, los.to)
        level = survey(self.field.board).level
        climbs = step and self._climbs_in_view(enemy, step.origin.location, at)
        if climbs:
            cover = [each for each in cover if each.note.rule != HEIGHT_ADVANTAGE_RULE]
        # Shellholes shelter only those who pay for them, but a unit above them still has Height Advantage.
        if step and step.ruling.way != IN_THE_SHELLHOLES and (climbs or level(los.to) <= level(los.origin)):
            cover = [each for each in cover if each.note.rule != COVER[Terrain.SHELLHOLES].rule]
        return not los.hindrance.likely and bool(exposure_drms(self.view, los, Exposure.ASSAULT, cover))

    def _climbs_in_view(self, enemy: Counter, origin: Location, to: Location) -> bool:
        """There is no Height Advantage for crossing a Crest Line by the hexside that the LOS crosses."""
        levels = self.field.board.levels
        if enemy.hex == to.hex or levels[origin.hex] >= levels[to.hex]:
            return False
        return to.hex.side_towards(origin.hex) in line(to.hex, enemy.hex)[0].chord.sides_out


_lately: deque[Dangers] = deque(maxlen=4)


def dangers_to(situation: Situation, side: Side) -> Dangers:
    """The dangers are kept with the lines that they have traced, since every broken unit asks for them."""
    view = seen_by(situation, side)
    for each in tuple(_lately):  # Another thread may add to it.
        if each.view is view and each.side is side:
            return each
    _lately.append(dangers := Dangers(view, side))
    return dangers
