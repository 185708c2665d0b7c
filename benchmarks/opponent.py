"""Play the shipped scenarios against a scripted American, with each defender on the same seeds.

Run it as `python -m benchmarks.opponent`. It fails on any stall, error or illegal action.
"""

import argparse
import gc
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import product
from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.progress import track
from scipy import stats

from benchmarks.self_play.games import BASELINE, DEFENDERS, Outcome, play
from kakazu_gt.files.records import save_record
from kakazu_gt.files.scenario_files import shipped_scenarios
from kakazu_gt.garbage import keep_sweeps_short

ALL = "All"


def main() -> int:
    given = _arguments()
    seeds = range(given.first_seed, given.first_seed + given.seeds)
    games = list(product(reversed(given.scenarios), (BASELINE, *given.defenders), seeds))  # Longest first.
    with ProcessPoolExecutor(given.jobs, initializer=keep_sweeps_short) as pool:
        playing = [pool.submit(_played, *game, given.save) for game in games]
        done = track(as_completed(playing), "Playing", len(games), console=Console(stderr=True))
        outcomes = [each.result() for each in done]
    print(report(outcomes))
    return int(any(each.illegal or not each.finished for each in outcomes))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = [each.id for each in shipped_scenarios()]
    rivals = [each for each in DEFENDERS if each != BASELINE]
    parser.add_argument("scenarios", nargs="*", default=shipped, help="ids or files; all four by default")
    parser.add_argument("--seeds", type=int, default=25, help="games of each scenario for each defender")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--defenders", nargs="+", choices=rivals, default=["steady"])
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes; one a core by default")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep each game there, to replay")
    return parser.parse_args()


def _played(scenario: str, defender: str, seed: int, folder: Path | None) -> Outcome:
    gc.collect()  # The last game's garbage is not to be swept in one of this game's reactions.
    outcome, record = play(scenario, defender, seed)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        save_record(record, folder / f"{Path(scenario).stem}-{defender}-{seed}.yaml", None)
    return outcome


def report(outcomes: Sequence[Outcome]) -> str:
    """The report is Markdown. Its intervals are of 95%: Wilson's for wins, and Student's for means."""
    outcomes = sorted(outcomes, key=lambda each: (each.scenario, each.defender, each.seed))
    groups: dict[tuple[str, str], list[Outcome]] = {}
    for each in outcomes:
        if each.finished:
            groups.setdefault((each.scenario, each.defender), []).append(each)
            groups.setdefault((ALL, each.defender), []).append(each)
    keys = sorted(groups, key=lambda key: (key[0] == ALL, key))
    results = [(*key, *_results(groups[key])) for key in keys]
    gains = [
        (scenario, defender, *_gains(groups[scenario, defender], groups.get((scenario, BASELINE), ())))
        for scenario, defender in keys
        if defender != BASELINE
    ]
    margins = ("Hexes denied", "Lead in CVP")
    times = ("Slowest reaction", "Slowest Player Turn", "CPU a game")
    parts = (
        _faults(outcomes),
        _table(("Scenario", "Defender", "Japanese wins", *margins, *times), results),
        "The gain over the baseline, seed by seed:",
        _table(
            ("Scenario", "Defender", "Wins gained, lost", "Sign test", "Win rate, points", *margins), gains
        ),
    )
    return "\n\n".join(parts)


def _faults(outcomes: Sequence[Outcome]) -> str:
    stalls, errors = sum(bool(each.stall) for each in outcomes), sum(bool(each.error) for each in outcomes)
    illegal, cpu = sum(len(each.illegal) for each in outcomes), sum(each.seconds for each in outcomes)
    found = f"{stalls} stalls, {errors} errors, {illegal} illegal actions"
    lines = [f"{len(outcomes)} games in {cpu:.0f} s of CPU: {found}."]
    for each in outcomes:
        faults = filter(None, (each.stall, each.error, *each.illegal))
        lines += (f"- {each.scenario}, {each.defender}, seed {each.seed}. {fault}" for fault in faults)
    return "\n".join(lines)


def _results(games: Sequence[Outcome]) -> tuple[str, ...]:
    wins = sum(each.won for each in games)
    low, high = stats.binomtest(wins, len(games)).proportion_ci(method="wilson")
    return (
        f"{wins} of {len(games)} ({low:.0%} to {high:.0%})",
        _mean([each.hexes for each in games]),
        _mean([each.vp for each in games]),
        f"{max(each.reaction for each in games):.2f} s",
        f"{max(each.player_turn for each in games):.2f} s",
        f"{fmean(each.seconds for each in games):.1f} s",
    )


def _gains(games: Sequence[Outcome], baselines: Sequence[Outcome]) -> tuple[str, ...]:
    """A seed counts only if both of its games were finished."""
    twins = {(each.scenario, each.seed): each for each in baselines}
    pairs = [(each, twin) for each in games if (twin := twins.get((each.scenario, each.seed)))]
    wins = [each.won - twin.won for each, twin in pairs]
    gained, lost = wins.count(1), wins.count(-1)
    return (
        f"{gained}, {lost} of {len(pairs)}",
        f"p = {stats.binomtest(gained, gained + lost).pvalue if gained + lost else 1:.2g}",
        _mean([100 * each for each in wins]),
        _mean([each.hexes - twin.hexes for each, twin in pairs]),
        _mean([each.vp - twin.vp for each, twin in pairs]),
    )


def _mean(values: Sequence[float]) -> str:
    if len(values) < 2:
        return f"{values[0]:+.1f}" if values else ""
    return f"{fmean(values):+.1f} ± {stats.t.ppf(0.975, len(values) - 1) * stats.sem(values):.1f}"


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


if __name__ == "__main__":
    raise SystemExit(main())
