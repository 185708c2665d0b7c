"""Only rules/special asks which map's special rules apply."""

import ast
from pathlib import Path

import pytest

import kakazu_gt

PACKAGE = Path(kakazu_gt.__file__).parent
HOMES = {PACKAGE / "rules" / "special" / name for name in ("kr.py", "gt.py")}


def lines_that_test_the_map(source):
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Compare | ast.MatchValue)
        and any(isinstance(part, ast.Constant) and part.value in ("KR", "GT") for part in ast.walk(node))
    ]


@pytest.mark.parametrize("source", ['board.rules == "KR"', '"GT" != rules', 'rules in ("KR",)'])
def test_a_test_of_the_map_is_noticed(source):
    assert lines_that_test_the_map(source) == [1]


def test_no_other_file_asks_which_map_it_is():
    found = [
        f"{path.relative_to(PACKAGE)}:{line}"
        for path in sorted(set(PACKAGE.rglob("*.py")) - HOMES)
        for line in lines_that_test_the_map(path.read_text(encoding="utf-8"))
    ]
    assert found == []
