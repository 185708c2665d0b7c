import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from kakazu_gt.game.location import Mouth
from kakazu_gt.overlays.marks import Tint
from kakazu_gt.play.combat.artillery import spigot_mortar
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.ui.window.side_tabs import CAVES
from tests.support import dug, game_of

JAPANESE = "turn: 1\nplayer: japanese\nphase: "


def test_siting_with_nothing_set_up(player):
    player.press("F8")
    panel = player.window.referee.siting
    assert (player.hex("H10"), 0) in player.view.shading.sites
    QTest.mouseClick(player.view, Qt.MouseButton.LeftButton, pos=player.at("H10") - QPoint(0, 7))
    assert "Hillside cave: H10 facing H9 Level 0" in player.read(panel) and player.shade("H8")
    player.press("Q")
    assert "H10 facing G10: no cave" in player.read(panel)
    player.press("E")
    for _ in range(3):
        panel.place.click()
    panel.place.click()
    assert (len(player.game.caves), "(KR4)" in player.question, player.window.session.playing) == (
        3,
        True,
        True,
    )


def test_a_complex_is_switched_in_and_shows_how_full_it_is(player):
    player.window.tabs.setCurrentIndex(CAVES)
    player.choose(player.window.tabs.complexes.list, "Kakazu West")
    QTest.mouseClick(player.window.tabs.complexes.in_play, Qt.MouseButton.LeftButton)
    assert player.game.complexes == ("West",)
    assert "West (0/15)" in [text for layer in player.view.picture.layers for text in layer.captions.values()]


def test_digging_a_tunnel(play):
    player = play(dug("", markers="ja pillbox H9", head="complexes: West", turn=""))
    player.press("F8")
    player.window.referee.siting.kind.setCurrentText("Tunnel")
    player.click("H9")
    player.click("H11")
    assert [tuple(map(str, each)) for each in player.game.tunnels] == [("H9:pillbox", "H11:complex")]


def test_moving_out_of_a_complex(play):
    game = dug(
        "H10 H9; L10 L9", "ja squad H11:complex", head="complexes: West, Saddle", turn=JAPANESE + "movement"
    )
    player = play(game)
    player.click(str(game.counters[0].hex))
    assert (player.shade("H9").text, player.shade("L9").text) == ("2", "Next")
    player.window.referee.movement.page.followed.emit("special:0")
    player.press("M")
    assert player.where == ["H10:cave-N"]


def test_fire_at_a_cave(play):
    player = play(dug("H10 H9 seen; H10 H9 seen", "am army-1st-squad H9"))
    player.press("F9")
    player.click("H9")
    player.click("H10")
    panel = player.window.referee.fire.shot
    assert "Also eligible: H10/H9 no. 2" in player.read(panel) and "12 column, DRM +4" in player.read(panel)
    player.use_real_dice()
    panel.roll.click()
    player.roll(12)
    assert [line.split(": ")[-1] for line in player.log.splitlines()[1:]] == ["1MC", "NMC"]


