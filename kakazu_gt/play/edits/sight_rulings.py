"""Settling a close line of sight, once for the game."""

from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.play.action import Action, Role
from kakazu_gt.play.narration import report
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import LineOfSight, Verdict
from kakazu_gt.rules.sight.sight import sight


@dataclass(frozen=True)
class RuleOnSight(Action):
    """A player has stretched a thread on his board, and says whether a close call is `clear`."""

    verb = "rule_los"
    role = Role.GAME

    origin: Location
    to: Location
    clear: bool

    def answers(self, view: View) -> bool:
        """A move that is paused for First Fire waits for the ruling, and then asks afresh."""
        return bool(view.pending and view.pending.opening)

    def refusal(self, view: View) -> Note | None:
        line = self._line(view)
        if line.ruled:
            return Note(f"That line has been ruled {line.verdict}, for the whole game", "A6.1")
        if line.verdict is not Verdict.CLOSE:
            raise BadInput(
                f"That line is {line.verdict}, and no close call. Overrule the shot or correct the map."
            )
        return None

    def carry_out(self, game: Game) -> Game:
        line = self._line(seen_by(game, game.agenda.actor))
        call = sight(board_of(game)).call(line.origin, line.to, self.clear)
        others = (each for each in game.sight_calls if each.ends != call.ends)
        game = replace(game, sight_calls=(*others, call))
        verdict = Verdict.CLEAR if self.clear else Verdict.BLOCKED
        return report(game, "sight_ruled", at=call.other, origin=call.one, result=verdict.value)

    def _line(self, view: Situation) -> LineOfSight:
        ends = outlook(view, self.origin), outlook(view, self.to)
        return sight(board_of(view)).line(*ends, screens=screens_of(view))
