"""The order of events in one Location's Close Combat (A11.12, A11.32, A11.4)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.close.attack import Combatant, Strike, shown_in_combat
from kakazu_gt.play.combat.close.choices import plans
from kakazu_gt.play.combat.close.melee import EndCombat
from kakazu_gt.play.combat.close.sequential import LeaveStreet, TakeTurn
from kakazu_gt.play.combat.close.withdrawal import LeaveCombat
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.decisions import ask, roll
from kakazu_gt.play.edits.removal import Capture
from kakazu_gt.play.narration import report
from kakazu_gt.play.sums import roll_sum
from kakazu_gt.rules.combat.close.ambush import ambush_drms, ambush_possible, ambusher
from kakazu_gt.rules.combat.close.contact import combats_owed, fighters, is_contested
from kakazu_gt.rules.combat.close.fight import Fight, fight_at
from kakazu_gt.rules.combat.close.orders import Orders, with_withdrawals
from kakazu_gt.rules.combat.close.sequential import first_to_attack
from kakazu_gt.rules.combat.close.street_fighting import house_left
from kakazu_gt.rules.combat.close.vehicle_close_combat import captured_at_once, left_to_judge
from kakazu_gt.rules.ruling import Note, total


@dataclass(frozen=True)
class PlaceHidden(Task):
    """A hidden unit in an enemy's Location comes onto the map beneath a “?”, and may Ambush (A11.19)."""

    def carry_out(self, game: Game) -> Game:
        for at in combats_owed(game):
            if (placed := _hidden_placed(game, at)) is not game:
                game = replace(placed, passed_until=None)  # A player who passed did not know of this combat.
        return game


@dataclass(frozen=True)
class PartOfCombat(Task):
    """A Close Combat `asks` nothing if it is resolved as the phase ends. Withdrawals may go `to` a place."""

    at: Location
    orders: Orders
    asks: bool = True
    to: Location | None = None


@dataclass(frozen=True)
class BeginCombat(PartOfCombat):
    """Both sides roll for any Ambush, the ATTACKER first."""

    def carry_out(self, game: Game) -> Game:
        if not is_contested(game, self.at):
            return game
        game = _hidden_placed(game, self.at)
        fight, winner = fight_at(game, self.at), None
        if taken := captured_at_once(fight):
            return Capture(ids_of(taken)).carry_out(game).then(EndCombat(self.at))
        if ambush_possible(game, fight):
            game, winner = self._ambush(game, fight)
        declare = DeclareAttacks(self.at, self.orders, self.asks, self.to, (game.player, game.player.enemy))
        for vehicle in (each for each in fight.vehicles if not each.is_secret):
            for note in left_to_judge(game, vehicle):
                game = report(game, "to_judge", [vehicle], what=note.why, rule=note.rule)
        if not winner:
            return game.then(declare, EndCombat(self.at))
        game = shown_in_combat(game, fight.force(winner.enemy), "by being ambushed", "A11.4")
        rounds = [declare.sides] if fight.vehicles else [(winner,), (winner.enemy,)]
        leave = LeaveCombat(self.at, ids_of(fight.of(winner)), self.asks)
        return game.then(
            replace(leave, chance=Note("instead of springing the Ambush", "A11.41")),
            *(replace(declare, sides=each, ambusher=winner) for each in rounds),
            replace(leave, chance=Note("before it becomes a Melee", "A11.41")),
            EndCombat(self.at),
        )

    def _ambush(self, game: Game, fight: Fight) -> tuple[Game, Side | None]:
        finals = {}
        for side in (game.player, game.player.enemy):
            terms = ambush_drms(game, fight, side)
            game, faces = roll(game, f"The {side.capitalize()} Ambush dr in {self.at.hex}", 1, side=side)
            finals[side] = faces[0] + total(terms)
            lines = roll_sum(faces, terms, "3 lower to Ambush", "A11.4")
            force = fight.force(side)
            game = report(
                game, "ambush_roll", force, sum_lines=lines, at=self.at, dice=faces, drm=total(terms)
            )
        winner = ambusher(finals)
        return report(game, "ambush" if winner else "no_ambush", side=winner, at=self.at), winner


