"""Where a game's counters lie: in a pile in each hex, or in the tray of a complex."""

from collections.abc import Sequence
from dataclasses import replace

from kakazu_gt.board import Board
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter, with_weapons
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.blasts import blasts_of
from kakazu_gt.overlays.captions import labels_of
from kakazu_gt.overlays.caves import cave_marks, layer_of
from kakazu_gt.overlays.counter_faces import entry_of
from kakazu_gt.overlays.faces import (
    GREY,
    RED,
    Acquisition,
    CaveMark,
    Face,
    LaneMark,
    Livery,
    Pile,
    Spread,
    Tag,
    Tray,
)
from kakazu_gt.rules.caves.complexes import complexes_in, occupants
from kakazu_gt.rules.combat.ordnance.gun_crews import holder_of

MOST_STRIPS = 4
_OUTWARDS = ((0, -1), (0.87, -0.5), (0.87, 0.5), (0, 1), (-0.87, 0.5), (-0.87, -0.5))
_LEADER, _BROKEN = Tag("LDR", "#1d3461", "LDR"), Tag("BRK", RED, "BRK", hollow=True)
_COLLAPSED, _DISABLED = Tag("ELIM", GREY), Tag("OUT", RED, hollow=True)
_VEHICLE, _WEAPON = Tag("VEH", GREY, "VEH"), Tag("SW", "#20241c", "SW")


class Spreader:
    """A spreader lays out one view after another, and works again only on the hexes that have changed."""

    def __init__(self) -> None:
        self._board: Board | None = None
        self._known: dict[Hex, tuple[list[Counter], list[Cave], Spread]] = {}

    def spreads(self, view: View) -> dict[Hex, Spread]:
        before = self._known if view.board is self._board else {}
        self._board, self._known = view.board, {}
        marks, spreads = cave_marks(view), {}
        for hex in {*view.stacks, *marks}:
            counters = view.stacks.get(hex, [])
            caves = [each for each in view.caves if each.hex == hex] if hex in marks else []
            if hex in before and before[hex][:2] == (counters, caves):
                spread = before[hex][2]
            else:
                spread = _spread(view.board, counters, caves, marks.get(hex, []))
            self._known[hex] = counters, caves, spread
            if spread.pile or spread.trails or spread.caves:
                spreads[hex] = spread
        for near, far in (ends for each in view.tunnels for ends in (each, each[::-1])):
            spread = spreads.get(near.hex, Spread())
            spreads[near.hex] = replace(spread, tunnels=(*spread.tunnels, far.hex))
        for hex, label in labels_of(view).items():
            spreads[hex] = replace(spreads.get(hex, Spread()), label=label)
        for at, fp in sorted(view.residual, key=lambda each: each.fp):
            spreads[at.hex] = replace(spreads.get(at.hex, Spread()), residual_fp=fp)
        for weapon in with_weapons(view.counters):
            if held := weapon.gunnery.acquired:
                letter = (holder_of(view, weapon) or weapon).letter
                spread = spreads.get(held.at.hex, Spread())
                acquisitions = (*spread.acquisitions, Acquisition(held.drm, letter))
                spreads[held.at.hex] = replace(spread, acquisitions=acquisitions)
        for lane in view.fire_lanes:
            for hex in lane.hexes:
                spread = spreads.get(hex, Spread())
                spreads[hex] = replace(spread, lanes=(*spread.lanes, LaneMark(lane.origin, lane.fp_in(hex))))
        for hex, blast in blasts_of(view):
            spread = spreads.get(hex, Spread())
            spreads[hex] = replace(spread, blasts=(*spread.blasts, blast))
        return spreads


def spreads_of(view: View) -> dict[Hex, Spread]:
    return Spreader().spreads(view)


def trays_of(view: View) -> list[Tray]:
    """A complex has a tray if the viewer knows of something in it."""
    trays = []
    for complex in complexes_in(view):
        if inside := occupants(view, complex.location):
            layer = layer_of(view, complex)
            title = next(iter(layer.captions.values()))
            # All in a complex is hidden (G11.3), so its tray need not show that on each counter.
            entries = (entry_of(each, view.board) for each in inside)
            plain = tuple(each._replace(face=each.face._replace(hidden=False)) for each in entries)
            trays.append(
                Tray(title, layer.colour, complex.location.hex, tuple(each.id for each in inside), plain)
            )
    return trays


