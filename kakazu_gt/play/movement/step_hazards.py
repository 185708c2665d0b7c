"""The checks, mines, shells and Interdiction that one step of a move brings on."""

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.combat.armor.vehicle_mines import mines_under
from kakazu_gt.play.combat.artillery.shelling import shells_met
from kakazu_gt.play.combat.concealment.loss import seen_moving
from kakazu_gt.play.combat.minefields import mine_attacks
from kakazu_gt.play.combat.rout.interdiction import interdiction_after
from kakazu_gt.play.movement.move_checks import Jump, MakeCheck, MeetMines, SwimCheck
from kakazu_gt.rules.movement.route import Step
from kakazu_gt.rules.movement.swimming import SWIMMING, jump_level
from kakazu_gt.rules.position.locations import above_ground
from kakazu_gt.rules.stacks.mines import between_buildings, hexes_at_risk, mines_against, on_the_ground
from kakazu_gt.rules.stacks.stack import Stack


def _mines_left_to_judge(game: Game, mover: Counter, step: Step) -> bool:
    """The player resolves mines against a craft, or a vehicle that may cross a building hexside (B28.44)."""
    return mover.is_craft or (mover.is_vehicle and between_buildings(game.board, step))


def along_a_trench(step: Step) -> bool:
    """FFNAM does not apply from one trench to the next (A4.6)."""
    return step.origin.location.place is step.to.location.place is Place.ENTRENCHED


def _jump_level(stack: Stack, step: Step) -> int | None:
    origin, to = above_ground(step.origin.location), step.to.location
    side = origin.hex.side_towards(to.hex)
    if step.ruling.way != SWIMMING or side is None:
        return None
    return jump_level(stack.referee.survey.beyond(origin)[side][to])


def checks_before(game: Game, stack: Stack, step: Step) -> list[Task]:
    """The stack must come through these before it can leave its Location."""
    checks = _mine_attacks(game, stack, step, leaving=True)
    checks += [MakeCheck.of(stack.ids, step, each) for each in step.ruling.checks if each.leaving]
    if step.ruling.way == SWIMMING and not game.board.has(step.origin.location.hex, Terrain.DEEP_OCEAN):
        checks.append(SwimCheck(stack.ids))
    return checks


def tasks_after(game: Game, stack: Stack, step: Step, pace: Pace) -> list[Task]:
    """The stack meets these, in this order, once it has made the step."""
    tasks = seen_moving(game, stack.ids, step.origin.location, pace)
    if (level := _jump_level(stack, step)) is not None:
        tasks += [Jump((id,), level) for id in stack.ids]
    tasks += [MakeCheck.of(stack.ids, step, each) for each in step.ruling.checks if not each.leaving]
    at_risk = sorted(hexes_at_risk(step, stack.referee.field))
    mined = tuple(hex for hex in at_risk if mines_against(game, stack.first, hex))
    if mined and _mines_left_to_judge(game, stack.first, step):
        tasks.append(MeetMines(stack.ids, mined))
    tasks += _mine_attacks(game, stack, step, leaving=False)
    careful = pace is Pace.ASSAULT or along_a_trench(step)
    tasks += shells_met(game, stack.ids, step.origin.location, step.to.location, careful)
    tasks += interdiction_after(game, stack, step)  # B28.413
    return tasks


def _mine_attacks(game: Game, stack: Stack, step: Step, leaving: bool) -> list[Task]:
    """A unit is attacked in the hex that it leaves before its step, and in the next after (B28.412)."""
    at = step.origin.location if leaving else step.to.location
    if not (on_the_ground(at) and at.hex in hexes_at_risk(step, stack.referee.field)):
        return []
    if stack.first.is_vehicle and not _mines_left_to_judge(game, stack.first, step):
        return mines_under(game, stack.first, at.hex, leaving)
    return mine_attacks(game, stack.ids, at.hex, leaving, between_buildings(game.board, step))
