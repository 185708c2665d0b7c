"""When SMOKE and WP shells may be fired, and what they place (A24.31, A24.5, C8.5-.6, G11.85)."""

from kakazu_gt.game.armament import Ammunition, Shell
from kakazu_gt.game.events import Event
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.ordnance.to_hit_table import SMOKES
from kakazu_gt.rules.combat.smoke.clouds import too_wet
from kakazu_gt.rules.ruling import Note


def why_no_smoke(view: Situation, side: Side | None, shell: Shell, at: Location) -> Note | None:
    """SMOKE comes before all the side's other fire in the phase. WP may be fired in any fire phase."""
    if shell not in SMOKES:
        return None
    rule = "C8.6" if shell is Shell.WP else "C8.5"
    if shell is Shell.SMOKE and view.turn and not view.in_phase(Phase.PREP_FIRE, Phase.DEFENSIVE_FIRE):
        return Note("Smoke shells are fired only in a Prep Fire or Defensive Fire Phase", rule)
    if follows_other_fire(view, side):
        return Note("SMOKE must be fired before anything else that the side fires in the phase", rule)
    return too_wet(view, settles_in(at))


def follows_other_fire(view: Situation, side: Side | None) -> bool:
    """The side has already fired something other than SMOKE in this phase."""
    return any(_is_other_fire(each, side) for each in view.log.since_heading())


def is_dispersed(view: Situation, ammunition: Ammunition) -> bool:
    return ammunition.dispersed or not view.in_phase(Phase.PREP_FIRE)


def settles_in(at: Location) -> Location:
    """SMOKE goes into a cave, or else lies on the ground of the hex (B30.34, C8.52)."""
    return at if at.place is Place.CAVE else Location(at.hex)


def _is_other_fire(event: Event, side: Side | None) -> bool:
    """An event with FP or a shell tells of fire. Residual FP and mines are not fired in these phases."""
    fired = "column" in event.facts or "shell" in event.facts
    return fired and event.facts.get("side") == side and event.facts.get("shell") not in SMOKES
