"""A seeded player that takes every kind of action, mostly by picking from `options`."""

from collections import Counter as Tally
from dataclasses import replace
from random import Random
from typing import NamedTuple

from kakazu_gt.board import PIERS
from kakazu_gt.board.corrections import hex_fix
from kakazu_gt.errors import BadInput
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.design import Arrow, Zone, ZoneKind
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.layout import Layout
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.type_search import types_for
from kakazu_gt.game.view import seen_by
from kakazu_gt.hexgrid import DIRECTIONS
from kakazu_gt.play.action import Action, Wanted
from kakazu_gt.play.catalogue import ACTIONS
from kakazu_gt.play.combat import weapon_handling
from kakazu_gt.play.combat.armor.machine_gun_fire import FireMachineGuns
from kakazu_gt.play.combat.armor.machine_gun_repair import RepairMachineGun
from kakazu_gt.play.combat.armor.overrun import Overrun
from kakazu_gt.play.combat.armor.smoke_mortar import FireSmokeMortar
from kakazu_gt.play.combat.artillery.accuracy_rolls import CallNavalFire
from kakazu_gt.play.combat.artillery.battery_setup import DeclareObserver
from kakazu_gt.play.combat.artillery.missions import DirectBattery
from kakazu_gt.play.combat.artillery.spigot_mortar import FireMortar
from kakazu_gt.play.combat.charges.banzai import Banzai
from kakazu_gt.play.combat.charges.berserk import Charge
from kakazu_gt.play.combat.close.close_combat import CloseCombat
from kakazu_gt.play.combat.demolition.flame import Flame
from kakazu_gt.play.combat.demolition.place import PlaceCharge
from kakazu_gt.play.combat.demolition.set_charge import SetCharge
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.ordnance.gun_orders import BoreSight
from kakazu_gt.play.combat.ordnance.ife import FireIFE
from kakazu_gt.play.combat.ordnance.manhandling import Push
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.combat.rally import deployment, dm_removal, rally
from kakazu_gt.play.combat.rout.routs import BreakByChoice, Rout
from kakazu_gt.play.combat.smoke.grenades import PlaceSmoke
from kakazu_gt.play.combat.snipers.sniper_attack import Snipe
from kakazu_gt.play.combat.tank_hunters.hunt import SendHero
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.edits import cave_edits, design_edits, settings, status_card
from kakazu_gt.play.edits.scenario_edits import SetScenario
from kakazu_gt.play.edits.sight_rulings import RuleOnSight
from kakazu_gt.play.engine import apply
from kakazu_gt.play.movement.beaching import BackOff, Beach, StopAtPier
from kakazu_gt.play.movement.clearance import Clear
from kakazu_gt.play.movement.move_actions import FreeFromBog, GetUnderWire, Stop
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.options import options
from kakazu_gt.play.sequence.passing import Pass
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.play.setup import dealing
from kakazu_gt.play.setup.deal_options import next_stack, ways_to_deal
from kakazu_gt.play.setup.defence import SetUpDefence
from kakazu_gt.play.setup.placing import Embark, PlaceCounter
from kakazu_gt.rules.cave_sites import cave_sites
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.combat.close.contact import combats_owed
from kakazu_gt.rules.movement.swimming import SWIMMING
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.sight.findings import Verdict
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.rules.stacks.stack import stack_of

NAMES = ["<b>x</b>", "no", "0123", 'a: "b" #c', "é\u2028\u00a0日本", "{[&*", "- \\n\t!", "```", "{who}", ""]
VIEWERS = (None, *Side)

