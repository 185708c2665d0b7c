"""The phases of a Player Turn (A3)."""

from enum import StrEnum


class Phase(StrEnum):
    """The members are in the order of play, and their values are a game file's words."""

    RALLY = "rally"
    PREP_FIRE = "prep_fire"
    MOVEMENT = "movement"
    DEFENSIVE_FIRE = "defensive_fire"
    ADVANCING_FIRE = "advancing_fire"
    ROUT = "rout"
    ADVANCE = "advance"
    CLOSE_COMBAT = "close_combat"

    @property
    def words(self) -> str:
        return self.replace("_", " ").title() + " Phase"

    @property
    def short(self) -> str:
        return ("RPh", "PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh")[list(Phase).index(self)]


PHASE_NAMES = {name: each for each in Phase for name in (each.value, each.short)}
