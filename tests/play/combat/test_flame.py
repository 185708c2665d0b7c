"""The FT, through the engine. Values come from A22, D3.6, G11.834 and KR 4."""

import pytest

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.demolition.flame import Flame
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.narration import tells_of_harm
from kakazu_gt.play.options import options
from kakazu_gt.rules.ruling import Refusal
from tests.support import act, at, dug, game_of, lines, moved, skipped, small_map, throws

FT = "carries: [{id: ft, type: ft}]"
PREP = "turn: 1\nphase: prep_fire"
WOODS = small_map("terrain: {woods: C4}")
HILL = small_map("levels: {1: B8-9 C8-9 D8-9}")


def position(units, markers="", board=WOODS, turn=PREP, head=""):
    return game_of(units, markers, head, board=board, turn=turn)


def sums(game, to, by="ft"):
    jet = Flame((by,), at(game, to)).worked_out(seen_by(game, Side.AMERICAN))
    return [(each.fp, each.drm) for each in jet.attacks]


def flamed(game, to, *dice, by="ft"):
    return act(game, Flame((by,), at(game, to), dice=throws(*dice)), Side.AMERICAN)


def refused(game, to, by="ft"):
    with pytest.raises(Refusal) as caught:
        flamed(game, to, by=by)
    return caught.value.note.rule


@pytest.mark.parametrize(
    ("firer", "target", "expected"),
    [
        ("C3", "", (24, 0)),  # It has no Point Blank, and meets no TEM.
        ("C2", "", (12, 0)),
        ("C3", "concealed: yes", (12, 0)),
        ("C3 cx: yes,", "", (24, 1)),
    ],
)
def test_firepower_and_drm(firer, target, expected):  # A22.1, A22.2
    game = position(f"am engineer-squad {firer} {FT}; ja japanese-1st-squad C4 {target}")
    assert sums(game, "C4") == [expected]


def test_it_is_not_halved_in_the_advancing_fire_phase():  # A22.1
    units = f"am engineer-squad C3 {FT}; ja japanese-1st-squad C4"
    assert sums(position(units, turn="turn: 1\nphase: advancing_fire"), "C4") == [(24, 0)]


def test_what_bars_it():
    target = "ja japanese-1st-squad C4"
    assert refused(position(f"am engineer-squad C1 {FT}; {target}"), "C4") == "A22.1"
    assert refused(position(f"am engineer-squad C3 pinned: yes, {FT}; {target}"), "C4") == "A22.33"
    assert (
        refused(position(f"am engineer-squad C3 {FT}; {target}", turn="turn: 1\nphase: rout"), "C4") == "A7.1"
    )


@pytest.mark.parametrize(
    ("unit", "dice", "kept"),
    [
        ("engineer-squad", 54, True),
        ("engineer-squad", 64, False),
        ("army-1st-squad", 43, True),
        ("army-1st-squad", 53, False),
    ],
)
def test_fuel(unit, dice, kept):  # A22.3, A22.5, KR 10
    game = flamed(position(f"am {unit} C3 {FT}; ja japanese-1st-hs C4"), "C4", dice, 21)
    assert ("ft" in game.by_id) == kept


def test_a_ft_that_runs_dry_is_told_as_harm():
    game = flamed(position(f"am engineer-squad C3 {FT}; ja japanese-1st-hs C4"), "C4", 66)
    assert ["out of fuel" in each.text for each in game.log if tells_of_harm(each)] == [True]


def test_a_squad_keeps_its_own_fp_but_has_one_ft_or_dc_a_turn():  # A22.3
    both = "carries: [{id: ft, type: ft}, {id: other, type: ft}]"
    game = flamed(position(f"am engineer-squad C3 {both}; ja japanese-1st-squad C4"), "C4", 54, 21)
    assert refused(game, "C4", by="other") == "A22.3"
    assert not Fire(("0",), at(game, "C4")).refusal(seen_by(game, Side.AMERICAN))
    assert not skipped(skipped(game, Phase.CLOSE_COMBAT), Phase.RALLY).by_id["0"].progress.used_ft_or_dc


def test_the_fire_verb_reaches_it():
    game = position(f"am engineer-squad C3 {FT}; ja japanese-1st-hs C4")
    game = act(game, Fire(("ft",), at(game, "C4"), dice=throws(21)), Side.AMERICAN)
    assert "1" not in game.by_id and lines(game)[0].startswith("FT from C3. C4: 24 FP")  # a 2KIA


