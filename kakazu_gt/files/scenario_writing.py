"""Writing a game's `scenario`: on one line for a history, and as a player would type it for a file."""

from collections.abc import Callable
from functools import lru_cache
from textwrap import wrap

from kakazu_gt.files.writing import bracketed, inline, quoted_text, word_text
from kakazu_gt.game.batteries import Battery
from kakazu_gt.game.forces import force_words
from kakazu_gt.game.scenario import Allowance, Combatant, Goal, GoalKind, Group, Scenario, Victory
from kakazu_gt.game.sides import Side
from kakazu_gt.reading.document import BadFile, parse_document

_WIDTH = 100


class _Prose(str):
    """Prose is a designer's own text. Any other string in an outline is already YAML."""


_Outline = str | list["_Outline"] | dict[str, "_Outline"]
_BatteryText = Callable[[Battery], str]


@lru_cache(maxsize=4)
def scenario_text(scenario: Scenario, battery_text: _BatteryText) -> str:
    outline = _outline(scenario, battery_text)
    return _on_one_line(outline) if outline else ""


@lru_cache(maxsize=4)
def scenario_block(scenario: Scenario, battery_text: _BatteryText) -> str:
    """The block is the key `scenario` with all that is under it. A short one keeps to one line."""
    line = f"scenario: {scenario_text(scenario, battery_text)}"
    return (
        line if len(line) <= _WIDTH else "\n".join(_lines("scenario:", _outline(scenario, battery_text), ""))
    )


def _outline(scenario: Scenario, battery_text: _BatteryText) -> dict[str, _Outline]:
    return _given(
        date=_Prose(scenario.date),
        introduction=_Prose(scenario.introduction),
        aftermath=_Prose(scenario.aftermath),
        turns=str(scenario.turns or ""),
        sets_up_first=scenario.sets_up_first if scenario.sets_up_first is not Scenario.sets_up_first else "",
        special_rules=[_Prose(each) for each in scenario.special_rules],
        victory=_victory(scenario.victory),
        **{side.value: _combatant(scenario.of(side), battery_text) for side in Side},
    )


def _given(**values: _Outline) -> dict[str, _Outline]:
    return {key: value for key, value in values.items() if value}


def _victory(victory: Victory) -> dict[str, _Outline]:
    if victory == Victory():
        return {}
    return _given(side=victory.side, needs=victory.needs, goals=[_goal(each) for each in victory.goals])


def _combatant(combatant: Combatant, battery_text: _BatteryText) -> dict[str, _Outline]:
    return _given(
        elr="" if combatant.elr is None else str(combatant.elr),
        san="" if combatant.san is None else str(combatant.san),
        oba=[battery_text(each) for each in combatant.oba],
        balance=_Prose(combatant.balance),
        groups=[_group(each) for each in combatant.groups],
        allowance=_allowance(combatant.allowance) if combatant.allowance != Allowance() else "",
    )


def _goal(goal: Goal) -> str:
    zone = goal.zone and quoted_text(goal.zone)
    if goal.kind is GoalKind.CONTROL:
        return inline({goal.kind: zone, "hexes": goal.number})
    return inline({goal.kind: str(goal.number), "zone": zone})


def _group(group: Group) -> str:
    texts = {
        "name": group.name,
        "troops": force_words(group.troops).replace("×", "x"),
        "setup": group.setup,
        "entry": group.entry,
    }
    times = {
        "turn": (group.entry or group.turn > 1) and group.turn,
        "period": group.period > 1 and group.period,
    }
    return inline({**{key: text and quoted_text(text) for key, text in texts.items()}, **times})


def _allowance(allowance: Allowance) -> str:
    complexes = allowance.complexes and bracketed(map(word_text, allowance.complexes))
    return inline({**vars(allowance), "complexes": complexes})


def _on_one_line(outline: _Outline) -> str:
    if isinstance(outline, dict):
        return inline({key: _on_one_line(value) for key, value in outline.items()})
    if isinstance(outline, list):
        return bracketed(map(_on_one_line, outline))
    return quoted_text(outline) if isinstance(outline, _Prose) else outline


def _lines(lead: str, outline: _Outline, indent: str) -> list[str]:
    """The `lead` is a key with its colon, or the dash of a list's item."""
    inner = indent + "  "
    if isinstance(outline, dict):
        under = [line for key, value in outline.items() for line in _lines(f"{key}:", value, inner)]
    elif isinstance(outline, list):
        under = [line for value in outline for line in _lines("-", value, inner)]
    elif isinstance(outline, _Prose) and (under := _folded(outline, inner)):
        lead += " >-"
    else:
        return [f"{indent}{lead} {_on_one_line(outline)}"]
    return [indent + lead, *under]


def _folded(text: str, indent: str) -> list[str]:
    """Long text is wrapped, unless it would then read back otherwise."""
    if len(indent + text) <= _WIDTH and "\n" not in text:
        return []
    lines = []
    for paragraph in text.split("\n"):
        wrapped = wrap(paragraph, _WIDTH - len(indent), break_long_words=False, break_on_hyphens=False)
        lines += [*(indent + line for line in wrapped), ""]
    try:
        is_same = parse_document("\n".join([">-", *lines]), "text").text() == text
    except BadFile:
        return []
    return lines[:-1] if is_same else []
