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
    STUNNED = "stunned"
    STUNNED_BEFORE = "stunned_before"  # The Stun counter is on its +1 side (D5.34).
    SHOCKED = "shocked"
    UNCONFIRMED_KILL = "unconfirmed_kill"
    CREW_PINNED = "crew_pinned"
    CREW_BROKEN = "crew_broken"
    ABANDONED = "abandoned"
    BUTTONED_UP = "buttoned_up"
    IN_MOTION = "in_motion"
    IN_REVERSE = "in_reverse"
    BEACHED = "beached"
    AGROUND = "aground"
    RAMP_DOWN = "ramp_down"
    ABLAZE = "ablaze"
    WRECKED = "wrecked"  # The craft is destroyed, and still has Passengers aboard (G12.83).
    STOPPED = "stopped"
    RECALLED = "recalled"
    CAPTURED = "captured"
    UNARMED = "unarmed"
    DM = "dm"
    PREP_FIRE = "prep_fire"
    FIRST_FIRE = "first_fire"
    FINAL_FIRE = "final_fire"
    OPPORTUNITY_FIRE = "opportunity_fire"
    MELEE = "melee"
    HAND_TO_HAND = "hand_to_hand"  # It lasts as long as the Melee (J2.31).
    BERSERK = "berserk"
    BANZAI = "banzai"  # It lasts for the Player Turn: morale +1, and Lax (A25.23, G1.5).
    FANATIC = "fanatic"
    HEROIC = "heroic"
    DISRUPTED = "disrupted"
    MALFUNCTIONED = "malfunctioned"

    @property
    def words(self) -> str:
        return _WORDS.get(self) or self.replace("_", " ")


FIRE_MARKERS = (Status.PREP_FIRE, Status.FIRST_FIRE, Status.FINAL_FIRE)
WEAPON_STATUSES = (*FIRE_MARKERS, Status.MALFUNCTIONED)  # A carried weapon can have only these.
SHOCKS = (Status.SHOCKED, Status.UNCONFIRMED_KILL)  # An Unconfirmed Kill is still Shocked (C7.42).
# With any of these, a vehicle cannot move or attack.
OUT_OF_ACTION = (Status.STUNNED, *SHOCKS, Status.CREW_BROKEN, Status.ABANDONED, Status.WRECKED)

_WORDS = {
    Status.STUNNED: "Stunned",
    Status.STUNNED_BEFORE: "at +1 for a Stun",
    Status.SHOCKED: "Shocked",
    Status.UNCONFIRMED_KILL: "an Unconfirmed Kill",
    Status.CREW_PINNED: "manned by a pinned crew",
    Status.CREW_BROKEN: "manned by a broken crew",
    Status.ABANDONED: "Abandoned",
    Status.ABLAZE: "Ablaze",
    Status.RAMP_DOWN: "lying with its ramp down",
    Status.CX: "CX",
    Status.TI: "TI",
    Status.IN_MOTION: "in Motion",
    Status.IN_REVERSE: "in Reverse",
    Status.DM: "DM",
    Status.PREP_FIRE: "marked Prep Fire",
    Status.FIRST_FIRE: "marked First Fire",
    Status.FINAL_FIRE: "marked Final Fire",
    Status.OPPORTUNITY_FIRE: "marked Opportunity Fire",
    Status.MELEE: "in Melee",
    Status.HAND_TO_HAND: "Hand-to-Hand",
    Status.BANZAI: "in a Banzai charge",
    Status.FANATIC: "Fanatic",
    Status.DISRUPTED: "Disrupted",
}
