"""Scenes that are arranged by hand, each to show one tool or rule."""

import os
import tempfile
from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QWidget

from kakazu_gt.files.scenario_files import find_scenario
from kakazu_gt.ui.design.card_dialog import CardDialog
from kakazu_gt.ui.design.export_dialog import ExportDialog
from kakazu_gt.ui.referee_tabs import FIRE, SITING
from kakazu_gt.ui.window import Window

SHOT = """format: 2
map: KR
turn: 2
phase: prep_fire
view: american
units:
  - {side: american, type: army-1st-squad, hex: H9, carries: [{type: us-mmg}]}
  - {side: american, type: us-leader-9-1, hex: H9}
  - {side: american, type: army-1st-squad, hex: F9}
  - {side: american, type: army-1st-squad, hex: H7, broken: true, dm: true}
  - {side: japanese, type: japanese-1st-squad, hex: H10}
  - {side: japanese, type: japanese-1st-hs, hex: H10}
  - {side: japanese, type: japanese-1st-squad, hex: J11, concealed: true}
"""
TANK = """format: 2
map: KR
turn: 2
phase: prep_fire
view: american
units:
  - {side: american, type: m4, hex: H8, facing: H9/G9}
  - {side: american, type: army-1st-squad, hex: F8}
  - {side: american, type: army-1st-squad, hex: I9, carries: us-mmg}
  - {side: japanese, type: japanese-1st-squad, hex: H10}
  - {side: japanese, type: japanese-1st-hs, hex: G10}
  - {side: japanese, type: japanese-1st-squad, hex: J11, concealed: true}
"""
MISSION = """format: 2
map: KR
turn: 2
phase: prep_fire
view: american
scenario: {american: {oba: [{calibre: 105, registered: H10}]}}
units:
  - {side: american, type: us-leader-8-0, hex: H8, carries: us-radio}
  - {side: american, type: army-1st-squad, hex: H8}
  - {side: american, type: army-1st-squad, hex: F8}
  - {side: japanese, type: japanese-1st-squad, hex: H10}
  - {side: japanese, type: japanese-1st-hs, hex: G10}
  - {side: japanese, type: japanese-1st-squad, hex: J11, concealed: true}
"""
DESIGN = """format: 1
map: KR
name: Up the West End
complexes: [West, Saddle]
zones:
  - {kind: play, hexes: "C3:U15"}
  - {kind: entry, side: american, hexes: "F3, G3, H3, I3, J3, K3"}
  - {kind: victory, name: The crest, hexes: "P11-12, Q11-12"}
arrows: [{from: H4, to: H8, side: american}]
export: {layers: "grid, names, west, saddle", width: 180mm, dpi: 300, title: yes, legend: yes, north: yes}
"""


def opened(map: str, unit: str, start: str, target: str, area: str) -> Window:
    window = Window(map)
    window.resize(1366, 740)
    window.show()
    QApplication.processEvents()
    grid = window.planner.board.grid
    window.referee.movement.form.pick(unit)
    window.planner.select(grid.hex(start))
    window.planner.point_at(grid.hex(target))
    window.view.frame(grid.area(area))
    return window


def written(game: str) -> str:
    with tempfile.NamedTemporaryFile(suffix=".yaml", dir=os.environ["KAKAZU_GT_HOME"], delete=False) as file:
        file.write(game.encode())
    return file.name


def click(window: Window, hex: str) -> None:
    window.tool_manager.tool.click(window.planner.board.grid.hex(hex))


def example(start: str, target: str, area: str) -> Window:
    window = opened("KR", "squad", start, target, area)
    window.commands["example"].trigger()
    QApplication.processEvents()
    return window


def sight() -> Window:
    window = opened("KR", "squad", "S11", "X4", "N3:AA13")
    window.referee.swap_tool()
    return window


def game() -> Window:
    window = example("I5", "J7", "E3:M12")
    grid = window.planner.board.grid
    window.planner.select(grid.hex("H6"))
    window.planner.point_at(grid.hex("I7"))
    window.view.frame(grid.area("F4:L11"))
    return window


def shot(game: str, firer: str, area: str) -> Window:
    window = opened(written(game), "squad", firer, "H10", area)
    click(window, "H10")
    return window


def mission() -> Window:
    window = opened(written(MISSION), "squad", "H8", "H10", "E7:L13")
    panel = window.modes.play_panel
    panel.due.followed.emit("0")
    panel.selection.options.buttons["Fire for effect: 105mm battery 1"].click()
    click(window, "H10")
    return window


def siting() -> Window:
    window = opened("KR", "squad", "K11", "K10", "E3:Q13")
    window.referee.swap_tool(SITING)
    return window


def spigot() -> Window:
    window = example("H6", "H6", "E3:M13")
    window.commands["umpire"].trigger()
    window.referee.swap_tool(FIRE)
    window.referee.fire.kind.setCurrentText("Spigot mortar (KR 5)")
    window.planner.select(window.planner.board.grid.hex("I7"))
    window.view.frame(window.planner.board.grid.area("E4:M12"))
    return window


def export() -> ExportDialog:
    window = opened("KR", "squad", "H8", "H8", "E3:M13")
    window.file_commands.open(written(DESIGN))
    window.export()
    dialog = window.findChild(ExportDialog)
    QApplication.processEvents()
    dialog.show_preview()
    return dialog


def card() -> CardDialog:
    window = opened(str(find_scenario("knob-and-saddle")), "squad", "H8", "H8", "E3:M13")
    window.show_card()
    dialog = window.findChild(CardDialog)
    dialog.resize(860, 1240)
    QApplication.processEvents()
    dialog.show_preview()
    return dialog


SCENES: dict[str, Callable[[], QWidget]] = {
    "gavutu": lambda: opened("GT", "m3-light", "P17", "M17", "H13:R22"),
    "sight": sight,
    "game": game,
    "combat": lambda: shot(SHOT, "H9", "E7:L13"),
    "tank": lambda: shot(TANK, "H8", "E7:L13"),
    "mission": mission,
    "siting": siting,
    "spigot": spigot,
    "landing": lambda: opened("GT", "lcv", "S18", "O18", "L14:V22"),
    "export": export,
    "card": card,
}
