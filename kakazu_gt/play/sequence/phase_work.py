"""What combat has to do as each phase begins and ends."""

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.combat.armor.vehicle_recovery import BrokenCrewsRout, EndStuns, shock_rolls
from kakazu_gt.play.combat.artillery.battery_upkeep import batteries_at_end, batteries_at_start
from kakazu_gt.play.combat.charges.berserk import MakeOwedCharges
from kakazu_gt.play.combat.close.rounds import PlaceHidden, combats_by_default
from kakazu_gt.play.combat.concealment.gain import GainConcealment
from kakazu_gt.play.combat.craft.craft_upkeep import CraftRecover, blaze_tasks
from kakazu_gt.play.combat.defensive.residual import ClearResidual
from kakazu_gt.play.combat.demolition.explode import ExplodePlaced
from kakazu_gt.play.combat.rally.dm_removal import RemoveDM
from kakazu_gt.play.combat.rally.rally import RallyOwed
from kakazu_gt.play.combat.rout.desperation import CaughtInTheOpen
from kakazu_gt.play.combat.rout.routs import FailureToRout, MakeOwedRouts
from kakazu_gt.play.combat.smoke.clouds import ClearGrenadeSmoke, ThinSmoke
from kakazu_gt.play.combat.snipers.sniper_counters import UnpinSnipers
from kakazu_gt.play.combat.tank_hunters.creation import RemoveHunters
from kakazu_gt.play.movement.recall import MakeOwedRecalls
from kakazu_gt.play.setup.groups import AnnounceArrivals, BringOnArrivals
from kakazu_gt.rules.reinforcements import arriving


def at_start(game: Game) -> list[Task]:
    """These tasks are done, in order, once `game.phase` has begun."""
    tasks: list[Task] = []
    if game.phase is Phase.RALLY and arriving(game):
        tasks.append(AnnounceArrivals())
    if game.phase is Phase.MOVEMENT:
        tasks.append(MakeOwedCharges())
    if game.phase is Phase.ADVANCING_FIRE:
        tasks.append(ExplodePlaced())
    if game.phase is Phase.ROUT:
        tasks += [BrokenCrewsRout(), CaughtInTheOpen()]
    if game.phase is Phase.CLOSE_COMBAT:
        tasks.append(PlaceHidden())
    if game.phase is Phase.ADVANCING_FIRE:
        tasks += blaze_tasks(game)
    if game.phase is Phase.PREP_FIRE:
        tasks.append(ThinSmoke())
    return [*tasks, *batteries_at_start(game)]


def at_end(game: Game) -> list[Task]:
    """These tasks are done, in order, before `game.phase` ends and its markers come off."""
    tasks = batteries_at_end(game)
    if game.phase is Phase.RALLY and arriving(game):
        tasks.append(BringOnArrivals())
    if game.phase is Phase.RALLY:
        tasks += [RallyOwed(), RemoveDM(), *shock_rolls(game)]
    if game.phase is Phase.CLOSE_COMBAT:
        tasks += combats_by_default(game)
        tasks += [RemoveHunters(), GainConcealment()]
    if game.phase is Phase.MOVEMENT:
        tasks += [MakeOwedCharges(), MakeOwedRecalls(), ClearResidual()]
    if game.phase is Phase.ROUT:
        tasks += [MakeOwedRouts(game.player), MakeOwedRouts(game.player.enemy), FailureToRout()]
    if game.phase in (Phase.MOVEMENT, Phase.CLOSE_COMBAT):
        tasks.append(ClearGrenadeSmoke())
    if game.phase is Phase.CLOSE_COMBAT:
        tasks += [UnpinSnipers(), EndStuns(), CraftRecover()]
    return tasks
