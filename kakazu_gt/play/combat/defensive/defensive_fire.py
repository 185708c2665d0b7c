"""What lets a kind of attack answer the pause in a move (A8.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Opening
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Selection
from kakazu_gt.play.combat.fire.direct_fire import DirectFire, opening_in
from kakazu_gt.rules.combat.defensive.first_fire import movers_seen, why_no_round
from kakazu_gt.rules.combat.fire.enemy_locations import enemy_locations
from kakazu_gt.rules.combat.fire.targets import Movers
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class DefensiveFire(DirectFire):
    """Such an attack may be made at a moving stack. The pause in its move supplies the `opening`.

    A kind of attack joins by extending this, striking only its `movers`, and giving its `merit`. It is
    among the pause's buttons once it is listed in `first_fire_offer.HEAVY_ATTACKS`.
    """

    opening: Opening | None = field(default=None, kw_only=True)

    @classmethod
    def shots_by(cls, view: View, unit: Counter, opening: Opening) -> Iterator[Self]:
        """A unit might try these attacks of this kind at the movers, legal or not."""
        for option in cls.offers(view, Selection([unit], unit.hex, unit.load)):
            if isinstance(option.action, cls):
                yield replace(option.action, at=outlook(view, opening.at), opening=opening)

    def merit(self, view: View) -> float:
        """This is about the chance of harming the movers."""
        raise NotImplementedError

    def rough_merit(self, view: View) -> float:
        """This sifts the attacks before any is weighed, so it must be quick. A barred one has 0."""
        return 0 if self.refusal(view) else self.merit(view)

    def button(self, view: View) -> str:
        """The pause shows these words after the firer's hex."""
        return f"{view.by_id[self.counters[0]].type.name}: {self.label(view)}"

    def weapons(self, view: Situation) -> tuple[CounterId, ...]:
        """Each of these has only so many shots at the movers in one Location (A8.3, C6.17)."""
        return self.counters[:1]

    def paused(self, view: Situation) -> Opening | None:
        return self.opening or opening_in(view)

    def movers(self, view: Situation) -> Movers | None:
        """The result is None if no move is paused."""
        return movers_seen(view, opening) if (opening := self.paused(view)) else None

    def paused_at(self, view: Situation) -> list[Location]:
        """While a move is paused, the movers' Location is the only one worth lighting."""
        return [outlook(view, opening.at)] if (opening := self.paused(view)) else []

    def enemy_places(self, view: Situation, side: Side | None) -> Sequence[Location]:
        """The side may fire at the movers' Location if a move is paused, or else at any enemy's."""
        return self.paused_at(view) or (enemy_locations(view, side) if side else ())

    def answers(self, view: View) -> bool:
        return self.is_aimed_at_movers(view)

    def refusal(self, view: View) -> Note | None:
        return super().refusal(view) or self.why_not_now(view)

    def why_not_now(self, view: Situation) -> Note | None:
        if opening := self.paused(view):
            return next(filter(None, (why_no_round(view, id, opening) for id in self.weapons(view))), None)
        if view.first_fire and view.in_phase(Phase.MOVEMENT) and self.defends(view):
            return Note("Defensive First Fire is made only at a moving unit, while its move pauses", "A8.1")
        return None