@pytest.mark.parametrize(("firer", "drm"), [("C3", 0), ("C5", 5)])
def test_a_pillbox_has_tem_only_from_outside_its_arc(firer, drm):  # A22.2, B30.113
    units = f"am engineer-squad {firer} {FT}; ja japanese-1st-hs C4:pillbox"
    game = position(units, "ja pillbox C4 facing: C3/D3, hidden: no", small_map())
    assert sums(game, "C4:pillbox") == [(24, drm)]


def test_it_spills_into_other_caves_and_tells_nothing_of_a_hidden_one():  # G11.834, KR 4
    units = f"am engineer-squad C7 {FT}; ja japanese-1st-hs C8:cave-NW"
    game = dug("C8 C7 seen; C8 C7 seen; C8 B7", units, board=HILL, turn=PREP)
    game = game.with_caves([*game.caves[:2], game.caves[2]._replace(hidden=True)])
    assert sums(game, "C8:cave-N") == [(24, 0), (12, 0)]
    jet = Flame(("ft",), at(game, "C8:cave-N")).worked_out(game)
    assert [(each.fp, each.targets) for each in jet.attacks][2] == (6, ("1",))
    after = flamed(game, "C8:cave-N", 32, 21)  # a 1MC on the 6 column
    assert any("1MC" in each for each in lines(after, Side.JAPANESE))
    assert not any("1MC" in each and "6 FP" in each for each in lines(after, Side.AMERICAN))


@pytest.mark.parametrize(("hex", "dice", "burns"), [("C3", 43, True), ("C3", 53, False), ("C2", 21, True)])
def test_against_a_tank(hex, dice, burns):  # C7.344, C7.5, C7.6: the TK# is 8, or 4 at long range.
    units = f"ja japanese-elite-squad {hex} {FT}; am m4 C4 facing: C3/D3, buttoned_up: yes"
    game = position(units, board=small_map(), turn=f"{PREP}\nplayer: japanese")
    game = act(game, Flame(("ft",), at(game, "C4"), dice=throws(dice, 66)), Side.JAPANESE)
    (wreck,) = (each for each in game.counters if each.kind is Kind.WRECK)
    assert "1" not in game.by_id or game.by_id["1"] == wreck
    assert bool(wreck.hindrance) == burns


def test_the_flame_tank_pays_to_turn_its_turret_and_fires_once():  # D3.6, C5.1
    game = position("am m4-flame C3 facing: C2/D2; ja japanese-1st-squad C4")
    assert sums(game, "C4", by="0") == [(32, 2)]
    game = flamed(game, "C4", 64, 21, by="0")
    assert game.by_id["0"].gunnery.turret == 2 and refused(game, "C4", by="0") == "D3.6"


def test_the_flame_tank_runs_dry_on_eleven():  # D3.7
    game = flamed(position("am m4-flame C3 facing: C4/D3; ja japanese-1st-squad C4"), "C4", 65, 21, by="0")
    assert game.by_id["0"].gunnery.disabled and game.by_id["0"].has(Status.RECALLED)


def test_as_first_fire():  # A8.1, A8.2: FFNAM and FFMO apply, and half its FP stays.
    units = f"ja japanese-1st-hs C1; am engineer-hs C3 {FT}"
    game = position(
        units, board=small_map(), turn="turn: 1\nphase: movement\nplayer: japanese", head="first_fire: yes"
    )
    game = moved(game, "C2")
    (choice,) = (each for each in game.pending.choices if "FT" in each.text)
    assert choice.text == "C3 FT: 24 FP"
    assert any(
        each.text == "Fire the FT" and each.legal for each in options(seen_by(game, None), ["1", "ft"])
    )
    game = act(game, Answer(choice.id, dice=throws(32)))
    assert "0" not in game.by_id and [each.fp for each in game.residual] == [12]


def test_the_flame_tank_fires_on_the_move_at_full_strength():  # D3.31, D2.42
    tank, moving = "am m4-flame C3 facing: C4/D3", "turn: 1\nphase: movement"
    game = position(f"{tank}; ja japanese-1st-squad C4", turn=moving)
    assert sums(game, "C4", by="0") == [(32, 0)] and "1" not in flamed(game, "C4", 21, by="0").by_id
    in_motion = position(f"{tank}, in_motion: yes; ja japanese-1st-squad C4", turn=moving)
    assert sums(in_motion, "C4", by="0") == [(16, 0)]


def test_its_fp_cites_its_own_rule():
    game = position(f"am engineer-squad C3 {FT}; ja japanese-1st-squad C4")
    first = Flame(("ft",), at(game, "C4")).explained(seen_by(game, Side.AMERICAN)).sums[0].lines[0]
    assert (first.amount, first.note.rule) == ("24", "A22.1")
