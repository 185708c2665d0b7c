"""Make the screenshots in docs/images again: `.venv/bin/python packaging/screenshots.py`."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication, QWidget

from kakazu_gt.ui.application import start_application
from kakazu_gt.ui.design.export_dialog import ExportDialog
from kakazu_gt.ui.referee_tabs import FIRE, SITING
from kakazu_gt.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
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
CARD = """format: 1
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


def save(window: Window, name: str, part: QWidget | None = None) -> None:
    window.view.repaint()
    while not window.view.sharp:
        QApplication.processEvents()
    path = IMAGES / f"{name}.png"
    (part or window).grab().save(str(path))
    with Image.open(path) as image:
        image.convert("RGB").save(path, optimize=True)
    window.hide()


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["KAKAZU_GT_HOME"] = home
        start_application()
        save(opened("KR", "squad", "H8", "H10", "E5:Q14"), "kakazu-ridge")
        save(opened("GT", "m3-light", "P17", "M17", "H13:R22"), "gavutu")
        window = opened("KR", "squad", "R11", "X4", "K3:AA15")
        window.referee.swap_tool()
        save(window, "sight")
        window = opened("KR", "squad", "I5", "J7", "E3:M12")
        window.commands["example"].trigger()
        QApplication.processEvents()
        grid = window.planner.board.grid
        window.planner.select(grid.hex("H6"))
        window.planner.point_at(grid.hex("I7"))
        window.view.frame(grid.area("F4:L11"))
        save(window, "game")
        Path(home, "shot.yaml").write_text(SHOT, encoding="utf-8")
        window = opened(str(Path(home, "shot.yaml")), "squad", "H9", "H10", "E7:L13")
        window.tool_manager.tool.click(grid.hex("H10"))
        save(window, "combat")
        window = opened("KR", "squad", "K11", "K10", "E3:Q13")
        window.referee.swap_tool(SITING)
        save(window, "siting")
        window = opened("KR", "squad", "H6", "H6", "E3:M13")
        window.commands["example"].trigger()
        QApplication.processEvents()
        window.commands["umpire"].trigger()
        window.referee.swap_tool(FIRE)
        window.referee.fire.kind.setCurrentIndex(3)
        window.planner.select(grid.hex("I7"))
        save(window, "spigot")
        save(opened("GT", "lcv", "S18", "O18", "L14:V22"), "landing")
        window = opened("KR", "squad", "H8", "H8", "E3:M13")
        Path(home, "card.yaml").write_text(CARD, encoding="utf-8")
        window.file_commands.open(str(Path(home, "card.yaml")))
        window.export()
        dialog = window.findChild(ExportDialog)
        QApplication.processEvents()
        dialog.show_preview()
        QApplication.processEvents()
        save(window, "export", dialog)


if __name__ == "__main__":
    main()
