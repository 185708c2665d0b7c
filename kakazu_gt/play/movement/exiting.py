"""Leaving the map for Exit VP (A26.23)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.score import Exited
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.play.action import CounterAction, Option, Selection
from kakazu_gt.play.casualties import is_unseen
from kakazu_gt.play.combat.armor.vehicle_mines import mines_under
from kakazu_gt.play.combat.minefields import mine_attacks
from kakazu_gt.play.counter_lists import with_passengers
from kakazu_gt.play.edits.removal import Withdraw
from kakazu_gt.play.movement.move_checks import MakeCheck
from kakazu_gt.play.movement.move_end import EndMove
from kakazu_gt.play.movement.move_tasks import PartOfMove, able_to_go_on
from kakazu_gt.play.movement.walking import Walk
from kakazu_gt.play.narration import report
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special import gt
from kakazu_gt.rules.stacks.routes import legs_of
from kakazu_gt.rules.stacks.stack import stack_of
from kakazu_gt.rules.victory.exits import cannot_exit, exit_vp, exit_zone_for, way_out


@dataclass(frozen=True)
class Exit(CounterAction):
    """Units in an exit zone leave for good, with all that they carry. The enemy earns nothing (A26.221)."""

    verb = "exit"
    suits_dummies = True

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if selection.counters and view.turn and (zone := exit_zone_for(view, selection.counters[0])):
            points = exit_vp(with_passengers(view, selection.counters))
            yield Option(cls(selection.ids), f"Exit by {zone.title}, for {points} VP")

    def refusal(self, view: View) -> Note | None:
        if not view.turn:
            raise BadInput("Nothing exits before play begins.")
        for each in view.named(self.counters):
            if not (each.is_unit and each.side and each.on_map and exit_zone_for(view, each)):
                raise BadInput(f"{each.title} is not a unit in one of its side's exit zones.")
        return cannot_exit(stack_of(view, self.counters))

    def carry_out(self, game: Game) -> Game:
        """What is spent in its own hex may draw fire. The last step is off the map, where none can reach."""
        if game.agenda.overruled:
            return _left(game, game.named(self.counters))
        stack = stack_of(seen_by(game, game.agenda.actor), self.counters)
        route, hex = way_out(stack), stack.first.hex
        assert route and route.step and route.previous
        mode, legs = stack.referee.limits.judge(route).mode, legs_of(route.previous)
        assert mode is not None
        tasks: list[Task] = [Walk(self.counters, legs, stack.pace, mode)] if legs else []
        if stack.first.is_vehicle:
            tasks += mines_under(game, stack.first, hex, leaving=True)
        else:
            tasks += mine_attacks(game, self.counters, hex, leaving=True)
        checks = (MakeCheck.of(self.counters, route.step, each) for each in route.step.ruling.checks)
        tasks += [replace(each, leaving=True) for each in checks]  # One who is already stopped makes none.
        return game.then(*tasks, StepOff(self.counters), EndMove(self.counters, mode))


@dataclass(frozen=True)
class StepOff(PartOfMove):
    """Those whom nothing has stopped leave the map."""

    def carry_out(self, game: Game) -> Game:
        able = able_to_go_on(game, self.counters)
        return _left(game, able) if able else game


def _left(game: Game, units: Sequence[Counter]) -> Game:
    leaving, exits = with_passengers(game, units), []
    for each in leaving:
        if each.side and (zone := exit_zone_for(game, each)):
            exits.append(Exited(each.side, zone.title, exit_vp([each]), is_unseen(game, each)))
    game = replace(game.without(*leaving), score=game.score.with_exits(exits))
    game = report(game, "exits", leaving, zone=exits[0].zone)
    secret = exits[0].side if any(each.unseen for each in exits) else None
    return report(game, "exit_vp", secret=secret, side=exits[0].side, vp=exit_vp(leaving))


def way_off(view: View, ids: tuple[CounterId, ...]) -> CounterAction:
    """Where there are goals, a unit that leaves by no exit zone is lost, unless Recalled (A26.221, CG8)."""
    first = view.by_id[ids[0]]
    if exit_zone_for(view, first):
        return Exit(ids)
    excused = first.has(Status.RECALLED) or gt.is_campaign(view)
    return Withdraw(ids, scored=bool(view.scenario.victory.goals) and not excused)
