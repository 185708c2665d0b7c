"""Adding, changing and removing caves, complexes and tunnels."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput, choose, quoted
from kakazu_gt.game.caves import Cave, Tunnel, TunnelEnd
from kakazu_gt.game.ids import CaveId
from kakazu_gt.game.location import Location, Place, side_named
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import MOST_COUNTERS, Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.casualties import cvp_credited, lost
from kakazu_gt.play.combat.smoke.clouds import cave_cleared
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_caves
from kakazu_gt.rules.cave_sites import bad_site, mouth_at
from kakazu_gt.rules.caves.complexes import complexes_in, occupants, sealed
from kakazu_gt.rules.caves.siting import TUNNEL_ENDS, cannot_add, cannot_dig
from kakazu_gt.rules.ruling import Note

_BEGUN = Note("Caves and tunnels are dug before play begins", "G11.9")


def _must_see_caves(view: View) -> None:
    """A refusal could give away what is hidden from the Americans."""
    if view.viewer is Side.AMERICAN:
        raise BadInput("Caves and tunnels are changed in the Japanese or umpire view.")


def _must_have_room(view: View) -> None:
    if len(view.caves) + len(view.tunnels) >= MOST_COUNTERS:
        raise BadInput(f"A game holds {MOST_COUNTERS:,} caves at most.")


@dataclass(frozen=True)
class DigCave(Action):
    """A new cave faces a neighbouring hex or a direction, at the lowest `level` unless one is given."""

    verb = "dig_cave"
    role = Role.BOOKKEEPING

    hex: Hex
    facing: str
    level: int | None = None
    mortar: bool = False
    primary: bool = False

    def refusal(self, view: View) -> Note | None:
        _must_see_caves(view)
        _must_have_room(view)
        cave = self._cave(view)
        if impossible := bad_site(view.board, cave.hex, cave.mouth):
            raise BadInput(f"{impossible}.")
        return cannot_add(view, cave) or (_BEGUN if view.turn else None)

    def carry_out(self, game: Game) -> Game:
        cave = self._cave(game)
        last = cave._replace(mouth=cave.mouth._replace(number=len(game.caves)))
        kind = "primary_cave_sited" if self.primary else "cave_sited"
        return report(game.with_caves([*game.caves, last]), kind, cave=cave)

    def _cave(self, situation: Situation) -> Cave:
        board = situation.board
        mouth = mouth_at(board, self.hex, side_named(board, self.hex, self.facing), self.level)
        return Cave(self.hex, mouth, self.mortar, self.primary)


@dataclass(frozen=True)
class DigTunnel(Action):
    """A new tunnel joins two hexes, or their pillboxes, entrenchments or complexes."""

    verb = "dig_tunnel"
    role = Role.BOOKKEEPING

    start: TunnelEnd
    to: TunnelEnd

    def refusal(self, view: View) -> Note | None:
        _must_see_caves(view)
        _must_have_room(view)
        if odd := [each for each in (self.start, self.to) if each.place not in TUNNEL_ENDS]:
            raise BadInput(f"A tunnel cannot open at {odd[0]}.")
        return cannot_dig(view, Tunnel(self.start, self.to)) or (_BEGUN if view.turn else None)

    def carry_out(self, game: Game) -> Game:
        tunnel = Tunnel(self.start, self.to)
        game = replace(game, tunnels=(*game.tunnels, tunnel))
        return report(game, "tunnel_dug", tunnel=tunnel, secret=Side.JAPANESE)


@dataclass(frozen=True)
class RemoveTunnel(Action):
    """The tunnel between two hexes goes, as if it had never been."""

    verb = "remove_tunnel"
    role = Role.BOOKKEEPING

    start: Hex
    to: Hex

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for tunnel in view.tunnels:
            if selection.hex in (tunnel.start.hex, tunnel.end.hex):
                yield Option(cls(tunnel.start.hex, tunnel.end.hex), f"Remove {tunnel}")

    def refusal(self, view: View) -> Note | None:
        self._tunnel(view)
        return None

    def carry_out(self, game: Game) -> Game:
        tunnel, others = self._tunnel(game), list(game.tunnels)
        others.remove(tunnel)
        game = replace(game, tunnels=tuple(others))
        return report(game, "tunnel_removed", tunnel=tunnel, secret=Side.JAPANESE)

    def _tunnel(self, situation: Situation) -> Tunnel:
        for tunnel in situation.tunnels:
            if {tunnel.start.hex, tunnel.end.hex} == {self.start, self.to}:
                return tunnel
        raise BadInput(f"No tunnel is known between {self.start} and {self.to}.")


@dataclass(frozen=True)
class SwitchComplex(Action):
    """A preset complex is put in play, or out of it.

    A scenario names these, so both sides know of them.
    """

    verb = "complex"
    role = Role.BOOKKEEPING

    name: str
    on: bool = True

    def refusal(self, view: View) -> Note | None:
        self._preset(view)
        if view.turn or (not self.on and view.viewer is Side.AMERICAN):
            return Note(
                "Complexes are fixed at setup. Anyone in one that goes is put on the surface", "G11.9"
            )
        return None

    def carry_out(self, game: Game) -> Game:
        name = self._preset(game)
        wanted = {*game.complexes, name} if self.on else set(game.complexes) - {name}
        game = replace(
            game, complexes=tuple(each.name for each in game.board.complexes if each.name in wanted)
        )
        return report(game, "complex_in_play" if self.on else "complex_out_of_play", name=name)

    def _preset(self, situation: Situation) -> str:
        if not situation.board.complexes:
            raise BadInput("This map has no preset complexes.")
        return choose("complex", self.name, {each.name: each.name for each in situation.board.complexes})


@dataclass(frozen=True)
class CaveAction(Action):
    """Some actions are done to one cave."""

    cave: CaveId

    def found_in(self, situation: Situation) -> Cave:
        if cave := situation.cave_named(self.cave):
            return cave
        raise BadInput(f"There is no cave {quoted(self.cave)}.", self.cave)


def _caves_in(view: View, selection: Selection) -> list[Cave]:
    return [cave for cave in view.caves if cave.hex == selection.hex]


@dataclass(frozen=True)
class RevealCave(CaveAction):
    verb = "reveal_cave"
    role = Role.BOOKKEEPING

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        return (Option(cls(cave.id), f"Reveal {cave.title}") for cave in _caves_in(view, selection))

    def refusal(self, view: View) -> Note | None:
        if not (cave := self.found_in(view)).hidden:
            raise BadInput(f"{cave.title} is not hidden.")
        return None

    def carry_out(self, game: Game) -> Game:
        return reveal_caves(game, [self.found_in(game)], "by the player", "G11.3")


@dataclass(frozen=True)
class EliminateCave(CaveAction):
    """A cave is eliminated with all in it, and all in any complex left with no way out (G11.88)."""

    verb = "eliminate_cave"
    role = Role.BOOKKEEPING

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        return (Option(cls(cave.id), f"Eliminate {cave.title}") for cave in _caves_in(view, selection))

    def refusal(self, view: View) -> Note | None:
        if (cave := self.found_in(view)).eliminated:
            raise BadInput(f"{cave.title} is already eliminated.")
        return None

    def carry_out(self, game: Game) -> Game:
        game = cave_cleared(game, self.found_in(game).location)
        cave, before = self.found_in(game), game
        game = game.with_cave(cave._replace(eliminated=True, preparing=False))
        game = report(game, "mortar_cave_eliminated" if cave.mortar else "cave_eliminated", cave=cave)
        if cave.mortar:
            game = cvp_credited(game, Side.AMERICAN, 2, cave.hidden)  # KR 5.1
        return entombed(before, game, cave.location)


def entombed(before: Game, game: Game, *tombs: Location) -> Game:
    """All in these Locations are eliminated, and all in any complex that has just been sealed (G11.88)."""
    cut_off = (each.location for each in sealed(game) if each not in sealed(before))
    buried = [each for location in sorted({*tombs, *cut_off}) for each in occupants(game, location)]
    return lost(game, "entombed", buried) if buried else game


@dataclass(frozen=True)
class DisableMortar(CaveAction):
    """A Mortar Cave's mortar is marked as disabled, or as working again."""

    verb = "disable_mortar"
    role = Role.BOOKKEEPING

    on: bool = True

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for cave in _caves_in(view, selection):
            yield Option(
                cls(cave.id, not cave.disabled), f"{'Repair' if cave.disabled else 'Disable'} {cave.title}"
            )

    def refusal(self, view: View) -> Note | None:
        if not (cave := self.found_in(view)).mortar:
            raise BadInput(f"{cave.title} has no mortar.")
        return None

    def carry_out(self, game: Game) -> Game:
        cave = self.found_in(game)._replace(disabled=self.on)
        return report(game.with_cave(cave), "cave_disabled" if self.on else "cave_repaired", cave=cave)


