"""The command line's grammar. A command's code is imported only once that command is chosen."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path

from kakazu_gt import __version__
from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.files.maps import shipped_name
from kakazu_gt.files.values import VIEWS
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.layout import PUBLIC
from kakazu_gt.game.temperament import TEMPERAMENTS

_MAP = "KR, GT, a map file or a game file"


def parse(argv: Sequence[str]) -> Namespace:
    word = argv[0].lower() if argv else ""
    if word in _COMMANDS:
        description, describe = _COMMANDS[word]
        parser = ArgumentParser(prog=f"kakazu-gt {word}", description=description, allow_abbrev=False)
        describe(parser)
        return parser.parse_intermixed_args(argv[1:])
    if word.isalpha() and not shipped_name(word) and not Path(argv[0]).exists():
        _refuse_misspelt_command(argv[0])
    return _window_parser().parse_args(argv)


def _refuse_misspelt_command(word: str) -> None:
    from difflib import get_close_matches

    if near := get_close_matches(word.lower(), _COMMANDS, n=1):
        raise BadInput(f"Unknown command {quoted(word)}. Did you mean {near[0]}?")


def _window_parser() -> ArgumentParser:
    from kakazu_gt.cli.window import open_window

    listed = "\n".join(f"  {name:11}{description}" for name, (description, _) in _COMMANDS.items())
    window = ArgumentParser(
        prog="kakazu-gt",
        usage="kakazu-gt [MAP]\n       kakazu-gt COMMAND ...",
        description="With no command, opens the window.",
        epilog=f"commands (each has its own --help):\n{listed}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    window.add_argument("map", nargs="?", metavar="MAP", help=f"{_MAP} (default: the last one shown)")
    window.add_argument("--version", action="version", version=f"kakazu-gt {__version__}")
    window.set_defaults(run=open_window)
    return window


def _runs(
    parser: ArgumentParser, run: Callable[[Namespace], int], sides: Sequence[str] = (), json: bool = True
) -> None:
    parser.set_defaults(run=run)
    if sides:
        parser.add_argument(
            "--side", type=str.lower, choices=sides, help="whose view of a game (default: the one saved)"
        )
    if json:
        parser.add_argument("--json", action="store_true", help="answer as one JSON object")


def _hex(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import commands

    _runs(parser, commands.hex, [*VIEWS])
    parser.add_argument("map", metavar="MAP", help=_MAP)
    parser.add_argument("hexes", nargs="*", metavar="HEX", help="H9, 3139, H5:crest or G10-14 (default: all)")
    _add_unit(parser, required=False)


def _reach(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import commands

    _runs(parser, commands.reach, [*VIEWS])
    parser.add_argument("map", metavar="MAP", help=_MAP)
    parser.add_argument("hex", metavar="HEX", help="where it starts: H8, 3139, H5:crest or L4:under")
    parser.add_argument("--facing", help="a vehicle's two front hexes, G9/H9, or a Crest unit's one")
    _add_unit(parser, required=True)


def _los(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import commands

    _runs(parser, commands.los, [*VIEWS])
    parser.add_argument("map", metavar="MAP", help=_MAP)
    parser.add_argument("origin", metavar="FROM", help="H8, 3139, H5:crest or L4:under")
    parser.add_argument("to", nargs="?", metavar="TO", help="(default: every other hex)")


def _rules(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import commands

    _runs(parser, commands.rules)
    parser.add_argument("map", nargs="?", metavar="MAP", help=f"{_MAP} (default: both)")
    parser.add_argument("id", nargs="?", metavar="ID", help="one rule, such as KR5.2")


def _units(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import commands

    _runs(parser, commands.units, json=False)


def _check(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import commands

    _runs(parser, commands.check)
    parser.add_argument("map", metavar="FILE", help=_MAP)


def _play(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import play

    _runs(parser, play.play, [*VIEWS])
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


def _scenarios(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import scenarios

    _runs(parser, scenarios.scenarios)


def _new(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import scenarios

    _runs(parser, scenarios.new, json=False)
    parser.add_argument("scenario", metavar="SCENARIO", help="a file, or an id from `kakazu-gt scenarios`")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help="save the game here")
    parser.add_argument("--seed", type=int, metavar="N", help="for the defence and the dice (default: any)")
    parser.add_argument("--temperament", choices=[*TEMPERAMENTS], help="of the Japanese (default: steady)")
    parser.add_argument("--trays", action="store_true", help="leave the Americans for you to set up")


def _export(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import export

    _runs(parser, export.export, [*VIEWS, PUBLIC], json=False)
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


def _card(parser: ArgumentParser) -> None:
    from kakazu_gt.cli import card

    _runs(parser, card.card, json=False)
    parser.add_argument("scenario", metavar="SCENARIO", help="a file, or an id from `kakazu-gt scenarios`")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help=".pdf or .png")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(default: a4)"
    )
    parser.add_argument("--grey", action="store_true", help="greyscale")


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


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "hex": ("What a hex is, and the steps out of it.", _hex),
    "reach": ("Where a unit can get to in one phase.", _reach),
    "los": ("Line of sight.", _los),
    "rules": ("The special rules, in our words.", _rules),
    "units": ("The types that --unit and game files take.", _units),
    "check": ("Breaches of the setup rules in a game, or faults in a map.", _check),
    "scenarios": ("The scenarios that come with the program.", _scenarios),
    "new": ("Start a solo game of a scenario, with the Japanese set up in secret.", _new),
    "play": ("Take a list of actions in a game, and say what happened.", _play),
    "export": ("Save a picture. What no flag gives is as the game file has it.", _export),
    "card": ("Save a scenario's card.", _card),
}
