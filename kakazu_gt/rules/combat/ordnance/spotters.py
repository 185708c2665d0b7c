"""A mortar's Spotter, by whose line of sight it may fire (C9.3, C9.31)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules import readings
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.firers import has_a_use_for, why_unfit
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire, must_see
from kakazu_gt.rules.combat.morale import good_order
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal
from kakazu_gt.rules.sight.findings import LineOfSight


def spotter_of(view: Situation, mortar: Counter) -> Counter | None:
    """A Spotter keeps his post until he is eliminated, broken or captured."""
    unit = view.by_id.get(mortar.gunnery.spotter)
    return unit if unit and not unit.has(Status.BROKEN, Status.CAPTURED) else None


def cannot_be_named(view: Situation, piece: Piece, unit: Counter) -> Note | None:
    own_fire_phase = Phase.PREP_FIRE if piece.side is view.player else Phase.DEFENSIVE_FIRE
    if view.turn and view.phase is not own_fire_phase:
        return Note("A Spotter is named in setup, or in his side's Prep or Defensive Fire Phase", "C9.3")
    if view.turn and (spotter := spotter_of(view, piece.counter)):
        return Note(f"{spotter.title} is its Spotter until he is eliminated, broken or captured", "C9.3")
    return _cannot_spot(piece, unit)


def spotting_for(view: Situation, piece: Piece, at: Location, kind: FireKind) -> Counter | None:
    """This Spotter sees the target for a mortar that cannot."""
    unit = spotter_of(view, piece.counter)
    if not unit or _cannot_spot(piece, unit) or why_unfit(view, unit, kind):
        return None
    if line_of_fire(view, piece.location, at).likely_clear or unit.progress.moved:
        return None
    return unit if has_a_use_for(unit, piece.counter) else None


def line_for(view: Situation, piece: Piece, at: Location) -> LineOfSight:
    """A Spotted shot has its Spotter's LOS and Hindrances, and the mortar's own range."""
    line = line_of_fire(view, (piece.spotter or piece.counter).location, at)
    return line._replace(origin=outlook(view, piece.location)) if piece.spotter else line


def _cannot_spot(piece: Piece, unit: Counter) -> Note | None:
    if piece.location.place is Place.CAVE:
        return Note("A mortar in a cave cannot use a Spotter", "G11.83", readings.CHAPTER_G)
    if not good_order(unit) or unit.side is not piece.side or (piece.crew and unit.id == piece.crew.id):
        return Note("A Spotter is friendly Infantry in Good Order, other than the mortar's crew", "C9.3")
    if unit.hex.range_to(piece.counter.hex) > 1 or not unit.on_map or unit.location.buried:
        return Note("A Spotter is in the mortar's hex, or an adjacent one", "C9.3")
    return None


def piece_sees(view: Situation, piece: Piece, at: Location) -> bool:
    """The piece, or its Spotter, has a LOS to the Location."""
    try:
        must_see(view, line_for(view, piece, at))
    except Refusal:
        return False
    return True
