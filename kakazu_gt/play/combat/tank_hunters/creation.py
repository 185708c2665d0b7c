"""A T-H Hero comes, and goes (G1.421, G1.425, GT12)."""

from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.concealment.loss import seen_acting
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.counter_lists import added_since
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.play.sums import roll_sum
from kakazu_gt.rules.combat.tank_hunters import MADE_ON, could_hunt, hero_creation_drms, hero_from, is_hunter
from kakazu_gt.rules.ruling import total
from kakazu_gt.rules.special.gt import no_more_heroes


def hero_rolled_for(game: Game, unit: Counter, charge: Counter | None = None) -> tuple[Game, Counter | None]:
    """The unit rolls for a hero, who takes any `charge`. A hidden T-H Hero only shows himself (G1.422)."""
    if is_hunter(unit):
        hero = hero_from(game, unit)
        return report(game.changed(hero), "hero_springs", [hero]), hero
    game = game.changed(unit.having(tried_hero=True))
    if not game.agenda.overruled and (spent := no_more_heroes(seen_by(game, Side.JAPANESE))):
        return report(game, "no_hero_left", rule=spent.rule), None
    game = seen_acting(game, [unit.id], "calling for a hero")
    unit, drms = game.by_id[unit.id], hero_creation_drms(unit, bool(charge))
    name = "DC Hero" if charge else "T-H Hero"
    game, die = roll(game, f"A {name} comes on {MADE_ON - total(drms)} or less", 1, [unit])
    comes = die[0] + total(drms) <= MADE_ON
    lines = roll_sum(die, drms, f"needing {MADE_ON} or less", "G1.421")
    result = f"a {name} comes forward" if comes else f"no {name} comes forward"
    game = report(game, "hero_sought", [unit], dice=die, result=result, sum_lines=lines)
    if die[0] == 6 and not unit.has(Status.BANZAI):
        game = harm.pinned(game, unit.id)
    if not comes:
        return game, None
    hero = replace(hero_from(game, unit), facing=unit.facing, load=(charge,) if charge else ())
    before = game
    game = (game.without(charge) if charge else game).added(hero)
    game = replace(game, card=replace(game.card, heroes_used=game.card.heroes_used + 1))
    return game, added_since(before, game)[0]


def found_hunters_named(before: Game, game: Game) -> Game:
    """The log says what is due to a T-H Hero who loses his HIP without springing from it (G1.425)."""
    for hero in filter(is_hunter, game.counters if game.turn else ()):
        then = before.by_id.get(hero.id)
        if then and then.has(Status.HIDDEN) and not (hero.has(Status.HIDDEN) or hero.progress.tried_hero):
            game = report(game, "hunter_found", [hero])
    return game


@dataclass(frozen=True)
class RemoveHunters(Task):
    """As a Player Turn ends, so does each T-H Hero who is neither hidden nor in Melee (G1.425)."""

    follows_snipers = True

    def carry_out(self, game: Game) -> Game:
        spent = [each for each in game.counters if is_hunter(each) and _time_is_up(each)]
        for hero in spent:
            game = report(game.without(hero), "hunter_removed", [hero], before=[hero])
        return game


def _time_is_up(hero: Counter) -> bool:
    lies_in_wait = hero.has(Status.HIDDEN) and not hero.has(Status.BANZAI)
    return hero.on_map and not (lies_in_wait or hero.has(Status.MELEE))


def only_hunter(view: Situation, ids: tuple[CounterId, ...]) -> Counter:
    """The ids must name one unit that a hero could come from."""
    if len(ids) > 1 or not could_hunt(view.by_id[ids[0]]):
        raise BadInput("Name one Japanese squad or HS, or a hidden T-H Hero (G1.421).")
    return view.by_id[ids[0]]
