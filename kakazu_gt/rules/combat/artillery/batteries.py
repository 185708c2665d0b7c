"""A battery in play: its Observer, its Draw Pile and its Blast Area (C1.2, C1.32, C1.6, G14.6)."""

from typing import NamedTuple

from kakazu_gt.game.batteries import Battery, BatteryRecord, MissionType, Zigzag
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import WeaponKind, WeaponType
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.artillery import naval_fire
from kakazu_gt.rules.combat.artillery.oba import Mission, Pattern
from kakazu_gt.rules.combat.artillery.shellfire import Salvo
from kakazu_gt.rules.combat.artillery.source_of_fire import fired_from, ship_of
from kakazu_gt.rules.combat.fire.ift import CALIBRES
from kakazu_gt.rules.combat.morale import good_order
from kakazu_gt.rules.position.locations import aloft, outlook
from kakazu_gt.rules.readings import Reading
from kakazu_gt.rules.ruling import Note, Term, drm
from kakazu_gt.rules.special import gt

_CHITS = {Side.AMERICAN: (10, 3), Side.JAPANESE: (5, 2)}
_NAVAL_CHITS = (5, 2)
_CONTACT = {Side.AMERICAN: 8, Side.JAPANESE: 7}
_UNPRINTED = Reading("This radio has no Contact value of its own, so we take its side's, as recalled.")


class Pile(NamedTuple):
    black: int
    red: int

    @property
    def chance(self) -> float:
        return self.black / max(1, sum(self))

    def __str__(self) -> str:
        return f"{self.black} black and {self.red} red"


class Observer(NamedTuple):
    """An Observer sees from his `post`. One on the map is a `leader` with a `radio`."""

    post: Location
    leader: Counter | None = None
    radio: Counter | None = None


class Module(NamedTuple):
    """A module of OBA (C1.1) is the scenario's battery, together with how it stands in play."""

    battery: Battery
    record: BatteryRecord

    @property
    def side(self) -> Side:
        return self.record.side

    @property
    def title(self) -> str:
        kind = "naval battery" if self.battery.naval else "battery"
        return f"{self.side.capitalize()} {self.battery.calibre}mm {kind} {self.record.number}"

    @property
    def size(self) -> int:
        """The calibre is rounded down to that of a column (C.6)."""
        return max(each for each in CALIBRES if each <= self.battery.calibre)

    @property
    def pile(self) -> Pile:
        """Naval chits are mixed back (G14.63), and Pre-Registration adds a black one (C1.211)."""
        battery, record = self
        black, red = _NAVAL_CHITS if battery.naval else _CHITS[self.side]
        black = black if battery.black is None else battery.black
        if battery.registered:
            black += 1
        red = red if battery.red is None else battery.red
        return Pile(max(0, black - record.black_drawn), max(0, red - record.red_drawn))

    @property
    def is_lost(self) -> bool:
        return self.record.red_drawn >= 2

    @property
    def missions(self) -> list[MissionType]:
        battery = self.battery
        has = {
            MissionType.HE: True,
            MissionType.HARASSING: not battery.naval,
            MissionType.BARRAGE: bool(battery.registered),
            MissionType.SMOKE: battery.smoke,
            MissionType.WP: battery.wp,
        }
        return [each for each in has if has[each]]

    def fired_as(self, mission: MissionType) -> Mission:
        barrage = Pattern.BARRAGE_SOUTH if self.battery.barrage is Zigzag.SOUTH else Pattern.BARRAGE_NORTH
        patterns = {MissionType.HARASSING: Pattern.HARASSING, MissionType.BARRAGE: barrage}
        pattern = patterns.get(mission, Pattern.CONCENTRATION)
        return Mission(pattern, self.size, bool(self.battery.registered), self.side is Side.AMERICAN)


def modules_of(view: Situation, side: Side) -> list[Module]:
    records = {each.number: each for each in view.batteries if each.side is side}
    return [
        Module(battery, records.get(number, BatteryRecord(side, number)))
        for number, battery in enumerate(view.scenario.of(side).oba, 1)
    ]


def module_of(view: Situation, side: Side, number: int) -> Module:
    return modules_of(view, side)[number - 1]


def side_to_call(view: Situation) -> Side | None:
    """A side calls for fire in its own Prep Fire and Defensive Fire Phases (C1.2)."""
    if view.in_phase(Phase.PREP_FIRE):
        return view.player
    return view.player.enemy if view.in_phase(Phase.DEFENSIVE_FIRE) else None


def observers_of(view: Situation, module: Module) -> list[Observer]:
    """Until a battery has been called, any radio that has no battery yet may become its own (C1.1)."""
    battery, record = module
    if battery.observer:
        return [Observer(aloft(battery.observer, battery.level))]
    if battery.naval:
        return [Observer(gt.masthead(ship))] if (ship := ship_of(view, module.record)) else []
    taken = {each.radio for each in view.batteries}
    return [
        Observer(outlook(view, leader.location), leader, radio)
        for leader in view.counters
        if leader.side is module.side and leader.is_leader and _may_observe(leader)
        for radio in leader.load
        if _works_as_radio(radio) and (radio.id == record.radio if record.radio else radio.id not in taken)
    ]


def contact_needs(module: Module, radio: Counter) -> tuple[int, Note]:
    assert isinstance(radio.type, WeaponType)
    if radio.type.contact:
        return radio.type.contact, Note("the radio's Contact value", "C1.2")
    return _CONTACT[module.side], Note("its side's Contact value", "C1.2", _UNPRINTED)


def contact_drms(view: Situation, module: Module, leader: Counter) -> list[Term]:
    drms = gt.radio_drms(view.board)
    if module.record.contact != leader.id:
        return drms
    if module.battery.mortars and module.size in (70, 80):
        return [drm(-2, "maintaining contact with battalion mortars", "C1.22"), *drms]
    return [drm(-1, "maintaining contact", "C1.22"), *drms]


def blast_area(view: Situation, module: Module, mission: MissionType, centre: Hex) -> dict[Hex, int]:
    """Each hex that is on the map, and can be hit, has its FP."""
    if ship := ship_of(view, module.record):
        area = naval_fire.firepower(view.board, ship, centre, module.size)
        return {hex: area[hex] for hex in sorted(area) if area[hex]}
    fired = module.fired_as(mission)
    return {hex: fired.fp[0] for hex in sorted(fired.area(centre)) if hex in view.board.grid}


def salvo_on(view: Situation, module: Module, hex: Hex) -> Salvo:
    """The battery's FFE attacks this hex of its Blast Area."""
    record = module.record
    full = module.fired_as(MissionType.HE).fp[0]
    fp = blast_area(view, module, record.mission, record.hex).get(hex, 0)
    return Salvo(
        hex, fp, full, module.battery.calibre, fired_from(view, record), record.mission is MissionType.HE
    )


def _may_observe(leader: Counter) -> bool:
    return good_order(leader) and leader.on_map and not (leader.aboard or leader.location.buried)


def _works_as_radio(weapon: Counter) -> bool:
    is_radio = weapon.is_weapon(WeaponKind.RADIO)
    return is_radio and not weapon.has(Status.MALFUNCTIONED)
