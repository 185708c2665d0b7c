"""Who may fire from a landing craft or an amphibian (G12.5, G14.31, D6.1)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.armor.small_arms import exposed_in
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.landing.shore import under_way
from kakazu_gt.rules.ruling import Note


def why_no_fire_from(view: Situation, unit: Counter, prep: bool) -> Note | None:
    """The note says why a craft or a Passenger cannot fire, or cannot in the `prep` Fire Phase."""
    if unit.has(Status.WRECKED):
        return Note("A wreck cannot fire", "G12.83")
    if unit.is_craft and prep and not (unit.is_beached and unit.has(Status.IMMOBILIZED)):
        return Note("A craft may Prep Fire only if it is Fast Aground", "G12.5")
    if not (carrier := craft_of(view, unit)):
        return None
    if carrier.is_craft:
        return Note("A landing craft's Passengers cannot fire", "G12.5")
    if not carrier.on_map:
        return Note("Nothing fires from off the map", "A2.52")
    if unit.is_infantry and unit.id not in {each.id for each in exposed_in(view, carrier)}:
        return Note("Passengers who are buttoned up cannot fire", "D6.61")
    if prep and under_way(view.board, carrier):
        return Note("Nothing Prep Fires from a vehicle in Motion", "D2.4")
    return None
