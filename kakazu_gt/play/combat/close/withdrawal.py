"""Leaving a Close Combat: from Melee, after an Ambush, or by Infiltration (A11.2-.22, A11.41)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.location import Location, location_words
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.names import listed
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.concealment.loss import seen_moving
from kakazu_gt.play.combat.minefields import MinesAttack
from kakazu_gt.play.combat.results.harm import eliminated, random_selection
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.decisions import ask
from kakazu_gt.play.dummies import dummies_removed
from kakazu_gt.play.edits.weapon_edits import DropWeapon
from kakazu_gt.play.movement.mines_to_judge import mines_met
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_entered
from kakazu_gt.rules.combat.close.contact import arena
from kakazu_gt.rules.combat.close.withdrawal import safest_first, ways_out
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.position.discovery import unknown_enemies
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.stacks.left_behind import left_behind_in_a_withdrawal
from kakazu_gt.rules.stacks.mines import on_the_ground


@dataclass(frozen=True)
class LeaveCombat(Task):
    """Units of one side withdraw, by the safest way unless their owner is asked, or has said where `to`.

    If they only may withdraw, `chance` says why, and they stay unless he chooses otherwise.
    """

    at: Location
    units: tuple[str, ...]
    asks: bool = True
    chance: Note | None = None
    to: Location | None = None

    def carry_out(self, game: Game) -> Game:
        if self.chance and not self.asks:
            return game
        here = [each for each in game.counters if each.id in self.units and arena(each.location) == self.at]
        ways = {each.id: ways_out(game, each) for each in here}
        able = [each for each in here if ways[each.id]]
        if not able:
            return game
        places = safest_first(game, able[0], {to for each in able for to in ways[each.id]})
        game, to = self._chosen(game, able, places)
        if not to:
            return game
        going = [each for each in able if to in ways[each.id]]
        game = game.then(replace(self, units=tuple(each.id for each in able if each not in going)))
        winded = [each.marked(Status.CX) for each in going if ways[each.id][to] is Mode.DIFFICULT_TERRAIN]
        heavy = tuple(weapon.id for each in going for weapon in left_behind_in_a_withdrawal(each))
        game = DropWeapon(heavy).carry_out(game.changed(*winded))
        return withdrawn(
            game,
            game.named(each.id for each in going),
            self.at,
            to,
            self.chance.rule if self.chance else "A11.2",
        )

    def _chosen(
        self, game: Game, units: Sequence[Counter], places: list[Location]
    ) -> tuple[Game, Location | None]:
        if self.to in places:
            return game, self.to
        if not self.asks:
            return game, places[0]
        choices = [Choice(str(to), f"Withdraw to {location_words(game.board, to)}") for to in places]
        prompt = f"Withdraw from {self.at.hex} (A11.21): {listed(units)}"
        if self.chance:
            choices.insert(0, Choice("stay", "Stay"))
            prompt = f"You may withdraw from {self.at.hex} {self.chance}"
        assert units[0].side
        secret = any(each.is_secret for each in units) or any(to.place for to in places)
        ids = ids_of(units)
        game, answer = ask(game, Decision(units[0].side, prompt, tuple(choices), secret=secret, counters=ids))
        return game, next((to for to in places if str(to) == answer), None)


def withdrawn(game: Game, units: Sequence[Counter], origin: Location, to: Location, rule: str) -> Game:
    """The units leave the combat, and are lost if an unknown enemy is where they go (A11.21)."""
    ids, freed = [each.id for each in units], (Status.MELEE, Status.HAND_TO_HAND)
    moved = [each.at(to).marked(*freed, on=False).having(fought=True) for each in units]
    game = report(game.changed(*moved), "withdraws", moved, before=units, path=[origin, to], rule=rule)
    game = dummies_removed(game, [each for each in unknown_enemies(game, to, units[0].side) if each.is_dummy])
    if not (lurking := unknown_enemies(game, to, units[0].side)):
        return _arrived(reveal_entered(game, to, moved[0]), tuple(ids), origin, to)
    game, picked = random_selection(game, lurking)
    shown = [each.revealed() for each in picked]
    game = report(game.changed(*shown), "catches_withdrawal", shown)
    for id in ids:
        game = eliminated(game, id)
    return game


def _arrived(game: Game, ids: tuple[str, ...], origin: Location, to: Location) -> Game:
    """Open Ground costs a “?” (A11.2), and mines attack. Those in the hex left are only named."""
    game = mines_met(game, ids, [origin.hex]) if to.hex != origin.hex else game
    tasks = seen_moving(game, ids, origin, Pace.ADVANCE)
    if on_the_ground(to):
        tasks.append(MinesAttack(ids, to.hex))
    return game.then(*tasks)
