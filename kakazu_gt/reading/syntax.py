"""A YAML parser's complaint, in a player's words and at the line that is to be mended."""

import re

import yaml

_KEY = r"^[ -]*[^\s#{\[][^#]*?:( |$)"
_NO_KEY = "This line is not 'key: value'. If it is a title or a remark, put # before it."
_NO_SPACE = "The colon in this line needs a space after it."


def explained(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The cause comes with its line, counted from 0."""
    context, problem = error.context or "", error.problem or ""
    # An unclosed quote or bracket, or a key with no colon, is only noticed further down.
    mark = error.context_mark if re.search("quoted|flow|simple key", context) else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line = lines[number]
    if re.match(r" *\t", line):
        return number, "This line is indented with a tab. YAML needs spaces."
    if "simple key" in context:
        return number, _keyless(line)
    if "mapping values" in problem or "document start" in problem:
        return _stray_colon(lines, number)
    return number, f"This is not valid YAML: {_cause(context, problem, line)}."


def _stray_colon(lines: list[str], number: int) -> tuple[int, str]:
    """A key that the parser did not expect has run on from the text before it."""
    if re.search(r": .*:( |$)", lines[number]):
        return number, 'Text with a colon in it needs quotes, as in name: "Kakazu: the first day".'
    above = [n for n in range(number) if lines[n].strip() and not lines[n].lstrip().startswith("#")]
    if above and not re.match(_KEY, lines[above[-1]]):
        return above[-1], _keyless(lines[above[-1]])
    return number, "This line is indented further than the line above, or a key there has a value too many."


def _keyless(line: str) -> str:
    if re.match(r" *-\S", line):
        return "The dash that begins this line needs a space after it."
    if re.search(r"\S #.*:", line):
        return 'A name with # in it needs quotes, as in "Hill #2".'
    return _NO_SPACE if re.match(r" *\w+:\S", line) else _NO_KEY


def _cause(context: str, problem: str, line: str) -> str:
    if "escape" in problem or "hexdecimal" in problem:
        return "a backslash between double quotes has a special meaning. Use / or single quotes"
    if "quoted" in context:
        return "a quote that opens here is never closed"
    if "flow" in context and re.search(r" #.*[}\]]", line):
        return 'text with # in it needs quotes, as in name: "Squad #2"'
    if "flow" in context:
        return "a bracket or a comma is missing, or text with a colon in it needs quotes"
    if "block" in context:
        return "this line is not indented like those beside it, or has text after a closing quote or bracket"
    return problem
