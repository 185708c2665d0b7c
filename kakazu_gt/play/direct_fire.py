"""What all direct fire shares, and a Thrown DC."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter, with_weapons
from kakazu_gt.game.equipment import WeaponKind, WeaponType
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Blank, CounterAction, Option, Selection, Wanted, owner_of
from kakazu_gt.play.cave_edits import EliminateCave
from kakazu_gt.play.combat.attacks import attack_details, results_fall
from kakazu_gt.play.combat.snipers import sniper_may_wake
from kakazu_gt.play.counter_edits import must_be_known
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.explanation import Explanation, Target
from kakazu_gt.play.fire_explained import throw_explained
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_cover, reveal_firers
from kakazu_gt.play.sums import modifier_lines, roll_lines
from kakazu_gt.rules.combat.armor.crews import out_of_action
from kakazu_gt.rules.combat.charges import BESIDE_THE_TARGET, Throw, blasts_of, throw
from kakazu_gt.rules.combat.fire.ift import Attack, column, result
from kakazu_gt.rules.combat.fire.opportunities import exposed_caves, time_to_fire
from kakazu_gt.rules.combat.fire.shots import line_of_fire, must_see
from kakazu_gt.rules.position.field import outlook
from kakazu_gt.rules.ruling import Note, Refusal, percent, total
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

    def rolled(self, game: Game, view: View) -> Game:
        raise NotImplementedError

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

    def carry_out(self, game: Game) -> Game:
        """Any hidden cover of the target's is shown first. The player then looks at the shot afresh."""
        assert self.at
        if (covered := reveal_cover(game, self.at.hex)) is not game:
            return covered
        view = seen_by(game, game.agenda.actor)
        if self.refusal(view):
            return self.unruled(game)
        return self.marked(self.rolled(reveal_firers(game, self.counters), view))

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


def _is(weapon: Counter, *kinds: WeaponKind) -> bool:
    return isinstance(weapon.type, WeaponType) and weapon.type.weapon_kind in kinds


def _line_to_a_cave(fire: DirectFire, view: View) -> LineOfSight:
    if not fire.at or fire.at.place is not Place.CAVE:
        if cave := fire.at and fire.place_in(view, fire.at.hex):
            must_see(view, replace(fire, at=cave).line(view))
        raise Refusal(Note("Pick a revealed cave as the target", "G11.81"))
    return fire.line(view)


@dataclass(frozen=True)
class ThrowCharge(DirectFire):
    """A DC is Thrown at a cave (G11.833, KR 4)."""

    verb = "throw_dc"

    heroic: bool = False
    from_moving_vehicle: bool = False
    advancing: bool | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn and exposed_caves(view) and any(each.is_infantry for each in selection.counters):
            armed = any(_is(each, WeaponKind.DC) for each in selection.weapons)
            usual = armed and (time_to_fire(view, selection.counters) or view.in_phase(Phase.MOVEMENT))
            yield Option(cls(selection.ids), "Throw a DC", TARGET, usual=usual)

    def label(self, view: View) -> str:
        return percent(self.worked_out(view).chance)

    def explained(self, view: View) -> Explanation:
        return throw_explained(self.worked_out(view))

    def worked_out(self, view: View) -> Throw:
        advancing = view.in_phase(Phase.ADVANCING_FIRE) if self.advancing is None else self.advancing
        line, throwers = _line_to_a_cave(self, view), view.named(self.counters)
        return throw(view, line, self.heroic, self.from_moving_vehicle, advancing, throwers)

    def rolled(self, game: Game, view: View) -> Game:
        charge, throwers = self.worked_out(view), game.named(self.counters)
        game, die = roll(game, f"The Thrown DC goes in on {charge.needs} or less", 1, throwers)
        enters = die[0] <= charge.needs
        outcome = "it goes in" if enters else "it drops outside"
        drm = total(charge.drms)
        lines = roll_lines(
            die, modifier_lines(charge.drms), drm, f"needing {charge.needs + drm} or less", "G11.833"
        )
        game = report(
            game,
            "dc_thrown",
            at=self.at,
            dice=die,
            drm=drm,
            outcome=outcome,
            hit=enters,
            sum_lines=lines,
            doers=throwers,
        )
        spent = [each for each in with_weapons(throwers) if _is(each, WeaponKind.DC)][:1]
        return _exploded(game, [charge.inside] if enters else charge.outside, throwers).without(*spent)


def _exploded(game: Game, attacks: Sequence[Attack], throwers: Sequence[Counter]) -> Game:
    """Each Location has its own DR (A23.6), and the results follow in order. An imagined DC harms none."""
    side, real = owner_of(throwers), bool(throwers and game.turn)
    unseen = {each.hex for each in throwers if each.has(Status.HIDDEN)}
    later, results = game.agenda.tasks, list[Task]()
    for number, attack in enumerate(attacks):
        assert attack.at
        own_roll = BESIDE_THE_TARGET not in attack.factors
        if own_roll:
            game, faces = roll(game, f"The DC against {attack.target}, on the IFT", 2, throwers)
        if not number and sum(faces) == 12:
            return report(game, "dc_fails", dice=faces)
        cave = game.cave_at(attack.at)
        destroys = cave and "KIA" in result(column(attack.fp), sum(faces))
        blasts = blasts_of(game, attack, side) if real else [attack]
        for each in blasts:
            secret = each.known_to or (side if attack.at.hex in unseen and not cave else None)
            kind = "dc_destroys_cave" if destroys else "dc_attack"
            game = report(game, kind, secret=secret, doers=throwers, **attack_details(each, faces))
        game = game.with_agenda(tasks=())
        if own_roll:
            game = sniper_may_wake(game, faces, side)
        if real and cave and destroys:
            game = game.then(EliminateCave(cave.id))
        else:
            game = results_fall(game, blasts, faces)
        results += game.agenda.tasks
    return game.with_agenda(tasks=(*results, *later))
