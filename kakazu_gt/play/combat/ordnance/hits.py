"""What comes of a hit."""

from dataclasses import dataclass

from kakazu_gt.game.armament import Armament, Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.units import UnitType, VehicleType
from kakazu_gt.play.combat.attacks import attacked
from kakazu_gt.rules.combat.fire.exposure import Exposure
from kakazu_gt.rules.combat.fire.targets import parties_at
from kakazu_gt.rules.combat.ordnance.blasts import blast


@dataclass(frozen=True)
class Hit(Task):
    """A shell from a `weapon` at `origin` has hit these counters, which may be none.

    It strikes a vehicle on the `turret` or the hull (C3.9). A `multiple` hit has two rolls for its
    effect (C3.8). The `exposure` is that of the targets of Defensive First Fire.
    """

    counters: tuple[CounterId, ...]
    weapon: UnitType
    side: Side
    origin: Location
    at: Location
    shell: Shell = Shell.HE
    target_type: TargetType = TargetType.INFANTRY
    critical: bool = False
    turret: bool = False
    multiple: bool = False
    exposure: Exposure = Exposure.NONE

    @property
    def armament(self) -> Armament:
        armament = self.weapon.main_armament if isinstance(self.weapon, VehicleType) else self.weapon
        assert isinstance(armament, Armament)
        return armament

    def carry_out(self, game: Game) -> Game:
        parties = parties_at(game, self.at, None, dict.fromkeys(self.counters, self.exposure))
        attacks = [
            blast(game, self.armament, self.shell, self.target_type, self.origin, each, self.critical)
            for each in parties
        ]
        purpose = f"The {self.shell} hit on {self.at.hex}, on the IFT"
        return attacked(game, attacks, purpose, self.side, "shell_attack", shell=self.shell.value)[0]
