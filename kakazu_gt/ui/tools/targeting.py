"""Finishing an option by clicking the map."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.blasts import blasts_of
from kakazu_gt.overlays.marks import Marks, Trail
from kakazu_gt.render.shading import Shading, highlight
from kakazu_gt.ui.move_planner import MovePlanner

if TYPE_CHECKING:
    from kakazu_gt.play.action import Option
    from kakazu_gt.play.explanation import Target


class Targeting(QObject):
    """The `option` in hand has a blank on the map, and `chosen` is the place that was clicked for it.

    An option that the player asked for can be aimed at any hex. One that was only suggested takes a click on
    its `targets`, or on an enemy that it cannot hit and that shares his hex with no friend. Other clicks pick
    counters. `changed` is for targets, `aimed` for the place. An option that needs no aiming may be
    `previewed`, to show its odds. So may a refused one, to show why.
    """

    changed = Signal()
    aimed = Signal()

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self._planner, self._session = planner, planner.session
        self.option: Option | None = None
        self.targets: list[Target] = []
        self.chosen: Location | None = None
        self.asked_for = False
        self.previewed: Option | None = None
        self._view = planner.session.view
        planner.changed.connect(self._forget)

    @property
    def place(self) -> Location | None:
        """This is the place that was clicked or, failing that, the one under the pointer."""
        hex = self._planner.target
        if hex and hex == self._planner.selected and not self.targets_in(hex):
            return self.chosen  # The pointer was left there as the counters were picked.
        return self.chosen or (self._place_in(hex) if hex else None)

    def take(self, option: Option | None, asked_for: bool = False) -> None:
        if option or self.option:
            self.option, self.asked_for, self.chosen = option, asked_for, None
            self._find_targets()

    def preview(self, option: Option | None) -> None:
        option = None if option and option.blank and option.legal else option
        if option or self.previewed:
            self.previewed = option
            self.aimed.emit()

    def set_figure(self, field: str, value: int) -> None:
        assert self.option
        self.option = self.option.having(**{field: value})
        self._find_targets()

    def choose(self, at: Location | None) -> None:
        self.chosen = at
        self.aimed.emit()

    def targets_in(self, hex: Hex) -> list[Target]:
        return [each for each in self.targets if each.at.hex == hex]

    def finished(self) -> Option | None:
        """This is the option aimed at its `place`, with any refusal that it would meet there."""
        option, at = self.option, self.place
        if not (option and option.blank and at):
            return None
        from kakazu_gt.play.judging import judged

        action = option.filled_with(at)
        return next(iter(judged(self._session.view, [replace(option, action=action, blank=None)])), None)

    def click(self, hex: Hex) -> bool:
        """This says whether the click aimed the option."""
        at = self._place_in(hex)
        if at:
            self.choose(at)
        return at is not None

    def clear(self) -> bool:
        """This lets go of the place, or else of an option that was asked for. It says whether it did."""
        if self.chosen:
            self.choose(None)
        elif self.asked_for:
            self.take(None)
        else:
            return False
        return True

    def shading(self) -> Shading | None:
        view = self._session.view
        labels = {each.at.hex: each.label for each in reversed(self.targets)}
        capped = {hex for hex, blast in blasts_of(view) if blast.counter}
        occupied = view.stacks.keys() | {each.hex for each in view.caves}
        return highlight(view.board.grid, labels, occupied=occupied, capped=capped) if labels else None

    def marks(self, plain: Marks) -> Marks:
        """A target's label is painted again over the outline of the hex pointed at."""
        from kakazu_gt.play.action import Role

        pointed = self.chosen.hex if self.chosen else plain.pointed
        aimed = self.finished() if self.option and self.option.action.role is Role.SUPPORT else None
        area = tuple(aimed.action.blast_area(self._session.view)) if aimed and aimed.legal else ()
        figures = area or ((pointed,) if pointed else ())
        marks = replace(plain, pointed=None if area else pointed, figures=figures, blast_area=area)
        return replace(marks, trails=self._lines_of_fire())

    def _lines_of_fire(self) -> tuple[Trail, ...]:
        """A line runs to the target from each hex that would take part, and so shows a fire group."""
        from kakazu_gt.play.action import CounterAction

        at, view = self.place, self._session.view
        aimed = self.finished() if at and self.targets_in(at.hex) else None
        if not (at and aimed and aimed.legal and any(aimed.action.lines_of_sight(view))):
            return ()
        action = aimed.action.spelt_out(view)
        firers = view.named(action.counters) if isinstance(action, CounterAction) else []
        return tuple(
            Trail((hex, at.hex), shot=True) for hex in sorted({each.hex for each in firers} - {at.hex})
        )

    def _forget(self) -> None:
        """An option belongs to one position. All that shows it is about to hear of the change itself."""
        if self._session.view is not self._view:
            self._view = self._session.view
            self.option, self.targets, self.chosen, self.asked_for = None, [], None, False

    def _place_in(self, hex: Hex) -> Location | None:
        if targets := self.targets_in(hex):
            return targets[0].at
        if not self.asked_for and self._planner.selection.has_friends_in(hex):
            return None
        meant = self.option.action.place_in(self._session.view, hex) if self.option else None
        return meant or (Location(hex) if self.asked_for else None)

    def _find_targets(self) -> None:
        self.targets = list(self.option.action.targets(self._session.view)) if self.option else []
        self.changed.emit()
