"""A game as one side sees it, as the plain data of `play --json` and as text. The keys are public."""

from collections.abc import Iterator

from kakazu_gt.answers import Json, cave_answer, counter_answer
from kakazu_gt.files.writing import word_text
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Decision
from kakazu_gt.game.events import Event
from kakazu_gt.game.names import described
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.victory.control import control_now
from kakazu_gt.rules.victory.goals import last_turn, standings


def state_answer(view: View) -> Json:
    result = view.score.result
    return {
        "turn": view.turn,
        "player": view.player.value if view.turn else None,
        "phase": view.phase.value if view.turn else None,
        "over": view.score.over,
        "winner": result.winner.value if result and result.winner else None,
        "reason": result and result.reason,
        "score": _score(view),
        "pending": view.pending and _decision(view.pending),
        "counters": [each for counter in view.counters for each in _with_load(counter)],
        "caves": [cave_answer(view.board, each) for each in view.caves if not each.eliminated],
    }


def event_answer(event: Event) -> Json:
    facts = {key: list(fact) if isinstance(fact, tuple) else fact for key, fact in event.facts.items()}
    return {"kind": event.kind, **facts, "text": event.text}


def refusal_answer(note: Note) -> Json:
    return {"rule": note.rule, "message": note.why}


def position_lines(view: View) -> Iterator[str]:
    """Each id is written as an action would have it."""
    rows = [(cave.id, cave.hex, cave.described) for cave in view.caves if not cave.eliminated]
    for counter in view.counters:
        rows.append((counter.id, counter.hex, described(counter)))
        rows += [(weapon.id, counter.hex, f"  {weapon.title}") for weapon in counter.load]
    width = max((len(_typed(id)) for id, _, _ in rows), default=0)
    yield view.moment
    for id, hex, words in sorted(rows, key=lambda row: row[1]):
        yield f"  {hex!s:5} {_typed(id):{width}}  {words}"
    yield from _score_lines(view)


def pending_lines(view: View) -> Iterator[str]:
    if not (decision := view.pending):
        return
    full_stop = "" if decision.prompt.endswith(("?", ".")) else "."
    yield f"Waiting for the {decision.side.capitalize()} side: {decision.prompt}{full_stop}"
    for id, text in decision.choices:
        yield f"  {{answer: {_typed(id)}}}  {text}{' (default)' if id == decision.default else ''}"
    if decision.dice:
        yield f"  {{answer: {'43'[: decision.dice]}}}  Give what you rolled yourself"


def _score_lines(view: View) -> Iterator[str]:
    if goals := standings(view):
        yield f"Score: {'; '.join(map(str, goals))}"
    if view.score.result and view.score.over:
        yield f"{view.score.result.headline}. {view.score.result.reason}."


def _score(view: View) -> Json:
    control = control_now(view)
    return {
        "turns": last_turn(view) or None,
        "period": view.card.period or None,
        "goals": [
            {
                "kind": each.kind.value,
                "label": each.label,
                "have": each.have,
                "target": each.target,
                "met": each.met,
            }
            for each in standings(view)
        ],
        "casualty_vp": {side.value: view.card.cvp(side) for side in Side},
        "control": {side.value: [str(hex) for hex in sorted(control.of(side))] for side in Side},
        "caves_controlled": [id for id in control.caves if (cave := view.cave_named(id)) and cave.exposed],
    }


def _typed(id: str) -> str:
    return id if id.replace("_", "").replace("-", "").isalnum() and id.lower() != "null" else word_text(id)


def _decision(decision: Decision) -> Json:
    return {
        "side": decision.side.value,
        "prompt": decision.prompt,
        "choices": [each._asdict() for each in decision.choices],
        "dice": decision.dice,
    }


def _with_load(counter: Counter) -> Iterator[Json]:
    yield counter_answer(counter) | {"carried_by": None, "aboard": counter.aboard}
    for weapon in counter.load:
        yield counter_answer(weapon) | {"carried_by": counter.id, "aboard": counter.aboard}
