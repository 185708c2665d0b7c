"""On KR: G10 and H10 are debris in the West complex, over G9's Gorge and H9's debris; L10 is in Saddle."""

from dataclasses import replace

import pytest

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.concealment.searching import Search
from kakazu_gt.play.combat.defensive.hidden_fire import FireNearestHidden
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.edits.cave_edits import EliminateCave, RevealCave
from kakazu_gt.rules.stacks.emergence import emergence
from kakazu_gt.rules.stacks.stack import Stack
from tests.support import act, at, costs, dug, lines, moved, moved_by, skipped, small_map, throws

HILL = small_map(
    "levels: {1: B6-9 C6-9 D6-9, 3: E6}\nterrain: {gully: A1-2}\nhexsides: {cliff: E5/E6, gully: A1/A2}"
)
RIDGE = "H10 H9 seen; H10 I10 seen; L10 L9 seen; M10 L9"
WEST, SADDLE = "H11:complex", "K12:complex"


def japanese(caves, units, phase="movement", head="complexes: West, Saddle, Center", **more):
    head = "" if "board" in more else head
    return dug(caves, units, head=head, turn=f"turn: 1\nplayer: japanese\nphase: {phase}", **more)


def cost(game, to, *ids):
    return costs(game, *ids).get(str(at(game, to)))


def test_from_the_entrance_hex_costs_two_or_nothing_if_the_cave_is_hidden():
    assert cost(japanese("C6 C5 seen", "ja squad C4", board=HILL), "C6:cave") == 3
    assert cost(japanese("C6 C5", "ja squad C4", board=HILL), "C6:cave") == 1


def test_anyone_has_four_mf_in_a_phase_that_he_enters_a_cave():  # G11.74
    def enters(units, *ids):
        return cost(japanese("C6 C5 seen", units, board=HILL), "C6:cave", *ids)

    assert (enters("ja leader C3"), enters("ja leader C2"), enters("ja squad C2; ja leader C2", 0, 1)) == (
        4,
        None,
        None,
    )
    assert enters("ja japanese-conscript-squad C3") == enters("ja leader C3 wounded: yes") == 4


def test_americans_are_refused():
    game = dug("C6 C5 seen", "am squad C5", board=HILL)
    (way,) = Stack(game, ["0"]).reach.special_ways()
    assert (cost(game, "C6:cave"), way.step.ruling.refusal.rule) == (None, "G11.7")


def test_cave_to_cave_and_out_again():
    game = japanese(RIDGE, "ja squad H10:cave-H9 hidden: no")
    assert [cost(game, to) for to in ("H10:cave-I10", WEST, "H9", "L10:cave")] == [2, 0, 2, None]
    assert cost(moved(game, "H10:cave-I10"), "I10") == 4  # The crag's 2 MF, on the level.


def test_a_depression_cave_opens_onto_its_own_floor():
    game = japanese("A2 A1 seen; A2 A1 seen", "ja squad A2:cave hidden: no", board=HILL)
    game = game.added(replace(game.counters[0], id="1", side=Side.AMERICAN, location=at(game, "C9")))
    assert (cost(game, "A2"), cost(game, "A2:cave-N-2")) == (1, 3)


def test_overstacking_a_cave_costs_one_more():
    assert cost(japanese("C6 C5 seen", "ja squad C5; ja squad C6:cave", board=HILL), "C6:cave") == 3


def test_one_entry_a_phase_so_cave_to_complex_to_cave_takes_a_turn():
    game = moved(japanese(RIDGE, "ja squad H10:cave-H9 hidden: no"), WEST)
    assert (costs(game), game.counters[0].has(Status.HIDDEN)) == ({}, True)
    game = skipped(game, Phase.ADVANCE)
    assert (cost(game, "H10:cave-I10"), cost(game, SADDLE)) == (0, None)  # Unseen, it stays hidden (G11.751).


