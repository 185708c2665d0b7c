"""How the referee's LOS compares with a thread laid over the pixels of the KR or GT board.

.venv/bin/python -m pip install -e '.[benchmark]'
.venv/bin/python benchmarks/sight_accuracy.py path/to/bdKR
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from board_pixels import map_name, read_artwork
from board_sight import BoardSight, random_lines
from island_sight import IslandSight, island_lines

from kakazu_gt.files.maps import load_map
from kakazu_gt.game.location import Location
from kakazu_gt.rules.sight.findings import Verdict
from kakazu_gt.rules.sight.sight import sight


def report(what: str, outcomes: Sequence[bool]) -> None:
    print(f"{what}: {sum(outcomes)} of {len(outcomes)}, {sum(outcomes) / len(outcomes):.2%}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the referee's LOS against the board.")
    parser.add_argument("archive", type=Path, help="VASL's bdKR or bdGT, version 1.0")
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=5, help="the margins were fitted on seeds 1, 3 and 4")
    parser.add_argument("--own-spill-blocks", action="store_true", help="judge without B10.2's exception")
    options = parser.parse_args()
    board = load_map(map_name(options.archive))
    judge_type, lines = (IslandSight, island_lines) if board.islands else (BoardSight, random_lines)
    judge = judge_type(board, read_artwork(options.archive, board), options.own_spill_blocks).judge
    pairs = [
        (sight(board).line(Location(one), Location(other)), judge(one, other))
        for one, other in lines(board, options.count, options.seed)
    ]
    firm = [(ours, truth) for ours, truth in pairs if not truth.fragile]
    sure = [(ours, truth) for ours, truth in firm if ours.verdict is not Verdict.CLOSE]
    close = [(ours, truth) for ours, truth in firm if ours.verdict is Verdict.CLOSE]
    report("flipped by a 2 px shift", [truth.fragile for _, truth in pairs])
    report("close calls", [ours.verdict is Verdict.CLOSE for ours, _ in pairs])
    report("  among clear lines", [ours.verdict is Verdict.CLOSE for ours, truth in pairs if truth.clear])
    report("  whose likely result is right", [ours.likely_clear == truth.clear for ours, truth in close])
    report("wrong confident verdicts", [ours.likely_clear != truth.clear for ours, truth in sure])
    report("  among clear lines", [not ours.likely_clear for ours, truth in sure if truth.clear])
    both_clear = [
        (ours.hindrance, truth.hindrance) for ours, truth in sure if ours.likely_clear and truth.clear
    ]
    report("Hindrance within our range", [ours.least <= true <= ours.most for ours, true in both_clear])


if __name__ == "__main__":
    main()
