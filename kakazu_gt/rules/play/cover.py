"""The TEM that counters give."""

from kakazu_gt.game.counters import ENTRENCHMENTS
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game
from kakazu_gt.rules.caves import entrance
from kakazu_gt.rules.play.field import board_of, outlook
from kakazu_gt.rules.readings import PILLBOX_TEM
from kakazu_gt.rules.ruling import Term, drm
from kakazu_gt.rules.sight.cover import target_tem
from kakazu_gt.rules.sight.mouths import in_front
from kakazu_gt.rules.sight.sight import sight


def tem_in(view: Game, firer: Location, target: Location) -> list[Term]:
    """An entrenchment counts unless all the units there are outside it."""
    if target.place is Place.CAVE:
        cave = view.cave_at(target)
        if not (cave and cave.preparing):
            return [drm(4, "cave", "G11.8")]
        return target_tem(sight(board_of(view)), firer, Location(entrance(view.board, target)))  # KR 5.2
    if target.place is Place.PILLBOX:
        front = in_front(outlook(view, target), firer.hex) and firer.hex != target.hex
        why = f"pillbox, from {'inside' if front else 'outside'} its arc"
        return [drm(3 if front else 5, why, "B30.11", PILLBOX_TEM)]
    here = view.stacks.get(target.hex, [])
    places = {each.location.place for each in here if each.is_unit} or {Place.ENTRENCHED}
    dug = not target.place and Place.ENTRENCHED in places and any(each.kind in ENTRENCHMENTS for each in here)
    return target_tem(sight(board_of(view)), firer, target, [drm(2, "entrenched", "B27.3")] * dug)
