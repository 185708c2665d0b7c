"""The `ife` action: a rapid-firing Gun attacks on the IFT, with no roll To Hit (C2.29)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Option, Selection
from kakazu_gt.play.combat.defensive.defensive_fire import DefensiveFire
from kakazu_gt.play.combat.defensive.first_fire_effects import LeaveResidual
from kakazu_gt.play.combat.fire.direct_fire import TARGET
from kakazu_gt.play.combat.fire.explained import ift_explained
from kakazu_gt.play.combat.fire.fire_markers import breakdown_of, with_marker
from kakazu_gt.play.combat.ordnance.crew_marks import weapon_used
from kakazu_gt.play.combat.results.attacks import attacks_told, results_queued, seen_and_unseen
from kakazu_gt.play.combat.snipers.waking import sniper_may_wake
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.explanation import Explanation
from kakazu_gt.play.input_checks import only_one
from kakazu_gt.play.narration import report, secret_of
from kakazu_gt.play.revealing import reveal_cover, reveal_firers
from kakazu_gt.rules.combat.defensive.residual_fp import outside_drm, where_left
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, marker_after, usual_kind
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, THROWS
from kakazu_gt.rules.combat.ordnance.arcs import turns_slowly
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_among
from kakazu_gt.rules.combat.ordnance.ife import IfeAttack, ife_attack_at, ife_of
from kakazu_gt.rules.combat.ordnance.pieces import Piece, piece_of, pieces_of
from kakazu_gt.rules.combat.ordnance.readiness import why_not_ready
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal


@dataclass(frozen=True)
class FireIFE(DefensiveFire):
    """A Gun fires its IFE. It neither gains nor keeps an Acquisition (C6.54)."""

    verb = "ife"
    may_name_none = False

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if not view.turn:
            return
        for piece in pieces_of(view, guns_among(view, selection.counters)):
            if fp := ife_of(piece):
                yield Option(
                    cls((piece.counter.id,)), f"Fire the {piece.counter.title} as {fp} FP (IFE)", TARGET
                )

    def piece(self, view: Situation) -> Piece:
        piece = piece_of(view, only_one(view, self.counters, "Gun"))
        if not (piece and ife_of(piece)):
            raise BadInput("Name a Gun that has an IFE (C2.29).")
        return piece

    def refusal(self, view: View) -> Note | None:
        piece = self.piece(view)
        try:
            return why_not_ready(view, piece, self._kind(view)) or super().refusal(view)
        except Refusal as refusal:
            return refusal.note

    def worked_out(self, view: Situation) -> IfeAttack:
        assert self.at
        return ife_attack_at(
            view, self.piece(view), outlook(view, self.at), self._kind(view), self.movers(view)
        )

    def candidates(self, view: View) -> Iterable[Location]:
        return self.enemy_places(view, self.piece(view).side)

    def place_in(self, view: View, hex: Hex) -> Location | None:
        return Location(hex)

    def label(self, view: View) -> str:
        return f"{self.worked_out(view).attacks[0].fp:g} FP"

    def merit(self, view: View) -> float:
        attack = self.worked_out(view).attacks[0]
        return (
            sum(attack.outcome(each) != NO_EFFECT for each in THROWS) / len(THROWS) if attack.targets else 0
        )

    def explained(self, view: View) -> Explanation | None:
        if not self.at:
            return None
        fire = self.worked_out(view)
        told, handling = ift_explained(view, fire.attacks), fire.handling
        numbers = Note(f"It fires with ROF {handling.rof}, and B{handling.breakdown}", "C2.29")
        return told._replace(notes=(*told.notes, numbers))

    def carry_out(self, game: Game) -> Game:
        assert self.at
        game, piece = reveal_cover(game, self.at.hex), self.piece(game)
        assert piece.side
        try:
            fire, kind = self.worked_out(seen_by(game, piece.side)), self._kind(game)
        except Refusal:
            return self.unruled(game)
        assert piece.crew
        attacks = seen_and_unseen(game, piece.side, lambda known: self.worked_out(known).attacks)
        game, faces = roll(game, f"IFE at {self.at.hex}", 2, [piece.counter], piece.side)
        game = weapon_used(reveal_firers(game, self.counters), piece.crew, piece.counter, kind)
        gun, handling = game.by_id[piece.counter.id], fire.handling
        game = attacks_told(
            game,
            attacks,
            faces,
            piece.side,
            "fire",
            [gun],
            origin=str(gun.hex),
            secret=gun.side if gun.has(Status.HIDDEN) else None,
        )
        gun = replace(gun, facing=(gun.facing + fire.turn) % 6)
        gun = gun.with_gunnery(
            acquired=None, shots=gun.gunnery.shots + 1, arc_fixed=turns_slowly(game, piece)
        )
        later = breakdown_of({gun.id: handling}, faces)
        if faces[0] > handling.rof:
            gun = with_marker(gun, marker_after(gun, kind))
        works = sum(faces) < handling.breakdown
        if works and faces[0] <= handling.rof:
            game = report(game, "keeps_rof", [gun], secret=secret_of(gun), weapon=gun)
        elif works and kind.at_movers and (at := where_left(game, [line := self.line(game)])):  # A8.23
            attack = fire.attacks[0]
            later.append(LeaveResidual(at, attack.fp, outside_drm=outside_drm(game, attack, [line])))
        game = sniper_may_wake(game.changed(gun).then(*later), faces, piece.side)
        return results_queued(game, attacks, faces)

    def _kind(self, view: Situation) -> FireKind:
        piece = self.piece(view)
        return usual_kind(view, [piece.crew or piece.counter])
