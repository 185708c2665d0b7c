"""From one Assault Period to the next."""

from dataclasses import replace

from kakazu_gt.board import PIERS, Terrain
from kakazu_gt.game.card import PERIODS, Card
from kakazu_gt.game.counters import Counter, Kind, Progress, Side, Status
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Entry, Game, Phase
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.landing.shore import swimming, wading
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.casualties import scored
from kakazu_gt.rules.ruling import Note

TURNS = 10
_LASTING = {
    Status.WOUNDED,
    Status.HIDDEN,
    Status.CONCEALED,
    Status.IMMOBILIZED,
    Status.CAPTURED,
    Status.UNARMED,
}


def next_period(game: Game) -> Game:
    """Back to setup, with the position and the Casualty VP kept. Craft leave with all who are aboard."""
    card = game.card
    if not 1 <= card.period < PERIODS:
        raise Refusal(Note(f"The campaign has {PERIODS} Assault Periods", "GT6"))
    afterwards = {id: _rested(game, each) for id, each in enumerate(game.counters)}
    lost = [each for id, each in enumerate(game.counters) if not afterwards[id] and _in_the_sea(game, each)]
    game = scored(game, lost).changed(afterwards)
    fresh = Card(
        card.period + 1,
        card.japanese_san,
        american_cvp=game.card.american_cvp,
        japanese_cvp=game.card.japanese_cvp,
    )
    game = replace(
        game, card=fresh, turn=0, first=Side.AMERICAN, player=Side.AMERICAN, phase=Phase.RALLY, night=False
    )
    return game.noted(Entry(f"Assault Period {fresh.period}", heading=True)).noted(
        "All rally, bogged vehicles are freed, SMOKE clears, landing craft leave, and waders come ashore"
    )


def _rested(game: Game, counter: Counter) -> Counter | None:
    craft = craft_of(game, counter)
    if counter.is_craft or counter.kind is Kind.SMOKE or (craft and craft.is_craft):
        return None
    sides = () if counter.is_infantry else counter.sides
    counter = replace(counter, status=counter.status & _LASTING, progress=Progress(), sides=sides)
    if not _in_the_sea(game, counter):
        return counter
    held = {each.hex for each in game.counters if each.is_unit and each.side is not counter.side}
    shore = sorted(game.board.hexes_with(Terrain.BEACH, *PIERS) - held)
    return counter.at(Location(min(shore, key=counter.hex.range_to))) if shore else None


def _in_the_sea(game: Game, counter: Counter) -> bool:
    return counter.is_infantry and (wading(game.board, counter) or swimming(game.board, counter))
