"""How SMOKE thins and goes (A24.11, A24.4, G11.85, G11.851)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_caves
from kakazu_gt.rules.caves.complexes import occupants
from kakazu_gt.rules.combat.smoke.white_phosphorus import caves_smoked_out, tunnels_smoked_out

SMOKE_GRENADE, WP_GRENADE = "smoke-grenade", "wp-grenade"
_DISPERSED = {"smoke": "dispersed-smoke", "wp": "dispersed-wp"}
_WP = ("wp", "dispersed-wp", WP_GRENADE)


def cloud_type(wp: bool, dispersed: bool) -> str:
    """A shell places a counter of this type (A24.5)."""
    whole = "wp" if wp else "smoke"
    return _DISPERSED[whole] if dispersed else whole


def is_grenades(counter: Counter) -> bool:
    return counter.type.id in (SMOKE_GRENADE, WP_GRENADE)


def has_no_firer(counter: Counter) -> bool:
    """Nothing says when such SMOKE is to thin, so that is left to the players."""
    return counter.kind is Kind.SMOKE and not (counter.fired_by or is_grenades(counter))


@dataclass(frozen=True)
class ThinSmoke(Task):
    """As a side's Prep Fire Phase begins, its Dispersed SMOKE goes, and the rest disperses (A24.4)."""

    def carry_out(self, game: Game) -> Game:
        for cloud in game.counters:
            if cloud.kind is not Kind.SMOKE or cloud.fired_by is not game.player or is_grenades(cloud):
                continue
            if cloud.type.id not in _DISPERSED:
                game = _gone(game, cloud, "A24.4")
                continue
            type = counter_type(_DISPERSED[cloud.type.id])
            game = game.changed(replace(cloud, type=type, hindrance=max(0, cloud.hindrance - 1)))
            game = _smoked_out(report(game, "smoke_disperses", [cloud]), cloud)
        return game


@dataclass(frozen=True)
class ClearGrenadeSmoke(Task):
    """Grenades' SMOKE goes as the Movement Phase ends (A24.11) or, in a cave, the Player Turn (G11.85)."""

    follows_snipers = True

    def carry_out(self, game: Game) -> Game:
        for cloud in filter(is_grenades, game.counters):
            if not cloud.location.underground:
                game = _gone(game, cloud, "A24.11")
            elif game.phase is Phase.CLOSE_COMBAT:
                game = _gone(game, cloud, "G11.85")
        return game


def cave_cleared(game: Game, cave: Location) -> Game:
    """A cave's SMOKE goes as the cave is eliminated (G11.851)."""
    for cloud in occupants(game, cave):
        if cloud.kind is Kind.SMOKE:
            game = _gone(game, cloud, "G11.851")
    return game


def _gone(game: Game, cloud: Counter, rule: str) -> Game:
    return _smoked_out(report(game.without(cloud), "smoke_goes", [cloud], rule=rule), cloud)


def _smoked_out(game: Game, cloud: Counter) -> Game:
    if not (cloud.type.id in _WP and cloud.location.underground):
        return game
    game = reveal_caves(game, caves_smoked_out(game, cloud.location), "by the WP that comes out", "G11.851")
    for opening in tunnels_smoked_out(game, cloud.location):
        game = report(game, "tunnel_smoked_out", at=opening)
    return game
