"""A correction repeats only some steps of the drawing, and gives the same picture."""

import pytest

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.board.corrections import SideFix, corrected, hex_fix
from kakazu_gt.render.scenery import drawing
from kakazu_gt.render.scenery.steps import Steps


@pytest.mark.parametrize("map", ["kr", "gt"])
def test_a_drawing_from_remembered_steps_is_the_same_as_a_fresh_one(map, request):
    board, steps, fixes = request.getfixturevalue(map), Steps(), ()
    hex = board.grid.hex("H9" if map == "kr" else "J20")
    drawing.draw(board, steps)
    for fix in (
        hex_fix(hex, board.levels[hex], frozenset({Terrain.WOODS})),
        SideFix(hex.hexside(2), frozenset({Feature.WALL})),
        hex_fix(hex.neighbour(0), 3, frozenset({Terrain.GULLY})),
    ):
        fixed = corrected(board, fixes := (*fixes, fix))
        assert drawing.draw(fixed, steps) == drawing.draw(fixed)


def test_a_step_is_repeated_only_if_its_facts_or_arguments_change(kr):
    steps, ran, hex = Steps(), [], kr.grid.hex("H9")

    def count_woods(board, more):
        ran.append(more)
        return len(board.hexes_with(Terrain.WOODS)) + more

    def count(kind, more):
        board = corrected(kr, (hex_fix(hex, 0, frozenset({kind})),))
        steps.begin(board, None, [])
        return steps(count_woods, board, more) - len(kr.hexes_with(Terrain.WOODS))

    asked = (Terrain.OPEN, 0), (Terrain.BRUSH, 0), (Terrain.BRUSH, 5), (Terrain.WOODS, 5)
    assert [count(*each) for each in asked] == [0, 0, 5, 6]
    assert ran == [0, 5, 5]
