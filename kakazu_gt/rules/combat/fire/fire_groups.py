"""Who may fire together, and with what (A7.35, A7.5, A9.1)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import MACHINE_GUNS, WeaponKind, WeaponType
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType, Size
from kakazu_gt.rules.combat.adjacency import linked
from kakazu_gt.rules.combat.craft.firing import why_no_fire_from
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, fires_again, has_fired
from kakazu_gt.rules.combat.morale import face_of, is_fanatic, is_heroic, leadership_of
from kakazu_gt.rules.combat.stealth import is_inexperienced
from kakazu_gt.rules.landing.shore import fanatic, swimming, wading
from kakazu_gt.rules.position.field import outlook
from kakazu_gt.rules.ruling import Note, Refusal

_NOT_IN_A_GROUP = {
    WeaponKind.FT: Note("A FT attacks alone, and joins no fire group", "A22.31"),
    WeaponKind.DC: Note("A DC is Placed or Thrown, and adds nothing to a fire group", "A23.1"),
    WeaponKind.RADIO: Note("A radio does not fire", "C1.2"),
}
_ORDNANCE = Note("Ordnance joins no fire group, and takes its own shot To Hit", "A7.51")
_UNFIT = {
    Status.BROKEN: ("is broken, and cannot fire", "A10.4"),
    Status.MELEE: ("is held in Melee, and cannot fire", "A11.15"),
    Status.TI: ("is TI, and cannot fire", "A4.8"),
}


class Firer(NamedTuple):
    """A firer is one source of FP: a unit's own, or that of a `weapon` which the unit fires.

    A SMC at a MG may have another as his `helper` (A9.12).
    """

    unit: Counter
    weapon: Counter | None = None
    helper: Counter | None = None

    @property
    def counter(self) -> Counter:
        return self.weapon or self.unit

    @property
    def type(self) -> InfantryType | WeaponType:
        if not self.weapon:
            return face_of(self.unit)
        assert isinstance(self.weapon.type, WeaponType)
        return self.weapon.type

    @property
    def fp(self) -> int:
        return self.type.firepower or 0

    @property
    def normal_range(self) -> int:
        return self.type.normal_range or 0

    @property
    def short_handed(self) -> bool:
        """A leader alone at a MG uses Area Fire, unless he is heroic (A9.12, A15.23)."""
        return bool(self.weapon) and self.unit.is_leader and not (self.helper or is_heroic(self.unit))


class FireGroup(NamedTuple):
    """A fire group makes one attack. It has `leaders` only if one directs it in each of its Locations."""

    firers: tuple[Firer, ...]
    leaders: tuple[Counter, ...]
    kind: FireKind

    @property
    def side(self) -> Side:
        side = self.firers[0].unit.side
        assert side
        return side

    @property
    def units(self) -> list[Counter]:
        """These units fire, with their own FP or with a weapon."""
        men = (unit for each in self.firers for unit in (each.unit, each.helper) if unit)
        return list({each.id: each for each in men}.values())

    @property
    def counters(self) -> list[Counter]:
        """These are the counters that an action names to make this group."""
        helpers = (each.helper for each in self.firers if each.helper)
        return [*(each.counter for each in self.firers), *helpers, *self.leaders]

    def origins(self, view: Situation) -> list[Location]:
        return list(dict.fromkeys(outlook(view, each.unit.location) for each in self.firers))


def inherent_fp(unit: Counter) -> int:
    """A Tank-Hunter Hero's FP is only for Close Combat (G1.423)."""
    if not unit.is_infantry or unit.has(Status.BROKEN, Status.UNARMED) or face_of(unit).tank_hunter:
        return 0
    return face_of(unit).firepower


def can_direct(unit: Counter) -> bool:
    """A leader directs fire unless he is broken, pinned or berserk (A7.53, A7.831, A15.41)."""
    return unit.is_leader and not unit.has(Status.BROKEN, Status.PINNED, Status.BERSERK)


