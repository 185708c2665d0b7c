"""A Sniper's hit on a vehicle, or on those who are exposed in it (A14.3, A14.33)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.armor import vehicle_harm
from kakazu_gt.play.combat.craft import craft_harm
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.decisions import ask
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.combat.armor.small_arms import exposed_in
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.ruling import Note


def vehicle_sniped(game: Game, vehicle: Counter, die: int) -> tuple[Game, tuple[CounterId, ...]]:
    """The Sniper picks its crew, the vehicle itself or its Passengers (A14.2).

    If he picks the Passengers, their ids are given back for Random Selection.
    """
    assert vehicle.side
    if vehicle.is_craft:
        return craft_harm.stun(game, vehicle.id, "the Sniper"), ()  # G12.603
    exposed = exposed_in(game, vehicle)
    aboard = tuple(each.id for each in exposed if each.is_infantry)
    can_immobilize = die == 1 and not (type_of(vehicle).armored or vehicle.has(Status.IMMOBILIZED))
    ways = (
        (vehicle in exposed, Choice("crew", "Its crew")),
        (can_immobilize, Choice("vehicle", "The vehicle, which is immobilized")),
        (aboard, Choice("passengers", "A Passenger, by Random Selection")),
    )
    game = harm.broken_put_under_dm(game, [each.id for each in passengers(game, vehicle)])
    if not (choices := tuple(choice for possible, choice in ways if possible)):
        return report(game, "sniper_harms_nothing", [vehicle], die=die), ()
    prompt = f"Choose what the Sniper's dr of {die} hits"
    game, answer = ask(game, Decision(vehicle.side.enemy, prompt, choices, hex=vehicle.hex))
    if answer == "passengers":
        return game, aboard
    if answer == "vehicle":
        return vehicle_harm.immobilize(game, vehicle.id, why=Note("immobilized by the Sniper", "A14.33")), ()
    return _crew_hit(game, vehicle, die), ()


def _crew_hit(game: Game, vehicle: Counter, die: int) -> Game:
    if type_of(vehicle).armored:
        return vehicle_harm.stun(game, vehicle.id, die == 1, Note("Stunned by the Sniper", "A14.3"))
    if die != 1:
        return vehicle_harm.pin_crew(game, vehicle.id)
    if vehicle.has(Status.CREW_BROKEN):
        why = Note("Abandoned, its broken crew eliminated by the Sniper", "A14.3")
        return vehicle_harm.kill_crew(game, vehicle.id, why)
    return vehicle_harm.break_crew(game, vehicle.id, Note("stops, its crew broken by the Sniper", "A14.3"))
