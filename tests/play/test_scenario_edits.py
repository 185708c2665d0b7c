from dataclasses import replace
from pathlib import Path

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_record
from kakazu_gt.files.records import save_record
from kakazu_gt.files.saving import check_loads
from kakazu_gt.game.batteries import Battery
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.scenario import Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.edits.design_edits import RemoveZone, SetZone
from kakazu_gt.play.edits.scenario_edits import SetScenario
from kakazu_gt.play.engine import apply
from kakazu_gt.play.record import Record
from kakazu_gt.play.setup.groups import SetUpGroup

SAMPLE = Path(__file__).parents[1] / "files" / "scenarios" / "sample.yaml"
ENTRY, SUMMIT = 4, 5


@pytest.fixture
def game():
    return load_record(SAMPLE).record.game


def changed(game, number, **values):
    return apply(game, SetZone(game.zones[number - 1]._replace(**values), number))


def test_groups_and_goals_follow_a_renamed_zone(game):
    game = changed(changed(game, ENTRY, name="Gorge"), SUMMIT, name="Top")
    assert game.scenario.american.groups[1].entry == "Gorge"
    assert game.scenario.victory.goals[0].zone == "Top"
    assert changed(game, ENTRY, name="").scenario.american.groups[1].entry == "American entry"


@pytest.mark.parametrize("values", [{"kind": ZoneKind.EXIT}, {"side": Side.JAPANESE}])
def test_a_group_loses_a_zone_that_no_longer_suits_it(game, values):
    game = changed(game, ENTRY, **values)
    tanks = game.scenario.american.groups[1]
    assert (tanks.zone, tanks.turn) == ("", 2)
    assert list(game.log)[-1].text == "Without that zone, Tanks has no zone now"
    check_loads(game)


def test_a_goal_goes_with_its_zone(game):
    assert apply(game, RemoveZone(SUMMIT)).scenario.victory.goals == game.scenario.victory.goals[1:]


def test_a_scenario_that_would_not_open_again_is_refused(game):
    scenario = game.scenario.with_side(Side.AMERICAN, groups=(Group("Lost", setup="Nowhere"),))
    with pytest.raises(BadInput, match="No zone is called 'Nowhere'"):
        apply(game, SetScenario(scenario))
    turncoats = replace(game.scenario.american.groups[0], troops=game.scenario.japanese.groups[0].troops)
    with pytest.raises(BadInput, match="is not American"):
        apply(game, SetScenario(game.scenario.with_side(Side.AMERICAN, groups=(turncoats,))))
    nobody = replace(turncoats, troops=(Troops(counter_type("leader")),))
    with pytest.raises(BadInput, match="has no printed values"):
        apply(game, SetScenario(game.scenario.with_side(Side.AMERICAN, groups=(nobody,))))


def test_an_edit_keeps_what_the_enemy_has_registered_in_secret(game):
    battery = Battery(100, registered=(game.board.grid.hex("H9"),))
    game = replace(game, scenario=game.scenario.with_side(Side.AMERICAN, oba=(battery,)))
    seen = seen_by(game, Side.JAPANESE).scenario
    after = apply(game, SetScenario(replace(seen, turns=8)), by=Side.JAPANESE)
    assert (after.scenario.turns, after.scenario.american.oba) == (8, (battery,))


def test_edits_can_be_undone_after_a_save(game, tmp_path):
    record, scenario = Record(game), replace(game.scenario, introduction='One, "two": {3}\n\n#4 ' * 30 + ".")
    record.act(SetScenario(scenario, Side.JAPANESE), None)
    save_record(record, tmp_path / "edited.yaml", None)
    record, _, warning = load_record(tmp_path / "edited.yaml")
    assert (record.game.scenario, record.game.first, warning) == (scenario, Side.JAPANESE, "")
    record.undo(None)
    assert (record.game.scenario, record.game.first) == (game.scenario, Side.AMERICAN)


def test_counters_that_are_set_up_follow_their_group(game):
    game = apply(game, SetUpGroup(Side.AMERICAN, "1st Platoon"))
    platoon, tanks = game.scenario.american.groups
    groups = (replace(platoon, name="Able"), tanks)
    renamed = apply(game, SetScenario(game.scenario.with_side(Side.AMERICAN, groups=groups)))
    assert ({each.group for each in renamed.counters}, renamed.tray_of(Side.AMERICAN, "Able")) == (
        {"Able"},
        (),
    )
    removed = apply(game, SetScenario(game.scenario.with_side(Side.AMERICAN, groups=(tanks,))))
    assert ({each.group for each in removed.counters}, removed.trays) == ({""}, ())
    check_loads(removed)
