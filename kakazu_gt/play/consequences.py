"""What follows by itself from any change to a game. No action has to remember these."""

from collections.abc import Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.artillery.battery_upkeep import contacts_settled
from kakazu_gt.play.combat.charges.berserk_ending import berserkers_settled
from kakazu_gt.play.combat.close.melee import melees_settled
from kakazu_gt.play.combat.craft.craft_upkeep import craft_settled
from kakazu_gt.play.combat.defensive.residual import lanes_cancelled
from kakazu_gt.play.combat.ordnance.gunnery_upkeep import gunnery_settled
from kakazu_gt.play.combat.rout.desperation import desperation_settled
from kakazu_gt.play.combat.tank_hunters.creation import found_hunters_named
from kakazu_gt.play.control import control_settled
from kakazu_gt.play.dummies import dummies_settled
from kakazu_gt.play.edits.cave_edits import brought_to_the_surface
from kakazu_gt.play.movement.recall import recalls_settled
from kakazu_gt.play.movement.water import weapons_washed_away
from kakazu_gt.play.revealing import reveal_seen
from kakazu_gt.rules.position.screens import screens_of


def settled(before: Game, game: Game) -> Game:
    """The consequences of every task follow here.

    `before` is the game before that task.
    """
    if (before.complexes, before.caves, before.tunnels) != (game.complexes, game.caves, game.tunnels):
        game = brought_to_the_surface(game)
    game = dummies_settled(game)
    if game.counters is not before.counters:
        game = recalls_settled(weapons_washed_away(_buried_hidden(craft_settled(before, game))))
        game = contacts_settled(melees_settled(before, game))
    if game.counters is not before.counters or game.turn != before.turn:
        game = gunnery_settled(before, game)
    game = lanes_cancelled(berserkers_settled(before, game))
    game = reveal_seen(game, _new_watchers(before, game))
    if game.counters is not before.counters:
        game = found_hunters_named(before, game)
    return control_settled(before, desperation_settled(game))


def _buried_hidden(game: Game) -> Game:
    """All in a complex or tunnel stays hidden, whatever befalls it there (G11.3)."""
    bare = (each for each in game.counters if each.location.buried and not each.has(Status.HIDDEN))
    return game.changed(*(each.revealed().marked(Status.HIDDEN) for each in bare))


def _new_watchers(before: Game, game: Game) -> Sequence[Counter]:
    """The units that changed may see something new and, if the scene has changed, so may all."""
    changed = [each for each in game.counters if before.by_id.get(each.id) is not each]
    same_scene = (
        (before.moment, before.night, before.board) == (game.moment, game.night, game.board)
        and len(before.counters) == len(game.counters)
        and len(before.caves) == len(game.caves)
        and not any(each.is_marker and each.is_secret for each in changed)
        and (not changed or screens_of(before) == screens_of(game))
    )
    return changed if same_scene else game.counters
