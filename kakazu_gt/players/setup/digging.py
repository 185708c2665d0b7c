"""Putting the scenario's complexes in play, and digging its allowance of caves."""

from kakazu_gt.hexgrid import DIRECTIONS
from kakazu_gt.play.edits.cave_edits import DigCave, SwitchComplex
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.setup.context import SIDE, Setup
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.defence.cave_plan import Surveyor
from kakazu_gt.rules.defence.teams import spare_crews
from kakazu_gt.rules.reinforcements import period_of


def dig_caves(setup: Setup) -> None:
    """Caves are dug in the setup zones, over the complexes if there are any. A designer's own are kept."""
    if period_of(setup.view) > 1:
        return
    own = setup.view.scenario.of(SIDE)
    allowance, presets = own.allowance, [each.name for each in setup.view.board.complexes]
    for name in presets:
        if name in allowance.complexes and name not in setup.view.complexes:
            setup.do(Plan(SwitchComplex(name), "The scenario gives this complex."))
    if setup.view.caves:
        return
    zones = (setup.zone(group) for group in own.groups if not group.entry)
    ground = frozenset(hex for zone in zones for hex in zone) or setup.area
    given = [areas_of(setup.view)[name] for name in allowance.complexes]
    areas = [held for hexes in given if (held := hexes & ground)] or [ground]
    surveyor = Surveyor(setup.view, areas, setup.plan.blank(), setup.random)
    surveyor.dig_caves(allowance.caves, primaries=bool(given) and not presets)
    crews = [group for group in setup.groups for _ in range(spare_crews(group.troops))]
    for number in range(allowance.mortar_caves):
        surveyor.dig_mortar_cave(setup.zone(crews[number]) if number < len(crews) else ())
    for cave in surveyor.dug:
        if cave.mortar:
            why = "The spigot mortar needs no line of sight, so it is kept well back."
        elif setup.plan.on_reverse_slope(cave.location):
            why = "A cave on the reverse slope takes whoever comes over the crest."
        else:
            why = "This cave covers a likely approach."
        dig = DigCave(cave.hex, DIRECTIONS[cave.mouth.side], mortar=cave.mortar, primary=cave.primary)
        setup.do(Plan(dig, why))
