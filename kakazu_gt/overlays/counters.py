"""A game's counters, as they look and where they lie."""

from collections.abc import Sequence

from kakazu_gt.board import Board
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import FORTIFICATIONS, MACHINE_GUNS, GunType, Kind, WeaponKind, WeaponType
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType, Quality, Service, Size, UnitType, VehicleType
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import DIRECTIONS, Hex
from kakazu_gt.overlays.caves import cave_marks
from kakazu_gt.overlays.faces import Face, Livery, Pile, Spread, Tag
from kakazu_gt.rules.landing.shore import fanatic, swimming, wading
from kakazu_gt.rules.ruling import points_text

_RED, _AMBER, _BLUE, _BROWN, _GREY = "#c81e1e", "#b45309", "#14509e", "#6b4a22", "#3f4650"
_TEAL = "#00695c"
_STATUS_TAGS = {
    Status.CONCEALED: Tag("?", _GREY),
    Status.PINNED: Tag("PIN", _RED),
    Status.IMMOBILIZED: Tag("IMM", _RED),
    Status.MIRED: Tag("MIRE", _RED),
    Status.BOGGED: Tag("BOG", _RED),
    Status.AGROUND: Tag("AGRD", _RED),
    Status.RECALLED: Tag("RECALL", _RED),
    Status.UNARMED: Tag("UNARM", _RED),
    Status.CAPTURED: Tag("CAPT", _GREY),
    Status.BEACHED: Tag("BEACH", _BROWN),
    Status.STOPPED: Tag("PIER", _BROWN),
    Status.WOUNDED: Tag("WND", _RED),
    Status.CX: Tag("CX", _AMBER),
    Status.TI: Tag("TI", _AMBER),
    Status.FIRED: Tag("FIRE", _AMBER),
    Status.BUTTONED_UP: Tag("BU", _GREY),
    Status.IN_REVERSE: Tag("REV", _BLUE),
    Status.IN_MOTION: Tag("MOT", _BLUE),
}
_PLACE_TAGS = {
    Place.CREST: "CREST",
    Place.UNDER: "UNDER",
    Place.BYPASS: "VBM",
    Place.CLIMB: "CLIMB",
    Place.ENTRENCHED: "DUG IN",
    Place.PILLBOX: "INSIDE",
    Place.WIRE: "WIRE",
    Place.OFF_MAP: "OFF MAP",
    Place.CAVE: "CAVE",
    Place.COMPLEX: "COMPLEX",
    Place.TUNNEL: "TUNNEL",
    Place.ABOARD: "ABOARD",
}
_GRADES = {
    Quality.ELITE: "E",
    Quality.FIRST_LINE: "1",
    Quality.SECOND_LINE: "2",
    Quality.GREEN: "G",
    Quality.CONSCRIPT: "C",
}
_MEN = {Size.SQUAD: "three", Size.HALF_SQUAD: "two", Size.CREW: "crew", Size.LEADER: "one", Size.HERO: "one"}
_SHORT = {Kind.WOODEN_RUBBLE: "Wood", Kind.STONE_RUBBLE: "Stone", Kind.AT_MINES: "A-T"}
_SHORT |= {Kind.TRAIL_BREAK: "TB", Kind.UNKNOWN: ""}
_OUTWARDS = ((0, -1), (0.87, -0.5), (0.87, 0.5), (0, 1), (-0.87, 0.5), (-0.87, -0.5))
_RIM = ((-0.47, 0.06), (0.5, -0.2), (-0.2, 0.46), (0.14, 0.46))


def spreads_of(view: View) -> dict[Hex, Spread]:
    spreads = {hex: _spread(view.board, counters) for hex, counters in view.stacks.items()}
    for hex, marks in cave_marks(view).items():
        spread = spreads.setdefault(hex, Spread())
        spread.caves = marks
        spread.piles = [pile._replace(size=min(pile.size, 0.75)) for pile in spread.piles]
    for near, far in (ends for each in view.tunnels for ends in (each, each[::-1])):
        spreads.setdefault(near.hex, Spread()).tunnels.append(far.hex)
    return spreads


