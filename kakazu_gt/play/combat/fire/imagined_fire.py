"""A shot by units that are only named, for a game that is being played on cardboard."""

from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import Counter, new_counter
from kakazu_gt.game.equipment import WeaponType
from kakazu_gt.game.forces import Force, Troops, check_force, size_of, type_words
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.units import InfantryType
from kakazu_gt.play.counter_lists import added_since
from kakazu_gt.play.setup.dealing import packed, sample_counter
from kakazu_gt.rules.combat.fire.best_group import best_group
from kakazu_gt.rules.combat.fire.exposure import Exposure
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.group_fire import Aim, group_attacks
from kakazu_gt.rules.combat.fire.ift import Attack
from kakazu_gt.rules.combat.fire.targets import struck_at

MOST_FIRERS = 20


def check_firers(troops: Force) -> None:
    check_force(troops)
    if size_of(troops) > MOST_FIRERS:
        raise BadInput(f"Name {MOST_FIRERS} firers and weapons at most.")
    for each in troops:
        if not isinstance(each.type, InfantryType | WeaponType):
            raise BadInput(f"Only Infantry's FP is worked out. For the {type_words(each.type)}, type the FP.")


def imagined_attacks(
    view: Situation, troops: Force, origin: Location, aim: Aim, advancing: bool, exposure: Exposure
) -> list[Attack]:
    """The troops make their best group. If the target is empty, a squad is imagined there too."""
    check_firers(troops)
    side = _side_of(view, troops, aim.at)
    firers = [_standing(each, origin, side) for each in packed(troops)]
    # The imagined firers stand in for any counters of theirs that are really there.
    scene = view.without(
        *(each for each in view.stacks.get(origin.hex, ()) if each.is_unit and each.side is side)
    )
    before = scene
    scene = scene.added(*firers)
    firers = [replace(each, letter="") for each in added_since(before, scene)]
    scene = scene.changed(*firers)
    if not struck_at(scene, aim.at, side):
        scene = scene.added(new_counter(counter_types()["squad"], aim.at, side.enemy).revealed())
    aim = aim._replace(movers={each.id: exposure for each in struck_at(scene, aim.at, side)})
    group = best_group(scene, firers, FireKind.ADVANCING if advancing else FireKind.PREP, aim)
    return [
        each._replace(targets=tuple(id for id in each.targets if id in view.by_id))
        for each in group_attacks(scene, group, aim)
    ]


def _side_of(view: Situation, troops: Force, at: Location) -> Side:
    named = (each.type.nationality for each in troops)
    opposed = (each.side.enemy for each in struck_at(view, at, None) if each.side)
    return next(filter(None, (*named, *opposed)), Side.AMERICAN)


def _standing(troops: Troops, at: Location, side: Side) -> Counter:
    """A weapon that is named with nobody to fire it is given a crew."""
    if isinstance(troops.type, WeaponType):
        troops = Troops(counter_types()["crew"], load=(troops,))
    unit = sample_counter(troops)
    return replace(unit, side=side, load=tuple(replace(each, side=side) for each in unit.load)).at(at)
