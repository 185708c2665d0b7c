from dataclasses import replace

import pytest

import kakazu_gt
from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_record
from kakazu_gt.files.records import GrowingFile, save_record
from kakazu_gt.files.scenario_files import load_scenario, shipped_scenarios
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import seen_by
from kakazu_gt.opponent import act, play_opponent
from kakazu_gt.play.casualties import eliminated_leaving_weapons
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.decisions import Answer, roll
from kakazu_gt.play.edits.free_roll import Roll
from kakazu_gt.play.edits.settings import Switch
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.record import Record
from kakazu_gt.play.sequence.pacing import next_useful_phase
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player
from kakazu_gt.solo import set_up_attackers, solo_game
from kakazu_gt.table import Table
from tests.support import game_of

US, JAPAN = Side.AMERICAN, Side.JAPANESE
SQUAD, LURKER = "am army-1st-squad A13", "ja japanese-1st-squad A8 hidden: yes"
IDLE = Player()
NO_EFFECT = ((6, 5),)


def against(units=f"{SQUAD}; {LURKER}", phase="movement", player="american"):
    turn = f"turn: 1\nplayer: {player}\nphase: {phase}"
    return Record(replace(game_of(units, head="opponent: japanese", turn=turn), first_fire=True, seed=1))


def at(record, hex):
    return Location(record.game.board.grid.hex(hex))


def play(record, action, player=IDLE):
    act(record, action, US)
    play_opponent(record, player)


def always(*plans, phases=Phase):
    return Player({phase: [lambda *_: plans] for phase in phases})


def sniping(record):
    fire = Fire(("1",), at=at(record, "A13"), dice=NO_EFFECT)
    return always(
        Plan(fire, "It stood in the open, at 4 hexes: “too good”, #1."), phases=[Phase.DEFENSIVE_FIRE]
    )


def test_the_player_is_stopped_only_in_phases_in_which_he_may_act():
    record, stops = against(f"{SQUAD} broken: yes; {LURKER}", "rally"), []
    while record.game.turn == 1:
        stops.append((record.game.player, record.game.phase.short))
        play(record, NextPhase())
    assert [phase for side, phase in stops if side is US] == [
        "RPh",
        "PFPh",
        "MPh",
        "AFPh",
        "RtPh",
        "APh",
        "CCPh",
    ]
    assert {phase for side, phase in stops if side is JAPAN} <= {"RPh", "DFPh", "RtPh", "CCPh"}
    assert (JAPAN, "DFPh") in stops


def test_a_shared_phase_in_which_only_the_opponent_could_act_is_passed_over():
    record, stops = against(f"{SQUAD}; ja japanese-1st-squad A8 concealed: yes", "prep_fire"), []
    while record.game.turn == 1:
        stops.append(record.game.phase.short)
        play(record, next_useful_phase(seen_by(record.game, US)))
    assert stops == ["PFPh", "MPh", "AFPh", "APh", "DFPh"]


def test_the_opponent_has_its_say_in_a_phase_that_the_player_skips():
    record = against(phase="prep_fire")
    play(record, NextPhase("advance"), sniping(record))
    assert record.game.phase is Phase.ADVANCE
    assert [each.by for each in record.entries if isinstance(each.action, Fire)] == [JAPAN]


@pytest.mark.parametrize(("attacker", "acts_at_once"), [("american", False), ("japanese", True)])
def test_the_attacker_acts_first_in_a_shared_phase(attacker, acts_at_once):
    record, asked = against(phase="rout", player=attacker), []
    player = Player({Phase.ROUT: [lambda view, _: asked.append(view.viewer) or []]})
    play_opponent(record, player)
    assert (bool(asked), record.game.phase) == (acts_at_once, Phase.ROUT)
    play(record, NextPhase(), player)
    assert set(asked) == {JAPAN}


def test_the_opponent_is_handed_no_secret_of_the_players_and_no_dice():
    units = f"{SQUAD} concealed: yes, carries: [ft]; am army-1st-hs A12 hidden: yes; {LURKER}"
    record, handed = against(units), []
    play(record, NextPhase(), Player({Phase.DEFENSIVE_FIRE: [lambda view, _: handed.append(view) or []]}))
    (view,) = handed
    assert [(each.kind, each.load) for each in view.counters if each.side is US] == [(Kind.UNKNOWN, ())]
    assert not hasattr(view, "seed")


def test_a_player_who_never_finishes_cannot_stall_the_game():
    record = against()
    play(record, NextPhase(), always(Plan(Roll(1), "Again."), phases=[Phase.DEFENSIVE_FIRE]))
    assert record.game.phase is Phase.ADVANCING_FIRE


def test_a_plan_that_fails_gives_way_to_the_next_and_then_to_the_default():
    record = against()
    illegal, unworkable = Plan(Move(("1",), at(record, "A6")), "No."), Plan(Roll(2, dice=((3,),)), "No.")
    good = sniping(record).phases[Phase.DEFENSIVE_FIRE]
    player = Player(
        {Phase.DEFENSIVE_FIRE: [lambda *_: [illegal, unworkable], *good]},
        [lambda *_: [Plan(Answer("nonsense"), "No.")]],
    )
    play(record, NextPhase(), player)
    assert [type(each.action) for each in record.entries if each.why] == [Fire]
    record = against()
    play(record, Move(("0",), at(record, "A12")), player)
    assert record.entries[-1].action == Answer("hold")


