"""Which of the defender's units have somewhere to go, by the score and by temperament."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex, middle_of
from kakazu_gt.players.distances import Distances
from kakazu_gt.players.stakes import Stakes, stakes_of
from kakazu_gt.players.threats import enemies, enemies_in_sight
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.chart import best_tem
from kakazu_gt.rules.combat.morale import good_order
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_of
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.victory.goals import last_turn, victory_hexes

_MF_A_TURN = 7  # A move and an advance cover about this much.
_IN_THE_OPEN_AIR = (Place.USUAL, Place.ENTRENCHED, Place.CREST)
_CLOSE = 2  # hexes
_A_RUSH = 5  # The enemy can cross about so many hexes in a turn.


class Nerve(NamedTuple):
    """These figures say how boldly a temperament plays."""

    slack: float  # It counterattacks once the enemy is no more hexes than this from winning,
    turns: float  # and no more turns than this are left.
    caution: float  # It gives up so many MF of ground to be spared one harmful attack.
    edge: float  # It enters Close Combat with at least this `Prospect.edge`.
    flame_range: int  # It leaves a cave when a FT or DC is this near.
    charge_range: int  # It makes a Banzai charge from this far.


_NERVES = {
    Temperament.CAUTIOUS: Nerve(slack=0, turns=2, caution=6, edge=0.5, flame_range=3, charge_range=0),
    Temperament.STEADY: Nerve(slack=1, turns=3, caution=4, edge=0.3, flame_range=2, charge_range=2),
    Temperament.FIERCE: Nerve(slack=inf, turns=inf, caution=2, edge=0.05, flame_range=1, charge_range=4),
}

Party = tuple[Counter, ...]  # One MMC and the SMC who go with it, or SMC by themselves, or Dummies.


class Errand(NamedTuple):
    """An errand takes a party to the nearest of its `goals`. Its `purpose` follows the party's name."""

    goals: frozenset[Hex]
    purpose: str
    attacks: bool = False


