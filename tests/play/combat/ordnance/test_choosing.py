"""What a piece is offered, the shot that it takes when none is named, and how a file asks for it."""

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.actions import read_action
from kakazu_gt.game.armament import Shell
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.ordnance.imagined_shots import RollToHit
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.options import options
from kakazu_gt.reading.document import parse_document
from kakazu_gt.rules.ruling import Refusal
from tests.play.combat.ordnance.test_shots import HOUSE, TANK, WOODS, facts, position, shot
from tests.support import act, at, game_of, small_map, throws

OPEN = small_map()
GUN = "ja japanese-47-at C8 facing: C7/D7; ja crew C8"
MORTAR = "am army-1st-squad C1 carries: [{id: mtr, type: us-mortar}]"


def chosen(game, firer, to):
    action = Shoot((firer,), at(game, to)).spelt_out(seen_by(game, game.player))
    return action.shell, action.target_type


def leading(game, *ids):
    return next(each for each in options(seen_by(game, game.player), ids) if each.leads)


def test_a_gun_fires_ap_at_a_tank_and_he_at_infantry():
    game = position(f"{GUN}; am m4 C4 facing: D3/D4; am 6-6-6 C6", OPEN, player="japanese")
    assert chosen(game, "0", "C4") == (Shell.AP, TargetType.VEHICLE)
    assert chosen(game, "0", "C6") == (Shell.HE, TargetType.INFANTRY)


def test_the_area_target_type_is_not_chosen_where_it_could_hit_friends():  # C3.33
    game = position(f"{TANK}; ja 4-4-7 C3; am m4 C3", HOUSE)
    assert chosen(game, "0", "C3") == (Shell.HE, TargetType.INFANTRY)


@pytest.mark.parametrize("picked", [("0",), ("1",), ("0", "1")])
def test_a_gun_or_its_crew_leads_with_the_shot(picked):
    game = position(f"{GUN}; am 6-6-6 C4", OPEN, player="japanese")
    first = leading(game, *picked).action
    assert first == Shoot(("0",))
    assert [each.label for each in first.targets(seen_by(game, game.player))] == ["72%"]  # 8 or less


def test_a_leader_who_is_picked_with_a_mortar_directs_it():  # A7.531
    game = position(f"{MORTAR}; am us-leader-9-1 C1; ja 4-4-7 C8", OPEN)
    offer = leading(game, "0", "mtr", "1")
    assert offer.action == Shoot(("mtr", "1"))
    game = act(game, offer.having(dice=throws(65)).filled(at(game, "C8")))
    assert facts(game, "to_hit", "needs", "drm") == [(7, -1)]


def test_a_mortar_with_nothing_in_range_gives_way_to_its_squad():
    game = position(f"{MORTAR}; ja 4-4-7 C2", OPEN)
    assert leading(game, "0", "mtr").text == "Fire"


def test_intensive_fire_is_an_offer_of_its_own():  # C5.6
    game = shot(position(f"{TANK}; ja 4-4-7 C8", WOODS), "0", "C8", 65)
    texts = [each.text for each in options(seen_by(game, game.player), ["0"], kinds=[Shoot])]
    assert texts and all(each.startswith("Intensive Fire") for each in texts)
    with pytest.raises(Refusal, match="only Intensive Fire"):
        shot(game, "0", "C8", 54)
    game = shot(game, "0", "C8", 54, intensive=True)
    assert facts(game, "to_hit", "drm") == [(1,), (1 + 2 - 1,)]  # woods, Case F and the Acquisition


@pytest.mark.parametrize(
    ("units", "line", "needs"),
    [
        (TANK, "{fire: ['0'], weapon: main, target_type: infantry, at: C8, dice: 65}", 7),
        (TANK, "{fire: ['0'], at: C8, shell: he, target_type: infantry, dice: 65}", 7),
        (MORTAR, "{fire: [mtr], at: C8, dice: 65}", 7),
        (MORTAR, "{fire: ['0', mtr], at: C8, dice: 65}", 7),
    ],
)
def test_the_verb_fire_reaches_ordnance(units, line, needs):
    game = position(f"{units}; ja 4-4-7 C8", OPEN)
    game = act(game, read_action(parse_document(line, "actions"), game))
    assert facts(game, "to_hit", "side", "at", "needs", "drm", "hit") == [("american", "C8", needs, 0, False)]


def test_ordnance_joins_no_fire_group():
    game = position(f"{TANK}; am 6-6-6 C1; ja 4-4-7 C8", OPEN)
    with pytest.raises(BadInput, match="by itself"):
        act(game, Shoot(("0", "1"), at(game, "C8")))


def test_an_overruled_shot_is_still_worked_out():
    game = position(f"{TANK}; ja 4-4-7 C8", WOODS, phase="rout")
    game = shot(game, "0", "C8", 65, overrule=True, target_type=TargetType.INFANTRY)
    assert facts(game, "to_hit", "needs", "drm") == [(7, 1)]


@pytest.mark.parametrize(("dice", "fails"), [(65, False), (66, True)])
def test_a_shell_that_is_lacking_is_no_shot_unless_the_gun_fails(dice, fails):  # C8.9
    tank = shot(position(f"{TANK}; ja 4-4-7 C8", OPEN), "0", "C8", dice, shell=Shell.WP).by_id["0"]
    assert (tank.has(Status.MALFUNCTIONED), tank.has(Status.PREP_FIRE)) == (fails, fails)


def test_a_tank_whose_gun_is_ruined_stays_on_the_map_and_is_recalled():  # A.11, C5.62, D3.7
    game = shot(position(f"{TANK}; ja 4-4-7 C8", WOODS), "0", "C8", 65)
    tank = shot(game, "0", "C8", 66, intensive=True).by_id["0"]
    assert tank.gunnery.disabled and tank.has(Status.RECALLED)


def test_an_imagined_tank_needs_nothing_set_up():  # the example of C3.7
    game = game_of(board=HOUSE)
    action = RollToHit((), at(game, "C3"), at(game, "C1"), piece=counter_type("m4"), dice=throws(31, 66))
    game = act(game, action)
    assert facts(game, "to_hit", "needs", "drm", "hit") == [(8, 1, True)]
    assert facts(game, "shell_attack", "fp") == [(12,)] and not game.counters


def test_only_a_piece_with_no_known_values_is_fired_by_hand():
    game = position(f"am m4a1 C1; {TANK}; ja 4-4-7 C8", OPEN)
    offered = [bool(options(seen_by(game, game.player), [id], kinds=[RollToHit])) for id in "01"]
    assert offered == [True, False]
