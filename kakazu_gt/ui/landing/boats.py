"""Working a craft: running it in, Beaching, stopping at a pier, backing off, and loading it."""

from collections.abc import Sequence
from functools import partial

from kakazu_gt.board import OCEAN, PIERS
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.rules.landing import seamanship
from kakazu_gt.rules.landing.manifest import bulk, passengers
from kakazu_gt.rules.landing.shore import beaching_sides
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.moving import move
from kakazu_gt.rules.stacks.stack import Stack
from kakazu_gt.rules.ruling import Note
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.play.asking import ask_to_overrule, ask_which
from kakazu_gt.ui.play.table import Table


class Boats:
    def __init__(self, table: Table, inquiry: Inquiry) -> None:
        self._table, self._inquiry = table, inquiry
        self._task = partial(table.task, inquiry.hand)

    def beach(self) -> None:
        self._task(self._beached)

    def stop_at_pier(self) -> None:
        self._task(seamanship.stop_at_pier)

    def back_off(self) -> None:
        self._task(lambda game, stack: seamanship.back_off(game, stack, self._table.dice))

    def run_in(self, shore: Hex) -> bool:
        """Bring the craft in hand bow first to a land hex, and Beach it. False if it cannot get there."""
        table, route = self._table, self._inquiry.run_in(shore)

        def landed(game: Game, stack: Stack) -> Game:
            assert route
            game = move(game, stack, route, table.dice, table.alert) if route.step else game
            stack = Stack(game, stack.ids)
            arrived = stack.first.location == route.location and not stack.refusal
            side = route.location.hex.side_towards(shore)
            return seamanship.beach(game, stack, side) if arrived and side is not None else game

        if route:
            self._task(landed)
        return route is not None

    def out_of_reach(self, shore: Hex) -> Note | None:
        """Why `run_in` did nothing for a craft that was dropped on land."""
        if self._inquiry.mover_is_craft and not self._inquiry.board.has(shore, *OCEAN, *PIERS):
            return Note(f"It cannot come bow first to {shore} this turn", "G12.3")
        return None

    def load(self, hex: Hex, ids: Sequence[int] = (), new: Sequence[Counter] = ()) -> bool:
        """Put counters aboard a craft of their side in a hex. False if there is none to take them."""
        table, view = self._table, self._table.session.view
        boarding = [*(table.session.game.counters[id] for id in ids), *new]
        carriers = [
            each for each in view.stacks.get(hex, ()) if each.is_carrier and each.side is boarding[0].side
        ]
        if not carriers or any(each.is_carrier or each.is_marker for each in boarding):
            return False
        names = [f"{each.title}, {bulk(passengers(view, each))} of {each.value} PP" for each in carriers]
        craft = carriers[ask_which(table.window, "Aboard which?", names)]

        def embarked(game: Game) -> Game:
            try:
                return seamanship.embark(game, craft.id, ids, new, viewer=view.viewer)
            except Refusal as refusal:
                ask_to_overrule(table.window, refusal.note)
                return seamanship.embark(game, craft.id, ids, new, overrule=True, viewer=view.viewer)

        table.act(embarked)
        return True

    def _beached(self, game: Game, stack: Stack) -> Game:
        craft, bow = stack.first, front_sides(stack.first.facing)
        sides = sorted(beaching_sides(game.board, craft.hex), key=lambda side: side not in bow)
        names = [
            f"{craft.hex.neighbour(side)}: {'at its bow' if side in bow else 'they unload into the water'}"
            for side in sides
        ]
        return seamanship.beach(
            game, stack, sides[ask_which(self._table.window, "Beach against which hex?", names)]
        )
