"""The attacks of A-P and A-T mines on a vehicle that enters or leaves their hex (B28.42-.52)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.combat.armor import vehicle_harm
from kakazu_gt.play.combat.armor.vehicle_fire import damaged
from kakazu_gt.play.combat.results.ift_results import TakeResult
from kakazu_gt.play.combat.snipers.waking import sniper_may_wake
from kakazu_gt.play.decisions import ask, roll
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_mines
from kakazu_gt.play.sums import roll_sum
from kakazu_gt.rules.combat.armor import mines as effects
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.combat.armor.small_arms import CREW_EXPOSED, exposed_in
from kakazu_gt.rules.combat.armor.vehicle_line import Damage, unlikely_kill
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, column, result
from kakazu_gt.rules.ruling import Note, total
from kakazu_gt.rules.stacks.mines import WEAKEST_MINES, mines_against

_ARMORS = {"4": "4 or 6", "8": "8 or more", "3": "3", "2": "2", "1": "1", "0": "0, or an unarmored side"}


def mines_under(game: Game, vehicle: Counter, hex: Hex, leaving: bool) -> list[Task]:
    """A-P mines attack before A-T mines (B28.42)."""
    kinds = {each.kind for each in mines_against(game, vehicle, hex)}
    attacks = (AntiPersonnelMines(vehicle.id, hex, leaving), AntiTankMines(vehicle.id, hex, leaving))
    return [each for each in attacks if each.kind in kinds]


@dataclass(frozen=True)
class _MinesUnder(Task):
    """The mines of one `kind` attack a vehicle, unless earlier ones have immobilized it (B28.42)."""

    follows_snipers = True
    kind = Kind.MINES

    counter: CounterId
    hex: Hex
    leaving: bool = False

    def carry_out(self, game: Game) -> Game:
        vehicle = game.by_id.get(self.counter)
        if not vehicle or vehicle.has(Status.IMMOBILIZED):
            return game
        fields = [each for each in mines_against(game, vehicle, self.hex) if each.kind is self.kind]
        if not fields:
            return game
        game = reveal_mines(game, fields)
        return self.attacked(game, vehicle, game.by_id[max(fields, key=lambda each: each.strength).id])

    def attacked(self, game: Game, vehicle: Counter, mines: Counter) -> Game:
        raise NotImplementedError

    @property
    def way(self) -> str:
        return "leaving" if self.leaving else "entering"


@dataclass(frozen=True)
class AntiPersonnelMines(_MinesUnder):
    """A-P mines show their strength only if they do harm (B28.1)."""

    def attacked(self, game: Game, vehicle: Counter, mines: Counter) -> Game:
        fp = column(mines.strength or WEAKEST_MINES) or 1
        game, faces = roll(game, f"The mines in {self.hex} attack on the IFT", 2, side=mines.side)
        original = sum(faces)
        game, armor = _armor(game, vehicle, lambda each: effects.anti_personnel_damage(fp, original, each))
        damage = effects.anti_personnel_damage(fp, original, armor)
        if original == 2 and not armor and damage is not Damage.BURNING:
            game, (die,) = roll(game, "Unlikely Kill: 1 burns", 1, side=mines.side)
            damage = max(damage, unlikely_kill(die))
            game = report(game, "unlikely_kill_by_fire", [vehicle], dice=(die,), result=damage.words)
        known = mines.strength_known or bool(damage)
        against = f"on the {fp} column" + (", where only a KIA harms an AFV" if armor else "'s vehicle line")
        game = report(
            game.changed(replace(mines, strength_known=known)),
            "mines_attack",
            [vehicle],
            secret=None if known else mines.side,
            hex=self.hex,
            way=self.way,
            fp=fp,
            unrecorded="" if mines.strength else " (the least, since no strength is recorded)",
            dice=faces,
            drm=0,
            result=damage.words,
            sum_lines=roll_sum(faces, (), against, "B28.42"),
        )
        game = sniper_may_wake(game, faces, mines.side)
        why = Note(f"{damage.words} by the mines", "B28.42")
        crew_drm = CREW_EXPOSED.amount if armor else 0
        return _blown_up(game, vehicle, damage, armor, why, result(fp, original + crew_drm))


@dataclass(frozen=True)
class AntiTankMines(_MinesUnder):
    """A-T mines go off on a dr of their strength or less, which stays their owner's secret (B28.51)."""

    kind = Kind.AT_MINES

    def attacked(self, game: Game, vehicle: Counter, mines: Counter) -> Game:
        game, faces = roll(game, f"Whether the A-T mines in {self.hex} go off", 1, side=mines.side)
        goes_off = faces[0] <= (mines.strength or effects.WEAKEST_ANTI_TANK)
        said = "one goes off" if goes_off else "none goes off"
        game = report(game, "at_mines", [vehicle], hex=self.hex, way=self.way, dice=faces, result=said)
        if not mines.strength:
            game = report(game, "at_mines_unrecorded", secret=mines.side, hex=self.hex)
        return game.then(AntiTankBlast(vehicle.id)) if goes_off else game


