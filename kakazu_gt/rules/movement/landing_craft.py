"""What a step or a turn costs a landing craft (G12.2)."""

from dataclasses import dataclass

from kakazu_gt.game.location import Place
from kakazu_gt.game.units import VehicleType
from kakazu_gt.rules.ground import Crossing, Ground
from kakazu_gt.rules.ruling import Check, Hazard, Note, Ruling, drm, refused, term


@dataclass(frozen=True)
class Afloat:
    craft: VehicleType

    def afloat(self, ground: Ground) -> bool:
        """A craft that is not Beached is never Stopped."""
        return True

    def reverses(self, ground: Ground) -> bool:
        return True

    def start_notes(self) -> tuple[Note, ...]:
        return ()

    def turn(self, ground: Ground, across_road: bool) -> Ruling:
        return Ruling("turn", (term(1, "turning", "G12.2"),))

    def ways(self, crossing: Crossing, buttoned_up: bool) -> list[Ruling]:
        to = crossing.to
        if to.pier or to.place is Place.UNDER:
            return [refused("A landing craft cannot pass under a pier", "G13.73")]
        if not to.ocean:
            return [refused("A landing craft stays in the water", "G12.2")]
        note = Note("entering shallows, nearer to a beach", "G12.21")
        aground = Check(Hazard.AGROUND, note, (drm(self.craft.aground_drm, self.craft.name, "G12.21"),))
        return [Ruling("", (term(1, "ocean", "G12.2"),), (aground,) if crossing.nearer_beach else ())]
