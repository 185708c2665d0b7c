"""Preparing and firing the spigot mortar (KR 5.2)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.ids import CaveId
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Blank, Option, Role, Selection, Wanted
from kakazu_gt.play.combat.artillery.explained import salvo_sums
from kakazu_gt.play.combat.artillery.landing_place import if_on_map, where_words
from kakazu_gt.play.combat.artillery.shelling import salvo_resolved
from kakazu_gt.play.decisions import roll, roll_in_secret
from kakazu_gt.play.explanation import Explanation, Target
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_caves
from kakazu_gt.rules.cave_sites import entrance
from kakazu_gt.rules.combat.artillery import spigot
from kakazu_gt.rules.combat.artillery.indirect import scattered
from kakazu_gt.rules.position.watching import ANY_RANGE, watched
from kakazu_gt.rules.ruling import Note

_AIM = Blank("at", Wanted.HEX, "At which hex?")


def _mortar(situation: Situation, id: CaveId) -> Cave:
    cave = situation.cave_named(id)
    if not (cave and cave.mortar):
        raise BadInput(f"There is no Mortar Cave {quoted(id)}.", id)
    return cave


def _mortars(view: View, selection: Selection) -> list[Cave]:
    """Picked counters are offered only the mortar that they man."""
    manned = {each.location for each in selection.counters}
    mortars = spigot.mortar_caves(view) if view.turn else []
    return [cave for cave in mortars if cave.location in manned or not manned]


def _hidden_mortars(game: Game) -> list[Cave]:
    return [cave for cave in game.caves if cave.mortar and cave.hidden]


def offers_unseen(view: View) -> bool:
    """A solo player works the hidden mortars without being shown them."""
    return bool(view.turn) and view.alerts and view.viewer is Side.AMERICAN and bool(view.complexes)


@dataclass(frozen=True)
class PrepareMortar(Action):
    """A Mortar Cave's men are marked for Opportunity Fire.

    With no cave named, the first hidden one that can is.
    """

    verb = "prepare_mortar"
    role = Role.SUPPORT

    cave: CaveId | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for cave in _mortars(view, selection):
            yield Option(cls(cave.id), f"Opportunity Fire: {cave.title}")
        if offers_unseen(view) and not selection.counters:
            yield Option(cls(), "Opportunity Fire: any hidden Mortar Cave")

    def refusal(self, view: View) -> Note | None:
        cave = _mortar(view, self.cave) if self.cave else None
        if not cave or (view.viewer is Side.AMERICAN and not cave.preparing):  # Its men may be hidden.
            return spigot.not_time_to_prepare(view)
        return spigot.cannot_prepare(view, cave)

    def carry_out(self, game: Game) -> Game:
        caves = [_mortar(game, self.cave)] if self.cave else _hidden_mortars(game)
        forced = self.overrule and self.cave
        cave = next((each for each in caves if forced or not spigot.cannot_prepare(game, each)), None)
        if not cave:
            return report(game, "mortar_not_ready" if self.cave else "no_hidden_mortar")
        men = [each.marked(Status.FIRED) for each in spigot.men_in(game, cave)]
        cave = cave._replace(preparing=True)
        game = game.changed(*men).with_cave(cave)
        ends = (cave.location, Location(entrance(game.board, cave.location)))
        if any(watched(game, at, Side.JAPANESE, game.counters, ANY_RANGE) for at in ends):
            game = game.changed(*(each.revealed() for each in men))
            game = reveal_caves(game, [cave], "as its mortar is wheeled out", "KR5.2")
        return report(game, "mortar_prepares", cave=_mortar(game, cave.id))


@dataclass(frozen=True)
class FireMortar(Action):
    """A Mortar Cave fires at a hex. With no cave named, a hidden one fires, and only the shell is seen."""

    verb = "fire_mortar"
    role = Role.SUPPORT

    cave: CaveId | None = None
    at: Hex | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for cave in _mortars(view, selection):
            yield Option(cls(cave.id), f"Fire {cave.title}", _AIM)
        if offers_unseen(view) and not selection.counters:
            yield Option(cls(), "Fire any hidden Mortar Cave", _AIM)

    def spelt_out(self, view: View) -> Action:
        if not self.at:
            raise BadInput("Say which hex it fires at, with `at`.")
        return self

    def refusal(self, view: View) -> Note | None:
        if not self.cave:
            return spigot.not_time_to_fire(view)
        cave = _mortar(view, self.cave)
        men_unseen = view.viewer is Side.AMERICAN and not spigot.men_in(view, cave)
        if men_unseen and cave.preparing:
            return spigot.too_near(cave, self.at) or spigot.not_time_to_fire(view)
        return spigot.cannot_fire(view, cave, self.at)

    def targets(self, view: View) -> Iterator[Target]:
        held = {
            each.hex for each in view.counters if each.side is Side.AMERICAN and each.is_unit and each.on_map
        }
        for hex in sorted(held):
            if not (self.cave and spigot.too_near(_mortar(view, self.cave), hex)):
                yield Target(Location(hex), f"{spigot.FP} FP")

    def place_in(self, view: View, hex: Hex) -> Location | None:
        return Location(hex)

    def explained(self, view: View) -> Explanation | None:
        if not (self.cave and self.at):
            return None
        cave = _mortar(view, self.cave)
        notes = spigot.mission_notes(view, cave, self.at)
        return Explanation(
            f"Spigot mortar on {self.at}: {spigot.FP} FP",
            tuple(salvo_sums(view, spigot.salvo(cave, self.at))),
            tuple(replace(note, why=f"{heading}: {note.why}") for heading, note in notes),
        )

    def carry_out(self, game: Game) -> Game:
        assert self.at
        if not self.cave:
            return _fired_unseen(game, self.at)
        cave = _mortar(game, self.cave)
        if not self.overrule and spigot.cannot_fire(game, cave, self.at):
            return report(game, "mortar_not_ready")
        game, hex = _launched(game, cave, self.at, in_secret=False)
        return game.then(ShellLands(cave.id, hex.column, hex.row))


@dataclass(frozen=True)
class ShellLands(Task):
    """The shell explodes. Its hex may be off the map, where a hex has no name."""

    cave: CaveId
    column: int
    row: int

    def carry_out(self, game: Game) -> Game:
        cave, hex = _mortar(game, self.cave), Hex(self.column, self.row)
        game, faces = roll(
            game, f"The shell lands {where_words(game, hex)}: {spigot.FP} FP", 2, side=Side.JAPANESE
        )
        breaks = sum(faces) >= spigot.breaks_on(game, cave)
        game = game.with_cave(cave._replace(preparing=False, disabled=cave.disabled or breaks))
        if hex in game.board.grid:
            game = salvo_resolved(game, Side.JAPANESE, spigot.salvo(cave, hex), faces, "mortar_attack")
        return report(game, "mortar_disabled", cave=cave, roll=sum(faces)) if breaks else game


def _fired_unseen(game: Game, aim: Hex) -> Game:
    """A refusal, or a scatter rolled again, would give the mortar's place away.

    So those dice are thrown in secret, and an aim that is too near is moved to the nearest hex within range.
    """
    ready = [each for each in _hidden_mortars(game) if not spigot.cannot_fire(game, each, None)]
    if not ready:
        return report(game, "no_hidden_mortar")
    cave = next((each for each in ready if not spigot.too_near(each, aim)), ready[0])
    in_range = (hex for hex in game.board.grid if not spigot.too_near(cave, hex))
    game, hex = _launched(game, cave, min(in_range, key=aim.range_to, default=aim), in_secret=True)
    game = report(game, "unseen_shell_lands", where=where_words(game, hex), at=if_on_map(game, hex))
    return game.then(ShellLands(cave.id, hex.column, hex.row))


def _launched(game: Game, cave: Cave, aim: Hex, in_secret: bool) -> tuple[Game, Hex]:
    """The shell rolls for accuracy and scatter, and lands in the hex that is returned."""
    crewed, secret = spigot.crewed(game, cave), Side.JAPANESE if in_secret else None

    def thrown(game: Game, purpose: str, count: int) -> tuple[Game, tuple[int, ...]]:
        return roll_in_secret(game, count) if in_secret else roll(game, purpose, count, side=Side.JAPANESE)

    hit, accuracy = False, "with no crew, a near miss"
    if crewed:
        game, (die,) = thrown(game, "Accuracy: a 1 is a direct hit", 1)
        hit = die == 1
        accuracy = f"accuracy dr {die}, {'a direct hit' if hit else 'a near miss'}"
    kind = "mortar_fires_unseen" if in_secret else "mortar_fires"
    game = report(game, kind, secret=secret, cave=cave, at=aim, accuracy=accuracy, hit=hit)
    while not hit:
        game, faces = thrown(game, "Scatter: the coloured die is the direction, the white the distance", 2)
        hex = scattered(aim, faces, halved=crewed)
        # An aim too near the cave was overruled, so its scatter always stands.
        if hex.range_to(cave.hex) > spigot.SHORTEST or spigot.too_near(cave, aim):
            said: dict[str, Any] = {
                "dice": faces,
                "where": where_words(game, hex),
                "at": if_on_map(game, hex),
            }
            return report(game, "scatter", secret=secret, **said), hex
        game = report(game, "scatter_again", secret=Side.JAPANESE if cave.hidden else None, dice=faces)
    return game, aim