def face_of(counter: Counter, board: Board | None = None) -> Face:
    """Given the board, a face shows what the shore does to its counter."""
    type = counter.type
    face = Face(
        _livery(counter),
        "",
        _short_name(type),
        facing=counter.facing if counter.faces else None,
        broken=counter.has(Status.BROKEN),
        hidden=counter.has(Status.HIDDEN),
        load=_load_text(counter.load),
        letter=counter.letter,
        tags=_tags(counter) + (_shore_tags(board, counter) if board else ()),
    )
    if isinstance(type, InfantryType):
        return face._replace(
            emblem=_MEN[type.size],
            text=type.strength or face.text,
            grade=_grade(type),
            underlined=_underlined(type),
            smoke=type.smoke,
            striped=type.reduced_strength,
        )
    if isinstance(type, VehicleType):
        emblem = "amphibian" if type.water_mp else type.drive.value
        return face._replace(emblem=emblem, grade=str(type.mp))
    assert counter.kind
    if isinstance(type, WeaponType):
        on_legs = type.weapon_kind in (*MACHINE_GUNS, WeaponKind.ATR)
        return face._replace(emblem="MG" if on_legs else type.weapon_kind.value, grade=f"{counter.portage}PP")
    if isinstance(type, GunType):
        return face._replace(emblem="gun", text=type.printed_calibre or face.text, grade=type.gun_kind or "")
    if counter.kind is Kind.SMOKE:
        return face._replace(emblem=counter.kind.value, grade=f"+{counter.hindrance}")
    grade = f"{counter.holds}S" if counter.holds else ""
    return face._replace(emblem=counter.kind.value, text=_SHORT.get(counter.kind, face.text), grade=grade)


def _short_name(type: UnitType) -> str:
    return type.short_name or (type.weapon_kind.value if isinstance(type, WeaponType) else type.name)


def _grade(type: InfantryType) -> str:
    if type.assault_engineer:
        return "AE"
    if type.paramarine:
        return "P"
    return _GRADES[type.quality] if type.quality and type.size in (Size.SQUAD, Size.HALF_SQUAD) else ""


def _underlined(type: InfantryType) -> tuple[int, ...]:
    marks = (type.assault_fire, type.spraying_fire, type.underlined_morale)
    return tuple(figure for figure, marked in enumerate(marks) if marked)


def _load_text(load: Sequence[Counter]) -> str:
    """A load reads 'MMG', or 'MMG+' if there is more."""
    if not load:
        return ""
    return _short_name(load[0].type) + ("+" if len(load) > 1 else "")


def _livery(counter: Counter) -> Livery:
    if counter.is_marker:
        return Livery.WORKS if counter.kind in FORTIFICATIONS else Livery.PLAIN
    marines = isinstance(counter.type, InfantryType) and counter.type.service is Service.MARINES
    return Livery.MARINES if marines else Livery.of(counter.side)


def _tags(counter: Counter) -> tuple[Tag, ...]:
    tags = [
        tag
        for status, tag in _STATUS_TAGS.items()
        if counter.has(status) and counter.kind is not Kind.UNKNOWN
    ]
    if place := _PLACE_TAGS.get(counter.location.place):
        side = f" {DIRECTIONS[counter.location.mouth.side]}" if counter.location.place is Place.CAVE else ""
        tags.append(Tag(place + side, _BROWN))
    if counter.progress.done or counter.progress.spent:
        tags.append(Tag("DONE" if counter.progress.done else points_text(counter.progress.spent), _BLUE))
    return tuple(tags)


def _shore_tags(board: Board, counter: Counter) -> tuple[Tag, ...]:
    states = {"WADE": wading, "SWIM": swimming, "FAN": fanatic}
    return tuple(Tag(text, _TEAL) for text, applies in states.items() if applies(board, counter))


def _spread(board: Board, counters: Sequence[Counter]) -> Spread:
    """Markers stand aside for units, and the two sides for each other."""
    spread = Spread(
        trails=[each.trail for each in counters if each.kind is Kind.TRAIL_BREAK],
        labels=[each.name or each.type.name for each in counters if each.kind is Kind.LABEL],
        smoky=any(each.kind is Kind.SMOKE for each in counters),
    )
    markers = [face_of(c) for c in counters if c.is_marker and c.kind not in (Kind.TRAIL_BREAK, Kind.LABEL)]
    sides = [own for side in Side if (own := [c for c in counters if c.side is side and not c.is_marker])]
    for number, own in enumerate(sides):
        own.sort(key=lambda each: (each.is_carrier, each.is_unit, each.half_squads))
        faces = tuple(face_of(each, board) for each in own)
        if len(sides) == 2:
            spread.piles.append(Pile(faces, (0.48 * number - 0.24, 0), 0.72))
        else:
            spread.piles.append(Pile(faces, _stance(own[-1])))
    if sides or len(markers) > 1:
        rim = [tuple(markers[n :: len(_RIM)]) for n in range(len(_RIM))]
        spread.piles += [Pile(faces, at, 0.5) for faces, at in zip(rim, _RIM, strict=True) if faces]
    elif markers:
        spread.piles.append(Pile(tuple(markers), size=0.85))
    return spread


def _stance(counter: Counter) -> tuple[float, float]:
    """A counter is drawn towards the hexside that it is at."""
    place = counter.location.place
    if counter.bypassing is not None:
        return _towards(counter.bypassing, 0.3)
    if counter.beached_across is not None:
        return _towards(counter.beached_across, 0.2)
    return _towards(counter.facing, 0.16) if place in (Place.CREST, Place.CLIMB) else (0, 0)


def _towards(side: int, share: float) -> tuple[float, float]:
    return _OUTWARDS[side][0] * share, _OUTWARDS[side][1] * share
