"""Close Combat with a vehicle present, in which the sides attack by turns (A11.31, A11.8)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.names import listed
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.close.attack import Strike, shown_in_combat
from kakazu_gt.play.combat.close.choices import attack_words
from kakazu_gt.play.combat.close.vehicle_close_combat import AttackVehicle, VehicleAttacks
from kakazu_gt.play.combat.close.withdrawal import withdrawn
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.decisions import ask
from kakazu_gt.rules.combat.close.close_combat import Blow
from kakazu_gt.rules.combat.close.fight import Fight, fight_at
from kakazu_gt.rules.combat.close.orders import Orders, with_withdrawals
from kakazu_gt.rules.combat.close.sequential import SequentialTurn
from kakazu_gt.rules.combat.close.street_fighting import house_left
from kakazu_gt.rules.combat.close.vehicle_close_combat import Assault, VehicleBlow

_PASS = Choice("pass", "No more attacks")


@dataclass(frozen=True)
class TakeTurn(Task):
    """A side makes one attack, or an ambusher all of his (A11.34). A side that is `done` makes no more."""

    at: Location
    orders: Orders
    side: Side
    ambusher: Side | None = None
    asks: bool = True
    spent: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()
    done: tuple[Side, ...] = ()

    def carry_out(self, game: Game) -> Game:
        fight = with_withdrawals(fight_at(game, self.at, self.ambusher), self.orders)
        game, attack = self._chosen(game, fight)
        if not attack:
            done = (*self.done, self.side)
            return (
                game if self.side.enemy in done else game.then(replace(self, side=self.side.enemy, done=done))
            )
        by, against = ids_of(attack.attackers), ids_of(attack.targets)
        if self.side is not self.ambusher:
            game = shown_in_combat(game, list(attack.attackers), "by attacking in Close Combat", "A11.19")
        again = self.side is self.ambusher or self.side.enemy in self.done
        rest = replace(self, side=self.side if again else self.side.enemy, spent=self.spent + by)
        if isinstance(attack, Assault | VehicleBlow):
            kind = AttackVehicle if isinstance(attack, Assault) else VehicleAttacks
            return game.then(kind(self.at, by, against, self.ambusher, self.orders.withdraw, self.asks), rest)
        if attack.hand_to_hand:
            game = game.changed(*(game.by_id[each.id].marked(Status.HAND_TO_HAND) for each in fight.units))
        fight = replace(fight, units=tuple(game.named(ids_of(fight.units))))
        strike = Strike.of(fight, self.at, attack.attackers, attack.targets, self.asks)
        return game.then(strike, replace(rest, struck=self.struck + against))

    def _chosen(self, game: Game, fight: Fight) -> tuple[Game, Blow | Assault | None]:
        turn = SequentialTurn(game, fight, self.side, self.orders, self.spent, self.struck)
        attacks = turn.attacks()
        if not (self.asks and len(attacks) > 1):
            return game, next(iter(attacks), None)
        offered = {f"attack{number}": each for number, each in enumerate(attacks, 1)}
        choices = tuple(Choice(id, attack_words(each)) for id, each in offered.items())
        choices += () if turn.hunters() else (_PASS,)
        prompt = f"Close Combat in {self.at.hex}: the next {self.side.capitalize()} attack (A11.31)"
        secret = any(each.is_secret for each in fight.force(self.side))
        game, answer = ask(game, Decision(self.side, prompt, choices, secret=secret, hex=self.at.hex))
        return game, offered.get(answer)


@dataclass(frozen=True)
class LeaveStreet(Task):
    """Street Fighters go back to their buildings, unless they are broken, pinned or on wire (A11.8)."""

    at: Location
    units: tuple[str, ...]
    asks: bool = True

    def carry_out(self, game: Game) -> Game:
        free = [
            each
            for each in fight_at(game, self.at).units
            if each.id in self.units
            and not (each.has(Status.BROKEN, Status.PINNED) or each.location.place is Place.WIRE)
        ]
        if not free:
            return game
        house, side = house_left(game, free[0]), free[0].side
        assert house and side
        going = [each for each in free if house_left(game, each) == house]
        game = game.then(replace(self, units=ids_of(each for each in free if each not in going)))
        if self.asks:
            choices = Choice("return", f"Return to {house.hex}"), Choice("stay", f"Stay in {self.at.hex}")
            prompt = f"After Street Fighting (A11.8): {listed(going)}"
            secret = any(each.is_secret for each in going)
            game, answer = ask(game, Decision(side, prompt, choices, secret=secret, counters=ids_of(going)))
            if answer == "stay":
                return game
        return withdrawn(game, going, self.at, house, "A11.8")
