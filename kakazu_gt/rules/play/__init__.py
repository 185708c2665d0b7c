"""Playing. Each action takes a `Game` and gives the next, with a line in its log, or raises `Refusal`."""

from kakazu_gt.rules.ruling import Note


class Refusal(Exception):
    """The rules forbid an action. The player can always overrule."""

    def __init__(self, note: Note) -> None:
        super().__init__(str(note))
        self.note = note


def overruled(refusal: Note | None) -> str:
    """The end of a log line, for an action that was taken despite a refusal."""
    return f" (overruled: {refusal})" if refusal else ""


def unless_overruled(refusal: Note | None, overrule: bool) -> str:
    """Raises the refusal, or else gives what `overruled` does."""
    if refusal and not overrule:
        raise Refusal(refusal)
    return overruled(refusal)
