"""The referee's words on a move: the answer first, then the sum and the checks."""

from collections.abc import Iterable
from html import escape

from kakazu_gt.game.location import Location, location_words
from kakazu_gt.hexgrid import facing_name
from kakazu_gt.rules.movement.allowance import no_double_time
from kakazu_gt.rules.movement.limits import InfantryLimits, Mode, Verdict
from kakazu_gt.rules.movement.route import Route, Step
from kakazu_gt.rules.ruling import Check, Term, percent, points_text, signed, total
from kakazu_gt.ui.inquiry import Answer, Inquiry
from kakazu_gt.ui.panels.hex_report import hex_report
from kakazu_gt.ui.panels.markup import band, cite, cited, link, row, table, tag

_MODES = {
    Mode.NORMAL: "",
    Mode.DOUBLE_TIME: "Double Time only",
    Mode.DIFFICULT_TERRAIN: "Difficult Terrain",
    Mode.MINIMUM_MOVE: "Minimum Move only",
    None: "Out of reach",
}
_LINE = 38  # letters that fit on one line of the panel
_WELCOME = (
    tag("h2", "Click a hex")
    + tag("p", "The map shades everywhere that the unit above can go from there.")
    + tag("p", "Then point at a hex to read what the move costs, and why.")
)


class MoveReport:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self._board = inquiry.board
        self._limits = inquiry.referee.limits

    def html(self) -> str:
        answer = self._inquiry.answer()
        if not answer:
            return _WELCOME
        start = self._inquiry.start
        there = (
            answer.route.location if answer.route else start if start and start.hex == answer.hex else None
        )
        return self._move(answer) + hex_report(
            self._board, there or Location(answer.hex), self._inquiry.mover
        )

    def _move(self, answer: Answer) -> str:
        inquiry = self._inquiry
        if not inquiry.start:
            return _WELCOME
        if refusal := inquiry.referee.cannot_stand(inquiry.start):
            return tag("h2", f"It cannot be in {inquiry.start.hex}") + f"<p>{cited(refusal, 'bad')}</p>"
        if answer.route:
            return self._route(answer, answer.route)
        if answer.kept:
            return self._standing(inquiry.start)
        why = cited(answer.obstacle, "bad") if answer.obstacle else "Every way there is barred to this unit."
        return tag("h2", f"{self._words(inquiry.start)} to {answer.hex}: not allowed") + f"<p>{why}</p>"

    def _standing(self, start: Location) -> str:
        limits = self._limits
        html = tag("h2", f"{self._words(start)}: {self._amount(total(limits.allowance))} to spend")
        html += table(map(_term, limits.allowance))
        if isinstance(limits, InfantryLimits):
            if limits.hurried != limits.allowance:
                html += tag("p", f"{self._amount(total(limits.hurried))} with Double Time.")
            elif why := no_double_time(limits.unit):
                html += f"<p>{cited(why)}</p>"
        return html + tag("p", "Point at a hex to see the way there. Right-click to keep a path.", "quiet")

    def _route(self, answer: Answer, route: Route) -> str:
        verdict = self._limits.judge(route)
        journey = f"{self._words(route.path[0])} to {self._words(route.location)}"
        html = tag("h2", f"{journey}: {route.cost_text} {self._limits.points}")
        html += _verdict(verdict)
        if route.chance < 1:
            html += tag("p", f"{percent(route.chance)} to pass every check on the way.", "bad")
        if answer.obstacle and self._inquiry.reach:
            html += f"<p>Not straight from {self._inquiry.reach.here.hex}. {cited(answer.obstacle)}</p>"
        steps = route.steps
        html += table(line for step in steps for line in self._step(step, headed=len(steps) > 1))
        return html + self._allowance(verdict.allowance) + self._ways(answer, route)

    def _allowance(self, terms: tuple[Term, ...]) -> str:
        has = f"It has {self._amount(total(terms))}"
        if len(terms) == 1:
            return f"<p>{tag('span', has, 'quiet')} {cite(terms[0].note)}</p>"
        parts = ", ".join(f"{points_text(each.amount)}&nbsp;{cited(each.note, 'quiet')}" for each in terms)
        return f"<p>{tag('span', has + ':', 'quiet')} {parts}</p>"

    def _step(self, step: Step, headed: bool) -> Iterable[str]:
        ruling = step.ruling
        cost = f"{ruling.cost_text} {self._limits.points}"
        if not step.moves:
            facing = facing_name(step.to.location.hex, step.to.facing)
            (only,) = ruling.terms
            yield band(f"{only.note.why.capitalize()}: {cost}", f"facing {facing}", cite(only.note))
        elif not headed:
            yield from map(_term, ruling.terms)
        else:
            title = f"{self._words(step.origin.location)} to {self._words(step.to.location)}: {cost}"
            first = ruling.terms[0].note
            if len(ruling.terms) == 1 and len(title + first.why) < _LINE:
                yield band(title, first.why, cite(first))
            else:
                yield band(title, "" if step.to.location.place else ruling.way, "")
                yield from map(_term, ruling.terms)
        yield from (_check(step, check) for check in ruling.checks)
        yield from (row("", tag("span", note.why, "quiet"), cite(note)) for note in ruling.notes)

    def _ways(self, answer: Answer, shown: Route) -> str:
        """The other ways into the hex. Those of a kept path can be picked."""
        rows = []
        for number, route in enumerate(
            [*answer.ways, *(each for each in answer.others if each not in answer.ways)]
        ):
            if route.steps[-1] == shown.steps[-1]:
                continue
            way = route.steps[-1].ruling.way
            name = self._words(route.location) + (f", {way}" if way and not route.location.place else "")
            if route.path[-2].hex != shown.path[-2].hex:
                name += f", from {route.path[-2].hex}"
            mode = self._limits.judge(route).mode
            remarks = filter(
                None, (_MODES[mode], f"{percent(route.chance)} to pass" if route.chance < 1 else "")
            )
            label = link(f"way:{number}", name) if answer.kept and mode is not None else escape(name)
            rows.append(row(route.cost_text, f"{label} {tag('span', ', '.join(remarks), 'quiet')}", ""))
        return tag("h3", "Other ways") + table(rows) if rows else ""

    def _words(self, location: Location) -> str:
        return location_words(self._board, location)

    def _amount(self, cost: int) -> str:
        return f"{points_text(cost)} {self._limits.points}"


def _verdict(verdict: Verdict) -> str:
    style = "bad" if verdict.mode is None else ""
    mode = tag("b", f"{_MODES[verdict.mode]}. ", style) if _MODES[verdict.mode] else ""
    return f"<p>{mode}{cited(verdict.note)}</p>" if verdict.note else ""


def _term(term: Term) -> str:
    return row("ALL" if term.is_all else points_text(term.amount), escape(term.note.why), cite(term.note))


def _check(step: Step, check: Check) -> str:
    odds = f"{check.hazard} in {step.sticks_in(check)} on {check.fails_on}+ ({percent(check.risk)})"
    modifiers = ", ".join(
        f"{signed(each.amount)}&nbsp;{cited(each.note, 'quiet')}" for each in check.modifiers
    )
    detail = tag("span", f"{check.note.why}. DRM {signed(check.drm)}{': ' if modifiers else ''}", "quiet")
    return row(tag("b", "!", "bad"), f"{tag('span', odds, 'bad')}<br>{detail}{modifiers}", cite(check.note))
