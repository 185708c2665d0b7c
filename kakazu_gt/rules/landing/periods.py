"""From one Assault Period to the next (the GT campaign's CG4)."""

from dataclasses import replace

from kakazu_gt.board import PIERS, Terrain
from kakazu_gt.game.card import PERIODS, Card
from kakazu_gt.game.counters import Counter, Progress, Status
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game, Phase
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.landing.shore import swimming, wading
from kakazu_gt.rules.landing.status import is_tank_hunter
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.casualties import fate_of, scored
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
_CONTROL = "Control is not tracked: move any unit that came ashore in a hex not its side's (CG4.45)"


def next_period(game: Game) -> Game:
    """The game goes back to setup, with the position and the Casualty VP kept."""
    card = game.card
    if not 1 <= card.period < PERIODS:
        raise Refusal(Note(f"The campaign has {PERIODS} Assault Periods", "GT6"))
    game = _ashore(_departed(game.noted(Entry(f"End of Assault Period {card.period}", heading=True))))
    fresh = Card(
        card.period + 1,
        card.japanese_san,
        american_cvp=game.card.american_cvp,
        japanese_cvp=game.card.japanese_cvp,
    )
    game = replace(game, counters=tuple(map(_rested, game.counters)), card=fresh, turn=0, night=False)
    game = replace(game, first=Side.AMERICAN, player=Side.AMERICAN, phase=Phase.RALLY)
    return game.noted(Entry(f"Assault Period {fresh.period}", heading=True)).noted(
        "All rally, and bogged vehicles are freed. Roll for each wounded leader or hero (CG4.43)"
    )


def _departed(game: Game) -> Game:
    """SMOKE and T-H Heroes go, and whatever never entered is lost."""
    gone = []
    for id, each in enumerate(game.counters):
        if each.kind is Kind.SMOKE:
            fate = f"clears from {each.hex} (CG4.42)"
        elif is_tank_hunter(game, each):
            fate = f"removed from {each.hex} as a T-H Hero (G1.425). Put him back if he is another kind"
        elif not (each.is_marker or each.is_craft or (craft_of(game, each) or each).on_map):
            rule = "CG4.1" if each.side is Side.JAPANESE else "CG4.2"
            game, fate = scored(game, [each]), f"never entered, and so eliminated for full CVP ({rule})"
        else:
            continue
        gone.append(id)
        game = game.noted(fate_of([each], fate))
    return game.changed(dict.fromkeys(gone))


def _ashore(game: Game) -> Game:
    """Landing craft leave. Their Passengers, and those in the water, go to the nearest shore."""
    after: dict[int, Counter | None] = {}
    for id, each in enumerate(game.counters):
        craft = craft_of(game, each)
        shipped = bool(craft and craft.is_craft)
        if each.is_craft:
            after[id], fate = None, f"withdrawn from {each.hex}, for no CVP (CG4.45)"
        elif not (shipped or _in_the_sea(game, each)):
            continue
        elif shore := _nearest_shore(game, each, or_pier=each.is_infantry and not shipped):
            after[id], fate = each.at(Location(shore)), f"comes ashore from {each.hex} at {shore} (CG4.45)"
        elif shipped:
            after[id], fate = None, "has no beach to land on, and leaves for no CVP (CG4.45)"
        elif each.is_infantry:
            after[id], fate = None, "has no shore to reach, and is eliminated (CG4.45)"
            game = scored(game, [each])
        else:
            continue
        game = game.noted(fate_of([each], fate))
    game = game.changed(after)
    return game.noted(_CONTROL) if any(after.values()) else game


def _nearest_shore(game: Game, counter: Counter, or_pier: bool) -> Hex | None:
    """No enemy unit is in it."""
    kinds = (Terrain.BEACH, *PIERS) if or_pier else (Terrain.BEACH,)
    held = {each.hex for each in game.counters if each.is_unit and each.side is not counter.side}
    return min(sorted(game.board.hexes_with(*kinds) - held), key=counter.hex.range_to, default=None)


def _in_the_sea(game: Game, counter: Counter) -> bool:
    afloat = wading(game.board, counter) or swimming(game.board, counter)
    return afloat and not counter.has(Status.IMMOBILIZED)


def _rested(counter: Counter) -> Counter:
    sides = () if counter.is_infantry else counter.sides
    return replace(counter, status=counter.status & _LASTING, progress=Progress(), sides=sides)
