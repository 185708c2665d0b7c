"""Routing from the enemy, advancing on him, and bumping into him."""

import pytest

from kakazu_gt.game.location import Place
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.stacks.stack import Stack
from tests.support import at, costs, game_of, ids_of, moved, moved_by, small_map

BROKEN = "am squad C4 broken: yes, dm: yes"


def position(units, phase, markers="", head="", ground=""):
    return game_of(units, markers, head, small_map(ground), f"turn: 1\nphase: {phase}")


@pytest.mark.parametrize(("enemy", "closer"), [("broken: yes", False), ("unarmed: yes", True)])
def test_no_rout_towards_an_armed_enemy_even_a_broken_one(enemy, closer):  # A10.51
    reached = costs(position(f"{BROKEN}; ja squad C1 {enemy}", "rout"))
    assert ("C3" in reached, "C2" in reached) == (closer, False)


@pytest.mark.parametrize(("facing", "allowed"), [("C2/D2", True), ("C4/B3", False)])
def test_a_pillbox_is_adjacent_only_within_its_covered_arc(facing, allowed):  # B30.2
    game = position(
        f"{BROKEN}; ja squad C3:pillbox", "rout", f"ja pillbox C3 facing: {facing}, hidden: false"
    )
    assert ("B3" in costs(game)) == allowed


@pytest.mark.parametrize(("head", "allowed"), [("", False), ("night: yes", True)])
def test_no_low_crawl_out_of_an_enemys_location_by_day(head, allowed):  # A10.52, E1.54
    assert bool(costs(position(f"{BROKEN}; ja squad C4", "rout", head=head), pace=Pace.LOW_CRAWL)) == allowed


def test_a_leader_may_rout_with_a_broken_unit_and_keeps_his_load():  # A10.711
    game = position(f"{BROKEN}; am leader C4 carries: [lmg, lmg]; am squad C4", "rout")
    assert [Stack(game, ids_of(*ids)).refusal.rule for ids in ([1], [0, 2])] == ["A10.5", "A10.5"]
    leader = moved(game, "C6", ids=(0, 1)).counters[1]
    assert (str(leader.hex), len(leader.load)) == ("C6", 2)


def test_a_rout_takes_the_load_nearest_to_its_ipc():  # A10.4
    game = position(f"{BROKEN}, carries: [lmg, us-mmg]", "rout")
    assert [each.portage for each in game.counters[0].load] == [1, 3]
    assert [each.type.id for each in moved(game, "C6").counters[0].load] == ["us-mmg"]


def test_a_cx_leader_has_no_ipc_to_lend_to_an_advance():  # A4.52
    def borrows(leader):
        game = position(f"am squad C1 carries: us-hmg; am leader C1 {leader}", "advance")
        return Stack(game, ["0", "1"]).infantry()[0].borrows

    assert (borrows(""), borrows("cx: yes")) == (True, False)


def test_an_unarmed_unit_cannot_advance_on_the_enemy():  # A20.54
    assert "C2" not in costs(position("am squad C1 unarmed: yes; ja squad C2", "advance"))


@pytest.mark.parametrize(
    ("units", "player", "paatc"),
    [
        ("am squad C1; ja m4 C2", "american", True),
        ("am leader C1; ja m4 C2", "american", False),
        ("am squad C1; ja truck C2", "american", False),
        ("ja squad C1; am m4 C2", "japanese", False),
    ],
)
def test_who_takes_a_paatc(units, player, paatc):  # A11.6, G1.62
    game = position(units, "advance", head=f"player: {player}")
    notes = Stack(game, ["0"]).reach.routes[at(game, "C2")].step.ruling.notes
    assert any("PAATC" in each.why for each in notes) == paatc


def test_a_unit_that_is_thrown_back_is_seen_and_meets_its_mines_again():  # A12.15
    game = position(
        "am squad C1 concealed: yes; ja squad C2 hidden: yes", "movement", "ja mines C1 hidden: false"
    )
    game = moved(game, "C2", ((5, 6), (5, 6)))
    assert (game.counters[0].status, "entering the mines in C1" in game.log.last.text) == (set(), True)


def test_a_rout_that_is_thrown_back_has_failed():  # A10.533
    assert (
        "Failure to Rout" in moved(position(f"{BROKEN}; ja squad C5 hidden: yes", "rout"), "C5").log.last.text
    )


HOUSE = "terrain: {wooden_building: C5}\nbypass: {clear: C5/C4 C5/D4 C5/D5 C5/C6 C5/B5 C5/B4}"


def bypasses(game):
    """The first counter's ways into Bypass of C5, by the hex that each runs beside."""
    stack = Stack(game, ["0"])
    routes = (
        each for each in stack.reach.next_steps(at(game, "C5").hex) if each.location.place is Place.BYPASS
    )
    return {str(each.location.hex.neighbour(each.position.bypass.side)): each for each in routes}


def test_no_bypass_along_the_side_of_a_wire_hex():  # B26.44
    game = position("am squad C4", "movement", "ja wire B4 hidden: false", ground=HOUSE)
    assert set(bypasses(game)) == {"D4"}


def test_bypass_finds_nobody():  # A12.151
    game = position("am squad C4; ja squad C5 hidden: yes", "movement", ground=HOUSE)
    stack = Stack(game, ["0"])
    route = stack.reach.routes[at(game, "C6")]
    assert Place.BYPASS in {each.place for each in route.path}
    mover, hidden = moved_by(game, route).counters
    assert (str(mover.hex), hidden.has(Status.HIDDEN)) == ("C6", True)


def test_two_vehicles_cannot_bypass_along_one_hexside():  # D2.31
    game = position("am m4 C4; am m4 C4", "movement", ground=HOUSE)
    both = bypasses(game)
    game = moved_by(game, both["B4"], ids=[1])
    assert set(both) - set(bypasses(game)) == {"B4"}
