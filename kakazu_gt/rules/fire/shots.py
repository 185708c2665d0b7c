"""Infantry fire along a line of sight, and KR 4's share for the caves beside the target."""

from collections.abc import Sequence
from math import ceil, prod
from typing import NamedTuple

from kakazu_gt.board import Terrain
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.dice import Dice, roll
from kakazu_gt.game.location import Location, Place, location_words
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.game.units import InfantryType
from kakazu_gt.rules.fire.exposure import Exposure, exposure_drms
from kakazu_gt.rules.fire.ift import Attack, Factor
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.landing.status import sniper_prompt
from kakazu_gt.rules.play import Refusal
from kakazu_gt.rules.play.cover import tem_in
from kakazu_gt.rules.readings import SAME_DR
from kakazu_gt.rules.ruling import Note, Term, drm
from kakazu_gt.rules.sight.findings import LineOfSight


class Shot(NamedTuple):
    fp: float
    normal_range: int
    other_drm: int = 0
    area_fire: bool = False
    advancing: bool = False
    led: bool = False
    firers: Sequence[Counter] = ()
    exposure: Exposure = Exposure.NONE


def eligible(view: Game, target: Location) -> list[Cave]:
    """The other revealed caves of the target's hex, level and Covered Arc (KR 4)."""
    if view.board.rules != "KR" or target.place is not Place.CAVE:
        return []
    return [
        cave
        for cave in view.caves
        if not (cave.hidden or cave.eliminated or cave.location == target)
        and (cave.hex, cave.mouth.side, cave.mouth.rise) == (target.hex, target.mouth.side, target.mouth.rise)
    ]


def must_see(view: Game, line: LineOfSight) -> None:
    cave = view.cave_at(line.to)
    if cave and cave.hidden:
        raise Refusal(Note("A hidden cave cannot be a target", "G11.81"))
    if not line.likely_clear:
        raise Refusal(Note(f"No LOS: {line.reason.why[0].lower()}{line.reason.why[1:]}", line.reason.rule))


def protection(view: Game, line: LineOfSight, target: Location) -> list[Term]:
    """The best TEM, and the Hindrances."""
    cave, hindrance = view.cave_at(target), line.hindrance.likely
    exposed = [drm(-2, "Hazardous Movement, at the mortar", "KR5.2")] * bool(cave and cave.preparing)
    return [
        *tem_in(view, line.origin, target)[:1],
        *[drm(hindrance, "Hindrance", "A6.7")] * bool(hindrance),
        *exposed,
    ]


def small_arms(view: Game, line: LineOfSight, shot: Shot) -> list[Attack]:
    """On the target, and then on each eligible cave."""
    must_see(view, line)
    if line.range > 2 * shot.normal_range:
        raise Refusal(Note(f"Range {line.range} is over twice its Normal Range", "A7.22"))
    if view.board.has(line.origin.hex, Terrain.DEEP_OCEAN):
        raise Refusal(Note("Neither swimmers nor Passengers can fire", "E6.3"))
    level, wades = survey(view.board).level, survey(view.board).ground(line.origin).ocean
    point_blank = line.origin != line.to and line.range <= 1 and level(line.to) - level(line.origin) <= 1
    cases = (
        (line.origin == line.to, 3, "in the same Location", "A7.21"),
        (point_blank, 2, "Point Blank", "A7.21"),
        (line.range > shot.normal_range, 0.5, "long range", "A7.22"),
        (wades, 0.5, "Wading", "G13.421"),
        (view.board.has(line.origin.hex, Terrain.MARSH), 0.5, "from marsh", "B16.32"),
        (_concealed(view, line.to), 0.5, "a concealed target", "A7.23"),
        (any(each.has(Status.PINNED) for each in shot.firers), 0.5, "pinned", "A7.8"),
        (shot.area_fire, 0.5, "Area Fire", "A7.23"),
        (shot.advancing, 0.5, "Advancing Fire", "A7.24"),
    )
    factors = tuple(Factor(times, Note(why, rule)) for applies, times, why, rule in cases if applies)
    if shot.advancing and line.range <= shot.normal_range:
        factors += _assault_fire(shot.firers, prod(each.times for each in factors))
    other = exposure_drms(view, line.to, shot.exposure, protection(view, line, line.to))
    other += [drm(shot.other_drm, "your other DRM", "A7.3")] * bool(shot.other_drm)
    other += [drm(1, "CX", "A4.51")] * any(each.has(Status.CX) for each in shot.firers)
    half = Factor(0.5, Note("a cave beside the target", "KR4", SAME_DR))
    targets = [(line.to, factors), *((cave.location, (*factors, half)) for cave in eligible(view, line.to))]
    return [
        Attack(
            location_words(view.board, at),
            shot.fp,
            times,
            (*protection(view, line, at), *other),
            cowers=not shot.led,
        )
        for at, times in targets
    ]


def _assault_fire(firers: Sequence[Counter], times: float) -> tuple[Factor, ...]:
    """Each squad with underlined FP adds one, and rounds its own up (A7.36)."""
    types = (each.type for each in firers if isinstance(each.type, InfantryType))
    shares = [each.firepower * times for each in types if "FP" in each.underlined]
    plus = sum(ceil(each) + 1 - each for each in shares)
    return (Factor(1, Note("Assault Fire, rounded up", "A7.36"), plus),) * bool(shares)


def prep_fired(game: Game, ids: Sequence[int]) -> Game:
    """So that they do not move this turn (A3.2)."""
    if not game.turn or game.phase is not Phase.PREP_FIRE:
        return game
    firers = {id: game.counters[id] for id in ids}
    return game.changed(
        {
            id: each.marked(Status.FIRED)
            for id, each in firers.items()
            if each.side is game.player and Status.FIRED in each.statuses
        }
    )


def _concealed(view: Game, target: Location) -> bool:
    """In a cave, concealment halves nothing (G11.812)."""
    if target.underground:
        return False
    there = [
        each for each in view.stacks.get(target.hex, ()) if each.is_unit and not each.location.underground
    ]
    return bool(there) and all(each.has(Status.CONCEALED, Status.HIDDEN) for each in there)


def resolve(game: Game, title: str, attacks: Sequence[Attack], dice: Dice) -> Game:
    """One DR serves for all."""
    game, faces = roll(game, f"{title}, on the IFT", 2, dice)
    for attack in attacks:
        game = game.noted(f"{title}. {attack.told(faces)}")
    return sniper_prompt(game, faces)
