"""The spigot mortar (KR 5.2)."""

from collections import Counter as Tally
from dataclasses import replace
from fractions import Fraction

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.dice import Dice, our_dice, roll, roll_text
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game, Phase
from kakazu_gt.game.view import seen_by_both
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.caves import entrance
from kakazu_gt.rules.fire.ift import THROWS, Attack, Factor
from kakazu_gt.rules.fire.indirect import WADING, attacks_on, scattered
from kakazu_gt.rules.play import Refusal, unless_overruled
from kakazu_gt.rules.play.cover import PILLBOX_REAR
from kakazu_gt.rules.play.revealing import reveal_cover
from kakazu_gt.rules.play.watching import ANY_RANGE, watched
from kakazu_gt.rules.readings import SPIGOT_END
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.underground.complexes import occupants
from kakazu_gt.rules.underground.digging import changed
from kakazu_gt.rules.underground.secrecy import reveal_caves

FP, SHORTEST = 20, 3
_NONE_ABLE = Note("No hidden Mortar Cave can do that now", "KR5.2")


def crewed(game: Game, cave: Cave) -> bool:
    """An empty one is reckoned as if it had its crew."""
    inside = _men(game, cave)
    return not inside or any(each.is_crew for each in inside)


def breaks_on(game: Game, cave: Cave) -> int:
    return 12 if crewed(game, cave) else 10


def cannot_prepare(game: Game, cave: Cave) -> Note | None:
    if cave.preparing:
        return Note("It is already preparing to fire", "KR5.2")
    return _wrong_phase(game, Phase.PREP_FIRE, "Opportunity Fire is declared") or _unfit(game, cave)


def cannot_fire(game: Game, cave: Cave, aim: Hex | None) -> Note | None:
    if aim and aim.range_to(cave.hex) < SHORTEST:
        return Note("The target must be three or more hexes away", "KR5.2")
    marked = cave.preparing and all(each.has(Status.FIRED) for each in _men(game, cave))
    idle = None if marked else Note("All its men must first be marked for Opportunity Fire", "KR5.2")
    return _wrong_phase(game, Phase.ADVANCING_FIRE, "It fires") or idle or _unfit(game, cave)


def landing_odds(mortar: Hex, aim: Hex, crew: bool) -> dict[Hex, Fraction]:
    """Hexes off the map included. Scatter that ends within three hexes of the cave is rolled again."""
    landings = (scattered(aim, faces, halved=crew) for faces in THROWS)
    tally = Tally(hex for hex in landings if hex.range_to(mortar) > SHORTEST)
    misses = Fraction(5, 6) if crew else Fraction(1)
    odds = {hex: misses * count / tally.total() for hex, count in tally.items()}
    return odds | {aim: 1 - misses} if crew else odds


def prepare(game: Game, cave: Cave, overrule: bool = False) -> Game:
    """Anyone who sees the cave or its Entrance Hex sees the mortar wheeled out."""
    despite = unless_overruled(cannot_prepare(game, cave), overrule)
    inside = {
        id: each.marked(Status.FIRED)
        for id, each in enumerate(game.counters)
        if each.location == cave.location and each.is_infantry
    }
    preparing = cave._replace(preparing=True)
    game = changed(game.changed(inside), cave, preparing)
    ends = (cave.location, Location(entrance(game.board, cave.location)))
    seen = any(watched(game, at, Side.JAPANESE, game.counters, ANY_RANGE) for at in ends)
    if not seen:
        return game.noted(_told(cave, "is preparing to fire (KR5.2)", despite))
    game = game.changed(
        {id: each.marked(Status.HIDDEN, Status.CONCEALED, on=False) for id, each in inside.items()}
    )
    game = reveal_caves(game, [preparing], "as its mortar is wheeled out", "KR5.2")
    return game.noted(f"The Mortar Cave in {cave.hex} is preparing to fire (KR5.2){despite}")


def fire(game: Game, cave: Cave, aim: Hex, dice: Dice, overrule: bool = False) -> Game:
    despite = unless_overruled(cannot_fire(game, cave, aim), overrule)
    game, hex = _launched(game, cave, aim, dice, despite)
    game, faces = roll(game, f"{FP} FP; {breaks_on(game, cave)} or more disables the mortar", 2, dice)
    return _exploded(game, cave, hex, faces)


def prepare_unseen(game: Game) -> Game:
    """The first hidden mortar that is able prepares, for a player who may not know where it is."""
    if refusal := _wrong_phase(game, Phase.PREP_FIRE, "Opportunity Fire is declared"):
        raise Refusal(refusal)
    able = [each for each in game.caves if each.mortar and each.hidden and not cannot_prepare(game, each)]
    if not able:
        raise Refusal(_NONE_ABLE)
    return prepare(game, able[0])


