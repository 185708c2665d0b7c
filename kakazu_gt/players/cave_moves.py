"""The defender's moves below ground: away from flame, and up to empty caves."""

from collections.abc import Iterator

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.location import Place, location_words
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.players.distances import move_along, open_routes
from kakazu_gt.players.errands import Party, Staff
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.threats import WITHIN_SHOT, enemies, enemies_in_sight, has_ft_or_dc
from kakazu_gt.rules.caves.complexes import Complex, caves_of, complex_over, complexes_in, occupants
from kakazu_gt.rules.combat.morale import good_order
from kakazu_gt.rules.position.watching import good_order_enemies
from kakazu_gt.rules.stacks.stack import stack_of


def shifts_below_ground(view: View, temperament: Temperament) -> Iterator[Plan]:
    """Caves are left and manned in the Advance Phase, after their fire and out of reach of First Fire."""
    if view.player is not view.viewer:
        return
    staff = Staff(view, temperament)
    below = [each for each in staff.parties() if each[0].location.underground and not staff.errand(each)]
    for party in sorted(below, key=lambda each: -len(each[0].load)):
        if view.phase is Phase.MOVEMENT:
            yield from _to_the_next_complex(staff, party)
        elif cave := view.cave_at(party[0].location):
            yield from _out_of_the_cave(staff, party, cave)
        elif party[0].location.place is Place.COMPLEX:
            yield from _up_to_a_cave(staff, party)


def _out_of_the_cave(staff: Staff, party: Party, cave: Cave) -> Iterator[Plan]:
    view = staff.view
    if _is_threatened(staff, cave):
        why = "falls back from a flamethrower or DC"
    elif _is_blind(view, cave) and _lacks_reserves(staff, party, complex_over(view, cave.hex)):
        why = "has nothing to fire at, and goes back to man a cave that has"
    else:
        return
    stack = stack_of(view, ids_of(party))
    for route in open_routes(stack):
        if route.location.place is Place.COMPLEX:
            yield Plan(move_along(stack, route), f"{party[0].title} {why}.")


def _up_to_a_cave(staff: Staff, party: Party) -> Iterator[Plan]:
    for cave in _wanting(staff, party, complex_over(staff.view, party[0].hex)):
        where = location_words(staff.view.board, cave.location)
        yield Plan(Move(ids_of(party), cave.location), f"{party[0].title} comes up from reserve to {where}.")


def _to_the_next_complex(staff: Staff, party: Party) -> Iterator[Plan]:
    complexes = complexes_in(staff.view)
    here = next((each for each in complexes if each.location == party[0].location), None)
    if not here or _wanting(staff, party, here):
        return
    for other in filter(here.touches, complexes):
        if len(_wanting(staff, party, other)) > _reserves(staff.view, other):
            why = f"{party[0].title} crosses to the {other.name} complex, which is short of men."
            yield Plan(Move(ids_of(party), other.location), why)


def _lacks_reserves(staff: Staff, party: Party, complex: Complex | None) -> bool:
    """The complex has more empty caves with a target than it has men to send."""
    wanting = _wanting(staff, party, complex)
    with_targets = sum(bool(enemies_in_sight(staff.view, each.location)) for each in wanting)
    return complex is not None and with_targets > _reserves(staff.view, complex)


def _reserves(view: View, complex: Complex) -> int:
    return sum(bool(each.half_squads) and good_order(each) for each in occupants(view, complex.location))


def _wanting(staff: Staff, party: Party, complex: Complex | None) -> list[Cave]:
    """These caves of the complex have a use for the party. Those with most to fire at come first."""
    view = staff.view
    caves = [
        cave
        for cave in (caves_of(view, complex) if complex else ())
        if _has_a_place_for(view, cave, party) and not _is_threatened(staff, cave, suspicious=True)
    ]
    near = [cave for cave in caves if cave.mortar or _range_to_enemy(view, cave) <= WITHIN_SHOT]
    return sorted(
        near,
        key=lambda cave: (
            not cave.mortar,
            -len(enemies_in_sight(view, cave.location)),
            _range_to_enemy(view, cave),
        ),
    )


def _has_a_place_for(view: View, cave: Cave, party: Party) -> bool:
    """An empty cave wants a MMC, and a Mortar Cave a crew. A leader goes where there are men to lead."""
    inside, unit = [each for each in occupants(view, cave.location) if each.is_infantry], party[0]
    manned = any(each.half_squads for each in inside)
    if unit.is_smc:
        return manned and not cave.mortar and not any(each.is_leader for each in inside)
    if cave.mortar:
        return not (manned or cave.disabled or unit.load) and unit.is_crew
    return not manned


def _is_blind(view: View, cave: Cave) -> bool:
    """The cave has nothing to fire at, and no enemy close by."""
    return not (cave.mortar or enemies_in_sight(view, cave.location)) and _range_to_enemy(view, cave) > 2


def _is_threatened(staff: Staff, cave: Cave, suspicious: bool = False) -> bool:
    """A cave that is still hidden is safe. Its men stay whatever comes, once all is at stake.

    Those who would come up are `suspicious` of a “?”, since the flame that drove them down may be under it.
    """
    if cave.hidden or staff.desperate:
        return False
    return any(
        (has_ft_or_dc(each) or (suspicious and each.is_secret))
        and each.hex.range_to(cave.hex) <= staff.nerve.flame_range
        for each in good_order_enemies(enemies(staff.view), staff.view.viewer)
    )


def _range_to_enemy(view: View, cave: Cave) -> int:
    return min((each.hex.range_to(cave.hex) for each in enemies(view)), default=WITHIN_SHOT + 1)
