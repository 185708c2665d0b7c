"""The title, arrows and labels."""

from html import escape

from PySide6.QtWidgets import QLineEdit

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.design import Arrow
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.design.zones import titled, with_arrow, without_arrow
from kakazu_gt.rules.play import editing
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.markup import link, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.play.asking import ask_text
from kakazu_gt.ui.play.table import Table
from kakazu_gt.ui.tools.design_tools import StrokeTool
from kakazu_gt.ui.widgets import choice, explained


class ArrowsPanel(ToolPanel[StrokeTool]):
    def __init__(self, inquiry: Inquiry, table: Table) -> None:
        super().__init__(StrokeTool(inquiry, straight=True), "Arrows and labels")
        self._table = table
        self.title = explained(
            QLineEdit(placeholderText="The scenario's name", maxLength=editing.MOST_LETTERS), "Title"
        )
        self.side = choice("Whose arrows", ["American", "Japanese", "Neither side's"])
        self.add_row("Title", self.title)
        self.add_row("Arrows", self.side)
        self.title.editingFinished.connect(self._name)
        self.tool.stroked.connect(self._drawn)
        self.page.followed.connect(self._remove)

    def report(self) -> str:
        view = self.tool.session.view
        if not self.title.hasFocus():
            self.title.setText(view.name)
        lines = [
            (f"Arrow from {each.start} to {each.end}", f"arrow:{n}") for n, each in enumerate(view.arrows)
        ]
        lines += [
            (f"“{each.name}” in {each.hex}", f"label:{each.id}")
            for each in view.counters
            if each.kind is Kind.LABEL
        ]
        listed = "".join(f"<p>{escape(words)} &nbsp;{link(target, 'remove')}</p>" for words, target in lines)
        return tag("h2", "Drag for an arrow, or click for a label") + listed

    def _name(self) -> None:
        title = self.title.text().strip()
        if title != self.tool.session.game.name:
            self.tool.session.start_playing()
            self._table.act(lambda game: titled(game, title))

    def _drawn(self, hexes: list[Hex]) -> None:
        table, side = self._table, [*Side, None][self.side.currentIndex()]
        with table.trying():
            text = ask_text(table.window, "The label's text") if hexes[0] == hexes[-1] else None
            table.session.start_playing()
            if text is None:
                table.act(lambda game: with_arrow(game, Arrow(hexes[0], hexes[-1], side)))
            elif text:
                label = Counter(counter_types()["label"], Location(hexes[0]), name=text)
                table.act(lambda game: editing.place(game, label))

    def _remove(self, target: str) -> None:
        kind, number = target.split(":")
        self._table.act(
            lambda game: (
                without_arrow(game, int(number)) if kind == "arrow" else editing.remove(game, [int(number)])
            )
        )
