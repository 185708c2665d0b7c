"""Which weapons force a rout and Interdict it, on flat and open ground (A10.5, A10.532).

The broken unit is in C10, and routs through C11 to the woods in C12. Its enemy is to the north.
"""

import pytest

from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.rout.routs import BreakByChoice
from kakazu_gt.play.sequence.turns import NextPhase
from tests.support import act, game_of, ids_of, lines, moved, notes_due, small_map, throws

AMERICAN, JAPANESE = "am army-1st-squad C10 broken: yes", "ja japanese-1st-hs C10 broken: yes"
TOWARDS, AWAY = "facing: C5/D4", "facing: C3/D3"  # These are for a counter in C4.
MG_JAMMED = "gunnery: {jammed: [bow, coaxial, aa]}"
CREW, GUN = "ja japanese-crew C4", "ja japanese-47-at C4"


def position(units, terrain="", markers=""):
    board = small_map(f"terrain: {{woods: C12, {terrain}}}", columns="A-G", rows="1-14")
    return game_of(units, markers, "", board, "turn: 1\nphase: rout")


def must_rout(game):
    return any(each.why.startswith("Must rout") for each in notes_due(game))


def routed(game):
    return moved(game, "C12", throws(32))


def is_interdicted(game):
    return any(each.kind == "interdiction" for each in routed(game).log)


@pytest.mark.parametrize(
    ("enemy", "must", "interdicted"),
    [
        (f"{CREW}; {GUN} {TOWARDS}", True, True),
        (f"{CREW}; {GUN} {AWAY}", True, False),
        (f"{CREW} pinned: yes; {GUN} {TOWARDS}", True, False),
        (f"ja japanese-1st-hs C4; {GUN} {TOWARDS}", True, False),
        (f"{CREW} concealed: yes; {GUN} {TOWARDS}, concealed: yes", False, False),
        (f"{CREW}; {GUN} {TOWARDS}, malfunctioned: yes", False, False),
        (f"{GUN} {TOWARDS}", False, False),
        ("ja japanese-1st-hs C4 carries: japanese-mortar", True, True),
        ("ja japanese-leader-9-0 C4 carries: japanese-mmg", True, False),
        ("ja japanese-leader-9-0 C4 carries: japanese-mmg; ja japanese-leader-9-0 C4", True, True),
    ],
)
def test_guns_and_support_weapons(enemy, must, interdicted):
    game = position(f"{AMERICAN}, dm: yes; {enemy}")
    assert (must_rout(game), is_interdicted(game)) == (must, interdicted)


@pytest.mark.parametrize(
    ("tank", "must", "interdicted"),
    [
        (f"C4 {TOWARDS}", True, True),
        (f"C4 {TOWARDS}, buttoned_up: yes", True, True),  # by its MG
        (f"C4 {TOWARDS}, in_motion: yes", True, False),
        (f"C4 {TOWARDS}, stunned_before: yes", True, False),
        (f"C4 {TOWARDS}, crew_pinned: yes", True, False),
        (f"C4 {TOWARDS}, shocked: yes", False, False),
        ("C9 abandoned: yes", False, False),
        (f"C4 {TOWARDS}, {MG_JAMMED}", True, True),  # by its gun
        (f"C4 {TOWARDS}, {MG_JAMMED}, malfunctioned: yes", False, False),
        (f"C4 {AWAY}", True, True),  # by its AAMG
        (f"C4 {AWAY}, buttoned_up: yes", True, False),
    ],
)
def test_a_tank(tank, must, interdicted):
    game = position(f"{JAPANESE}, dm: yes; am m4 {tank}")
    assert (must_rout(game), is_interdicted(game)) == (must, interdicted)


def test_a_mortar_does_not_fire_from_a_building():  # B23.423
    enemy = "ja japanese-1st-hs C4 carries: japanese-mortar"
    assert not must_rout(position(f"{AMERICAN}; {enemy}", "wooden_building: C4"))


@pytest.mark.parametrize(("terrain", "place"), [("marsh: C8", ""), ("", ":wire")])
def test_no_interdiction_from_a_marsh_or_the_wire(terrain, place):  # B16.32, B26.31
    wire = "am wire C8 hidden: no" if place else ""
    assert not is_interdicted(position(f"{AMERICAN}; ja japanese-1st-squad C8{place}", terrain, wire))


@pytest.mark.parametrize(("turret", "interdicts"), [(0, False), (3, True)])
def test_a_coaxial_mg_interdicts_where_its_turret_faces(turret, interdicts):
    tank = f"am m4 C4 {AWAY}, buttoned_up: yes, gunnery: {{turret: {turret}}}"
    game = position(f"{JAPANESE}, dm: yes; {tank}")
    assert is_interdicted(game) is interdicts
    assert not any("yours to judge" in each for each in lines(routed(game)))


def test_an_unlisted_weapon_is_left_to_the_player():
    game = routed(position(f"{JAPANESE}, dm: yes; am halftrack C4"))
    assert any("whether C4 Interdicts it in C11 is yours to judge" in each for each in lines(game))


def test_an_unlisted_weapon_is_named_and_allows_a_rout_but_forces_none():
    game = position(f"{AMERICAN}; {CREW}; ja gun C4")
    assert [each.why[:14] for each in notes_due(game)] == ["Yours to judge"]
    assert str(routed(game).by_id["0"].hex) == "C12"
    assert str(act(game, NextPhase()).by_id["0"].hex) == "C10"


def test_a_tank_lets_a_unit_break_by_choice():  # A10.41
    game = act(position(f"ja japanese-1st-hs C10; am m4 C4 {TOWARDS}"), BreakByChoice(ids_of(0)))
    assert game.by_id["0"].has(Status.BROKEN)


def test_the_crew_of_an_emplaced_gun_is_not_in_the_open():  # A10.531
    units = "ja japanese-vehicle-crew C10 broken: yes; am army-1st-squad C6"
    assert must_rout(position(units))
    assert not must_rout(position(f"{units}; ja japanese-47-at C10"))


def test_an_unarmed_vehicle_drives_nobody_away():  # A10.5
    assert not must_rout(position(f"{JAPANESE}; am lcv C9", "shallow_ocean: C9"))
