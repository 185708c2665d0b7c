"""Direct fire: on the IFT, by To Hit at a cave, or with a Thrown DC."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDoubleSpinBox, QPushButton

from kakazu_gt.game.location import Place, location_words
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.game.units import InfantryType
from kakazu_gt.rules.combat.charges import throw
from kakazu_gt.rules.combat.exposure import Exposure, likely_exposure
from kakazu_gt.rules.combat.shots import (
    Shot,
    can_direct,
    inherent_fp,
    prep_fired,
    resolve,
    small_arms,
)
from kakazu_gt.rules.combat.to_hit import to_hit
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.revealing import reveal_cover, reveal_firers
from kakazu_gt.rules.ruling import Note, capital, percent, signed, total
from kakazu_gt.rules.sight.findings import LineOfSight, Verdict
from kakazu_gt.rules.special.kr import caves_beside
from kakazu_gt.ui.fire.attack_report import attacks_table, drm_rows, latest, remarks
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.markup import band, paragraph, table, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.play.table import Table
from kakazu_gt.ui.tools.shot_tool import ShotTool
from kakazu_gt.ui.widgets import choice, explained, number, relist, switch

Working = tuple[str, Callable[[Game], Game]]  # The arithmetic, and the action that rolls for it.

# By the columns lost.
_COWERING: tuple[list[Note], ...] = (
    [],
    [Note("The odds allow for cowering", "A7.9")],
    [Note("The odds allow for cowering, by two columns for the Inexperienced", "A19.33")],
)


class ShotKind(StrEnum):
    IFT = "Infantry fire (IFT)"
    TO_HIT = "To Hit a cave: Gun or LATW"
    DC = "Thrown DC at a cave"


class ShotPanel(ToolPanel[ShotTool]):
    def __init__(self, inquiry: Inquiry, table: Table) -> None:
        super().__init__(ShotTool(inquiry), "Attack")
        self._table, self._kind = table, ShotKind.IFT
        self._action: Callable[[Game], Game] | None = None
        self._firers: object = None
        self._aimed: object = None
        self.target, self.roll = choice("Target", []), QPushButton("Roll")
        self.fp = explained(QDoubleSpinBox(decimals=1, minimum=0.5, maximum=99, value=6), "Firepower")
        self.range = number("Normal Range", 1, 30, 6)
        self.number = number("Modified To Hit Number", -9, 20, 8)
        self.drm = number("Leadership and any other DRM", -9, 20, 0)
        self.exposure = choice("For FFNAM and FFMO in Defensive First Fire", list(Exposure))
        self.area = switch("Area Fire", "For any cause that the working below does not list")
        self.advancing = switch("AFPh", "Advancing Fire, unless it is Opportunity Fire (A7.24, A23.62)")
        self.led = switch("Directed", "A leader directs it, so it does not cower on doubles (A7.9)")
        self.heroic, self.moving = switch("Heroic or Fanatic", ""), switch("From a moving vehicle", "")
        self._rows = {
            self.add_row("FP", self.fp, "Normal Range", self.range): {ShotKind.IFT},
            self.add_row(self.area, self.advancing, self.led): {ShotKind.IFT, ShotKind.DC},
            self.add_row("The target is", self.exposure): {ShotKind.IFT},
            self.add_row("Modified To Hit Number", self.number): {ShotKind.TO_HIT},
            self.add_row("Other DRM", self.drm): {ShotKind.IFT, ShotKind.TO_HIT},
            self.add_row(self.heroic, self.moving): {ShotKind.DC},
        }
        self.add_row("At", self.target, self.roll)
        for box in (self.fp, self.range, self.number, self.drm):
            box.textChanged.connect(self.refresh)
        for each in (self.area, self.advancing, self.led, self.heroic, self.moving):
            each.toggled.connect(self.refresh)
        self.exposure.currentIndexChanged.connect(self.refresh)
        self.target.activated.connect(self.tool.want)
        self.roll.clicked.connect(lambda: table.act(self._rolled))
        self.set_kind(self._kind)

    def set_kind(self, kind: ShotKind) -> None:
        self._kind = kind
        for row, kinds in self._rows.items():
            row.setVisible(kind in kinds)
        for each in (self.area, self.led):
            each.setVisible(kind is ShotKind.IFT)
        self.refresh()

    def report(self) -> str:
        self._take_firers()
        tool, line, self._action = self.tool, self.tool.line(), None
        board = tool.session.board
        targets = tool.targets
        relist(self.target, [location_words(board, each) for each in targets])
        self.target.setCurrentIndex(targets.index(line.to) if line else -1)
        if not line:
            self.roll.setEnabled(False)
            html = tag("h2", "Now click the target" if tool.viewer else "Click the firer's hex")
            return html + tag("p", "Esc lets go of the target, and then of the firer.", "quiet")
        html = tag("h2", f"{capital(location_words(board, line.origin))} at {location_words(board, line.to)}")
        html += tag("p", f"Range {line.range}, {line.headline}.", "bad" * (line.verdict is Verdict.CLOSE))
        try:
            working, self._action = self._worked(line)
        except Refusal as refusal:
            working = paragraph(refusal.note, "bad")
        self.roll.setEnabled(self._action is not None)
        return latest(tool.session) + html + self._neighbours(line) + working + remarks(board, line.to.hex)

    def _rolled(self, game: Game) -> Game:
        """Any hidden cover of the target's is shown first, and the shot is then worked out anew."""
        line = self.tool.line()
        assert line and self._action
        covered, ids = reveal_cover(game, line.to.hex), self.tool.inquiry.hand.ids
        return prep_fired(self._action(reveal_firers(game, ids)), ids) if covered is game else covered

    def _worked(self, line: LineOfSight) -> Working:
        if self._kind is ShotKind.IFT:
            return self._ift(line)
        if line.to.place is not Place.CAVE:
            raise Refusal(Note("Pick a revealed cave as the target", "G11.81"))
        return self._to_hit(line) if self._kind is ShotKind.TO_HIT else self._throw(line)

    def _neighbours(self, line: LineOfSight) -> str:
        view = self.tool.session.view
        if line.to.place is not Place.CAVE or view.board.rules != "KR":
            return ""
        others = " and ".join(each.location.cave_name for each in caves_beside(view, line.to))
        why = f"Also eligible: {others}" if others else "No other revealed cave shares its hex, level and CA"
        return paragraph(Note(why, "KR4"))

    def _ift(self, line: LineOfSight) -> Working:
        area, advancing, led = (each.isChecked() for each in (self.area, self.advancing, self.led))
        firers, exposure = self.tool.inquiry.hand.picked, self._exposure(line)
        shot = Shot(
            self.fp.value(), self.range.value(), self.drm.value(), area, advancing, led, firers, exposure
        )
        attacks = small_arms(self.tool.session.view, line, shot)
        cowers = "".join(paragraph(each, "quiet") for each in _COWERING[attacks[0].cowers])
        ids = self.tool.inquiry.hand.ids
        action = partial(resolve, origin=line.origin.hex, ids=ids, attacks=attacks, dice=self._table.dice)
        weapons = ", ".join(weapon.type.name for each in firers for weapon in each.load)
        uncounted = tag("p", f"Add to the FP for any of these that fire: {weapons}.", "bad") * bool(weapons)
        return uncounted + attacks_table(attacks) + cowers, action

    def _exposure(self, line: LineOfSight) -> Exposure:
        """A new target starts as the game has it."""
        likely = likely_exposure(self.tool.session.view, line.to)
        if self._aimed != (line.to, likely):
            self._aimed = line.to, likely
            with QSignalBlocker(self.exposure):
                self.exposure.setCurrentText(likely)
        return Exposure(self.exposure.currentText())

    def _to_hit(self, line: LineOfSight) -> Working:
        shot = to_hit(self.tool.session.view, line, self.number.value(), self.drm.value())
        needs = shot.number - total(shot.drms)
        hits = "only as an Improbable Hit (C3.6)" if shot.improbable else f"on {needs} or less"
        rows = [band(f"It hits {hits}: {percent(shot.hits)}", f"DRM {signed(total(shot.drms))}")]
        html = table([*rows, *drm_rows(shot.drms)])
        if others := len(shot.others):
            within = "1" if others == 1 else f"1 to {others}"
            why = f"A miss by {within}, and then a dr of {within}, hits another cave: {shot.strays:.1%}"
            html += paragraph(Note(why, "KR4"))
        return html, partial(shot.fired, dice=self._table.dice)

    def _throw(self, line: LineOfSight) -> Working:
        heroic, moving, advancing = (each.isChecked() for each in (self.heroic, self.moving, self.advancing))
        dc = throw(self.tool.session.view, line, heroic, moving, advancing, self.tool.inquiry.hand.picked)
        html = table(
            [band(f"It goes in on a dr of {dc.needs} or less: {percent(dc.chance)}"), *drm_rows(dc.drms)]
        )
        html += tag("h3", "If it goes in") + attacks_table([dc.inside])
        destroys = Note(f"It then eliminates the cave {percent(dc.destroys)} of the time", "G11.88")
        html += paragraph(destroys)
        html += tag("h3", "If it drops outside") + attacks_table(dc.outside)
        return html, partial(dc.thrown, dice=self._table.dice)

    def _take_firers(self) -> None:
        """A stack that is newly picked gives its own FP, without its weapons'."""
        hand, view = self.tool.inquiry.hand, self.tool.session.view
        armed = [
            each.type for each in hand.picked if isinstance(each.type, InfantryType) and inherent_fp(each)
        ]
        led = any(map(can_direct, hand.picked))
        if self._firers != (firers := (hand.hex, armed, led, view.phase)):
            self._firers = firers
            self.advancing.setChecked(bool(view.turn) and view.phase is Phase.ADVANCING_FIRE)
            if armed:
                self.fp.setValue(sum(each.firepower for each in armed))
                self.range.setValue(min(each.normal_range for each in armed))
                self.led.setChecked(led)
