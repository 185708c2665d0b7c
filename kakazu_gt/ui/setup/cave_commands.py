"""Changing the caves, tunnels and complexes of a game."""

from kakazu_gt.game.caves import Tunnel
from kakazu_gt.game.location import place_words
from kakazu_gt.play.action import Option
from kakazu_gt.play.edits.cave_edits import (
    DigTunnel,
    DisableMortar,
    EliminateCave,
    RemoveCave,
    RemoveTunnel,
    RevealCave,
    SwitchComplex,
)
from kakazu_gt.rules.caves.siting import cannot_dig
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.acting.offers import Offers
from kakazu_gt.ui.acting.prompts import ask_which
from kakazu_gt.ui.move_planner import MovePlanner


class CaveCommands:
    def __init__(self, dispatcher: Dispatcher, planner: MovePlanner) -> None:
        self._dispatcher, self._offers = dispatcher, Offers(dispatcher, planner)

    def dig_one_of(self, tunnels: list[Tunnel]) -> None:
        dispatcher = self._dispatcher
        tunnels = [each for each in tunnels if not cannot_dig(dispatcher.session.view, each)] or tunnels
        names = [" to ".join(f"{end.hex}, {place_words(end.place)}" for end in each) for each in tunnels]
        with dispatcher.trying():
            tunnel = tunnels[ask_which(dispatcher.window, "Which tunnel?", names)]
            dispatcher.act(DigTunnel(tunnel.start, tunnel.end), starts_game=True)

    def switch_complex(self, name: str, on: bool) -> None:
        self._dispatcher.act(SwitchComplex(name, on), starts_game=True)

    def changes(self) -> list[Option]:
        """These are what can be done to the caves and tunnels that are known in the selected hex."""
        return self._offers.of(RevealCave, EliminateCave, DisableMortar, RemoveCave, RemoveTunnel)

    def change(self) -> None:
        self._dispatcher.take_one_of(self.changes(), "In this hex", even_one=True)
