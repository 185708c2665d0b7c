"""Carrying out a move, step by step, against the whole truth of the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter, Progress, Status
from kakazu_gt.game.dice import Dice, roll, roll_text
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place, location_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game
from kakazu_gt.game.units import Drive, InfantryType, Pace, Size, VehicleType
from kakazu_gt.game.view import about, about_going, masked, read_by
from kakazu_gt.hexgrid import Hex, opposite
from kakazu_gt.rules.landing.shore import fanatic
from kakazu_gt.rules.movement.allowance import ROUTS
from kakazu_gt.rules.movement.exertions import SWIMMING, cliff_levels, jump_level
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.movement.route import Gear, Route, Step
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.aftermath import (
    afloat_after,
    loads_dropped,
    overstacking_told,
    trail_breaks_made,
    without_wire,
)
from kakazu_gt.rules.play.casualties import fate_of, scored, weapons_of
from kakazu_gt.rules.play.field import SHELTERS, above_ground, vantage
from kakazu_gt.rules.play.mines import hexes_at_risk, mines_met, on_the_ground
from kakazu_gt.rules.play.revealing import found_lurking, reveal_entered, reveal_seen, reveal_used
from kakazu_gt.rules.play.stack import Stack, halted
from kakazu_gt.rules.ruling import Check, Hazard, points_text, signed
from kakazu_gt.rules.underground.lurkers import Alert, lurkers, open_fire
from kakazu_gt.rules.underground.secrecy import after_step

_STUCK = {Hazard.BOG: Status.BOGGED, Hazard.AGROUND: Status.AGROUND, Hazard.SWAMPING: Status.IMMOBILIZED}
_MANNERS = {
    Mode.DOUBLE_TIME: ", at Double Time",
    Mode.MINIMUM_MOVE: ", by Minimum Move",
    Mode.DIFFICULT_TERRAIN: ", becoming CX",
}


def move(game: Game, stack: Stack, route: Route, dice: Dice, alert: Alert | None = None) -> Game:
    """Along a route of the stack's own reach. It is cut short by a failed check, or by what it finds."""
    if stack.refusal:
        raise Refusal(stack.refusal)
    verdict = stack.referee.limits.judge(route)
    if verdict.mode is None:
        assert verdict.note
        raise Refusal(verdict.note)
    return _Move(game, stack, verdict.mode, dice, alert if game.alerts else None).along(route.steps)


