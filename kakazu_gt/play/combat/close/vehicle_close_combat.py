"""One attack in Close Combat on a vehicle, or by one (A11.5-.621, G1.4231)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.events import SumLine
from kakazu_gt.game.gunnery import Mount
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.combat.armor.machine_gun_repair import JamMachineGuns
from kakazu_gt.play.combat.armor.vehicle_harm import destroy, immobilize
from kakazu_gt.play.combat.close.attack import ShowAmbushers, TakeLosses, blow_resolved, may_create_a_leader
from kakazu_gt.play.combat.close.withdrawal import LeaveCombat
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.play.sums import modifier_lines, roll_sum
from kakazu_gt.rules.combat.armor.crews import manned_mounts
from kakazu_gt.rules.combat.armor.vehicle_line import Damage, unlikely_kill
from kakazu_gt.rules.combat.close.contact import is_manned
from kakazu_gt.rules.combat.close.fight import Fight, fight_at
from kakazu_gt.rules.combat.close.vehicle_close_combat import (
    MINE_FOUND_ON,
    Assault,
    VehicleBlow,
)
from kakazu_gt.rules.ruling import Note, total
from kakazu_gt.rules.special import gt


@dataclass(frozen=True)
class _AttackInTurn(Task):
    """An attack in a sequence is worked out from the position as it is when its turn comes."""

    at: Location
    by: tuple[str, ...]
    against: tuple[str, ...]
    ambusher: Side | None = None
    withdrawing: tuple[str, ...] = ()
    asks: bool = True

    def fight(self, game: Game) -> Fight:
        return replace(fight_at(game, self.at, self.ambusher), withdrawing=frozenset(self.withdrawing))


@dataclass(frozen=True)
class VehicleAttacks(_AttackInTurn):
    """A vehicle's MG attack Infantry on the Close Combat Table (A11.62)."""

    def carry_out(self, game: Game) -> Game:
        (vehicle,) = game.named(self.by)
        burst = VehicleBlow.of(game, self.fight(game), vehicle, game.named(self.against))
        game, faces = roll(game, f"Close Combat in {self.at.hex}: {vehicle.title}", 2, side=burst.side)
        game = blow_resolved(game, burst, faces, self.at, self.asks)
        if sum(faces) == 12:
            used = tuple(each for each in manned_mounts(vehicle) if each is not Mount.BOW)
            return game.then(JamMachineGuns(vehicle.id, used)) if used else game
        return game


@dataclass(frozen=True)
class AttackVehicle(_AttackInTurn):
    """Infantry attacks a vehicle. A T-H Hero first rolls for an ATMM, and is removed afterwards (G1.425)."""

    def carry_out(self, game: Game) -> Game:
        (vehicle,), units = game.named(self.against), game.named(self.by)
        assault = Assault.of(game, self.fight(game), units, vehicle)
        game, mine = _atmm_rolled_for(game, assault)
        purpose = f"Close Combat in {self.at.hex} against a vehicle, with a CC Value of {assault.value}"
        game, faces = roll(game, purpose, 2, side=units[0].side)
        assault = replace(assault, mine=mine and sum(faces) < 12)  # C13.74
        damage = assault.damage(sum(faces))
        game = _told(game, assault, faces, damage)
        if sum(faces) == 2 and damage < Damage.BURNING:
            game, damage = _unlikely_kill(game, assault, damage)
        if heroes := assault.tank_hunters:
            game = report(game.without(*heroes), "tank_hunter_spent", [each.revealed() for each in heroes])
        left = [each for each in units if each not in heroes]
        if sum(faces) == 2 and (base := [each for each in left if may_create_a_leader(each)]):
            game = report(game, "to_judge", base, what="a leader created by the 2", rule="A18.12")
        return game.then(HarmVehicle(vehicle.id, damage.value), *self._aftermath(vehicle, left, sum(faces)))

    def _aftermath(self, vehicle: Counter, units: list[Counter], original: int) -> list[Task]:
        tasks: list[Task] = []
        if original == 12 and is_manned(vehicle):
            tasks.append(TakeLosses(hurt=ids_of(units)))  # Crew Small Arms (A11.621)
        if self.ambusher is not vehicle.side:
            tasks.append(ShowAmbushers(ids_of(units), (vehicle.id,)))
        if original == 2:
            chance = Note("by Infiltration, on the Original 2", "A11.22")
            tasks.append(LeaveCombat(self.at, ids_of(units), self.asks, chance))
        return tasks


@dataclass(frozen=True)
class HarmVehicle(Task):
    """Nobody survives a vehicle that is destroyed in Close Combat (A11.611)."""

    vehicle: str
    damage: int

    def carry_out(self, game: Game) -> Game:
        if self.damage == Damage.NONE:
            return game
        if self.damage == Damage.IMMOBILIZED:
            return immobilize(game, self.vehicle, task_check=False, why=Note("immobilized", "A11.5"))
        why = Note("destroyed, with all aboard", "A11.611")
        return destroy(game, self.vehicle, self.damage == Damage.BURNING, survivors=False, why=why)


def _atmm_rolled_for(game: Game, assault: Assault) -> tuple[Game, bool]:
    if not (hero := assault.mine_carrier):
        return game, False
    drms = gt.atmm_drms(game.board)
    purpose = f"The T-H Hero has an ATMM on {MINE_FOUND_ON - total(drms)} or less"
    game, faces = roll(game, purpose, 1, side=hero.side)
    found = faces[0] + total(drms) <= MINE_FOUND_ON
    lines = roll_sum(faces, drms, f"needing {MINE_FOUND_ON} or less", "G1.4231")
    result = "he has one" if found else "he has none"
    return report(game, "atmm_check", [hero.revealed()], sum_lines=lines, dice=faces, result=result), found


def _unlikely_kill(game: Game, assault: Assault, damage: Damage) -> tuple[Game, Damage]:
    purpose = "An Unlikely Kill: 1 burns the vehicle, 2 destroys it and 3 immobilizes it"
    game, faces = roll(game, purpose, 1, side=assault.attackers[0].side)
    luck = unlikely_kill(faces[0])
    result = luck.name.lower() if luck > damage else "no further effect"
    return report(game, "unlikely_kill", [assault.vehicle], dice=faces, result=result), max(luck, damage)


def _told(game: Game, assault: Assault, faces: Faces, damage: Damage) -> Game:
    drms, (main, *others) = assault.drms, assault.value_terms
    lines = [
        SumLine(str(main.amount), f"CC Value: {main.note.why}", main.note.rule),
        *modifier_lines(others),
        *roll_sum(faces, drms, f"against a CC Value of {assault.value}", "A11.5"),
    ]
    hit_back = sum(faces) == 12 and is_manned(assault.vehicle)
    return report(
        game,
        "vehicle_assaulted",
        [assault.vehicle],
        sum_lines=lines,
        doers=assault.attackers,
        side=assault.attackers[0].side,
        needs=assault.value,
        dice=faces,
        drm=total(drms),
        result=damage.name.lower(),
        hit_back=". The crew's small arms hit back (A11.621)" if hit_back else "",
    )
