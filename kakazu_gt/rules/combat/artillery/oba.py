"""Offboard artillery: its blast areas, and KR 9's east-west Barrage (C1.3, C1.32, C1.72, E12)."""

from enum import StrEnum
from typing import NamedTuple

from kakazu_gt.board import Board
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.fire.ift import CALIBRES, column
from kakazu_gt.rules.readings import Reading
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special import kr

_LIGHT_MORTARS = Reading("The limits of American 60mm OBA are recalled from U.S. Ordnance Note 1.")


class Pattern(StrEnum):
    CONCENTRATION = "Concentration"
    HARASSING = "Harassing Fire"
    BARRAGE_NORTH = "Barrage, zigzag to the north"
    BARRAGE_SOUTH = "Barrage, zigzag to the south"
    CREEPING = "Creeping Barrage"


class Mission(NamedTuple):
    """A Fire Mission has a pattern and a calibre, which give its FP, its accuracy and its Blast Area."""

    pattern: Pattern
    calibre: int
    pre_registered: bool = False
    american: bool = True
    hindrance: int = 0

    @property
    def is_barrage(self) -> bool:
        return self.pattern in (Pattern.BARRAGE_NORTH, Pattern.BARRAGE_SOUTH, Pattern.CREEPING)

    @property
    def is_light_mortars(self) -> bool:
        return self.american and self.calibre == 60

    @property
    def fp(self) -> tuple[int, Note]:
        if self.is_light_mortars:
            return 4, Note("American 60mm mortars", "U.S. Ordnance Note 1", _LIGHT_MORTARS)
        full = CALIBRES[self.calibre]
        if self.is_barrage:
            return column(full, left=1) or 0, Note(f"one column left of {full}", "E12.5")
        if self.pattern is Pattern.HARASSING:
            return column(full / 3) or 0, Note(f"a third of {full}", "C1.72")
        return full, Note(f"{self.calibre}mm", "C1.5")

    @property
    def accurate_on(self) -> tuple[int, Note]:
        if self.pre_registered:
            return 4, Note("Pre-Registered, so any error is halved", "C1.732")
        basic = 2 if self.american else 1
        return max(0, basic - self.hindrance), Note("Hindrances add to the dr", "C1.3")

    @property
    def area_rule(self) -> str:
        return "KR9" if self.is_barrage else "C1.72" if self.pattern is Pattern.HARASSING else "C1.32"

    def refusal(self, board: Board) -> Note | None:
        if self.is_light_mortars and self.pattern is not Pattern.CONCENTRATION:
            return Note(
                "American 60mm OBA has no Harassing Fire or Barrage", "U.S. Ordnance Note 1", _LIGHT_MORTARS
            )
        if not self.is_barrage:
            return None
        creeping = self.pattern is Pattern.CREEPING
        return kr.cannot_barrage(
            board, american=self.american, creeping=creeping, pre_registered=self.pre_registered
        )

    def area(self, centre: Hex) -> set[Hex]:
        """The area includes hexes that are off the map."""
        if self.is_barrage:
            row = centre.neighbour(1 if self.pattern is Pattern.BARRAGE_NORTH else 2).row
            return {Hex(centre.column + across, row if across % 2 else centre.row) for across in range(-4, 5)}
        hexes = {centre}
        for _ in range(2 if self.pattern is Pattern.HARASSING else 1):
            hexes |= {near for hex in hexes for near in hex.neighbours()}
        return hexes
