from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from kakazu_gt.game.events import Event, Log
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.sentences import SENTENCES
from tests.support import at, game_of, throws

LEFT = Qt.MouseButton.LeftButton


def words(card):
    labels = (each for each in card.findChildren(QLabel) if each.isVisibleTo(card))
    return " ".join(
        " ".join(QTextDocumentFragment.fromHtml(each.text()).toPlainText() for each in labels).split()
    )


def with_log(*events):
    return replace(game_of("am squad H8", head="view: american"), log=Log.of(events))


def test_an_attack_shows_its_dice_its_sum_on_demand_and_its_hex(play):
    player = play(
        game_of("am squad H8; ja squad H7", head="view: american", turn="turn: 1\nphase: prep_fire")
    )
    player.window.session.act(Fire(("0",), at(player.game, "H7"), dice=throws(65)))
    (card,) = player.window.modes.play_panel.feed.cards
    player.qtbot.wait(10)
    assert ([each.faces for each in card.dice], "A7.21" in words(card)) == ([(6, 5)], False)
    QTest.mouseClick(card.sum_buttons[0], LEFT)
    assert "Point Blank A7.21" in words(card)
    QTest.mouseClick(card, LEFT, pos=card.lines[0][0].geometry().center())
    assert player.selected == "H7"


def test_events_of_any_kind_make_one_card_if_they_come_of_one_action(play):
    attack = Event("volley", "A volley, DR 5 (4, 1): 2MC, at last", {"dice": 41, "result": "2MC"})
    check = Event(
        "morale", "Squad A: DR 11 (5, 6): breaks (A10.3)", {"dice": 56, "passed": False}, follows=True
    )
    first, second = play(with_log(attack, check, attack)).window.modes.play_panel.feed.cards
    assert ([each.faces for each in first.dice], len(second.lines)) == ([(4, 1), (5, 6)], 1)
    assert ">2MC</b>" in first.lines[0][0].text() and ">breaks</b>" in first.lines[1][0].text()


def test_a_move_takes_one_line_and_its_sum_has_the_steps(play):
    step = SENTENCES["move"].format
    tank = {"who": "American M4 J", "points": "MP", "manner": ""}
    events = (
        Event("move", step(path="A9 to A10", cost="½", **tank), {"cost": 0.5}),
        Event("stays", SENTENCES["stays"].format(cost=1, where="in A10", **tank), {"cost": 1}, follows=True),
        Event("move", step(path="A10 to B10 to C10", cost=6, **tank), {"cost": 6}, follows=True),
        Event("note", "A Gun fires", follows=True),
    )
    (card,) = play(with_log(*events)).window.modes.play_panel.feed.cards
    assert words(card) == "American M4 J: A9 to C10, 7½ MP A Gun fires"
    QTest.mouseClick(card.sum_buttons[0], LEFT)
    assert "½ A9 to A10 1 in A10 6 A10 to B10 to C10" in words(card)


def test_lines_about_one_stack_name_it_once(play):
    facts = {"counters": ("0",)}
    said = ("Squad A: J4 to J5", "Squad A in J5: revealed", "Squad A: J5 to J6")
    events = (Event("move", each, facts, follows=each != said[0]) for each in said)
    (card,) = play(with_log(*events)).window.modes.play_panel.feed.cards
    assert words(card) == "Squad A: J4 to J5 – in J5: revealed – J5 to J6"


def test_the_harm_of_the_last_two_player_turns_is_gathered(play):
    turn = Event("phase", "A Rally Phase", {"phase": "rally"})
    old, earlier, late = (Event("breaks", f"Squad {each}: breaks") for each in "ABC")
    player = play(with_log(old, turn, earlier, turn, late, Event("note", "It rains")))
    assert player.reads.endswith("the latest first Squad C: breaks Squad B: breaks")
    player.point("J4")
    assert player.reads.startswith("J4: Open Ground") and "Squad C: breaks" in player.reads


def test_typed_text_stays_text_and_can_be_copied(play):
    typed = "<img src=x> <b>Mori</b> & co"
    player = play(with_log(Event("note", typed, {"at": "nowhere", "dice": 907})))
    feed = player.window.modes.play_panel.feed
    QTest.mouseClick(feed.cards[0], LEFT)
    feed.setFocus()
    player.press("Ctrl+C")
    assert (words(feed.cards[0]), QGuiApplication.clipboard().text()) == (typed, typed)


def test_a_long_log_has_cards_only_for_its_end_until_more_are_wanted(play):
    player = play(with_log(*(Event("note", f"Line {number}") for number in range(5000))))
    feed = player.window.modes.play_panel.feed
    player.qtbot.waitUntil(lambda: not feed.cards[-1].visibleRegion().isEmpty())
    count = len(feed.cards)
    assert (count < 100, words(feed.cards[-1]), len(feed.text().splitlines())) == (True, "Line 4999", 5000)
    feed.earlier.click()
    assert len(feed.cards) > count


def test_clicks_on_what_is_due_go_through_its_counters(play):
    player = play("am squad H8; am squad X15")
    due = player.window.modes.play_panel.due
    assert due.isVisible() and "Yet to move: 2 units in 2 hexes" in due.toPlainText()
    for id, hex in (("0", "H8"), ("1", "X15")):
        QTest.mouseClick(due.viewport(), LEFT, pos=due.cursorRect(due.document().find("Yet")).center())
        assert player.window.planner.selection.ids == (id,)
        assert player.view.rect().contains(player.at(hex)) and player.window.focusWidget() is player.view


def test_what_is_due_in_setup_is_told_in_the_setup_panel(open_window):
    player = open_window("GT")
    player.press("Ctrl+N", "F5")
    assert "declare each Shipboard Observer" in player.window.modes.setup_panel.report.toPlainText()
