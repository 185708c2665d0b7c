"""Whether a stack may do something other than move in its Movement Phase."""

from kakazu_gt.game.phases import Phase
from kakazu_gt.rules.movement.allowance import no_double_time
from kakazu_gt.rules.ruling import POINT, Note, total
from kakazu_gt.rules.stacks.stack import Stack


def cannot_act(stack: Stack, *other_phases: Phase) -> Note | None:
    if not stack.known.in_phase(Phase.MOVEMENT, *other_phases):
        return Note("That is done in the Movement Phase", "A3.3")
    return stack.refusal


def cannot_double_time(stack: Stack) -> Note | None:
    if refusal := cannot_act(stack):
        return refusal
    if stack.start.position.entered_cave:
        return Note("It cannot Double Time in a phase that it goes underground", "G11.74")
    if any(each.progress.winded for each in stack.counters):
        return Note("It cannot Double Time after beginning the phase CX, or going under wire", "A4.5")
    if all(each.progress.double_time for each in stack.counters):
        return Note("It has already declared Double Time", "A4.5")
    if refusal := next(filter(None, map(no_double_time, stack.infantry())), None):
        return refusal
    if stack.spent:
        return Note("Declared after moving it adds only 1 MF, as the shading already shows", "A4.5")
    return None


def cannot_stop(stack: Stack, rule: str = "D2.13") -> Note | None:
    if refusal := cannot_act(stack):
        return refusal
    if stack.spent + POINT > total(stack.referee.limits.allowance):
        return Note("No MP is left to Stop", rule)
    return None