@dataclass(frozen=True)
class Staff:
    """The staff reads the score from one side's view, and gives out the errands."""

    view: View
    temperament: Temperament

    @property
    def nerve(self) -> Nerve:
        return _NERVES[self.temperament]

    @cached_property
    def units(self) -> list[Counter]:
        own = (each for each in self.view.counters if each.side is self.view.viewer)
        return [each for each in own if each.is_infantry and not each.aboard]

    def parties(self) -> Iterator[Party]:
        """These have yet to move in this phase. A leader stays with the broken, and with a Gun."""
        by_place: dict[tuple[Location, bool], list[Counter]] = {}
        for unit in self.units:
            spent = unit.progress.spent or unit.progress.done
            fit = (good_order(unit) or unit.is_dummy) and not unit.has(Status.PINNED, Status.TI)
            if fit and not (spent or self._is_tied(unit)):
                by_place.setdefault((unit.location, unit.is_dummy), []).append(unit)
        for units in by_place.values():
            men = sorted((each for each in units if each.half_squads), key=lambda each: -each.half_squads)
            smc = [each for each in units if not each.half_squads]
            leaving = [each for each in smc if men and self._is_called_away(each)][:1]
            yield from ((each,) for each in leaving)
            yield (*men[:1], *(each for each in smc if each not in leaving))
            yield from ((each,) for each in men[1:])

    def _is_called_away(self, unit: Counter) -> bool:
        """A leader leaves his men only for the broken in the next hex, and not with the enemy close."""
        if not unit.is_leader or not unit.on_map or unit.location.underground or unit.has(Status.HIDDEN):
            return False
        return _range(unit.hex, self._leaderless) == 1 and _range(unit.hex, self._foes) > _CLOSE

    def _is_tied(self, unit: Counter) -> bool:
        cave = self.view.cave_at(unit.location)
        if guns_of(self.view, unit) or (cave and cave.preparing):
            return True
        with_broken = any(each.location == unit.location and each.has(Status.BROKEN) for each in self.units)
        return (unit.is_leader and with_broken) or (unit.is_hero and unit.has(Status.HIDDEN))

    @cached_property
    def objective(self) -> frozenset[Hex]:
        return victory_hexes(self.view)

    @cached_property
    def turns_left(self) -> float:
        """The present turn is one of them."""
        last = last_turn(self.view)
        return max(1, last - self.view.turn + 1) if last else inf

    @cached_property
    def _stakes(self) -> Stakes:
        return stakes_of(self.view)

    @property
    def _lead(self) -> float:
        """The enemy is this far from winning."""
        return self._stakes.short

    @property
    def desperate(self) -> bool:
        """It is the last turn, and the enemy would win as things stand."""
        return self._lead == 0 and self.turns_left == 1

    @cached_property
    def to_retake(self) -> frozenset[Hex]:
        """The score calls for a counterattack on these hexes."""
        due = self._stakes.urgent or self.turns_left <= self.nerve.turns or not last_turn(self.view)
        return self._stakes.hexes if due and self._lead <= self.nerve.slack else frozenset()

    def errand(self, party: Party) -> Errand | None:
        """A party with no errand keeps its position, and with it any concealment."""
        unit = party[0]
        if not unit.on_map:
            return Errand(self._posts or self._front, "enters, and makes for the fighting")
        if unit.is_dummy:
            return None
        if unit.is_smc:
            return self._leaders_errand(unit)
        if self._is_needed_here(unit):
            return None
        gaps = self._gaps_near(unit)
        if unit.id in self._counterattackers and (self._lead == 0 or not gaps):
            return Errand(self.to_retake, "counterattacks, as the score calls for it", True)
        if gaps:
            return Errand(gaps, "takes post on a victory hex that is empty, with the enemy near")
        if self._is_out_of_it(unit):
            return Errand(self._posts, "makes for the victory hexes, where it is more use")
        return None

    def _is_needed_here(self, unit: Counter) -> bool:
        """A crew serves its weapon, and one MMC stays on each victory hex, until all is at stake."""
        if self.desperate:
            return False
        cave = self.view.cave_at(unit.location)
        serves = unit.is_crew and (unit.load or (cave and cave.mortar and not cave.disabled))
        if serves and (unit.location.underground or enemies_in_sight(self.view, unit.location)):
            return True
        return self.holds_a_hex(unit)

    def holds_a_hex(self, unit: Counter) -> bool:
        """The unit is the only MMC that keeps the enemy from walking into a victory hex."""
        return unit.hex in self.objective and self._garrison(unit.hex) == [unit]

    def _garrison(self, hex: Hex) -> list[Counter]:
        here = (each for each in self.units if each.hex == hex and each.on_map)
        return [each for each in here if each.half_squads and not each.location.underground]

    @cached_property
    def _counterattackers(self) -> set[CounterId]:
        """The nearest who can arrive in time go: a squad for each hex, and two for each enemy unit there."""
        men = [each for each in self.units if each.half_squads and good_order(each)]
        if not (men and self.to_retake):
            return set()
        away = Distances(self.view, men[0], self.to_retake)
        holders = sum(each.hex in self.to_retake and not each.is_smc for each in enemies(self.view))
        wanted, going = inf if self.desperate else 2 * len(self.to_retake) + 4 * holders, set()
        for unit in sorted(men, key=lambda each: away[each.location]):
            free = not (self._is_tied(unit) or self._is_needed_here(unit))
            if wanted > 0 and free and self._can_arrive(unit, away[unit.location]):
                going.add(unit.id)
                wanted -= unit.half_squads
        return going

    def _can_arrive(self, unit: Counter, mf: float) -> bool:
        by_minimum_moves = _range(unit.hex, self.to_retake) <= self.turns_left  # A4.134
        return mf < inf and (mf <= _MF_A_TURN * self.turns_left or by_minimum_moves)

    @cached_property
    def _foes(self) -> frozenset[Hex]:
        return frozenset(each.hex for each in enemies(self.view))

    @cached_property
    def _empty(self) -> frozenset[Hex]:
        """No enemy stands in these victory hexes, and no MMC holds them above ground."""
        return frozenset(hex for hex in self.objective - self._foes if not self._garrison(hex))

    @property
    def _posts(self) -> frozenset[Hex]:
        return self._empty or self.objective

    def _gaps_near(self, unit: Counter) -> frozenset[Hex]:
        """A unit that is hidden or dug in is better where it is. Others go where the enemy is nearest."""
        if unit.location.place or unit.has(Status.HIDDEN) or self.holds_a_hex(unit):
            return frozenset()
        reach = 1 if self.view.phase is Phase.ADVANCE else _CLOSE  # An advance would strand it halfway.
        near = (hex for hex in self._empty if hex.range_to(unit.hex) <= reach)
        threats = {hex: _range(hex, self._foes) for hex in near if self._wants_a_guard(hex)}
        return frozenset(hex for hex in threats if threats[hex] == min(threats.values()))

    def _wants_a_guard(self, hex: Hex) -> bool:
        """A hex with cover is manned before the enemy can rush it, and a bare one only at the last."""
        covered = best_tem(board_of(self.view).terrain[hex]) > 0
        return _range(hex, self._foes) <= (_A_RUSH if covered else _CLOSE + 1)

    def will_return(self, unit: Counter) -> bool:
        """Were the unit to step off its hex, its errand in the Advance Phase would be to go back."""
        if unit.location.place or unit.has(Status.HIDDEN) or self._lead == 0:
            return False
        return self.holds_a_hex(unit) and self._wants_a_guard(unit.hex)

    @cached_property
    def _front(self) -> frozenset[Hex]:
        return self._foes or frozenset({middle_of(play_area(self.view) or frozenset(self.view.board.grid))})

    def _is_out_of_it(self, unit: Counter) -> bool:
        """It is a reinforcement on its way, or the attack has passed it by."""
        view, foes = self.view, self._foes
        if not self.objective or unit.location.underground or unit.hex in self.objective:
            return False
        if _range(unit.hex, foes) <= _CLOSE:
            return False
        zones = [each for each in view.zones if each.kind is ZoneKind.SETUP and each.side is unit.side]
        if zones and not any(unit.hex in each.hexes for each in zones):
            return True
        threat = min((_range(hex, self.objective) for hex in foes), default=inf)
        passed = threat <= _CLOSE and threat < _range(unit.hex, self.objective)
        return passed and not enemies_in_sight(view, unit.location)

    @cached_property
    def _in_the_open_air(self) -> list[Counter]:
        return [each for each in self.units if each.half_squads and each.location.place in _IN_THE_OPEN_AIR]

    @cached_property
    def _leaderless(self) -> frozenset[Hex]:
        """Broken men lie in these hexes, with no leader to rally them."""
        broken = frozenset(each.hex for each in self._in_the_open_air if each.has(Status.BROKEN))
        return broken - {each.hex for each in self.units if each.is_leader}

    def _leaders_errand(self, leader: Counter) -> Errand | None:
        if not leader.is_leader or leader.location.underground:
            return None
        if self._leaderless:
            return Errand(self._leaderless, "goes to rally the broken")
        if (men := self._in_the_open_air) and not self._garrison(leader.hex):
            return Errand(frozenset(each.hex for each in men), "joins the nearest men, to lead them")
        return None


def _range(hex: Hex, others: Iterable[Hex]) -> float:
    return min(map(hex.range_to, others), default=inf)
