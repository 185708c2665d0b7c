"""Counters as a player reads them: piles, the card on hover, and the trays of complexes."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from kakazu_gt.files.games import load_game
from kakazu_gt.game.layout import Layout
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.overlays.faces import Acquisition, Spread
from kakazu_gt.overlays.sheet import sheet_of
from kakazu_gt.overlays.spreads import Spreader, spreads_of, trays_of
from kakazu_gt.play.edits.counter_edits import Mark
from kakazu_gt.render import scene
from kakazu_gt.render.counters import extent, paint_counters
from kakazu_gt.render.page import Page
from tests.support import game_of

POSITIONS = Path(__file__).parent / "positions"


@pytest.fixture(scope="module")
def fight():
    return load_game(POSITIONS / "cave-fight.yaml")[0]


def spread_in(game, name, side=None):
    return spreads_of(seen_by(game, side))[game.board.grid.hex(name)]


def tags(face):
    return [each.text for each in face.tags]


def test_a_squad_hides_neither_the_bogged_tank_nor_the_leader(fight):
    pile = spread_in(fight, "I8").pile
    assert (pile.head.text, tags(pile.head)) == ("M4", ["BOG", "BU"])
    assert [each.text for each in pile.strips] == ["8-0", "6-6-6"]


def test_a_broken_squad_shows_its_broken_morale_and_a_wounded_leader_his_wounded_values(fight):
    assert [each.text for each in spread_in(fight, "G9").pile.strips if each.broken] == ["8"]
    assert spread_in(fight, "F9").pile.strips[0].text == "7-0"  # An 8-1, by A17.3.


def test_a_tall_pile_keeps_what_matters_and_counts_the_rest():
    units = [
        "am leader H8",
        "am squad H8 broken: yes",
        *["am squad H8 carries: lmg"] * 3,
        *["am squad H8"] * 3,
    ]
    spread = spread_in(game_of("; ".join(units)), "H8")
    more, leader, broken, armed = spread.pile.strips
    assert (more.text, tags(more), len(spread.entries)) == ("+4", ["SW"], 8)
    assert leader.leader and broken.broken and armed.load


def test_each_occupant_shows_the_way_that_its_cave_faces(fight):
    pile = spread_in(fight, "G10").pile
    assert [(each.text, each.cave) for each in pile.strips] == [("2-2-8", 0), ("9-1", 5), ("4-4-7", 5)]
    assert (pile.head.text, pile.head.cave) == ("6-6-7", None)
    assert [each.text for each in spread_in(fight, "H12").pile.strips] == ["Mortar"]


def test_the_americans_see_no_tray_and_no_hidden_cave(fight):
    spread = spread_in(fight, "H10", Side.AMERICAN)
    assert (len(spread.entries), [mark.titles for mark in spread.caves]) == (1, [("Cave H10/H9",)])
    assert trays_of(seen_by(fight, Side.AMERICAN)) == []


def test_an_export_has_the_trays_below_its_map(fight, qapp):
    sheet = sheet_of(seen_by(fight, None), Layout(area="E7:H13"))
    assert [(each.title, each.ids) for each in sheet.trays] == [("West (2½/15)", ("U", "V", "W", "taii"))]
    with_trays, without = (Page(each, Layout()).size for each in (sheet, sheet._replace(trays=())))
    assert with_trays.height() > without.height()


def test_a_name_and_a_label_give_way_to_counters():
    def names(game):
        layers = sheet_of(seen_by(game, None), Layout(layers=("west",))).layers
        return next(hex for layer in layers for hex, text in layer.captions.items() if "West" in text)

    usual = names(game_of("am squad X4"))
    game = game_of(f"am squad {usual}; am squad X4", "am label X4 name: Here")
    assert names(game) != usual
    assert spread_in(game, "X4").label.hex.range_to(game.board.grid.hex("X4")) == 1


def test_only_the_hex_that_changed_is_worked_out_again(fight):
    spreader, pinned = Spreader(), fight.changed(fight.by_id["L"].marked(Status.PINNED))
    before, after = (spreader.spreads(seen_by(each, None)) for each in (fight, pinned))
    assert after == spreads_of(seen_by(pinned, None))
    fresh = [hex for hex, each in after.items() if each.pile and each.pile is not before[hex].pile]
    assert list(map(str, fresh)) == ["G7"]


def test_the_marks_of_combat_each_look_different_in_grey(fight, qapp):
    hex, tank = fight.board.grid.hex("I8"), spread_in(fight, "I8")
    turned = tank.pile._replace(head=tank.pile.head._replace(turret=0))
    spreads = [tank, replace(tank, pile=turned), replace(tank, residual_fp=4), Spread(residual_fp=4)]
    spreads += [replace(tank, acquisitions=(Acquisition(drm),)) for drm in (-1, -2)]
    for status in fight.by_id["F"].statuses:
        spreads.append(spread_in(fight.changed(fight.by_id["F"].marked(status)), "I8"))

    def grey(spread):
        image = QImage(120, 120, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.translate(QPoint(60, 60) - scene.centre(hex).toPoint())
            paint_counters(painter, extent(hex, spread), {hex: spread})
        image.convertTo(QImage.Format.Format_Grayscale8)
        return bytes(image.constBits())

    assert len(set(map(grey, spreads))) == len(spreads)


def test_resting_on_a_stack_lists_all_of_it(play, fight):
    player = play(fight)
    player.point("F9")
    player.wait_for(player.view.card.isVisible)
    states = [each.state for each in player.view.card.entries]
    assert states == ["Wounded", "Pinned · with DC", "With FT, DC"]
    player.point("E4")
    assert not player.view.card.isVisible()


def test_units_are_picked_and_dragged_from_a_tray(play):
    head = "complexes: West\ncaves: [{hex: H10, facing: H9}]\nplayer: japanese"
    player = play(game_of("ja squad H11:complex id: A; ja leader H11:complex id: B", "", head))
    squad, leader = (each.place.center().toPoint() for each in player.view.dock.held)
    QTest.mouseClick(player.view, Qt.MouseButton.LeftButton, pos=leader)
    assert player.window.planner.selection.ids == ("B",)
    QTest.mouseClick(player.view, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier, squad)
    assert player.window.planner.selection.ids == ("A", "B")
    QTest.mouseClick(player.view, Qt.MouseButton.LeftButton, pos=squad)
    player.drag(squad, "H10")
    assert player.where[0] == "H10:cave-N"
    assert [each.id for each in player.view.dock.held] == ["B"]


def test_painting_only_what_changed_gives_the_same_picture(play, fight):
    player = play(fight)
    player.wait_until_sharp()
    player.window.dispatcher.act(Mark(("F",), Status.DM))
    patched, spreads, trays = player.view.grab().toImage(), player.view.spreads, player.view.dock.trays
    assert "DM" in tags(spreads[player.hex("I8")].pile.strips[1])
    player.view.show_counters({})
    player.view.show_counters(spreads, trays)
    box = player.view.camera.transform.mapRect(scene.bounds([player.hex("I8")])).toRect()
    assert patched.copy(box) == player.view.grab().toImage().copy(box)


def test_a_unit_is_dragged_from_its_cave_into_the_tray_and_one_put_back_stays(play):
    head = "complexes: West\ncaves: [{hex: H10, facing: H9}]\nplayer: japanese"
    player = play(game_of("ja squad H10:cave id: A; ja leader H11:complex id: B", "", head))
    window, before = player.window.windowHandle(), player.game
    tray = player.view.dock.held[0].place.center().toPoint()

    def drag_to_tray(start):
        start, end = (player.view.mapTo(player.window, each) for each in (start, tray))
        QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
        for point in (start + QPoint(15, 0), end):
            QTest.mouseMove(window, point)
        QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)

    drag_to_tray(tray)
    assert player.game is before
    drag_to_tray(player.at("H10"))
    assert [each.id for each in player.view.dock.held] == ["A", "B"]


def test_a_name_that_gives_way_leaves_nothing_behind(play):
    player = play(game_of("am squad H8", head="complexes: West", turn=""))
    view = player.view
    (usual,) = next(each.captions for each in view.picture.layers if each.id == "west")
    player.wait_until_sharp()
    player.drag("H8", str(usual))
    assert usual not in next(each.captions for each in view.picture.layers if each.id == "west")
    box = view.camera.transform.mapRect(scene.bounds([usual, *usual.neighbours()])).toRect()
    player.wait_until_sharp()
    patched = view.grab(box).toImage()
    view.show_underlay(None)  # Every tile is painted again.
    player.wait_until_sharp()
    afresh = view.grab(box).toImage()
    # Antialiasing differs a little between tiles painted singly and in a block.
    differences = [
        abs(a - b) for a, b in zip(bytes(patched.constBits()), bytes(afresh.constBits()), strict=True)
    ]
    assert max(differences) < 100


def test_a_tray_that_appears_does_not_cover_the_framed_hexes(play):
    head = "complexes: West\ncaves: [{hex: H10, facing: H9}]\nplayer: japanese"
    player = play(game_of("ja squad H11:complex", "", head))
    view, trays = player.view, player.view.dock.trays
    view.show_counters(view.spreads)
    view.frame(player.game.board.grid.area("E5:M23"))
    view.show_counters(view.spreads, trays)
    foot = view.camera.transform.mapRect(scene.bounds([player.hex("M23")])).bottom()
    assert 0 < view.dock.height <= view.height() - foot + 1
