"""An A-P minefield's attack on Infantry that enters or leaves its hex (B28.41)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.combat.results.ift_results import TakeResult
from kakazu_gt.play.combat.snipers.waking import sniper_may_wake
from kakazu_gt.play.counter_lists import ids_of, survivors
from kakazu_gt.play.decisions import ask, roll
from kakazu_gt.play.dummies import dummies_removed
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_mines
from kakazu_gt.play.sums import attack_lines
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, Attack
from kakazu_gt.rules.stacks.mines import WEAKEST_MINES, mines_against


def mine_attacks(
    game: Game, ids: Iterable[CounterId], hex: Hex, leaving: bool = False, by_building: bool = False
) -> list[Task]:
    """Any mines in the hex attack this Infantry, which is there when the task is done."""
    units = [each for each in survivors(game, ids) if each.is_infantry]
    if not (units and mines_against(game, units[0], hex)):
        return []
    return [MinesAttack(ids_of(units), hex, leaving, by_building)]


@dataclass(frozen=True)
class MinesAttack(Task):
    """Mines attack only the movers, at full strength and with no DRM (B28.3, B28.411).

    The map has no building hexsides, so a step `by_building`, from one to another, is asked about (B28.44).
    """

    follows_snipers = True

    counters: tuple[CounterId, ...]
    hex: Hex
    leaving: bool = False
    by_building: bool = False

    def carry_out(self, game: Game) -> Game:
        units = [each for each in game.stacks.get(self.hex, ()) if each.id in self.counters]
        fields = mines_against(game, units[0], self.hex) if units else []
        if not fields:
            return game
        if all(each.is_dummy for each in units):  # The mines stay hidden (A12.11).
            return dummies_removed(game, units)
        mines = max(fields, key=lambda each: each.strength)
        game = reveal_mines(game, fields)
        if self.by_building:
            choices = Choice("outside", "No: the mines attack"), Choice("inside", "Yes: no attack")
            prompt = "Does one building span the hexside that is crossed? (B28.44)"
            game, answer = ask(game, Decision(units[0].side or game.player, prompt, choices, hex=self.hex))
            if answer == "inside":
                return game
        return self._attacked(game, game.by_id[mines.id], units)

    def _attacked(self, game: Game, mines: Counter, units: list[Counter]) -> Game:
        attack = Attack("", mines.strength or WEAKEST_MINES)
        game, faces = roll(game, f"The mines in {self.hex} attack on the IFT", 2, side=mines.side)
        result = attack.outcome(faces)
        harmless = result == NO_EFFECT
        known = mines.strength_known or not harmless  # B28.1
        game = report(
            game.changed(replace(mines, strength_known=known)),
            "mines_attack",
            units,
            secret=None if known else mines.side,
            hex=self.hex,
            way="leaving" if self.leaving else "entering",
            fp=attack.fp,
            unrecorded="" if mines.strength else " (the least, since no strength is recorded)",
            column=attack.column_for(faces),
            dice=faces,
            drm=0,
            result="none" if harmless else result,
            sum_lines=attack_lines(attack, faces),
        )
        game = sniper_may_wake(game, faces, mines.side)
        if harmless:
            return game
        return game.then(TakeResult(ids_of(units), result, unmasks=False, column=attack.column_for(faces)))