@dataclass(frozen=True)
class AntiTankBlast(Task):
    """An A-T mine attacks on the 36 column (B28.52)."""

    counter: CounterId

    def carry_out(self, game: Game) -> Game:
        if not (vehicle := game.by_id.get(self.counter)):
            return game
        side = vehicle.side and vehicle.side.enemy
        game, faces = roll(game, f"The A-T mine attacks {vehicle.title} on the 36 column", 2, side=side)
        original = sum(faces)
        game, armor = _armor(game, vehicle, lambda each: effects.anti_tank_damage(original, each))
        damage, drms = effects.anti_tank_damage(original, armor), effects.anti_tank_drms(armor)
        against = "burning on 3 or less, and destroyed on 6 or less" if armor else "burning on 6 or less"
        game = report(
            game,
            "at_mine_attack",
            [vehicle],
            dice=faces,
            drm=total(drms),
            result=damage.words,
            sum_lines=roll_sum(faces, drms, against, "B28.52"),
        )
        game, why = sniper_may_wake(game, faces, side), Note(f"{damage.words} by the A-T mine", "B28.52")
        collateral = result(effects.COLLATERAL_COLUMN, original + CREW_EXPOSED.amount)
        return _blown_up(game, vehicle, damage, armor, why, collateral)


def _blown_up(game: Game, vehicle: Counter, damage: Damage, armor: int, why: Note, collateral: str) -> Game:
    """Those inside suffer only if it is harmed. Armor spares a crew, but not exposed Passengers (B28.43)."""
    if not damage:
        return game
    if not armor or damage is not Damage.IMMOBILIZED:
        return damaged(game, vehicle.id, damage, why, collateral)
    exposed = tuple(each.id for each in exposed_in(game, vehicle) if each.is_infantry)
    if exposed and collateral != NO_EFFECT:
        game = game.then(TakeResult(exposed, collateral))
    return vehicle_harm.immobilize(game, vehicle.id, why=why)


def _armor(game: Game, vehicle: Counter, damage: Callable[[int], Damage]) -> tuple[Game, int]:
    """The owner is asked for a lowest hull AF that is not recorded, if there could be any `damage`."""
    if (armor := effects.hull_armor(vehicle)) is not None:
        return game, armor
    if not any(damage(int(each)) for each in _ARMORS):
        return game, 1
    choices = [Choice(id, words) for id, words in _ARMORS.items()]
    prompt = f"The armor of the {vehicle.type.name} is not recorded. What is its lowest hull AF? (B28.42)"
    likely_first = choices if type_of(vehicle).closed_top else choices[::-1]
    game, answer = ask(
        game, Decision(vehicle.side or game.player, prompt, tuple(likely_first), hex=vehicle.hex)
    )
    return game, int(answer)
