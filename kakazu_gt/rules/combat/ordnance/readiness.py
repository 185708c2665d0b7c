"""Whether a piece may fire now, and its ROF and breakdown if it does (C2.24, C2.28, C2.5, C5.6)."""

from kakazu_gt.game.armament import Ammunition, Turret
from kakazu_gt.game.equipment import Kind, WeaponKind
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.rules.combat.armor.fire_limits import why_vehicle_holds_fire
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, is_advancing_fire
from kakazu_gt.rules.combat.fire.firers import has_a_use_for, why_unfit
from kakazu_gt.rules.combat.fire.machine_guns import Handling, handling_after
from kakazu_gt.rules.combat.morale import is_heroic
from kakazu_gt.rules.combat.ordnance.field_of_fire import why_not_from_there
from kakazu_gt.rules.combat.ordnance.firer_cases import is_unqualified
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.landing.shore import wading
from kakazu_gt.rules.ruling import Note


def needs_intensive_fire(piece: Piece) -> bool:
    """A piece with a fire marker has used up its ROF."""
    return piece.counter.has(*FIRE_MARKERS)


def why_not_ready(view: Situation, piece: Piece, kind: FireKind) -> Note | None:
    counter, crew, name = piece.counter, piece.crew, piece.counter.title
    if not crew:
        return Note(f"Nobody mans the {name}", "C2.1")
    if note := why_unfit(view, crew, kind):
        return note
    if counter.is_vehicle and (note := why_vehicle_holds_fire(view, counter, kind, main=True)):
        return note
    if crew.aboard:
        return Note(f"A Passenger cannot fire the {name}", "D6.1")
    if crew.is_infantry and wading(view.board, crew):
        return Note(f"The {name} cannot be fired by a unit that is Wading", "G13.4211")
    if counter.has(Status.MALFUNCTIONED):
        return Note(f"The {name} has malfunctioned", "C2.28")
    if note := why_not_from_there(view, piece):
        return note
    if counter.kind is Kind.GUN and piece.is_short_handed and not (piece.is_mortar or is_heroic(crew)):
        return Note("Only a hero fires a Gun alone", "A21.13")
    if counter.gunnery.turned_in is view.phase:
        return Note(f"The {name} has turned without firing, which ends its fire in this phase", "C3.22")
    if crew.is_infantry and crew.progress.directed:
        return Note("A leader who has directed fire cannot also fire a weapon", "A7.53")
    if (
        crew.is_infantry
        and crew.progress.moved
        and not (piece.is_latw or counter.id in crew.progress.recovered)
    ):
        return Note(f"The {name} cannot fire in the turn that it has moved", "A4.41")
    if crew.is_infantry and not has_a_use_for(crew, counter):
        return Note(f"{crew.title} has fired all that it may", "A7.35")
    if not needs_intensive_fire(piece):
        return None
    if piece.is_support_weapon or counter.gunnery.intensive_fire or counter.has(Status.FINAL_FIRE):
        return Note(f"The {name} has already fired", "C2.24")
    if is_advancing_fire(crew, kind) or piece.is_pinned:
        return Note("Intensive Fire is not for a pinned crew, or for Advancing Fire", "C5.6")
    return None


def pivots(piece: Piece, turn: int) -> bool:
    """Turning to fire slows a Gun that has no 360° mount, unless it is a mortar of 76-82mm (C2.5)."""
    handy = piece.is_mortar and 76 <= (piece.armament.calibre or 0) <= 82
    return bool(turn) and piece.counter.kind is Kind.GUN and piece.mount is Turret.NONE and not handy


def piece_handling(
    piece: Piece, kind: FireKind, ammunition: Ammunition, target_type: TargetType, turn: int
) -> Handling:
    crew, armament = piece.crew, piece.armament
    assert crew
    rof = armament.rof if ammunition.rof is None else ammunition.rof
    crewed = piece.is_a(WeaponKind.ATR, WeaponKind.MMG, WeaponKind.HMG) and piece.side is Side.JAPANESE
    untrained = crewed and not piece.is_captured and not (crew.is_crew or crew.is_smc)
    cases = (  # Each has what it takes from the B#, and from the ROF.
        (needs_intensive_fire(piece), 2, rof, "Intensive Fire", "C5.62"),
        (piece.is_captured, 2, 1, "captured", "A21.11"),
        (is_unqualified(piece), 2, 1, "not manned by a crew", "A21.13"),
        (pivots(piece, turn), 0, 1, "it turns to fire", "C2.5"),
        (target_type is TargetType.AREA and not piece.is_mortar, 0, rof, "the Area Target Type", "C3.33"),
        (untrained, 1, 1, "not served by a crew", "G1.611"),
        (piece.inexperienced and piece.is_support_weapon, 1, 0, "Inexperienced", "A19.32"),
        (piece.is_mortar and piece.is_short_handed, 0, rof, "fired by a lone SMC", "C9.2"),
        (piece.spotter, 0, 1, "Spotted fire", "C9.31"),
        (piece.is_pinned, 0, rof, "pinned", "C5.4"),
        (is_advancing_fire(crew, kind), 0, rof, "Advancing Fire", "C5.2"),
    )
    return handling_after(armament, rof, cases)
