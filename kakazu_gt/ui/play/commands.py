"""The Game and Counter menus, and when each of their commands applies."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kakazu_gt.board import Board
from kakazu_gt.files.games import VIEWS
from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Phase
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.landing.shore import beaching_sides, piers_beside
from kakazu_gt.rules.ruling import capital
from kakazu_gt.rules.stacks.placement import stances
from kakazu_gt.ui.command import Command

if TYPE_CHECKING:
    from kakazu_gt.ui.window import Window

_MARK_KEYS = {Status.BROKEN: "B", Status.PINNED: "Shift+P", Status.CX: "X", Status.CONCEALED: "C"}
_MARK_KEYS |= {Status.HIDDEN: "H", Status.BUTTONED_UP: "Shift+B", Status.FIRED: "Shift+F"}


def game_commands(window: "Window") -> list[Command | None]:
    session, table, inquiry, works = window.session, window.table, window.inquiry, window.works

    def playing() -> bool:
        return session.playing

    def step(verb: str, label: Callable[[Side | None], str | None]) -> str:
        return f"{verb}: {text}" if (text := label(session.side)) else verb

    def undoes(side: Side | None) -> str | None:
        return session.history.undo_label(side)

    def redoes(side: Side | None) -> str | None:
        return session.history.redo_label(side)

    return [
        Command(
            "undo",
            "Undo",
            table.undo,
            "Ctrl+Z",
            lambda: bool(undoes(session.side)),
            says=partial(step, "Undo", undoes),
        ),
        Command(
            "redo",
            "Redo",
            session.redo,
            "Ctrl+Shift+Z Ctrl+Y",
            lambda: bool(redoes(session.side)),
            says=partial(step, "Redo", redoes),
        ),
        None,
        Command(
            "next_phase",
            "&Next phase",
            table.next_phase,
            "N",
            playing,
            short=lambda: "Next ▸" if session.view.turn else "Begin play ▸",
        ),
        Command(
            "japanese_first",
            "&Begin play, Japanese first",
            lambda: table.begin(Side.JAPANESE),
            "",
            lambda: playing() and not session.view.turn,
        ),
        Command(
            "night",
            "It is ni&ght",
            lambda: table.set_night(not session.view.night),
            "",
            playing,
            lambda: session.view.night,
        ),
        None,
        Command("roll_two", "Roll two &dice", lambda: table.roll(2), "F1", playing, short=lambda: "DR"),
        Command("roll_one", "Roll &one die", lambda: table.roll(1), "F2", playing, short=lambda: "dr"),
        Command("real_two", "&Type in a real DR…", lambda: table.roll(2, real=True), "Shift+F1", playing),
        Command("real_one", "Type in a real d&r…", lambda: table.roll(1, real=True), "Shift+F2", playing),
        None,
        *(
            Command(
                name,
                f"&{name.capitalize()} view",
                partial(session.look_as, side),
                key,
                playing,
                partial(lambda side: session.side is side, side),
                short=name.capitalize,
            )
            for (name, side), key in zip(VIEWS.items(), ("F5", "F6", "F7"), strict=True)
        ),
        None,
        Command(
            "imagine",
            "&Imagine a unit",
            lambda: inquiry.imagine(not inquiry.imagining),
            "I",
            playing,
            lambda: playing() and inquiry.imagining,
        ),
        Command("defence", "A &secret defence…", window.plan_defence, "", lambda: not session.view.turn),
        Command(
            "alerts",
            "&Pause for hidden positions",
            lambda: table.set_alerts(not session.view.alerts),
            "",
            playing,
            lambda: session.view.alerts,
        ),
        Command(
            "ambush",
            "&Let the hidden defence fire",
            window.moves.let_defence_fire,
            "Y",
            lambda: bool(session.view.turn and session.view.alerts),
        ),
        Command(
            "search",
            "This hex is Searc&hed",
            works.search,
            "",
            lambda: bool(session.view.turn and inquiry.start),
        ),
        Command(
            "caves",
            "&Caves and tunnels here…",
            works.change,
            "V",
            lambda: bool(works.changes()),
        ),
        Command("find_counter", "&Find a counter", window.find_counter, "Ctrl+K K", playing),
    ]


def counter_commands(window: "Window") -> list[Command | None]:
    inquiry, moves, edits, hand = window.inquiry, window.moves, window.edits, window.inquiry.hand
    tool, boats = window.director.counter_tool, window.boats

    def holds(test: Callable[[Counter], object] = lambda _: True) -> Callable[[], bool]:
        return lambda: bool(hand.picked) and all(map(test, hand.picked))

    def in_phase(*phases: Phase) -> bool:
        return bool(window.session.view.turn) and window.session.view.phase in phases

    known = holds(lambda each: each.kind is not Kind.UNKNOWN)
    marching = holds(lambda each: each.is_infantry and in_phase(Phase.MOVEMENT))
    afoot = holds(lambda each: each.is_infantry and in_phase(Phase.MOVEMENT, Phase.ROUT))
    aground = holds(lambda each: each.has(Status.AGROUND) and not each.has(Status.IMMOBILIZED))

    def afloat_by(shore: Callable[[Board, Hex], object]) -> Callable[[], bool]:
        return holds(
            lambda each: (
                inquiry.mover_is_craft
                and each.on_map
                and not each.has(Status.BEACHED, Status.STOPPED)
                and shore(inquiry.board, each.hex)
            )
        )

    bogged = holds(lambda each: each.has(Status.BOGGED))
    wired = holds(lambda each: each.is_infantry and each.location.place is Place.WIRE)
    return [
        Command(
            "go",
            "&Go along the path",
            moves.go,
            "M",
            lambda: bool(hand.picked) and not (bogged() or wired() or aground()),
            short=lambda: "Move (M)",
        ),
        Command(
            "carefully",
            "&Assault Movement, or Low Crawl",
            lambda: inquiry.take_care(not hand.carefully),
            "A",
            lambda: afoot() and not wired(),
            lambda: hand.carefully,
            short=lambda: "Low Crawl" if in_phase(Phase.ROUT) else "Assault Move",
        ),
        Command("double_time", "Declare &Double Time", moves.double_time, "D", marching),
        Command(
            "stance",
            "To another part of the &hex…",
            moves.change_stance,
            "O",
            lambda: known() and bool(stances(window.session.view, hand.picked[0])),
        ),
        Command("stop", "&Stop", moves.stop, "", holds(lambda each: each.has(Status.IN_MOTION))),
        Command(
            "unbog",
            "Try to free it from the &Bog…",
            moves.free_from_bog,
            "",
            bogged,
            short=lambda: "Free from Bog…",
        ),
        Command(
            "under_wire",
            "Get &under the wire…",
            moves.get_under_wire,
            "",
            wired,
            short=lambda: "Get under wire…",
        ),
        Command("beach", "B&each…", boats.beach, "", afloat_by(beaching_sides), short=lambda: "Beach"),
        Command(
            "pier", "Stop at the pier", boats.stop_at_pier, "", afloat_by(piers_beside), short=lambda: "Pier"
        ),
        Command("back_off", "Try to back &off…", boats.back_off, "", aground, short=lambda: "Back off…"),
        Command("clearance", "&Clearance…", moves.begin_clearance, "", holds(lambda each: each.is_infantry)),
        None,
        Command("fan", "&Fan the stack out", tool.fan, "F", lambda: bool(hand.here), lambda: tool.fanned),
        Command(
            "next_counter", "Pick the &next counter", inquiry.pick_next, "Space", lambda: len(hand.here) > 1
        ),
        None,
        Command("reduce", "&Lose a step", edits.reduce, "R", lambda: bool(edits.reducible)),
        Command("drop_weapon", "Drop a &weapon", edits.drop_weapon, "", lambda: bool(edits.weapons)),
        Command("take_weapon", "&Pick up a weapon", edits.take_weapon, "", lambda: bool(edits.takings)),
        Command("value", "Portage, size or H&indrance…", edits.change_value, "", lambda: bool(edits.valued)),
        Command("rename", "Name or &text…", edits.rename, "T", known),
        Command(
            "capture",
            "Captured by the other side",
            edits.capture,
            "",
            holds(lambda each: Status.CAPTURED in each.statuses and not each.boat),
        ),
        Command(
            "withdraw",
            "Take off the map, for no &VP",
            lambda: edits.remove(eliminated=False),
            "Ctrl+Del",
            holds(),
        ),
        Command("remove", "Eliminate or &remove", edits.remove, "Del Shift+Backspace", holds()),
    ]


def mark_commands(window: "Window") -> list[Command | None]:
    def has(status: Status) -> bool:
        return any(each.has(status) for each in window.inquiry.hand.picked)

    return [
        Command(
            status.value,
            capital(status.words),
            partial(window.edits.mark, status),
            _MARK_KEYS.get(status, ""),
            partial(window.edits.may_mark, status),
            partial(has, status),
        )
        for status in Status
        if status is not Status.CAPTURED
    ]
