"""The switches for the special rules that can fairly be read two ways."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseRules:
    """The field names are those that players type; the defaults are our readings."""

    debris_uphill_3: bool = False
    debris_bog_4: bool = False
    waterproofed: bool = False


SWITCHES = {
    "debris_uphill_3": "Debris uphill costs 3 MF, not 4 (KR 3)",
    "debris_bog_4": "Debris Bog DRM is +4, not +3 (KR 3)",
    "waterproofed": "Tanks are waterproofed (GT)",
}
