"""Where a DC can be Placed or Set, and what that costs (A23.3, A23.61, A23.7, B30.31, G11.833-.8332)."""

from collections.abc import Iterable

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.primed import Delivery
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.cave_sites import entrance
from kakazu_gt.rules.combat.adjacency import adjacent
from kakazu_gt.rules.combat.demolition.vehicle_targets import check_not_only_craft
from kakazu_gt.rules.combat.fire.cover import units_at
from kakazu_gt.rules.combat.fire.fire_groups import can_direct
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire, must_see
from kakazu_gt.rules.combat.morale import good_order, is_fanatic, is_heroic, leadership_of
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.landing.shore import swimming
from kakazu_gt.rules.movement.climbing import CLIMBING
from kakazu_gt.rules.movement.swimming import SWIMMING
from kakazu_gt.rules.position.locations import outlook, stacked_in
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.readings import PILLBOX_PLACEMENT
from kakazu_gt.rules.ruling import Note, Refusal, Term, drm, term, total
from kakazu_gt.rules.stacks.stack import Stack

_NOWHERE_TO_STAND = (Place.ABOARD, Place.OFF_MAP, Place.COMPLEX, Place.TUNNEL, Place.CLIMB)


def cannot_stand(view: Situation, unit: Counter) -> Note | None:
    if unit.location.place in _NOWHERE_TO_STAND or swimming(view.board, unit):
        return Note("It cannot Place or Set a DC from where it is", "A23.3")
    return None


def placement_cost(view: Situation, unit: Counter, at: Location) -> list[Term]:
    """Placing a DC costs the MF of entering the Location. `Refusal` is raised if it is out of reach."""
    origin = outlook(view, unit.location)
    if at.place is Place.CAVE:
        _check_cave(view, origin, at)
        smoked = any(each.hindrance and each.location == at for each in view.stacks.get(at.hex, ()))
        return [term(2, "a cave", "G11.833"), *([term(1, "SMOKE", "A24.7")] if smoked else [])]
    check_not_only_craft(view, at, unit.side)
    if origin.place is Place.PILLBOX and at != origin:
        raise Refusal(Note("A DC cannot be Placed from inside a pillbox to outside it", "B30.31"))
    if stacked_in(origin) == stacked_in(at):
        bypassed = any(each.bypassing is not None for each in units_at(view, at))
        if unit.side is not Side.JAPANESE and not bypassed:
            raise Refusal(Note("Only the Japanese Place a DC in their own Location", "A23.61"))
        return [term(1, "its own Location", "A23.61")]
    if origin.hex == at.hex and at.place is Place.PILLBOX:
        return [term(1, "a pillbox", "B30.4")]
    outside = Location(at.hex) if at.place in (Place.PILLBOX, Place.CREST) else at
    if not adjacent(view, origin, outside if at.place is Place.PILLBOX else at):
        raise Refusal(Note("A DC is Placed in an ADJACENT Location", "A23.3"))
    inside = [term(1, "a pillbox", "B30.4", PILLBOX_PLACEMENT)] if at.place is Place.PILLBOX else []
    return [*_entry_terms(view, unit, outside), *inside]


def where_to_set(view: Situation, unit: Counter, at: Location | None) -> Location:
    """A DC is Set in the unit's own Location, a pillbox in its hex, or a cave that it is ADJACENT to."""
    origin = outlook(view, unit.location)
    if at is None or stacked_in(at) == stacked_in(origin):
        return origin
    if at.place is Place.CAVE and unit.side is Side.AMERICAN:
        _check_cave(view, origin, at)
    elif not (at.place is Place.PILLBOX and at.hex == origin.hex and origin.place is not Place.CREST):
        raise Refusal(
            Note("A DC is Set in the unit's Location, a pillbox there, or an ADJACENT cave", "A23.7")
        )
    return at


def charges_set_by(view: Situation, unit: Counter) -> list[Counter]:
    primed = ((each, each.gunnery.primed) for each in view.counters)
    return [each for each, how in primed if how and how.delivery is Delivery.SET and how.set_by == unit.id]


def cannot_detonate(view: Situation, unit: Counter, charge: Counter) -> Note | None:
    """The unit that Set it must be two to six hexes off, and see it, in a later Player Turn (A23.7)."""
    primed = charge.gunnery.primed
    assert primed
    if not good_order(unit):
        return Note(f"{unit.title} must be in Good Order", "A23.7")
    if view.player is unit.side and view.turn == primed.set_in:
        return Note("A DC is not detonated in the Player Turn that it is Set", "A23.7")
    if unit.progress.tried_detonating:
        return Note(f"{unit.title} has had its NTC in this phase", "A23.7")
    line = line_of_fire(view, unit.location, primed.at)
    if not (2 <= line.range <= 6 and line.likely_clear):
        return Note("The unit that Set it must see it, from two to six hexes away", "A23.7")
    return None


def is_above(view: Situation, unit: Counter, at: Location) -> bool:
    """The unit stands in a cave's hex, one level above it, and so could climb down to it (G11.8331)."""
    cave, board = view.cave_at(at), board_of(view)
    if not (cave and cave.exposed and unit.location == Location(at.hex) and entrance(board, at) != at.hex):
        return False
    return survey(board).level(unit.location) - survey(board).level(at) == 1


def lowering_drms(view: Situation, unit: Counter) -> list[Term]:
    return [drm(-1, "heroic or Fanatic", "G11.833")] if is_heroic(unit) or is_fanatic(view, unit) else []


def whole_move(stack: Stack, rule: str) -> int:
    """This is all the MF of a stack. `Refusal` is raised if it has spent any."""
    if stack.spent:
        raise Refusal(Note("That takes the unit's whole move", rule))
    return total(stack.referee.limits.allowance)


def setting_drms(unit: Counter, company: Iterable[Counter]) -> list[Term]:
    leaders = (each for each in company if each.id != unit.id and can_direct(each))
    best = min(leaders, key=leadership_of, default=None)
    return [drm(leadership_of(best), best.title, "A23.7")] if best and leadership_of(best) else []


def _check_cave(view: Situation, origin: Location, at: Location) -> None:
    if not (cave := view.cave_at(at)) or cave.eliminated:
        raise Refusal(Note("There is no revealed cave there", "G11.81"))
    must_see(view, line_of_fire(view, origin, at))
    if not adjacent(view, origin, at):
        raise Refusal(Note("The unit must be ADJACENT to the cave, in its Entrance Hex", "G11.833"))


def _entry_terms(view: Situation, unit: Counter, at: Location) -> list[Term]:
    """The enemy's presence, which would bar the step itself, does not count."""
    there = (each for each in view.stacks.get(at.hex, ()) if each.is_unit and each.side is not unit.side)
    stack = Stack(view.without(*there), [unit.id])
    start = stack.start.position
    if start.location.place is Place.ENTRENCHED:  # It need not climb out.
        start = start._replace(location=Location(unit.hex))
    steps = (each for each in stack.referee.steps(start) if not each.to.bypass)
    ways = [each.ruling for each in steps if each.to.location in (at, Location(at.hex, Place.WIRE))]
    legal = [
        each for each in ways if not (each.refusal or each.takes_all or each.way in (CLIMBING, SWIMMING))
    ]
    if not legal:
        raise Refusal(Note("The unit could not enter that Location with MF to spare", "A23.3"))
    return list(min(legal, key=lambda each: each.cost).terms)
