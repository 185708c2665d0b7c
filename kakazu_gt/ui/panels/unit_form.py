"""Picking the unit, and how it stands and moves."""

from itertools import groupby

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from kakazu_gt.files.resources import unit_types
from kakazu_gt.game.location import Location, Place, location_words, locations
from kakazu_gt.game.units import Inexperience, Infantry, InfantryType, Mover, Pace, Vehicle, VehicleType
from kakazu_gt.hexgrid import facing_name
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.widgets import explained

_COMPASS = ("north-east", "east", "south-east", "south-west", "west", "north-west")
_EXPERIENCE = {"Experienced": None, "Green": Inexperience.GREEN, "Conscript": Inexperience.CONSCRIPT}


class UnitForm(QWidget):
    """Only the controls that apply to the unit are shown."""

    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__()
        self._inquiry = inquiry
        self._stances: list[tuple[Location | None, int | None]] = []
        self.type = _choice("Unit type", [])
        self.pace = _choice("Kind of move", list(Pace))
        self.experience = _choice(
            "Green and Conscript units are Inexperienced, with 3 MF (A19.31)", list(_EXPERIENCE)
        )
        self.stance = _choice("Where in the hex it starts, and how it faces", [])
        self.leader = _switch("Leader", "It moves with a leader: +2 MF, and his IPC (A4.12)")
        self.wounded = _switch("Wounded", "3 MF, and no Double Time (A17.2)")
        self.double_time = _switch("Double Time", "Also show where +2 MF would take it (A4.5)")
        self.cx = _switch("CX", "It begins the phase exhausted (A4.51)")
        self.buttoned_up = _switch("Buttoned up", "A road costs 1 MP, not ½ (D2.16)")
        self.portage = explained(QSpinBox(suffix=" PP"), "Portage", "Portage points carried (A4.4)")
        self.double_time.setChecked(True)
        self._list_types()
        self._lay_out()
        self._show_controls()
        for box in (self.type, self.pace, self.experience):
            box.currentIndexChanged.connect(self._edited)
        for switch in (self.leader, self.wounded, self.double_time, self.cx, self.buttoned_up):
            switch.toggled.connect(self._edited)
        self.portage.valueChanged.connect(self._edited)
        self.stance.currentIndexChanged.connect(lambda index: inquiry.place(*self._stances[index]))
        inquiry.changed.connect(self._list_stances)
        self._list_stances()

    def pick(self, id: str) -> None:
        self.type.setCurrentIndex(self.type.findData(id))

    def _list_types(self) -> None:
        model = QStandardItemModel(self)
        for group, types in groupby(unit_types().values(), lambda type: type.group):
            heading = QStandardItem(group)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            model.appendRow(heading)
            for type in types:
                item = QStandardItem(type.label)
                item.setData(type.id, Qt.ItemDataRole.UserRole)
                model.appendRow(item)
        self.type.setModel(model)
        self.type.setMaxVisibleItems(24)
        self.type.view().setMinimumWidth(260)
        self.pick(self._inquiry.mover.type.id)

    def _lay_out(self) -> None:
        rows = QVBoxLayout(self)
        rows.setContentsMargins(8, 6, 8, 6)
        rows.setSpacing(4)
        for widgets in (
            (self.type, self.pace),
            (self.leader, self.wounded, self.double_time, self.cx, self.portage),
            (self.experience, self.stance, self.buttoned_up),
        ):
            row = QHBoxLayout()
            for widget in widgets:
                row.addWidget(widget, stretch=isinstance(widget, QComboBox))
            rows.addLayout(row)

    def _edited(self) -> None:
        self._show_controls()
        self._inquiry.set_mover(self._mover())

    def _show_controls(self) -> None:
        type = unit_types()[self.type.currentData()]
        on_foot = isinstance(type, InfantryType)
        smc = isinstance(type, InfantryType) and type.is_smc
        for widget in (self.pace, self.double_time, self.cx, self.portage):
            widget.setVisible(on_foot)
        self.leader.setVisible(on_foot and not smc)
        self.wounded.setVisible(smc)
        self.experience.setVisible(isinstance(type, InfantryType) and not smc and not type.strength)
        self.buttoned_up.setVisible(isinstance(type, VehicleType) and type.armored)
        self.double_time.setEnabled(self.pace.currentText() == Pace.NORMAL)
        with QSignalBlocker(self.portage):
            self.portage.setMaximum(2 if smc else 20)  # A4.42

    def _mover(self) -> Mover:
        def on(switch: QCheckBox) -> bool:
            return switch.isChecked() and not switch.isHidden()

        type = unit_types()[self.type.currentData()]
        if isinstance(type, VehicleType):
            return Vehicle(type, on(self.buttoned_up))
        assert isinstance(type, InfantryType)
        return Infantry(
            type,
            pace=Pace(self.pace.currentText()),
            inexperience=None if self.experience.isHidden() else _EXPERIENCE[self.experience.currentText()],
            leader=on(self.leader),
            wounded=on(self.wounded),
            cx=on(self.cx),
            double_time=on(self.double_time),
            portage=self.portage.value(),
        )

    def _list_stances(self) -> None:
        inquiry = self._inquiry
        stances = self._vehicle_stances() if isinstance(inquiry.mover, Vehicle) else self._infantry_stances()
        self._stances = list(stances)
        with QSignalBlocker(self.stance):
            self.stance.clear()
            self.stance.addItems(list(stances.values()))
            if (inquiry.start, inquiry.facing) in stances:
                self.stance.setCurrentIndex(self._stances.index((inquiry.start, inquiry.facing)))
        self.stance.setVisible(len(stances) > 1)

    def _infantry_stances(self) -> dict[tuple[Location | None, int | None], str]:
        inquiry = self._inquiry
        stances: dict[tuple[Location | None, int | None], str] = {}
        for location in locations(inquiry.board, inquiry.start.hex) if inquiry.start else []:
            if location.place is Place.CREST:
                for side in inquiry.referee.survey.crest_sides(location.hex):
                    stances[location, side] = f"Crest, facing {location.hex.neighbour(side)}"
            else:
                ground = inquiry.referee.survey.ground(location)
                where = (
                    "on the deck" if ground.pier or ground.bridge else location_words(inquiry.board, location)
                )
                stances[location, None] = f"Starts {where}"
        return stances

    def _vehicle_stances(self) -> dict[tuple[Location | None, int | None], str]:
        inquiry = self._inquiry
        places = locations(inquiry.board, inquiry.start.hex) if inquiry.start else [None]
        stances: dict[tuple[Location | None, int | None], str] = {}
        for at in places:
            if at and at.place and inquiry.referee.cannot_stand(at):
                continue
            verb = "Under it, facing" if at and at.place else "Facing"
            stances[at, None] = f"{verb} any way"
            for facing, compass in enumerate(_COMPASS):
                stances[at, facing] = f"{verb} {compass}" + (
                    f" ({facing_name(at.hex, facing)})" if at else ""
                )
        return stances


def _choice(tip: str, items: list[str]) -> QComboBox:
    box = explained(QComboBox(minimumContentsLength=8), tip, tip)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(items)
    return box


def _switch(text: str, tip: str) -> QCheckBox:
    return explained(QCheckBox(text), text, tip)