def fire_unseen(game: Game, aim: Hex, dice: Dice) -> Game:
    """A hidden mortar fires, and the Americans learn only where its shell lands.

    A refusal or a scatter rolled again would give its place away. So we throw those dice in secret, and an
    aim that is too near is moved to the nearest hex that it can reach.
    """
    if refusal := _wrong_phase(game, Phase.ADVANCING_FIRE, "It fires"):
        raise Refusal(refusal)
    ready = [each for each in game.caves if each.mortar and each.hidden and not cannot_fire(game, each, None)]
    if not ready:
        raise Refusal(_NONE_ABLE)
    cave = next((each for each in ready if not cannot_fire(game, each, aim)), ready[0])
    reachable = (hex for hex in game.board.grid if hex.range_to(cave.hex) >= SHORTEST)
    launched, hex = _launched(game, cave, min(reachable, key=aim.range_to, default=aim), our_dice)
    secrets = [Entry(each.text, Side.JAPANESE) for each in launched.log[len(game.log) :]]
    game = replace(launched, log=(*game.log, *secrets))
    where = f"in {hex}" if hex in game.board.grid else "off the map"
    game = game.noted(
        f"A hidden Mortar Cave is given {aim} as its target, and the shell lands {where} (KR5.2)"
    )
    game, faces = roll(game, f"The shell lands {where}: {FP} FP", 2, dice)
    return _exploded(game, cave, hex, faces)


def _launched(game: Game, cave: Cave, aim: Hex, dice: Dice, despite: str = "") -> tuple[Game, Hex]:
    """The hex where the shell lands is given too."""
    crew = crewed(game, cave)
    on_target, verdict = False, "with no crew, a near miss"
    if crew:
        game, (die,) = roll(game, "Accuracy: a 1 is a direct hit", 1, dice)
        on_target = die == 1
        verdict = f"accuracy dr {die}, {'a direct hit' if on_target else 'a near miss'}"
    game = game.noted(_told(cave, f"fires at {aim}: {verdict} (KR5.2)", despite))
    return (game, aim) if on_target else _near_miss(game, cave, aim, crew, dice)


def _exploded(game: Game, cave: Cave, hex: Hex, faces: tuple[int, ...]) -> Game:
    broken, game = sum(faces) >= breaks_on(game, cave), reveal_cover(game, hex)
    if hex in game.board.grid:
        for attack in attacks_on(seen_by_both(game), hex, FP, cave.hex):
            struck = _critical(attack) if sum(faces) == 2 else attack
            game = game.noted(f"Spigot mortar. {struck.told(faces)}")
    game = changed(game, cave, cave._replace(preparing=False, disabled=cave.disabled or broken))
    return game.noted(_told(cave, f"is disabled for good by the {sum(faces)} (KR5.2)")) if broken else game


def _near_miss(game: Game, cave: Cave, aim: Hex, crew: bool, dice: Dice) -> tuple[Game, Hex]:
    """With the hex where it lands. An aim too near the cave was overruled, so its scatter always stands."""
    purpose = "Scatter: the coloured die is the direction, the white the distance"
    while True:
        game, faces = roll(game, purpose, 2, dice)
        hex, said = scattered(aim, faces, halved=crew), f"Scatter, {roll_text(faces)}"
        if hex.range_to(cave.hex) > SHORTEST or aim.range_to(cave.hex) < SHORTEST:
            where = f"in {hex}" if hex in game.board.grid else "off the map"
            return game.noted(f"{said}: it lands {where}"), hex
        secret = Side.JAPANESE if cave.hidden else None
        game = game.noted(Entry(f"{said}: too near the cave, so again", secret))


def _critical(attack: Attack) -> Attack:
    """Twice the FP, and protective TEM reversed (C1.53, C3.71). A pillbox's is nil (B30.113).

    Marsh still halves it (A7.372), but Wading does not (G13.421).
    """
    drms = (each for each in attack.drms if each != PILLBOX_REAR)
    halves = (each for each in attack.factors if each != WADING)
    return attack._replace(
        target=f"{attack.target}, a Critical Hit",
        factors=(Factor(2, Note("Critical Hit", "C1.53")), *halves),
        drms=tuple(replace(each, amount=-abs(each.amount)) for each in drms),
    )


def _men(game: Game, cave: Cave) -> list[Counter]:
    return [each for each in occupants(game, cave.location) if each.is_infantry]


def _unfit(game: Game, cave: Cave) -> Note | None:
    inside = _men(game, cave)
    if cave.disabled or cave.eliminated:
        return Note(f"It is {'eliminated' if cave.eliminated else 'disabled'}", "KR5.1")
    if not inside:
        return Note("Nobody is in the cave to fire it", "KR5.2", SPIGOT_END)
    if any(each.has(Status.BROKEN, Status.PINNED) for each in inside):
        return Note("All in the cave must be in Good Order and unpinned", "KR5.2")
    return None


def _wrong_phase(game: Game, phase: Phase, what: str) -> Note | None:
    due = game.turn and game.player is Side.JAPANESE and game.phase is phase
    return None if due else Note(f"{what} in the Japanese {phase.words}", "KR5.2")


def _told(cave: Cave, what: str, despite: str = "") -> Entry:
    """What was overruled could tell where a hidden cave is, or who is in it."""
    text = f"{cave.title} {what}{despite}"
    return Entry(text, Side.JAPANESE, f"A hidden Mortar Cave {what}") if cave.hidden else Entry(text)