class _Move:
    def __init__(self, game: Game, stack: Stack, mode: Mode, dice: Dice, alert: Alert | None) -> None:
        self.alert, self.warned_of = alert, set[Location]()
        self.game, self.stack, self.mode, self.dice = game, stack, mode, dice
        self.taken = stack.start
        self.over = stack.pace not in (Pace.NORMAL, Pace.ROUT) or mode > Mode.DOUBLE_TIME
        self.fallen = False
        self.crushed = list[Hex]()
        self.drowned = list[int]()

    def along(self, steps: Sequence[Step]) -> Game:
        earlier = len(self.game.log)
        for step in steps:
            if not self._take(step):
                break
        self._change(self._settled)
        game = replace(self.game, log=(*self.game.log[:earlier], self._headline(), *self.game.log[earlier:]))
        if self.fallen:
            if weapons := weapons_of(self._movers):
                game = game.noted(fate_of(weapons, "lost in the fall"))
            return scored(game, self._movers).changed(dict.fromkeys(self.stack.ids))
        game = loads_dropped(game, self.stack) if self.taken.step else game
        game = trail_breaks_made(afloat_after(game, self.stack, self.taken), self.stack, self.taken)
        if self.taken.step and not self.drowned:
            game = overstacking_told(game, self._movers[0])
        # Last, since these renumber the counters. Only Infantry drowns, and only a vehicle crushes.
        if self.drowned:
            if weapons := weapons_of(game.counters[id] for id in self.drowned):
                game = game.noted(fate_of(weapons, "lost in the sea"))
            game = scored(game, [game.counters[id] for id in self.drowned])
            game = game.changed(dict.fromkeys(self.drowned))
        for hex in self.crushed:
            game = without_wire(game, hex)
        return game

    def _take(self, planned: Step) -> bool:
        """False if the move must stop here, whether or not the step was made."""
        if not all(self._passes(planned, check) for check in planned.ruling.checks if check.leaving):
            return False
        if planned.ruling.way == SWIMMING and not self._dares(planned):
            return False
        known = len(self.game.log)
        step = self._as_found(planned) if planned.moves else planned
        surprised = len(self.game.log) > known
        if step is None:
            self.taken, self.over = self.taken._replace(cost=self.taken.cost + planned.ruling.cost), True
            return False
        self.taken = self.taken.then(step)
        self._change(lambda each: after_step(self.game, self._placed(each, step)))
        self.over |= step.ruling.takes_all or step.to.location.place is Place.ABOARD
        for end in (step.origin.location, step.to.location):
            if end.place in SHELTERS and step.moves and self.stack.pace is not Pace.ADVANCE:
                self.game = reveal_used(self.game, end)
        if step.moves:
            self.game = reveal_seen(self.game, self._movers)
        if step.ruling.way == SWIMMING:
            self._jump(step)
        passed = all(self._passes(step, check) for check in step.ruling.checks if not check.leaving)
        return (
            passed
            and not self._mined(step)
            and not surprised
            and step.to == planned.to
            and not self._fired_on(step)
        )

    def _dares(self, step: Step) -> bool:
        """A Task Check to enter deep water, in which a MMC is Unarmed (E6.1, E6.4)."""
        if self.game.board.has(step.origin.location.hex, Terrain.DEEP_OCEAN):
            return True
        board, units = self.game.board, self._movers
        morale = min(c.type.morale + fanatic(board, c) for c in units if isinstance(c.type, InfantryType))
        self.game, faces = roll(
            self.game, f"A Task Check to Swim: it passes on {morale} or less", 2, self.dice
        )
        self.over = sum(faces) > morale
        self._say(f"Task Check to Swim, {roll_text(faces)}: {'fails' if self.over else 'passes'} (E6.1)")
        if not self.over:
            self._change(lambda each: each.marked(Status.UNARMED, on=not each.is_smc))
        return not self.over

    def _jump(self, step: Step) -> None:
        """Each unit takes its own Morale Check, in the water and with no leadership (E6.1)."""
        origin, to = above_ground(step.origin.location), step.to.location
        side = origin.hex.side_towards(to.hex)
        level = None if side is None else jump_level(self.stack.referee.survey.beyond(origin)[side][to])
        if level is None:
            return
        name = f"{level or 'N'}MC for the jump"
        for id in self.stack.ids:
            unit = self.game.counters[id]
            assert isinstance(unit.type, InfantryType)
            most = unit.type.morale - level
            purpose = f"{unit.title}, {name}: it passes on {most} or less"
            self.game, faces = roll(self.game, purpose, 2, self.dice)
            if sum(faces) <= most:
                fate = "passes (E6.1)"
            elif unit.side is Side.JAPANESE and unit.type.size in (Size.SQUAD, Size.CREW):
                fate = "fails: take its step loss, and eliminate it if that breaks it (G1.1, E6.1)"
            else:
                fate = "fails, and is eliminated (E6.1)"
                self.drowned.append(id)
            self.game = self.game.noted(about([unit], f"{{}}: {name}, {roll_text(faces)}: {fate}".format))

    def _as_found(self, planned: Step) -> Step | None:
        """The step as it is once the Location's secrets are out, or None if the mover is turned back."""
        to, first = planned.to.location, self.stack.first
        if to.place in (Place.CLIMB, Place.OFF_MAP, Place.ABOARD) or to.underground:
            return planned
        lands = planned.origin.location.place is Place.ABOARD  # G12.4
        bumps = first.is_infantry and self.stack.pace is not Pace.ADVANCE and not lands
        if to.place is not Place.BYPASS:  # A12.151, A12.42
            before, self.game = self.game, found_lurking(self.game, to, first.side, bumps)
            if bumps and self.game is not before:
                self._thrown_back(planned)
                return None
        before, self.game = self.game, reveal_entered(self.game, to, first)
        if self.game is before and not self.stack.second_hand:
            return planned
        referee = Stack(self.game, self.stack.ids, self.stack.carefully).referee
        ways = [step for step in referee.steps(planned.origin) if vantage(step.to.location) == vantage(to)]
        step = max(
            ways,
            key=lambda step: (step.to == planned.to, step.ruling.way == planned.ruling.way),
            default=None,
        )
        if step and self.stack.referee.limits.judge(self.taken.then(step)).legal:
            return step
        self._say(f"fails to enter {to.hex} (E1.16)")
        return None

    def _thrown_back(self, step: Step) -> None:
        """It loses its “?”, comes back IN any gully, and meets any mines again (A12.15)."""
        origin, hex = step.origin.location, step.to.location.hex
        back = Location(origin.hex) if origin.place in (Place.CREST, Place.BYPASS) else origin
        if on_the_ground(origin):
            self._change(
                lambda each: replace(each.at(back), facing=0).marked(
                    Status.HIDDEN, Status.CONCEALED, on=False
                )
            )
        if self.stack.pace in ROUTS and not self.game.night:  # E1.54
            self._say(f"is thrown back from {hex}: eliminate it for Failure to Rout (A10.533)")
        else:
            self._say(f"is thrown back from {hex} (A12.15)")
        if on_the_ground(origin):
            self.game = mines_met(self.game, self.stack.ids, [origin.hex])

    def _passes(self, step: Step, check: Check) -> bool:
        purpose = f"{check.name} in {step.sticks_in(check)}, DRM {signed(check.drm)}: fails on {check.odds}"
        self.game, faces = roll(self.game, purpose, 2, self.dice)
        passed = sum(faces) < check.fails_on
        self.fallen = check.hazard is Hazard.FALLING and sum(faces) >= check.falls_on
        outcome = "passes" if passed else "falls, and is eliminated" if self.fallen else "fails"
        rolled = f"{roll_text(faces)}, DRM {signed(check.drm)}"
        self._say(f"{check.name} in {step.sticks_in(check)}, {rolled}: {outcome} ({check.note.rule})")
        if passed and faces[0] == 1 and self._crushes(step, check):
            self.crushed.append(step.sticks_in(check))
            self._say(f"crushes the wire in {step.sticks_in(check)}, with a coloured 1 (B26.53)")
        if not passed:
            self.over = True
            if check.hazard in _STUCK:
                self._change(lambda each: halted(each).marked(_STUCK[check.hazard]))
            elif not check.leaving:  # On the cliff, but no further down it.
                self._change(lambda each: replace(each, value=each.value + 1))
        return passed

    def _crushes(self, step: Step, check: Check) -> bool:
        type, hex = self.stack.first.type, step.sticks_in(check)
        tracked = isinstance(type, VehicleType) and type.drive is Drive.TRACKED
        wired = any(each.kind is Kind.WIRE for each in self.game.stacks.get(hex, ()))
        return tracked and wired and check.hazard is Hazard.BOG and hex not in self.crushed

    def _mined(self, step: Step) -> bool:
        """The move pauses, for the player to resolve the attack (B28.41)."""
        hexes = hexes_at_risk(step, self.stack.referee.field)
        before, self.game = self.game, mines_met(self.game, self.stack.ids, hexes)
        return self.game is not before

    def _fired_on(self, step: Step) -> bool:
        """Each hidden position is offered once in a move."""
        if not (self.alert and step.moves and self.stack.pace in (Pace.NORMAL, Pace.ASSAULT)):
            return False
        fresh = [at for at in lurkers(self.game, self._movers[0]) if at not in self.warned_of]
        self.warned_of.update(fresh)
        revealed = []
        for position in fresh:
            if not self.alert(step.to.location):
                break
            revealed.append(position)
        for position in revealed:
            self.game = open_fire(self.game, position)
        return bool(revealed)

    def _placed(self, counter: Counter, step: Step) -> Counter:
        origin, (to, facing, gear, buttoned_up, bypass, _) = step.origin.location, step.to
        labor = counter.labor if to.hex == origin.hex else 0  # B24.8
        counter = replace(counter.at(to), facing=facing, labor=labor)
        if counter.is_vehicle:
            counter = replace(counter, sides=(bypass.side,) if bypass else ())
            return (
                counter.marked(Status.IN_MOTION, on=not counter.is_craft)
                .marked(Status.BEACHED, Status.STOPPED, on=False)
                .marked(Status.BUTTONED_UP, on=buttoned_up)
                .marked(Status.IN_REVERSE, on=gear is Gear.REVERSE)
            )
        if to.place is Place.ABOARD:
            ways = self.stack.referee.gangways[origin.hex]
            return replace(
                counter, boat=next(c.boat for c, way in ways if c.hex == to.hex and not way.refusal)
            )
        if to.place is not Place.CLIMB:
            return replace(counter, value=0)
        if origin.place is Place.CAVE:
            return replace(counter, facing=opposite(origin.mouth.side), value=origin.mouth.rise - 1)
        if (side := origin.hex.side_towards(to.hex)) is None:
            return replace(counter, facing=self.stack.first.facing, value=counter.value - 1)
        crossing = self.stack.referee.survey.beyond(above_ground(origin))[side][Location(to.hex)]
        return replace(counter, facing=opposite(side), value=cliff_levels(crossing) - 1)

    def _settled(self, counter: Counter) -> Counter:
        hurried = self.mode is Mode.DOUBLE_TIME
        progress = Progress(
            spent=self.taken.cost,
            off_road=not self.taken.by_road,
            double_time=counter.progress.double_time or (hurried and not self.stack.spent),
            winded=counter.progress.winded,
            done=self.over or (hurried and self.stack.spent > 0),
            delved=self.taken.position.delved,
            rode=counter.progress.rode or self.stack.first.location.place is Place.ABOARD,
            waded=self.taken.step.ruling.wades if self.taken.step else counter.progress.waded,
        )
        counter = replace(counter, progress=progress)
        if counter.is_infantry and Mode.NORMAL < self.mode < Mode.SWIMMING:
            counter = counter.marked(Status.CX, *[Status.PINNED] * (self.mode is Mode.MINIMUM_MOVE))
        return counter

    def _headline(self) -> Entry:
        stack, path = self.stack, self.taken.path
        spent = f"{points_text(self.taken.cost - stack.spent)} {stack.referee.limits.points}"
        how = {Pace.NORMAL: spent, Pace.ADVANCE: stack.pace}.get(stack.pace, f"{spent}, {stack.pace}")
        how += _MANNERS.get(self.mode, "")
        stays = "stays " if len(path) == 1 else ""
        entry = about_going(
            self.game,
            self._movers,
            lambda who, words: f"{who}: {stays}{' to '.join(map(words, path))}, {how}",
        )
        if any(each.underground for each in path):
            return Entry(entry.text, Side.JAPANESE, self._glimpse())
        return entry

    def _glimpse(self) -> str:
        """What the Americans could see of a move that was partly underground."""
        after_and_before = (*self._movers, *self.stack.counters)
        shown = [each for each in after_and_before if not each.has(Status.HIDDEN)][: len(self.stack.ids)]
        if not shown:
            return ""
        where = str(shown[0].hex)
        if surface := [each for each in self.taken.path if not each.underground]:
            where = location_words(self.game.board, masked(self.game, surface[-1], Side.AMERICAN))
        what = "goes out of sight" if self._movers[0].has(Status.HIDDEN) else "is seen"
        public = read_by([about(shown, lambda who: f"{who}: {what}, {where}")], Side.AMERICAN)
        return public[0].text if public else ""

    @property
    def _movers(self) -> list[Counter]:
        return [self.game.counters[id] for id in self.stack.ids]

    def _change(self, change: Callable[[Counter], Counter]) -> None:
        self.game = self.game.changed({id: change(self.game.counters[id]) for id in self.stack.ids})

    def _say(self, what: str) -> None:
        self.game = self.game.noted(about(self._movers, lambda who: f"{who}: {what}"))
