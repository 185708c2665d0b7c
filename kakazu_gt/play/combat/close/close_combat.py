"""The action of resolving a Close Combat (A11)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View, true_ids
from kakazu_gt.play.action import Action, Option, Selection, owner_of
from kakazu_gt.play.combat.close.choices import explained, plans
from kakazu_gt.play.combat.close.rounds import BeginCombat
from kakazu_gt.play.explanation import Explanation
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.close.contact import arena, combats_owed, fighters, is_contested, why_no_combat
from kakazu_gt.rules.combat.close.fight import Fight, cannot_withdraw, fight_at
from kakazu_gt.rules.combat.close.orders import Orders, Pairing
from kakazu_gt.rules.combat.close.sequential import targets_named, why_not_with_vehicles
from kakazu_gt.rules.combat.close.splits import why_not_these_attacks
from kakazu_gt.rules.combat.close.withdrawal import ways_out
from kakazu_gt.rules.position.possibilities import may_be_in_close_combat
from kakazu_gt.rules.ruling import Note


class Attack(NamedTuple):
    """An attack is `by` some units of one side. It is `against` all the enemy, unless it names some."""

    by: tuple[CounterId, ...]
    against: tuple[CounterId, ...] = ()


@dataclass(frozen=True)
class CloseCombat(Action):
    """A Location's Close Combat is resolved for both sides, from any Ambush to any Melee.

    All attack all, but for a side that has `attacks` named, and for units that `withhold` or `withdraw`.
    Those who withdraw go `to` a Location, or their owner is asked.
    """

    verb = "close_combat"

    at: Location
    attacks: tuple[Attack, ...] = ()
    withhold: tuple[CounterId, ...] = ()
    withdraw: tuple[CounterId, ...] = ()
    to: Location | None = None

    @classmethod
    def keeps_phase(cls, known: View) -> bool:
        return known.in_phase(Phase.CLOSE_COMBAT) and may_be_in_close_combat(known)

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if not view.in_phase(Phase.CLOSE_COMBAT):
            return
        side = view.viewer or owner_of(selection.counters) or view.player
        for at in (each for each in combats_owed(view) if each.hex == selection.hex):
            first, *others = plans(view, at, side)
            yield Option(cls(at), first.text if others else "Close Combat")
            for plan in others:
                attacks = tuple(Attack(*each) for each in plan.orders.attacks)
                yield Option(cls(at, attacks, plan.orders.withhold, plan.orders.withdraw), plan.text)
            able = fight_at(view, at).able(side)
            for unit in (each for each in able if len(able) > 1 and each.has(Status.MELEE)):
                text, alone = f"Only {unit.name or unit.letter} withdraws", selection.ids == (unit.id,)
                yield Option(cls(at, withdraw=(unit.id,)), text, usual=alone)

    def refusal(self, view: View) -> Note | None:
        at = arena(self.at)
        self._check_names(view)
        if not view.in_phase(Phase.CLOSE_COMBAT):
            return Note("Close Combat is resolved in the Close Combat Phase", "A3.8")
        if note := why_no_combat(view, at) or self._cannot_hold_back(view):
            return note
        orders = self._orders({})
        fight = orders.declared(fight_at(view, at))
        if fight.vehicles:
            return self._not_by_turns(view, fight)
        return why_not_these_attacks(
            fight, [each for side in Side for each in orders.attacks_of(fight, side)]
        )

    def _not_by_turns(self, view: View, fight: Fight) -> Note | None:
        """A unit may be attacked more than once if a vehicle is at one end of the attack (A11.12)."""
        named = [
            (view.named(by), targets_named(fight, view.by_id[by[0]].side or view.player, against))
            for by, against in self.attacks
        ]
        on_foot = [
            (by, against) for by, against in named if not any(each.is_vehicle for each in by + against)
        ]
        notes = (
            *(
                why_not_with_vehicles(by, against) or why_not_these_attacks(fight, [(by, ())])
                for by, against in named
            ),
            why_not_these_attacks(fight, on_foot),
        )
        return next(filter(None, notes), None)

    def explained(self, view: View) -> Explanation | None:
        at = arena(self.at)
        return explained(view, at, self._orders({})) if is_contested(view, at) else None

    def carry_out(self, game: Game) -> Game:
        at, overruled = arena(self.at), bool(game.agenda.overruled)
        if overruled:  # The combat may be fought again.
            again = (each for each in game.stacks.get(at.hex, ()) if arena(each.location) == at)
            game = game.changed(*(each.having(fought=False) for each in again))
        if not is_contested(game, at):
            return report(game, "no_attacks", at=at)
        orders = self._orders(true_ids(game, game.agenda.actor))
        return game.then(BeginCombat(at, orders, to=self.to))

    def _orders(self, real: Mapping[CounterId, CounterId]) -> Orders:
        """Each “?” that is attacked is given its real id, if that is known."""
        attacks = (Pairing(by, tuple(real.get(id, id) for id in against)) for by, against in self.attacks)
        return Orders(tuple(attacks), self.withhold, self.withdraw)

    def _check_names(self, view: View) -> None:
        there = {each.id: each for each in fighters(view, arena(self.at))}
        ordered = [*self.withhold, *self.withdraw, *(id for each in self.attacks for id in each.by)]
        for id in (*ordered, *(id for each in self.attacks for id in each.against)):
            if id not in there:
                raise BadInput(f"{quoted(id)} is not in that Close Combat.", id)
        if any(there[id].kind is Kind.UNKNOWN for id in ordered):
            raise BadInput("Only its own side gives orders to a “?”.")
        if len(set(ordered)) < len(ordered):
            raise BadInput("A unit is given two orders.")
        for by, against in self.attacks:
            side = owner_of(view.named(by))
            if not side or any(each.side is side for each in view.named(against)):
                raise BadInput("An attack is `by` units of one side, `against` units of the other.")

    def _cannot_hold_back(self, view: View) -> Note | None:
        if any(each.has(Status.BERSERK) for each in view.named(self.withhold)):
            return Note("A berserk unit must attack", "A15.43")
        for unit in view.named(self.withdraw):
            if unit.is_vehicle or not unit.has(Status.MELEE):
                return Note("Only a unit that is already in Melee may declare a withdrawal", "A11.2")
            if note := cannot_withdraw(unit):
                return note
            ways = ways_out(view, unit)
            if not ways or (self.to and self.to not in ways):
                return Note("It withdraws only where it could advance, and no Known enemy is", "A11.21")
        return None
