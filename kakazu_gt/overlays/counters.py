"""A game's counters, as each one looks."""

from kakazu_gt.board import Board
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import FORTIFICATIONS, MACHINE_GUNS, GunType, Kind, WeaponKind, WeaponType
from kakazu_gt.game.location import Place, place_words
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.game.units import InfantryType, Quality, Service, Size, UnitType, VehicleType
from kakazu_gt.overlays.faces import Entry, Face, Livery, Tag, Weapon
from kakazu_gt.rules.combat.craft.hulls import rating
from kakazu_gt.rules.landing.shore import fanatic, swimming, wading
from kakazu_gt.rules.ruling import points_text

_RED, _ORANGE, _BLUE, _BROWN, _GREY = "#c81e1e", "#c2570a", "#14509e", "#6b4a22", "#3f4650"
_TEAL, _VIOLET = "#00695c", "#86198f"
_STATUS_TAGS = {
    Status.CONCEALED: Tag("?", _GREY, "?"),
    Status.MELEE: Tag("MELEE", _RED, "ME"),
    Status.HAND_TO_HAND: Tag("H-T-H", _RED, "HH", hollow=True),
    Status.DM: Tag("DM", _RED, "DM"),
    Status.DISRUPTED: Tag("DISRUPT", _RED, "DIS", hollow=True),
    Status.BERSERK: Tag("BERSERK", _RED, "BK"),
    Status.BANZAI: Tag("BANZAI", _RED, "BZ"),
    Status.PINNED: Tag("PIN", _RED, "PIN", hollow=True),
    Status.MALFUNCTIONED: Tag("MALF", _RED, "MF", hollow=True),
    Status.UNCONFIRMED_KILL: Tag("UK", _RED, "UK"),
    Status.SHOCKED: Tag("SHOCK", _RED, "SHK"),
    Status.WRECKED: Tag("WRECK", _GREY, "WRK"),
    Status.ABLAZE: Tag("ABLAZE", _ORANGE, "BLZ"),
    Status.STUNNED: Tag("STUN", _RED, "STN"),
    Status.ABANDONED: Tag("ABANDON", _GREY, "ABN"),
    Status.CREW_BROKEN: Tag("BROKEN", _RED, "BRK"),
    Status.CREW_PINNED: Tag("PIN", _RED, "PIN", hollow=True),
    Status.STUNNED_BEFORE: Tag("STUN +1", _RED, "+1", hollow=True),
    Status.IMMOBILIZED: Tag("IMMOB", _RED, "IMM"),
    Status.MIRED: Tag("MIRED", _RED, "MIRE"),
    Status.BOGGED: Tag("BOG", _RED, "BOG"),
    Status.AGROUND: Tag("AGROUND", _RED, "AGRD"),
    Status.RECALLED: Tag("RECALL", _RED, "RCL"),
    Status.UNARMED: Tag("UNARMED", _RED, "UN", hollow=True),
    Status.CAPTURED: Tag("CAPTURED", _GREY, "CAP"),
    Status.BEACHED: Tag("BEACHED", _BROWN, "BCH"),
    Status.RAMP_DOWN: Tag("RAMP", _BROWN, "RMP", hollow=True),
    Status.STOPPED: Tag("PIER", _BROWN, "PIER"),
    Status.WOUNDED: Tag("WOUND", _RED, "W", hollow=True),
    Status.FANATIC: Tag("FAN", _TEAL, "F"),
    Status.HEROIC: Tag("HERO", _TEAL, "H"),
    Status.CX: Tag("CX", _GREY, "CX", hollow=True),
    Status.TI: Tag("TI", _GREY, "TI", hollow=True),
    Status.FIRED: Tag("FIRED", _ORANGE, "FD"),
    Status.PREP_FIRE: Tag("PREP", _ORANGE, "PF"),
    Status.OPPORTUNITY_FIRE: Tag("OPP", _ORANGE, "OF", hollow=True),
    Status.FIRST_FIRE: Tag("FIRST", _VIOLET, "1F", hollow=True),
    Status.FINAL_FIRE: Tag("FINAL", _VIOLET, "FF"),
    Status.BUTTONED_UP: Tag("BU", _GREY, "BU"),
    Status.IN_REVERSE: Tag("REVERSE", _BLUE, "REV"),
    Status.IN_MOTION: Tag("MOTION", _BLUE, "MOT"),
}
_PLACE_TAGS = {
    Place.CREST: Tag("CREST", _BROWN, "CR"),
    Place.UNDER: Tag("UNDER", _BROWN, "UND"),
    Place.BYPASS: Tag("BYPASS", _BROWN, "VBM"),
    Place.CLIMB: Tag("CLIMB", _BROWN, "CL"),
    Place.ENTRENCHED: Tag("DUG IN", _BROWN, "IN"),
    Place.PILLBOX: Tag("INSIDE", _BROWN, "IN"),
    Place.WIRE: Tag("ON WIRE", _BROWN, "ON"),
    Place.OFF_MAP: Tag("OFF MAP", _BROWN, "OFF"),
    Place.TUNNEL: Tag("TUNNEL", _BROWN, "TUN"),
}
_SHORE_TAGS = (
    (wading, Tag("WADE", _TEAL, "WD", hollow=True)),
    (swimming, Tag("SWIM", _TEAL, "SW", hollow=True)),
    (fanatic, _STATUS_TAGS[Status.FANATIC]),
)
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


