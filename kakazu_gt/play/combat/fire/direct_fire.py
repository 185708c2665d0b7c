"""What all direct fire shares."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.decisions import Opening
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Blank, CounterAction, Wanted, owner_of
from kakazu_gt.play.counter_lists import survivors
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.explanation import Target
from kakazu_gt.play.input_checks import must_be_known
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_firers
from kakazu_gt.rules.combat.armor.crews import out_of_action
from kakazu_gt.rules.combat.fire.enemy_locations import exposed_caves
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note, Refusal
from kakazu_gt.rules.sight.findings import LineOfSight

TARGET = Blank("at", Wanted.LOCATION, "At what?")
OTHER_DRM = Blank("drm", Wanted.NUMBER, "Other DRM", least=-9, most=20)


@dataclass(frozen=True)
class DirectFire(CounterAction):
    """Direct fire goes along a line of sight. With no counters, an imagined firer stands at `origin`."""

    may_name_none = True
    phases = (Phase.PREP_FIRE, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE)

    at: Location | None = None
    origin: Location | None = None

    def worked_out(self, view: View) -> object:
        """The arithmetic of the attack is worked out, or `Refusal` is raised if there is none to give."""
        raise NotImplementedError

    def defends(self, view: Situation) -> bool:
        """The firers are the DEFENDER's."""
        return owner_of(survivors(view, self.counters)) is view.player.enemy

    def is_aimed_at_movers(self, view: Situation) -> bool:
        """The DEFENDER's fire at the moving stack answers the pause in its move."""
        if not (opening := opening_in(view)):
            return False
        return self.defends(view) and (not self.at or self.at.hex == opening.at.hex)

    def candidates(self, view: View) -> Iterable[Location]:
        return exposed_caves(view)

    def place_in(self, view: View, hex: Hex) -> Location | None:
        return next((at for at in exposed_caves(view) if at.hex == hex), None)

    def label(self, view: View) -> str:
        """A target is labelled with the attack's strength. `Refusal` is raised if it cannot be attacked."""
        raise NotImplementedError

    def targets(self, view: View) -> Iterator[Target]:
        for at in self.candidates(view):
            try:
                yield Target(at, replace(self, at=at).label(view))
            except Refusal:
                continue

    def spelt_out(self, view: View) -> Action:
        if not self.at:
            raise BadInput("Say what it fires at, with `at`.")
        return self

    def refusal(self, view: View) -> Note | None:
        firers = view.named(self.counters)
        must_be_known(firers)
        if not (firers or self.origin):
            raise BadInput("Name the firers, or say where the fire comes from with `origin`.")
        if len({each.hex for each in firers}) > 1 or any(each.is_marker for each in firers):
            raise BadInput("The firers are units and weapons in one hex.")
        if unable := next(filter(None, map(out_of_action, firers)), None):
            return unable
        try:
            if self.at:
                self.worked_out(view)
        except Refusal as refusal:
            return refusal.note
        return None

    def unruled(self, game: Game) -> Game:
        """A shot that was overruled has no arithmetic, so only its dice are rolled."""
        game, faces = roll(reveal_firers(game, self.counters), "The attack", 2, game.named(self.counters))
        return self.marked(report(game, "unruled_fire", at=self.at, dice=faces))

    def line(self, view: Situation) -> LineOfSight:
        assert self.at
        return line_of_fire(view, self.origin or view.by_id[self.counters[0]].location, self.at)

    def lines_of_sight(self, view: View) -> Iterable[LineOfSight]:
        if not self.at:
            return ()
        places = [self.origin] if self.origin else (each.location for each in view.named(self.counters))
        origins = dict.fromkeys(outlook(view, each) for each in places)
        return [line_of_fire(view, each, self.at) for each in origins]

    def marked(self, game: Game) -> Game:
        """The ATTACKER's firers are marked Prep Fire, and so do not move or fire again (A3.2, A3.5)."""
        if not game.in_phase(Phase.PREP_FIRE, Phase.ADVANCING_FIRE):
            return game
        own = (game.by_id[id] for id in self.counters if id in game.by_id)
        able = (each for each in own if each.side is game.player and Status.PREP_FIRE in each.statuses)
        return game.changed(*(each.marked(Status.PREP_FIRE) for each in able))


def opening_in(view: Situation) -> Opening | None:
    """There is an opening only while a move is paused for First Fire."""
    return view.pending.opening if view.pending else None
