"""Moving the counters in hand, by the rules or in spite of them."""

from functools import partial
from itertools import combinations

from kakazu_gt.game.counters import Status
from kakazu_gt.game.location import Location, Place, location_words
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import DIRECTIONS, Hex
from kakazu_gt.rules.caves.lurkers import ambush
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.play import clearance, editing, tasks
from kakazu_gt.rules.play.moving import move
from kakazu_gt.rules.ruling import Note, capital
from kakazu_gt.rules.stacks.placement import stances
from kakazu_gt.rules.stacks.stack import Stack
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.landing.boats import Boats
from kakazu_gt.ui.play.asking import ask_to_overrule, ask_which
from kakazu_gt.ui.play.table import Table


class Moves:
    def __init__(self, table: Table, inquiry: Inquiry, boats: Boats) -> None:
        self._table, self._inquiry, self._boats = table, inquiry, boats
        self._task = partial(table.task, inquiry.hand)

    def go(self) -> None:
        """Along the kept path or, with none, to the hex pointed at."""
        inquiry = self._inquiry
        if inquiry.kept:
            self._take(inquiry.kept.location, inquiry.kept)
        elif inquiry.target and inquiry.target != inquiry.hand.hex:
            self.drop(Location(inquiry.target))
        else:
            self._table.said.emit("Point at a hex first, or click out a path.")

    def drop(self, at: Location) -> None:
        with self._table.trying():
            self._drop(at)

    def _drop(self, at: Location) -> None:
        inquiry = self._inquiry
        in_setup = not self._table.session.game.turn and inquiry.hand.ids and at.hex != inquiry.hand.hex
        done = self._boats.load(at.hex, inquiry.hand.ids) if in_setup else self._boats.run_in(at.hex)
        if done:
            return
        if (
            at.place is Place.OFF_MAP
            and inquiry.moving
            and inquiry.hand.picked[0].on_map
            and at.hex == inquiry.hand.hex
        ):
            self._task(lambda game, stack: editing.remove(game, stack.ids, eliminated=False))  # A2.6
            return
        inquiry.point_at(at.hex)
        answer = inquiry.answer()
        route = answer.route if answer and not at.place else None
        routes = [route, *answer.others] if route and answer else []
        if routes[1:] and any(
            each.location.underground or each.location.place is Place.ABOARD for each in routes
        ):
            names = [f"{self._words(each.location)}: {each.cost_text} MF" for each in routes]
            route = routes[ask_which(self._table.window, f"Where in {at.hex}?", names)]
        if route or not inquiry.start or at.hex != inquiry.start.hex or at.place:
            shown = route if route and inquiry.allows(route) and not (answer and answer.kept) else None
            if shown:  # So that it stays in sight while dice are asked for.
                inquiry.keep(shown)
            self._take(at, route, self._boats.out_of_reach(at.hex) or (answer.obstacle if answer else None))
            if shown and inquiry.kept is shown:
                inquiry.take_back()

    def change_stance(self) -> None:
        """To another part of the same hex."""
        hand, view = self._inquiry.hand, self._table.session.view
        choices = stances(view, hand.picked[0])
        names = [
            self._words(at) + f", facing {at.hex.neighbour(side)}" * (at.place is Place.CREST)
            for at, side in choices
        ]
        with self._table.trying():
            at, side = choices[ask_which(self._table.window, f"Where in {hand.hex}?", names)]
            reach = self._inquiry.reach
            ways = [each for each in (reach.next_steps(at.hex) if reach else []) if each.location == at]
            route = next(
                (each for each in ways if at.place is not Place.CREST or each.position.facing == side), None
            )
            barred = (
                each.step.ruling.refusal
                for each in (reach.special_ways() if reach else [])
                if each.step and each.location == at
            )
            self._take(at, route, next(barred, None), side if at.place is Place.CREST else None)

    def turn(self, hexspines: int) -> None:
        """A vehicle that is moving pays for it. Anything else just turns."""
        inquiry = self._inquiry
        stack = inquiry.hand.stack
        if not stack:
            inquiry.turn(hexspines)
        elif inquiry.moving and stack.first.is_vehicle:
            if not inquiry.keep_turn(hexspines):
                self._table.said.emit("It cannot turn that way here.")
        elif stack.first.faces or stack.first.is_marker:
            self._table.act(lambda game: editing.turn(game, stack.ids, hexspines))

    def double_time(self) -> None:
        self._task(tasks.declare_double_time)

    def stop(self) -> None:
        self._task(tasks.stop)

    def get_under_wire(self) -> None:
        self._task(lambda game, stack: tasks.get_under_wire(game, stack, self._table.dice))

    def free_from_bog(self) -> None:
        self._task(lambda game, stack: tasks.free_from_bog(game, stack, self._table.dice))

    def begin_clearance(self) -> None:
        self._task(self._clearance)

    def let_defence_fire(self) -> None:
        before = self._table.session.game
        self._table.act(ambush)
        self._pick_firers(before)

    def _clearance(self, game: Game, stack: Stack) -> Game:
        window, here, board = self._table.window, stack.first.hex, self._table.session.board
        near = [here, *(hex for _, hex in board.grid.sides(here))]
        hexes = [hex for hex in near if clearance.is_obstructed(self._table.session.view, hex)] or [here]
        hex = hexes[ask_which(window, "Clear which hex?", [str(each) for each in hexes])]
        if refusal := clearance.cannot_clear(game, stack, hex):
            ask_to_overrule(window, refusal)
        pairs = sorted(combinations(range(6), 2), key=lambda pair: hex.side_towards(here) not in pair)
        names = [" and ".join(self._beyond(hex, side) for side in pair) for pair in pairs]
        sides = pairs[ask_which(window, f"The way through {hex} is to run between:", names)]
        return clearance.begin_clearance(game, stack, hex, sides, overrule=True)

    def _words(self, at: Location) -> str:
        return capital(location_words(self._table.session.board, at))

    def _beyond(self, hex: Hex, side: int) -> str:
        other = hex.neighbour(side)
        return str(other) if other in self._table.session.board.grid else f"the {DIRECTIONS[side]} edge"

    def _take(
        self, to: Location, route: Route | None, obstacle: Note | None = None, facing: int | None = None
    ) -> None:
        """In setup, and for what does not move by itself, there is nothing to rule on."""

        def taken(game: Game, stack: Stack) -> Game:
            if not game.turn or not any(each.is_unit for each in stack.counters):
                return editing.relocate(game, stack.ids, to, facing)
            verdict = route and stack.referee.limits.judge(route)
            if route and verdict and verdict.mode is not None:
                return move(game, stack, route, self._table.dice, self._table.alert)
            refusal = (
                stack.refusal or obstacle or (verdict and verdict.note) or Note("It has no way there", "A4.1")
            )
            ask_to_overrule(self._table.window, refusal)
            faces = route.position.facing if route and stack.first.is_vehicle else facing
            return editing.relocate(game, stack.ids, to, faces, refusal)

        before = self._table.session.game
        self._task(taken)
        if self._table.fired_on:
            self._pick_firers(before)

    def _pick_firers(self, before: Game) -> None:
        """The units that have just left hiding to fire, so that the Fire tab starts from them."""
        hidden = {id for id, each in enumerate(before.counters) if each.is_unit and each.has(Status.HIDDEN)}
        firers = [
            each
            for each in self._table.session.view.counters
            if each.id in hidden and not each.has(Status.HIDDEN, Status.CONCEALED)
        ]
        if firers:
            self._inquiry.imagine(False)
            self._inquiry.select(firers[0].hex)
            self._inquiry.pick(each.id for each in firers if each.location == firers[0].location)
