"""What a KIA does to the weapons of those whom it kills (A9.74)."""

from dataclasses import dataclass

from kakazu_gt.game.equipment import GunType, WeaponType
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.casualties import losses_scored
from kakazu_gt.play.combat.results.task_order import PartOfAttack
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report, secret_of
from kakazu_gt.rules.combat.fire.ift import result


@dataclass(frozen=True)
class RiskWeapon(PartOfAttack):
    """A dr is read on the attack's column. A KIA eliminates the weapon, and a K malfunctions it.

    A K eliminates one that has malfunctioned already, or that has an X#.
    """

    weapon: str
    column: int

    def carry_out(self, game: Game) -> Game:
        weapon = game.by_id.get(self.weapon)
        if not (weapon and isinstance(weapon.type, WeaponType | GunType)):
            return game
        game, faces = roll(game, f"{weapon.title}, after the KIA, on the {self.column} column", 1, [weapon])
        effect, fate = result(self.column, faces[0]), "survives"
        frail = weapon.has(Status.MALFUNCTIONED) or weapon.type.elimination
        if effect.endswith("KIA") or (effect.startswith("K/") and frail):
            game, fate = losses_scored(game, [weapon]).without(weapon), "eliminated"
        elif effect.startswith("K/"):
            game, fate = game.changed(weapon.marked(Status.MALFUNCTIONED)), "malfunctions"
        secret = secret_of(weapon)
        return report(
            game, "weapon_after_kia", [weapon], secret=secret, dice=faces, column=self.column, result=fate
        )
