"""The NMC that WP causes as it is placed (A24.31, G11.85)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.concealment.loss import seen_under_attack
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.combat.results.checks import MoraleCheck, in_order_of_checking
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_cover
from kakazu_gt.rules.combat.results.outcomes import Cause
from kakazu_gt.rules.combat.smoke.white_phosphorus import caught_by_wp, wp_drms
from kakazu_gt.rules.ruling import Note, Term


def burnt_by_wp(game: Game, origin: Location, at: Location) -> Game:
    """All the Infantry in the Location, of both sides, takes a NMC for WP grenades."""
    units = caught_by_wp(game, at)
    game = shaken_by_wp(game, at, units)
    if not at.underground and any(each.kind is Kind.PILLBOX for each in game.stacks[at.hex]):
        what = "a pillbox's occupants, by a Critical Hit from within its arc,"
        game = report(game, "wp_yours", what=what, at=at, rule="B30.34")
    infantry = in_order_of_checking(game, [each for each in units if each.is_infantry])
    return game.then(*(WpCheck(each.id, cause=Cause.OTHER, origin=origin) for each in infantry))


def shaken_by_wp(game: Game, at: Location, units: Sequence[Counter]) -> Game:
    """Before their NMC, the units lose their “?” if they are seen, and the broken come under DM."""
    game = seen_under_attack(game, [each.id for each in units], Note("WP in enemy sight", "A24.31"))
    here = () if at.underground else game.stacks.get(at.hex, ())
    if any(each.is_vehicle and not each.has(Status.HIDDEN) for each in here):
        game = report(game, "wp_yours", what="a vehicle's crew and Passengers", at=at, rule="A24.31")
    return harm.broken_put_under_dm(
        reveal_cover(game, at.hex), [each.id for each in units if each.is_infantry]
    )


@dataclass(frozen=True)
class WpCheck(MoraleCheck):
    """A unit takes the NMC for WP that was thrown from `origin`."""

    origin: Location = field(kw_only=True)

    def cover(self, game: Game, faces: Faces) -> list[Term]:
        return wp_drms(game, self.origin, game.by_id[self.counter], critical=faces[:1] == (6,))
