"""One offboard battery. What few scenarios need is folded away."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit

from kakazu_gt.game.batteries import HIGHEST_LEVEL, LEAST_CALIBRE, MOST_CALIBRE, MOST_CHITS, Edge, Zigzag
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.rules.design.scenario_errors import Keys
from kakazu_gt.ui.design.scenario.fields import small_button
from kakazu_gt.ui.design.scenario.form_list import ItemForm
from kakazu_gt.ui.hex_names import shown
from kakazu_gt.ui.session import Session

_EDGES = [("Usual", None), *((each.capitalize(), each) for each in Edge)]
_BARRAGES = [("None", None), *((each.capitalize(), each) for each in Zigzag)]


class BatteryForm(ItemForm):
    def __init__(self, session: Session, keys: Keys) -> None:
        super().__init__(session, keys)
        self._side = Side(str(keys[0]))
        calibre = self.number("calibre", "Calibre", LEAST_CALIBRE, MOST_CALIBRE)
        calibre.setSuffix(" mm")
        smoke, wp = self.tick("smoke", "Smoke", "It has Smoke"), self.tick("wp", "WP", "It has WP")
        self.unfold = small_button("dots-horizontal", "Observer, chits and Pre-Registration", self.refresh)
        self.unfold.setCheckable(True)
        self.add(calibre, smoke, wp, self.unfold, self.remove_button("battery"), wide=wp)
        self._add_details()
        self.rows.addWidget(self.note(self._why_locked))
        self.rows.addWidget(self.error)
        self.fillers.append(lambda: self.setEnabled(not self._why_locked()))
        self.setFocusProxy(calibre)

    def _add_details(self) -> None:
        observer = self.typed(
            QLineEdit(placeholderText="By radio"),
            "An Offboard Observer's hex",
            lambda: shown(str(self.part.observer or "")),
            self._set_observer,
        )
        registered = self.typed(
            QLineEdit(placeholderText="No hexes"),
            "Pre-Registered hexes",
            lambda: shown(hex_list(self.part.registered)),
            self._register,
        )
        level = self.number("level", "The Observer's level", 0, HIGHEST_LEVEL)
        black, red = (
            self.number(key, f"Its {key} chits", -1, MOST_CHITS, "Usual") for key in ("black", "red")
        )
        edge = self.pick("edge", "Its Friendly Board Edge (G11.84)", _EDGES)
        barrage = self.pick("barrage", "Which way its Barrage zigzags (KR 9)", _BARRAGES)
        mortars = self.tick("mortars", "Battalion mortars", "They keep contact more easily (C1.22)")
        for row in (
            self.add(mortars, self.tick("naval", "Naval", "It fires for a Shipboard Observer (G14.6)")),
            self.add("Observer", observer, "level", level, wide=observer),
            self.add("Chits: black", black, "red", red),
            self.add("Pre-Registered", registered, wide=registered),
            self.add("Edge", edge, "Barrage", barrage),
        ):
            self.show_if(row, self.unfold.isChecked)

    def _why_locked(self) -> str:
        """A change from the enemy's view would wipe out the secrets that it does not show."""
        return "It cannot be changed in the enemy's view." if self.view.viewer is self._side.enemy else ""

    def _set_observer(self, text: str) -> None:
        self.put(replace(self.part, observer=self.view.board.grid.hex(text) if text else None))

    def _register(self, text: str) -> None:
        self.put(replace(self.part, registered=tuple(self.view.board.grid.hexes(text)) if text else ()))
