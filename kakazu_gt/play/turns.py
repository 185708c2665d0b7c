"""The sequence of play (A3)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.counters import Counter, Progress
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import PHASE_NAMES, Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Role, Selection, check_not_over
from kakazu_gt.play.clearance import RollClearance
from kakazu_gt.play.combat import phase_work
from kakazu_gt.play.combat.concealment_gain import concealed_at_the_start
from kakazu_gt.play.combat.fire.fire_markers import markers_after_the_phase
from kakazu_gt.play.combat.ordnance.upkeep import gunnery_after_the_phase
from kakazu_gt.play.control import control_begun
from kakazu_gt.play.ending import is_last_phase, time_called
from kakazu_gt.play.narration import report
from kakazu_gt.play.sea import RollToDrown
from kakazu_gt.rules.combat.close.contact import shares_with_enemy
from kakazu_gt.rules.combat.snipers import has_fired
from kakazu_gt.rules.landing.shore import swimming
from kakazu_gt.rules.reinforcements import arriving, still_to_set_up
from kakazu_gt.rules.ruling import POINT, Note
from kakazu_gt.rules.special.gt import hero_allowance, heroes_used, is_campaign, san, san_drops_now
from kakazu_gt.rules.stacks.clearance import workers_in

S = TypeVar("S", bound=Situation)

_AWAITED = {
    Phase.RALLY: ("Rally broken units", ""),
    Phase.PREP_FIRE: ("Fire with units that will not move", "may Prep Fire"),
    Phase.MOVEMENT: ("Move your units", "is moving"),
    Phase.DEFENSIVE_FIRE: ("Fire in defence", "may fire in defence"),
    Phase.ADVANCING_FIRE: ("Fire with units that have not fired", "may fire"),
    Phase.ROUT: ("Rout broken units, the ATTACKER first", ""),
    Phase.ADVANCE: ("Advance your Infantry one hex", "is advancing"),
    Phase.CLOSE_COMBAT: ("Resolve Close Combat", ""),
}
_FOR_BOTH_SIDES = (Phase.RALLY, Phase.ROUT, Phase.CLOSE_COMBAT)


@dataclass(frozen=True)
class NextPhase(Action):
    """Play goes on by one phase, or to the next phase of that name. In setup, play begins."""

    verb = "next"
    role = Role.GAME

    phase: str = "phase"
    first: Side | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn:
            yield Option(cls(), "Next phase")
        else:
            yield Option(cls(), "Begin play")
            yield Option(cls(first=view.first.enemy), f"Begin play, {view.first.enemy.capitalize()} first")

    def refusal(self, view: View) -> Note | None:
        self._until()
        check_not_over(view)
        if self.first and view.turn:
            raise BadInput("Who moves first is settled before play begins.")
        if not view.turn and (left := still_to_set_up(view)):
            names = ", ".join(f"{each.side.capitalize()} {each.group.name}" for each in left)
            return Note(f"Troops that should be set up are still in the tray: {names}", "A2.9")
        return None

    def carry_out(self, game: Game) -> Game:
        if (result := game.score.result) and result.on_time:  # That phase has had its end already.
            game = replace(game, score=replace(game.score, result=replace(result, on_time=False)))
            return _phase_begun(phase_after(game), self._until())
        if game.turn:
            return _phase_ending(game, self._until())
        if is_campaign(game) and not game.card.period:
            game = replace(game, card=replace(game.card, period=1))
        first, card = (
            self.first or game.first,
            replace(game.card, heroes=hero_allowance(game), heroes_used=heroes_used(game)),
        )
        game = replace(game, card=card, turn=1, first=first, player=first, phase=Phase.RALLY)
        return control_begun(concealed_at_the_start(_phase_begun(game, self._until())))

    def _until(self) -> Phase | None:
        names: dict[str, Phase | None] = {"phase": None, **PHASE_NAMES}
        return choose("phase", self.phase, names)


@dataclass(frozen=True)
class EndPhase(Task):
    """A phase that is being skipped starts to end, on the way to the phase `until`."""

    follows_snipers = True

    until: Phase

    def carry_out(self, game: Game) -> Game:
        return _phase_ending(game, self.until)


@dataclass(frozen=True)
class BeginPhase(Task):
    """The last phase's markers come off as their rules say, and the next phase begins."""

    follows_snipers = True

    until: Phase | None = None

    def carry_out(self, game: Game) -> Game:
        counters = tuple(_after_the_phase(game, each) for each in game.counters)
        if game.phase is Phase.ADVANCING_FIRE:
            game = replace(game, caves=tuple(cave._replace(preparing=False) for cave in game.caves))
        if is_last_phase(game):
            return time_called(replace(game, counters=counters, passed_until=None))
        return _phase_begun(replace(phase_after(game), counters=counters), self.until)


def phase_after(situation: S) -> S:
    """Only the turn track moves on."""
    if situation.phase is not Phase.CLOSE_COMBAT:
        return replace(situation, phase=list(Phase)[list(Phase).index(situation.phase) + 1])
    player = situation.player.enemy
    turn = situation.turn + 1 if player is situation.first else situation.turn
    return replace(situation, turn=turn, player=player, phase=Phase.RALLY)


def sides_acting(situation: Situation) -> tuple[Side, ...]:
    """These sides act in this phase of their own accord, in this order (A3)."""
    attacker = situation.player
    if situation.phase in _FOR_BOTH_SIDES:
        return attacker, attacker.enemy
    return (attacker.enemy if situation.phase is Phase.DEFENSIVE_FIRE else attacker,)


