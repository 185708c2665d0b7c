"""How the program plays its side."""

from enum import StrEnum


class Temperament(StrEnum):
    """The values are a game file's words."""

    CAUTIOUS = "cautious"
    STEADY = "steady"
    FIERCE = "fierce"


TEMPERAMENTS = {each.value: each for each in Temperament}
