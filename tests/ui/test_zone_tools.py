from itertools import combinations

import pytest

from kakazu_gt.board import Terrain
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.play.movement.moving import Move
from tests.support import game_of
from tests.ui.test_design_tools import click_link, designing

LANDING = """
zones:
  - {kind: entry, side: american, name: The sea, hexes: "K25"}
  - {kind: setup, side: japanese, name: The hill, hexes: "J20"}
scenario:
  american:
    groups:
      - {name: First wave, troops: "LCV, 2 x paramarine-squad", entry: The sea, turn: 1}
      - {name: Second wave, troops: "LCV, 2 x paramarine-squad", entry: The sea, turn: 3}
  japanese:
    groups: [{name: Garrison, troops: "japanese-1st-squad", setup: The hill}]
"""


def at_the_desk(play, design, **where):
    player = play(game_of(head=design, turn="", **where))
    return player, designing(player)


def captions(player):
    return {text: hex for layer in player.view.picture.layers for hex, text in layer.captions.items()}


def test_fill_takes_what_the_outline_encloses(play):
    player, _ = at_the_desk(play, 'zones: [{kind: victory, hexes: "G8-11, H7, H11, I8-11"}]')
    player.press("G")
    player.click("H9")
    assert hex_list(player.game.zones[0].hexes) == "G8-11, H7-11, I8-11"


def test_select_by_level_terrain_and_complex_keeps_to_the_play_area(play, kr):
    player, desk = at_the_desk(play, 'zones: [{kind: play, hexes: "E5:M14"}, {kind: victory}]')
    area, hex = set(kr.grid.area("E5:M14")), kr.grid.hex("H10")
    desk.zone_list.choose(1)
    player.press("W")
    for likeness, name, wanted in (
        ("Level", "H10", {each for each in kr.grid if kr.levels[each] == kr.levels[hex]}),
        ("Terrain", "H10", kr.hexes_with(Terrain.DEBRIS)),
        ("Complex", "G11", next(each.hexes for each in kr.complexes if each.name == "West")),
    ):
        desk.zones.likeness.setCurrentText(likeness)
        player.click(name)
        assert player.game.zones[1].hexes == area & wanted
        player.press("Ctrl+Z")
    desk.zones.likeness.setCurrentText("Island")
    player.click("H10")
    assert not player.game.zones[1].hexes


def test_numbers_stay_as_typed_and_stay_numbers_when_an_island_is_added(play, gt, tmp_path):
    player, desk = at_the_desk(play, 'zones: [{kind: setup, hexes: "3139, 1001-1003"}]', board=gt)
    player.view.frame(list(gt.grid))
    assert desk.zones.hexes.text() == "3139, 1001-1003"
    assert 'hexes: "3139, 1001-1003"' in game_text(player.game, tmp_path)
    player.press("W")
    desk.zones.likeness.setCurrentText("Island")
    player.click("U5")
    assert hex_list(player.game.zones[0].hexes) == "A1-3, K21, T5, U5, V4"
    assert 'hexes: "1001-1003, 3139, 2097, 2109, 2122"' in game_text(player.game, tmp_path)


def test_an_exit_zone_is_added_and_painted(play):
    player, desk = at_the_desk(play, "")
    click_link(desk.zones.page, "American exit")
    player.drag("H7", "H8")
    assert [(each.kind, hex_list(each.hexes)) for each in player.game.zones] == [(ZoneKind.EXIT, "H7-8")]


def test_a_caption_is_dragged_saved_and_put_back(play, tmp_path):
    player, desk = at_the_desk(play, "zones: [{kind: victory, name: Crest, hexes: H7}]")
    player.press("N")
    player.drag("H7", "K6")
    assert captions(player)["Crest"] == player.hex("K6")
    assert "caption: K6" in game_text(player.game, tmp_path)
    click_link(desk.captions.page, "put back")
    assert captions(player)["Crest"] == player.hex("H7")


def test_the_captions_of_one_hex_avoid_each_other_an_arrow_and_a_counter(play):
    zones = ", ".join(f"{{kind: victory, name: Zone {each}, hexes: H9}}" for each in "ABC")
    design = f"zones: [{zones}]\narrows: [{{from: H5, to: H13}}]"
    player = play(game_of("am squad J9", head=f"view: american\n{design}", turn=""))
    spots = {text: hex.centre for text, hex in captions(player).items()}
    for (one, (x, y)), (other, (other_x, other_y)) in combinations(spots.items(), 2):
        assert abs(y - other_y) >= 2 or abs(x - other_x) > (len(one) + len(other)) / 2
    for each in "ABC":
        hex = captions(player)[f"Zone {each}"]
        assert abs(hex.column - player.hex("H9").column) >= 2
        assert hex != player.hex("J9")


def test_an_arrow_is_bent_by_its_shaft_and_straightened(play, tmp_path):
    player, desk = at_the_desk(play, "arrows: [{from: H6, to: H13}]")
    player.press("A")
    player.drag("H9", "J9")
    player.drag("J9", "K9")
    assert "{from: H6, via: [K9], to: H13}" in game_text(player.game, tmp_path)
    click_link(desk.arrows.page, "straighten")
    assert [each.via for each in player.game.arrows] == [()]


def test_each_wave_is_told_when_it_could_reach_hill_148(play, gt):
    player, desk = at_the_desk(play, LANDING, board=gt)
    player.press("I")
    said = {}
    for source in ("All American groups", "First wave, Turn 1", "Second wave, Turn 3", "Garrison"):
        desk.turns.source.setCurrentText(source)
        said[source] = player.shade("J20").text
        assert f"Hill 148 (3125): turn {said[source]}" in player.read(desk.turns)
    # Turn 1: 2 MP to K24, the ramp to K23, and an advance to J22. Turn 2: up to J21, and an advance.
    assert list(said.values()) == ["2", "2", "4", "1"]


def test_in_play_a_caption_gives_way_to_a_counter_and_comes_back_in_its_place(play):
    head = "view: american\nzones: [{kind: entry, side: american, name: Road, hexes: 'A9-11'}]"
    player = play(game_of("am squad A13", head=head))
    assert captions(player)["Road"] == player.hex("A10")
    player.window.dispatcher.act(Move(("0",), Location(player.hex("A10"))))
    assert (player.where, captions(player).get("Road")) == (["A10"], None)
    player.window.dispatcher.act(Move(("0",), Location(player.hex("A12"))))
    assert (player.where, captions(player)["Road"]) == (["A12"], player.hex("A10"))


@pytest.mark.parametrize(("kind", "hexes"), [("setup", "J20"), ("victory", "J20"), ("entry", "A1, J20")])
def test_a_stroke_keeps_to_the_play_area_and_a_setup_to_the_land(play, gt, kind, hexes):
    zones = f'zones: [{{kind: play, hexes: "A1, J20"}}, {{kind: {kind}}}]'
    player, desk = at_the_desk(play, zones, board=gt)
    desk.zone_list.choose(1)
    desk.zones.rectangle.stroked.emit(list(player.game.board.grid))
    assert hex_list(player.game.zones[1].hexes) == hexes
