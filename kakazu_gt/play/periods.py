"""From one Assault Period to the next (the GT campaign's CG4)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.board import PIERS, Terrain
from kakazu_gt.errors import BadInput
from kakazu_gt.game.card import PERIODS, Card
from kakazu_gt.game.counters import Counter, Progress
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.casualties import lost
from kakazu_gt.play.combat.rally.refit import TendWounded, weapons_refitted
from kakazu_gt.play.narration import report
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.landing.shore import swimming, wading
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special.gt import is_tank_hunter

_LASTING = {
    Status.WOUNDED,
    Status.HIDDEN,
    Status.CONCEALED,
    Status.IMMOBILIZED,
    Status.ABANDONED,
    Status.CAPTURED,
    Status.UNARMED,
    Status.MALFUNCTIONED,
}


@dataclass(frozen=True)
class NextPeriod(Action):
    """The game goes back to setup for the next Assault Period, with the position and the Casualty VP kept."""

    verb = "next_period"
    role = Role.GAME

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn:
            yield Option(cls(), f"Start Assault Period {view.card.period + 1}")

    def refusal(self, view: View) -> Note | None:
        if not 1 <= view.card.period < PERIODS:
            raise BadInput(f"No Assault Period follows. The campaign has {PERIODS} (GT6).")
        return None if view.turn else Note("This Assault Period has not begun", "GT6")

    def carry_out(self, game: Game) -> Game:
        period = game.card.period
        game = _ashore(_departed(report(game, "period", heading=f"End of Assault Period {period}")))
        game = weapons_refitted(game)
        card = game.card
        fresh = Card(
            period + 1, card.japanese_san, american_cvp=card.american_cvp, japanese_cvp=card.japanese_cvp
        )
        game = replace(game, counters=tuple(map(_rested, game.counters)), card=fresh, turn=0, night=False)
        game = replace(game, batteries=(), first=Side.AMERICAN, player=Side.AMERICAN, phase=Phase.RALLY)
        game = report(report(game, "period", heading=f"Assault Period {period + 1}"), "refit")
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
    """Landing craft leave. Their Passengers, and those in the water, go to the nearest shore."""
    at_the_end, landed = game, []
    for each in at_the_end.counters:
        craft = craft_of(at_the_end, each)
        shipped = bool(craft and craft.is_craft)
        if each.is_craft:
            game = report(game.without(each), "craft_withdrawn", [each])
        elif not (shipped or wading(game.board, each) or swimming(game.board, each)):
            continue
        elif each.has(Status.IMMOBILIZED) and not shipped:
            game = report(game, "stranded", [each])
        elif shore := _nearest_shore(at_the_end, each, or_pier=each.is_infantry and not shipped):
            game = report(game.changed(each.at(Location(shore))), "comes_ashore", [each], shore=shore)
            landed.append(each)
        elif shipped:
            game = report(game.without(each), "no_beach", [each])
        elif each.is_infantry:
            game = lost(game, "no_shore", [each])
    return _control_told(game, landed)


def _control_told(game: Game, landed: list[Counter]) -> Game:
    """A side is not told of it if only its enemy's hidden units came ashore."""
    if any(not each.has(Status.HIDDEN) for each in landed):
        return report(game, "control_not_tracked")
    for side in Side:
        if any(each.side is side for each in landed):
            game = report(game, "control_not_tracked", secret=side)
    return game


def _nearest_shore(game: Game, counter: Counter, or_pier: bool) -> Hex | None:
    """The shore is the nearest beach, or perhaps pier, that has no enemy unit in it."""
    kinds = (Terrain.BEACH, *PIERS) if or_pier else (Terrain.BEACH,)
    held = {each.hex for each in game.counters if each.is_unit and each.side is not counter.side}
    return min(sorted(game.board.hexes_with(*kinds) - held), key=counter.hex.range_to, default=None)


def _rested(counter: Counter) -> Counter:
    return replace(counter, status=counter.status & _LASTING, progress=Progress(), clearing=())
