import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game, load_record
from kakazu_gt.files.records import save_record
from kakazu_gt.game.forces import force_words
from kakazu_gt.game.location import Location, Place, location_named
from kakazu_gt.game.sides import Side
from kakazu_gt.game.typed_forces import read_force
from kakazu_gt.game.view import seen_by, seen_by_both
from kakazu_gt.play.engine import apply, refusal_of
from kakazu_gt.play.record import Record
from kakazu_gt.play.setup.counter_choices import counter_choices
from kakazu_gt.play.setup.deal_options import next_stack, open_places, ways_to_deal
from kakazu_gt.play.setup.dealing import Deal, FillTray
from tests.support import game_of

US, JA = Side.AMERICAN, Side.JAPANESE


def setting_up(units="", markers="", head=""):
    return game_of(units, markers, head, turn="")


def ways(game, text, at, side=US):
    deal = Deal(read_force(text, side), side)
    return ways_to_deal(seen_by(game, side), deal, location_named(game.board, at, in_game=True))


def test_what_is_left_in_a_tray_is_saved_undone_and_secret(tmp_path):
    record = Record(setting_up())
    record.act(FillTray(read_force("3 447 (lmg), 9-1", JA), JA), JA)
    at = Location(record.game.board.grid.hex("H9"))
    record.act(Deal(read_force("447 (lmg)", JA), JA, at, from_tray=True), JA)
    save_record(record, tmp_path / "game.yaml", JA, False)
    record = load_record(tmp_path / "game.yaml").record
    assert record.game.tray_of(JA) == read_force("2 447 (lmg), 9-1", JA)
    enemy = seen_by(record.game, US)
    assert (enemy.trays, len(enemy.log), seen_by_both(record.game).trays) == ((), 0, ())
    with pytest.raises(BadInput, match="tray is secret"):
        apply(record.game, Deal(read_force("9-1", JA), JA, at, from_tray=True), US)
    record.undo(JA)
    assert (record.game.tray_of(JA)[0].number, record.game.counters) == (3, ())


@pytest.mark.parametrize(
    ("tray", "units", "stack"),
    [
        ("4 666, 91, 80, dc, hmg", 1, "666, 91, hmg"),
        ("4 666, 91, 80, dc, hmg", 3, "3 666, 91, 80, hmg, dc"),
        ("m4, 4 666", 1, "m4"),
        ("91, 80", 1, "91"),
        ("12 458, 6 lcv, 6 248, 2 91", 1, "lcv, 2 458, 248, 91"),
        ("lcv, 12 458", 1, "lcv, 3 458"),  # A squad is 10 PP, and the LCV holds 39.
    ],
)
def test_a_stack_has_its_share(tray, units, stack):
    assert force_words(next_stack(read_force(tray, US), units)) == force_words(read_force(stack, US))


@pytest.mark.parametrize(
    ("tray", "stack"),
    [
        ("3 x 6-6-6, 9-1, 8-0, MMG, us-radio", "6-6-6, 9-1, MMG"),
        ("3 x 6-6-6, 8-0, MMG, us-radio", "6-6-6, 8-0, MMG, us-radio"),
    ],
)
def test_a_radio_goes_with_the_last_leader(tray, stack):  # C1.6
    assert force_words(next_stack(read_force(tray, US))) == force_words(read_force(stack, US))


@pytest.mark.parametrize(
    ("units", "weapon", "bearers"),
    [
        ("am leader H8; am squad H8", "mmg", ["squad"]),
        ("am squad H8; am squad H8", "mmg", ["squad"]),
        ("am squad H8; am crew H8", "mmg", ["crew", "squad"]),
        ("am squad H8; am leader H8", "radio", ["leader"]),
    ],
)
def test_a_weapon_has_several_bearers_only_if_they_differ(units, weapon, bearers):
    game = setting_up(units)
    assert [game.by_id[each.action.carried_by].type.id for each in ways(game, weapon, "H8")] == bearers


@pytest.mark.parametrize(
    ("units", "text", "rule"),
    [
        ("am squad H8; am squad H8", "2 666", "A5.1"),
        ("ja squad H8", "666", "A2.9"),
        ("am m4 H8", "m4", "A5.2"),
        ("am leader H8", "hmg", "A4.42"),
    ],
)
def test_a_full_hex_is_refused(units, text, rule):
    assert [each.refusal.rule for each in ways(setting_up(units), text, "H8")] == [rule]


def test_a_pillbox_is_offered_while_it_has_room():
    game = setting_up("", "ja pillbox H9")
    inside, outside = ways(game, "447", "H9", JA)
    assert [str(each.action.at) for each in (inside, outside)] == ["H9:pillbox", "H9"]
    assert [str(each.action.at) for each in ways(apply(game, inside.action), "447", "H9", JA)] == ["H9"]


def test_zones_bind_their_own_side():
    zones = "zones: [{kind: setup, side: american, hexes: H8-9}, {kind: entry, side: american, hexes: H0}]"
    view = seen_by(setting_up(head=zones), None)
    assert set(map(str, open_places(view, Deal(read_force("666", US), US)))) == {"H8", "H9", "H0:offmap"}
    assert len(open_places(view, Deal(read_force("447", JA), JA))) > 800


@pytest.mark.parametrize("map", ["KR", "GT"])
@pytest.mark.parametrize("text", ["666", "m4", "truck", "lvt2", "lcv", "mines", "pillbox", "gun"])
def test_the_places_that_are_lit_are_those_that_are_not_refused(map, text):
    view, force = seen_by(load_game(map)[0], None), read_force(text, US)
    lit = {at for at in open_places(view, Deal(force, US)) if at.place is Place.USUAL}
    assert lit == {
        at
        for at in [*(Location(hex) for hex in view.board.grid)]
        if not refusal_of(view, Deal(force, US, at))
    }


def test_a_craft_waits_at_sea_with_its_passengers_armed():
    game = load_game("GT")[0]
    (way,) = ways(game, "lcv, 458, 91, mmg", "X17")
    craft, squad, leader = apply(game, way.action).counters
    assert (str(craft.location), squad.aboard, leader.aboard) == ("X17:offmap", craft.id, craft.id)
    assert [each.type.id for each in squad.load] == ["us-mmg"]


@pytest.mark.parametrize(("map", "first"), [("KR", ["U.S. Army"]), ("GT", ["U.S. Marines", "Landing craft"])])
def test_the_shelves_open_on_the_maps_troops_and_list_nothing_twice(map, first):
    board = load_game(map)[0].board
    assert list(counter_choices(board, US))[: len(first)] == first
    for side in Side:
        labels = [type.label for types in counter_choices(board, side).values() for type in types]
        assert len(labels) == len(set(labels))
