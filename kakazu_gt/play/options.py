"""What a selection can do now. Menus, reminders and the random player all ask here."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.catalogue import ACTIONS
from kakazu_gt.play.engine import refusal_of


def options(
    view: View,
    selected: Sequence[CounterId] = (),
    hex: Hex | None = None,
    kinds: Iterable[type[Action]] = ACTIONS,
) -> list[Option]:
    """Options are open to the selected counters, at their hex or this one, and in the game at large.

    Each is legal, or has the refusal that it would meet. A pending decision leaves only what answers it.
    """
    picked = view.named(selected)
    weapons = [weapon for each in picked for weapon in each.load if weapon.id in selected]
    carried = {each.id for each in weapons}
    counters = [each for each in picked if each.id not in carried]
    selection = Selection(counters, hex or (counters[0].hex if counters else None), weapons)
    return judged(view, (each for kind in kinds for each in kind.offers(view, selection)))


def kinds_with(*roles: Role) -> list[type[Action]]:
    return [kind for kind in ACTIONS if kind.role in roles]


def judged(view: View, offers: Iterable[Option]) -> list[Option]:
    """Each offer is given any refusal. Those that cannot be done at all are left out."""
    found = []
    for offer in offers:
        try:
            found.append(replace(offer, refusal=refusal_of(view, offer.action)))
        except BadInput:
            continue
    return found
