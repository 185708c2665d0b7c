"""What an Observer may ask of his battery, and how near the shells will come (C1.3-.4, C1.73, G14.68)."""

from collections import Counter as Tally
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from math import ceil

from kakazu_gt.game.batteries import MissionType, Stage
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.artillery import naval_fire
from kakazu_gt.rules.combat.artillery.batteries import Module, Observer
from kakazu_gt.rules.combat.artillery.indirect import scattered
from kakazu_gt.rules.combat.artillery.observing import UNSEEN_HEX, Watch, units_within
from kakazu_gt.rules.combat.artillery.source_of_fire import ship_of
from kakazu_gt.rules.combat.fire.ift import THROWS
from kakazu_gt.rules.ruling import Note, Term, drm, total

_FARTHEST_SR, _FARTHEST_FFE, _ANYWHERE = 18, 3, 9999


class Placement(Enum):
    """A request brings the battery's counter to its hex in one of these ways."""

    ANEW = auto()  # Any counter comes off, and an AR is placed.
    CORRECTED = auto()
    IN_PLACE = auto()


@dataclass(frozen=True)
class Request:
    """A request is for a `mission` to be fired on a hex or, with none, for a SR there.

    `view` is that of the battery's own side.
    """

    view: Situation
    module: Module
    observer: Observer
    at: Hex
    mission: MissionType | None

    @cached_property
    def watch(self) -> Watch:
        return Watch(self.view, self.observer.post)

    @cached_property
    def _blast_watch(self) -> Watch:
        return Watch(self.view, self.observer.post, through_smoke=True) if self._continues else self.watch

    @cached_property
    def sees_blast(self) -> bool:
        return self._blast_watch.sees_blast(self.module.record)

    @cached_property
    def way(self) -> Placement:
        """A SR or FFE:C that he can see is Corrected, since that errs least. Otherwise he begins anew."""
        battery, record = self.module
        way = Placement.IN_PLACE if self.at == record.hex else Placement.CORRECTED
        if self._continues:
            return way
        if not (record.stage and self.sees_blast) or self.range > _FARTHEST_SR:
            return Placement.ANEW
        if record.stage is Stage.FFEC and (battery.naval or (self.mission and way is Placement.CORRECTED)):
            return Placement.ANEW  # G14.671, C1.343
        return Placement.ANEW if self.mission is MissionType.BARRAGE else way

    @property
    def range(self) -> int:
        return self.module.record.hex.range_to(self.at)

    @property
    def registered(self) -> bool:
        return self.at in self.module.battery.registered

    @property
    def refusal(self) -> Note | None:
        if refusal := self._cannot_fire():
            return refusal
        if self.way is Placement.IN_PLACE:
            return self.cannot_stay() if self.mission else None
        if self._continues and self.range > _FARTHEST_FFE:
            return Note("A FFE is Corrected by three hexes at most", "C1.4")
        if ship := ship_of(self.view, self.module.record):
            return naval_fire.cannot_request(self.view, ship, self.at, naval_fire.NavalShell.HE)
        if not self.watch.lines_into(self.at):
            return UNSEEN_HEX
        if self.mission and self.way is Placement.ANEW and not self.registered:
            if self.module.record.stage is Stage.FFEC and self.sees_blast:
                return Note("A FFE:C becomes a new FFE only in its own hex", "C1.342")
            return Note("He must first have a Spotting Round that he can see", "C1.33")
        return None

    @cached_property
    def accuracy(self) -> tuple[int, Note]:
        """The shells are on target with a Final dr of this or less."""
        battery = self.module.battery
        if self._blind:
            return 0, Note("He cannot see the FFE, so his Correction cannot be accurate", "C1.4")
        if self.registered:
            return 4, Note("a Pre-Registered hex", "C1.732")
        if battery.naval:
            return naval_fire.ACCURATE_ON, Note("a Shipboard Observer", "G14.68")
        if battery.observer:
            return 1, Note("an Offboard Observer", "C1.63")
        side = self.module.side
        return 2 if side is Side.AMERICAN else 1, Note(f"{side.capitalize()} OBA", "C1.3")

    @cached_property
    def accuracy_drms(self) -> list[Term]:
        if self.registered:
            return []
        converts = self.mission and self.way is Placement.CORRECTED and not self._continues
        terms = [
            drm(self.watch.hindrance_to(self.at), "Hindrances", "C1.62"),
            drm((self.range - 1) // 6 if converts else 0, "a long Correction", "C1.3"),
        ]
        return [each for each in terms if each.amount]

    @property
    def chance_on_target(self) -> float:
        return (
            1 if self.way is Placement.IN_PLACE else max(0, self.accuracy[0] - total(self.accuracy_drms)) / 6
        )

    @property
    def greatest_error(self) -> int:
        most = 3 if self._halved else 6
        return (
            min(most, ceil(self.range / 3)) if self.way is Placement.CORRECTED and not self._blind else most
        )

    def errs_to(self, faces: tuple[int, ...]) -> Hex:
        direction, distance = faces
        distance = ceil(distance / 2) if self._halved else distance
        return scattered(self.at, (direction, min(distance, self.greatest_error)), halved=False)

    def landings(self) -> dict[Hex, float]:
        """Each hex, on the map or off it, has the chance that the counter ends there."""
        hit = self.chance_on_target
        tally = Tally(self.errs_to(faces) for faces in THROWS)
        return {hex: (1 - hit) * count / len(THROWS) for hex, count in tally.items()} | {self.at: hit}

    @property
    def extra_chit(self) -> Note | None:
        """The note says why placing the AR, or Converting in place, costs an extra draw."""
        if self.way is Placement.IN_PLACE:
            return self.blind_chit(self.at) if self.mission and not self._continues else None
        if self.module.battery.naval and self.watch.sees_unit(self.module.side, self.at, within=6):
            return Note("Known friends are within six hexes", "G14.68")
        return self.blind_chit(self.at)

    def blind_chit(self, hex: Hex) -> Note | None:
        """Fire at an enemy whom the Observer does not Know costs an extra draw (C1.21)."""
        enemy = self.module.side.enemy
        if units_within(self.view, enemy, hex, 1) and not self.watch.sees_unit(enemy, hex):
            return Note("no enemy in or beside the hex is Known to the Observer", "C1.21")
        return None

    @property
    def _continues(self) -> bool:
        return self.module.record.stage in (Stage.FFE1, Stage.FFE2)

    @property
    def _blind(self) -> bool:
        return self._continues and not self.sees_blast

    @property
    def _halved(self) -> bool:
        return self.registered or self.module.battery.naval

    def _cannot_fire(self) -> Note | None:
        battery, record = self.module
        if self._continues and self.mission is not record.mission:
            return Note(f"This Fire Mission goes on as {record.mission}, or is Cancelled", "C1.7")
        if not self.mission:
            return None
        if self.mission not in self.module.missions:
            return Note(f"This battery has no {self.mission}", "GT11" if battery.naval else "C1.7")
        if refusal := self.module.fired_as(self.mission).refusal(self.view.board):
            return refusal
        if self.mission is not MissionType.BARRAGE or (self._continues and self.way is Placement.IN_PLACE):
            return None
        if not self._continues:
            return None if self.registered else Note("A Barrage begins on a Pre-Registered hex", "E12.3")
        near = [each for each in battery.registered if each.range_to(self.at) <= 1]
        if not near:
            return Note("A Barrage is Corrected to or beside a Pre-Registered hex", "E12.4")
        if not self.registered and all(each.range_to(record.hex) <= 1 for each in near):
            return Note("A Barrage in or beside a Pre-Registered hex is not Corrected to beside it", "E12.4")
        return None

    def cannot_stay(self) -> Note | None:
        """The note says why the counter may not be resolved as a FFE where it lies."""
        watch, record = self._blast_watch, self.module.record
        saw_enemy = (self._continues and record.saw_enemy) or watch.sees_unit(record.side.enemy, self.at)
        if watch.sees_ground(self.at) or (self.sees_blast and saw_enemy):
            return None
        rule = "C1.334" if self._continues else "C1.333" if record.stage is Stage.SR else "C1.342"
        return Note("He must see the ground there, or the blast and a Known enemy in or beside it", rule)


def hexes_worth_shelling(view: Situation, module: Module) -> list[Hex]:
    """These are in or beside an enemy's hex, Pre-Registered, or under the counter. None holds a friend."""
    battery, record = module
    held = {each.hex for each in units_within(view, record.side.enemy, record.hex, _ANYWHERE)}
    held |= {each.hex for each in view.caves if each.exposed and record.side is Side.AMERICAN}
    near = held | {each for hex in held for each in hex.neighbours()}
    near -= {each.hex for each in view.counters if each.is_unit and each.side is record.side}
    near |= {*battery.registered, *([record.hex] if record.stage else [])}
    return sorted(each for each in near if each in view.board.grid)
