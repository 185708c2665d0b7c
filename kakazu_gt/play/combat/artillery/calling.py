"""Radio Contact, Battery Access, and the placing of a SR or FFE (C1.2-.4)."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from kakazu_gt.errors import BadInput
from kakazu_gt.game.batteries import MissionType, Stage
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.combat.artillery.landing_place import if_on_map, where_words
from kakazu_gt.play.combat.artillery.shelling import ffe_resolved
from kakazu_gt.play.combat.fire.fire_markers import with_marker
from kakazu_gt.play.decisions import ask, roll, roll_in_secret
from kakazu_gt.play.narration import report
from kakazu_gt.play.sums import modifier_lines
from kakazu_gt.rules.combat.artillery import naval_fire
from kakazu_gt.rules.combat.artillery.batteries import (
    Module,
    Observer,
    Pile,
    blast_area,
    contact_drms,
    contact_needs,
)
from kakazu_gt.rules.combat.artillery.requests import Placement, Request
from kakazu_gt.rules.combat.artillery.source_of_fire import ship_of
from kakazu_gt.rules.ruling import Note, total

_BREAKDOWN = 12  # C1.22
_THROWS = 36


class Chit(StrEnum):
    BLACK = "black"
    RED = "red"


class Call:
    """A call is one phase's work of one battery. Each step changes `game`, and says whether to go on.

    `chits` are real ones, in the order drawn.
    """

    def __init__(self, game: Game, module: Module, chits: Sequence[Chit] = ()) -> None:
        self.game, self.module, self._chits = game, module, list(chits)
        self._note(called=True)

    def make(self, observer: Observer, at: Hex | None, mission: MissionType | None) -> Game:
        """With no hex, the counter is Cancelled."""
        view = seen_by(self.game, self.module.side)
        request = Request(view, self.module, observer, at, mission) if at else None
        if observer.leader and observer.radio and not self._contact(observer.leader, observer.radio):
            return self.left_alone()
        if self.module.record.stage in (None, Stage.FFEC) and not self._access():
            return self.game
        if request:
            self._carry_out(request)
        else:
            self.cancel(Note("its Observer Cancels it", "C1.35"))
        return self.game

    def left_alone(self) -> Game:
        """With no word from its Observer, a FFE:2 falls where it is (C1.22)."""
        return ffe_resolved(self.game, self.module) if self.module.record.stage is Stage.FFE2 else self.game

    def cancel(self, why: Note) -> Game:
        if stage := self.module.record.stage:
            self._tell("oba_cancelled", stage=stage.value, why=why.why, rule=why.rule)
        self._clear()
        return self.game

    def lose_contact(self, why: Note) -> None:
        if self.module.record.contact:
            self._note(contact="")
            self._tell("contact_lost", why=why.why, rule=why.rule)

    def _contact(self, leader: Counter, radio: Counter) -> bool:
        needs, drms = contact_needs(self.module, radio)[0], contact_drms(self.game, self.module, leader)
        purpose = f"Radio Contact with the {self.module.title}: {needs - total(drms)} or less"
        self.game, faces = roll(self.game, purpose, 2, side=self.module.side)
        broke = sum(faces) == _BREAKDOWN
        made = sum(faces) + total(drms) <= needs and not broke
        marker = Status.PREP_FIRE if self.game.phase is Phase.PREP_FIRE else Status.FINAL_FIRE
        self.game = self.game.changed(
            with_marker(leader, marker), radio.marked(Status.MALFUNCTIONED, on=broke)
        )
        self._note(radio=radio.id, contact=leader.id if made else "")
        result = "contact" if made else "the radio malfunctions" if broke else "no contact"
        said: dict[str, Any] = {"dice": faces, "drm": total(drms), "needs": needs, "passed": made}
        self._tell("radio_contact", result=result, sum_lines=modifier_lines(drms), **said)
        if made and leader.location.place is Place.CAVE:
            self._tell("radio_in_cave", secret=self.module.side)
        return made

    def _access(self) -> bool:
        """Any FFE:C ends here, whichever chit is drawn (C1.34)."""
        battery, record = self.module
        black = self._draw(self.module.pile, "Battery Access", "C1.21")
        if not battery.naval:  # G14.63
            if black:
                self._note(black_drawn=record.black_drawn + 1)
            else:
                self._note(red_drawn=record.red_drawn + 1)
        if not black:
            self.cancel(Note("the chit is red", "C1.21"))
        if self.module.is_lost:
            self._tell("battery_lost")
        return black

    def _extra_access(self, why: Note | None) -> bool:
        """An extra chit is mixed back. The black one that gave Access is out of the pile (C1.211)."""
        if not why:
            return True
        pile = self.module.pile
        if self.module.battery.naval:
            pile = pile._replace(black=max(0, pile.black - 1))
        if not (black := self._draw(pile, f"an extra chit, since {why.why}", why.rule)):
            self.cancel(Note("the extra chit is red", "C1.21"))
        return black

    def _draw(self, pile: Pile, purpose: str, rule: str) -> bool:
        left = {Chit.BLACK: pile.black, Chit.RED: pile.red}
        chit = self._chits.pop(0) if self._chits else self._real_chit(left, purpose)
        if chit and not left[chit]:
            raise BadInput(f"No {chit} chit is left in the Draw Pile.")
        result = chit or self._random_chit(pile)
        black = result is Chit.BLACK
        self._tell("chit_drawn", purpose=purpose, result=result.value, passed=black, rule=rule)
        return black

    def _real_chit(self, left: dict[Chit, int], purpose: str) -> Chit | None:
        if not self.game.real_dice:
            return None
        drawn = [Choice(each, f"I drew {each}") for each in Chit if left[each]]
        prompt = f"The {self.module.title} draws for {purpose}"
        self.game, answer = ask(
            self.game, Decision(self.module.side, prompt, (Choice("draw", "Draw"), *drawn))
        )
        return None if answer == "draw" else Chit(answer)

    def _random_chit(self, pile: Pile) -> Chit:
        return Chit.BLACK if sum(pile) and self._one_of(sum(pile)) < pile.black else Chit.RED

    def _one_of(self, count: int) -> int:
        """A throw that would favour the first few is made again."""
        while True:
            self.game, (first, second) = roll_in_secret(self.game, 2)
            if (number := 6 * first + second - 7) < _THROWS - _THROWS % count:
                return number % count

    def _carry_out(self, request: Request) -> None:
        continues = self.module.record.stage is Stage.FFE2
        if request.way is not Placement.IN_PLACE:
            self._tell("artillery_request", at=request.at)
        if not self._extra_access(request.extra_chit):
            return
        hex = request.at if request.way is Placement.IN_PLACE else self._fall(request)
        if not continues:
            self._clear()
        accurate = hex == request.at and (
            request.way is not Placement.IN_PLACE or self.module.record.accurate
        )
        stage = Stage.FFE2 if continues else Stage.SR
        self._note(stage=stage, column=hex.column, row=hex.row, accurate=accurate)
        fires = request.mission is not None
        if fires and request.way is Placement.CORRECTED and not continues:
            there = replace(request, module=self.module, at=hex)
            if why := there.cannot_stay():
                self._tell("not_converted", why=why.why, rule=why.rule)
                fires = False
            elif not self._extra_access(request.blind_chit(hex)):
                return
        if self._on_reverse_slope(hex, fires):
            self.cancel(Note("it is on a Reverse Slope", "G14.66"))
        elif request.mission and fires:
            self._fire(request, request.mission, Stage.FFE2 if continues else Stage.FFE1)
        else:
            self._tell("oba_placed", what="its SR", **self._place(hex))

    def _fall(self, request: Request) -> Hex:
        needs, drms, side = request.accuracy[0], request.accuracy_drms, self.module.side
        if request.chance_on_target:
            self.game, faces = roll(self.game, f"Accuracy: {needs - total(drms)} or less", 1, side=side)
            hit = faces[0] + total(drms) <= needs
            said: dict[str, Any] = {"dice": faces, "drm": total(drms), "needs": needs, "hit": hit}
            result = "on target" if hit else "off target"
            self._tell("oba_accuracy", result=result, sum_lines=modifier_lines(drms), **said)
            if hit:
                return request.at
        purpose = "Error: the coloured die is the direction, the white the distance"
        self.game, faces = roll(self.game, purpose, 2, side=side)
        hex = request.errs_to(faces)
        self._tell("oba_error", dice=faces, most=request.greatest_error, **self._place(hex))
        return hex

    def _on_reverse_slope(self, hex: Hex, fires: bool) -> bool:
        board, ship = self.game.board, ship_of(self.game, self.module.record)
        if ship and fires:
            return naval_fire.is_cancelled(board, ship, hex)
        return bool(ship and hex in board.grid and naval_fire.reverse_slope(board, ship, hex))

    def _fire(self, request: Request, mission: MissionType, stage: Stage) -> None:
        record = self.module.record
        area = tuple(blast_area(self.game, self.module, mission, record.hex))
        saw_enemy = request.watch.sees_unit(record.side.enemy, record.hex)
        saw_enemy |= record.saw_enemy and request.way is Placement.IN_PLACE
        self._note(stage=stage, mission=mission, area=area, saw_enemy=saw_enemy)
        self._tell("oba_placed", what=f"its {stage} of {mission}", **self._place(record.hex))
        self.game = ffe_resolved(self.game, self.module)

    def _place(self, hex: Hex) -> dict[str, Any]:
        return {"at": if_on_map(self.game, hex), "where": where_words(self.game, hex)}

    def _note(self, **changes: Any) -> None:
        self.module = self.module._replace(record=replace(self.module.record, **changes))
        self.game = self.game.with_battery(self.module.record)

    def _clear(self) -> None:
        self._note(**vars(self.module.record.cleared()))

    def _tell(self, kind: str, **details: Any) -> None:
        self.game = report(self.game, kind, side=self.module.side, battery=self.module.title, **details)
