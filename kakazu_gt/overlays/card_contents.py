"""Gathering what a scenario's card shows. Both players read it, so it has only what both may know."""

from collections.abc import Iterator
from dataclasses import replace

from kakazu_gt.game.batteries import Battery
from kakazu_gt.game.card import Card
from kakazu_gt.game.counters import Counter, unplaced_counter
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.forces import Troops, merged
from kakazu_gt.game.layout import Layout
from kakazu_gt.game.scenario import Allowance, Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.view import View, seen_by_both
from kakazu_gt.hexgrid.grid import hex_list
from kakazu_gt.hexgrid.naming import Naming
from kakazu_gt.overlays.card import Order, Party, Piece, ScenarioCard, Track
from kakazu_gt.overlays.counter_faces import face_of
from kakazu_gt.overlays.design import ZONES, zone_layers
from kakazu_gt.overlays.layers import COMPLEXES, layers_named
from kakazu_gt.overlays.marks import Layer, Sheet
from kakazu_gt.overlays.sheet import sheet_of
from kakazu_gt.rules.combat.morale import USUAL_ELR
from kakazu_gt.rules.combat.snipers import LOWEST_SAN, san_of
from kakazu_gt.rules.special import gt
from kakazu_gt.rules.victory.goals import conditions_words, last_turn, plural

_LONGEST_LIST = 48  # letters of a list of hexes


def card_of(game: Situation) -> ScenarioCard:
    """A game that has begun gives the figures that it started with, and its map has no counters."""
    view = seen_by_both(game)
    view = replace(
        view, turn=0, card=Card(period=min(1, view.card.period), japanese_san=view.card.japanese_san)
    )
    scenario, first = view.scenario, view.scenario.sets_up_first
    naming = Naming(view.board.grid, by_number=True)
    sheet = _map(view, naming, counters=not game.turn)
    orders = (_order(view, side, naming) for side in (first, first.enemy))
    return ScenarioCard(
        title=view.name.strip() or "Untitled scenario",
        place=view.board.name,
        date=scenario.date,
        introduction=scenario.introduction,
        map=sheet,
        key=(*_key(view, naming), *_complex_key(sheet)),
        victory=conditions_words(view),
        length=_length(view),
        openings=((first, f"{plural(first)} set up first"), (view.first, f"{plural(view.first)} move first")),
        tracks=tuple(_tracks(view)),
        orders=tuple(orders),
        special_rules=tuple(each for each in scenario.special_rules if each.strip()),
        balance=tuple((side, words) for side in Side if (words := scenario.of(side).balance.strip())),
        aftermath=scenario.aftermath,
    )


def _map(view: View, naming: Naming, counters: bool) -> Sheet:
    """The map has the layers of the game's export. Of the complexes, it has those that may be used."""
    allowed = (*view.complexes, *view.scenario.japanese.allowance.complexes)
    complexes = tuple(
        each.name for each in view.board.complexes if each.name.lower() in map(str.lower, allowed)
    )
    layers = [each.id for each in layers_named(view.board, view.layout.layers) if each.group != COMPLEXES]
    sheet = sheet_of(
        replace(view, complexes=complexes), Layout(layers=(*layers, *complexes), counters=counters), naming
    )
    zones = {zone.title for zone in view.zones}
    return sheet._replace(layers=[_unless_named(each, zones) for each in sheet.layers], trays=())


def _unless_named(layer: Layer, zones: set[str]) -> Layer:
    """A place is not named twice, by the map and by a zone."""
    captions = {hex: text for hex, text in layer.captions.items() if text not in zones}
    return layer if layer.group == ZONES else replace(layer, captions=captions)


def _key(view: View, naming: Naming) -> Iterator[tuple[Layer, str]]:
    """A zone's hexes are listed if they are few, and otherwise counted."""
    for zone, layer in zip(view.zones, zone_layers(view.zones), strict=True):
        if zone.hexes and zone.kind is not ZoneKind.PLAY:
            hexes = naming.respelt(hex_list(zone.hexes)).replace("-", "–")
            if len(hexes) > _LONGEST_LIST:
                hexes = _counted(len(zone.hexes), "hex", "hexes")
            yield layer, f"{zone._replace(name='').title}: {hexes}" if zone.name else hexes


def _complex_key(sheet: Sheet) -> Iterator[tuple[Layer, str]]:
    layers = {each.id: each for each in sheet.layers if each.group == COMPLEXES}
    for each in sheet.board.complexes:
        if layer := layers.get(each.name.lower()):
            yield replace(layer, title=f"{each.name} complex"), f"Holds {_counted(each.capacity, 'squad')}"