def uses_own_fp(view: Situation, unit: Counter, company: Sequence[Counter]) -> bool:
    """A heroic leader fires as a hero, unless his leadership would do as much for others (A15.21, A15.24)."""
    if not (unit.is_leader and is_heroic(unit)):
        return not unit.is_leader
    origins = {outlook(view, each.location) for each in company}
    leads = leadership_of(unit) < 0 and len(origins) == 1 and any(not each.is_leader for each in company)
    return not (leads or unit.progress.directed)


def most_uses(unit: Counter) -> int:
    """A squad fires two things in a phase, its own FP being one. Any other unit fires one (A7.35)."""
    return 2 if face_of(unit).size is Size.SQUAD else 1


def is_machine_gun(weapon: Counter) -> bool:
    return isinstance(weapon.type, WeaponType) and weapon.type.weapon_kind in MACHINE_GUNS


def is_anti_tank_rifle(weapon: Counter) -> bool:
    """An ATR may fire as small arms, with no Long Range and no Residual FP (C13.24)."""
    return isinstance(weapon.type, WeaponType) and weapon.type.weapon_kind is WeaponKind.ATR


def units_behind(view: Situation, counters: Sequence[Counter]) -> list[Counter]:
    """Each carried weapon stands for its bearer."""
    units = (each if each.is_unit else view.bearer_of(each) or each for each in counters)
    return list({each.id: each for each in units}.values())


def group_of(view: Situation, counters: Sequence[Counter], kind: FireKind) -> FireGroup:
    """The units use their own FP, the weapons fire, and the leaders direct, or `Refusal` says why not."""
    for unit in units_behind(view, counters):
        if note := why_unfit(view, unit, kind):
            raise Refusal(note)
    weapons = [Firer(view.bearer_of(each) or each, each) for each in counters if not each.is_unit]
    at_a_weapon = {each.unit.id for each in weapons}
    free = [each for each in counters if each.is_unit and not (each.is_smc and each.id in at_a_weapon)]
    weapons = [_with_helper(view, each, free) for each in weapons]
    company = [*free, *(each.unit for each in weapons)]
    fighters = [each for each in free if uses_own_fp(view, each, company)]
    again = {each.id for each in fighters if kind.at_movers and fires_again(each, kind)}
    weapons = [_sustained(each) if each.unit.id in again else each for each in weapons]
    firers = (*map(Firer, fighters), *weapons)
    if not firers:
        raise Refusal(Note("A leader has no FP of his own", "A7.5"))
    for firer in firers:
        if note := why_not(view, firer, kind, [each for each in firers if each.unit.id == firer.unit.id]):
            raise Refusal(note)
    group = FireGroup(firers, (), kind)
    _check_together(view, group)
    leaders = [each for each in free if each not in fighters]
    for leader in leaders:
        if note := why_not_direct(view, leader, group):
            raise Refusal(note)
    everywhere = {outlook(view, each.location) for each in leaders} == set(group.origins(view))
    return group._replace(leaders=tuple(leaders)) if everywhere else group


def why_unfit(view: Situation, unit: Counter, kind: FireKind) -> Note | None:
    """The note says why a unit can take no part at all in this kind of fire."""
    if unit.is_dummy:
        return Note("A Dummy cannot fire", "A12.11")
    name = unit.title
    if not unit.is_unit:
        return Note(f"Nobody possesses the {name}", "A7.35")
    if not unit.on_map or unit.location.buried:
        return Note(f"{name} has no LOS from where it is", "G11.5" if unit.on_map else "A2.52")
    if note := why_no_fire_from(view, unit, kind is FireKind.PREP):
        return note
    if swimming(view.board, unit):
        return Note("Swimmers cannot fire", "E6.2")
    if unit.location.place is Place.CLIMB:
        return Note("A Climbing unit cannot fire", "B11.42")
    for status, (why, rule) in _UNFIT.items():
        if unit.has(status):
            return Note(f"{name} {why}", rule)
    if kind is FireKind.PREP and unit.has(Status.BERSERK):
        return Note(f"{name} is berserk, and must charge instead", "A15.432")
    if kind is FireKind.PREP and unit.has(Status.OPPORTUNITY_FIRE):
        return Note(f"{name} is holding its fire for the Advancing Fire Phase", "A7.25")
    earlier = kind is not FireKind.PREP and unit.has(Status.PREP_FIRE) and not unit.progress.used
    if unit.has(Status.FIRED) or earlier:
        return Note(f"{name} has already fired this turn", "A7.1")
    return None


