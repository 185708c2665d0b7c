"""What holds of any game, tried on games of random actions."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.position import read_game
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.overlays.spreads import spreads_of
from kakazu_gt.play.catalogue import ACTIONS, TASKS
from kakazu_gt.play.engine import apply
from kakazu_gt.play.options import options
from kakazu_gt.play.record import Record
from kakazu_gt.play.sequence.reminders import reminders
from kakazu_gt.reading.document import parse_document
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.stacks.stack import stack_of
from tests.play.drills import drills, positions, ways_to_wait
from tests.play.random_games import SEEDS, opening, plays_of
from tests.play.random_play import VIEWERS, RandomPlayer
from tests.play.twins import twin

# The tasks that never ask for a roll or a choice.
NEVER_WAIT = {"walk", "meet_mines", "beach_on_arrival", "end_move", "end_phase", "begin_phase"}
NEVER_WAIT |= {"announce_arrivals", "bring_on_arrivals", "step_off"}
NEVER_WAIT |= {"end_push", "acquire_revealed"}
NEVER_WAIT |= {"draw_fire", "clear_residual", "leave_residual"}
NEVER_WAIT |= {"lose_concealment", "gain_concealment"}
NEVER_WAIT |= {"caught_in_the_open", "rout_on", "end_rout", "make_owed_routs", "take_best_way"}
NEVER_WAIT |= {"stop_on_arrival", "make_owed_recalls", "head_home"}
NEVER_WAIT |= {"failure_to_rout", "make_owed_charges", "impulse", "surge"}
NEVER_WAIT |= {"begin_clearance", "thin_smoke", "clear_grenade_smoke", "sniper_done", "unpin_snipers"}
NEVER_WAIT |= {"place_hidden", "break_away", "show_ambushers", "end_combat"}
NEVER_WAIT |= {"remove_dm", "harm_vehicle", "leave_pinned_behind"}
NEVER_WAIT |= {"turn_ffe", "rest_batteries"}
NEVER_WAIT |= {"leader_loss", "berserk_spreads"}
NEVER_WAIT |= {"demolish", "destroy_guns", "place_shell_smoke"}
# Chance seldom reaches these, so the tests of Snipers, mines and SMOKE save and load a game at each.
SELDOM_WAIT = {"sniper_picks", "sniper_selects", "sniper_rolls_again", "sniper_hits", "sniper_check"}
SELDOM_WAIT |= {"mines_attack", "ask_to_go_on", "smoke_flies", "wp_check"}
SELDOM_WAIT |= {"heat_of_battle", "berserk_check", "create_leader"}  # The tests of results save a game there.
SELDOM_WAIT |= {"smoke_hit", "shell_wp_check"}  # The tests of hits save and load a game at each.
SELDOM_WAIT |= {"wreck_weapon"}  # The tests of Close Combat save and load a game there.
# The tests of Close Combat with vehicles save a game at each of these.
SELDOM_WAIT |= {"take_turn", "attack_vehicle", "vehicle_attacks", "leave_street", "paatc"}
SELDOM_WAIT |= {"risk_weapon"}  # The tests of the limits on fire save and load a game there.
SELDOM_WAIT |= {"regroup", "meet_residual", "protective_check"}  # The tests of First Fire save these.
NEVER_WAIT |= {"broken_crews_rout", "end_stuns", "backblast", "craft_recover"}
NEVER_WAIT |= {"approach_with_dc", "explode_placed_dc", "hero_runs", "remove_hunters"}
# The tests of vehicles save and load a game at each of these.
SELDOM_WAIT |= {"vehicle_line", "collateral", "crew_check", "roll_for_shock"}
SELDOM_WAIT |= {"kill_roll", "shell_vehicles", "sitting_target"}
SELDOM_WAIT |= {"anti_personnel_mines", "anti_tank_mines", "anti_tank_blast"}
SELDOM_WAIT |= {"rally_owed", "split_squad", "tend_wounded"}

# A wait on one of these may be the first sign of something hidden that has come into play.
TELLING_WAITS = ("offer_hidden_fire", "offer_first_fire", "begin_combat", "mines_attack")
TELLING_WAITS += ("anti_personnel_mines", "anti_tank_mines")

# The events by which a side learns something of what was hidden from it.
DISCOVERIES = {
    *("found", "revealed", "caves_revealed", "searched", "fails_to_enter", "mines", "mines_on_leaving"),
    *("hidden_fire", "opens_fire", "mortar_prepares", "mortar_not_ready", "unseen_shell_lands"),
    *("close_combat", "ambush_roll", "catches_withdrawal", "vehicle_assaulted"),  # A11.19 shows strengths.
    *("concealment_lost", "search_casualties"),
    *("mines_attack", "sniper_wakes", "sniper_picks", "sniper_hits", "sniper_check", "tunnel_smoked_out"),
    "at_mines",
    "period",  # Hidden units come ashore, or are scored for never entering.
    "cave_eliminated",  # Those in it are scored.
    "mortar_cave_eliminated",
    "clearance",  # Whether a “?” succeeds depends on what it is.
}


@pytest.fixture(scope="module", params=SEEDS)
def seed(request):
    """Its scope runs the tests of one seed together, so that they tend to share a process and its games."""
    return request.param


def reread(text):
    return read_game(parse_document(text, "game.yaml"), Path())


def check_saving(play):
    loaded = reread(game_text(play.before, Path()))
    assert loaded == play.before
    assert apply(loaded, play.action, play.by) == play.after


def recorded(seed):
    record = Record(opening(seed))
    for play in plays_of(seed):
        record.act(play.action, play.by)
    return record


def outcome(game, action, by):
    """This is the game after an action, or the words with which it is turned down."""
    try:
        return apply(game, action, by)
    except (Refusal, BadInput) as error:
        return f"{type(error).__name__}: {error}"


def all_plays():
    return [play for seed in SEEDS for play in plays_of(seed)]


def waits_on(play, name):
    return play.after.pending and type(play.after.agenda.tasks[0]) is TASKS[name]


def test_the_player_acts_in_every_view_and_manner():
    plays = all_plays()
    assert {(play.before.map, play.by) for play in plays} == set(product(("KR", "GT"), VIEWERS))
    assert {play.action.overrule for play in plays} == {True, False}
    assert {play.before.real_dice for play in plays} == {True, False}


def test_the_player_takes_every_kind_of_action():
    """Any change to the rules changes the games, so what they happen to miss is drilled."""
    taken = {type(play.action) for play in all_plays()}
    for kind in (each for each in ACTIONS if each not in taken):
        play = next(drills(positions(), kind), None)
        assert play, kind
        check_saving(play)


def test_the_player_meets_every_wait():
    """A wait that the games happen to miss is drilled, and the game is saved and loaded there."""
    plays = all_plays()
    for name in sorted(TASKS.keys() - NEVER_WAIT - SELDOM_WAIT):
        if any(waits_on(play, name) for play in plays):
            continue
        game, *how = ways_to_wait()[name]
        play = next((each for each in drills([game], *how) if waits_on(each, name)), None)
        assert play, name
        check_saving(RandomPlayer(0).play(play.after))


def test_a_replay_gives_the_same_game_and_undo_and_redo_pass_through_it(seed):
    record, plays = recorded(seed), plays_of(seed)
    starts = [play.before for play in plays if not play.before.pending]
    assert record.game == plays[-1].after
    for game in reversed(starts):
        record.undo(None)
        assert record.game == game
    for game in [*starts[1:], plays[-1].after]:
        record.redo(None)
        assert record.game == game


def test_saving_and_loading_changes_nothing_and_play_goes_on_the_same(seed):
    plays = plays_of(seed)
    for play in (each for number, each in enumerate(plays) if each.before.pending or number % 10 == 9):
        check_saving(play)


def test_a_legal_option_applies_and_any_other_meets_its_refusal(seed):
    player = RandomPlayer(seed)
    for game, _, by, _ in plays_of(seed)[::6]:
        view = seen_by(game, by)
        for option in options(view, player.selection(view)):
            if option.blank:
                continue
            if option.legal:
                assert apply(game, option.action, by) != game
                continue
            with pytest.raises(Refusal) as raised:
                apply(game, option.action, by)
            assert raised.value.note == option.refusal
            assert apply(game, replace(option.action, overrule=True), by) != game


def test_ids_are_unique_and_never_change(seed):
    for before, _, _, after in plays_of(seed):
        assert len(after.by_id) == sum(1 + len(each.load) for each in after.counters)
        assert len({cave.id for cave in after.caves}) == len(after.caves)
        for id in before.by_id.keys() & after.by_id.keys():
            was, now = before.by_id[id], after.by_id[id]
            assert now.letter == was.letter
            assert now.type.id in _kin(was.type)
        for was in before.caves:
            now = after.cave_named(was.id)
            assert not now or (now.hex, now.mouth.side) == (was.hex, was.mouth.side)


def _kin(type):
    """A counter may come to be of these types, by losses, Replacement, Battle Hardening or Recombining."""
    kin = [type.id]
    for id in kin:
        links = [
            getattr(counter_types()[id], key, "")
            for key in ("reduced", "half_squad", "replacement", "hardened")
        ]
        links += [each.id for each in counter_types().values() if getattr(each, "half_squad", "") == id]
        kin += set(filter(None, links)).difference(kin)
    return kin


def test_nothing_leaves_the_game_without_an_event_that_names_it(seed):
    for before, _, _, after in plays_of(seed):
        events = after.log.since(len(before.log))
        for gone in before.named(before.by_id.keys() - after.by_id.keys()):
            assert any(_names(event, gone, before.bearer_of(gone)) for event in events), (gone, events)


def _names(event, counter, bearer):
    ids = event.facts.get("counters", ())
    in_words = counter.type.name.lower() in event.text.lower()
    return counter.id in ids or (in_words and (not bearer or bearer.id in ids))


def test_secrets_change_nothing_that_the_other_side_is_shown(seed):
    def shown(game, side):
        view, player = seen_by(game, side), RandomPlayer(seed)
        selections = [player.selection(view) for _ in range(3)]
        menus = [options(view, each) for each in selections]
        stacks = [stack_of(view, ids) for ids in selections if ids and view.by_id[ids[0]].is_infantry]
        reaches = [each.refusal or {to: way.cost for to, way in each.reach.routes.items()} for each in stacks]
        return view, spreads_of(view), reminders(view), problems(replace(view, turn=0)), menus, reaches

    random = Random(seed)
    for play in plays_of(seed)[::18]:
        for side in Side:
            other = replace(twin(play.after, side, random), seed=99)
            assert shown(play.after, side) == shown(other, side)


def test_secrets_change_no_refusal_and_no_event_that_does_not_reveal_them(seed):
    random = Random(seed)
    for game, action, side, _ in plays_of(seed):
        if not side or game.pending:
            continue
        other = twin(game, side, random)
        plain = replace(action, overrule=False)
        ours, theirs = outcome(game, plain, side), outcome(other, plain, side)
        if isinstance(ours, str) or isinstance(theirs, str):
            assert ours == theirs, plain
        elif not (_reveals(game, ours, side) or _reveals(other, theirs, side)):
            assert seen_by(ours, side) == seen_by(theirs, side), plain


def _reveals(before, after, side):
    """An alert tells the solo player of a hidden position, and a pause tells that someone could fire.

    A broken unit rallies in the open, and so tells whether a “?” beside it is a leader. A “?” that is
    eliminated is shown as it leaves the map, since it is scored and drops its weapons.
    """
    news = after.log.told_to(side).since(len(before.log.told_to(side)))
    alerted = after.pending and type(after.agenda.tasks[0]) in (TASKS[name] for name in TELLING_WAITS)
    unmasked = any(each.kind == "unmarked" and each.facts["status"] == "concealed" for each in news)
    led = any(each.kind == "rally" and each.facts["side"] == side.enemy for each in news)
    lost = before.named(before.by_id.keys() - after.by_id.keys())
    shown = any(each.side is side.enemy and each.has(Status.CONCEALED) for each in lost)
    shown = shown and any(each.kind == "eliminated" for each in news)
    return alerted or unmasked or led or shown or any(event.kind in DISCOVERIES for event in news)


def test_a_mangled_file_is_read_or_refused_with_its_line(seed):
    random = Random(seed)
    games = [play.after for play in plays_of(seed)[:8]]
    text = game_text(max(games, key=lambda game: (bool(game.pending), len(game.log))), Path())
    words = [*text.split(), *"[]{}:,-\"'\n\t&*!", "-1", "1e999", "9" * 30, "null", "\n  - ", "H5:crest", ""]
    for _ in range(20):
        start = random.randrange(len(text))
        mangled = text[:start] + random.choice(words) + text[start + random.choice((0, 1, 3, 8, 60)) :]
        try:
            game = reread(mangled)
        except BadInput as error:
            assert str(error).startswith("game.yaml, line ")
        else:
            assert reread(game_text(game, Path())) == game
