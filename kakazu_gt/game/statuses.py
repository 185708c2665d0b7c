"""The states that a counter can be marked with."""

from enum import StrEnum


class Status(StrEnum):
    """The values are the keys of a game file."""

    BROKEN = "broken"
    PINNED = "pinned"
    CX = "cx"
    TI = "ti"
    WOUNDED = "wounded"
    FIRED = "fired"
    CONCEALED = "concealed"
    HIDDEN = "hidden"
    BOGGED = "bogged"
    MIRED = "mired"
    IMMOBILIZED = "immobilized"
    BUTTONED_UP = "buttoned_up"
    IN_MOTION = "in_motion"
    IN_REVERSE = "in_reverse"
    BEACHED = "beached"
    AGROUND = "aground"
    STOPPED = "stopped"
    RECALLED = "recalled"
    CAPTURED = "captured"
    UNARMED = "unarmed"

    @property
    def words(self) -> str:
        return _WORDS.get(self) or self.replace("_", " ")


_WORDS = {Status.CX: "CX", Status.TI: "TI", Status.IN_MOTION: "in Motion", Status.IN_REVERSE: "in Reverse"}
