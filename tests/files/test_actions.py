"""Every action and task is written as one line, and read back the same."""

import pytest

from kakazu_gt import BadInput
from kakazu_gt.files.actions import VERBS, action_text, read_action, read_task
from kakazu_gt.files.position import read_game
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.catalogue import TASKS
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.edits.cave_edits import RevealCave
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.reading.document import parse_document

GAME = """
format: 2
map: KR
caves: [{id: den, hex: G10, facing: G9}]
units:
  - {id: A, side: american, type: army-1st-squad, hex: H8, carries: [{id: mg, type: us-mmg}]}
  - {id: lt, letter: K, side: american, type: us-leader-9-1, hex: H8}
  - {id: foe, letter: K, side: japanese, type: japanese-1st-hs, hex: H12, hidden: true}
"""
ACTION_LINES = """
{answer: hold, dice: [43, 5]}
{move: [A, lt], to: H9, assault: true, overrule: true}
{move: [A], path: [H7, "G10:cave-N"], facing: "G9/H9"}
{move: [A], steps: [{to: "H9:bypass", way: Bypass, gear: reverse, bypass: {side: 0, turn: -1}, cost: 12}]}
{double_time: [A]}
{rout: [A, lt], to: H9}
{voluntary_break: [A]}
{charge: [A]}
{banzai: [foe], at: H9}
{stop: [A]}
{under_wire: [A]}
{free_from_bog: [A]}
{beach: [A], against: H9}
{stop_at_pier: [A]}
{back_off: [A]}
{clear: [A], hex: H9, between: [N, S]}
{fire: [A, mg, lt], at: H12, dice: [24, 43]}
{fire: [], at: H12, origin: H8, fp: 1.5, range: 6, drm: -1, advancing: false, exposure: none}
{fire: [A, lt], at: H12, best: true, also_at: H11, kind: prep}
{opportunity_fire: [A]}
{shoot: [mg, lt], at: H12, shell: he, target_type: area, drm: 1}
{canister: [A], at: H12, also_at: H11}
{fire_mg: [A], at: H12, mounts: [bow, aa]}
{repair_mg: [A], mount: bow}
{overrun: [A]}
{smoke_mortar: [A], at: H12}
{turn_turret: [A], toward: H12}
{hatches: [A], open: true}
{delay: [A]}
{to_hit: [A], at: "G10:cave-N", needs: 0}
{to_hit: [], at: H12, origin: H8, piece: m4, shell: ap}
{flame: [A], at: "G10:cave-N", drm: 1}
{place_dc: [A], at: "G10:cave-N", assault: true}
{set_dc: [A], at: "G10:cave-N"}
{detonate: [A], at: "G10:cave-N"}
{tank_hunter: [A], at: H9, dc: true}
{hero_reaction: [A], at: H9}
{blow_up: [A]}
{throw_dc: [A], at: "G10:cave-N", heroic: true}
{prepare_mortar: true}
{fire_mortar: den, at: H9}
{artillery: H9, calibre: 150, pattern: barrage_north, side: japanese}
{observer: H9}
{oba: fire, at: H9, battery: 2, side: japanese, mission: harassing, chits: [black, red]}
{battery: 150, side: japanese, observer: H9, level: 2}
{pre_register: H9, battery: 2, barrage: south}
{naval_fire: H9, ship: A1}
{hidden_fire: true}
{search: H9}
{search_with: [A], hexes: [H9, G9]}
{tray: [{type: lcv, number: 6, load: [{type: marine-rifle-squad}]}], side: american}
{set_up: american, group: Tanks}
{untray: [{type: lcv}], side: american}
{deal: [{type: army-1st-squad, number: 2}, {type: us-mmg}], side: american, at: H9, from_tray: true}
{place: us-mmg, carried_by: A, name: "Old #2: \\"Betsy\\"", id: new}
{embark: [A], aboard: lt}
{drop: [mg]}
{take: [mg], by: lt}
{mark: [A], status: in_motion, on: false}
{turn: [A], hexspines: -2}
{rename: [A], name: "null"}
{set_value: [mg], value: 0}
{reduce: [A]}
{capture: [A]}
{withdraw: [A]}
{exit: [A]}
{eliminate: [A]}
{dig_cave: G10, facing: G9, level: 0, mortar: true}
{dig_tunnel: "G11:complex", to: H12}
{reveal_cave: den}
{eliminate_cave: den}
{disable_mortar: den, on: false}
{remove_cave: den}
{remove_tunnel: G11, to: H12}
{complex: West}
{defence: 0, entry: "A1-5", areas: [West], roster: [{type: japanese-1st-hs, number: 2}], seed: 7}
{next: phase, first: japanese}
{next_period: true}
{play_on: true}
{pass: movement}
{roll: 1}
{switch: night}
{rule_los: H9, to: H12, clear: false}
{adjust: period, by: -1}
{zone: {kind: setup, side: american, name: "Start", hexes: "A1-5"}, number: 1}
{remove_zone: 1}
{scenario: {date: "April", turns: 6, victory: {side: american, needs: any, goals: [{caves: 2}]}}}
{arrow: {from: H8, to: H9}}
{arrow: {from: H8, via: [I9], to: H9}, number: 1}
{remove_arrow: 1}
{title: ""}
{export: {}}
{export: {width: 180mm, grey: true}}
{correct: {hex: H9, level: 0, terrain: [debris]}}
{apply: 2MC, at: H12}
{apply_to_vehicle: [A], result: burning}
{abandon: [A], wreck: true}
{rally: [A], by: lt}
{rally_all: american}
{keep_dm: [A]}
{deploy: [A], by: lt}
{recombine: [A, foe], by: lt}
{recover: [mg], by: A}
{transfer: [mg], to: lt}
{repair: [mg]}
{turn_gun: [A], facing: "C2/D1"}
{push: [A], to: H9}
{bore_sight: [mg], at: H9}
{spot_for: [mg], by: A}
{ife: [A], at: H9}
{destroy_weapon: [mg], jam: true}
{close_combat: H12, attacks: [{by: [A, lt], against: [foe]}], withhold: [mg]}
{smoke: [A], at: H9, wp: true}
{sniper: japanese}
{rate: elr, side: american, value: 3}
""".strip().splitlines()
TASK_LINES = """
{cower: [A], marker: prep_fire}
{break_down: [mg], ruined: [mg]}
{hit: [foe], weapon: m4, side: american, origin: H8, at: H12, critical: true}
{smoke_hit: [foe], weapon: m4, side: american, origin: H8, at: H12, shell: wp, dispersed: true}
{place_shell_smoke: H12, side: american, shell: smoke}
{shell_wp_check: foe, weapon: m4, origin: H8, critical: true}
{demolish: "G10:cave-N", why: "a KIA from a DC", rule: "G11.88"}
{destroy_guns: [foe]}
{risk_weapon: mg, column: 8}
{walk: [A], legs: [{to: H9, cost: 24}], pace: normal, mode: double_time, last: {to: H8}, warned_of: [foe]}
{move_check: [A], hazard: bog, hex: H9, rule: "D8.21", drm: 2}
{swim_check: [A]}
{caught_in_the_open: true}
{interdiction: [A, lt], origin: H12, resolved: false}
{rout_on: [A, lt], unit: A}
{end_rout: [A], to: H9}
{step_off: [A]}
{make_owed_routs: american}
{take_best_way: A, spent: 12}
{failure_to_rout: true}
{make_owed_charges: true}
{charge_on: [A], goal: H12}
{impulse: [{counter: foe, hexes: [H12, H11]}], grain: {target: H8, first: 0, second: 1}, number: 2}
{surge: [foe], grain: {target: H8, first: 0, second: 0}, left: [H12]}
{jump: [A], level: 1}
{meet_mines: [A], hexes: [H8, H9]}
{offer_hidden_fire: [A], firers: [foe], another: true}
{stop_on_arrival: [A]}
{make_owed_recalls: true}
{head_home: A, spent: 12}
{beach_on_arrival: [A], against: H9, late: true}
{strike_craft: A, blow: {how: "it burns", rule: "G12.68", points: 1}}
{craft_crew_check: A, result: 1MC}
{burn: A}
{craft_recover: true}
{end_move: [A], last: true}
{end_push: [A]}
{acquire_revealed: mg, at: H9}
{shell_hex: american, battery: 1, hex: H9}
{turn_ffe: american, battery: 1}
{enter_ffe: [foe], side: american, battery: 1, careful: true}
{ffe_wp_check: foe, critical: true}
{tend_battery: japanese, battery: 2}
{rest_batteries: true}
{shell_lands: den, column: -1, row: 0}
{roll_clearance: H9}
{lose_concealment: [A], why: Searching, rule: "A12.141"}
{gain_concealment: true}
{roll_for_concealment: A}
{search_hexes: [A], hexes: [H9, G9], count: 1}
{search_casualties: [A], drm: -2}
{roll_to_drown: A}
{announce_arrivals: true}
{bring_on_arrivals: true}
{end_phase: rout}
{begin_phase: true}
{draw_fire: [A], mf: 2, careful: true}
{jam_machine_guns: A, mounts: [bow], main: true}
{overrun_strikes: [A], side: american, came_from: H11, at: H12, base: 4}
{offer_first_fire: [A], mf: 2, shots: [foe]}
{regroup: [A, lt], strength: 2}
{meet_residual: [A], careful: true}
{clear_residual: true}
{leave_residual: H9, fp: 8, cowered: 1, outside_drm: 1}
{protective_check: [foe], faces: 43}
{take_result: [A, lt], result: NMC}
{morale_check: A, level: 2}
{task_check: A, level: 1, apart: [lt]}
{leader_loss: H8, side: american, morale: 9, level: 1, dead: true}
{berserk_spreads: lt}
{berserk_check: A, drm: -1}
{heat_of_battle: A, was_broken: true}
{create_leader: A, drm: -1}
{rally_owed: true}
{remove_dm: true}
{split_squad: A}
{tend_wounded: lt}
{begin_clearance: [A], hex: H9, sides: [0, 3]}
{mines_attack: [A], hex: H9, leaving: true}
{ask_to_go_on: [A]}
{smoke_flies: A, at: H9, wp: true}
{wp_check: foe, origin: H8}
{thin_smoke: true}
{clear_grenade_smoke: true}
{sniper_wakes: japanese}
{sniper_aims: japanese, die: 1}
{sniper_picks: japanese, die: 1, start: H9, error: 43}
{sniper_selects: japanese, die: 2, among: [A, lt]}
{sniper_rolls_again: japanese, among: [lt]}
{sniper_hits: 1, counter: A}
{sniper_done: japanese, at: H8}
{sniper_check: japanese, at: H8}
{unpin_snipers: true}
{approach_with_dc: [A], unit: A, charge: mg, at: H9, cost: 2, careful: true}
{put_dc_in_place: A, charge: mg, at: H9, vehicle: foe}
{roll_to_set_dc: [A], unit: A, charge: mg, at: H9}
{detonation_check: A, charge: mg}
{position_dc: [{at: H9, origin: H8, delivery: placed, vehicle: foe}], side: american}
{explode_dc: [{at: H9, origin: H8, delivery: thrown, cx: true}], side: american, first: false}
{explode_placed_dc: true}
{hero_runs: foe, goal: H9, vehicle: A}
{remove_hunters: true}
{vehicle_line: [A], column: 8, original: 7, drm: 1}
{kill_roll: A, side: japanese, hit: {projectile: {warhead: ap, basic: 11, fp: 2}, origin: H8, turret: true}}
{backblast: H8, die: 3}
{sitting_target: A}
{shell_vehicles: [A], column: 8, original: 3, drm: 0, crew_drm: 2, turret: false}
{collateral: A, result: 1MC, unprotected: true}
{crew_check: A, check: PTC}
{anti_personnel_mines: A, hex: H9, leaving: true}
{anti_tank_mines: A, hex: H9}
{anti_tank_blast: A}
{roll_for_shock: A}
{broken_crews_rout: true}
{end_stuns: true}
{approach_with_dc: [A], unit: A, charge: dc, at: H9, cost: 24, careful: true}
{put_dc_in_place: A, charge: dc, at: H9}
{roll_to_set_dc: [A], unit: A, charge: dc, at: H9}
{detonation_check: A, charge: dc}
{position_dc: [{at: H9, origin: H8, delivery: placed, vehicle: A}], side: japanese}
{explode_dc: [{at: H9, origin: H8, delivery: thrown, late: true}], side: american, astray: true}
{explode_placed_dc: true}
{hero_runs: A, goal: H9, vehicle: B}
{remove_hunters: true}
{place_hidden: true}
{begin_combat: H12, orders: {withhold: [lt]}}
{declare_attacks: H12, orders: {withdraw: [A]}, sides: [american, japanese], ambusher: american}
{break_away: H12, units: [{id: A, side: american, type: squad}]}
{strike: H12, by: [A], against: [foe], combatants: [{id: A, side: american, type: squad}], hand_to_hand: true}
{take_losses: [foe], hurt: [A], wrecks_on: 5}
{wreck_weapon: mg, needs: 5}
{show_ambushers: [A], targets: [foe]}
{leave_combat: H12, units: [A], to: H11}
{take_turn: H12, orders: {withhold: [lt]}, side: japanese, spent: [A], done: [american]}
{attack_vehicle: H12, by: [foe], against: [A], ambusher: japanese}
{harm_vehicle: A, damage: 2}
{vehicle_attacks: H12, by: [A], against: [foe]}
{leave_street: H12, units: [foe]}
{paatc: A}
{leave_pinned_behind: [A, lt]}
{end_combat: H12}
""".strip().splitlines()