def _length(view: View) -> str:
    turns = _counted(last_turn(view), "turn")
    if periods := gt.last_period(view):
        return f"{periods} periods of {turns}"
    return turns if last_turn(view) else "No set length"


def _tracks(view: View) -> Iterator[Track]:
    """A later Assault Period has a track only if some group arrives in it."""
    arrivals = [(side, group) for side in Side for group in view.scenario.of(side).groups if group.entry]
    turns = max([last_turn(view), *(group.turn for _, group in arrivals)])
    for period in sorted({1, *(group.period for _, group in arrivals)}):
        boxes = tuple(
            tuple((side, each.name) for side, each in arrivals if (each.period, each.turn) == (period, turn))
            for turn in range(1, turns + 1)
        )
        yield Track(f"Assault Period {period}" if gt.is_campaign(view) else "", boxes)


def _order(view: View, side: Side, naming: Naming) -> Order:
    own, san, in_periods = view.scenario.of(side), san_of(view, side), gt.is_campaign(view)
    parties = [
        Party(
            each.name, _where(each, in_periods), tuple(_piece(troops, side) for troops in merged(each.troops))
        )
        for each in sorted(own.groups, key=lambda each: (each.period, bool(each.entry), each.turn))
    ]
    notes = [("OBA", _battery_words(each, naming)) for each in own.oba]
    if allowed := _allowance_words(own.allowance):
        notes.append(("Allowance", allowed))
    if any(gt.elr_fixed(view, _counter(each, side)) for group in own.groups for each in group.troops):
        notes.append(("ELR", "Squads and half-squads go by their class (GT5)."))
    if gt.sets_san(view, side) and (drop := gt.san_drop_ahead(view, side)):
        notes.append(("SAN", f"{san}, {drop} (GT6)."))
    elr = USUAL_ELR[side] if own.elr is None else own.elr
    figures = (("ELR", str(elr)), ("SAN", str(san if san >= LOWEST_SAN else 0)))
    return Order(side, side.capitalize(), figures, tuple(parties), tuple(notes))


def _where(group: Group, in_periods: bool) -> str:
    if group.entry:
        period = f" of Period\u00a0{group.period}" if in_periods else ""
        return f"Enters on Turn\u00a0{group.turn}{period}: {group.entry}"
    period = f" for Period\u00a0{group.period}" if group.period > 1 else ""
    return f"Sets up{period}: {group.setup or 'the play area'}"


def _counter(troops: Troops, side: Side) -> Counter:
    return unplaced_counter(troops.type, side).revealed()


def _piece(troops: Troops, side: Side) -> Piece:
    face = face_of(_counter(troops, side))._replace(facing=None, tags=())
    name = troops.type.name.removesuffix(" squad")
    return Piece(face, name, troops.number, tuple(_piece(each, side) for each in troops.load))


def _battery_words(battery: Battery, naming: Naming) -> str:
    kind = "naval guns" if battery.naval else "battalion mortars" if battery.mortars else "battery"
    rounds = ["HE"]
    if battery.smoke:
        rounds.append("Smoke")
    if battery.wp:
        rounds.append("WP")
    parts = [f"{battery.calibre}mm {kind} ({', '.join(rounds)})"]
    if battery.naval:
        parts.append("with a Shipboard Observer")
    elif battery.observer:
        parts.append(f"with an Offboard Observer at level {battery.level} in {naming.name(battery.observer)}")
    else:
        parts.append("called by radio")
    for number, colour in ((battery.black, "black"), (battery.red, "red")):
        if number is not None:
            parts.append(_counted(number, f"{colour} chit"))
    return f"{', '.join(parts)}."


def _allowance_words(allowance: Allowance) -> str:
    parts = [
        _counted(number, *words)
        for number, *words in (
            (allowance.caves, "cave"),
            (allowance.mortar_caves, "mortar cave"),
            (allowance.hip, "squad with HIP", "squads with HIP"),
            (allowance.dummies, "Dummy “?”", "Dummy “?”"),
            (allowance.heroes, "T-H Hero", "T-H Heroes"),
        )
        if number
    ]
    if names := allowance.complexes:
        parts.append(f"the {' and '.join(names)} {'complexes' if len(names) > 1 else 'complex'}")
    return f"{', '.join(parts)}." if parts else ""


def _counted(number: int, one: str, many: str = "") -> str:
    """A line never breaks between the number and its word."""
    return f"{number}\u00a0{one if number == 1 else many or one + 's'}"