def face_of(counter: Counter, board: Board | None = None) -> Face:
    """Given the board, a face shows what the shore does to its counter."""
    type, at = counter.type, counter.location
    face = Face(
        _livery(counter),
        "",
        _short_name(type),
        facing=counter.facing if counter.faces else None,
        broken=counter.has(Status.BROKEN),
        hidden=counter.has(Status.HIDDEN),
        berserk=counter.has(Status.BERSERK),
        leader=counter.is_leader,
        cave=at.mouth.side if at.place is Place.CAVE else None,
        aboard=at.place is Place.ABOARD,
        load=tuple(map(_weapon, counter.load)),
        letter=counter.letter,
        tags=_tags(counter, board),
    )
    if counter.is_dummy:
        return face._replace(emblem="dummy")
    if isinstance(type, InfantryType):
        if counter.has(Status.WOUNDED) and type.is_smc:
            type = type.wounded_side
        if face.broken:
            morale = type.morale if type.broken_morale is None else type.broken_morale
            return face._replace(emblem=_MEN[type.size], text=str(morale), grade=_grade(type))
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
        turret = (counter.facing + counter.gunnery.turret) % 6 if counter.gunnery.turret else None
        return face._replace(emblem=emblem, grade=str(type.mp), turret=turret)
    assert counter.kind
    if isinstance(type, WeaponType):
        on_legs = type.weapon_kind in (*MACHINE_GUNS, WeaponKind.ATR)
        return face._replace(emblem="MG" if on_legs else type.weapon_kind.value, grade=f"{counter.portage}PP")
    if isinstance(type, GunType):
        return face._replace(emblem="gun", text=type.printed_calibre or face.text, grade=type.gun_kind or "")
    if counter.kind is Kind.SMOKE:
        return face._replace(emblem=counter.kind.value, grade=f"+{counter.hindrance}")
    if counter.kind is Kind.WRECK and counter.hindrance:
        return face._replace(emblem="burning wreck", grade=f"+{counter.hindrance}")
    grade = f"{counter.holds}S" if counter.holds else str(counter.strength or "")
    return face._replace(emblem=counter.kind.value, text=_SHORT.get(counter.kind, face.text), grade=grade)


def entry_of(counter: Counter, board: Board) -> Entry:
    """An entry's state reads 'Pinned, CX · with MMG (malfunctioned) · in cave G10/F9'."""
    at, progress = counter.location, counter.progress
    parts = [_states(counter)]
    if counter.damage.points and not counter.has(Status.WRECKED):
        parts.append(f"{counter.damage.points} of {rating(counter)} Damage Points")
    if counter.load:
        weapons = (
            f"{each.title} ({_states(each)})" if _states(each) else each.title for each in counter.load
        )
        parts.append("with " + ", ".join(weapons))
    if at.place:
        parts.append(f"in cave {at.cave_name}" if at.place is Place.CAVE else place_words(at.place))
    if wading(board, counter) or swimming(board, counter):
        parts.append("wading" if wading(board, counter) else "swimming")
    if fanatic(board, counter) and not counter.has(Status.FANATIC):
        parts.append(Status.FANATIC.words)
    if progress.done:
        parts.append("has moved")
    elif progress.spent:
        parts.append(f"{points_text(progress.spent)} {'MP' if counter.is_vehicle else 'MF'} spent")
    state = " · ".join(filter(None, (*parts, counter.group)))
    return Entry(face_of(counter, board), counter.title, state[:1].upper() + state[1:])


def _states(counter: Counter) -> str:
    return ", ".join(each.words for each in Status if each in counter.status)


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


def _weapon(weapon: Counter) -> Weapon:
    fired = next((_STATUS_TAGS[each] for each in reversed(FIRE_MARKERS) if weapon.has(each)), None)
    return Weapon(_short_name(weapon.type), fired, weapon.has(Status.MALFUNCTIONED))


def _livery(counter: Counter) -> Livery:
    if counter.is_marker and counter.kind is not Kind.SNIPER:
        return Livery.WORKS if counter.kind in FORTIFICATIONS else Livery.PLAIN
    marines = isinstance(counter.type, InfantryType) and counter.type.service is Service.MARINES
    return Livery.MARINES if marines else Livery.of(counter.side)


def _damage_tags(craft: Counter) -> list[Tag]:
    """A tag reads '2/3 DP': the craft has taken two, and three would immobilize it (G12.601)."""
    points, stuns, tags = craft.damage.points, craft.damage.stuns, []
    if craft.has(Status.WRECKED):
        return []
    if points:
        tags.append(Tag(f"{points}/{rating(craft)} DP", _RED, f"{points}DP"))
    if stuns > craft.has(Status.STUNNED_BEFORE) and not craft.has(Status.STUNNED):
        tags.append(Tag(f"STUN +{stuns}", _RED, f"+{stuns}", hollow=True))
    return tags


def _tags(counter: Counter, board: Board | None) -> tuple[Tag, ...]:
    tags = _damage_tags(counter)
    if counter.kind is not Kind.UNKNOWN:
        tags += [tag for status, tag in _STATUS_TAGS.items() if status in counter.status]
    if counter.gunnery.fired and counter.gunnery.fired.machine_guns:
        tags.append(Tag("MG FIRED", _ORANGE, "MG", hollow=True))
    if counter.gunnery.jammed or counter.gunnery.ruined:
        tags.append(Tag("MG OUT", _RED, "MG", hollow=True))
    if place := _PLACE_TAGS.get(counter.location.place):
        tags.append(place)
    if counter.progress.done:
        tags.append(Tag("DONE", _BLUE, "✓"))
    elif counter.progress.spent:
        spent = points_text(counter.progress.spent)
        tags.append(Tag(f"{spent} {'MP' if counter.is_vehicle else 'MF'}", _BLUE, spent))
    if board:
        tags += [tag for applies, tag in _SHORE_TAGS if applies(board, counter) and tag not in tags]
    return tuple(tags)
