"""Reading and writing the `scenario` of a game file."""

from kakazu_gt.files.values import number_in
from kakazu_gt.files.writing import inline
from kakazu_gt.game.scenario import HIGHEST_ELR, HIGHEST_SAN, Ratings, Scenario
from kakazu_gt.game.sides import Side
from kakazu_gt.reading.document import MOST_TALLY, Node


def read_scenario(node: Node) -> Scenario:
    given = node.fields((), ("turns", *Side))
    return Scenario(
        number_in(given["turns"], MOST_TALLY), _ratings(given["american"]), _ratings(given["japanese"])
    )


def _ratings(node: Node) -> Ratings:
    given = node.fields((), ("elr", "san"))
    return Ratings(
        elr=given["elr"].number(0, HIGHEST_ELR) if given["elr"].text() else None,
        san=given["san"].number(0, HIGHEST_SAN) if given["san"].text() else None,
    )


def scenario_text(scenario: Scenario) -> str:
    values = {"turns": scenario.turns, **{side.value: _ratings_text(scenario.of(side)) for side in Side}}
    return inline(values) if any(values.values()) else ""


def _ratings_text(ratings: Ratings) -> str:
    figures = {key: str(value) for key, value in vars(ratings).items() if value is not None}
    return inline(figures) if figures else ""
