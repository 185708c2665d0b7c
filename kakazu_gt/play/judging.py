"""Giving offers their refusals."""

from collections.abc import Iterable
from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Option
from kakazu_gt.play.engine import refusal_of


def judged(view: View, offers: Iterable[Option]) -> list[Option]:
    """Each offer is given any refusal. Those that cannot be done at all are left out."""
    found = []
    for offer in offers:
        try:
            found.append(replace(offer, refusal=refusal_of(view, offer.action)))
        except BadInput:
            continue
    return found
