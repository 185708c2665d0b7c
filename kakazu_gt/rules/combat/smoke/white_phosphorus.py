"""Whom WP catches, and which caves and tunnels it gives away (A24.31, G11.85)."""

from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.caves.complexes import complex_over, tunnel_ends
from kakazu_gt.rules.combat.fire.cover import tem_in
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.position.locations import stacked_in, vantage
from kakazu_gt.rules.ruling import Term, drm


def caves_smoked_out(game: Situation, at: Location) -> list[Cave]:
    """WP in a cave comes out of the higher caves that are Accessible to it, or in its complex (G11.851)."""
    level, complex = survey(game.board).level, complex_over(game, at.hex)
    return [
        cave
        for cave in game.caves
        if not cave.eliminated
        and (rise := level(cave.location) - level(at)) > 0
        and ((cave.hex == at.hex and rise == 1) or (complex and cave.hex in complex.hexes))
    ]


def tunnels_smoked_out(game: Situation, at: Location) -> list[Hex]:
    """It also comes out of these hexes, where tunnels from its complex open on higher ground (G11.851)."""
    level, complex = survey(game.board).level, complex_over(game, at.hex)
    ends = (far for near, far in tunnel_ends(game) if complex and near == complex.location)
    return [each.hex for each in ends if not each.underground and level(Location(each.hex)) > level(at)]


def caught_by_wp(game: Situation, at: Location) -> list[Counter]:
    """WP catches all the units in its Location, friends too (A24.31)."""
    here = game.stacks.get(at.hex, ())
    return [each for each in here if each.is_unit and stacked_in(each.location) == at]


def wp_drms(game: Situation, origin: Location, unit: Counter, critical: bool) -> list[Term]:
    """TEM helps a unit's NMC, but tells against it on a Critical Hit, which WP in a cave always is."""
    at = vantage(unit.location)
    tems = tem_in(game, vantage(origin), at, [unit])[:1]
    if at.underground:
        return [drm(each.amount, f"{each.note.why}, reversed by a Critical Hit", "G11.85") for each in tems]
    if critical:
        return [drm(each.amount, f"{each.note.why}, reversed by a coloured 6", "A24.31") for each in tems]
    return [drm(-each.amount, each.note.why, "A24.31") for each in tems]
