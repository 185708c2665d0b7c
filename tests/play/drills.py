"""Single actions by the random player, from positions that invite what a whole game seldom meets."""

from dataclasses import replace
from functools import cache
from itertools import cycle

from kakazu_gt.files.maps import load_map
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.armor.machine_gun_fire import FireMachineGuns
from kakazu_gt.play.combat.armor.overrun import Overrun
from kakazu_gt.play.combat.artillery.missions import DirectBattery
from kakazu_gt.play.combat.artillery.spigot_mortar import FireMortar
from kakazu_gt.play.combat.charges.berserk import Charge
from kakazu_gt.play.combat.close.close_combat import CloseCombat
from kakazu_gt.play.combat.concealment.searching import MakeSearch
from kakazu_gt.play.combat.demolition.place import PlaceCharge
from kakazu_gt.play.combat.demolition.set_charge import Detonate, SetCharge
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.combat.results.by_hand import ApplyResult
from kakazu_gt.play.combat.rout.routs import Rout
from kakazu_gt.play.combat.snipers.sniper_attack import Snipe
from kakazu_gt.play.combat.tank_hunters.hunt import SendHero
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.turns import NextPhase
from tests.play.random_games import SEEDS, opening, plays_of
from tests.play.random_play import RandomPlayer
from tests.support import dug, game_of, throws

TRIES = 400
GUNNERS = "am army-1st-squad A8 carries: us-mmg"
BATTERY = "am japanese-20-aa A8; am army-crew A8; am army-1st-squad A8 carries: us-mortar; ja 4-4-7 A10"
FIREFIGHT = f"{GUNNERS}; {GUNNERS}; ja japanese-1st-squad A10; ja japanese-1st-hs A10"
TANK_FIGHT = "am m4 A8 facing: A9/B8; ja japanese-1st-squad A10"
OVERRUN = "am m4 A8 in_motion: yes, spent: 2, stays: [{at: A7, spent: 12}]; ja japanese-1st-squad A8"
SAPPERS = "am engineer-squad A8 carries: [dc, ft]; ja japanese-1st-squad A9"
HUNT = "ja japanese-1st-squad A8 carries: dc; am m4 A9 facing: A10/B9"
HOLED_CRAFT = "am lcv P17 facing: O17/O18, damage: {points: 3}"
BEACH_GUN = "ja japanese-37-at O17 facing: P16/P17; ja japanese-crew O17; ja japanese-1st-squad O18"
SET_DC = "am dc A9 gunnery: {primed: {at: A9, origin: A9, delivery: set, set_by: '0'}}"


def scene(units, phase, **more):
    return replace(game_of(units, turn=f"turn: 1\nphase: {phase}", **more), real_dice=True)


def shelling(state=""):
    """A battery has a SR on a squad, or else is in the `state` of a mission."""
    area = "area: [J4, J5, J6, I5, I6, K5, K6]"
    counter = {"": "sr", "fire": f"ffe2, {area}", "wp": f"ffe2, mission: wp, {area}", "over": f"ffec, {area}"}
    observer = "observer: J4" if state == "over" else ""
    head = f"scenario: {{american: {{oba: [{{calibre: 100, wp: yes, {observer}}}]}}}}\n"
    head += f"batteries: [{{side: american, number: 1, column: 9, row: 5, stage: {counter[state]}}}]"
    return scene("am 8-0 J4 carries: us-radio; ja japanese-1st-squad J5", "prep_fire", head=head)


