"""Digging, changing and Searching for caves."""

from collections.abc import Callable
from functools import partial

from kakazu_gt.game.caves import Cave, Tunnel
from kakazu_gt.game.location import place_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.rules.cave_sites import bad_site
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.caves import digging
from kakazu_gt.rules.caves.secrecy import search
from kakazu_gt.rules.caves.siting import cannot_dig
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.play.asking import ask_to_overrule, ask_which
from kakazu_gt.ui.play.table import Table

Action = Callable[[Game], Game]


class Works:
    def __init__(self, table: Table, inquiry: Inquiry) -> None:
        self._table, self._session, self._inquiry = table, table.session, inquiry

    @property
    def may_dig(self) -> bool:
        """A refusal could give away what is hidden from the Americans."""
        return self._session.side is not Side.AMERICAN

    def dig(self, work: Cave | Tunnel) -> None:
        """What the ground forbids is refused outright. Any other refusal can be overruled."""
        table = self._table
        if not self.may_dig:
            table.said.emit("Caves are sited in the Japanese or umpire view (F6, F7).")
        elif isinstance(work, Cave) and (impossible := bad_site(self._session.board, work.hex, work.mouth)):
            table.said.emit(str(impossible))
        else:
            with table.trying():
                if refusal := digging.refusal_of(self._session.game, work):
                    ask_to_overrule(table.window, refusal)
                self._session.start_playing()
                table.act(lambda game: digging.dig(game, work, overrule=True))

    def dig_one_of(self, tunnels: list[Tunnel]) -> None:
        tunnels = [each for each in tunnels if not cannot_dig(self._session.view, each)] or tunnels
        names = [" to ".join(f"{end.hex}, {place_words(end.place)}" for end in each) for each in tunnels]
        with self._table.trying():
            self.dig(tunnels[ask_which(self._table.window, "Which tunnel?", names)])

    def switch_complex(self, name: str, on: bool) -> None:
        with self._table.trying():
            if self._session.game.turn or (not on and not self.may_dig):
                why = "Complexes are fixed at setup. Anyone in one that goes is put on the surface"
                ask_to_overrule(self._table.window, Note(why, "G11.9"))
            self._session.start_playing()
            self._table.act(lambda game: digging.switch_complex(game, name, on))

    def search(self) -> None:
        if hex := self._inquiry.selected:
            self._table.act(lambda game: search(game, hex))

    def changes(self) -> dict[str, Action]:
        """What can be done to the caves and tunnels that are known in the selected hex."""
        view, actions = self._session.view, dict[str, Action]()
        hex = self._inquiry.selected
        for cave in (each for each in view.caves if each.hex == hex):
            possible: list[tuple[bool, str, Callable[[Game, Cave], Game]]] = [
                (cave.hidden, "Reveal", digging.reveal),
                (not cave.eliminated, "Eliminate", digging.eliminate),
                (cave.mortar and not cave.disabled, "Disable", partial(digging.disable, on=True)),
                (cave.disabled, "Repair", partial(digging.disable, on=False)),
                (self.may_dig, "Remove", digging.fill_in),
            ]
            actions |= {
                f"{verb} {cave.title}": partial(_to_cave, change, cave)
                for able, verb, change in possible
                if able
            }
        for tunnel in (each for each in view.tunnels if hex in (each.start.hex, each.end.hex)):
            actions[f"Remove {tunnel}"] = partial(digging.fill_in, work=tunnel)
        return actions

    def change(self) -> None:
        actions = self.changes()
        with self._table.trying():
            chosen = ask_which(self._table.window, "In this hex", list(actions), even_one=True)
            self._table.act(list(actions.values())[chosen])


def _to_cave(change: Callable[[Game, Cave], Game], seen: Cave, game: Game) -> Game:
    """The view's cave may lack what is secret about it."""
    return change(game, game.cave_at(seen.location) or seen)
