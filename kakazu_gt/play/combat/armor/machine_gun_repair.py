"""A vehicle's MG as they malfunction, and as its crew repairs them (D3.7)."""

from collections.abc import Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.gunnery import Mount
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Selection
from kakazu_gt.play.combat.armor.vehicle_harm import immobilize
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class JamMachineGuns(Task):
    """Random Selection picks which of the weapons that fired together malfunction (A9.71).

    An Overrun may use the `main` armament too. If it uses no weapon, the vehicle is immobilized (D7.17).
    """

    counter: CounterId
    mounts: tuple[Mount, ...]
    main: bool = False

    def carry_out(self, game: Game) -> Game:
        if not ((vehicle := game.by_id.get(self.counter)) and vehicle.is_vehicle):
            return game
        names: dict[Mount | None, str] = {each: each.words for each in self.mounts}
        if self.main:
            names[None] = "main armament"
        if not names:
            return immobilize(game, vehicle.id)
        dice = dict.fromkeys(names, 0)
        if len(names) > 1:
            for mount in names:
                game, (dice[mount],) = roll(game, f"Random Selection, for the {names[mount]}", 1, [vehicle])
        for mount in (each for each in names if dice[each] == max(dice.values())):
            if mount:
                vehicle = vehicle.with_gunnery(jammed=(*vehicle.gunnery.jammed, mount))
            else:
                vehicle = vehicle.marked(Status.MALFUNCTIONED)
            game = report(game.changed(vehicle), "mg_malfunctions", [vehicle], what=names[mount])
        return game


@dataclass(frozen=True)
class RepairMachineGun(CounterAction):
    """A dr of 1 repairs the MG on this `mount`, and a 6 disables it for good."""

    verb = "repair_mg"

    mount: Mount = Mount.COAXIAL

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn:
            for vehicle in selection.counters:
                for mount in vehicle.gunnery.jammed:
                    yield Option(cls((vehicle.id,), mount), f"Repair the {mount.words}")

    @classmethod
    def keeps_phase(cls, known: View) -> bool:
        tries = (cls((each.id,), mount) for each in known.counters for mount in each.gunnery.jammed)
        return known.phase is Phase.RALLY and any(not each.refusal(known) for each in tries)

    def refusal(self, view: View) -> Note | None:
        vehicle, *others = view.named(self.counters)
        if others or self.mount not in vehicle.gunnery.jammed:
            raise BadInput(f"Name one vehicle whose {self.mount.words} has malfunctioned.")
        cases = (
            (not view.in_phase(Phase.RALLY), "A MG is repaired in the Rally Phase"),
            (self.mount in vehicle.progress.weapons_tried, "Each MG has one try in a Rally Phase"),
            (vehicle.has(*OUT_OF_ACTION), "Its crew is in no state to repair it"),
            (
                self.mount is Mount.AA and vehicle.has(Status.BUTTONED_UP),
                "Only an exposed crew repairs an AAMG",
            ),
        )
        return next((Note(why, "D3.7") for met, why in cases if met), None)

    def carry_out(self, game: Game) -> Game:
        vehicle, name = game.by_id[self.counters[0]], self.mount.words
        game, (die,) = roll(game, f"Repairing the {name}: a 1 mends it, and a 6 disables it", 1, [vehicle])
        vehicle = vehicle.having(weapons_tried=(*vehicle.progress.weapons_tried, self.mount.value))
        if die in (1, 6):
            vehicle = vehicle.with_gunnery(
                jammed=tuple(each for each in vehicle.gunnery.jammed if each is not self.mount)
            )
        if die == 6:
            vehicle = vehicle.with_gunnery(ruined=(*vehicle.gunnery.ruined, self.mount))
        result = {1: "repaired", 6: "disabled for good"}.get(die, "no change")
        return report(
            game.changed(vehicle),
            "mg_repair",
            [vehicle],
            dice=(die,),
            what=name,
            result=result,
            passed=die == 1,
        )