@pytest.fixture
def game(tmp_path):
    return read_game(parse_document(GAME, "game"), tmp_path)


def read(text, view):
    return read_action(parse_document(text, "actions"), view)


@pytest.mark.parametrize("line", ACTION_LINES + TASK_LINES)
def test_a_line_is_written_as_it_was_read(line, game):
    assert action_text(read_task(parse_document(line, "tasks"), game)) == line


def test_the_lines_cover_every_action_and_task():
    assert {line[1:].split(":")[0] for line in ACTION_LINES} == VERBS.keys()
    assert {line[1:].split(":")[0] for line in TASK_LINES} == TASKS.keys()
    assert not VERBS.keys() & TASKS.keys()


@pytest.mark.parametrize(
    "text", ["{move: [A, lt], to: H9}", "{to: h9, Move: [a, LT]}", "move: A, lt\nto: H9  # on the ridge"]
)
def test_an_action_may_be_typed_loosely(text, game):
    assert read(text, game) == Move(("A", "lt"), Location(game.board.grid.hex("H9")))


def test_one_value_is_a_list_of_one(game):
    at = Location(game.board.grid.hex("H12"))
    assert read("{fire: A, at: H12, dice: 43}", game) == Fire(("A",), at, dice=((4, 3),))


def test_a_verb_may_stand_alone(game):
    assert read("next", game) == read("{next: true}", game) == NextPhase()


