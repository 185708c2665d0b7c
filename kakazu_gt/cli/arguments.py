"""The command line's grammar."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path

from kakazu_gt import __version__
from kakazu_gt.cli import commands, scenarios
from kakazu_gt.cli.card import card
from kakazu_gt.cli.export import export
from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.files.games import VIEWS
from kakazu_gt.game.design import PUBLIC
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.temperament import TEMPERAMENTS

_MAP = "KR, GT, a map file or a game file"


def parse(argv: Sequence[str]) -> Namespace:
    makers = _hex, _reach, _los, _rules, _units, _check, _scenarios, _new, _play, _export, _card
    parsers = {parser.prog.split()[-1]: parser for parser in (make() for make in makers)}
    word = argv[0].lower() if argv else ""
    if word in parsers:
        return parsers[word].parse_intermixed_args(argv[1:])
    if (near := get_close_matches(word, parsers, n=1)) and word.isalpha() and not Path(argv[0]).exists():
        raise BadInput(f"Unknown command {quoted(argv[0])}. Did you mean {near[0]}?")
    listed = "\n".join(f"  {name:11}{parser.description}" for name, parser in parsers.items())
    window = ArgumentParser(
        prog="kakazu-gt",
        usage="kakazu-gt [MAP]\n       kakazu-gt COMMAND ...",
        description="With no command, opens the window.",
        epilog=f"commands (each has its own --help):\n{listed}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    window.add_argument("map", nargs="?", metavar="MAP", help=f"{_MAP} (default: the last one shown)")
    window.add_argument("--version", action="version", version=f"kakazu-gt {__version__}")
    window.set_defaults(run=commands.window)
    return window.parse_args(argv)


def _command(
    name: str, description: str, run: Callable[[Namespace], int], sides: Sequence[str] = (), json: bool = True
) -> ArgumentParser:
    parser = ArgumentParser(prog=f"kakazu-gt {name}", description=description, allow_abbrev=False)
    parser.set_defaults(run=run)
    if sides:
        parser.add_argument(
            "--side", type=str.lower, choices=sides, help="whose view of a game (default: the one saved)"
        )
    if json:
        parser.add_argument("--json", action="store_true", help="answer as one JSON object")
    return parser


def _hex() -> ArgumentParser:
    parser = _command("hex", "What a hex is, and the steps out of it.", commands.hex, [*VIEWS])
    parser.add_argument("map", metavar="MAP", help=_MAP)
    parser.add_argument("hexes", nargs="*", metavar="HEX", help="H9, 3139, H5:crest or G10-14 (default: all)")
    _add_unit(parser, required=False)
    return parser


def _reach() -> ArgumentParser:
    parser = _command("reach", "Where a unit can get to in one phase.", commands.reach, [*VIEWS])
    parser.add_argument("map", metavar="MAP", help=_MAP)
    parser.add_argument("hex", metavar="HEX", help="where it starts: H8, 3139, H5:crest or L4:under")
    parser.add_argument("--facing", help="a vehicle's two front hexes, G9/H9, or a Crest unit's one")
    _add_unit(parser, required=True)
    return parser


def _los() -> ArgumentParser:
    parser = _command("los", "Line of sight.", commands.los, [*VIEWS])
    parser.add_argument("map", metavar="MAP", help=_MAP)
    parser.add_argument("origin", metavar="FROM", help="H8, 3139, H5:crest or L4:under")
    parser.add_argument("to", nargs="?", metavar="TO", help="(default: every other hex)")
    return parser


def _rules() -> ArgumentParser:
    parser = _command("rules", "The special rules, in our words.", commands.rules)
    parser.add_argument("map", nargs="?", metavar="MAP", help=f"{_MAP} (default: both)")
    parser.add_argument("id", nargs="?", metavar="ID", help="one rule, such as KR5.2")
    return parser


def _units() -> ArgumentParser:
    return _command("units", "The types that --unit and game files take.", commands.units, json=False)


def _check() -> ArgumentParser:
    parser = _command("check", "Breaches of the setup rules in a game, or faults in a map.", commands.check)
    parser.add_argument("map", metavar="FILE", help=_MAP)
    return parser


def _play() -> ArgumentParser:
    parser = _command(
        "play", "Take a list of actions in a game, and say what happened.", commands.play, [*VIEWS]
    )
    parser.add_argument(
        "game", metavar="GAME", help="a game file; or KR, GT or a map file, for an empty game"
    )
    parser.add_argument(
        "actions",
        nargs="?",
        metavar="ACTIONS",
        help="a YAML list such as [{move: A, to: H9}, {next: phase}] in a file, or - for standard input "
        "(default: show the position, with each counter's id)",
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save the game here")
    parser.add_argument(
        "--defaults", action="store_true", help="a decision that no action answers takes its default"
    )
    return parser


def _scenarios() -> ArgumentParser:
    return _command("scenarios", "The scenarios that come with the program.", scenarios.scenarios)


def _new() -> ArgumentParser:
    description = "Start a solo game of a scenario, with the Japanese set up in secret."
    parser = _command("new", description, scenarios.new, json=False)
    parser.add_argument("scenario", metavar="SCENARIO", help="a file, or an id from `kakazu-gt scenarios`")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help="save the game here")
    parser.add_argument("--seed", type=int, metavar="N", help="for the defence and the dice (default: any)")
    parser.add_argument("--temperament", choices=[*TEMPERAMENTS], help="of the Japanese (default: steady)")
    parser.add_argument("--trays", action="store_true", help="leave the Americans for you to set up")
    return parser


def _export() -> ArgumentParser:
    description = "Save a picture. What no flag gives is as the game file has it."
    parser = _command("export", description, export, [*VIEWS, PUBLIC], json=False)
    parser.add_argument("map", metavar="MAP", help=_MAP)
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help=".png, .svg or .pdf")
    parser.add_argument("--area", metavar="E8:AA20", help="the rectangle between two corner hexes")
    parser.add_argument("--width", metavar="180mm", help="of the whole picture (default: 15 mm a hex)")
    parser.add_argument("--dpi", type=int, metavar="N", help="(default: 150)")
    parser.add_argument("--layers", metavar="a,b", help="such as default,gorge,debris")
    parser.add_argument("--title", metavar="TEXT", help="a heading; '' for none")
    for flag, what in (("--legend", "a legend"), ("--north", "a north arrow"), ("--grey", "greyscale")):
        parser.add_argument(flag, action=BooleanOptionalAction, help=what)
    for name in ("counters", "zones", "arrows"):
        parser.add_argument(
            f"--{name}", action=BooleanOptionalAction, help=f"the game's {name} (default: shown)"
        )
    parser.add_argument("--board", metavar="FILE", help="a VASL board to lie under the overlays; '' for none")
    parser.add_argument("--sees", metavar="HEX", help="shade what a unit there sees")
    return parser


def _card() -> ArgumentParser:
    parser = _command("card", "Save a scenario's card.", card, json=False)
    parser.add_argument("scenario", metavar="SCENARIO", help="a file, or an id from `kakazu-gt scenarios`")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help=".pdf or .png")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(default: a4)"
    )
    parser.add_argument("--grey", action="store_true", help="greyscale")
    return parser


def _add_unit(parser: ArgumentParser, required: bool) -> None:
    parser.add_argument(
        "--unit", required=required, metavar="TYPE", help="squad, m4...: see `kakazu-gt units`"
    )
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME", help=f"a house rule: {', '.join(SWITCHES)}"
    )
    parser.add_argument("--night", action="store_true", help="pay the costs of night")
    infantry = parser.add_argument_group("Infantry")
    infantry.add_argument("--leader", action="store_true", help="it moves with a leader")
    infantry.add_argument("--inexperienced", metavar="CLASS", help="green or conscript")
    infantry.add_argument("--wounded", action="store_true", help="a wounded leader or hero")
    infantry.add_argument("--cx", action="store_true", help="it begins the phase CX")
    infantry.add_argument("--portage", type=int, default=0, metavar="PP", help="what it carries")
    pace = infantry.add_mutually_exclusive_group()
    pace.add_argument("--assault", action="store_true", help="Assault Movement")
    pace.add_argument("--advance", action="store_true", help="the Advance Phase")
    vehicles = parser.add_argument_group("vehicles")
    vehicles.add_argument("--buttoned-up", action="store_true", help="an AFV that is buttoned up")
    vehicles.add_argument("--in-motion", action="store_true", help="it pays nothing to Start")
    custom = parser.add_argument_group("a custom vehicle: --unit custom, or changes to any other")
    custom.add_argument("--class", dest="drive", help="fully-tracked, halftrack, armored-car or truck")
    custom.add_argument("--mp", type=int, metavar="N")
    custom.add_argument("--ground-pressure", metavar="GP", help="low, normal or high")
    for flag in ("--armored", "--closed-top", "--waterproofed"):
        custom.add_argument(flag, action=BooleanOptionalAction)
