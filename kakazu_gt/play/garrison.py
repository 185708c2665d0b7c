"""Sharing a roster out among new caves and their complexes, within every stacking limit."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from kakazu_gt.errors import BadInput
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter, new_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.forces import Troops, one_by_one
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.caves.complexes import complexes_in, occupants, sealed
from kakazu_gt.rules.position.field import half_squads


def garrisoned(game: Game, caves: Sequence[Cave], roster: Sequence[Troops], random: Random) -> Game:
    """Crews go to mortars and Guns, then each cave gets a unit, and the rest wait in the complexes."""
    left = [new_counter(each.type, Location(Hex(0, 0)), Side.JAPANESE) for each in one_by_one(roster)]
    random.shuffle(left)
    posts = {cave.location: cave.half_squads for cave in sorted(caves, key=lambda cave: not cave.mortar)}
    shut = sealed(game)
    reserves = {each.location: 2 * each.capacity for each in complexes_in(game) if each not in shut}
    room, held = posts | reserves, {at: occupants(game, at) for at in (*posts, *reserves)}
    earlier = {at: len(there) for at, there in held.items()}

    def post(counter: Counter, places: Sequence[Location]) -> bool:
        at = next((at for at in places if half_squads([*held[at], counter]) <= room[at]), None)
        if at:
            held[at].append(new_counter(counter.type, at, Side.JAPANESE))
            left.remove(counter)
        return at is not None

    def emptiest(places: Mapping[Location, int]) -> list[Location]:
        return sorted(places, key=lambda at: half_squads(held[at]) / room[at])

    mortars = [cave.location for cave in caves if cave.mortar]
    guns = [cave.location for cave in caves if not cave.mortar][: sum(each.kind is Kind.GUN for each in left)]
    for gun in [each for each in left if each.kind is Kind.GUN]:
        post(gun, [*(at for at in guns if not held[at]), *reserves])
    for small in sorted((each for each in left if each.half_squads == 1), key=lambda each: not each.is_crew):
        post(small, [at for at in (*mortars, *guns) if not half_squads(held[at])])
    for unit in sorted((each for each in left if each.half_squads), key=lambda each: -each.half_squads):
        post(unit, [*(at for at in posts if not half_squads(held[at])), *emptiest(reserves), *posts])
    for smc in [each for each in left if each.is_smc]:
        manned = [at for at in held if at not in mortars and half_squads(held[at])]
        post(smc, [*sorted(manned, key=lambda at: sum(each.is_smc for each in held[at])), *held])
    _arm(held, earlier, mortars, left)
    if left:
        raise BadInput(f"The caves and complexes have no place for {len(left)} of the roster's counters.")
    return game.added(*(each for at, there in held.items() for each in there[earlier[at] :]))


def _arm(
    held: dict[Location, list[Counter]],
    earlier: Mapping[Location, int],
    mortars: Sequence[Location],
    left: list[Counter],
) -> None:
    """The heaviest weapons go first, each to the least laden MMC, and a crew before a squad."""
    carriers = [
        (at, number)
        for at, there in held.items()
        for number, each in enumerate(there)
        if number >= earlier[at] and each.half_squads and at not in mortars
    ]
    weapons = sorted((each for each in left if each.kind is Kind.WEAPON), key=lambda each: -each.portage)

    def unfitness(carrier: tuple[Location, int]) -> tuple[int, bool, bool]:
        at, number = carrier
        return len(held[at][number].load), at.buried, not held[at][number].is_crew

    for weapon in weapons if carriers else ():
        at, number = min(carriers, key=unfitness)
        unit = held[at][number]
        held[at][number] = replace(unit, load=(*unit.load, weapon.at(at)))
        left.remove(weapon)
