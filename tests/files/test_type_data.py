"""The shipped types, against the figures on the printed counters and against each other."""

from dataclasses import fields

import pytest

from kakazu_gt.game.armament import Shell, Turret
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import new_counter
from kakazu_gt.game.equipment import GunType, WeaponType
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import InfantryType, Quality, Size, VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.counter_faces import face_of
from kakazu_gt.reading.paths import RESOURCES
from kakazu_gt.reading.text_files import read_shipped

TYPES = counter_types()
INFANTRY = [each for each in TYPES.values() if isinstance(each, InfantryType)]
LINKS = ("reduced", "half_squad", "replacement", "hardened")
LETTERS = {
    Shell.HE: "HE",
    Shell.AP: "AP",
    Shell.HEAT: "H",
    Shell.CANISTER: "C",
    Shell.SMOKE: "s",
    Shell.WP: "WP",
}


def chain(id, link):
    """This lists the strengths met in following a link to its end."""
    strengths = []
    while id:
        assert len(strengths) < len(TYPES), f"{link} loops at {id}"
        strengths.append(TYPES[id].strength)
        id = getattr(TYPES[id], link)
    return " ".join(strengths)


def shells(armament):
    return " ".join(f"{LETTERS[each.shell]}{each.depletion or ''}" for each in armament.ammunition)


@pytest.mark.parametrize(
    ("id", "squad", "smoke", "marks", "broken", "half", "half_broken"),
    [
        ("engineer", "7-4-7", 3, "ASU", 8, "3-3-7", 7),
        ("army-elite", "6-6-7", 3, "A", 8, "3-4-7", 7),
        ("army-1st", "6-6-6", 3, "A", 8, "3-4-6", 7),
        ("army-2nd", "5-4-6", 2, "A", 7, "2-3-6", 6),
        ("army-green", "5-3-6", 2, "A", 7, "2-2-6", 6),
        ("marine-rifle", "4-5-8", 2, "U", 8, "2-4-8", 7),
        ("marine-bar", "5-5-8", 2, "SU", 8, "2-3-8", 7),
        ("paramarine", "5-5-8", 2, "ASU", 8, "2-3-8", 7),
        ("japanese-elite", "4-4-8", 2, "", None, "2-3-8", 8),
        ("japanese-1st", "4-4-7", 1, "", None, "2-3-7", 7),
        ("japanese-2nd", "3-4-7", 0, "", None, "1-3-7", 6),
        ("japanese-conscript", "3-3-6", 0, "", None, "1-2-6", 5),
    ],
)
def test_squads_and_their_halves(id, squad, smoke, marks, broken, half, half_broken):
    type = TYPES[f"{id}-squad"]
    assert (type.strength, type.smoke, type.broken_morale) == (squad, smoke, broken)
    assert [type.assault_fire, type.spraying_fire, type.underlined_morale] == [
        each in marks for each in "ASU"
    ]
    hs = TYPES[type.half_squad]
    assert (hs.strength, hs.broken_morale, hs.underlined_morale) == (half, half_broken, "U" in marks)
    assert not (hs.smoke or hs.assault_fire or hs.spraying_fire)


@pytest.mark.parametrize(
    ("id", "link", "strengths"),
    [
        ("army-elite-squad", "replacement", "6-6-7 6-6-6 5-4-6 5-3-6"),
        ("army-elite-hs", "replacement", "3-4-7 3-4-6 2-3-6 2-2-6"),
        ("engineer-squad", "replacement", "7-4-7"),
        ("marine-rifle-squad", "replacement", "4-5-8"),
        ("japanese-elite-squad", "replacement", "4-4-8 4-4-7 3-4-7 3-3-6"),
        ("japanese-elite-reduced", "replacement", "3-4-8 3-4-7 2-3-7 2-2-6"),
        ("japanese-elite-hs", "replacement", "2-3-8 2-3-7 1-3-7 1-2-6"),
        ("japanese-elite-squad", "reduced", "4-4-8 3-4-8 2-3-8"),
        ("japanese-crew", "reduced", "2-2-8 1-2-8 1-2-7"),
        ("us-leader-10-3", "replacement", "10-3 10-2 9-2 9-1 8-1 8-0 7-0 6+1"),
        ("japanese-leader-8+1", "hardened", "8+1 8-0 9-0 9-1 10-0 10-1 10-2"),
        ("japanese-leader-10-2", "replacement", "10-2"),
    ],
)
def test_chains(id, link, strengths):
    assert chain(id, link) == strengths


@pytest.mark.parametrize("link", LINKS)
def test_every_link_names_a_type_of_the_same_force_and_ends(link):
    for type in (each for each in INFANTRY if getattr(each, link)):
        chain(type.id, link)
        other = TYPES[getattr(type, link)]
        assert (other.nationality, other.service) == (type.nationality, type.service), type.id


