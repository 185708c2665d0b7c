"""Recalling craft that have done their work (G14.232, GT15)."""

from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.narration import report
from kakazu_gt.rules.landing.manifest import should_be_recalled


def recalls_settled(game: Game) -> Game:
    for craft in [each for each in game.counters if each.is_carrier]:
        recalled = should_be_recalled(game, craft)
        if recalled != craft.has(Status.RECALLED):
            marked = craft.marked(Status.RECALLED, on=recalled)
            game = report(game.changed(marked), "recalled" if recalled else "recall_lifted", [marked])
    return game
