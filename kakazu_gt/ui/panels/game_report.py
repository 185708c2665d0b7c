"""What the referee's panel adds in a game."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Decision, Opening
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place, location_words
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.names import described
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.rules.combat.rout.ways import plan_for
from kakazu_gt.rules.landing.shore import aboard_a_craft, effects
from kakazu_gt.rules.movement.reach import Reach
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special.gt import elr
from kakazu_gt.rules.special.kr import unit_remarks
from kakazu_gt.rules.stacks.stack import Stack
from kakazu_gt.ui.hex_names import shown_event
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import cite, link, paragraph, row, table, tag
from kakazu_gt.ui.panels.shore_report import manifest
from kakazu_gt.ui.session import Session

_MOST_LISTED, _MOST_HARMS = 12, 6
_RECENT = 300  # events


def welcome(session: Session) -> str:
    view = session.view
    if session.replaying:
        return tag("h2", view.moment) + tag("p", "This is a replay. Point at a hex to read it.", "quiet")
    if session.thinking:
        return tag("h2", view.moment) + tag("p", "The Japanese are playing. N skips ahead.", "quiet")
    if view.pending and view.pending.opening and view.pending.choices:
        hint = "To see the odds or make another attack, click the firers and then the moving stack."
        movers = _movers(view, view.pending.opening)
        return tag("h2", "The move has paused") + movers + _choices(view.pending) + tag("p", hint, "quiet")
    if view.pending:
        return tag("h2", "The game is waiting") + _question(view.pending, bool(view.hexes_on_offer))
    if view.score.over:
        return tag("h2", "The game is over") + tag("p", "Result, above the map, offers the replay.", "quiet")
    if not view.turn:
        return tag("h2", view.moment) + tag("p", "When both sides are ready, press Begin play.")
    steps = ("Click a stack to see what it can do.", "N goes on to the next phase.")
    return "".join(tag("p", each, "quiet") for each in steps)


def harm_done(view: View) -> str:
    """The feed shows only its last few lines, so what this Player Turn and the last have cost is gathered."""
    from kakazu_gt.play.sentences import HARMFUL  # Late, for a quick start.

    lines: list[str] = []
    turns = 0
    for event in reversed(view.log.since(max(0, len(view.log) - _RECENT))):
        turns += event.heading and event.facts.get("phase") == Phase.RALLY
        if turns == 2:
            break
        if event.kind in HARMFUL and event.kind != "pinned":
            lines.append(
                tag("p", shown_event(event), "bad" if event.facts.get("side") == view.viewer else "")
            )
    return tag("h3", "Harm done, the latest first") + "".join(lines[:_MOST_HARMS]) if lines else ""


def _movers(view: View, opening: Opening) -> str:
    """Only those who have just moved can be hit, so the player is told who they are."""
    movers = view.named(id for id in opening.movers if id in view.by_id)
    if not movers:
        return ""
    doing = "Banzai Charge" if any(each.has(Status.BANZAI) for each in movers) else "Moving"
    return tag("p", f"{doing} in {opening.at.hex}: {', '.join(each.title for each in movers)}.")


def _question(decision: Decision, on_the_map: bool) -> str:
    if decision.dice or not decision.choices:
        return tag("p", "Answer in the line above the map.", "quiet")
    hint = tag("p", "You can also click a ringed hex.", "quiet") if on_the_map else ""
    return tag("p", decision.prompt) + _choices(decision) + hint


def _choices(decision: Decision) -> str:
    """Each is given in full, since the line above the map may cut it short."""
    default = tag("span", " (Enter)", "quiet")
    return "".join(
        f"<p>{link(f'choice:{number}', each.text)}{'' if number else default}</p>"
        for number, each in enumerate(decision.choices)
    )


def idle(planner: MovePlanner) -> str:
    """This is shown while nothing is picked that can move by the rules."""
    stack, session = planner.selection.stack, planner.session
    if session.view.pending or session.replaying or session.thinking:
        return welcome(session)
    if stack and session.only_view and stack.first.side is session.view.opponent:
        return tag("p", "The program plays the Japanese.", "quiet")
    if stack and session.view.turn and all(each.kind is Kind.UNKNOWN for each in stack.counters):
        return tag("p", "To act with what is beneath a “?”, change to its side's view.", "quiet")
    if stack and session.view.turn and stack.refusal and stack.kept_from_moving:
        return paragraph(stack.refusal, "quiet")
    if stack and not any(each.is_unit for each in stack.counters):
        return tag("p", "Drag it anywhere. Q and E turn it.", "quiet")
    return ""


def advice(stack: Stack, reach: Reach) -> str:
    html = ""
    if stuck := stack.referee.cannot_leave(reach.here):
        return paragraph(stuck, "bad")
    if reach.here.place is Place.CLIMB:
        return tag("p", "Press O to climb on, or to get off the cliff.", "quiet")
    if not reach.hexes:
        return "" if reach.special_ways() else tag("p", "It can go no further.", "quiet")
    if stack.pace is Pace.ROUT and (cover := plan_for(stack).destinations):
        goal = Note(f"The nearest cover is {hex_list(each.hex for each in cover)}", "A10.51")
        html = paragraph(goal)
    return html + tag("p", "Drag it to a shaded hex, or click one and press Enter.", "quiet")


def special_ways(reach: Reach) -> str:
    """Each can be clicked, to add it to the path."""
    rows, limits = [], reach.referee.limits
    for number, route in enumerate(reach.special_ways()):
        assert route.step
        words, ruling = location_words(reach.referee.board, route.location), route.step.ruling
        verdict = limits.judge(route)
        if refusal := ruling.refusal or (None if verdict.legal else verdict.note):
            rows.append(row("", tag("span", f"Not {words}. {refusal.why}", "quiet"), cite(refusal)))
        else:
            rows.append(
                row(ruling.cost_text, link(f"special:{number}", f"To {words}"), cite(ruling.terms[0].note))
            )
    return tag("h3", "Ways in and out") + table(rows) if rows else ""


def counters(view: View, hex: Hex) -> str:
    here = view.stacks.get(hex, [])
    lines = [cave.described for cave in view.caves if cave.hex == hex]
    lines += [str(each) for each in view.tunnels if hex in (each.start.hex, each.end.hex)]
    lines += map(described, here[:_MOST_LISTED])
    if len(here) > _MOST_LISTED:
        lines.append(f"and {len(here) - _MOST_LISTED} more")
    notes = dict.fromkeys(note for each in here for note in _remarks(view, each))
    html = "".join(tag("p", each) for each in lines) + "".join(paragraph(each, "quiet") for each in notes)
    html += "".join(manifest(view, each) for each in here if each.is_carrier)
    left = [Note(f"{each.fp} Residual FP", "A8.2") for each in view.residual if each.at.hex == hex]
    html += "".join(map(paragraph, [*left, *_lanes(view, hex), *_shellfire(view, hex)]))
    return tag("h3", f"In {hex}") + html if html else ""


def fire_on_the_way(view: View, route: Route) -> str:
    """This warns of the Residual FP, Fire Lanes and FFE that a route runs into."""
    if not (view.residual or view.fire_lanes or view.batteries):
        return ""
    from kakazu_gt.rules.combat.defensive.residual_fp import residual_at  # Late, for a quick start.

    notes = []
    for at in dict.fromkeys(step.to.location for step in route.steps):
        if fp := residual_at(view, at):
            notes.append(Note(f"{at.hex}: {fp} Residual FP", "A8.22"))
        if not at.underground:
            met = (*_lanes(view, at.hex), *_shellfire(view, at.hex))
            notes += [Note(f"{at.hex}: {each.why}", each.rule) for each in met]
    return "".join(paragraph(each, "bad") for each in notes)


def combat_ahead(view: View, stack: Stack, route: Route) -> str:
    from kakazu_gt.play.combat.close.foreseen import combat_after  # Late, for a quick start.

    note = combat_after(view, stack, route)
    return paragraph(note) if note else ""


def _shellfire(view: View, hex: Hex) -> list[Note]:
    falling = (each for each in view.batteries if each.is_harmful and hex in each.area)
    return [
        Note(f"{each.side.capitalize()} {each.stage} of {each.mission}, which attacks all who enter", "C1.51")
        for each in falling
    ]


def _lanes(view: View, hex: Hex) -> list[Note]:
    crossing = (each for each in view.fire_lanes if hex in each.hexes)
    return [Note(f"Fire Lane of {each.fp_in(hex)} FP from {each.origin}", "A9.22") for each in crossing]


def _remarks(view: View, counter: Counter) -> list[Note]:
    rating = elr(view, counter)
    return [
        *unit_remarks(view.board, counter.type),
        *effects(view.board, counter, aboard_a_craft(view, counter)),
        *([rating] if rating else []),
    ]
