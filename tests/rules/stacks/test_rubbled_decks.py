"""A rubble counter takes the place of a bridge or pier, and of the Location under it."""

import pytest

from kakazu_gt import reach
from kakazu_gt.files.saving import save_game
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.stacks.stack import Stack
from tests.support import game_of

pytestmark = pytest.mark.parametrize("unit", ["squad", "m4"])


@pytest.mark.parametrize(("map", "hex"), [("kr", "GG8"), ("gt", "L4")])
def test_nothing_moves_from_under_rubble(request, tmp_path, map, hex, unit):
    game = game_of(f"am {unit} {hex}:under", f"- wooden-rubble {hex}", board=request.getfixturevalue(map))
    assert Stack(game, ["0"]).refusal.rule == "B6.33"
    save_game(game, tmp_path / "game.yaml")
    assert reach(tmp_path / "game.yaml", f"{hex}:under", unit=unit) == []


def test_nothing_sets_up_under_rubble(unit):
    game = game_of(f"am {unit} GG8:under", "- stone-rubble GG8", turn="")
    assert [(each.rule, str(each.hex)) for each in problems(game)] == [("B6.33", "GG8")]
