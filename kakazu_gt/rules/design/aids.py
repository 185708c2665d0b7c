"""How soon each hex can be reached, and how many cave sites see it."""

from collections import Counter as Tally
from collections.abc import Iterator, Set
from dataclasses import replace
from itertools import chain, count

from kakazu_gt.board import Board, Terrain
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.units import Infantry, Mover, Pace
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.cave_sites import cave_sites, in_arc
from kakazu_gt.rules.movement import referee_for
from kakazu_gt.rules.movement.climbing import CLIMBING
from kakazu_gt.rules.movement.reach import search
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Gear, Position, Route, Step
from kakazu_gt.rules.movement.swimming import SWIMMING
from kakazu_gt.rules.position.watching import FURTHEST
from kakazu_gt.rules.sight.sight import sight


def earliest_turns(
    board: Board, mover: Mover, house: HouseRules, entry: Set[Hex], area: Set[Hex]
) -> dict[Hex, int]:
    """The unit pays to enter the zone on turn 1, and passes every check.

    Infantry also advances each turn, but does not Double Time, Climb or Swim.
    """
    advancer = None
    if isinstance(mover, Infantry):
        advancer = referee_for(board, replace(mover, pace=Pace.ADVANCE), house)
        mover = replace(mover, double_time=False)
    referee = referee_for(board, mover, house)
    starts = [route for hex in entry & area for route in _entering(referee, Location(hex))]
    turns, seen = dict[Hex, int](), set[Position]()
    for turn in count(1):
        ends = _phase(referee, starts, area) - seen
        if advancer:
            ends |= _phase(advancer, [Route(each) for each in ends], area) - seen
        if not ends - {each.position for each in starts if turn > 1}:
            break
        for position in ends:
            turns.setdefault(position.location.hex, turn)
        # A hex reached by advancing has yet to be moved on from, and advanced from.
        seen |= {each.position for each in starts if turn > 1}
        starts = [Route(each) for each in ends - seen]
    return turns


def cave_views(board: Board, area: Set[Hex], tally: Tally[Hex]) -> Iterator[float]:
    """The sites that see each hex, out to 16, are counted into `tally`.

    The share done is yielded after each site.
    """
    sites, judge = [each for each in cave_sites(board) if each.hex in area], sight(board)
    for done, site in enumerate(sites, 1):
        near = (
            hex
            for hex in area
            if abs(hex.column - site.hex.column) <= FURTHEST and in_arc(board, site, hex.centre)
        )
        tally.update(
            hex
            for hex in near
            if hex.range_to(site.hex) <= FURTHEST and judge.line(site, Location(hex), False).likely_clear
        )
        yield done / len(sites)


def _entering(referee: Referee, at: Location) -> list[Route]:
    swims = isinstance(referee.mover, Infantry) and referee.board.has(at.hex, Terrain.DEEP_OCEAN)
    if swims or referee.cannot_stand(at):
        return []
    starts = [each._replace(gear=Gear.FORWARD) for each in referee.starts(at)]
    ruling = referee.rulings(starts[0], referee.survey.within(at))[0]
    return [Route(each, min(ruling.cost, referee.limits.most(False)), by_road=False) for each in starts]


def _phase(referee: Referee, starts: list[Route], area: Set[Hex]) -> set[Position]:
    def steps(origin: Position) -> list[Step]:
        plain = (each for each in referee.promising(origin) if each.ruling.way not in (CLIMBING, SWIMMING))
        return [each for each in plain if each.to.location.hex in area]

    limits, on_foot = referee.limits, isinstance(referee.mover, Infantry)
    far = search(steps, starts, limits.most(False), limits.most(True), safer_too=False)
    # Infantry that makes a Minimum Move is pinned, so its advance does as much.
    whole = (each.then(step) for each in starts for step in steps(each.position))
    whole = (each for each in whole if not on_foot or each.takes_all or not limits.most(False))
    legal = (each for each in chain(far, whole) if not each.step or limits.judge(each).mode is not None)
    return {each.position for each in legal if not (on_foot and each.location.place is Place.BYPASS)}