def test_a_letter_names_a_unit_only_if_the_actor_sees_no_other(game):
    assert read("{reduce: K}", seen_by(game, Side.AMERICAN)).counters == ("lt",)
    with pytest.raises(BadInput, match=r"Several counters are 'K'\. Give one of the ids lt, foe"):
        read("{reduce: K}", game)


def test_a_cave_is_named_by_its_place(game):
    assert read("{reveal_cave: G10:cave}", game) == RevealCave("den")


def test_a_tunnel_opens_in_the_hex_that_was_named(game):
    assert read("{dig_tunnel: G11:complex, to: H12}", game).start == (
        Location(game.board.grid.hex("G11"), Place.COMPLEX)
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{mvoe: A, to: H9}", "Unknown action 'mvoe'. Did you mean move?"),
        ("{walk: A}", "Unknown action 'walk'"),
        ("{move: A, too: H9}", "Unknown key 'too'. Did you mean to?"),
        ("{move: A, lt, to: H9}", "A list needs brackets"),
        ("{move: A, to: }", "The key 'to' has no value"),
        ("{move: , to: H9}", "The key 'move' has no value"),
        ("{move: A, fire: A}", "Both move and fire"),
        ("{mark: A}", "Missing status"),
        ("{fire: A, at: H12, dice: 47}", "'47' is not a roll"),
        ("{fire: A, at: H12, fp: nan}", "Expected a number"),
        ("{next_period: false}", "takes no value"),
        ("{eliminate: foe}", "There is no counter 'foe'"),
        ("{reveal_cave: den}", "There is no cave 'den'"),
        ("{reveal_cave: G10:cave}", "There is no such cave"),
        ("{}", "This action is empty"),
    ],
)
def test_a_bad_action_gets_its_line_and_cause(text, cause, game):
    with pytest.raises(BadInput) as error:
        read(f"\n{text}", seen_by(game, Side.AMERICAN))
    assert str(error.value).startswith("actions, line 2: ")
    assert cause in str(error.value)