def why_not(view: Situation, firer: Firer, kind: FireKind, alongside: Sequence[Firer] = ()) -> Note | None:
    """The note says why a fit unit cannot use this FP, given what else it uses in the same attack."""
    unit, weapon = firer.unit, firer.weapon
    if weapon and (note := _why_not_weapon(view, firer, kind)):
        return note
    if not weapon and not inherent_fp(unit):
        return Note(f"{unit.title} has no FP of its own to fire", "A7.1")
    if has_fired(firer.counter, kind):
        return Note(f"{'The ' if weapon else ''}{firer.counter.title} has already fired", "A7.1")
    if kind is FireKind.FPF and unit.has(Status.FINAL_FIRE) and _spares_a_gun(view, alongside):
        return Note(f"{unit.title} must use all the MG that it can in FPF", "A8.31")
    # A defender who fires again chooses afresh between his own FP and his weapons (A7.353).
    before = () if fires_again(unit, kind) else unit.progress.used
    used = {*before, firer.counter.id, *(each.counter.id for each in alongside)}
    if len(used) <= most_uses(unit):
        return None
    if most_uses(unit) > 1:
        return Note("A squad fires one weapon and its own FP, or two weapons without it", "A7.351")
    return Note(f"{unit.title} fires one weapon or its own FP, and no more", "A7.352")


def why_not_join(view: Situation, unit: Counter) -> Note | None:
    """The note says why a unit cannot fire together with those in another Location."""
    if unit.location.place is Place.PILLBOX:
        return Note("Units in a pillbox form no group with those outside it", "A7.5")
    if unit.has(Status.BERSERK):
        return Note("A berserk unit joins no group of several Locations", "A7.54")
    if wading(view.board, unit):
        return Note("A unit that is Wading joins no group of several Locations", "G13.421")
    if fanatic(view.board, unit) and view.board.has(unit.hex, Terrain.BEACH):
        return Note("The assault forms no group of several hexes from the beach", "G14.25")
    if unit.aboard:
        return Note("A Passenger joins no group of several Locations", "D6.64")
    return None


def why_not_direct(view: Situation, leader: Counter, group: FireGroup) -> Note | None:
    return why_not_direct_at(view, leader, group.origins(view), {each.counter.id for each in group.firers})


def why_not_direct_at(
    view: Situation, leader: Counter, origins: Iterable[Location], firers: set[CounterId]
) -> Note | None:
    if not can_direct(leader):
        return Note("A pinned or berserk leader cannot direct fire", "A7.831")
    if wading(view.board, leader):
        return Note("A leader who is Wading cannot direct fire", "G13.421")
    if outlook(view, leader.location) not in origins:
        return Note("A leader directs only the fire from his own Location", "A7.531")
    done = leader.progress.used or leader.has(Status.PREP_FIRE, Status.FIRST_FIRE, Status.FINAL_FIRE)
    if done and not firers <= set(leader.progress.directed):
        return Note(f"{leader.title} has had his turn, and may direct only the same firers again", "A7.53")
    return None


def columns_cowered(view: Situation, group: FireGroup) -> int:
    """Doubles cost an undirected group this many columns (A7.9, A19.33)."""
    prone = liable_to_cower(view, group)
    return 0 if not prone else 2 if any(is_inexperienced(view, each) for each in prone) else 1


