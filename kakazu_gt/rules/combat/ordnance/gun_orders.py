"""When a crew may turn its Gun without firing, or wreck its weapon (C3.22, A9.73)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.rules import readings
from kakazu_gt.rules.combat.fire.fire_kinds import usual_kind
from kakazu_gt.rules.combat.fire.firers import has_a_use_for, why_unfit
from kakazu_gt.rules.combat.ordnance.arcs import ARC_FIXED
from kakazu_gt.rules.combat.ordnance.gun_crews import holder_of
from kakazu_gt.rules.ruling import Note, Refusal


def cannot_turn(view: Situation, gun: Counter) -> Note | None:
    crew = holder_of(view, gun)
    if not gun.faces:
        return Note("A Gun in a cave has the cave's Covered Arc", "G11.92", readings.CHAPTER_G)
    if gun.location.place is Place.PILLBOX:
        return Note("A Gun in a pillbox has the pillbox's Covered Arc", "B30.2")
    if crew and crew.has(Status.PINNED):
        return Note("A pinned crew cannot turn its Gun", "A7.81")
    if view.in_phase(Phase.MOVEMENT):
        pushed = crew and crew.gunnery.pushing and crew.progress.moved and not crew.has(Status.BROKEN)
        return (
            None
            if pushed
            else Note("In a Movement Phase, a Gun turns only as it is pushed or fires", "C3.22")
        )
    if gun.gunnery.arc_fixed:
        return ARC_FIXED
    if gun.has(Status.MALFUNCTIONED):
        return Note("It has malfunctioned, and only a Gun that could fire may turn", "C3.22")
    if crew and crew.progress.moved:
        return Note("Its crew has moved, and so could not fire it", "C3.22")
    return _could_not_fire(view, gun, "C3.22")


def cannot_wreck(view: Situation, weapon: Counter) -> Note | None:
    if not view.in_phase(Phase.PREP_FIRE, Phase.DEFENSIVE_FIRE):
        return Note("A weapon is wrecked in its side's Prep Fire or Defensive Fire Phase", "A9.73")
    return _could_not_fire(view, weapon, "A9.73")


def _could_not_fire(view: Situation, weapon: Counter, rule: str) -> Note | None:
    if not (crew := holder_of(view, weapon)):
        return Note(f"Nobody possesses the {weapon.title}", rule)
    try:
        kind = usual_kind(view, [crew])
    except Refusal as refusal:
        return refusal.note
    if weapon.has(*FIRE_MARKERS) or not has_a_use_for(crew, weapon):
        return Note("That takes the place of a shot, and it has none left", rule)
    return why_unfit(view, crew, kind)
