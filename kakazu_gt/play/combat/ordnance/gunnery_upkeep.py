"""What becomes of a weapon's gunnery as the game goes on: its crew, its aim and its count of shots."""

from dataclasses import replace

from kakazu_gt.game.counters import Counter, with_weapons
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.play.narration import report, secret_of
from kakazu_gt.rules.combat.ordnance.acquisition import followed, has_shifted, why_acquisition_is_lost
from kakazu_gt.rules.combat.ordnance.gun_crews import crew_of, holder_of


def gunnery_settled(before: Game, game: Game) -> Game:
    """Guns, crews, Bore Sighting and Acquisition keep up with all that has changed since `before`."""
    for counter in with_weapons(game.counters):
        if counter.kind is Kind.GUN:
            game = _pushed_along(before, game, counter)
            game = _manned(before, game, counter := game.by_id[counter.id])
        if counter.gunnery.bore_sighted and has_shifted(before.by_id.get(counter.id, counter), counter):
            game = game.changed(game.by_id[counter.id].with_gunnery(bore_sighted=None, sighted_by=""))
        if counter.gunnery.acquired:
            game = _aim_kept(before, game, game.by_id[counter.id])
    return game


def gunnery_after_the_phase(game: Game, counter: Counter) -> Counter:
    """A vehicle that Prep Fired and kept its ROF is marked all the same, since it may not move (A3.3)."""
    if any(each.gunnery.shots for each in counter.load):
        return replace(counter, load=tuple(gunnery_after_the_phase(game, each) for each in counter.load))
    gunnery = counter.gunnery
    fired = gunnery.shots or gunnery.fired
    if not (fired or gunnery.arc_fixed or gunnery.intensive_fire or gunnery.turned_in or gunnery.pushing):
        return counter
    if game.phase is Phase.CLOSE_COMBAT:
        rested = counter.with_gunnery(shots=0, fired=None, intensive_fire=False, arc_fixed=False)
        return rested.with_gunnery(turned_in=None, pushing=False)
    if gunnery.fired:
        counter = counter.with_gunnery(fired=gunnery.fired._replace(case_a=0))
    if game.phase is Phase.PREP_FIRE and fired and not counter.has(*FIRE_MARKERS):
        counter = counter.marked(Status.PREP_FIRE)
    crew = holder_of(game, counter)
    held = game.phase is Phase.MOVEMENT and crew and crew.has(Status.PINNED, Status.CREW_PINNED)  # C5.11
    return counter if held else counter.with_gunnery(arc_fixed=False)


def _pushed_along(before: Game, game: Game, gun: Counter) -> Game:
    """A Gun goes where its crew pushes it, and is as well hidden there. They leave it if they rout."""
    crew, old = game.by_id.get(gun.gunnery.manned_by), before.by_id.get(gun.gunnery.manned_by)
    if not (crew and old and crew.gunnery.pushing and game.in_phase(Phase.MOVEMENT)):
        return game
    veils = {Status.HIDDEN, Status.CONCEALED}
    if (old.location, old.status & veils) == (crew.location, crew.status & veils):
        return game
    return game.changed(gun.at(crew.location).revealed().marked(*crew.status & veils))


def _manned(before: Game, game: Game, gun: Counter) -> Game:
    """Each setup starts afresh. In play a Gun keeps its crew, and has none once they part (A4.43, C11.3)."""
    if not game.turn:
        settled = gun.with_gunnery(manned_by="", unmanned=False, displaced=False)
    elif gun.location.place in (Place.ABOARD, Place.OFF_MAP):
        settled = gun.with_gunnery(manned_by="", displaced=True)
    else:
        crew, old = crew_of(game, gun), before.by_id.get(gun.id, gun)
        first = crew and not gun.gunnery.manned_by
        moved = bool(before.turn) and old.location != gun.location
        settled = gun.with_gunnery(
            manned_by=crew.id if crew else "",
            unmanned=not crew and (gun.gunnery.unmanned or bool(gun.gunnery.manned_by)),
            displaced=gun.gunnery.displaced or moved or bool(crew and first and not crew.is_crew),
        )
    return game if settled.gunnery == gun.gunnery else game.changed(settled)


def _aim_kept(before: Game, game: Game, weapon: Counter) -> Game:
    held = weapon.gunnery.acquired
    assert held
    if why := why_acquisition_is_lost(before, game, weapon):
        holder = game.bearer_of(weapon) or weapon
        game = game.changed(weapon.with_gunnery(acquired=None))
        secret = secret_of(holder)
        return report(game, "acquisition_lost", secret=secret, weapon=weapon, at=held.at, why=why)
    moved = followed(before, game, weapon, held)
    return game if moved == held else game.changed(weapon.with_gunnery(acquired=moved))