def test_battle_hardening_undoes_replacement_and_lowers_no_figure():
    for type in INFANTRY:
        if type.replacement:
            assert TYPES[type.replacement].hardened == type.id
        if type.hardened:
            better = TYPES[type.hardened]
            assert (better.size, better.reduced_strength) == (type.size, type.reduced_strength)
            for figure in ("firepower", "normal_range", "morale"):
                assert getattr(better, figure) >= getattr(type, figure), type.id  # A15.3


def test_only_squads_survive_casualty_reduction_and_keep_their_class():
    for type in INFANTRY:
        assert bool(type.half_squad) == (type.size is Size.SQUAD), type.id
        if type.half_squad:
            half = TYPES[type.half_squad]
            assert (half.size, half.quality) == (Size.HALF_SQUAD, type.quality)


def test_stealth_and_self_rally():
    for type in INFANTRY:
        if type.nationality is Side.JAPANESE:
            assert type.stealthy == (type.quality in (Quality.ELITE, Quality.FIRST_LINE)) or not type.quality
            assert type.lax == (type.quality is Quality.CONSCRIPT)
        breakable_leader = type.size is Size.LEADER and type.nationality is not Side.JAPANESE
        assert type.self_rally == (type.size is Size.CREW or breakable_leader), type.id


def test_wounded_sides():
    japanese = [each for each in INFANTRY if each.is_smc and each.nationality is Side.JAPANESE]
    assert {each.strength: each.wounded_side.strength for each in japanese} == {
        "10-2": "9-1", "10-1": "9-0", "10-0": "9+1", "9-1": "8-0", "9-0": "8+1", "8-0": "7+1", "8+1": "7+2",
        "1-4-9": "1-3-8", "(1)-0-9": "(1)-0-8",
    }  # fmt: skip
    assert (TYPES["us-hero"].heroic_drm, TYPES["japanese-th-hero"].heroic_drm) == (-1, 0)


@pytest.mark.parametrize(
    ("id", "figures"),
    [
        ("lmg", (2, 6, 1, 11, 1, 1)),
        ("us-lmg", (2, 6, 1, 11, 1, 1)),
        ("us-mmg", (4, 10, 2, 12, 2, 3)),
        ("us-hmg", (6, 12, 3, 12, 3, 5)),
        ("us-50-cal", (8, 16, 3, 12, 2, 5)),
        ("japanese-lmg", (2, 6, 1, 11, 1, 1)),
        ("japanese-mmg", (4, 11, 2, 11, 2, 3)),
        ("japanese-hmg", (6, 14, 3, 11, 3, 4)),
        ("japanese-50-cal", (8, 14, 2, 12, 2, 5)),
        ("japanese-atr", (1, 12, 1, 12, 1, 5)),
    ],
)
def test_machine_guns_and_the_atr(id, figures):
    type = TYPES[id]
    assert (type.firepower, type.normal_range, type.rof, type.breakdown, type.repair, type.portage) == figures
    assert type.spraying_fire == (id != "japanese-atr")


@pytest.mark.parametrize(
    ("id", "figures"),
    [
        ("us-mortar", ("60*", 3, 45, 3, 12, 5, "HE WP7")),
        ("us-m19-mortar", ("60*", 2, 18, 2, 11, 4, "HE WP6")),
        ("japanese-mortar", ("50*", 1, 16, 2, 12, 4, "HE HE s7 WP6")),
    ],
)
def test_mortars(id, figures):
    type = TYPES[id]
    ranges = type.min_range, type.max_range
    assert (type.printed_calibre, *ranges, type.rof, type.breakdown, type.portage, shells(type)) == figures


def test_weapons_that_are_used_up():
    ids = ("bazooka", "bazooka-44", "ft", "dc")
    assert [(TYPES[id].firepower, TYPES[id].elimination) for id in ids] == [
        (8, 11),
        (8, 11),
        (24, 10),
        (30, 12),
    ]
    assert [TYPES[id].to_hit for id in ids[:2]] == [(11, 10, 9, 8, 6, 4), (11, 9, 8, 7, 4)]


