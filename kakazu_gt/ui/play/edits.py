"""Placing, marking and removing counters."""

from dataclasses import replace

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import Counter, Status, new_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, location_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import InfantryType, UnitType
from kakazu_gt.rules.caves.complexes import complex_over
from kakazu_gt.rules.landing.shore import cannot_mark
from kakazu_gt.rules.play import editing
from kakazu_gt.rules.special.gt import is_tank_hunter, no_more_heroes
from kakazu_gt.rules.stacks.offmap_entry import inwards
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.landing.boats import Boats
from kakazu_gt.ui.play.asking import ask_number, ask_text, ask_to_overrule, ask_which
from kakazu_gt.ui.play.table import Table

_VALUES = {Kind.WEAPON: "Portage, in PP", Kind.SMOKE: "Hindrance"}
_VALUES |= dict.fromkeys((Kind.FOXHOLE, Kind.TRENCH, Kind.PILLBOX), "Squads that it holds")


class Edits:
    def __init__(self, table: Table, inquiry: Inquiry, boats: Boats) -> None:
        self._boats = boats
        self._table, self._inquiry, self._hand = table, inquiry, inquiry.hand

    @property
    def weapons(self) -> list[tuple[Counter, int]]:
        """Each that a picked unit carries: the unit, and the weapon's place in its load."""
        return [(each, number) for each in self._hand.picked for number in range(len(each.load))]

    @property
    def reducible(self) -> list[Counter]:
        return [
            each for each in self._hand.picked if isinstance(each.type, InfantryType) and each.type.reduced
        ]

    @property
    def valued(self) -> list[tuple[Counter, int | None]]:
        """Counters with a number to change, and the weapons that they carry."""
        own = [(each, None) for each in self._hand.picked if each.kind in _VALUES or each.is_carrier]
        return [*own, *self.weapons]

    @property
    def takings(self) -> list[tuple[Counter, Counter]]:
        """Each weapon lying in the hex, with each picked unit that could take it."""
        lying = [each for each in self._hand.here if each.kind is Kind.WEAPON]
        return [(weapon, unit) for weapon in lying for unit in self._hand.picked if unit.is_infantry]

    def may_mark(self, status: Status) -> bool:
        """Nobody hides the other side's counters from himself."""
        stack = self._hand.stack
        own = stack is not None and not (stack.moved_by_opponent and status is Status.HIDDEN)
        return own and any(status in each.statuses for each in self._hand.picked)

    def place(self, type: UnitType, side: Side, at: Location) -> None:
        """A weapon goes to Infantry of its side in the hex."""
        table, counter = self._table, new_counter(type, at, side)
        if table.session.side is side.enemy:
            counter = counter.marked(Status.HIDDEN, on=False)
        if not counter.is_unit:
            counter = counter.at(Location(at.hex))
        with table.trying():
            if counter.kind is Kind.LABEL:
                counter = replace(counter, name=ask_text(table.window, "The label's text"))
            if is_tank_hunter(table.session.game, counter) and (spent := no_more_heroes(table.session.view)):
                ask_to_overrule(table.window, spent)
            counter = self._housed(counter)
            if counter.faces and not counter.on_map:
                counter = replace(counter, facing=inwards(table.session.board.grid, at.hex))
            here = table.session.view.stacks.get(at.hex, [])
            units = [each for each in here if each.is_infantry and each.side is side]
            if counter.kind is Kind.WEAPON and units:
                carrier = self._one_of(units, "Who carries it?")
                table.act(lambda game: editing.give(game, counter, carrier.id))
                self._inquiry.select(at.hex)
            elif self._boats.load(at.hex, new=[counter]):
                self._inquiry.select(at.hex)
            else:
                table.act(lambda game: editing.place(game, counter))
                placed = [
                    each.id for each in table.session.view.stacks.get(counter.hex, []) if each.type == type
                ]
                self._inquiry.select(counter.hex)
                self._inquiry.pick(placed[-1:] or self._hand.ids)

    def mark(self, status: Status) -> None:
        """On for all, unless all have it."""
        able = [each for each in self._hand.picked if status in each.statuses]
        on = not all(each.has(status) for each in able)
        view = self._table.session.view
        refusals = (cannot_mark(view.board, each, status, view.night) for each in able if on and view.turn)
        with self._table.trying():
            if refusal := next(filter(None, refusals), None):
                ask_to_overrule(self._table.window, refusal)
            self._table.act(lambda game: editing.mark(game, [each.id for each in able], status, on, refusal))

    def remove(self, eliminated: bool = True) -> None:
        self._table.act(lambda game: editing.remove(game, self._hand.ids, eliminated))

    def capture(self) -> None:
        self._table.act(lambda game: editing.capture(game, self._hand.ids[0]))

    def reduce(self) -> None:
        with self._table.trying():
            unit = self._one_of(self.reducible, "Which loses a step?")
            self._table.act(lambda game: editing.reduce(game, unit.id, counter_types()))

    def rename(self) -> None:
        with self._table.trying():
            counter = self._one_of(self._hand.picked, "Name which?")
            name = ask_text(self._table.window, "Its name or text", counter.name)
            self._table.act(lambda game: editing.rename(game, counter.id, name))

    def change_value(self) -> None:
        things = [each if number is None else each.load[number] for each, number in self.valued]
        with self._table.trying():
            which = ask_which(self._table.window, "Change which?", [each.title for each in things])
            (counter, weapon), thing = self.valued[which], things[which]
            value = ask_number(
                self._table.window, _VALUES[thing.kind] if thing.kind else "Capacity, in PP", thing.value
            )
            self._table.act(lambda game: editing.set_value(game, counter.id, value, weapon))

    def drop_weapon(self) -> None:
        names = [f"{each.load[number].title}, from {each.title}" for each, number in self.weapons]
        with self._table.trying():
            unit, number = self.weapons[ask_which(self._table.window, "Drop which?", names)]
            self._table.act(lambda game: editing.drop(game, unit.id, number))

    def take_weapon(self) -> None:
        names = [f"{weapon.title}, to {unit.title}" for weapon, unit in self.takings]
        with self._table.trying():
            weapon, unit = self.takings[ask_which(self._table.window, "Pick up which?", names)]
            self._table.act(lambda game: editing.give(game, weapon, unit.id, weapon.id))

    def _housed(self, counter: Counter) -> Counter:
        """Japanese Infantry or a Gun that is dropped on a cave may go in it."""
        session, side = self._table.session, counter.side
        caves = [c.location for c in session.view.caves if c.hex == counter.hex and not c.eliminated]
        fits = counter.is_infantry or counter.kind is Kind.GUN
        if not (caves and fits and side is Side.JAPANESE and session.side is not Side.AMERICAN):
            return counter
        complex = complex_over(session.view, counter.hex)
        places = [*caves, *([complex.location] if complex else []), counter.location]
        names = [
            f"In {location_words(session.board, at)}" if at.underground else "Above ground" for at in places
        ]
        return new_counter(counter.type, places[ask_which(self._table.window, "Where?", names)], side)

    def _one_of(self, counters: list[Counter], question: str) -> Counter:
        return counters[ask_which(self._table.window, question, [each.title for each in counters])]
