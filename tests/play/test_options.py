"""What is offered to a player is what the engine will take from him."""

from dataclasses import replace

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.action import Blank, Wanted
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.movement.move_actions import DoubleTime, FreeFromBog, GetUnderWire, Stop
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.options import options
from kakazu_gt.play.picking import likeliest_counters
from kakazu_gt.rules.ruling import Refusal
from tests.support import act, at, dug, game_of, moved, small_map

GT = load_map("GT")


def offered(game, *ids, side=None, **how):
    return {each.text: each for each in options(seen_by(game, side), ids, **how)}


def test_an_option_that_a_rule_forbids_comes_with_that_rule():
    fresh, tired = (
        offered(game_of(f"am squad H8 {more}"), "0")["Declare Double Time"] for more in ("", "cx: yes")
    )
    assert (fresh.legal, tired.legal, tired.refusal.rule) == (True, False, "A4.51")


@pytest.mark.parametrize(
    ("unit", "texts"),
    [
        ("squad H8", ["Declare Double Time"]),
        ("m4 X4", []),
        ("m4 X4 in_motion: yes", ["Stop"]),
        ("m4 X4 bogged: yes", ["Try to free it from the Bog"]),
    ],
)
def test_what_cannot_be_done_at_all_is_not_offered(unit, texts):
    assert (
        list(offered(game_of(f"am {unit}"), "0", kinds=[DoubleTime, Stop, GetUnderWire, FreeFromBog]))
        == texts
    )


def test_a_blank_is_filled_in_by_the_player():
    game = game_of("am squad H8")
    action = offered(game, "0")["Move"].filled(at(game, "H9"))
    assert str(act(game, action).counters[0].hex) == "H9"


def test_only_the_answers_are_offered_while_the_game_waits():
    game = moved(dug("H10 H9", "am squad G9; ja squad H10:cave", head="alerts: yes"), "H8")
    assert [each.action for each in offered(game, "0").values()] == [Answer("hold"), Answer("fire")]


def test_the_options_give_away_nothing_hidden():
    bare = game_of("am squad H9")
    mined = dug("H10 H9 mortar", "am squad H9; ja crew H10:cave; ja squad H10 hidden: yes", "ja mines H8")
    how = {"side": Side.AMERICAN, "hex": at(bare, "H10").hex}
    assert offered(mined, "0", **how) == offered(bare, "0", **how)


@pytest.mark.parametrize("turn", ["", *(f"turn: 1\nphase: {phase.value}" for phase in Phase)])
@pytest.mark.parametrize("side", [None, *Side])
def test_each_option_is_taken_or_refused_just_as_it_says(turn, side):
    on_land = dug(
        "H10 H9 seen mortar",
        "am army-1st-squad H9:wire carries: lmg; am m4 X4 bogged: yes;"
        "ja crew H10:cave; ja squad H8 concealed: yes",
        "ja wire H9 hidden: no; - smoke H7",
        "complexes: West",
        turn=turn,
    )
    at_sea = game_of("am lcv P15; am squad P15:aboard; am lcv Q18 aground: yes", board=GT, turn=turn)
    for game in (on_land, at_sea):
        for id in seen_by(game, side).by_id:
            ready = [each for each in options(seen_by(game, side), [id]) if not each.blank]
            assert [refusal_met(game, each.action, side) for each in ready] == [
                each.refusal for each in ready
            ]


def refusal_met(game, action, side):
    try:
        act(game, action, side)
    except Refusal as refusal:
        act(game, replace(action, overrule=True), side)
        return refusal.note
    return None


def fire_option(units, phase="prep_fire"):
    game = game_of(units, turn=f"turn: 1\nphase: {phase}")
    return seen_by(game, None), offered(game, "0")["Fire"]


@pytest.mark.parametrize(
    ("firer", "phases"),
    [
        ("am army-1st-squad", {"prep_fire", "advancing_fire"}),
        ("ja japanese-1st-squad", {"movement", "defensive_fire"}),
    ],
)
def test_fire_leads_in_a_sides_own_fire_phases(firer, phases):  # A3.2-A3.5
    assert {phase for phase in Phase if fire_option(f"{firer} J4", phase)[1].leads} == phases


def test_the_targets_are_the_known_enemies_in_reach():
    others = "ja squad J5 concealed: yes; ja squad J3 hidden: yes; ja squad X15; am squad K4"
    view, fire = fire_option(f"am army-1st-squad J4; {others}")
    # Doubled at Point Blank, and halved against a “?” (A7.21, A7.23).
    assert [(str(each.at), each.label) for each in fire.action.targets(view)] == [("J5", "6 FP")]


def test_an_attack_explains_its_sum_and_its_odds():
    view, fire = fire_option("am army-1st-squad J4; ja squad J5")
    (target,) = fire.action.targets(view)
    (working,) = fire.filled(target.at).explained(view).sums
    assert [(each.amount, each.note.rule) for each in working.lines] == [("12", "A7.21")]
    assert working.lines[0].note.why.endswith("6, ×2 Point Blank")
    # Only an Original 2 is a KIA on the 12 column, and on the 8 column that it cowers to.
    assert dict(working.odds)["1KIA"] == pytest.approx(1 / 36)


@pytest.mark.parametrize("typed", ["", "two", "1.5", "21", "-10"])
def test_a_number_that_does_not_fit_its_blank_is_refused_with_the_limits(typed):
    blank = Blank("drm", Wanted.NUMBER, "DRM", least=-9, most=20)
    assert (blank.read("−2"), blank.read("+3")) == (-2, 3)
    with pytest.raises(BadInput, match="from -9 to 20"):
        blank.read(typed)


def test_in_a_fire_phase_a_click_means_those_who_can_fire():
    game = game_of("am army-1st-squad J4; am army-1st-squad J4 broken: yes", turn="turn: 1\nphase: prep_fire")
    assert likeliest_counters(seen_by(game, None), game.board.grid.hex("J4")) == ("0",)


def test_mp_spent_without_leaving_a_hex_are_told_as_spent_there():
    game = game_of("am m4 J4 facing: J5/I5")
    game = act(game, Move(("0",), at(game, "J4"), facing="I5/I4"))
    assert [each.text for each in seen_by(game, None).log][-1].endswith("spends 2 MP in J4")  # D2.11, D2.12


def test_a_refused_shot_names_the_hex_that_blocks_it():
    game = game_of(
        "am squad C1; ja squad C5", board=small_map("terrain:\n  woods: C3"), turn="turn: 1\nphase: prep_fire"
    )
    with pytest.raises(Refusal, match="No LOS past C3: "):
        act(game, Fire(("0",), at(game, "C5")))