def test_japanese_guns():
    guns = [each for each in TYPES.values() if isinstance(each, GunType) and each.nationality]
    assert [
        (each.printed_calibre, each.rof, each.ife, each.firepower, each.manhandling, each.target_size)
        for each in guns
    ] == [
        ("47L", 3, None, 4, 11, 1),
        ("37L", 3, None, 4, 12, 1),
        ("70*", 1, None, 12, 12, 1),
        ("75*", 1, None, 12, 10, 1),
        ("75", 2, None, 12, 6, -1),
        ("76L", 1, None, 12, None, -1),
        ("81*", 3, None, 16, 11, 1),
        ("20L", 3, 4, 1, 11, 1),
        ("25LL", 3, 6, 1, None, 1),
        ("25LL", 3, 12, 1, None, 1),
        ("25LL", 3, 16, 1, None, 1),
        ("12.7", 3, 12, None, 7, 1),
    ]
    assert {(each.breakdown, each.repair) for each in guns} == {(12, 1)}
    assert [each.printed_calibre for each in guns if each.has_gunshield] == ["47L", "37L", "70*", "75*"]


@pytest.mark.parametrize(
    ("id", "gun", "turret", "rof", "armor", "size", "mgs", "survival", "ammunition"),
    [
        ("m4", "75", Turret.FAST, 1, (8, 4, 8, 6), -1, (2, 4, 4), 5, "AP HE s5 WP7"),
        ("m4a3", "75", Turret.FAST, 1, (8, 4, 8, 6), -1, (2, 4, 4), 5, "AP HE s5 WP7"),
        ("m4a3-75w", "75", Turret.FAST, 1, (11, 4, 8, 6), -1, (2, 4, 4), 6, "AP HE s5 WP7"),
        ("m4-105", "105", Turret.SLOW, 0, (11, 4, 8, 6), -1, (2, 4, 4), 6, "HE H9 C7 s7 WP9"),
        ("m4-flame", "", Turret.FAST, 0, (11, 4, 8, 6), -1, (2, 4, 4), 6, ""),
        ("m3-light", "37LL", Turret.SLOW, 1, (4, 3, 4, 4), 0, (4, 4, 2), 4, "AP HE C7"),
        ("m3a1-light", "37LL", Turret.SLOW, 1, (4, 3, 4, 4), 1, (2, 4, 2), 4, "AP HE C7"),
        ("m2a4-light", "37LL", Turret.SLOW, 0, (3, 3, 3, 3), 0, (4, 4, 2), 4, "AP HE C10"),
        ("m7", "105", Turret.NONE, 1, (3, 1, 2, 1), 0, (0, 0, 4), 7, "HE H7 C7 s7 WP8"),
    ],
)
def test_armored_vehicles(id, gun, turret, rof, armor, size, mgs, survival, ammunition):
    type, main = TYPES[id], TYPES[id].main_armament
    assert (main.printed_calibre, type.turret, main.rof, shells(main)) == (gun, turret, rof, ammunition)
    assert (type.armor, type.target_size, type.machine_guns[:3]) == (armor, size, mgs)
    assert (type.crew_survival, type.burns_easily) == (survival, id in ("m4", "m4a3"))


def test_every_vehicle_that_can_ride_in_a_craft_has_a_bulk():
    for type in TYPES.values():
        if isinstance(type, VehicleType) and not type.capacity:
            assert type.passenger_pp >= 40, type.id


def test_a_gun_takes_room_aboard_by_its_manhandling_number():
    ids = ("gun", "japanese-75-inf", "japanese-75-aa", "japanese-81-mortar")
    assert [TYPES[id].passenger_pp for id in ids] == [10, 10, 20, 0]  # G12.12


def test_no_key_or_id_is_repeated():
    groups = [
        members for file in (RESOURCES / "counters").iterdir() for _, members in read_shipped(file).pairs()
    ]
    ids = [id.text() for members in groups for id, _ in members.pairs() if id.text() != "all"]
    assert sorted(ids) == sorted([*TYPES, "custom"])


def test_recalled_names_fields():
    for type in TYPES.values():
        assert set(type.recalled) <= {each.name for each in fields(type)}, type.id


def test_a_new_weapon_weighs_its_portage():
    for type in TYPES.values():
        if isinstance(type, WeaponType):
            assert new_counter(type, Location(Hex(0, 0)), Side.AMERICAN).portage == type.portage > 0


@pytest.mark.parametrize(
    ("id", "text", "grade"),
    [
        ("half-squad", "HS", ""),
        ("engineer-squad", "7-4-7", "AE"),
        ("japanese-2nd-reduced", "2-3-7", "2"),
        ("us-leader-6+1", "6+1", ""),
        ("us-mortar", "MTR", "5PP"),
        ("japanese-47-at", "47L", "AT"),
        ("m4-flame", "H1", "13"),
        ("dispersed-smoke", "SMOKE", "+2"),
        ("dispersed-wp", "WP", "+1"),
        ("trench", "Trench", "3S"),
    ],
)
def test_faces(id, text, grade):
    face = face_of(new_counter(TYPES[id], Location(Hex(0, 0)), Side.AMERICAN))
    assert (face.text, face.grade) == (text, grade)
