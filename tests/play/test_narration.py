"""What the log tells each side."""

import ast
from pathlib import Path

import pytest

from kakazu_gt import play
from kakazu_gt.files.maps import load_map
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.design import Arrow, Zone, ZoneKind
from kakazu_gt.game.layout import Layout
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.artillery.accuracy_rolls import CallArtillery
from kakazu_gt.play.combat.artillery.battery_setup import DeclareObserver
from kakazu_gt.play.combat.artillery.spigot_mortar import PrepareMortar
from kakazu_gt.play.combat.results.by_hand import Reduce
from kakazu_gt.play.edits.cave_edits import (
    DigCave,
    DigTunnel,
    DisableMortar,
    RemoveCave,
    RemoveTunnel,
    SwitchComplex,
)
from kakazu_gt.play.edits.counter_edits import Mark, Rename, SetValue, Turn
from kakazu_gt.play.edits.design_edits import AddArrow, RemoveArrow, RemoveZone, SetLayout, SetTitle, SetZone
from kakazu_gt.play.edits.free_roll import Roll
from kakazu_gt.play.edits.settings import Switch
from kakazu_gt.play.edits.status_card import AdjustCard
from kakazu_gt.play.edits.weapon_edits import TakeWeapon
from kakazu_gt.play.sentences import SENTENCES, VEILED_SENTENCES
from kakazu_gt.play.sequence.periods import NextPeriod
from kakazu_gt.play.setup.placing import PlaceCounter
from tests.support import act, at, dug, game_of, lines, moved, small_map, throws

FLAT = small_map()
GT = load_map("GT")
hex = load_map("KR").grid.hex


def japanese(units, turn="turn: 1\nplayer: japanese\nphase: movement"):
    return game_of(units, board=FLAT, turn=turn)


@pytest.mark.parametrize(
    ("status", "told"),
    [
        ("", ["Japanese Squad A: C1 to C2, 1 MF"]),
        ("concealed: yes", ["Japanese concealed unit: C1 to C2, 1 MF"]),
    ],
)
def test_the_enemy_is_told_of_a_move_as_he_sees_it(status, told):
    game = moved(japanese(f"ja squad C1 letter: A, {status}"), "C2")
    assert lines(game) == lines(game, Side.JAPANESE) == ["Japanese Squad A: C1 to C2, 1 MF"]
    assert lines(game, Side.AMERICAN) == told


def test_an_event_keeps_its_facts_but_the_enemy_gets_no_id_of_a_concealed_unit():
    game = moved(japanese("ja squad C1 concealed: yes"), "C3")
    facts = {"side": "japanese", "at": "C3", "path": ("C1", "C2", "C3"), "cost": 2}
    assert game.log.last.facts == {**facts, "counters": ("0",)}
    told = seen_by(game, Side.AMERICAN).log.last
    assert (told.facts, told.veiled) == (facts, {})


@pytest.mark.parametrize("status", ["hidden", "concealed"])
@pytest.mark.parametrize("action", [Mark(("0",), Status.CX), Rename(("0",), "Ito"), Reduce(("0",))])
def test_what_befalls_an_unseen_unit_is_its_owners_secret(status, action):
    game = act(japanese(f"ja japanese-1st-squad C1 {status}: yes"), action, Side.JAPANESE)
    assert (len(lines(game, Side.JAPANESE)), lines(game, Side.AMERICAN)) == (1, [])


def test_the_enemy_hears_nothing_of_a_setup():
    game = japanese("", turn="")
    game = act(
        game, PlaceCounter(counter_type("squad"), at(game, "C1"), Side.JAPANESE, id="A"), Side.JAPANESE
    )
    assert (len(lines(game, Side.JAPANESE)), lines(game, Side.AMERICAN)) == (1, [])


def test_a_line_stays_as_it_was_told_once_its_secret_is_out():
    game = moved(japanese("ja squad C1 concealed: yes, letter: A"), "C2")
    game = act(game, Mark(("0",), Status.CONCEALED, on=False))
    assert lines(game, Side.AMERICAN) == [
        "Japanese concealed unit: C1 to C2, 1 MF",
        "Japanese Squad A: no longer concealed",
    ]


def test_a_name_with_braces_stays_text():
    game = act(japanese("ja squad C1"), Rename(("0",), "{hex} {0"))
    assert lines(game) == ["Japanese Squad “{hex} {0”: renamed"]


PLAY_AREA = Zone(ZoneKind.PLAY, frozenset({hex("H8"), hex("H9")}))
TABLE = dug(
    "H10 H9 mortar",
    "am squad H7 letter: A, carries: [{type: lmg, id: lmg}]; am m4 X4 letter: B;"
    "am dc H7; ja squad H11:complex letter: C",
    "- smoke H6; ja pillbox H9",
    "complexes: West\ntunnels: [{from: 'H9:pillbox', to: 'H11:complex'}]\n"
    "zones: [{kind: play, hexes: H8}]\narrows: [{from: H3, to: H5}]",
    turn="",
)
MORTAR = TABLE.caves[0].id


