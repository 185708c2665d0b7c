"""What an attack costs its firers: fire markers, lost ROF and breakdown (A7.9, A9.2, A9.7)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.progress import Bearing
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.play.combat.results.harm import random_selection
from kakazu_gt.play.counter_lists import ids_of, in_stack_order, survivors
from kakazu_gt.play.narration import report, secret_of
from kakazu_gt.rules.combat.fire.fire_groups import FireGroup, liable_to_cower
from kakazu_gt.rules.combat.fire.fire_kinds import marker_after
from kakazu_gt.rules.combat.fire.firers import Firer, most_uses
from kakazu_gt.rules.combat.fire.machine_guns import Handling, fixes_its_arc, handling
from kakazu_gt.rules.special import gt


@dataclass(frozen=True)
class Cower(Task):
    """Random Selection picks which of a group that cowered is marked, with all its weapons (A7.9)."""

    counters: tuple[CounterId, ...]
    marker: Status

    def carry_out(self, game: Game) -> Game:
        units = in_stack_order(game, self.counters)
        if all(each.has(self.marker) for unit in units for each in (unit, *unit.load)):
            return game  # It would make no difference.
        game, picked = random_selection(game, units)
        for unit in picked:
            game = game.changed(*(with_marker(each, self.marker) for each in (unit, *unit.load)))
            game = report(game, "cowered", game.named([unit.id]), before=[unit], status=self.marker)
        return game


@dataclass(frozen=True)
class BreakDown(Task):
    """Random Selection picks which of these weapons fail. Those that are `ruined` are removed (A9.71)."""

    counters: tuple[CounterId, ...]
    ruined: tuple[CounterId, ...] = ()

    def carry_out(self, game: Game) -> Game:
        game, picked = random_selection(game, survivors(game, self.counters))
        for weapon in picked:
            if weapon.id in self.ruined and weapon.is_vehicle:
                game = armament_disabled(game, weapon.id)
            elif weapon.id in self.ruined:
                game = _told(game, "weapon_ruined", weapon).without(weapon)
            else:
                game = _told(game, "weapon_malfunctions", weapon).changed(weapon.marked(Status.MALFUNCTIONED))
        return game


def breakdown_of(weapons: Mapping[CounterId, Handling], faces: Faces) -> list[Task]:
    """There is a task if the DR reaches the B# of any of the weapons that fired together (A9.7, A.11)."""
    failed = {id: each for id, each in weapons.items() if sum(faces) >= each.breakdown}
    ruined = tuple(id for id, each in failed.items() if each.elimination and sum(faces) >= each.elimination)
    return [BreakDown(tuple(failed), ruined)] if failed else []


def armament_disabled(game: Game, id: CounterId) -> Game:
    """A vehicle whose main armament is past repair is Recalled, unless it can take Passengers (D3.7).

    No vehicle of a Seaborne Assault is (G14.33).
    """
    vehicle = game.by_id[id].with_gunnery(disabled=True).marked(Status.MALFUNCTIONED)
    fate = ""
    if gt.is_seaborne_assault(game.board) and vehicle.side is Side.AMERICAN:
        fate = ", though by G14.33 it is not Recalled"
    elif not vehicle.is_carrier:
        vehicle, fate = vehicle.marked(Status.RECALLED), ", so it is Recalled"
    return report(game.changed(vehicle), "armament_disabled", [vehicle], fate=fate)


def group_marked(
    game: Game, group: FireGroup, at: Sequence[Location], faces: Faces, no_rof: Sequence[CounterId] = ()
) -> tuple[Game, list[Task]]:
    """Each firer is marked, but for a MG that keeps its ROF. The tasks are for after the attack's results."""
    cowering = liable_to_cower(game, group) if faces[0] == faces[1] else []
    guns = {each.counter.id: handling(game, each, group.kind) for each in group.firers if each.weapon}
    game = _uses_noted(game, group, () if group.kind.at_movers else at)
    game = arcs_fixed(game, group.firers, at)
    for weapon in game.named(guns):
        if faces[0] > guns[weapon.id].rof or weapon.id in no_rof:
            game = game.changed(with_marker(weapon, marker_after(weapon, group.kind)))
        elif not cowering and sum(faces) < guns[weapon.id].breakdown:
            game = _told(game, "keeps_rof", weapon)
    later = breakdown_of(guns, faces)
    if cowering:
        later.append(Cower(ids_of(cowering), marker_after(cowering[0], group.kind, True)))
    return game, later


def with_marker(counter: Counter, marker: Status) -> Counter:
    """A fire marker takes the place of any other."""
    return counter.marked(*FIRE_MARKERS, on=False).marked(marker)


def markers_after_the_phase(game: Game, counter: Counter) -> Counter:
    """Fire markers come off as the phase ends (A3.4, A3.5, E1.8). Any unit that Prep Fired gets one."""
    if game.phase is Phase.PREP_FIRE and counter.progress.used:
        return with_marker(counter, Status.PREP_FIRE)
    defence_ends = game.phase is Phase.DEFENSIVE_FIRE and counter.side is not game.player and not game.night
    if not (defence_ends or game.phase is Phase.ADVANCING_FIRE):
        return counter
    markers = (*FIRE_MARKERS, Status.FIRED, Status.OPPORTUNITY_FIRE)
    if not any(each.has(*markers) for each in (counter, *counter.load)):
        return counter
    load = tuple(each.marked(*markers, on=False) for each in counter.load)
    return replace(counter.marked(*markers, on=False), load=load)


def _uses_noted(game: Game, group: FireGroup, at: Sequence[Location]) -> Game:
    """A squad that has fired only one weapon is left unmarked, since it still has its own FP (A7.351)."""
    for unit in game.named(each.id for each in group.units):
        now = [f.counter.id for f in group.firers if unit.id in (f.unit.id, f.helper and f.helper.id)]
        used = tuple(dict.fromkeys((*unit.progress.used, *now)))
        unit = unit.having(used=used, fired_at=tuple(dict.fromkeys((*unit.progress.fired_at, *map(str, at)))))
        again = unit.has(*FIRE_MARKERS) and unit.id not in now
        if unit.id in now or (len(used) >= most_uses(unit) and not again):
            unit = with_marker(unit, marker_after(unit, group.kind))
        game = game.changed(unit)
    directed = tuple(each.counter.id for each in group.firers)
    for leader in game.named(each.id for each in group.leaders):
        if not leader.progress.directed:
            leader = with_marker(leader, marker_after(leader, group.kind)).having(directed=directed)
            game = game.changed(leader)
    return game


def arcs_fixed(game: Game, firers: Sequence[Firer], at: Sequence[Location]) -> Game:
    """A MG that must keep to one arc has the bearing of this shot noted (A9.21)."""
    for firer in (each for each in firers if fixes_its_arc(game, each)):
        unit = game.by_id[firer.unit.id]
        shots = (Bearing(firer.counter.id, each.hex) for each in at if each.hex != unit.hex)
        game = game.changed(unit.having(bearings=tuple(dict.fromkeys((*unit.progress.bearings, *shots)))))
    return game


def _told(game: Game, kind: str, weapon: Counter) -> Game:
    unit = game.bearer_of(weapon) or weapon
    return report(game, kind, [unit], secret=secret_of(unit), weapon=weapon)
