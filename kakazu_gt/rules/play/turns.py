"""The sequence of play (A3)."""

from dataclasses import replace

from kakazu_gt.game.counters import Counter, Progress, Status
from kakazu_gt.game.dice import Dice
from kakazu_gt.game.house_rules import SWITCHES, HouseRules
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game, Phase
from kakazu_gt.game.units import VehicleType
from kakazu_gt.rules.landing.status import hero_allowance, san
from kakazu_gt.rules.landing.tides import drownings
from kakazu_gt.rules.play.clearance import roll_clearance, workers_in
from kakazu_gt.rules.play.revealing import reveal_seen
from kakazu_gt.rules.play.stack import halted
from kakazu_gt.rules.ruling import POINT


def begin(game: Game, first: Side) -> Game:
    card = replace(game.card, heroes=hero_allowance(game))
    return _headed(replace(game, card=card, turn=1, first=first, player=first, phase=Phase.RALLY))


def next_phase(game: Game, dice: Dice) -> Game:
    """Clearance is rolled as the Close Combat Phase ends, and markers come off as their rules say."""
    if game.phase is Phase.CLOSE_COMBAT:
        for hex in sorted(workers_in(game)):
            game = roll_clearance(game, hex, dice)
    if game.phase is Phase.ADVANCE:
        game = drownings(game, dice)
    counters = tuple(_phase_over(game, each) if each.is_unit else each for each in game.counters)
    if game.phase is Phase.ADVANCING_FIRE:
        game = replace(game, caves=tuple(cave._replace(preparing=False) for cave in game.caves))
    if game.phase is Phase.CLOSE_COMBAT:
        player = game.player.enemy
        game = replace(game, turn=game.turn + (player is game.first), player=player, phase=Phase.RALLY)
    else:
        game = replace(game, phase=list(Phase)[list(Phase).index(game.phase) + 1])
    return _headed(replace(game, counters=counters))


def skip_to(game: Game, phase: Phase, dice: Dice) -> Game:
    """The next phase of that name."""
    game = next_phase(game, dice)
    return game if game.phase is phase else skip_to(game, phase, dice)


def _headed(game: Game) -> Game:
    game = game.noted(Entry(game.moment, heading=True))
    fourth = (game.turn, game.player, game.phase) == (4, game.first, Phase.RALLY)
    if fourth and game.board.rules == "GT" and game.card.period <= 1:
        game = game.noted(f"The American SAN drops by three, to {san(game, Side.AMERICAN)} (GT6)")
    return reveal_seen(game)


def _phase_over(game: Game, unit: Counter) -> Counter:
    own, spent = unit.side is game.player, unit.progress.spent
    unit = replace(unit, progress=Progress())
    climbing = unit.location.place is Place.CLIMB
    if game.phase is Phase.PREP_FIRE and own and unit.has(Status.CX) and not climbing:
        return replace(unit, progress=Progress(winded=True)).marked(Status.CX, on=False)  # A4.51
    if game.phase is Phase.MOVEMENT and own and isinstance(unit.type, VehicleType) and not unit.is_craft:
        return halted(unit) if spent + POINT <= unit.type.mp * POINT else unit  # It Stops if it can (D2.4).
    final_fire = game.phase is Phase.DEFENSIVE_FIRE and not own and not game.night  # A3.4, E1.8
    if final_fire or game.phase is Phase.ADVANCING_FIRE:
        return unit.marked(Status.FIRED, on=False)
    if game.phase is Phase.CLOSE_COMBAT:
        return replace(unit, sides=unit.sides if unit.is_vehicle else ()).marked(
            Status.PINNED, Status.TI, on=False
        )
    return unit


def with_conditions(game: Game, house: HouseRules, night: bool) -> Game:
    on = ", ".join(SWITCHES[name] for name in SWITCHES if getattr(house, name))
    said = f"House rules: {on or 'none'}" if house != game.house else f"It is {'night' if night else 'day'}"
    return replace(game, house=house, night=night).noted(said)
