"""An order to fire ordnance, and the round that it comes to."""

from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.armament import Shell
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.defensive.defensive_fire import DefensiveFire
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, usual_kind
from kakazu_gt.rules.combat.ordnance.best_round import best_round
from kakazu_gt.rules.combat.ordnance.directing import pieces_worked_by, why_not_lead
from kakazu_gt.rules.combat.ordnance.pieces import Piece, machine_gun_of, piece_of
from kakazu_gt.rules.combat.ordnance.readiness import needs_intensive_fire, why_not_ready
from kakazu_gt.rules.combat.ordnance.rounds import Order, Round
from kakazu_gt.rules.position.caching import per_position
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal


@dataclass(frozen=True)
class ShotOrder(DefensiveFire):
    """The counters are the piece or whoever works it, and any leader who directs a support weapon.

    The best `shell` and `target_type` are chosen, unless they are given. `vehicle` picks one of several
    targets. A piece that has used up its ROF fires again only if the shot is declared `intensive` (C5.6).
    A `deliberate` shot only tries to immobilize (C5.7), and a `desperate` BAZ risks its backblast (C13.81).
    """

    may_name_none = False

    shell: Shell | None = None
    target_type: TargetType | None = None
    vehicle: CounterId = ""
    drm: int = 0
    intensive: bool = False
    deliberate: bool = False
    desperate: bool = False

    def piece(self, view: Situation) -> Piece:
        named = view.named(self.counters)
        pieces = [piece for each in named if (piece := piece_of(view, each) or machine_gun_of(view, each))]
        pieces = pieces or pieces_worked_by(view, named)
        if len(pieces) != 1:
            raise BadInput("Name one Gun, tank, mortar, BAZ, ATR or MG whose values are known.")
        return pieces[0]

    def leader(self, view: Situation) -> Counter | None:
        """A leader who fires the weapon himself does not also direct it."""
        piece = self.piece(view)
        working = (piece.counter, piece.crew, piece.helper)
        others = [each for each in view.named(self.counters) if each not in working]
        if len(others) > 1 or not all(each.is_leader for each in others):
            raise BadInput("Ordnance fires by itself, with one leader at most (C2.1).")
        return others[0] if others else None

    def kind_in(self, view: Situation) -> FireKind:
        piece = self.piece(view)
        return usual_kind(view, [piece.crew or piece.counter])

    def why_not_fire(self, view: Situation) -> Note | None:
        """The note says why the piece can fire at nothing at all."""
        piece, leader = self.piece(view), self.leader(view)
        try:
            note = why_not_ready(view, piece, self.kind_in(view))
        except Refusal as refusal:
            return refusal.note
        if not note and needs_intensive_fire(piece) and not self.intensive:
            return Note(f"The {piece.counter.title} has used up its ROF, and has only Intensive Fire", "C5.6")
        return note or why_not_lead(view, leader, piece)

    def known(self, view: Situation) -> Situation:
        """Even the umpire aims by what the firer's side knows."""
        return seen_by(view, self.piece(view).side)

    def worked_out(self, view: Situation) -> Round:
        known = self.known(view)
        if self not in (rounds := _rounds_in(known)):
            rounds[self] = self.round_in(known)
        return rounds[self]

    def round_in(self, view: Situation) -> Round:
        target_type = self.target_type or (TargetType.VEHICLE if self.deliberate else None)
        return best_round(view, self.piece(view), self.plain_order(view), self.shell, target_type)

    def plain_order(self, view: Situation) -> Order:
        """The shell and the Target Type have still to be chosen."""
        assert self.at
        kind, leader = self.kind_in(view), self.leader(view)
        at, movers = outlook(view, self.at), self.movers(view)
        order = Order(at, Shell.HE, TargetType.INFANTRY, kind, self.vehicle, leader, movers, self.drm)
        return order._replace(deliberate=self.deliberate, desperate=self.desperate)

    def weapons(self, view: Situation) -> tuple[CounterId, ...]:
        return (self.piece(view).counter.id,)


@per_position
def _rounds_in(view: Situation) -> dict[ShotOrder, Round]:
    """Choosing the best round is slow, and its refusal, label and odds all ask for it."""
    return {}