@dataclass(frozen=True)
class DeclareAttacks(PartOfCombat):
    """The `sides` declare together, and then attack in turn. Each attacks as it stood at this moment."""

    sides: tuple[Side, ...] = ()
    ambusher: Side | None = None

    def carry_out(self, game: Game) -> Game:
        fight, orders = fight_at(game, self.at, self.ambusher), self.orders
        if not all(fight.force(side) for side in Side):
            return game
        for side in self.sides:
            if self.asks and game.agenda.actor is side.enemy and not orders.speak_for(fight, side):
                game, own = self._asked(game, side)
                orders += own
        if fight.vehicles:
            return game.then(*self._by_turns(game, with_withdrawals(fight, orders), orders))
        fight = orders.declared(fight, *self.sides)
        for side in self.sides:
            attackers = game.named(each.id for each in fight.of(side) if not each.is_secret)
            game = shown_in_combat(game, attackers, "by attacking in Close Combat", "A11.19")
        if fight.turns_hand_to_hand:
            game = game.changed(*(game.by_id[each.id].marked(Status.HAND_TO_HAND) for each in fight.units))
        strikes = [
            Strike.of(fight, self.at, units, targets, self.asks)
            for side in self.sides
            for units, targets in orders.attacks_of(fight, side)
        ]
        if not strikes and not self.ambusher:
            game = report(game, "no_attacks", at=self.at)
        return game.then(*strikes, *self._withdrawals(fight))

    def _by_turns(self, game: Game, fight: Fight, orders: Orders) -> list[Task]:
        """A vehicle makes the combat sequential (A11.31). An Ambush replaces Street Fighting (A11.8)."""
        turns = TakeTurn(self.at, orders, first_to_attack(fight), self.ambusher, self.asks)
        tasks = [turns, *self._withdrawals(fight)]
        if not self.ambusher and any(each.side is not fight.attacker for each in fight.vehicles):
            raiders = ids_of(each for each in fight.of(fight.attacker) if house_left(game, each))
            tasks.append(LeaveStreet(self.at, raiders, self.asks))
        return tasks

    def _withdrawals(self, fight: Fight) -> list[Task]:
        leaving = tuple(Combatant.of(each) for each in fight.units if fight.leaves(each))
        return [BreakAway(self.at, leaving, self.asks, self.to)] if leaving else []

    def _asked(self, game: Game, side: Side) -> tuple[Game, Orders]:
        """A side whose opponent began the combat has its own say."""
        offered = plans(seen_by(game, side), self.at, side, self.ambusher)
        choices = tuple(Choice(each.id, each.text) for each in offered)
        prompt = f"Close Combat in {self.at.hex}: declare the {side.capitalize()} attacks (A11.12)"
        secret = any(each.is_secret for each in fight_at(game, self.at).force(side))
        game, answer = ask(game, Decision(side, prompt, choices, secret=secret, hex=self.at.hex))
        return game, next(each.orders for each in offered if each.id == answer)


@dataclass(frozen=True)
class BreakAway(Task):
    """Of those who tried to withdraw from Melee, all who came to no harm get away (A11.2)."""

    at: Location
    units: tuple[Combatant, ...]
    asks: bool = True
    to: Location | None = None

    def carry_out(self, game: Game) -> Game:
        unharmed = [each for each in self.units if _is_unharmed(game, each)]
        groups = (
            tuple(each.id for each in unharmed if each.side is side)
            for side in (game.player, game.player.enemy)
        )
        return game.then(*(LeaveCombat(self.at, ids, self.asks, to=self.to) for ids in groups if ids))


def combats_by_default(game: Game) -> list[Task]:
    """Whatever is still owed as the phase ends is fought all against all, with nothing asked."""
    return [BeginCombat(at, Orders(), asks=False) for at in combats_owed(game)]


def _is_unharmed(game: Game, was: Combatant) -> bool:
    unit = game.by_id.get(was.id)
    return unit is not None and (unit.type, unit.has(Status.WOUNDED)) == (
        was.type,
        Status.WOUNDED in was.status,
    )


def _hidden_placed(game: Game, at: Location) -> Game:
    units = fighters(game, at)
    placed = [each.revealed().marked(Status.CONCEALED) for each in units if each.has(Status.HIDDEN)]
    if not placed:
        return game
    game = report(game.changed(*placed), "found", placed)
    return game.changed(*(game.by_id[each.id].having(stood=False) for each in units))