def awaited(view: View) -> str:
    """The words say what the phase asks of the viewer, or whom he is waiting for."""
    if not view.turn:
        return _setup_awaited(view)
    if view.score.result and view.score.over:
        return view.score.result.headline
    side = sides_acting(view)[0]
    order, news = _AWAITED[view.phase]
    if view.phase is Phase.RALLY and view.viewer is not side.enemy and arriving(view):
        return "Bring on the reinforcements, and rally broken units"
    if idle := _nothing_awaited(view):
        return idle
    if view.viewer is side or view.phase in _FOR_BOTH_SIDES:
        return order
    return f"The {side.capitalize()} side {news}"


def _nothing_awaited(view: View) -> str:
    """Against the opponent, a phase that stops only in case it is wanted does not read as an order."""
    own = [each for each in view.counters if each.side is view.only_view]
    if not view.only_view or view.phase not in _FOR_BOTH_SIDES:
        return ""
    if view.phase is Phase.CLOSE_COMBAT:
        enemy = {each.hex for each in view.counters if each.side is view.opponent}
        return "" if any(each.hex in enemy for each in own) else "No Close Combat is in sight"
    if any(each.has(Status.BROKEN) for each in own):
        return ""
    chores = view.phase is Phase.RALLY and view.player is view.only_view
    return "Nobody to rally. You may Deploy, or see to weapons" if chores else "None of your units is broken"


def _setup_awaited(view: View) -> str:
    if not (left := still_to_set_up(view)):
        return "Begin play when ready" if view.scenario.has_groups else "Set up the forces, then begin play"
    side = left[0].side
    order = "first" if side is view.scenario.sets_up_first else "now"
    return f"The {side.capitalize()} side sets up {order}"


def _phase_ending(game: Game, until: Phase | None) -> Game:
    rolls: list[Task] = []
    if game.phase is Phase.CLOSE_COMBAT:
        rolls = [RollClearance(hex) for hex in sorted(workers_in(game))]
    elif game.phase is Phase.ADVANCE:
        swimmers = (each for each in game.counters if each.side is game.player and swimming(game.board, each))
        rolls = [RollToDrown(each.id) for each in swimmers]
    return game.then(*phase_work.at_end(game), *rolls, BeginPhase(until))


def _phase_begun(game: Game, until: Phase | None) -> Game:
    if game.passed_until is game.phase:
        game = replace(game, passed_until=None)
    game = report(game, "phase", moment=game.moment, side=game.player, phase=game.phase)
    if san_drops_now(game):
        game = report(game, "san_drops", san=san(game, Side.AMERICAN))
    if until and until is not game.phase:
        game = game.then(EndPhase(until))
    return game.then(*phase_work.at_start(game))


def _after_the_phase(game: Game, counter: Counter) -> Counter:
    unit = markers_after_the_phase(game, gunnery_after_the_phase(game, counter))
    if not unit.is_unit:
        return unit
    if game.phase is Phase.CLOSE_COMBAT and unit.has(Status.BANZAI):  # A25.23
        unit = unit.marked(Status.BANZAI, on=False)
    own, spent = unit.side is game.player, unit.progress.spent
    starts_in_motion = own and game.phase is Phase.PREP_FIRE and unit.has(Status.IN_MOTION)  # D9.4
    lasting = Progress(
        moved=(unit.progress.moved or starts_in_motion) and game.phase is not Phase.ADVANCING_FIRE
    )
    if lasting.moved:
        lasting = replace(lasting, recovered=unit.progress.recovered)
    if game.phase is Phase.MOVEMENT and not own and unit.has(Status.PINNED):  # A9.21
        lasting = replace(lasting, bearings=unit.progress.bearings)
    if game.phase is Phase.MOVEMENT and not own:  # First Fire and Final Fire are one fire phase (A.15).
        lasting = replace(lasting, used=unit.progress.used, directed=unit.progress.directed)
    if game.phase is Phase.DEFENSIVE_FIRE and not own:  # Its markers go, but A14.4 still asks.
        lasting = replace(lasting, defended=has_fired(counter))
    if game.phase is not Phase.CLOSE_COMBAT and unit.progress.entered_by is not None:
        lasting = replace(lasting, entered_by=unit.progress.entered_by)
    if unit.progress.used_ft_or_dc and game.phase is not Phase.CLOSE_COMBAT:
        lasting = replace(lasting, used_ft_or_dc=True)
        if own and game.phase in (
            Phase.MOVEMENT,
            Phase.DEFENSIVE_FIRE,
        ):  # Its DC is a use in the AFPh (A23.2).
            lasting = replace(lasting, used=unit.progress.used)
    if unit.progress.at_hazard and game.phase is Phase.MOVEMENT:
        lasting = replace(lasting, at_hazard=True)
    if game.phase is Phase.ADVANCE and own and not (spent or unit.progress.done):
        lasting = replace(lasting, stood=shares_with_enemy(game, unit))  # A11.4
    if unit.progress != lasting:
        unit = replace(unit, progress=lasting)
    climbing = unit.location.place is Place.CLIMB
    if game.phase is Phase.PREP_FIRE and own and unit.has(Status.CX) and not climbing:
        return unit.having(winded=True).marked(Status.CX, on=False)  # A4.51
    if game.phase is Phase.MOVEMENT and own and isinstance(unit.type, VehicleType) and not unit.is_craft:
        return unit.halted() if spent + POINT <= unit.type.mp * POINT else unit  # It Stops if it can (D2.4).
    if game.phase is Phase.CLOSE_COMBAT and (unit.clearing or unit.has(Status.PINNED, Status.TI)):
        return replace(unit, clearing=()).marked(Status.PINNED, Status.TI, on=False)
    return unit
