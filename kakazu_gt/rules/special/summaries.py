"""The special rules in our own words."""

from dataclasses import dataclass
from functools import cache

from kakazu_gt.game.movers import Infantry, Mover
from kakazu_gt.reading.paths import RESOURCES
from kakazu_gt.reading.text_files import read_shipped


@dataclass(frozen=True)
class SpecialRule:
    """`reading` is how we take the rule where it is damaged or unclear."""

    id: str
    title: str
    summary: str
    reading: str = ""
    gist: str = ""
    vehicle_gist: str = ""

    def gist_for(self, mover: Mover) -> str:
        """The gist is the part of the rule that matters to this unit."""
        return self.gist if isinstance(mover, Infantry) else self.vehicle_gist or self.gist


@cache
def special_rules() -> dict[str, SpecialRule]:
    return {
        id.text(): SpecialRule(id.text(), **{key.text(): value.text() for key, value in node.pairs()})
        for id, node in read_shipped(RESOURCES / "special_rules.yaml").pairs()
    }
