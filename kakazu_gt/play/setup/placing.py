"""Bringing counters into a game, and putting them somewhere by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.game.counters import Counter, identified, new_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId, check_id, free_letter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import UnitType
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, CounterAction, Option, Role, Selection
from kakazu_gt.play.edits.counter_edits import short_text
from kakazu_gt.play.input_checks import must_be_known, must_stand_alone
from kakazu_gt.play.movement.mines_to_judge import mines_met
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_entered, reveal_hidden_units
from kakazu_gt.play.weapons import weapon_taken
from kakazu_gt.rules.bounds import bounds
from kakazu_gt.rules.combat.armor.crews import as_set_up
from kakazu_gt.rules.combat.smoke.clouds import firing_side
from kakazu_gt.rules.landing.manifest import bulk, cannot_carry, passengers
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special.gt import is_tank_hunter, no_more_heroes
from kakazu_gt.rules.stacks.mines import on_the_ground
from kakazu_gt.rules.stacks.offmap_entry import inwards
from kakazu_gt.rules.stacks.placement import can_be_put, facing_named


@dataclass(frozen=True)
class PlaceCounter(Action):
    """A new counter goes to a Location, into the hands of a unit, or aboard a craft."""

    verb = "place"
    role = Role.BOOKKEEPING

    type: UnitType
    at: Location | None = None
    side: Side | None = None
    carried_by: CounterId | None = None
    aboard: CounterId | None = None
    facing: str = ""
    name: str = ""
    id: str = ""  # for the new counter

    def refusal(self, view: View) -> Note | None:
        counter = self.counter(view)
        if self.aboard:
            craft = view.by_id[self.aboard]
            if refusal := cannot_carry(craft, [*passengers(view, craft), counter]):
                return refusal
        return no_more_heroes(view) if is_tank_hunter(view, counter) else None

    def carry_out(self, game: Game) -> Game:
        view = seen_by(game, game.agenda.actor)
        counter = self.counter(view)
        if self.id in game.by_id:
            raise BadInput(f"The id {quoted(self.id)} is taken.", self.id)
        if counter.kind is None:  # A letter that avoided those of hidden units would tell of them.
            taken = {each.letter for each in view.counters if each.side is counter.side} - {""}
            counter = replace(counter, letter=free_letter(f"{counter.type.id} {counter.location}", taken))
        (counter,) = identified([counter], game.counters)
        if self.carried_by:
            return weapon_taken(game, self.carried_by, counter)
        game = with_heroes_counted(game, [counter]).added(counter)
        if self.aboard:
            return report(game, "embarked", [counter], craft=game.by_id[self.aboard])
        return report(game, "placed", [counter])

    def counter(self, view: View) -> Counter:
        """The new counter has no id or letter yet."""
        host = self._host(view)
        at = host.location if host else self.at
        if not at:
            raise BadInput("Say where it goes, with `at`, `carried_by` or `aboard`.")
        side = (host.side if host else self.side) or self.type.nationality or view.viewer
        counter = replace(new_counter(self.type, at, side), name=short_text(self.name), id=self.id)
        if not counter.side and counter.needs_side:
            raise BadInput(f"{self.type.name} needs a side: american or japanese.")
        counter = as_set_up(counter)
        if counter.kind is Kind.SMOKE:
            counter = replace(counter, fired_by=firing_side(view))
        if self.id:
            check_id(self.id)
        if view.viewer and side is view.viewer.enemy:
            counter = counter.marked(Status.HIDDEN, on=False)
        if self.carried_by and counter.kind is not Kind.WEAPON:
            raise BadInput(f"{self.type.name} cannot be carried.")
        if host and self.aboard:
            return _seated(counter, host)
        if not (host or can_be_put(view, counter, at)):
            raise BadInput(f"{self.type.name} cannot be put at {at}.")
        return _faced(view, counter, self.facing)

    def _host(self, view: View) -> Counter | None:
        """The host is the unit that is to carry the counter, or the craft that is to take it aboard."""
        host = view.by_id.get(self.carried_by or self.aboard or "")
        if self.carried_by and not (host and host.is_infantry and not self.aboard):
            raise BadInput("Only Infantry carries weapons.", self.carried_by)
        if self.aboard and not (host and host.is_carrier):
            raise BadInput(f"There is no craft {quoted(self.aboard)}.", self.aboard)
        return host


def with_heroes_counted(game: Game, new: Sequence[Counter]) -> Game:
    if heroes := sum(is_tank_hunter(game, each) for each in new):
        return replace(game, card=replace(game.card, heroes_used=game.card.heroes_used + heroes))
    return game


@dataclass(frozen=True)
class Embark(CounterAction):
    """Counters are put aboard a craft by hand, as in setup. In play, Infantry boards by moving."""

    verb = "embark"
    role = Role.BOOKKEEPING

    aboard: CounterId

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if selection.counters and selection.hex and not view.turn:
            for craft in craft_for(view, selection.hex, selection.counters):
                if any(each.aboard != craft.id for each in selection.counters):
                    yield Option(cls(selection.ids, craft.id), f"Aboard the {room_in(view, craft)}")

    def refusal(self, view: View) -> Note | None:
        craft, boarding = view.by_id.get(self.aboard), view.named(self.counters)
        if not (craft and craft.is_carrier):
            raise BadInput(f"There is no craft {quoted(self.aboard)}.", self.aboard)
        must_be_known(boarding)
        must_stand_alone(view, boarding)
        staying = [each for each in passengers(view, craft) if each.id not in self.counters]
        return cannot_carry(craft, [*staying, *(_seated(each, craft) for each in boarding)])

    def carry_out(self, game: Game) -> Game:
        craft = game.by_id[self.aboard]
        seated = [_seated(each, craft) for each in game.named(self.counters)]
        return report(game.changed(*seated), "embarked", seated, craft=craft)


def put_by_hand(game: Game, counters: Sequence[Counter], to: Location, facing: str) -> Game:
    """The counters go to a Location at no cost. In play, a unit still meets whatever is hidden there."""
    moved = [_put(game, each, to, facing) for each in counters]
    first = counters[0]
    start = [] if first.location.underground else [Location(first.hex)]
    game = report(game.changed(*moved), "put", moved, before=counters, path=[*start, moved[0].location])
    if game.turn and first.is_unit and not to.underground:
        game = reveal_entered(reveal_hidden_units(game, to, first.side), to, first)
        if on_the_ground(to):
            game = mines_met(game, [each.id for each in counters], [to.hex])
    return game


def _put(game: Game, counter: Counter, to: Location, facing: str) -> Counter:
    there = to
    if not can_be_put(game, counter, to):  # A Crest's facing is not for the tank that stays in the gully.
        there, facing = Location(to.hex), ""
    if game.turn and there.hex != counter.hex:
        counter = replace(counter, labor=0)  # B24.8
    cave = game.cave_at(there)
    if there.buried or (cave and (cave.hidden or not game.turn)):  # G11.3
        counter = counter.revealed().marked(Status.HIDDEN)
    counter = counter.marked(Status.BEACHED, Status.STOPPED, Status.AGROUND, on=False)
    counter = replace(counter.at(there), clearing=(), bypassing=None, beached_across=None, levels_to_climb=0)
    if facing or not counter.faces:
        return _faced(game, counter, facing)
    return counter


def _faced(situation: Situation, counter: Counter, facing: str) -> Counter:
    """A vehicle that waits off the map faces onto it, unless it is told otherwise."""
    if counter.faces and not (counter.on_map or facing):
        return replace(counter, facing=inwards(situation.board.grid, bounds(situation), counter.hex))
    return replace(counter, facing=facing_named(situation.board, counter, facing))


def _seated(counter: Counter, craft: Counter) -> Counter:
    if counter.is_marker or counter.is_carrier:
        raise BadInput(f"{counter.title} cannot be a Passenger.")
    aboard = counter.at(Location(craft.hex, Place.ABOARD))
    return replace(aboard, aboard=craft.id, facing=0, clearing=(), bypassing=None, levels_to_climb=0)


def craft_for(view: View, hex: Hex, boarding: Sequence[Counter]) -> list[Counter]:
    if any(each.is_carrier or each.is_marker for each in boarding):
        return []
    return [each for each in view.stacks.get(hex, ()) if each.is_carrier and each.side is boarding[0].side]


def room_in(view: View, craft: Counter) -> str:
    return f"{craft.title}, {bulk(passengers(view, craft))} of {craft.capacity} PP"