@pytest.mark.parametrize(
    ("kind", "shown", "event"), [(1, "hits on", "to_hit"), (2, "It goes in", "dc_thrown")]
)
def test_a_gun_or_a_thrown_dc_is_worked_out_and_rolled(play, kind, shown, event):
    player = play(dug("H10 H9 seen", "am army-1st-squad H9"))
    player.press("F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(kind)
    player.click("H9")
    player.click("H10")
    assert shown in player.read(fire.shot)
    fire.shot.roll.click()
    assert [each.facts["at"] for each in player.game.log if each.kind == event] == ["H10:cave-N"]


def test_a_cave_is_sited_at_the_level_chosen_in_its_cliff(open_window, tmp_path):
    cliff = "levels: {1: C4, 4: C5}\nhexsides: {cliff: C4/C5}\n"
    (map := tmp_path / "cliff.yaml").write_text("format: 1\nrules: KR\ncolumns: A-G\nrows: 1-9\n" + cliff)
    player = open_window(str(map))
    player.press("F8")
    panel = player.window.referee.siting
    player.window.planner.select(player.hex("C5"))
    panel.tool.face(0)
    panel.level.activated.emit(panel.level.findText("Level 2"))
    panel.place.click()
    assert [(str(each.hex), each.mouth) for each in player.game.caves] == [("C5", Mouth(0, rise=1))]


def test_a_hidden_mortar_fires_without_being_shown(play, monkeypatch):
    head = "complexes: West\nview: american\nalerts: yes"
    player = play(dug("H10 H9 mortar", "ja crew H10:cave", head=head, turn=JAPANESE + "prep_fire"))
    player.press("F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(3)
    fire.spigot.prepare.click()
    player.press("N", "N", "N")
    player.click("J4")
    # The secret accuracy dr is a 1.
    monkeypatch.setattr(spigot_mortar, "roll_in_secret", lambda game, count: (game, (1,)))
    player.use_real_dice()
    fire.spigot.fire.click()
    player.roll(34)
    assert player.log.endswith("J4: 20 FP, DR 7 (3, 4), DRM 0: 2MC") and "H10" not in player.log


@pytest.mark.parametrize(("registered", "hexes"), [(True, 9), (False, 0)])
def test_the_barrage_template(player, registered, hexes):
    player.press("F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(4)
    fire.oba.pattern.setCurrentIndex(2)
    fire.oba.registered.setChecked(registered)
    player.click("M10")
    assert len(player.view.shading.shades if player.view.shading else ()) == hexes


def test_a_secret_defence_shows_nothing(player):
    player.window.commands["play"].trigger()
    player.window.commands["defence"].trigger()
    form = player.window.modes.setup_panel.defence
    form.entry.setEditText("Z99")
    form.go.click()
    assert "Z99" in form.entry_error.text()
    form.entry.setEditText("G1-3")
    form.go.click()
    assert (len(player.game.caves), problems(player.game), player.view.spreads) == (11, [], {})


def test_a_change_of_view_takes_its_secrets_off_a_map_whose_counters_are_hidden(play):
    player = play(dug("H10 H9", "ja squad H11:complex", head="complexes: West\nview: american"))
    known = player.view.picture.layers
    player.press("F6")
    assert player.view.picture.layers != known
    player.press("Ctrl+Shift+H", "F5")
    assert player.view.picture.layers == known


@pytest.mark.parametrize("moving", [False, True])
def test_a_hidden_position_that_opens_fire_is_picked_as_the_firer(play, moving):
    head = "view: american\nalerts: yes"
    player = play(dug("H10 H9", "am squad H8; ja japanese-1st-squad H10:cave", head=head))
    if moving:
        player.drag("H8", "H9")
        assert player.asks == "A hidden position can fire on H9."
        player.window.modes.prompt_line.decision.buttons["fire"].click()
    else:
        player.press("Y")
    assert player.window.planner.selection.ids == ("1",)
    player.press("F9")
    player.click("H9" if moving else "H8")
    panel = player.window.referee.fire.shot
    assert (panel.tool.viewer.hex, panel.roll.isEnabled()) == (player.hex("H10"), True)
    assert panel.tool.attack.shot(player.game).fp == 4


def test_the_mortars_targets_are_shaded_as_soon_as_the_view_knows_it(play):
    player = play(dug("H10 H9 mortar", head="complexes: West\nview: american\nalerts: yes"))
    player.press("F9")
    player.window.referee.fire.kind.setCurrentIndex(3)
    assert player.view.shading is None
    player.press("F6")
    assert player.view.shading is not None


def test_a_blast_goes_back_to_the_aim_point_when_its_roll_is_undone(play):
    player = play("")
    player.press("F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(4)
    player.click("H9")
    aimed = player.view.shading.shades
    player.use_real_dice()
    fire.oba.roll.click()
    player.roll(6, 13)
    assert player.shade("H6").tint is Tint.AIMED  # Three hexes to the north (C1.31).
    player.press("Ctrl+Z")
    assert player.view.shading.shades == aimed


def test_a_hidden_squad_that_fires_comes_onto_the_map(play):  # A12.14
    player = play(game_of("ja squad H9 hidden: yes; am squad H8", head="view: japanese"))
    player.click("H9")
    player.press("F9")
    player.click("H8")
    player.window.referee.fire.shot.roll.click()
    player.press("F5")
    letter = player.game.counters[0].letter
    assert f"Japanese Squad {letter} in H9: revealed by firing" in player.log and "Fire from H9" in player.log


def test_a_game_on_another_map_opens_over_one_with_complexes(play, gt):
    player = play("am squad H8")
    player.window.session.open(game_of("am squad J20", board=gt), playing=True)
    assert "west" not in [layer.id for layer in player.view.picture.layers]
