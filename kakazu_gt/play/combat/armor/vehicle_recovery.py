"""What becomes of Shock, Stun and a broken crew as the phases go by (C7.42, D5.311, D5.34)."""

from dataclasses import dataclass

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import SHOCKS, Status
from kakazu_gt.play.combat.armor import vehicle_harm
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.armor.crews import must_abandon
from kakazu_gt.rules.ruling import Note


def shock_rolls(game: Game) -> list[Task]:
    return [RollForShock(each.id) for each in game.counters if each.has(*SHOCKS)]


@dataclass(frozen=True)
class RollForShock(Task):
    """Shock ends on a dr of 2 or less, and an Unconfirmed Kill on 3 or less. Otherwise it worsens (C7.42)."""

    counter: CounterId

    def carry_out(self, game: Game) -> Game:
        if not (vehicle := game.by_id.get(self.counter)):
            return game
        unconfirmed = vehicle.has(Status.UNCONFIRMED_KILL)
        name, most = ("Unconfirmed Kill", 3) if unconfirmed else ("Shock", 2)
        game, faces = roll(game, f"{vehicle.title}, {name}: it recovers on {most} or less", 1, [vehicle])
        passed = faces[0] <= most
        result = "recovers" if passed else "the kill is confirmed" if unconfirmed else "an Unconfirmed Kill"
        game = report(
            game, "shock_roll", [vehicle], check=name, dice=faces, needs=most, passed=passed, result=result
        )
        if unconfirmed and not passed:
            return vehicle_harm.destroy(game, vehicle.id, survivors=False, why=Note("destroyed", "C7.42"))
        return game.changed(vehicle.marked(*SHOCKS, on=False).marked(Status.UNCONFIRMED_KILL, on=not passed))


@dataclass(frozen=True)
class BrokenCrewsRout(Task):
    """A broken crew spends its whole Rout Phase in leaving its vehicle (D5.311)."""

    def carry_out(self, game: Game) -> Game:
        for vehicle in [each for each in game.counters if each.has(Status.CREW_BROKEN)]:
            game = vehicle_harm.abandon(game, vehicle.id, Note("Abandoned by its broken crew", "D5.311"))
        return game


@dataclass(frozen=True)
class EndStuns(Task):
    """As a Player Turn ends, a Stun turns to +1 (D5.34), and a crew's pin comes off (A7.8).

    A Recalled AFV that cannot drive off is then Abandoned (D5.341).
    """

    def carry_out(self, game: Game) -> Game:
        for vehicle in [each for each in game.counters if each.is_vehicle and not each.is_craft]:
            after = vehicle.marked(Status.CREW_PINNED, Status.STUNNED, on=False)
            if vehicle.has(Status.STUNNED):
                after = after.marked(Status.STUNNED_BEFORE)
                game = report(game, "stun_ends", [after], before=[vehicle])
            if after != vehicle:
                game = game.changed(after)
            if must_abandon(after):
                why = Note("Abandoned, since it is Recalled and cannot move", "D5.341")
                game = vehicle_harm.abandon(game, vehicle.id, why)
        return game
