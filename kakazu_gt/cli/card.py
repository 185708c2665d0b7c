"""The card command: a scenario's card, as a PDF or PNG."""

from argparse import Namespace

from kakazu_gt.cli.qt import need_qt
from kakazu_gt.errors import BadInput
from kakazu_gt.files.disk import spare
from kakazu_gt.files.games import load_game


def card(arguments: Namespace) -> int:
    from kakazu_gt.overlays.card import Paper  # Late, so that other commands start quickly.
    from kakazu_gt.overlays.card_contents import card_of

    game, is_game = load_game(arguments.scenario)
    if not is_game:
        raise BadInput(f"{arguments.scenario} is a map, not a scenario. For a picture of it, use export.")
    with need_qt():
        from kakazu_gt.render.card.files import files_for, save_card
        from kakazu_gt.render.card.pages import lay_out
        from kakazu_gt.render.export import start_qt
    start_qt()
    pages = lay_out(card_of(game), Paper[arguments.paper.upper()], arguments.grey)
    for path in files_for(pages, arguments.output):
        spare(path, "this scenario, its map or its board", [arguments.scenario, game.map, game.layout.board])
    print(f"Wrote {save_card(pages, arguments.output)}.")
    return 0
