"""The `canister` action: a Gun sweeps three hexes, on the IFT and with no roll To Hit (C8.4)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.armament import Shell
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Option, Selection
from kakazu_gt.play.combat.defensive.defensive_fire import DefensiveFire
from kakazu_gt.play.combat.defensive.first_fire_effects import LeaveResidual, WeaponShare
from kakazu_gt.play.combat.fire.direct_fire import TARGET
from kakazu_gt.play.combat.fire.explained import ift_explained
from kakazu_gt.play.combat.ordnance.depletion import depletion_checked
from kakazu_gt.play.combat.ordnance.firer_marks import firer_marked
from kakazu_gt.play.combat.results.attacks import attacks_told, results_queued, seen_and_unseen
from kakazu_gt.play.combat.snipers.waking import sniper_may_wake
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.explanation import Explanation
from kakazu_gt.play.revealing import reveal_cover, reveal_firers
from kakazu_gt.rules.combat.defensive.residual_fp import outside_drm, where_left
from kakazu_gt.rules.combat.fire.fire_kinds import usual_kind
from kakazu_gt.rules.combat.fire.ift import chance_of_check
from kakazu_gt.rules.combat.ordnance.canister import REACH, Volley, canister_attacks, has_canister, volley_at
from kakazu_gt.rules.combat.ordnance.pieces import Piece, pieces_of
from kakazu_gt.rules.combat.ordnance.readiness import needs_intensive_fire
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.readings import CANISTER_VERTEX
from kakazu_gt.rules.ruling import Note, Refusal


@dataclass(frozen=True)
class FireCanister(DefensiveFire):
    """A tank fires Canister so as to strike `at`, and the hex `also_at` if one is given.

    Of the vertices that do so, it takes the one that promises the most.
    """

    verb = "canister"
    may_name_none = False

    also_at: Hex | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn:
            for piece in filter(has_canister, pieces_of(view, selection.counters)):
                if Shell.CANISTER not in piece.counter.gunnery.depleted:
                    yield Option(cls((piece.counter.id,)), "Fire Canister", TARGET)

    def piece(self, view: Situation) -> Piece:
        pieces = [each for each in pieces_of(view, view.named(self.counters)) if has_canister(each)]
        if len(pieces) != 1:
            raise BadInput("Name one tank that has Canister (C8.4).")
        return pieces[0]

    def refusal(self, view: View) -> Note | None:
        self.piece(view)
        return super().refusal(view)

    def worked_out(self, view: Situation) -> Volley:
        assert self.at
        piece = self.piece(view)
        kind = usual_kind(view, [piece.crew or piece.counter])
        return volley_at(view, piece, outlook(view, self.at), self.also_at, kind, self.movers(view))

    def candidates(self, view: View) -> Iterable[Location]:
        piece = self.piece(view)
        found = self.enemy_places(view, piece.side)
        return [each for each in found if piece.location.hex.range_to(each.hex) <= REACH]

    def place_in(self, view: View, hex: Hex) -> Location | None:
        return next((each for each in self.candidates(view) if each.hex == hex), None)

    def label(self, view: View) -> str:
        return f"{self.worked_out(view).attacks[0].fp:g} FP"

    def button(self, view: View) -> str:
        return f"Canister: {self.label(view)}"

    def merit(self, view: View) -> float:
        return max(map(chance_of_check, self.worked_out(view).attacks))

    def weapons(self, view: Situation) -> tuple[CounterId, ...]:
        return (self.piece(view).counter.id,)

    def explained(self, view: View) -> Explanation:
        volley = self.worked_out(view)
        explanation = ift_explained(view, volley.attacks)
        cluster = "-".join(str(each) for each in volley.cone.cluster if each in view.board.grid)
        notes = [Note(f"It is aimed at the vertex {cluster}", "C8.4", CANISTER_VERTEX)]
        if depletion := volley.round.ammunition.depletion:
            notes.append(
                Note(f"The odds take it that there is Canister: a DR over {depletion} finds none", "C8.9")
            )
        return explanation._replace(notes=(*notes, *explanation.notes))

    def carry_out(self, game: Game) -> Game:
        """The one DR also settles Depletion, ROF and breakdown."""
        piece = self.piece(game)
        assert piece.side
        try:
            volley = self.worked_out(seen_by(game, piece.side))
        except Refusal:
            return self.unruled(game)
        round, cone = volley.round._replace(piece=piece), volley.cone
        game, faces = roll(game, "Canister, on the IFT", 2, [piece.counter], piece.side)
        game, found = depletion_checked(game, round, faces)
        if not found and sum(faces) < round.handling.breakdown:
            return game  # Unless it malfunctions, it has not fired for any purpose (C8.9).
        game = sniper_may_wake(game, faces, piece.side)
        if not found:
            game, costs = firer_marked(reveal_firers(game, self.counters), round, faces)
            return game.then(*costs)
        for hex in cone.hexes:
            game = reveal_cover(game, hex)
        attacks = seen_and_unseen(
            game,
            piece.side,
            lambda known: canister_attacks(known, piece, cone, round.order.at, self.movers(known)),
        )
        game = attacks_told(
            reveal_firers(game, self.counters), attacks, faces, piece.side, "shell_attack", shell="Canister"
        )
        game, costs = firer_marked(game, round, faces)
        return results_queued(game.then(*costs, *_residual(game, volley)), attacks, faces)


def _residual(game: Game, volley: Volley) -> list[Task]:
    round, attack = volley.round, volley.attacks[0]
    at = where_left(game, [round.line])
    if not (at and round.order.kind.at_movers) or needs_intensive_fire(round.piece):
        return []
    share = WeaponShare(round.piece.counter.id, attack.fp)
    return [LeaveResidual(at, 0, (share,), outside_drm=outside_drm(game, attack, [round.line]))]
