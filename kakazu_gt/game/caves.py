"""The caves and tunnels of a game."""

from typing import Annotated, NamedTuple

from kakazu_gt.game.ids import CaveId
from kakazu_gt.game.location import Location, Mouth, Place
from kakazu_gt.hexgrid import Hex

TunnelEnd = Annotated[Location, "tunnel end"]  # In a complex, it keeps the hex where the tunnel opens.


class Cave(NamedTuple):
    """An `eliminated` cave stays listed, since its complex and that complex's capacity outlast it (G11.4).

    A Mortar Cave is `preparing` from its Opportunity Fire until it fires.
    """

    hex: Hex
    mouth: Mouth
    mortar: bool = False
    primary: bool = False
    hidden: bool = True
    preparing: bool = False
    disabled: bool = False
    eliminated: bool = False
    id: CaveId = ""

    @property
    def location(self) -> Location:
        return Location(self.hex, Place.CAVE, self.mouth)

    @property
    def exposed(self) -> bool:
        """An exposed cave is revealed and still standing, so that it can be fired at."""
        return not (self.hidden or self.eliminated)

    @property
    def title(self) -> str:
        kind = "Mortar Cave" if self.mortar else "Cave"
        return f"{kind} {self.location.cave_name}"

    @property
    def described(self) -> str:
        states = [
            key for key in ("primary", "hidden", "preparing", "disabled", "eliminated") if getattr(self, key)
        ]
        return "; ".join(filter(None, (self.title, ", ".join(states))))

    @property
    def half_squads(self) -> int:
        """A cave's stacking limit is counted in half-squads (G11.4, KR 5.1)."""
        return 1 if self.mortar else 2


class Tunnel(NamedTuple):
    """An end in a complex names the hex where it opens."""

    start: Location
    end: Location

    def __str__(self) -> str:
        return f"Tunnel from {self.start.hex} to {self.end.hex}"
