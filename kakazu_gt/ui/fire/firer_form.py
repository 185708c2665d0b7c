"""Who fires an Infantry attack: the picked counters, units named by their types, or typed figures."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.forces import Force, Troops
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.typed_forces import UnclearItem, read_force
from kakazu_gt.play.combat.fire.imagined_fire import check_firers
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.widgets import explained, number, switch

_USUAL_FIRER, _USUAL_RANGE = "6-6-6", 6


class FirerForm(QObject):
    """Naming firers clears a typed FP, and typing a FP clears the names."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.names = explained(QLineEdit(), "Firers", "Units and weapons of one side: 2 x 6-6-6, MMG, 9-1")
        self.error = FieldError()
        self.fp = explained(QDoubleSpinBox(decimals=1, maximum=99), "Firepower")
        self.fp.setSpecialValueText("–")
        self.range = number("Normal Range", 1, 30, _USUAL_RANGE)
        self.led = switch("Directed", "A leader directs it, so it does not cower on doubles (A7.9)")
        self.named: Force = ()
        self.names.textChanged.connect(self._name)
        self.fp.valueChanged.connect(self._type_fp)
        self.range.valueChanged.connect(self.changed)
        self.led.toggled.connect(self.changed)
        self.start_afresh([])

    def start_afresh(self, picked: Sequence[Counter]) -> None:
        """Nothing is kept from the last firer. With no counters picked, a squad is imagined."""
        with QSignalBlocker(self):
            self.fp.setValue(0)
            self.range.setValue(_USUAL_RANGE)
            self.led.setChecked(False)
            self.names.setText("" if picked else _USUAL_FIRER)
            self._type_fp()
        hint = "The picked counters" if types_of(picked) else "2 x 6-6-6, MMG, 9-1"
        self.names.setPlaceholderText(hint)

    def _name(self, text: str) -> None:
        self.named = ()
        with self.error.catching():
            named = _either_sides_force(text)
            check_firers(named)
            self.named = named
        if text:
            self.fp.setValue(0)
        self.changed.emit()

    def _type_fp(self) -> None:
        typed = self.fp.value() > 0
        if typed:
            self.names.clear()
        self.range.setEnabled(typed)
        self.led.setEnabled(typed)
        self.changed.emit()


def types_of(picked: Sequence[Counter]) -> Force:
    """Only unbroken Infantry has FP that can be worked out."""
    return tuple(
        Troops(unit.type, load=tuple(Troops(each.type) for each in unit.load))
        for unit in picked
        if unit.is_infantry and not unit.has(Status.BROKEN)
    )


def _either_sides_force(text: str) -> Force:
    """If neither side's counters fit, the reading that got further says why."""
    troubles: list[BadInput] = []
    for side in (Side.AMERICAN, Side.JAPANESE):
        try:
            return read_force(text, side)
        except BadInput as trouble:
            troubles.append(trouble)
    raise max(troubles, key=lambda each: each.start if isinstance(each, UnclearItem) else 0)
