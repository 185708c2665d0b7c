"""Whether counters may move at all: the phase, their state, and any craft that holds them."""

from collections.abc import Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import SHOCKS, Status
from kakazu_gt.rules.landing.manifest import craft_of, passengers
from kakazu_gt.rules.landing.unloading import cannot_unload, must_unload_first
from kakazu_gt.rules.position.rubble import board_of, caved_in
from kakazu_gt.rules.ruling import Note

MOST_PP_FOR_SMC = 2
TOO_HEAVY = Note(f"A leader or hero may carry {MOST_PP_FOR_SMC} PP at most", "A4.42")
_HELD = {
    Status.MELEE: Note("A unit in Melee leaves only by withdrawing, in the Close Combat Phase", "A11.15"),
    Status.PINNED: Note("A pinned unit cannot move", "A7.8"),
    Status.TI: Note("A TI unit cannot move", "A4.8"),
    Status.WRECKED: Note("A wreck cannot move", "G12.83"),
    Status.ABANDONED: Note("An Abandoned vehicle cannot move", "D5.41"),
    Status.STUNNED: Note("A Stunned vehicle cannot move in this Player Turn", "D5.34"),
    Status.SHOCKED: Note("A Shocked AFV cannot move", "C7.42"),
    Status.UNCONFIRMED_KILL: Note("An Unconfirmed Kill is still Shocked, and cannot move", "C7.42"),
    Status.CREW_BROKEN: Note("A vehicle whose crew is broken cannot move", "D5.311"),
    Status.BOGGED: Note("A bogged vehicle must first be freed", "D8.3"),
    Status.IMMOBILIZED: Note("An immobilized vehicle cannot move", "D8.1"),
    Status.AGROUND: Note("A craft that is Aground must first back off", "G12.211"),
}


def overloaded(counter: Counter) -> bool:
    return counter.is_smc and counter.carried_pp > MOST_PP_FOR_SMC


def cannot_move(game: Situation, counters: Sequence[Counter]) -> Note | None:
    """The note says why these counters cannot move now, as one stack."""
    if any(each.kind is Kind.UNKNOWN for each in counters):
        return Note("Only its own side knows what is under a “?”", "A12.1")
    if not all(each.is_infantry or each.is_vehicle for each in counters):
        return Note("Only Infantry and vehicles move by themselves", "A4.4")
    if len({(each.location, each.side, each.aboard) for each in counters}) > 1 or (
        len(counters) > 1 and any(each.is_vehicle for each in counters)
    ):
        return Note("Only Infantry in one Location moves as a stack", "A4.2")
    if refusal := caved_in(board_of(game), counters[0].location):
        return refusal
    if not game.turn:
        return None
    if game.phase not in (Phase.MOVEMENT, Phase.ROUT, Phase.ADVANCE):
        return Note(f"Nothing moves in the {game.phase.words}", "A3")
    return next(filter(None, (_held(game, each, counters) for each in counters)), None)


def _held(game: Situation, counter: Counter, stack: Sequence[Counter]) -> Note | None:
    routing = game.phase is Phase.ROUT
    escorts = counter.is_leader and any(each.has(Status.BROKEN) for each in stack)  # A10.711
    if routing and not (counter.has(Status.BROKEN) or escorts):
        return Note("Only a broken unit routs, and any leader who goes with it", "A10.5")
    if not routing and counter.side is not game.player:
        return Note(f"It is the {game.player.capitalize()} Player Turn", "A3")
    if not routing and counter.has(Status.BROKEN):
        return Note("A broken unit can only rout", "A4.1")
    if counter.is_vehicle and game.phase is Phase.ADVANCE:
        return Note("A vehicle cannot advance", "D2.1")
    if counter.has(Status.OPPORTUNITY_FIRE) and game.phase is Phase.MOVEMENT:
        return Note("A unit that is holding its fire as Opportunity Fire cannot move", "A7.25")
    fired = any(each.has(Status.FIRED, Status.PREP_FIRE) for each in (counter, *counter.load))
    if fired and game.phase is Phase.MOVEMENT:
        return Note("A unit that fired in the Prep Fire Phase cannot move", "A4.1")
    guns = (each.gunnery for each in game.stacks.get(counter.hex, ()) if each.kind is Kind.GUN)
    if not routing and any(
        each.manned_by == counter.id and each.turned_in is Phase.PREP_FIRE for each in guns
    ):
        return Note("A crew that turned its Gun in the Prep Fire Phase cannot move", "C3.22")
    if counter.is_vehicle and counter.gunnery.turned_in is Phase.PREP_FIRE:
        return Note("A vehicle that turned its turret in the Prep Fire Phase cannot move", "C3.22")
    if overloaded(counter) and not counter.has(Status.BROKEN):
        return TOO_HEAVY
    if counter.progress.done:
        return Note("Its move is over", "A4.2")
    held = next((note for status, note in _HELD.items() if counter.has(status)), None)
    return held or _held_by_craft(game, counter)


def _held_by_craft(game: Situation, counter: Counter) -> Note | None:
    if craft := craft_of(game, counter):
        if game.phase is Phase.ADVANCE:
            return Note("Nothing unloads in the Advance Phase", "D6.4")
        if craft.has(*SHOCKS):
            return Note("The Passengers of a Shocked AFV can do nothing", "C7.42")
        return cannot_unload(game.board, craft, counter)
    if not counter.has(Status.BEACHED):
        return None
    if any(each.has(Status.BROKEN) for each in passengers(game, counter)):
        return Note("It stays Beached until it is empty", "GT15")
    return must_unload_first(game, counter)