def test_complex_to_complex_only_if_they_touch_and_there_is_room():
    game = japanese(RIDGE, f"ja squad {WEST}")
    assert (cost(game, SADDLE), cost(game, "P10:complex")) == (0, None)
    full, over = (japanese(RIDGE, f"ja squad {WEST}" + f"; ja squad {SADDLE}" * count) for count in (12, 13))
    assert (cost(full, SADDLE), cost(over, SADDLE)) == (0, None)


def test_a_free_step_still_needs_two_mf():  # G11.74's example: 6 PP leave 1 MF, and a leader's IPC makes 2.
    laden = "ja squad H10:cave-H9 carries: [japanese-hmg, lmg, lmg]"
    assert cost(japanese(RIDGE, laden), WEST) is None
    assert cost(japanese(RIDGE, laden + "; ja leader H10:cave-H9"), WEST, 0, 1) == 0


def test_a_rout_may_enter_a_complex_but_not_leave_it():
    game = japanese(RIDGE, f"ja squad H10:cave-H9 broken: yes; ja squad {WEST} broken: yes", phase="rout")
    assert (cost(game, WEST), costs(game, 1)) == (0, {})


def test_where_it_could_emerge():
    game = japanese(RIDGE, f"ja squad {WEST}")
    assert {str(hex): turn for hex, turn in emergence(game, ["0"]).items()} == {"H9": 0, "I10": 0, "L9": 1}


def test_an_upper_cliff_cave_is_reached_by_climbing():
    game = japanese("E6 E5 seen level: 1", "ja squad E5", board=HILL)
    assert cost(game, "E6:cave") is None
    game = moved(skipped(moved(game, "E6:climb", throws(11)), Phase.ADVANCE), "E6:cave")
    game = moved(skipped(skipped(game, Phase.MOVEMENT), Phase.MOVEMENT), "E5:climb", throws(11))
    assert cost(skipped(game, Phase.ADVANCE), "E5") == 0


def test_a_tunnel_takes_the_movement_phase_and_is_left_by_advancing():
    head = "complexes: West\ntunnels: [{from: 'H9:pillbox', to: 'H11:complex'}]"
    game = moved(japanese("", f"ja squad {WEST}", head=head, markers="ja pillbox H9"), "H9:tunnel")
    assert (game.counters[0].progress.done, lines(game, Side.AMERICAN)) == (True, [])
    game = moved(skipped(game, Phase.ADVANCE), "H9:pillbox")
    assert game.counters[0].status == {Status.CONCEALED}


@pytest.mark.parametrize(("enemy", "allowed"), [("C1", True), ("D9", False), ("D6", False)])
def test_a_rout_through_a_tunnel_ends_no_nearer_a_known_enemy(enemy, allowed):  # B8.62
    board, turn = small_map("terrain: {brush: C3 C6}"), "turn: 1\nphase: rout"
    units = f"ja squad C3 broken: yes; am squad {enemy}"
    game = dug("", units, head="tunnels: [{from: C3, to: C6}]", board=board, turn=turn)
    (way,) = Stack(game, ["0"]).reach.special_ways()
    refusal = way.step.ruling.refusal
    assert (refusal and refusal.rule) == (None if allowed else "B8.62")


def test_no_rout_leaves_a_complex_by_tunnel():
    head = "complexes: West\ntunnels: [{from: 'H9:pillbox', to: 'H11:complex'}]"
    game = japanese("", f"ja squad {WEST} broken: yes", "rout", head, markers="ja pillbox H9")
    assert [each.step.ruling.refusal.rule for each in Stack(game, ["0"]).reach.special_ways()] == ["G11.73"]


def known_caves(game):
    return [str(each.location) for each in seen_by(game, Side.AMERICAN).caves]


def test_a_cave_is_revealed_when_seen_but_not_its_contents():
    game = dug("C6 C5", "am squad A5; ja squad C6:cave", board=HILL)
    assert known_caves(moved(game, "B5")) == []
    game = moved(game, "B4")
    assert (known_caves(game), len(seen_by(game, Side.AMERICAN).counters)) == (["C6:cave-N"], 1)


