"""The `fire` action: Infantry attacks on the IFT, and the results are applied."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from kakazu_gt.errors import BadInput
from kakazu_gt.game.armament import Shell
from kakazu_gt.game.counters import Counter, with_weapons
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Option, Selection, owner_of
from kakazu_gt.play.combat.defensive.first_fire_effects import after_first_fire, forfeiting_rof
from kakazu_gt.play.combat.demolition.flame import Flame
from kakazu_gt.play.combat.fire.direct_fire import opening_in
from kakazu_gt.play.combat.fire.explained import group_notes, ift_explained
from kakazu_gt.play.combat.fire.fire_markers import group_marked
from kakazu_gt.play.combat.fire.fire_offers import fire_offers
from kakazu_gt.play.combat.fire.fire_order import FireOrder
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.combat.results.attacks import attacked, seen_and_unseen
from kakazu_gt.play.combat.results.task_order import after_the_results
from kakazu_gt.play.explanation import Explanation
from kakazu_gt.play.input_checks import must_be_known
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_cover, reveal_firers
from kakazu_gt.rules.combat.defensive.fire_lanes import lanes_of
from kakazu_gt.rules.combat.defensive.first_fire import why_no_shot
from kakazu_gt.rules.combat.demolition.flame import flamethrowers_of
from kakazu_gt.rules.combat.fire.enemy_locations import enemy_locations
from kakazu_gt.rules.combat.fire.fire_kinds import as_if_unfired, has_fired
from kakazu_gt.rules.combat.fire.firers import is_anti_tank_rifle, units_behind
from kakazu_gt.rules.combat.fire.ift import Attack, column
from kakazu_gt.rules.combat.fire.targets import may_be_encircled
from kakazu_gt.rules.combat.morale import face_of
from kakazu_gt.rules.combat.ordnance.pieces import piece_of
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal
from kakazu_gt.rules.sight.findings import Verdict


class Mounting(StrEnum):
    MAIN = "main"


@dataclass(frozen=True)
class Fire(FireOrder):
    """An order to fire is offered, judged and carried out.

    One that names ordnance, or has any of the fields below, is handed to `Shoot`.
    """

    verb = "fire"

    weapon: Mounting | None = None
    shell: Shell | None = None
    target_type: TargetType | None = None
    intensive: bool = False

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        return fire_offers(cls, view, selection)

    def answers(self, view: View) -> bool:
        return self.is_aimed_at_movers(view)

    def spelt_out(self, view: View) -> Action:
        super().spelt_out(view)
        if shot := self._as_shot(view):
            return shot.spelt_out(view)
        if self._is_flame(view):
            flame = Flame(self.counters, self.at, drm=self.drm, overrule=self.overrule, dice=self.dice)
            return flame.spelt_out(view)
        if (opening := opening_in(view)) and self.at != (at := outlook(view, opening.at)):
            return replace(self, at=at).spelt_out(view)
        if self.by_hand or self.refusal(view):
            return self
        ids = tuple(each.id for each in self.group(view).counters)
        return replace(self, counters=ids, best=False, without=(), spray=False, also_at=self.aim(view).second)

    def refusal(self, view: View) -> Note | None:
        if shot := self._as_shot(view):
            return shot.refusal(view)
        firers = view.named(self.counters)
        if firers and not owner_of(firers):
            raise BadInput("The firers are units and weapons of one side.")
        if self.troops and (firers or self.fp):
            raise BadInput("Imagined `troops` fire from an `origin`, with no counters and no `fp`.")
        if self.by_hand or not firers:
            return super().refusal(view) or self._too_late(view)
        must_be_known(firers)
        if not all(each.is_infantry or each.kind is Kind.WEAPON for each in firers):
            raise BadInput("Give the `fp` and the Normal `range`, since only Infantry's are worked out.")
        try:
            if self.at:
                self.worked_out(view)
            else:
                self.group(view)
            return self._why_not_first_fire(view)
        except Refusal as refusal:
            return refusal.note

    def candidates(self, view: View) -> Iterable[Location]:
        """Only what is within twice the longest Normal Range is worth a LOS."""
        firers = view.named(self.counters)
        if not firers or not firers[0].side:
            return ()
        if opening := opening_in(view):
            return [outlook(view, opening.at)]
        types = (face_of(each) if each.is_infantry else each.type for each in with_weapons(firers))
        ranges = (getattr(each, "normal_range", 0) or 0 for each in types)
        reach, hexes = 2 * (self.range or max(ranges)), {each.hex for each in firers}
        found = enemy_locations(view, firers[0].side)
        return [at for at in found if any(hex.range_to(at.hex) <= reach for hex in hexes)]

    def place_in(self, view: View, hex: Hex) -> Location | None:
        side = owner_of(view.named(self.counters))
        return next((at for at in enemy_locations(view, side) if at.hex == hex), None) if side else None

    def label(self, view: View) -> str:
        attacks = self.worked_out(view)
        if not any(column(each.fp) for each in attacks):
            raise Refusal(Note("Less than 1 FP has no column on the IFT", "A7.3"))
        return f"{attacks[0].fp:g} FP"

    def explained(self, view: View) -> Explanation:
        assert self.at
        explanation = ift_explained(view, self.worked_out(view))
        notes = [] if self.by_hand else group_notes(view, self.group(view), self.aim(view))
        return explanation._replace(notes=(*notes, *explanation.notes))

    def carry_out(self, game: Game) -> Game:
        """Hidden cover is shown as its protection is claimed, and the attack goes on against it."""
        assert self.at
        game = reveal_cover(game, self.at.hex)
        side = owner_of(game.named(self.counters))
        view = seen_by(game, side or game.agenda.actor)
        excused = side if self.overrule and not self.by_hand and self.refusal(view) else None

        def as_judged(known: Situation) -> Situation:
            return as_if_unfired(known, excused) if excused else known

        try:
            attacks = self.worked_out(as_judged(view))
        except Refusal:  # A shot with no LOS, range or firer has no arithmetic.
            return self.unruled(game)
        if not (side and game.turn):  # An imagined shot harms nobody.
            imagined = [each._replace(targets=()) for each in attacks]
            return self._rolled_for(reveal_firers(game, self.counters), imagined)[0]
        attacks = seen_and_unseen(game, side, lambda known: self.worked_out(as_judged(known)))
        game = self._revealed(game)
        if self.by_hand:
            return self.marked(self._rolled_for(game, attacks)[0])
        before = game
        game, faces = self._rolled_for(game, attacks)
        aim, group = self.aim(as_judged(view)), self.group(as_judged(view))
        no_rof = forfeiting_rof(game, group, aim, self.lane) if group.kind.at_movers else []
        game, costs = group_marked(game, group, list(filter(None, (aim.at, aim.second))), faces, no_rof)
        if may_be_encircled(seen_by(game, side), aim.at, side):
            game = report(game, "may_be_encircled", at=aim.at, secret=side)
        if group.kind.at_movers:
            game, left = after_first_fire(game, group, aim, attacks, faces, self.lane)
            costs += left
        return after_the_results(before, game, costs)

    def _as_shot(self, view: View) -> Shoot | None:
        asked = self.weapon or self.shell or self.target_type or self.intensive
        if asked and (self.by_hand or self.troops):
            raise BadInput("A shot by hand has no `weapon`, `shell` or `target_type`. See `to_hit`.")
        firers = [each for each in view.named(self.counters) if not each.is_leader]
        if len(firers) > 1:  # An ATR that is named with others joins their fire group (C13.24).
            firers = [each for each in firers if not is_anti_tank_rifle(each)]
        if self.by_hand or not (asked or any(piece_of(view, each) for each in firers)):
            return None
        shot = Shoot(self.counters, self.at, drm=self.drm, dice=self.dice, overrule=self.overrule)
        return replace(shot, shell=self.shell, target_type=self.target_type, intensive=self.intensive)

    def _is_flame(self, view: View) -> bool:
        """The order names a FT alone, or a flame tank with no figures of its own."""
        named = view.named(self.counters)
        if self.by_hand or not named:
            return False
        return [each.counter for each in flamethrowers_of(view, named)] == named

    def _why_not_first_fire(self, view: View) -> Note | None:
        opening = opening_in(view)
        if self.lane and self.at and not lanes_of(view, self.group(view), outlook(view, self.at)):
            return Note("A Fire Lane needs a fresh MG, a Hex Grain, one level and Normal Range", "A9.22")
        if opening:
            return next(filter(None, (why_no_shot(view, u, opening) for u in self.group(view).units)), None)
        if view.first_fire and self.kind_in(view).at_movers and not self.moving:
            return Note("Defensive First Fire is made only at a moving unit, while its move pauses", "A8.1")
        return None

    def _rolled_for(self, game: Game, attacks: list[Attack]) -> tuple[Game, Faces]:
        """The enemy is not told the hex of firers who are still hidden."""
        firers = self._units(game)
        side = owner_of(firers)
        shown = [each for each in firers if not each.has(Status.HIDDEN)]
        hexes = [self.origin.hex] if self.origin else dict.fromkeys(each.hex for each in shown or firers)
        origin, unseen = ", ".join(map(str, hexes)), None if shown else side
        purpose = f"Fire from {origin}, on the IFT"
        if any(each.verdict is Verdict.CLOSE for each in self.lines_of_sight(seen_by(game, side))):
            origin += ", on a close LOS that is taken as clear"
        return attacked(game, attacks, purpose, side, doers=firers, secret=unseen, origin=origin)

    def _units(self, view: Situation) -> list[Counter]:
        return units_behind(view, view.named(self.counters))

    def _revealed(self, game: Game) -> Game:
        units = self._units(game)
        for at in dict.fromkeys(each.location for each in units):
            game = reveal_firers(game, [each.id for each in units if each.location == at])
        return game

    def _too_late(self, view: View) -> Note | None:
        """Real counters keep to the phase, and fire once, even in a shot by hand."""
        if not (view.turn and self.counters):
            return None
        try:
            kind = self.kind_in(view)
        except Refusal as refusal:
            return refusal.note
        spent = (each for each in view.named(self.counters) if has_fired(each, kind))
        return next((Note(f"{each.title} has already fired", "A7.1") for each in spent), None)