@pytest.mark.parametrize(
    "lurker", [LURKER, "ja japanese-37-at A8 hidden: yes, facing: A9/B8; ja japanese-crew A8 hidden: yes"]
)
def test_nothing_tells_that_a_hidden_unit_held_its_fire(lurker):
    def experience(units):
        record, seen = against(units), []
        for action in (Move(("0",), at(record, "A10")), NextPhase(), NextPhase("rally"), NextPhase()):
            play(record, action)
            seen.append((seen_by(record.game, US), record.undo_label(US)))
        while record.undo_label(US):
            record.undo(US)
            seen.append((seen_by(record.game, US), record.redo_label(US)))
        return seen, len(record.entries)

    (watched, entries), (alone, fewer) = experience(f"{SQUAD}; {lurker}"), experience(SQUAD)
    assert entries > fewer
    assert watched == alone


@pytest.mark.parametrize(("status", "left"), [("hidden: yes", 1), ("concealed: yes", 1), ("", 0)])
def test_the_opponents_secret_rolls_use_none_of_the_players_dice(status, left):
    game = against(f"{SQUAD}; ja japanese-1st-squad A8 {status}").game.with_agenda(actor=US, dice=NO_EFFECT)
    rolled, _ = roll(game, "A check", 2, [game.by_id["1"]])
    assert (len(rolled.agenda.dice), rolled.rolls) == (left, left)


def test_a_die_that_suits_no_secret_roll_brings_no_error_that_names_the_unit():
    game = against().game.with_agenda(actor=US, dice=((3,),))
    assert roll(game, "A hidden squad's MC", 2, [game.by_id["1"]])[0].agenda.dice == ((3,),)


@pytest.mark.parametrize(("status", "shown"), [("hidden: yes", 0), ("concealed: yes", 0), ("", 2)])
def test_the_score_does_not_tell_what_an_unseen_loss_was_worth(status, shown):
    game = against(f"{SQUAD}; ja japanese-1st-squad A8 {status}").game
    game = eliminated_leaving_weapons(game, game.named(["1"]))
    assert (game.card.american_cvp, seen_by(game, US).card.american_cvp) == (2, shown)  # A26.211


def test_undo_goes_back_to_before_the_players_last_action_and_the_log_tells_of_a_reveal():
    record = against()
    start = record.game
    play(record, NextPhase(), sniping(record))
    assert not record.game.by_id["1"].has(Status.HIDDEN)
    end = record.game
    record.undo(US)
    assert record.game is start
    record.redo(US)
    assert record.game is end
    for action in (Roll(1), Roll(2)):  # Undoing the line does not get rid of it.
        record.undo(US)
        play(record, action)
        assert [each.kind for each in seen_by(record.game, US).log] == ["taken_back", "roll"]


def test_an_undo_that_hides_nothing_again_is_not_logged():
    record = against()
    play(record, Move(("0",), at(record, "A12")))
    record.undo(US)
    play(record, Roll(1))
    assert [each.kind for each in record.game.log] == ["roll"]


def test_the_players_first_fire_is_a_step_of_its_own():
    record = against(f"{SQUAD}; ja japanese-1st-squad A8", "movement", "japanese")
    play_opponent(record, always(Plan(Move(("1",), at(record, "A9")), "On."), phases=[Phase.MOVEMENT]))
    asked = record.game
    assert asked.pending.side is US
    play(record, Answer("hold"))
    assert record.game.phase is Phase.DEFENSIVE_FIRE
    record.undo(US)
    assert record.game is asked


def test_reasons_and_temperament_are_saved_and_a_game_resumes_in_mid_turn(tmp_path):
    record = Record(replace(against().game, temperament=Temperament.FIERCE))
    player = sniping(record)
    act(record, NextPhase("advance"), US)
    save_record(record, tmp_path / "game.yaml", US)
    record = load_record(tmp_path / "game.yaml").record
    growing = GrowingFile(tmp_path / "auto.yaml")
    growing.write(record, US)
    play_opponent(record, player)
    growing.write(record, US)
    loaded = load_record(tmp_path / "auto.yaml").record
    assert (loaded.game.phase, loaded.game.temperament) == (Phase.ADVANCE, Temperament.FIERCE)
    reason = "It stood in the open, at 4 hexes: “too good”, #1."
    assert [each.why for each in loaded.entries if each.why] == [reason]
    for side, told in ((US, False), (None, True)):
        loaded.to_start()
        labels = []
        while label := loaded.redo_label(side):
            labels.append(label)
            loaded.redo(side)
        assert (reason in labels) == told


def test_the_other_views_are_locked_until_the_opponent_is_given_up(tmp_path):
    save_record(against(), tmp_path / "game.yaml", None)
    table = kakazu_gt.load(tmp_path / "game.yaml")
    assert [each["id"] for each in table.state()["counters"]] == ["0"]
    for side in ("japanese", "umpire"):
        with pytest.raises(BadInput, match="locked"):
            table.state(side)
    table.play("- {switch: opponent, on: false}")
    assert len(table.state("umpire")["counters"]) == 2


def test_the_player_cannot_play_the_opponents_units_or_silence_them():
    record = against(f"{SQUAD}; ja japanese-1st-squad A8", "rout")
    for action in (Move(("1",), at(record, "A6")), Switch("first_fire", False), Switch("alerts")):
        with pytest.raises(BadInput, match="opponent"):
            act(record, action, US)


@pytest.mark.parametrize("map", ["KR", "GT"])
def test_a_scenario_runs_to_its_end_and_then_the_views_open(map):
    record = solo_game(load_scenario(next(each.id for each in shipped_scenarios() if each.map == map)), 1)
    set_up_attackers(record)
    table = Table(record)
    while not record.game.score.over:
        step = next_useful_phase(seen_by(record.game, US))
        table.play({"next": step.phase}, defaults=True)
    assert record.game.score.result.winner is JAPAN
    assert table.state("japanese")["counters"]
