"""The `shoot` action: ordnance rolls To Hit, and each hit takes effect."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.armament import Shell
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Option, Selection
from kakazu_gt.play.combat.defensive.defensive_fire import DefensiveFire
from kakazu_gt.play.combat.ordnance.after_shots import after_a_miss, effects_of, residual_of
from kakazu_gt.play.combat.ordnance.firer_marks import firer_marked
from kakazu_gt.play.combat.ordnance.hits import Hit
from kakazu_gt.play.combat.snipers import sniper_may_wake
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.direct_fire import OTHER_DRM, TARGET
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_cover, reveal_firers
from kakazu_gt.play.sums import modifier_lines, roll_lines
from kakazu_gt.rules.combat.fire.fire_groups import can_direct
from kakazu_gt.rules.combat.fire.fire_kinds import usual_kind
from kakazu_gt.rules.combat.fire.opportunities import enemy_locations
from kakazu_gt.rules.combat.fire.targets import party_words
from kakazu_gt.rules.combat.ordnance.chances import Strike
from kakazu_gt.rules.combat.ordnance.pieces import Piece, pieces_of
from kakazu_gt.rules.combat.ordnance.rounds import Mark, Order, Round, round_for
from kakazu_gt.rules.combat.ordnance.shells import target_types_for
from kakazu_gt.rules.position.field import outlook
from kakazu_gt.rules.ruling import Refusal, percent, total


@dataclass(frozen=True)
class Shoot(DefensiveFire):
    """A Gun, a vehicle's main armament or a support weapon that is ordnance takes one shot.

    A leader who is named with a support weapon directs it. `vehicle` picks one of several targets.
    """

    verb = "shoot"
    may_name_none = False

    shell: Shell | None = None
    target_type: TargetType | None = None
    vehicle: CounterId = ""
    drm: int = 0

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for piece in pieces_of(view, selection.counters) if view.turn else ():
            yield Option(
                cls((piece.counter.id,)), f"Fire the {piece.counter.title}", TARGET, figures=(OTHER_DRM,)
            )

    def piece(self, view: Situation) -> Piece:
        pieces = list(pieces_of(view, view.named(self.counters)))
        if len(pieces) != 1:
            raise BadInput("Name one Gun, tank, mortar, BAZ or ATR whose values are known.")
        return pieces[0]

    def order(self, view: Situation) -> Order:
        assert self.at
        piece, shell = self.piece(view), self.shell or Shell.HE
        usual = TargetType.AREA if piece.is_mortar else TargetType.INFANTRY
        target_type = self.target_type or (
            usual if usual in target_types_for(piece, shell, self.at) else TargetType.AREA
        )
        leaders = (each for each in view.named(self.counters) if can_direct(each) and piece.is_support_weapon)
        kind = usual_kind(view, [piece.crew or piece.counter])
        at = outlook(view, self.at)
        return Order(
            at, shell, target_type, kind, self.vehicle, next(leaders, None), self.movers(view), self.drm
        )

    def worked_out(self, view: Situation) -> Round:
        return round_for(view, self.piece(view), self.order(view))

    def candidates(self, view: View) -> Iterable[Location]:
        side = self.piece(view).side
        return self.paused_at(view) or (enemy_locations(view, side) if side else ())

    def label(self, view: View) -> str:
        return percent(1 - self.worked_out(view).marks[0].roll.odds().get(Strike.MISS, 0))

    def merit(self, view: View) -> float:
        aimed = self.worked_out(view).marks[0]
        return 1 - aimed.roll.odds().get(Strike.MISS, 0) if aimed.party.units else 0

    def weapons(self, view: Situation) -> tuple[CounterId, ...]:
        return (self.piece(view).counter.id,)

    def carry_out(self, game: Game) -> Game:
        assert self.at
        game = reveal_cover(game, self.at.hex)
        try:
            round = self.worked_out(game)
        except Refusal:
            return self.unruled(game)
        piece, shell = round.piece, round.order.shell
        game, faces = roll(game, f"To Hit {self.at.hex}", 2, [piece.counter], piece.side)
        game = sniper_may_wake(game, faces, piece.side)
        if (depletion := round.ammunition.depletion) and sum(faces) >= depletion:
            weapon = game.by_id[piece.counter.id]
            game = game.changed(weapon.laid(depleted=(*weapon.gunnery.depleted, shell)))
            kind = "no_such_shell" if sum(faces) > depletion else "last_shell"
            game = report(
                game,
                kind,
                secret=piece.side,
                weapon=weapon,
                origin=str(weapon.hex),
                shell=shell.value,
                dice=faces,
            )
            if sum(faces) > depletion:
                return game
        game, hits = _rolled_to_hit(reveal_firers(game, [(piece.crew or piece.counter).id]), round, faces)
        game, costs = firer_marked(game, round, faces)
        return game.then(*hits, *costs, *residual_of(game, round, hits))


def _rolled_to_hit(game: Game, round: Round, faces: Faces) -> tuple[Game, list[Task]]:
    """One DR is read for each mark, and all that are hit share one roll for effect (C3.32)."""
    piece, order, die = round.piece, round.order, 6
    assert piece.side
    if any(each.roll.wants_die(faces) for each in round.marks):
        game, (die,) = roll(game, "An Original 2 To Hit: the further dr", 1, [piece.counter], piece.side)
        game = report(game, "original_two", dice=(die,))
    struck = [each for each in round.marks if each.roll.strike(faces, die) is not Strike.MISS]
    for mark in round.marks:
        game = _told(game, round, mark, faces, mark.roll.strike(faces, die))
    if not struck:
        return game, after_a_miss(game, round)
    critical = any(each.roll.strike(faces, die) is Strike.CRITICAL for each in struck)
    improbable, calibre = struck[0].roll.improbable, piece.armament.calibre or 0
    rapid = 15 <= calibre <= 40 and not piece.is_latw and order.target_type is not TargetType.AREA
    hit = Hit(
        tuple(id for each in struck for id in each.party.ids),
        piece.counter.type,
        piece.side,
        piece.location,
        order.at,
        order.shell,
        order.target_type,
        critical,
        turret=die == 2 if improbable else faces[0] < faces[1],
        multiple=rapid and faces[0] == faces[1] and not (critical or improbable),
        exposure=struck[0].party.exposure,
    )
    return game, effects_of(game, round, hit)


def _told(game: Game, round: Round, mark: Mark, faces: Faces, strike: Strike) -> Game:
    number, drms, weapon = mark.roll.number, mark.roll.drms, game.by_id[round.piece.counter.id]
    return report(
        game,
        "shot",
        side=round.piece.side,
        weapon=weapon,
        origin=str(weapon.hex),
        shell=round.order.shell.value,
        target=party_words(game, mark.party, len(round.marks) == 1),
        at=mark.party.at,
        needs=number,
        dice=faces,
        drm=total(drms),
        hit=strike is not Strike.MISS,
        outcome=strike.value,
        doers=[weapon],
        sum_lines=roll_lines(faces, modifier_lines(drms), total(drms), f"needing {number} or less", "C3.3"),
    )
