"""Putting the scenario's complexes in play, and digging its allowance of caves."""

from kakazu_gt.hexgrid import DIRECTIONS
from kakazu_gt.play.edits.cave_edits import DigCave, SwitchComplex
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.setup.staff import SIDE, Staff
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.defence.cave_plan import Surveyor
from kakazu_gt.rules.defence.teams import spare_crews
from kakazu_gt.rules.reinforcements import period_of


def dig_caves(staff: Staff) -> None:
    """Caves are dug in the setup zones, over the complexes if there are any. A designer's own are kept."""
    if period_of(staff.view) > 1:
        return
    own = staff.view.scenario.of(SIDE)
    allowance, presets = own.allowance, [each.name for each in staff.view.board.complexes]
    for name in presets:
        if name in allowance.complexes and name not in staff.view.complexes:
            staff.do(Plan(SwitchComplex(name), "The scenario gives this complex."))
    if staff.view.caves:
        return
    zones = (staff.zone(group) for group in own.groups if not group.entry)
    ground = frozenset(hex for zone in zones for hex in zone) or staff.area
    given = [areas_of(staff.view)[name] for name in allowance.complexes]
    areas = [held for hexes in given if (held := hexes & ground)] or [ground]
    surveyor = Surveyor(staff.view, areas, staff.plan.blank(), staff.random)
    surveyor.dig_caves(allowance.caves, primaries=bool(given) and not presets)
    crews = [group for group in staff.groups for _ in range(spare_crews(group.troops))]
    for number in range(allowance.mortar_caves):
        surveyor.dig_mortar_cave(staff.zone(crews[number]) if number < len(crews) else ())
    for cave in surveyor.dug:
        if cave.mortar:
            why = "The spigot mortar needs no line of sight, so it is kept well back."
        elif staff.plan.on_reverse_slope(cave.location):
            why = "A cave on the reverse slope takes whoever comes over the crest."
        else:
            why = "This cave covers a likely approach."
        dig = DigCave(cave.hex, DIRECTIONS[cave.mouth.side], mortar=cave.mortar, primary=cave.primary)
        staff.do(Plan(dig, why))
