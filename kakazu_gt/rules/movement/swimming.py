"""Swimming, which takes Infantry's whole Movement Phase (E6)."""

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.board.terrain import SEA_LEVEL
from kakazu_gt.game.movers import Infantry, Pace
from kakazu_gt.rules import readings
from kakazu_gt.rules.ground import Crossing
from kakazu_gt.rules.movement.allowance import all_mf
from kakazu_gt.rules.ruling import Note, Ruling, refused

SWIMMING = "Swimming"


def cannot_swim(unit: Infantry) -> Note | None:
    if unit.wounded:
        return Note("A wounded unit cannot Swim", "E6.1")
    return Note("A swimmer carries nothing", "E6.4") if unit.portage else None


def jump_level(crossing: Crossing) -> int | None:
    """A swimmer who jumps from a deck or a cliff adds its level to a Morale Check (E6.1, G13.73)."""
    origin = crossing.origin
    high = origin.pier or origin.bridge or Feature.CLIFF in crossing.features
    if not high or origin.ocean:
        return None
    return max(0, SEA_LEVEL - crossing.rise - origin.depth)


def swim(unit: Infantry, crossing: Crossing) -> Ruling:
    """A swimmer moves one hex, into Deep Ocean or on from it (E6.1, GT14)."""
    if refusal := cannot_swim(unit):
        return Ruling(refusal=refusal)
    if unit.pace is not Pace.NORMAL:
        return refused(f"No Swimming in {unit.pace}", "E6.1" if unit.pace is Pace.ADVANCE else "A4.61")
    notes = []
    if Terrain.DEEP_OCEAN not in crossing.origin.terrain:
        notes.append(Note("It must first pass a Task Check, or its move ends", "E6.1"))
        if not unit.type.is_smc:
            notes.append(Note("It becomes Unarmed", "E6.4"))
    if (level := jump_level(crossing)) is not None:
        why = f"Jumping in, it takes a {level or 'N'}MC, and is eliminated if it breaks or is wounded"
        notes.append(Note(why, "G13.73" if crossing.origin.pier else "E6.1"))
    if Terrain.DEEP_OCEAN in crossing.to.terrain:
        notes.append(
            Note("After each of its Advance Phases, it drowns on 12+ (3%)", "E6.21", readings.SLOW_CURRENT)
        )
    return Ruling(SWIMMING, (all_mf(unit, Note("Swimming one hex: ALL MF", "GT14")),), notes=tuple(notes))
