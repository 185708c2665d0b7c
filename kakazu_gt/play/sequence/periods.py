"""From one Assault Period to the next (the GT campaign's CG4)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from kakazu_gt.board import PIERS, Terrain
from kakazu_gt.errors import BadInput
from kakazu_gt.game.card import PERIODS, Card
from kakazu_gt.game.counters import Counter, new_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.forces import Troops, force_words
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.progress import Progress
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Option, Role, Selection, check_not_over
from kakazu_gt.play.casualties import cvp_credited, lost
from kakazu_gt.play.combat.armor.vehicle_recovery import shock_rolls
from kakazu_gt.play.control import control_declared
from kakazu_gt.play.narration import report
from kakazu_gt.play.sequence.refit import TendWounded, weapons_refitted
from kakazu_gt.rules.combat.victory_points import worth
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.landing.shore import swimming, wading
from kakazu_gt.rules.reinforcements import waiting
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special.gt import is_tank_hunter, last_period

_LASTING = {
    Status.WOUNDED,
    Status.HIDDEN,
    Status.CONCEALED,
    Status.IMMOBILIZED,
    Status.ABANDONED,
    Status.CAPTURED,
    Status.UNARMED,
    Status.MALFUNCTIONED,
    Status.WRECKED,
}


@dataclass(frozen=True)
class NextPeriod(Action):
    """The game goes back to setup for the next Assault Period, with its position, Control and Casualty VP."""

    verb = "next_period"
    role = Role.GAME

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn:
            yield Option(cls(), f"Start Assault Period {view.card.period + 1}")

    def refusal(self, view: View) -> Note | None:
        if not 1 <= view.card.period < last_period(view):
            raise BadInput(
                f"No Assault Period follows. The campaign has {last_period(view) or PERIODS} (GT6)."
            )
        check_not_over(view)
        return None if view.turn else Note("This Assault Period has not begun", "GT6")

    def carry_out(self, game: Game) -> Game:
        if shocks := shock_rolls(game):
            return game.then(*shocks, self)  # Each Shock is rolled for until it is settled (CG4.43).
        period = game.card.period
        game = _ashore(_departed(report(game, "period", heading=f"End of Assault Period {period}")))
        game = weapons_refitted(_trays_emptied(game))
        game = control_declared(replace(game, score=replace(game.score, overtime=False)), game.score.control)
        card = game.card
        fresh = Card(period + 1, card.japanese_san)
        for side in Side:
            fresh = fresh.with_cvp(side, card.cvp_seen(side), card.cvp_unseen(side))
        game = replace(game, counters=tuple(map(_rested, game.counters)), card=fresh, turn=0, night=False)
        game = replace(game, batteries=(), first=Side.AMERICAN, player=Side.AMERICAN, phase=Phase.RALLY)
        game = report(report(game, "period", heading=f"Assault Period {period + 1}"), "refit")
        game = report(game, "refit_left")
        return game.then(*(TendWounded(each.id) for each in game.counters if each.has(Status.WOUNDED)))


def _departed(game: Game) -> Game:
    """SMOKE and T-H Heroes go, and whatever never entered is lost."""
    for each in game.counters:
        if each.kind is Kind.SMOKE:
            game = report(game.without(each), "smoke_clears", [each])
        elif each.kind is Kind.SNIPER:
            game = report(game.without(each), "sniper_leaves", [each])
        elif is_tank_hunter(game, each):
            game = report(game.without(each), "hero_goes", [each])
        elif not (each.is_marker or each.is_craft or (craft_of(game, each) or each).on_map):
            game = lost(
                game, "never_entered", [each], rule="CG4.1" if each.side is Side.JAPANESE else "CG4.2"
            )
    return game


def _ashore(game: Game) -> Game:
    """Craft leave, but not wrecks. Their Passengers, and those in the water, go to the nearest shore."""
    at_the_end = game
    for each in at_the_end.counters:
        craft = craft_of(at_the_end, each)
        shipped = bool(craft and craft.is_craft)
        if each.has(Status.WRECKED):
            continue
        if each.is_craft:
            game = report(game.without(each), "craft_withdrawn", [each])
        elif not (shipped or wading(game.board, each) or swimming(game.board, each)):
            continue
        elif each.has(Status.IMMOBILIZED) and not shipped:
            game = report(game, "stranded", [each])
        elif shore := _nearest_shore(at_the_end, each, or_pier=each.is_infantry and not shipped):
            game = report(game.changed(each.at(Location(shore))), "comes_ashore", [each], shore=shore)
        elif shipped:
            game = report(game.without(each), "no_beach", [each])
        elif each.is_infantry:
            game = lost(game, "no_shore", [each])
    return game


def _trays_emptied(game: Game) -> Game:
    """What is still in the tray of a group of this period is lost too (CG4.1, CG4.2)."""
    for side, group, left in waiting(game):
        if group.period == game.card.period:
            game = cvp_credited(game.with_tray(side, (), group.name), side.enemy, _worth_of(game, side, left))
            rule = "CG4.2" if group.entry else "CG4.1"
            game = report(game, "group_never_entered", group=group.name, troops=force_words(left), rule=rule)
    return game


def _worth_of(game: Game, side: Side, force: Iterable[Troops]) -> int:
    """Landing craft leave for nothing (CG4.45)."""
    anywhere, points = Location(next(iter(game.board.grid))), 0
    for each in force:
        counter = new_counter(each.type, anywhere, side)
        points += each.number * (
            (0 if counter.is_craft else worth(counter)) + _worth_of(game, side, each.load)
        )
    return points


def _nearest_shore(game: Game, counter: Counter, or_pier: bool) -> Hex | None:
    """The shore is the nearest beach, or perhaps pier, that the enemy neither Controls nor stands in."""
    kinds = (Terrain.BEACH, *PIERS) if or_pier else (Terrain.BEACH,)
    held = {each.hex for each in game.counters if each.is_unit and each.side is not counter.side}
    held |= game.score.control.of(counter.side.enemy) if counter.side else set()
    return min(sorted(game.board.hexes_with(*kinds) - held), key=counter.hex.range_to, default=None)


def _rested(counter: Counter) -> Counter:
    """Hidden units and weapons outside caves are put on the map, concealed (CG4.44)."""
    if counter.has(Status.HIDDEN) and not (counter.is_marker or counter.location.underground):
        counter = counter.revealed().marked(Status.CONCEALED)
    counter = replace(_rearmed(counter), load=tuple(map(_rearmed, counter.load)))
    return replace(counter, status=counter.status & _LASTING, progress=Progress(), clearing=())


def _rearmed(counter: Counter) -> Counter:
    """Ammunition is made good, and Acquisition and Bore Sighting are lost (CG4.42, CG4.43, CG5)."""
    return counter.with_gunnery(depleted=(), acquired=None, bore_sighted=None, sighted_by="")
