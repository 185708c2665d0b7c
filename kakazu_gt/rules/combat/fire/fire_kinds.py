"""The kinds of fire, when each is made, and who is still free to make it (A7.1, A7.25, A8)."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.rules.ruling import Note, Refusal


class FireKind(StrEnum):
    PREP = "prep"
    FIRST = "first"
    SUBSEQUENT = "subsequent"
    FPF = "fpf"
    FINAL = "final"
    ADVANCING = "advancing"
    OPPORTUNITY = "opportunity"
    BOUNDING = "bounding"  # a vehicle's Bounding First Fire, in its own Movement Phase (D3.3)

    @property
    def defensive(self) -> bool:
        return self in (FireKind.FIRST, FireKind.SUBSEQUENT, FireKind.FPF, FireKind.FINAL)

    @property
    def at_movers(self) -> bool:
        return self.defensive and self is not FireKind.FINAL


_SPENT = (Status.FIRED, Status.PREP_FIRE)
_BARRED_BY = {
    FireKind.FIRST: (*_SPENT, Status.FIRST_FIRE, Status.FINAL_FIRE),
    FireKind.SUBSEQUENT: (*_SPENT, Status.FINAL_FIRE),
    FireKind.FINAL: (*_SPENT, Status.FINAL_FIRE),
    FireKind.FPF: _SPENT,
}


def time_to_fire(view: Situation, firers: Sequence[Counter]) -> bool:
    """The ATTACKER fires in the PFPh or AFPh, and the DEFENDER in the MPh or DFPh (A3.2-A3.5)."""
    if all(each.side is view.player for each in firers):
        fresh = not any(each.has(Status.FIRED, Status.PREP_FIRE) for each in firers)
        return fresh and view.in_phase(Phase.PREP_FIRE, Phase.ADVANCING_FIRE)
    return view.in_phase(Phase.MOVEMENT, Phase.DEFENSIVE_FIRE)


def usual_kind(view: Situation, units: Sequence[Counter]) -> FireKind:
    """The phase says what kind of fire these units would make. `Refusal` is raised if it allows none."""
    if not view.turn:
        raise Refusal(Note("Nothing fires before play begins", "A3"))
    if units[0].side is not view.player:
        if not view.in_phase(Phase.MOVEMENT, Phase.DEFENSIVE_FIRE):
            raise Refusal(Note("The DEFENDER fires in the Movement and Defensive Fire Phases", "A7.1"))
        return FireKind.FIRST if view.phase is Phase.MOVEMENT else FireKind.FINAL
    if view.phase is Phase.PREP_FIRE:
        return FireKind.PREP
    if view.phase is Phase.MOVEMENT and all(map(_fires_on_the_move, units)):
        return FireKind.BOUNDING
    if view.phase is not Phase.ADVANCING_FIRE:
        raise Refusal(Note("The ATTACKER fires in the Prep Fire and Advancing Fire Phases", "A7.1"))
    waited = all(each.has(Status.OPPORTUNITY_FIRE) for each in units)
    return FireKind.OPPORTUNITY if waited else FireKind.ADVANCING


def _fires_on_the_move(unit: Counter) -> bool:
    type = unit.type
    return (
        isinstance(type, VehicleType) and not unit.is_craft and bool(type.main_armament or type.machine_guns)
    )


def as_if_unfired(view: Situation, side: Side) -> Situation:
    """A shot that is overruled is worked out as if the side had not fired, and in a phase that lets it."""
    markers = (*FIRE_MARKERS, Status.FIRED)
    rested = (
        replace(each, load=tuple(weapon.marked(*markers, on=False) for weapon in each.load))
        .marked(*markers, on=False)
        .having(used=(), directed=(), fired_at=(), bearings=())
        .with_gunnery(shots=0, intensive_fire=False, arc_fixed=False)
        for each in view.counters
        if each.side is side
    )
    phases = (
        (Phase.PREP_FIRE, Phase.ADVANCING_FIRE)
        if side is view.player
        else (Phase.DEFENSIVE_FIRE, Phase.MOVEMENT)
    )
    return replace(view.changed(*rested), phase=view.phase if view.phase in phases else phases[0])


def has_fired(counter: Counter, kind: FireKind) -> bool:
    """The marker on a unit or a weapon bars it from this kind of fire."""
    return counter.has(*_BARRED_BY.get(kind, _SPENT))


def fires_again(counter: Counter, kind: FireKind) -> bool:
    """A defender that is already marked uses Area Fire, and a MG Sustained Fire (A8.3, A8.4, A9.3)."""
    return kind.defensive and counter.has(Status.FIRST_FIRE, Status.FINAL_FIRE)


def is_advancing_fire(unit: Counter, kind: FireKind) -> bool:
    """Fire in the Advancing Fire Phase is halved and has no ROF, unless it is Opportunity Fire (A7.24)."""
    return kind is FireKind.ADVANCING and not unit.has(Status.OPPORTUNITY_FIRE)


def marker_after(counter: Counter, kind: FireKind, cowered: bool = False) -> Status:
    """A unit or a weapon that has used up its fire gets this marker (A3.2, A3.5, A7.9, A8.1-A8.4)."""
    if kind is FireKind.BOUNDING:  # This marker stands for Bounding Fire, and lets the vehicle move on.
        return Status.FIRST_FIRE
    if not kind.defensive:
        return Status.PREP_FIRE
    first = kind.at_movers and not cowered and not fires_again(counter, kind)
    return Status.FIRST_FIRE if first else Status.FINAL_FIRE
