"""A game can be saved at every roll and choice that mines, WP or a Sniper call for."""

from pathlib import Path

from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.sides import Side
from kakazu_gt.play.catalogue import TASKS
from kakazu_gt.play.combat.charges.banzai import Banzai
from kakazu_gt.play.combat.smoke.grenades import PlaceSmoke
from kakazu_gt.play.combat.snipers.sniper_attack import Snipe
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.lost_counters import without_the_lost
from tests.support import act, at, dug, game_of, moved, reread, small_map

HEAD = "real_dice: yes\nscenario: {japanese: {san: 4}}"


def waits(game, answers):
    """These are the tasks that waited, each in a game that came back whole from its file."""
    names = set()
    for answer in answers.split():
        assert reread(game_text(game, Path())) == game
        names |= {name for name, task in TASKS.items() if type(game.agenda.tasks[0]) is task}
        game = act(game, Answer(answer))
    assert not game.pending
    return names


def test_mines_and_the_sniper_that_they_wake():
    game = moved(game_of("am 666 K1", "ja mines K2 value: 12; - smoke K10 fired_by: american", HEAD), "K3")
    assert waits(game, "45 13 6 stop") >= {"mines_attack", "sniper_wakes", "ask_to_go_on"}


def test_a_snipers_attack():
    units = "am us-leader-8-0 H6; am 666 H6; am 666 H8"
    game = act(game_of(units, "ja sniper H12", HEAD), Snipe(Side.JAPANESE))
    assert waits(game, "2 attack 15 H6 3 3 0 1 6 check 56") >= {
        *("sniper_picks", "sniper_selects", "sniper_hits", "sniper_rolls_again", "sniper_check")
    }


def test_wp_in_a_cave():
    game = dug("H10 H9 seen", "am 666 H9; ja japanese-1st-hs H10:cave", head=HEAD)
    game = act(game, PlaceSmoke(("0",), at(game, "H10:cave"), wp=True))
    assert waits(game, "1 1 12") == {"smoke_flies", "wp_check"}


def test_a_banzai_charge_that_has_lost_a_man():
    units = "ja japanese-1st-squad C1; ja japanese-leader-9-0 C1; am squad C6"
    turn = "turn: 1\nplayer: japanese\nphase: movement"
    game = game_of(units, "am mines C2", "real_dice: yes", small_map(), turn)
    game = act(game, Banzai(("0", "1"), at(game, "C6")))
    for answer in ("12", "1", "6", "6"):  # A K/1 falls on the leader, whose wound is mortal.
        game = act(game, Answer(answer))
    assert game.pending and "1" not in game.by_id
    assert reread(game_text(game, Path())) == without_the_lost(game)
