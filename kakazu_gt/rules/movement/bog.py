"""The dice that a vehicle must roll on a step or a turn: Bog (D8.2) and Swamping (G13.4222)."""

from dataclasses import dataclass, replace

from kakazu_gt.board import BUILDINGS, RUBBLE, Feature, Terrain
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.units import Drive, GroundPressure, VehicleType
from kakazu_gt.rules import chart, readings
from kakazu_gt.rules.ground import Crossing, Ground, Sand
from kakazu_gt.rules.movement.elevation import slope
from kakazu_gt.rules.movement.terrain import barriers, paid_terrain
from kakazu_gt.rules.readings import recalled_values
from kakazu_gt.rules.ruling import Check, Hazard, Note, Term, drm
from kakazu_gt.rules.special import kr

OBSTACLES = chart.TREES | BUILDINGS | RUBBLE

_PRESSURE = {GroundPressure.LOW: 0, GroundPressure.NORMAL: 1, GroundPressure.HIGH: 2}


@dataclass(frozen=True)
class BogChecks:
    vehicle: VehicleType
    house: HouseRules

    @property
    def waterproofed(self) -> bool:
        tank = self.vehicle.drive is Drive.TRACKED and self.vehicle.armored
        return self.vehicle.waterproofed or self.vehicle.water_mp > 0 or (tank and self.house.waterproofed)

    def of_step(self, crossing: Crossing, at_half_mp: bool) -> tuple[Check, ...]:
        """The checks come in the order rolled: those for leaving, and then those for entering."""
        abrupt = slope(crossing).abrupt
        leaving = self._leaving(crossing)
        entering = self._entering(crossing, at_half_mp)
        reading = readings.ABRUPT_BOG if leaving and entering else None
        extra = [drm(1, "Abrupt Elevation Change", "D8.21", reading)] if abrupt else []
        checks = [self._bog(note, [*modifiers, *extra], leaving=True) for note, modifiers in leaving]
        checks += self._swamping(crossing)
        if entering:
            cause, modifiers = entering
            checks.append(self._bog(cause, [*modifiers, *extra]))
        if crossing.to.sand:
            checks.append(self._sand("entering sand", crossing.to))
        return tuple(checks)

    def also(self, checks: tuple[Check, ...], cause: Note, modifiers: list[Term]) -> tuple[Check, ...]:
        """The hex entered has one more thing that could bog the vehicle. One roll still serves."""
        for number, check in enumerate(checks):
            if check.hazard is Hazard.BOG and not check.leaving:
                return (
                    *checks[:number],
                    replace(check, modifiers=(*modifiers, *check.modifiers)),
                    *checks[number + 1 :],
                )
        return (*checks, self._bog(cause, modifiers))

    def of_turn(self, ground: Ground) -> tuple[Check, ...]:
        if ground.sand:
            return (self._sand("turning in sand", ground),)
        if Terrain.DEBRIS in ground.terrain:  # It covers any road (B37.61).
            return (self._bog(Note("turning in debris", "D2.11"), []),)
        boggy = ground.terrain & OBSTACLES
        if ground.mudflat:
            boggy |= ground.terrain & {Terrain.MARSH}
        if not boggy or ground.gorge or Terrain.ROAD in ground.terrain:
            return ()
        return (self._bog(Note(f"turning in {min(boggy).words}", "D2.11"), []),)

    def _leaving(self, crossing: Crossing) -> list[tuple[Note, list[Term]]]:
        origin, causes = crossing.origin, []
        if origin.sunk and not crossing.along_gully:
            if origin.gorge:
                causes.append((kr.LEAVING_THE_GORGE, [kr.GORGE_BOG_DRM]))
            elif self.vehicle.drive is Drive.TRUCK:
                causes.append((Note("leaving a gully by its side", "B19.4"), []))
        if crossing.to.inland and Terrain.SHALLOW_OCEAN in origin.terrain:
            causes.append(
                (Note("leaving the sea where there is no beach", "G13.4223", readings.SHORE_BOG), [])
            )
        if crossing.to.inland and crossing.wades and not self.vehicle.water_mp:
            causes.append((Note("Wading ashore", "G13.4223", readings.OCEAN_HEXSIDE_CHECKS), []))
        if Terrain.ROAD in origin.terrain and origin.terrain & chart.TREES and not crossing.road:
            causes.append((Note("off the road through the woods", "B13.421"), []))
        if self.vehicle.drive is not Drive.TRACKED and Feature.HEDGE in dict(barriers(crossing)):
            causes.append((Note("crossing a hedge", "B9.4"), []))
        return causes

    def _entering(self, crossing: Crossing, at_half_mp: bool) -> tuple[Note, list[Term]] | None:
        """One roll serves for the hex, however many things in it could bog."""
        to = crossing.to
        if crossing.road or to.ocean:
            return None
        causes, modifiers = [], []
        for kind in paid_terrain(crossing):
            if kind in OBSTACLES:
                causes.append(Note(f"entering {kind.words}", chart.ENTRY[kind].rule))
                if at_half_mp:
                    modifiers.append(drm(4 if kind is Terrain.STONE_BUILDING else 3, "at half MP", "D8.21"))
                if kind in chart.TREES and slope(crossing).rises:
                    modifiers.append(drm(1, f"uphill into {kind.words}", "D8.21"))
            elif kind is Terrain.DEBRIS:
                causes.append(Note("entering debris", "KR3" if to.kr_debris else "B37.3"))
                modifiers.append(kr.debris_bog_drm(self.house) if to.kr_debris else drm(1, "debris", "D8.21"))
            elif kind is Terrain.MARSH and to.mudflat:
                causes.append(Note("entering a mudflat", "B16.72"))
        if to.beside_marsh and Terrain.MARSH not in to.terrain:
            causes.append(Note("entering a hex beside marsh", "B16.43", readings.BESIDE_MARSH))
        if Terrain.DEEP_OCEAN in crossing.origin.terrain and not to.sand:
            causes.append(Note("coming ashore from deep water", "D16.23"))
        return (causes[0], modifiers) if causes else None

    def _swamping(self, crossing: Crossing) -> list[Check]:
        if self.waterproofed:
            return []
        if offshore := crossing.to.offshore:
            note = Note("Wading, not waterproofed", "G13.4222", readings.NOT_WATERPROOFED)
            return [
                Check(Hazard.SWAMPING, note, (drm(2 * offshore, f"range {offshore} to land", "G13.4222"),))
            ]
        if crossing.wades:
            note = Note("Wading, not waterproofed", "G13.4222", readings.OCEAN_HEXSIDE_CHECKS)
            return [Check(Hazard.SWAMPING, note)]
        return []

    def _bog(self, cause: Note, modifiers: list[Term], leaving: bool = False) -> Check:
        truck = [drm(1, "truck MP rates", "D8.21")] if self.vehicle.drive is Drive.TRUCK else []
        return Check(Hazard.BOG, cause, (*modifiers, *self._running_gear("D8.21"), *truck), leaving)

    def _sand(self, why: str, ground: Ground) -> Check:
        modifiers = self._running_gear("F7.31")
        if self.vehicle.heavy:
            modifiers.append(drm(1, "a truck of four tons or more", "F7.31"))
        if ground.sand is Sand.HARD:
            modifiers.append(drm(-1, "Hard sand", "G13.3"))
        return Check(Hazard.BOG, Note(why, "F7.31"), tuple(modifiers))

    def _running_gear(self, rule: str) -> list[Term]:
        vehicle, modifiers = self.vehicle, []
        if pressure := _PRESSURE[vehicle.ground_pressure]:
            recalled = recalled_values(vehicle, "ground_pressure")
            modifiers.append(drm(pressure, f"{vehicle.ground_pressure} ground pressure", rule, recalled))
        if vehicle.drive is not Drive.TRACKED:
            modifiers.append(drm(1, "not fully tracked", rule))
        return modifiers