def test_a_cave_in_debris_stays_hidden_until_it_is_searched_for():  # KR 3, G11.33
    game = moved(
        dug("H10 H9", f"am squad H8; ja squad H10:cave; ja squad {WEST}", head="complexes: West"), "H9"
    )
    assert known_caves(game) == []
    for hex in ("H10", at(game, WEST).hex):
        game = act(game, Search(at(game, str(hex)).hex))
    assert (known_caves(game), len(seen_by(game, Side.AMERICAN).counters)) == (["H10:cave-N"], 2)


def test_a_revealed_caves_number_gives_away_none_beside_it():
    game = dug("H10 H9; H10 H9; H10 H9", "ja crew H10:cave-N-3")
    game = act(game, RevealCave(game.caves[2].id))
    assert known_caves(game) == [str(game.counters[0].location)] == ["H10:cave-N"]


def test_the_americans_are_not_told_which_cave_a_unit_came_from():
    game = moved(japanese("H10 H9", "ja squad H10:cave"), "H9")
    assert [each.text for each in seen_by(game, Side.AMERICAN).log] == [
        "Japanese concealed unit: is seen, H9"
    ]


def test_eliminating_the_last_way_out_kills_those_in_the_complex():  # G11.88
    game = japanese("H10 H9 mortar; L10 L9", f"ja crew H10:cave; ja squad {WEST}")
    game = act(game, EliminateCave(game.caves[0].id))
    assert (len(game.counters), "2 CVP" in lines(game)[0]) == (1, True)
    assert act(game, EliminateCave(game.caves[1].id)).counters == ()


@pytest.mark.parametrize(("reveal", "ends", "caves"), [(True, "H8", ["H10:cave-N"]), (False, "H9", [])])
def test_a_move_pauses_for_a_hidden_position(reveal, ends, caves):
    game = dug("H10 H9", "am squad G9; ja squad H10:cave", head="alerts: yes")
    stack = Stack(game, ["0"])
    route = stack.reach.next_steps(at(game, "H8").hex)[0]
    route = type(stack.reach)(stack.referee, [route]).routes[at(game, "H9")]
    game = moved_by(game, route)
    assert game.pending.prompt == "A hidden position can fire on H8"
    game = act(game, Answer("fire" if reveal else "hold"))
    assert (game.pending, str(game.counters[0].hex), known_caves(game)) == (None, ends, caves)


def ambush(game):
    return act(game, FireNearestHidden())


def test_the_hidden_defence_fires_on_those_who_stand_still():
    near, far = (ambush(dug("H10 H9", f"am squad {hex}; ja squad H10:cave")) for hex in ("H8", "H14"))
    assert (known_caves(near), far.log.last.text) == (["H10:cave-N"], "No hidden position can fire")


@pytest.mark.parametrize("americans", ["am squad C1; am m3-light C1", "am m3-light C1; am squad C1"])
def test_a_tank_does_not_shield_the_squad_beside_it_from_the_hidden_defence(americans):
    game = ambush(dug("", f"{americans}; ja squad C3 hidden: yes", board=small_map()))
    assert not game.counters[2].has(Status.HIDDEN)


@pytest.mark.parametrize(
    ("place", "shown"),
    [("C3", []), ("C3:wire", []), ("C3:entrenched", [Kind.FOXHOLE]), ("C3:pillbox", [Kind.PILLBOX])],
)
def test_opening_fire_gives_away_only_the_firers_own_shelter(place, shown):  # A12.33, and E1.16 by KR 3
    markers = "ja mines C3; ja wire C3; ja foxhole C3; ja pillbox C3 facing: C2/D2"
    board = small_map("terrain: {debris: C3}")
    game = ambush(dug("", f"am squad C1; ja squad {place} hidden: yes", markers, board=board))
    assert [each.kind for each in seen_by(game, Side.AMERICAN).counters] == [None, None, *shown]
