"""A list in the scenario, such as a side's groups, with a small form for each item."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QToolButton, QVBoxLayout

from kakazu_gt.rules.design.scenario_errors import Keys
from kakazu_gt.ui.design.scenario.fields import small_button
from kakazu_gt.ui.design.scenario.form import Form
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.widgets import finish_typing


class ItemForm(Form):
    removal_wanted = Signal()

    def remove_button(self, thing: str) -> QToolButton:
        return small_button("close", f"Remove this {thing}", self.removal_wanted.emit)


class FormList(Form):
    """A form stays with its item as others come and go, and so does any text that waits in it."""

    def __init__(
        self,
        session: Session,
        keys: Keys,
        thing: str,
        new_form: Callable[[Session, Keys], ItemForm],
        new_item: Callable[[], Any],
    ) -> None:
        super().__init__(session, keys)
        self.forms: list[ItemForm] = []
        self._new_form, self._new_item = new_form, new_item
        self._items: tuple[Any, ...] = ()
        self._form_rows = QVBoxLayout()
        self._form_rows.setSpacing(10)
        self.rows.addLayout(self._form_rows)
        self.more = small_button("plus", f"Add a {thing}", self._append, f"Add a {thing}")
        self.add(self.more)
        self.rows.addWidget(self.error)

    def refresh(self) -> None:
        items = self.part
        pairs = list(zip(items, self._items, strict=False))
        place = next((at for at, (new, old) in enumerate(pairs) if new != old), len(pairs))
        self._items = items
        while len(self.forms) > len(items):
            self._drop(self.forms.pop(place))
        while len(self.forms) < len(items):
            self._insert(place)
        for number, form in enumerate(self.forms):
            form.keys = (*self.keys, number)
            form.refresh()
        super().refresh()

    def _insert(self, place: int) -> None:
        form = self._new_form(self.session, (*self.keys, place))
        form.zone_wanted.connect(self.zone_wanted)
        form.troubled.connect(self.troubled)
        form.removal_wanted.connect(lambda: self._remove(form))
        self.forms.insert(place, form)
        self._form_rows.insertWidget(place, form)
        form.show()

    def _drop(self, form: ItemForm) -> None:
        """A form's fields must hand over nothing as they lose the focus, since its item has gone."""
        for typing in form.typings:
            typing.let_go()
        form.blockSignals(True)
        form.hide()
        form.deleteLater()

    def _append(self) -> None:
        finish_typing()
        if self.attempt(lambda: self.put((*self.part, self._new_item()))):
            self.forms[-1].setFocus()

    def _remove(self, form: ItemForm) -> None:
        finish_typing()
        place = self.forms.index(form)
        self.attempt(lambda: self.put((*self.part[:place], *self.part[place + 1 :])))
