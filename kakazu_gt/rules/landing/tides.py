"""What the sea does by itself: Recall, drowning, and the loss of what is dropped in it."""

from kakazu_gt.board import OCEAN, PIERS
from kakazu_gt.game.counters import Status
from kakazu_gt.game.dice import Dice, roll, roll_text
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import about
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.landing.shore import swimming
from kakazu_gt.rules.play.casualties import fate_of, scored


def recalls(game: Game) -> Game:
    """A craft is Recalled once it is empty, and not while a broken unit shelters there (G14.232, GT15)."""
    if not game.turn or game.board.rules != "GT":
        return game
    for id, craft in enumerate(game.counters):
        if not (craft.is_carrier and craft.on_map) or craft.has(Status.IMMOBILIZED, Status.CAPTURED):
            continue
        aboard = [each for each in passengers(game, craft) if each.is_unit]
        if not aboard and not craft.has(Status.RECALLED):
            game = _marked(game, id, True, "is empty, and so Recalled (G14.232)")
        elif (
            any(each.has(Status.BROKEN) for each in aboard) and craft.is_craft and craft.has(Status.RECALLED)
        ):
            game = _marked(game, id, False, "is not Recalled until it is empty again (GT15)")
    return game


def drownings(game: Game, dice: Dice) -> Game:
    """As the ATTACKER's Advance Phase ends (E6.21)."""
    drowned = []
    for id, each in enumerate(game.counters):
        if each.side is game.player and swimming(game.board, each):
            game, faces = roll(game, f"The swimmer in {each.hex} drowns on 12", 2, dice)
            if sum(faces) == 12:
                drowned.append(id)
            fate = f"{roll_text(faces)}: {'drowns' if id in drowned else 'swims on'} (E6.21)"
            game = game.noted(
                fate_of([each], fate) if id in drowned else about([each], f"{{}}: {fate}".format)
            )
    return scored(game, [game.counters[id] for id in drowned]).changed(dict.fromkeys(drowned))


def washed_away(game: Game) -> Game:
    """Weapons that nobody holds (G13.4211)."""
    lost = {
        id: each
        for id, each in enumerate(game.counters)
        if game.turn
        and each.kind is Kind.WEAPON
        and each.location.place in (Place.USUAL, Place.UNDER)
        and game.board.has(each.hex, *(PIERS if each.location.place else OCEAN))
    }
    if not lost:
        return game
    said = about(list(lost.values()), lambda who: f"{who}: lost in the sea (G13.4211)")
    return game.changed(dict.fromkeys(lost)).noted(said)


def _marked(game: Game, id: int, on: bool, what: str) -> Game:
    craft = game.counters[id].marked(Status.RECALLED, on=on)
    return game.changed({id: craft}).noted(about([craft], lambda who: f"{who} in {craft.hex} {what}"))
