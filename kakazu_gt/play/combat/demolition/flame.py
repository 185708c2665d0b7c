"""The `flame` action: a FT attacks, and the results are applied (A22)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Option, Selection
from kakazu_gt.play.combat.armor.kill_roll import KillRoll
from kakazu_gt.play.combat.defensive.defensive_fire import DefensiveFire
from kakazu_gt.play.combat.demolition.explained import flame_explained, harm_done
from kakazu_gt.play.combat.demolition.targets_and_markers import residual_of, targets_near, use_noted
from kakazu_gt.play.combat.fire.direct_fire import OTHER_DRM, TARGET
from kakazu_gt.play.combat.fire.fire_markers import Cower, armament_disabled, with_marker
from kakazu_gt.play.combat.results.attacks import attacks_told, results_queued, seen_and_unseen
from kakazu_gt.play.combat.results.task_order import after_the_results
from kakazu_gt.play.combat.snipers.waking import sniper_may_wake
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.explanation import Explanation
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_cover, reveal_firers
from kakazu_gt.rules.combat.armor.fire_limits import after_main_armament
from kakazu_gt.rules.combat.demolition.flame import Jet, cannot_flame, flamethrowers_of, jet_of
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, marker_after, usual_kind
from kakazu_gt.rules.combat.fire.group_fire import Aim
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal


@dataclass(frozen=True)
class Flame(DefensiveFire):
    """One FT attacks. It is named, or its bearer or tank is. `vehicle` picks one of several AFV."""

    verb = "flame"
    may_name_none = False

    vehicle: str = ""
    drm: int = 0

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        pieces = flamethrowers_of(view, selection.counters) if view.turn else []
        picked = [each for each in pieces if each.counter.is_vehicle or each.counter in selection.weapons]
        for piece in picked:
            whose = f" of {piece.crew.title}" if piece.crew and len(picked) > 1 else ""
            flame = cls((piece.counter.id,))
            usual = any(flame.targets(view))
            yield Option(flame, f"Fire the FT{whose}", TARGET, usual=usual, figures=(OTHER_DRM,))

    def piece(self, view: Situation) -> Piece:
        if not (pieces := flamethrowers_of(view, view.named(self.counters))):
            raise BadInput("Name a FT, a unit that carries one, or a flame tank.")
        if self.origin or not set(self.counters) <= {
            pieces[0].counter.id,
            (pieces[0].crew or pieces[0].counter).id,
        }:
            raise BadInput("A FT attacks alone, and from where it is (A22.31).")
        return pieces[0]

    def kind(self, view: Situation) -> FireKind:
        piece = self.piece(view)
        return usual_kind(view, [piece.crew or piece.counter])

    def spelt_out(self, view: View) -> Action:
        self.piece(view)
        return super().spelt_out(view)

    def refusal(self, view: View) -> Note | None:
        piece = self.piece(view)
        try:
            return cannot_flame(view, piece, self.kind(view)) or super().refusal(view)
        except Refusal as refusal:
            return refusal.note

    def worked_out(self, view: Situation) -> Jet:
        assert self.at
        aim = Aim(outlook(view, self.at), movers=self.movers(view), other_drm=self.drm)
        return jet_of(view, self.piece(view), aim, self.vehicle)

    def candidates(self, view: View) -> Iterable[Location]:
        piece = self.piece(view)
        return self.paused_at(view) or targets_near(view, piece.counter, piece.armament.max_range or 2)

    def place_in(self, view: View, hex: Hex) -> Location | None:
        return next((at for at in targets_near(view, self.piece(view).counter, 99) if at.hex == hex), None)

    def label(self, view: View) -> str:
        jet = self.worked_out(view)
        return "To Kill" if jet.afv else f"{jet.attacks[0].fp:g} FP"

    def button(self, view: View) -> str:
        return f"FT: {self.label(view)}"

    def merit(self, view: View) -> float:
        jet = self.worked_out(view)
        return 1 if jet.afv else harm_done(jet.attacks)

    def weapons(self, view: Situation) -> tuple[CounterId, ...]:
        return (self.piece(view).counter.id,)

    def explained(self, view: View) -> Explanation:
        return flame_explained(view, self.worked_out(view))

    def carry_out(self, game: Game) -> Game:
        assert self.at
        game, piece = reveal_cover(game, self.at.hex), self.piece(game)
        unit, side = piece.crew or piece.counter, piece.side
        try:
            jet = self.worked_out(seen_by(game, side))
        except Refusal:
            return self.unruled(game)
        assert side
        attacks = seen_and_unseen(game, side, lambda known: self.worked_out(known).attacks)
        attacks = [each for each in attacks if each.targets or not jet.afv]
        before, game = game, reveal_firers(game, [unit.id])
        doers = game.named([unit.id])
        game, faces = roll(game, f"The FT in {unit.hex} attacks {self.at.hex}", 2, doers, side)
        game = attacks_told(game, attacks, faces, side, "flame", doers, origin=str(unit.hex))
        game = results_queued(sniper_may_wake(game, faces, side), attacks, faces)
        if jet.afv and jet.hit:
            game = game.then(KillRoll(jet.afv.id, side, jet.hit, faces))
        game, costs = self._paid_for(game, jet, faces)
        return after_the_results(before, game, costs)

    def _paid_for(self, game: Game, jet: Jet, faces: Faces) -> tuple[Game, list[Task]]:
        """The user is marked, and the FT may run dry. The tasks are for after the attack's results."""
        weapon, unit = game.named([jet.piece.counter.id, (jet.piece.crew or jet.piece.counter).id])
        kind = self._kind_taken(game, unit)
        cowered, dry = jet.attacks[0].columns_cowered(faces), sum(faces) >= jet.failure.number
        costs: list[Task] = [Cower((unit.id,), marker_after(unit, kind, True))] if cowered else []
        if weapon.is_vehicle:
            turret = (weapon.gunnery.turret + jet.turn) % 6
            tank = weapon.with_gunnery(turret=turret, shots=weapon.gunnery.shots + 1)
            tank = after_main_armament(game, tank, kind, jet.turn)
            game = game.changed(with_marker(tank, marker_after(tank, kind)))
        elif unit.is_infantry:
            game = use_noted(game, unit, weapon, kind)
        if dry:
            game = report(
                game, "out_of_fuel", game.named([unit.id]), original=sum(faces), number=jet.failure.number
            )
            game = armament_disabled(game, weapon.id) if weapon.is_vehicle else game.without(weapon)
        elif self.opening:
            costs += residual_of(game, jet.attacks[0], jet.line, cowered)
        return game, costs

    def _kind_taken(self, game: Game, unit: Counter) -> FireKind:
        try:
            return self.kind(game)
        except Refusal:  # It was overruled.
            return FireKind.PREP if unit.side is game.player else FireKind.FINAL
