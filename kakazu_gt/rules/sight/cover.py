"""The TEM that a target has against Direct Fire along a line."""

from collections.abc import Sequence

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.game.location import Location, Place
from kakazu_gt.hexgrid import Hexside
from kakazu_gt.hexgrid.lines import Chord, line
from kakazu_gt.rules import chart, readings
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.ruling import Term, drm
from kakazu_gt.rules.sight.sight import Sight

_BARRIER_TEM = {Feature.WALL: 2, Feature.HEDGE: 1}


def target_tem(sight: Sight, firer: Location, target: Location, also: Sequence[Term] = ()) -> list[Term]:
    """Each TEM that the target could claim, the best first. They do not add up (B9.31, B10.31)."""
    if firer.hex == target.hex:
        return _in_hex(sight, target, None, 0)
    thread = sight.thread(firer, target)
    above = thread.level(firer) - thread.level(target)
    steepness = max(0, above - thread.range)  # B9.33
    facing_fire = line(target.hex, firer.hex)[0].chord
    terms = [
        *also,
        *_in_hex(sight, target, facing_fire, steepness),
        *_barriers(sight, firer, target, facing_fire, steepness),
        *_crest(sight, firer, target, facing_fire, steepness),
    ]
    terms = sorted((each for each in terms if each.amount > 0), key=lambda each: -each.amount)
    on_pier = survey(sight.board).ground(target).pier
    if not terms and above < 0 and (thread.range == 1 or not on_pier):
        return [drm(1, "Height Advantage", "G13.72" if on_pier else "B10.31")]
    return terms


def _in_hex(sight: Sight, target: Location, chord: Chord | None, steepness: int) -> list[Term]:
    board, ground = sight.board, survey(sight.board).ground(target)
    side = chord.side_out if chord else None
    crossed = frozenset() if side is None else board.features(target.hex, target.hex.neighbour(side))
    terms = []
    for kind, cover in chart.COVER.items():
        if kind not in ground.terrain or not cover.tem:
            continue
        if ground.sunk and ground.gorge and kind in chart.RIM_GROWTH and Feature.GULLY in crossed:
            continue  # B33.13: seen along its floor, the Gorge is Open Ground.
        if kind is Terrain.BRIDGE and Feature.ROAD in crossed and chord and chord.down_the_row:
            continue  # B6.31: so is a bridge, seen along its road.
        low = kind in (Terrain.SHELLHOLES, Terrain.BRIDGE)
        why = "shellholes, for Infantry in them" if kind is Terrain.SHELLHOLES else kind.words
        terms.append(drm(cover.tem - low * steepness, why, chart.TEM_RULES.get(kind, cover.rule)))
    return terms


def _barriers(sight: Sight, firer: Location, target: Location, chord: Chord, steepness: int) -> list[Term]:
    board, hex, level = sight.board, target.hex, survey(sight.board).level(target)
    beyond = [hex.neighbour(side) for side in chord.sides_out]
    hexsides = [Hexside.between(hex, other) for other in beyond]
    if len(beyond) == 2:  # B9.3: one along the hexspine serves too.
        hexsides.append(Hexside.between(*beyond))
    terms = []
    for hexside in hexsides:
        features = board.features(*hexside)
        for feature in features & _BARRIER_TEM.keys():
            levels = {board.levels[each] for each in hexside}
            if level < max(levels):  # B9.62: a Hillside wall is no help to the lower unit.
                continue
            why = f"the {feature} on {hexside}" + (", less for fire from above" if steepness else "")
            why += ", unless the firer has Wall Advantage" if firer.hex in hexside else ""
            why += ", unless it is moving through the gap" if Feature.ROAD in features else ""
            reading = readings.HILLSIDE_WALL if len(levels) > 1 else None
            terms.append(
                drm(_BARRIER_TEM[feature] - steepness, why, "B9.33" if steepness else "B9.3", reading)
            )
    return terms


def _crest(sight: Sight, firer: Location, target: Location, chord: Chord, steepness: int) -> list[Term]:
    """B20.92: across its three front hexsides, from a firer who cannot see the floor."""
    if target.place is not Place.CREST or sight.line(firer, Location(target.hex)).likely_clear:
        return []
    ground = survey(sight.board)
    fronts = {(middle + turn) % 6 for middle in ground.crest_sides(target.hex) for turn in (-1, 0, 1)}
    if (fronts - ground.gully_sides(target.hex)).isdisjoint(chord.sides_out):
        return []
    return [drm(2 - steepness, "Crest status, if it faces this fire", "B20.92")]