def _spread(
    board: Board, counters: Sequence[Counter], caves: Sequence[Cave], marks: Sequence[CaveMark]
) -> Spread:
    flat = (Kind.TRAIL_BREAK, Kind.LABEL)
    piled = [each for each in counters if each.kind not in flat and each.location.place is not Place.COMPLEX]
    spread = Spread(
        trails=tuple(each.trail for each in counters if each.kind is Kind.TRAIL_BREAK),
        smoky=any(each.hindrance and not each.location.underground for each in counters),
        caves=tuple(marks),
    )
    if not piled:
        return spread
    head = max(piled, key=_prominence)
    rest = sorted((each for each in piled if each is not head), key=_row)
    entries = tuple(entry_of(each, board) for each in (*rest, head))
    # The pile covers the arches, so a cave has a strip too, unless it is a plain one that is occupied.
    manned = {each.location for each in piled}
    with_strips = [each for each in caves if each.location not in manned or each.mortar or each.primary]
    faces = [*map(_cave_strip, with_strips), *(each.face for each in entries)]
    return replace(spread, pile=_pile(faces, head), entries=entries)


def _cave_strip(cave: Cave) -> Face:
    text = "Mortar" if cave.mortar else "Primary" if cave.primary else "Cave"
    tags = tuple(
        tag for tag, applies in ((_COLLAPSED, cave.eliminated), (_DISABLED, cave.disabled)) if applies
    )
    return Face(Livery.FORTIFICATION, "", text, hidden=cave.hidden, cave=cave.mouth.side, tags=tags)


def _prominence(counter: Counter) -> tuple[int, ...]:
    """The most prominent counter of a hex is drawn whole."""
    return (
        not counter.is_marker,
        not counter.location.underground,
        counter.is_carrier,
        counter.is_vehicle,
        counter.kind is Kind.GUN,
        counter.is_unit,
        counter.half_squads,
        len(counter.load),
    )


def _row(counter: Counter) -> tuple[object, ...]:
    """Markers come first, and then each cave. Passengers come last, next to their craft."""
    at = counter.location
    place = (not at.underground, at.place is Place.ABOARD, at.mouth)
    return (not counter.is_marker, *place, counter.side or "", not counter.is_leader)


def _pile(faces: Sequence[Face], head: Counter) -> Pile:
    *strips, top = faces
    if len(strips) > MOST_STRIPS:
        ranked = sorted(range(len(strips)), key=lambda number: _weight(strips[number]), reverse=True)
        shown, rest = sorted(ranked[: MOST_STRIPS - 1]), ranked[MOST_STRIPS - 1 :]
        strips = [_summary([strips[number] for number in rest]), *(strips[number] for number in shown)]
    return Pile(top, tuple(strips), (0, 0) if strips else _offset(head))


def _weight(face: Face) -> tuple[bool, ...]:
    """In a tall pile, the strips that weigh most are kept."""
    return _is_vehicle(face), face.leader, face.broken, bool(face.load), bool(face.letter)


def _is_vehicle(face: Face) -> bool:
    return face.facing is not None and bool(face.letter)


def _summary(faces: Sequence[Face]) -> Face:
    """One strip counts those that have none of their own, and says what matters among them."""
    found = {
        _VEHICLE: any(map(_is_vehicle, faces)),
        _LEADER: any(each.leader for each in faces),
        _BROKEN: any(each.broken for each in faces),
        _WEAPON: any(each.load for each in faces),
    }
    return Face(
        Livery.PLAIN, "", f"+{len(faces)}", tags=tuple(tag for tag, is_there in found.items() if is_there)
    )


def _offset(counter: Counter) -> tuple[float, float]:
    """A lone counter is drawn towards the hexside that it is at."""
    if counter.bypassing is not None:
        return _towards(counter.bypassing, 0.3)
    if counter.beached_across is not None:
        return _towards(counter.beached_across, 0.2)
    return _towards(counter.facing, 0.16) if counter.location.place in (Place.CREST, Place.CLIMB) else (0, 0)


def _towards(side: int, share: float) -> tuple[float, float]:
    return _OUTWARDS[side][0] * share, _OUTWARDS[side][1] * share
