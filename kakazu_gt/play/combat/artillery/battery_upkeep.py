"""What befalls a battery that nobody calls (C1.22, C1.34, C1.61)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.batteries import Stage
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.artillery.calling import Call
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.artillery.batteries import Module, Observer, module_of, observers_of, side_to_call
from kakazu_gt.rules.combat.artillery.requests import Request
from kakazu_gt.rules.ruling import Note


def batteries_at_start(game: Game) -> list[Task]:
    """A FFE:2 that nobody can direct falls at once."""
    falling = (
        each for each in game.batteries if each.side is side_to_call(game) and each.stage is Stage.FFE2
    )
    modules = (module_of(game, each.side, each.number) for each in falling)
    return [TendBattery(each.side, each.record.number) for each in modules if not observers_of(game, each)]


def batteries_at_end(game: Game) -> list[Task]:
    idle = (each for each in game.batteries if each.side is side_to_call(game) and not each.called)
    tasks: list[Task] = [TendBattery(each.side, each.number) for each in idle]
    return [*tasks, RestBatteries()] if game.batteries else []


@dataclass(frozen=True)
class TendBattery(Task):
    """A battery goes a phase without orders."""

    follows_snipers = True

    side: Side
    battery: int

    def carry_out(self, game: Game) -> Game:
        module = module_of(game, self.side, self.battery)
        call, observers = Call(game, module), observers_of(game, module)
        if not observers:
            return call.left_alone()
        if not module.battery.has_radio:
            return _tended_without_a_radio(call, module, observers[0])
        call.lose_contact(Note("its Observer did not keep it up", "C1.22"))
        if module.record.stage and not _staying(game, module, observers[0]).sees_blast:
            return call.cancel(Note("its Observer neither saw it nor called", "C1.22"))
        return call.left_alone()


@dataclass(frozen=True)
class RestBatteries(Task):
    """Each battery may be called again. A FFE:C with no contact goes as the Rally Phase ends (C1.22)."""

    follows_snipers = True

    def carry_out(self, game: Game) -> Game:
        if game.phase is Phase.RALLY:
            for record in game.batteries:
                module = module_of(game, record.side, record.number)
                if record.stage is Stage.FFEC and module.battery.has_radio and not record.contact:
                    game = Call(game, module).cancel(Note("there is no Radio Contact", "C1.22"))
        return replace(game, batteries=tuple(replace(each, called=False) for each in game.batteries))


def contacts_settled(game: Game) -> Game:
    """Contact is lost as soon as its leader is out of Good Order, or without his radio (C1.61)."""
    for record in (each for each in game.batteries if each.contact):
        module = module_of(game, record.side, record.number)
        if not any(each.leader and each.leader.id == record.contact for each in observers_of(game, module)):
            game = game.with_battery(replace(record, contact=""))
            why = "its Observer can no longer use the radio"
            game = report(game, "contact_lost", battery=module.title, why=why, rule="C1.61")
    return game


def _tended_without_a_radio(call: Call, module: Module, observer: Observer) -> Game:
    """Contact is automatic, so a FFE:C must draw, and a counter that may not stay is Cancelled (C1.33)."""
    record = module.record
    if record.stage is Stage.FFEC:
        return call.make(observer, None, None)
    staying = _staying(call.game, module, observer)
    if record.stage and (staying.cannot_stay() if record.stage is Stage.FFE2 else not staying.sees_blast):
        return call.cancel(Note("it could not stay, and was not Corrected", "C1.335"))
    return call.left_alone()


def _staying(game: Game, module: Module, observer: Observer) -> Request:
    return Request(seen_by(game, module.side), module, observer, module.record.hex, module.record.mission)
