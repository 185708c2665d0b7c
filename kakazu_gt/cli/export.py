"""The export command: a game's saved settings, with whatever the flags change."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from kakazu_gt.cli.qt import need_qt
from kakazu_gt.errors import BadInput
from kakazu_gt.files.caves import location_in
from kakazu_gt.files.designs import COARSEST, FINEST, millimetres
from kakazu_gt.files.disk import spare
from kakazu_gt.files.games import load_game, view_named
from kakazu_gt.game.layout import Layout
from kakazu_gt.overlays.marks import Marks, Token
from kakazu_gt.overlays.sheet import sheet_of, view_for
from kakazu_gt.overlays.sight import sight_shades
from kakazu_gt.rules.design.zones import cut_complexes
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.sight.sight import sight


def export(arguments: Namespace) -> int:
    game = load_game(arguments.map)[0]
    game = replace(game, name=arguments.title or game.name)
    layout = _layout(game.layout, arguments)
    spare(arguments.output, "this game, its map or its board", [arguments.map, game.map, game.layout.board])
    view = view_for(game, layout, view_named(game))
    game.check_view(view.viewer)
    sheet = sheet_of(view, layout)
    viewer = None if arguments.sees is None else outlook(view, location_in(view, arguments.sees))
    with need_qt():
        from kakazu_gt.render import export as pictures
        from kakazu_gt.render.page import Page
        from kakazu_gt.render.shading import Shading
        from kakazu_gt.ui.own_board.loading import underlay_for
    pictures.start_qt()
    shading = None
    if viewer:
        shades = sight_shades(sight(board_of(view)).view(viewer, screens=screens_of(view)))
        shading = Shading(game.board.grid, shades, {viewer.hex}, dark=True, occupied=sheet.spreads.keys())
    marks = Marks(token=viewer and Token(viewer.hex.centre, "LOS"))
    try:
        underlay = underlay_for(layout, game.board)
    except BadInput as error:
        raise BadInput(f"{error} To do without the board, add --board ''.") from None
    size = pictures.export(Page(sheet, layout, underlay, shading, marks), arguments.output)
    for warning in cut_complexes(game):
        print(f"kakazu-gt: {warning}", file=sys.stderr)
    print(f"Wrote {arguments.output}: {size}.")
    return 0


def _layout(saved: Layout, arguments: Namespace) -> Layout:
    if arguments.dpi is not None and not COARSEST <= arguments.dpi <= FINEST:
        raise BadInput(f"--dpi must be from {COARSEST} to {FINEST}, not {arguments.dpi}.")
    keys = ("area", "side", "dpi", "legend", "north", "grey", "counters", "zones", "arrows")
    given = {key: getattr(arguments, key) for key in keys}
    if arguments.layers is not None:
        given["layers"] = tuple(name for name in arguments.layers.split(",") if name.strip())
    if arguments.width is not None:
        given["width"] = millimetres(arguments.width)
    if arguments.title is not None:
        given["title"] = bool(arguments.title)
    if arguments.board is not None:
        saved = replace(saved, board=arguments.board and str(Path(arguments.board)), fit=None, art=100)
    return replace(saved, **{key: value for key, value in given.items() if value is not None})
