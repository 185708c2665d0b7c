"""Gaining a “?”, as play begins and at the end of each Player Turn (A12.12-.122)."""

from dataclasses import dataclass

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.play.sums import roll_sum
from kakazu_gt.rules.combat.concealment.gain_and_loss import (
    GAINS_ON,
    concealment_drms,
    could_be_concealed,
    gains_concealment,
    may_begin_concealed,
)
from kakazu_gt.rules.ruling import total


def concealed_at_the_start(game: Game) -> Game:
    """The log names only the hexes, since the enemy has not yet seen what is in them."""
    if game.night:
        return game
    unseen = [
        each for each in game.counters if could_be_concealed(game, each) and may_begin_concealed(game, each)
    ]
    game = game.changed(*(each.marked(Status.CONCEALED) for each in unseen))
    for side in Side:
        if hexes := [each.hex for each in unseen if each.side is side]:
            secret = side if game.scenario.has_groups else None  # The list would tell which are not Dummies.
            game = report(game, "begins_concealed", secret=secret, side=side, hexes=hex_list(hexes))
    return game


@dataclass(frozen=True)
class GainConcealment(Task):
    """The ATTACKER's units gain a “?”, or roll for one. A dr that cannot fail or succeed is not rolled."""

    def carry_out(self, game: Game) -> Game:
        own = [each for each in game.counters if each.side is game.player and each.on_map]
        able = [each for each in own if could_be_concealed(game, each)]
        if game.night:
            return report(game, "concealment_at_night") if able else game
        sure, rolls = [], []
        for unit in able:
            gains = gains_concealment(game, unit)
            needs = GAINS_ON - total(concealment_drms(game, unit)) if gains is None else 0
            if gains or needs >= 6:
                sure.append(unit)
            elif needs >= 1:
                rolls.append(RollForConcealment(unit.id))
        if sure:
            game = report(game, "concealment_gained", sure, hexes=hex_list(each.hex for each in sure))
        heavy = (each for each in own if (each.is_vehicle and not each.is_craft) or each.kind is Kind.GUN)
        if unseen := [e.hex for e in heavy if not e.is_secret and gains_concealment(game, e) is True]:
            game = report(game, "concealment_to_judge", hexes=hex_list(unseen))
        return game.changed(*(each.marked(Status.CONCEALED) for each in sure)).then(*rolls)


@dataclass(frozen=True)
class RollForConcealment(Task):
    """One unit makes its Concealment dr (A12.122)."""

    unit: CounterId

    def carry_out(self, game: Game) -> Game:
        if not (unit := game.by_id.get(self.unit)):
            return game
        drms = concealment_drms(game, unit)
        needs = GAINS_ON - total(drms)
        game, faces = roll(game, f"{unit.title} in {unit.hex} gains a “?” on {needs} or less", 1, [unit])
        gains = faces[0] <= needs
        game = report(
            game,
            "concealment_roll",
            [unit],
            dice=faces,
            drm=total(drms),
            result="gains a “?”" if gains else "no “?”",
            sum_lines=roll_sum(faces, drms, f"needing {GAINS_ON} or less", "A12.122"),
        )
        return game.changed(unit.marked(Status.CONCEALED, on=gains))
