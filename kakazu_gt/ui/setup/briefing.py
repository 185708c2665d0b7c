"""What a solo player reads before play begins: what to do next, and what will win."""

from kakazu_gt.game.view import View
from kakazu_gt.rules.reinforcements import orders_of, still_to_set_up
from kakazu_gt.rules.ruling import counted
from kakazu_gt.rules.victory.goals import conditions_words
from kakazu_gt.ui.panels.markup import tag

_SET_UP = (
    "Click a counter in the tray and then a lit hex, or have the group set up for you. "
    "When all are on the map, press Begin play."
)
_ADJUST = "Your troops are set up. Drag any of them elsewhere in its zone if you wish, and press Begin play."
_ENTER = "Press Begin play. Each group is laid out beside the map as its turn comes, unless you do it first."
_ENEMY = (
    "They have set up in secret. A “?” may be a Dummy, and some units do not show at all. "
    "The program plays them, and sees no more of you than a player would."
)


def is_briefed(view: View) -> bool:
    """The scenario has supplied the solo player's forces, so he has no use for the palette."""
    return not view.turn and view.opponent is not None and view.viewer is view.opponent.enemy


def briefing(view: View) -> str:
    assert view.viewer
    scenario = view.scenario
    groups = scenario.of(view.viewer).groups
    ready = _ADJUST if any(each.setup for each in groups) else _ENTER
    length = f" The game lasts {counted(scenario.turns, 'turn')}." if scenario.turns else ""
    parts = {
        "Next": [_SET_UP if still_to_set_up(view) else ready],
        "To win": [conditions_words(view)],
        "Still to come": [f"{each.name}: this group {orders_of(each)}." for each in groups if each.entry],
        "The Japanese": [_ENEMY],
        "Special rules": list(scenario.special_rules),
    }
    html = tag("h2", view.name) + tag("p", f"You play the Americans.{length}")
    for heading, paragraphs in parts.items():
        if any(paragraphs):
            html += tag("h3", heading) + "".join(tag("p", each) for each in paragraphs)
    return html