def liable_to_cower(view: Situation, group: FireGroup) -> list[Counter]:
    """SMC, berserkers and Fanatics never cower (A7.9)."""
    if group.leaders:
        return []
    return [
        each
        for each in group.units
        if not (each.is_smc or each.has(Status.BERSERK) or is_fanatic(view, each))
    ]


def _why_not_weapon(view: Situation, firer: Firer, kind: FireKind) -> Note | None:
    weapon, type = firer.counter, firer.type
    assert isinstance(type, WeaponType)
    if is_anti_tank_rifle(weapon) and fires_again(weapon, kind):
        return Note(f"The {weapon.title} has already fired", "C13.24")
    if not (is_machine_gun(weapon) or is_anti_tank_rifle(weapon)):
        return _NOT_IN_A_GROUP.get(type.weapon_kind, _ORDNANCE)
    if weapon.has(Status.MALFUNCTIONED):
        return Note(f"The {weapon.title} has malfunctioned", "A9.7")
    carried = firer.unit.progress.moved and weapon.id not in firer.unit.progress.recovered
    if kind is FireKind.ADVANCING and carried and type.weapon_kind is not WeaponKind.LMG:
        return Note(f"The {weapon.title} has moved, and cannot fire in the Advancing Fire Phase", "A4.41")
    awkward = (
        (firer.unit.location.place is Place.CREST, "from Crest status", "B20.95"),
        (view.board.has(firer.unit.hex, Terrain.MARSH), "from marsh", "B16.32"),
        (firer.unit.aboard, "by a Passenger", "D6.1"),
        (wading(view.board, firer.unit), "by a unit that is Wading", "G13.421"),
    )
    for applies, how, rule in awkward:
        if applies and type.weapon_kind is not WeaponKind.LMG:
            return Note(f"The {weapon.title} cannot be fired {how}", rule)
    if firer.unit.is_smc and not firer.helper and fires_again(weapon, kind):
        return Note("A lone SMC cannot use Sustained Fire", "A9.3")
    if firer.unit.progress.directed:
        return Note("A leader who has directed fire cannot also fire a weapon", "A9.12")
    return None


def _spares_a_gun(view: Situation, use: Sequence[Firer]) -> bool:
    """One unit's share of an attack leaves out a MG that it could have fired."""
    if not use:
        return False
    unit = use[0].unit
    usable = [each for each in unit.load if not why_not(view, Firer(unit, each), FireKind.FPF)]
    return sum(bool(each.weapon) for each in use) < min(len(usable), most_uses(unit))


def _sustained(firer: Firer) -> Firer:
    """A MG uses Sustained Fire beside a unit that fires again, even if it has kept its ROF (A8.3)."""
    fresh = not firer.counter.has(Status.FIRST_FIRE, Status.FINAL_FIRE)
    return firer._replace(weapon=firer.counter.marked(Status.FIRST_FIRE)) if fresh else firer


def _with_helper(view: Situation, firer: Firer, free: list[Counter]) -> Firer:
    """Another SMC who is named with a leader's MG helps him to fire it, and is taken out of `free`."""
    if not firer.unit.is_leader:
        return firer
    here = outlook(view, firer.unit.location)
    able = [
        each
        for each in free
        if each.is_smc
        and outlook(view, each.location) == here
        and set(each.progress.used) <= {firer.counter.id}
        and not each.progress.directed
    ]
    if not able:
        return firer
    helper = max(able, key=leadership_of)
    free.remove(helper)
    return firer._replace(helper=helper)


def _check_together(view: Situation, group: FireGroup) -> None:
    origins = group.origins(view)
    if len(origins) == 1:
        return
    for unit in group.units:
        if note := why_not_join(view, unit):
            raise Refusal(note)
    if len(linked(view, origins[0], origins)) < len(origins):
        raise Refusal(Note("Each Location of a fire group must be ADJACENT to another", "A7.5"))
