"""Every counter that a side can have, on shelves."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from kakazu_gt.board import Board
from kakazu_gt.game.forces import Force, Troops
from kakazu_gt.game.sides import Side
from kakazu_gt.game.type_search import types_begun
from kakazu_gt.game.units import InfantryType, UnitType
from kakazu_gt.play.setup.counter_choices import counter_choices
from kakazu_gt.ui.setup.shelf import Shelf
from kakazu_gt.ui.widgets import flush_rows


class Palette(QWidget):
    """The palette passes on the signals of its shelves."""

    picked = Signal(object)
    picked_as_well = Signal(object)
    right_clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.shelves: list[Shelf] = []
        self._headings: list[QLabel] = []
        self._shown: object = None
        self._rows = flush_rows(self, spacing=2)
        self._rows.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)

    def offer(self, board: Board, side: Side, typed: str) -> None:
        """Only the counters that fit what is being typed are shown, unless none does."""
        wanted = set(types_begun(typed, side) or types_begun("", side))
        groups = {
            group: fitting
            for group, types in counter_choices(board, side).items()
            if (fitting := [each for each in types if each in wanted])
        }
        if (shown := (side, list(groups.items()))) == self._shown:
            return
        self._shown = shown
        while len(self.shelves) < len(groups):
            self._add_shelf()
        for number, (heading, shelf) in enumerate(zip(self._headings, self.shelves, strict=True)):
            group, types = list(groups.items())[number] if number < len(groups) else ("", [])
            heading.setText(f"<b>{group}</b>")
            heading.setVisible(bool(types))
            shelf.setVisible(bool(types))
            shelf.setAccessibleName(group)
            shelf.lay_out([Troops(each) for each in types], side, [_caption(each, types) for each in types])
        self._rows.activate()  # Left to itself, the layout squeezes the rows together for a frame or two.

    def light(self, held: Force) -> None:
        for shelf in self.shelves:
            shelf.light(held)

    def _add_shelf(self) -> None:
        heading, shelf = QLabel(), Shelf("Counters")
        shelf.picked.connect(self.picked)
        shelf.picked_as_well.connect(self.picked_as_well)
        shelf.right_clicked.connect(self.right_clicked)
        self._headings.append(heading)
        self.shelves.append(shelf)
        self._rows.addWidget(heading)
        self._rows.addWidget(shelf)


def _caption(type: UnitType, beside: list[UnitType]) -> str:
    """A caption tells apart the Infantry that prints one strength."""
    if not (isinstance(type, InfantryType) and type.strength):
        return ""
    alike = [each for each in beside if isinstance(each, InfantryType) and each.strength == type.strength]
    return type.name.split()[0] if len(alike) > 1 else ""
