"""The title, arrows and labels."""

from html import escape

from PySide6.QtWidgets import QLineEdit

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.design import Arrow
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import MOST_LETTERS
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.casualties import Withdraw
from kakazu_gt.play.design_edits import AddArrow, RemoveArrow, SetTitle
from kakazu_gt.play.placing import PlaceCounter
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import link, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.play.prompts import ask_text
from kakazu_gt.ui.tools.design_tools import StrokeTool
from kakazu_gt.ui.widgets import choice, explained


class ArrowsPanel(ToolPanel[StrokeTool]):
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(StrokeTool(planner, straight=True), "Arrows and labels")
        self._dispatcher = dispatcher
        self.title = explained(
            QLineEdit(placeholderText="The scenario's name", maxLength=MOST_LETTERS), "Title"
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
            (f"Arrow from {each.start} to {each.end}", f"arrow:{n}") for n, each in enumerate(view.arrows, 1)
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
        if title != self.tool.session.view.name:
            self._dispatcher.act(SetTitle(title), starts_game=True)

    def _drawn(self, hexes: list[Hex]) -> None:
        dispatcher, side = self._dispatcher, [*Side, None][self.side.currentIndex()]
        if hexes[0] != hexes[-1]:
            dispatcher.act(AddArrow(Arrow(hexes[0], hexes[-1], side)), starts_game=True)
            return
        with dispatcher.trying():
            if text := ask_text(dispatcher.window, "The label's text"):
                label = PlaceCounter(counter_types()["label"], Location(hexes[0]), name=text)
                dispatcher.act(label, starts_game=True)

    def _remove(self, target: str) -> None:
        kind, _, which = target.partition(":")
        self._dispatcher.act(RemoveArrow(int(which)) if kind == "arrow" else Withdraw((which,)))