@pytest.mark.parametrize(
    ("action", "line"),
    [
        (Switch("night"), "It is night"),
        (Switch("waterproofed", on=False), "House rules: none"),
        (AdjustCard("american_cvp", 3), "American Casualty VP: 3"),
        (Turn(("1",)), "B: turned"),
        (SetValue(("4",), 2), "SMOKE: its value is now 2"),
        (SetValue(("lmg",), 2), "American Squad A: its LMG is now 2 PP"),
        (TakeWeapon(("2",), "0"), "American Squad A: takes up the DC"),
        (SwitchComplex("Saddle"), "The Saddle complex is in play (KR6)"),
        (SwitchComplex("West", on=False), "The West complex is out of play (KR6)"),
        (CallArtillery(hex("H5"), dice=throws(1)), "at H5, accuracy dr 1: on target (C1.3)"),
        (CallArtillery(hex("H5"), dice=throws(6, 12)), "it comes down in H3 (C1.31)"),
        (SetZone(PLAY_AREA), "Play area: 2 hexes"),
        (RemoveZone(1), "Play area: removed"),
        (AddArrow(Arrow(hex("A1"), hex("B2"))), "Arrow from A1 to B2"),
        (RemoveArrow(1), "Arrow from H3: removed"),
        (SetTitle("The Ridge"), "Title: The Ridge"),
        (SetLayout(Layout(north=True)), "The picture's settings are changed"),
    ],
)
def test_the_americans_are_told_of_an_open_change(action, line):
    (told,) = lines(act(TABLE, action), Side.AMERICAN)
    assert told.endswith(line)


@pytest.mark.parametrize(
    ("action", "line"),
    [
        (DigCave(hex("G10"), "G9"), "G10/G9: sited"),
        (DigCave(hex("G10"), "G9", primary=True, overrule=True), "G10/G9: sited as a Primary Cave"),
        (RemoveCave(MORTAR), "H10/H9: removed"),
        (DisableMortar(MORTAR), "H10/H9: disabled"),
        (DisableMortar(MORTAR, on=False), "H10/H9: working"),
        (DigTunnel(at(TABLE, "H11:complex"), at(TABLE, "H9"), overrule=True), ": dug"),
        (RemoveTunnel(hex("H9"), hex("H11")), ": removed"),
        (AdjustCard("heroes_used"), "T-H Heroes used: 1"),
    ],
)
def test_only_the_japanese_are_told_of_a_hidden_change(action, line):
    game = act(TABLE, action, Side.JAPANESE)
    assert (line in lines(game, Side.JAPANESE)[0], lines(game, Side.AMERICAN)) == (True, [])


def test_those_in_a_complex_that_goes_are_put_on_the_surface():
    game = act(TABLE, SwitchComplex("West", on=False))
    assert game.log.last.text == f"Japanese Squad C: put on the surface in {game.by_id['3'].location}"


def test_only_the_americans_are_told_of_their_observer():
    game = game_of(head="card: {observers: X22}", board=GT, turn="")
    game = act(game, DeclareObserver(GT.grid.hex("X22")))
    assert (lines(game, Side.AMERICAN), lines(game, Side.JAPANESE)) == (
        ["Shipboard Observer in X22: withdrawn"],
        [],
    )


def test_the_americans_learn_only_that_an_unmanned_mortar_is_not_ready():  # KR 5.2
    game = dug(
        "H10 H9 mortar seen", head="complexes: West", turn="turn: 1\nplayer: japanese\nphase: prep_fire"
    )
    assert [lines(act(game, PrepareMortar(id), Side.AMERICAN)) for id in (game.caves[0].id, None)] == [
        ["The Mortar Cave is not ready to do that (KR5.2)"],
        ["No hidden Mortar Cave can do that now (KR5.2)"],
    ]


def test_the_log_tells_real_dice_from_the_programs():
    ours, real = (act(TABLE, Roll(dice=dice)).log.last for dice in ((), throws(43)))
    assert (real.text, "real" in ours.text) == ("DR 7 (4, 3), from real dice", False)


def test_one_who_has_no_shore_to_reach_is_lost():  # CG4.45
    game = game_of(
        "am squad C2 letter: A", head="card: {period: 1}", board=small_map("terrain: {deep_ocean: C2}", "GT")
    )
    assert "American Squad A: has no shore to reach, and is eliminated (CG4.45)" in lines(
        act(game, NextPeriod())
    )


def test_a_truck_that_finds_it_cannot_go_on_is_told_so():  # E1.16, B27.55
    game = game_of("am truck C1 facing: C2/D1, letter: A", "ja trench C2", "night: yes", FLAT)
    game = moved(game, "C2", by=Side.AMERICAN)
    assert str(game.counters[0].hex) == "C1"
    assert game.log.last.text.endswith("A: fails to enter C2 (E1.16)")


def engine_code():
    for path in Path(play.__file__).parent.rglob("*.py"):
        if path.parent.name != "sentences":
            yield from ast.walk(ast.parse(path.read_text("utf-8")))


def test_every_sentence_is_used():
    assert set(SENTENCES) - {node.value for node in engine_code() if isinstance(node, ast.Constant)} == set()


def test_a_veiled_sentence_stands_in_for_a_whole_one():
    assert set(VEILED_SENTENCES) <= set(SENTENCES)
