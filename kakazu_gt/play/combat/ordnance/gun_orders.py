"""What a weapon's crew does besides firing: turning, Bore Sighting, Spotting and wrecking it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter, with_weapons
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.grid import facing_name
from kakazu_gt.play.action import Action, Blank, CounterAction, Option, Selection, Wanted
from kakazu_gt.play.casualties import losses_scored
from kakazu_gt.play.combat.concealment.loss import seen_at_work
from kakazu_gt.play.combat.fire.fire_markers import with_marker
from kakazu_gt.play.combat.ordnance.crew_marks import weapon_used
from kakazu_gt.play.counter_lists import distinct
from kakazu_gt.play.explanation import Target
from kakazu_gt.play.input_checks import infantry_named, only_one
from kakazu_gt.play.narration import report, secret_of
from kakazu_gt.rules.combat.fire.fire_kinds import marker_after, usual_kind
from kakazu_gt.rules.combat.ordnance.bore_sighting import cannot_bore_sight, cannot_sight_on, may_bore_sight
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_among, holder_of
from kakazu_gt.rules.combat.ordnance.gun_orders import cannot_turn, cannot_wreck
from kakazu_gt.rules.combat.ordnance.pieces import Piece, piece_of, pieces_of
from kakazu_gt.rules.combat.ordnance.spotters import cannot_be_named
from kakazu_gt.rules.combat.weapon_handling import repair_number
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note


def _weapons_picked(view: View, selection: Selection) -> list[Counter]:
    everything = (*with_weapons(selection.counters), *guns_among(view, selection.counters))
    return distinct(each for each in everything if not each.is_infantry)


@dataclass(frozen=True)
class TurnGun(CounterAction):
    """A Gun takes a new `facing` without firing, and so fires no more in this phase (C3.22)."""

    verb = "turn_gun"

    facing: str

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for gun in (each for each in guns_among(view, selection.counters) if view.turn and each.faces):
            for turn in (1, -1, 2, -2, 3):
                name = facing_name(gun.hex, (gun.facing + turn) % 6)
                yield Option(cls((gun.id,), name), f"Turn the {gun.title} to {name}", group="Turn the Gun")

    def refusal(self, view: View) -> Note | None:
        gun = only_one(view, self.counters, "Gun")
        if gun.kind is not Kind.GUN:
            raise BadInput(f"{gun.title} is not a Gun.")
        if view.board.grid.facing(gun.hex, self.facing) == gun.facing and gun.faces:
            raise BadInput(f"The {gun.title} faces that way already.")
        return cannot_turn(view, gun)

    def carry_out(self, game: Game) -> Game:
        gun = game.by_id[self.counters[0]]
        facing = game.board.grid.facing(gun.hex, self.facing)
        turned = replace(gun, facing=facing if gun.faces else 0)
        turned = turned.with_gunnery(turned_in=game.phase if game.turn else None)
        name = facing_name(gun.hex, turned.facing)
        return report(game.changed(turned), "gun_turned", [turned], before=[gun], facing=name)


@dataclass(frozen=True)
class DestroyWeapon(CounterAction):
    """Instead of firing its weapon or Gun, a unit destroys it or, with `jam`, malfunctions it (A9.73)."""

    verb = "destroy_weapon"

    jam: bool = False

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        in_time = view.in_phase(Phase.PREP_FIRE, Phase.DEFENSIVE_FIRE)
        if not in_time:
            return
        for weapon in _weapons_picked(view, selection):
            for jam, verb in ((False, "Destroy"), (True, "Jam")):
                text = f"{verb} its own {weapon.title}"
                yield Option(cls((weapon.id,), jam), text, usual=False, group="Wreck a weapon")

    def refusal(self, view: View) -> Note | None:
        weapon = only_one(view, self.counters, "weapon")
        if weapon.kind not in (Kind.GUN, Kind.WEAPON):
            raise BadInput(f"{weapon.title} is not a Gun or a support weapon.")
        if self.jam and (weapon.has(Status.MALFUNCTIONED) or not repair_number(weapon)):
            raise BadInput(f"The {weapon.title} cannot be made to malfunction.")
        return cannot_wreck(view, weapon)

    def carry_out(self, game: Game) -> Game:
        weapon = game.by_id[self.counters[0]]
        if (unit := holder_of(game, weapon)) and not cannot_wreck(game, weapon):
            kind = usual_kind(game, [unit])
            game = weapon_used(
                game.changed(with_marker(weapon, marker_after(weapon, kind))), unit, weapon, kind
            )
        game = seen_at_work(game, unit)
        weapon = game.by_id[weapon.id]
        shown = game.bearer_of(weapon) or weapon
        fate, secret = "jammed" if self.jam else "destroyed", secret_of(shown)
        game = report(game, "wrecked_by_its_crew", [shown], secret=secret, weapon=weapon, fate=fate)
        if self.jam:
            return game.changed(weapon.marked(Status.MALFUNCTIONED))
        return losses_scored(game, [weapon]).without(weapon)


@dataclass(frozen=True)
class BoreSight(CounterAction):
    """In setup, a weapon is secretly Bore Sighted on the Location `at` (C6.42)."""

    verb = "bore_sight"

    at: Location | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if not view.turn:
            for weapon in filter(may_bore_sight, _weapons_picked(view, selection)):
                blank = Blank("at", Wanted.LOCATION, "On which Location?")
                yield Option(cls((weapon.id,)), f"Bore Sight the {weapon.title}", blank)

    def spelt_out(self, view: View) -> Action:
        if not self.at:
            raise BadInput("Say which Location is Bore Sighted, with `at`.")
        return self

    def refusal(self, view: View) -> Note | None:
        weapon = only_one(view, self.counters, "weapon")
        if not may_bore_sight(weapon):
            raise BadInput(f"{weapon.title} is not a Gun, MMG, HMG or mortar (C6.41).")
        return cannot_bore_sight(view, weapon) or (self.at and cannot_sight_on(view, weapon, self.at))

    def targets(self, view: View) -> Iterator[Target]:
        weapon = view.by_id[self.counters[0]]
        places = (Location(hex) for hex in view.board.grid)
        return (Target(at, "−2") for at in places if not cannot_sight_on(view, weapon, at))

    def place_in(self, view: View, hex: Hex) -> Location | None:
        return Location(hex)

    def carry_out(self, game: Game) -> Game:
        assert self.at
        weapon, at = game.by_id[self.counters[0]], outlook(game, self.at)
        crew = holder_of(game, weapon) or weapon
        game = game.changed(weapon.with_gunnery(bore_sighted=at, sighted_by=crew.id))
        return report(game, "bore_sighted", secret=crew.side, weapon=weapon, origin=str(weapon.hex), at=at)


@dataclass(frozen=True)
class NameSpotter(CounterAction):
    """A mortar is given a Spotter, `by` whose line of sight it may then fire (C9.3)."""

    verb = "spot_for"

    by: CounterId

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn and not view.in_phase(Phase.PREP_FIRE, Phase.DEFENSIVE_FIRE):
            return
        for piece in (each for each in pieces_of(view, _weapons_picked(view, selection)) if each.is_mortar):
            hexes = (piece.counter.hex, *piece.counter.hex.neighbours())
            for unit in (each for hex in hexes for each in view.stacks.get(hex, ())):
                if unit.is_infantry and unit.side is piece.side and unit != piece.crew:
                    text = f"{unit.title} in {unit.hex} spots for the {piece.counter.title}"
                    yield Option(cls((piece.counter.id,), unit.id), text, group="Name a Spotter")

    def refusal(self, view: View) -> Note | None:
        return cannot_be_named(view, self._mortar(view), infantry_named(view, self.by))

    def carry_out(self, game: Game) -> Game:
        mortar, unit = game.by_id[self.counters[0]], game.by_id[self.by]
        game = game.changed(mortar.with_gunnery(spotter=unit.id))
        return report(game, "spotter_named", [unit], secret=unit.side, weapon=mortar, origin=str(mortar.hex))

    def _mortar(self, view: View) -> Piece:
        piece = piece_of(view, only_one(view, self.counters, "mortar"))
        if not (piece and piece.is_mortar):
            raise BadInput("Only a mortar has a Spotter (C9.3).")
        return piece
