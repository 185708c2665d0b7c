"""The card command: a scenario's card, as a PDF or PNG."""

import sys
from argparse import Namespace

from kakazu_gt.cli.qt import need_qt
from kakazu_gt.errors import BadInput
from kakazu_gt.files.disk import spare
from kakazu_gt.files.games import load_game
from kakazu_gt.files.scenario_files import find_scenario, gaps_in
from kakazu_gt.overlays.card import Paper
from kakazu_gt.overlays.card_contents import card_of


def card(arguments: Namespace) -> int:
    source = find_scenario(arguments.scenario)
    game, is_game = load_game(source)
    if not is_game:
        raise BadInput(f"{source} is a map, not a scenario. For a picture of it, use export.")
    with need_qt():
        from kakazu_gt.render.card.files import files_for, save_card
        from kakazu_gt.render.card.pages import lay_out
        from kakazu_gt.render.export import start_qt
    start_qt()
    pages = lay_out(card_of(game), Paper[arguments.paper.upper()], arguments.grey)
    for path in files_for(pages, arguments.output):
        spare(path, "this scenario, its map or its board", [source, game.map, game.layout.board])
    for line, message in gaps_in(source, game):  # A draft is printed all the same.
        print(f"kakazu-gt: {source}, line {line}: {message}", file=sys.stderr)
    print(f"Wrote {save_card(pages, arguments.output)}.")
    return 0
