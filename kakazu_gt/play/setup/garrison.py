"""Sharing a roster out among new caves and their complexes, within every stacking limit."""

from collections.abc import Sequence
from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter, new_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.forces import Force, Troops, one_by_one, size_of, without
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.play.setup.dealing import packed, sample_counter
from kakazu_gt.rules.caves.complexes import complexes_in, occupants, sealed
from kakazu_gt.rules.defence.fire_plan import FirePlan
from kakazu_gt.rules.defence.teams import teams_of
from kakazu_gt.rules.position.field import half_squads


def garrisoned(game: Game, caves: Sequence[Cave], roster: Force, plan: FirePlan) -> Game:
    """The best armed teams have the caves that see most of the approach. The rest wait in the complexes."""
    mortars = [cave.location for cave in caves if cave.mortar]
    posts = [cave.location for cave in caves if not cave.mortar]
    shut = sealed(game)
    reserves = {each.location: 2 * each.capacity for each in complexes_in(game) if each not in shut}
    room = {cave.location: cave.half_squads for cave in caves} | reserves
    held = {at: occupants(game, at) for at in room}
    new: list[Counter] = []

    def post(troops: Force, first_choices: Sequence[Location]) -> Location | None:
        emptiest = sorted(reserves, key=lambda at: half_squads(held[at]) / room[at])
        for at in (*(at for at in first_choices if not held[at]), *emptiest, *posts):
            counters = [_counter(each, at) for each in packed(troops)]
            if half_squads([*held[at], *counters]) <= room[at] and not _second_gun(
                at, [*held[at], *counters]
            ):
                held[at] += counters
                new.extend(counters)
                return at
        return None

    teams = teams_of(roster, len(mortars))
    for team in teams:
        best = mortars if team.spigot else sorted(posts, key=lambda at: -plan.worth(at, team.reach))
        if at := post(team.troops, best):
            plan.add(at)
    spares = without(roster, [one for each in teams for one in each.troops])
    for spare in map(sample_counter, one_by_one(spares)):
        if spare.is_smc or spare.kind is Kind.GUN:
            post((Troops(spare.type),), posts)
    if left := size_of(roster) - sum(1 + len(each.load) for each in new):
        raise BadInput(f"The caves and complexes have no place for {left} of the roster's counters.")
    return game.added(*new)


def _counter(troops: Troops, at: Location) -> Counter:
    return replace(new_counter(troops.type, at, Side.JAPANESE), load=_weapons(troops, at))


def _weapons(troops: Troops, at: Location) -> tuple[Counter, ...]:
    return tuple(new_counter(each.type, at, Side.JAPANESE).revealed() for each in one_by_one(troops.load))


def _second_gun(at: Location, counters: Sequence[Counter]) -> bool:
    """A cave holds one Gun at most (G11.92)."""
    return not at.buried and sum(each.kind is Kind.GUN for each in counters) > 1
