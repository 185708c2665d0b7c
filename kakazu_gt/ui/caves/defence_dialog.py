"""Asking what kind of secret defence to set up."""

import secrets

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QVBoxLayout,
)

from kakazu_gt.errors import BadInput
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.play.defence import SetUpDefence, areas_of
from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.widgets import number, ok_and_cancel

_EDGES = {"The north edge": 0, "The east edge": 1, "The south edge": 3, "The west edge": 4}
_ROSTER = {
    "japanese-elite-squad": 0,
    "japanese-1st-squad": 5,
    "japanese-2nd-squad": 2,
    "japanese-conscript-squad": 0,
    "japanese-elite-hs": 0,
    "japanese-1st-hs": 0,
    "japanese-2nd-hs": 0,
    "japanese-crew": 3,
    "japanese-leader-10-1": 0,
    "japanese-leader-9-1": 1,
    "japanese-leader-9-0": 0,
    "japanese-leader-8-0": 1,
    "lmg": 2,
    "japanese-mmg": 1,
    "japanese-hmg": 1,
    "japanese-mortar": 1,
    "dc": 0,
    "gun": 0,
}


class DefenceDialog(QDialog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__(dispatcher.window)
        self.setWindowTitle("A secret defence")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session = dispatcher.session
        presets = bool(session.board.complexes)
        self.caves, self.mortars = number("Caves", 1, 200, 10), number("Mortar Caves", 0, 20 * presets, 1)
        self.seed = number("Seed", 1, 999_999, 1 + secrets.randbelow(999_999))
        self.seed.setToolTip("The same answers and seed give the same defence")
        self.areas = {name: QCheckBox(name) for name in areas_of(session.view)}
        for name in session.view.complexes or list(self.areas)[:2]:
            self.areas[name].setChecked(True)
        self.entry = QComboBox(editable=True)
        self.entry.addItems(list(_EDGES))
        self.entry.setAccessibleName("Where the Americans enter")
        self.entry.setToolTip("An edge, or hexes such as G4-6, H4-5")
        self.roster = {
            counter_types()[id]: number(counter_types()[id].label, 0, 200, n) for id, n in _ROSTER.items()
        }
        self.trouble = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.trouble.setStyleSheet("color: #d32f2f")
        self._lay_out()

    def accept(self) -> None:
        """If it cannot be done, the dialog stays and says why."""
        session, side = self._session, self._session.side
        try:
            defence = SetUpDefence(
                self.caves.value(),
                _entry(session.board.grid, self.entry.currentText()),
                self.mortars.value(),
                tuple(name for name, box in self.areas.items() if box.isChecked()),
                tuple(Troops(type, box.value()) for type, box in self.roster.items() if box.value()),
                self.seed.value(),
            )
            session.start_playing()
            session.look_as(Side.AMERICAN)
            session.act(defence)
        except BadInput as error:
            session.look_as(side)
            self.trouble.setText(str(error))
            return
        super().accept()

    def _lay_out(self) -> None:
        areas, roster, form = QGridLayout(), QGridLayout(), QFormLayout()
        for place, box in enumerate(self.areas.values()):
            areas.addWidget(box, *divmod(place, 4))
        for place, (type, count) in enumerate(self.roster.items()):
            column, row = divmod(place, 6)
            roster.addWidget(count, row, 2 * column)
            roster.addWidget(QLabel(type.label), row, 2 * column + 1)
        form.addRow("&Caves", self.caves)
        form.addRow("&Mortar Caves", self.mortars)
        form.addRow("Complexes", areas)
        form.addRow("The &Americans come from", self.entry)
        form.addRow("&Seed", self.seed)
        buttons = ok_and_cancel(self)
        buttons.button(QDialogButtonBox.StandardButton.Ok).setText("Set it up")
        rows = QVBoxLayout(self)
        rows.addWidget(
            QLabel("The caves are sited and garrisoned unseen, and you are given the American view.")
        )
        rows.addLayout(form)
        rows.addWidget(QLabel("<b>Garrison</b>"))
        rows.addLayout(roster)
        rows.addWidget(self.trouble)
        rows.addWidget(buttons)


def _entry(grid: Grid, text: str) -> frozenset[Hex]:
    if text not in _EDGES:
        return frozenset(grid.hexes(text))
    side = _EDGES[text]
    sides = (side,) if side % 3 == 0 else (side, side + 1)
    return frozenset(hex for hex in grid if all(hex.neighbour(each) not in grid for each in sides))
