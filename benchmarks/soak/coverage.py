"""A count of what a run has done, since a random one could miss what it is meant to try."""

from collections import Counter as Tally
from weakref import WeakSet

from kakazu_gt.play.combat.armor.machine_gun_fire import FireMachineGuns
from kakazu_gt.play.combat.armor.overrun import Overrun
from kakazu_gt.play.combat.artillery.accuracy_rolls import CallNavalFire
from kakazu_gt.play.combat.artillery.missions import DirectBattery
from kakazu_gt.play.combat.artillery.spigot_mortar import FireMortar
from kakazu_gt.play.combat.charges.banzai import Banzai
from kakazu_gt.play.combat.close.close_combat import CloseCombat
from kakazu_gt.play.combat.demolition.flame import Flame
from kakazu_gt.play.combat.demolition.place import PlaceCharge
from kakazu_gt.play.combat.demolition.throw import ThrowCharge
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.ordnance.ife import FireIFE
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.combat.tank_hunters.hunt import SendHero
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.play.record import Entry
from kakazu_gt.ui.mode import Mode
from kakazu_gt.ui.window import Window

_KINDS = {
    "Attacks on the IFT": Fire | FireIFE,
    "Shots of ordnance": Shoot,
    "A vehicle's MGs and Overruns": FireMachineGuns | Overrun,
    "FT and DC": Flame | PlaceCharge | ThrowCharge,
    "Orders to artillery": DirectBattery | CallNavalFire | FireMortar,
    "Close Combats": CloseCombat,
    "Banzai Charges and Heroes": Banzai | SendHero,
    "Corrections to the map": Correct,
}
ACTIONS, STEPS, FINISHED = "Actions in games", "Steps of the opponent", "Games finished against it"
_UNDONE, _REPLAYED = "Undos", "Positions replayed"
_OPENED, _MODES = "Games and maps opened", "Changes of mode"


class Coverage:
    def __init__(self, window: Window) -> None:
        self.counts = Tally(dict.fromkeys([ACTIONS, STEPS, FINISHED, *_KINDS], 0))
        self._session, self._seen, self._now = window.session, WeakSet[Entry](), 0
        self._finished: set[int] = set()
        self._mode = window.modes.current
        window.session.opened.connect(self._note_opened)
        window.session.changed.connect(self._note_changed)
        window.modes.changed.connect(lambda: self._note_mode(window.modes.current))

    def _note_mode(self, mode: Mode) -> None:
        self.counts[_MODES] += mode is not self._mode
        self._mode = mode

    def _note_opened(self) -> None:
        record = self._session.sitting.record
        self._seen, self._now = WeakSet(record.entries), record.actions
        self.counts[_OPENED] += 1

    def _note_changed(self) -> None:
        record = self._session.sitting.record
        game = record.game
        self.counts[_UNDONE] += record.actions < self._now
        self.counts[_REPLAYED] += self._session.replaying
        for entry in record.entries[self._now + 1 : record.actions + 1]:
            if entry not in self._seen:
                self._seen.add(entry)
                self.counts[STEPS if game.opponent and entry.by is game.opponent else ACTIONS] += 1
                self.counts.update(name for name, kind in _KINDS.items() if isinstance(entry.action, kind))
        self._now = record.actions
        if game.opponent and game.score.over:
            self._finished.add(game.seed)
            self.counts[FINISHED] = len(self._finished)