# The chance of these soon passes, so they are tried first.
FLEETING = (GetUnderWire, FreeFromBog, Stop, Beach, StopAtPier, BackOff, Clear, CallNavalFire, FireMortar)
FLEETING += (Rout, BreakByChoice, Charge, Banzai)
FLEETING += (rally.Rally, rally.RallyAll, dm_removal.KeepDM, deployment.Deploy, deployment.Recombine)
FLEETING += (weapon_handling.Repair, weapon_handling.Recover, weapon_handling.Transfer)
FLEETING += (Overrun, RepairMachineGun)
AIMED = PlaceSmoke | FireMachineGuns | FireSmokeMortar | Shoot  # These seldom find a target by chance.
CARRIED = (Flame, PlaceCharge, SetCharge, ThrowCharge)  # These are offered only if the weapon is picked too.
AIMED |= Flame | PlaceCharge | SetCharge | ThrowCharge | SendHero


class Play(NamedTuple):
    """A play is an action, the side in whose view it was taken, and the game on either side of it."""

    before: Game
    action: Action
    by: Side | None
    after: Game


class RandomPlayer:
    """It moves often, and otherwise favours the kinds of action that it has taken least."""

    overruling = 0.02  # It takes this share of the options that are refused.

    def __init__(self, seed, kinds=ACTIONS):
        self.random, self.kinds, self.taken = Random(seed), kinds, Tally(dict.fromkeys(FLEETING, -2))

    def plays(self, game, count):
        for _ in range(count):
            play = self.play(game)
            game = play.after
            yield play

    def play(self, game):
        """This tries actions until the engine takes one."""
        if game.pending:
            by = self.random.choice((None, game.pending.side))
            answer = self._answer(seen_by(game, by))
            self.taken[Answer] += 1
            return Play(game, answer, by, apply(game, answer, by))
        while True:
            by = self.random.choice((*VIEWERS, game.player))
            view = seen_by(game, by)
            for kind in self._kinds_to_try(view):
                action = self._action(kind, view)
                if action and (play := self._tried(game, action, by)):
                    self.taken[kind] += 1
                    return play

    def attempt(self, kind, game, dice=()):
        """This is one try at a kind of action. It gives nothing if the game has no room for one."""
        by = self.random.choice(VIEWERS)
        action = self._action(kind, seen_by(game, by))
        return action and self._tried(game, replace(action, dice=dice or action.dice), by)

    def filled(self, option, view):
        """This is the option's action, with something likely in any blank."""
        if not option.blank:
            return option.action
        if isinstance(option.action, Push | BoreSight | FireIFE | Rout | Banzai) and (
            targets := list(option.action.targets(view))
        ):
            at = self.random.choice(targets).at
            return option.filled(at.hex if option.blank.wanted is Wanted.HEX else at)
        if isinstance(option.action, Fire) and option.action.without and self._chance(0.5):
            return replace(option.filled(Location(self._hex(view))), without=())  # Its MGs join in.
        if isinstance(option.action, DirectBattery) and (targets := list(option.action.targets(view))):
            return option.filled(self.random.choice(targets).at.hex)
        if isinstance(option.action, Move):
            return option.filled(self._destination(view, option.action.counters))
        if isinstance(option.action, AIMED) and (targets := list(option.action.targets(view))):
            return option.filled(self.random.choice(targets).at)
        values = {
            Wanted.LOCATION: Location(self._hex(view)),
            Wanted.HEX: self._hex(view),
            Wanted.TEXT: self.random.choice(NAMES),
            Wanted.NUMBER: max(option.blank.least, self.random.randrange(6)),
        }
        return option.filled(values[option.blank.wanted])

    def selection(self, view):
        """This is a counter, and sometimes those of its side that are with it."""
        return self._with_others(view, self.random.choice(view.counters or [None]))

    def _with_others(self, view, first):
        if not first:
            return []
        beside = [each for each in view.stacks[first.hex] if each.location == first.location]
        stack = [each.id for each in beside if each.side is first.side and each.is_unit]
        return stack if first.is_unit and self._chance(0.3) else [first.id]

    def _tried(self, game, action, by):
        if self._chance(0.1):
            action = replace(action, overrule=True)
        try:
            return Play(game, action, by, apply(game, action, by))
        except (Refusal, BadInput):
            return None

    def _kinds_to_try(self, view):
        if view.in_phase(Phase.CLOSE_COMBAT) and combats_owed(view) and self._chance(0.7):
            return [CloseCombat]
        if view.in_phase(Phase.MOVEMENT, Phase.ROUT, Phase.ADVANCE) and self._chance(0.4):
            return [Move]
        if view.turn and self._chance(0.04 if view.phase is Phase.MOVEMENT else 0.25):
            return [NextPhase]
        return sorted(self.kinds, key=lambda kind: self.taken[kind] + self.random.random())

    def _action(self, kind, view):
        if kind is Move and (divers := _divers(view)) and self._chance(0.3):
            ids = (self.random.choice(divers).id,)
            return Move(ids, self._destination(view, ids))
        if invented := self._invented(kind, view):
            return invented
        sites = [*(cave.hex for cave in view.caves), *view.card.observers]
        for counter in self.random.sample(view.counters, min(len(view.counters), 40)) or [None]:
            hex = self._hex(view) if self._chance(0.3) else None
            if kind is DeclareObserver:  # His hex is far from the fighting.
                hex = self.random.choice(list(view.board.grid))
            if sites and self._chance(0.3):
                hex = self.random.choice(sites)
            picked = self._with_others(view, counter)
            if kind is DirectBattery:  # A battery is offered when nothing is picked.
                picked = []
            if kind in CARRIED or (kind is Shoot and self._chance(0.5)):
                picked += [weapon.id for each in view.named(picked) for weapon in each.load]
            offered = options(view, picked, hex, [kind])
            if able := [each for each in offered if each.legal or self._chance(self.overruling)]:
                option = self.random.choice(able)
                return replace(self.filled(option, view), overrule=not option.legal)
        return None

    def _answer(self, view):
        if view.pending.dice and self._chance(0.6):
            return Answer("".join(self.random.choices("123456", k=view.pending.dice)))
        return self.random.choice(options(view)).action

    def _destination(self, view, ids):
        """Most often it is somewhere that the stack can reach, and for choice by way of a roll."""
        if not view.turn or self._chance(0.1) or not all(each.is_unit for each in view.named(ids)):
            return Location(self._hex(view))
        stack = stack_of(view, ids)
        if stack.refusal or not (routes := stack.reach.routes):
            return Location(self._hex(view))
        if stack.first.is_craft and self._chance(0.5):
            return Location(self._near(view, stack.first.hex, 4))
        risky = [to for to, route in routes.items() if any(map(_takes_a_roll, route.steps))]
        return self.random.choice(risky if risky and self._chance(0.7) else list(routes))

    def _invented(self, kind, view):
        """These are the actions that no selection offers, since a player makes them with a tool or a form."""
        choice, hex = self.random.choice, self._hex(view)
        match kind:
            case _ if kind is PlaceCounter:
                type, side = choice(list(counter_types().values())), view.viewer or choice(list(Side))
                return PlaceCounter(type, Location(hex), side)
            case dealing.FillTray:
                side = view.viewer or choice(list(Side))
                return kind((Troops(choice(types_for(side)), choice((1, 2))),), side)
            case dealing.TakeFromTray if view.trays:
                tray = choice(view.trays)
                return kind((choice(tray.troops).one,), tray.side)
            case dealing.Deal:
                side = view.viewer or choice(list(Side))
                stack = next_stack(view.tray_of(side))
                deal = kind(stack or (Troops(choice(types_for(side))),), side, from_tray=bool(stack))
                ways = ways_to_deal(view, deal, Location(hex))
                return choice(ways).action if ways else None
            case _ if kind is NextPhase and view.turn and self._chance(0.5):
                return NextPhase(choice(("movement", "movement", "prep_fire", "advancing_fire", "advance")))
            case _ if kind is Pass and self._chance(0.1):
                return Pass()
            case _ if kind is SetUpDefence and not view.turn:
                roster = (Troops(counter_types()["japanese-1st-squad"], 2),)
                area = choice(list(areas_of(view)))
                return SetUpDefence(2, frozenset({hex}), 0, (area,), roster, self.random.randrange(1, 99))
            case _ if kind is Embark and (craft := [each for each in view.counters if each.is_carrier]):
                return Embark(tuple(self.selection(view)), choice(craft).id, overrule=True)
            case cave_edits.DigCave if view.viewer is not Side.AMERICAN:
                site = min(cave_sites(view.board), key=lambda site: site.hex.range_to(hex))
                return kind(site.hex, DIRECTIONS[site.mouth.side], mortar=self._chance(0.2))
            case _ if kind is Snipe and view.turn:
                return Snipe(choice(list(Side)), dice=choice(((), ((1,),), ((2,),))))
            case cave_edits.DigTunnel:
                return kind(Location(hex), Location(self._near(view, hex, 2)))
            case cave_edits.SwitchComplex if view.board.complexes:
                name = choice(view.board.complexes).name
                return kind(name, name not in view.complexes)
            case settings.Switch if self._chance(0.3):
                return kind(choice(list(SWITCHES)), self._chance(0.5))
            case _ if kind is RuleOnSight:
                lines = sight(view.board).view(Location(hex)) if self._chance(0.3) else []
                close = [each for each in lines if each.verdict is Verdict.CLOSE]
                return kind(Location(hex), choice(close).to, self._chance(0.5)) if close else None
            case status_card.AdjustCard:
                return kind(choice(("american_cvp", "japanese_san", "heroes_used")), choice((-1, 1)))
            case design_edits.SetZone:
                hexes = frozenset({hex, self._hex(view)})
                return kind(Zone(choice(list(ZoneKind)[1:]), hexes, choice(NAMES), choice(VIEWERS)))
            case design_edits.AddArrow:
                return kind(Arrow(hex, self._hex(view), choice(VIEWERS)))
            case design_edits.RemoveZone | design_edits.RemoveArrow:
                return kind(1)
            case _ if kind is SetScenario and not view.turn:
                return kind(replace(view.scenario, introduction=choice(NAMES).strip()))
            case design_edits.SetTitle:
                return kind(choice(NAMES))
            case design_edits.SetLayout:
                return kind(Layout(dpi=choice((100, 300)), legend=self._chance(0.5)))
            case design_edits.Correct:
                like = self._near(view, hex, 1)
                return kind(hex_fix(hex, view.board.levels[like], view.board.terrain[like]))
        return None

    def _hex(self, view):
        """This is a hex where the fighting is."""
        middle = self.random.choice(list(view.stacks) or list(view.board.grid))
        return self._near(view, middle, self.random.choice((0, 1, 2)))

    def _near(self, view, hex, steps):
        for _ in range(steps):
            _, hex = self.random.choice(list(view.board.grid.sides(hex)))
        return hex

    def _chance(self, share):
        return self.random.random() < share


class Fighter(RandomPlayer):
    """It keeps to the rules, and does little but move and attack."""

    overruling = 0

    def __init__(self, seed):
        super().__init__(seed, (Shoot, Fire, FireIFE, FireMachineGuns, DirectBattery, SendHero, *CARRIED))

    def _kinds_to_try(self, view):
        kinds = super()._kinds_to_try(view)
        if kinds == [NextPhase] and self._chance(0.6):
            return []
        return [*kinds, NextPhase] if self._chance(0.2) else kinds

    def _action(self, kind, view):
        action = super()._action(kind, view)
        if isinstance(action, Move) and any(
            each.side is not view.player for each in view.named(action.counters)
        ):
            return None
        return action


def _divers(view):
    """These stand on a pier. Chance alone would seldom send one of them into the sea."""
    return [each for each in view.counters if each.is_infantry and view.board.has(each.hex, *PIERS)]


def _takes_a_roll(step):
    return bool(step.ruling.checks) or step.ruling.way == SWIMMING