@cache
def ways_to_wait():
    """Each task has a position, a kind of action that often comes to wait on it, and any dice needed."""
    ridge, shore, charge, melee = opening(0), opening(1), opening(7), opening(18)
    firefight = scene(FIREFIGHT, "prep_fire")
    rout = scene("am army-1st-squad A8 broken: yes; ja japanese-1st-squad A10", "rout")
    search = scene("am army-1st-squad A8; ja japanese-1st-squad A9 concealed: yes", "movement")
    unseen = scene("am army-1st-squad H4; ja japanese-1st-squad H16", "close_combat")
    pier = scene("am paramarine-squad Q13; am paramarine-squad N12", "movement", board=load_map("GT"))
    shelled = shelling("fire")
    hunt = replace(scene(HUNT, "movement"), player=Side.JAPANESE)
    mined = scene("am engineer-squad A7", "prep_fire", markers=SET_DC)
    above = replace(dug("H10 H9 seen", "am engineer-squad H10 carries: dc"), real_dice=True)
    landing = scene(f"{HOLED_CRAFT}; {BEACH_GUN}", "defensive_fire", board=load_map("GT"))
    ablaze = landing.changed(landing.by_id["0"].marked(Status.ABLAZE))
    return {
        "burn": (ablaze, NextPhase),
        **dict.fromkeys(("strike_craft", "craft_crew_check"), (landing, Shoot)),
        "shell_hex": (shelling(), DirectBattery),
        "ffe_wp_check": (shelling("wp"), NextPhase),
        "enter_ffe": (replace(shelled, phase=Phase.MOVEMENT), Move),
        "tend_battery": (shelling("over"), NextPhase),
        "explode_dc": (scene(SAPPERS, "prep_fire"), ThrowCharge),
        "position_dc": (hunt, SendHero, throws(1)),
        "put_dc_in_place": (above, PlaceCharge),
        "roll_to_set_dc": (scene(SAPPERS, "movement"), SetCharge),
        "detonation_check": (mined, Detonate),
        **dict.fromkeys(("cower", "break_down"), (firefight, Fire, throws(66))),
        "hit": (scene("am m4 A8 facing: A9/B8; ja japanese-1st-squad A10", "prep_fire"), Shoot, throws(23)),
        "take_result": (firefight, Fire, throws(12)),
        **dict.fromkeys(("morale_check", "task_check"), (firefight, ApplyResult)),
        **dict.fromkeys(("search_hexes", "search_casualties"), (search, MakeSearch)),
        **dict.fromkeys(("begin_combat", "declare_attacks", "strike"), (melee, CloseCombat)),
        **dict.fromkeys(("take_losses", "leave_combat"), (melee, CloseCombat)),
        **dict.fromkeys(("sniper_wakes", "sniper_aims"), (shore, Snipe)),
        **dict.fromkeys(("move_check", "offer_hidden_fire"), (ridge, Move)),
        **dict.fromkeys(("swim_check", "jump"), (pier, Move)),
        "offer_first_fire": (opening(8), Move),
        "jam_machine_guns": (scene(TANK_FIGHT, "prep_fire"), FireMachineGuns, throws(66)),
        "overrun_strikes": (scene(OVERRUN, "movement"), Overrun),
        "interdiction": (rout, Rout),
        "charge_on": (charge, Charge),
        "shell_lands": (replace(ridge, phase=Phase.DEFENSIVE_FIRE), FireMortar),
        "roll_for_concealment": (unseen, NextPhase),
        "roll_to_drown": (replace(shore, phase=Phase.ADVANCE), NextPhase),
        "roll_clearance": (
            scene("am army-1st-squad H9 ti: yes, sides: [H8, H10]", "close_combat"),
            NextPhase,
        ),
    }


@cache
def positions():
    """Between them, these give a chance for every kind of action."""
    starts = [opening(seed) for seed in SEEDS]
    starts += [scene(FIREFIGHT, "rout"), ways_to_wait()["hit"][0]]
    starts += [scene(OVERRUN, "movement"), scene("am m4 A8 gunnery: {jammed: [bow]}", "rally")]
    starts += [
        scene(BATTERY, "prep_fire"),
        scene(BATTERY, "movement"),
        replace(scene(BATTERY, "rally"), turn=0),
    ]
    starts += [shelling(), replace(shelling(), turn=0)]
    starts += [scene("am m3-light A8 facing: A9/B8; ja japanese-1st-squad A10", "prep_fire")]
    starts += [
        ways_to_wait()[name][0]
        for name in ("explode_dc", "position_dc", "roll_to_set_dc", "detonation_check")
    ]
    starts.append(scene("am lcv Q18 aground: yes", "movement", board=load_map("GT")))
    starts.append(scene("am m4 A8; ja japanese-1st-squad A8", "movement"))
    starts.append(scene("am m4 A8", "movement", head="zones: [{kind: exit, hexes: A8}]"))
    starts.append(scene("", "close_combat", head="score: {result: {reason: Time is up}}"))
    starts.append(game_of(head="scenario: {american: {groups: [{name: Tanks, troops: 2 x M4}]}}", turn=""))
    starts.append(replace(starts[0], phase=Phase.PREP_FIRE, player=Side.JAPANESE))
    starts += [replace(game, phase=phase) for game in starts[:2] for phase in Phase]
    return starts + [play.after for seed in SEEDS for play in plays_of(seed)[::9] if not play.after.pending]


def drills(games, kind, dice=()):
    """These are the plays of many tries at one kind of action, each with its answers."""
    player = RandomPlayer(0)
    for number, game in zip(range(TRIES), cycle(games)):
        play = player.attempt(kind, replace(game, seed=number + 1), dice)
        while play:
            yield play
            play = play.after.pending and player.play(play.after)