@dataclass(frozen=True)
class RemoveCave(CaveAction):
    """A cave goes, as if it had never been. Anyone in it comes up to the surface."""

    verb = "remove_cave"
    role = Role.BOOKKEEPING

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        return (Option(cls(cave.id), f"Remove {cave.title}") for cave in _caves_in(view, selection))

    def refusal(self, view: View) -> Note | None:
        _must_see_caves(view)
        self.found_in(view)
        return None

    def carry_out(self, game: Game) -> Game:
        cave = self.found_in(game)
        game = game.changed(*(each.at(Location(each.hex)) for each in occupants(game, cave.location)))
        game = game.with_caves(each for each in game.caves if each.id != cave.id)
        return report(game, "cave_removed", cave=cave)


def brought_to_the_surface(game: Game) -> Game:
    """Those whose complex or tunnel has gone are put above it, still hidden."""
    places = {each.location for each in complexes_in(game)}
    places |= {Location(end.hex, Place.TUNNEL) for tunnel in game.tunnels for end in tunnel}
    stranded = [each for each in game.counters if each.location.buried and each.location not in places]
    surfaced = [each.at(Location(each.hex)).marked(Status.HIDDEN) for each in stranded]
    return report(game.changed(*surfaced), "surfaced", surfaced) if surfaced else game
