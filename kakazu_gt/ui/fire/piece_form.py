"""The controls that name an imagined Gun, tank or LATW, and what it fires."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.fire.direct_fire import DirectFire
from kakazu_gt.play.combat.ordnance.imagined_shots import USUAL_NUMBER, RollToHit
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.options import options
from kakazu_gt.rules.combat.ordnance.directing import pieces_worked_by
from kakazu_gt.rules.combat.ordnance.imagined_pieces import piece_types
from kakazu_gt.ui.widgets import choice, number

_SHELLS = [None, *(each for each in Shell if each is not Shell.CANISTER)]
_TARGET_TYPES = [None, *TargetType]


class PieceForm(QObject):
    changed = Signal()

    def __init__(self, view: Situation) -> None:
        super().__init__()
        self._types = [*piece_types(view), None]
        self.piece = choice("The piece", [each.name if each else "Another, by hand" for each in self._types])
        self.shell = choice("Shell", [each.value if each else "Best shell" for each in _SHELLS])
        self.target_type = choice(
            "Target Type", [each.capitalize() if each else "Best Target Type" for each in _TARGET_TYPES]
        )
        self.number = number("Modified To Hit Number", -9, 20, USUAL_NUMBER)
        for each in (self.piece, self.shell, self.target_type):
            each.currentIndexChanged.connect(self.changed)
        self.number.textChanged.connect(self.changed)

    @property
    def by_hand(self) -> bool:
        return self._types[self.piece.currentIndex()] is None

    def start_afresh(self, view: Situation, ids: tuple[CounterId, ...]) -> None:
        """The form takes the piece that is picked. With none, it keeps the last one."""
        for each in pieces_worked_by(view, view.named(ids))[:1]:
            self.piece.setCurrentIndex(self._types.index(each.counter.type))
        self.number.setValue(USUAL_NUMBER)

    def shot(
        self, view: View, ids: tuple[CounterId, ...], origin: Location, drm: int, advancing: bool
    ) -> DirectFire:
        """A picked piece that may fire now takes a real shot. Any other is imagined."""
        type = self._types[self.piece.currentIndex()]
        shell, target_type = (
            _SHELLS[self.shell.currentIndex()],
            _TARGET_TYPES[self.target_type.currentIndex()],
        )
        if not type:
            return RollToHit(ids, None, origin, self.number.value(), drm, target_type=target_type)
        for option in options(view, ids, kinds=[Shoot]):
            if (
                option.legal
                and isinstance(real := option.action, Shoot)
                and real.piece(view).counter.type == type
            ):
                return replace(real, shell=shell, target_type=target_type, drm=drm)
        return RollToHit(
            (), None, origin, drm=drm, piece=type, shell=shell, target_type=target_type, advancing=advancing
        )
