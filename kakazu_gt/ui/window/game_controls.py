"""The parts of the window that only a game needs."""

from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.acting.moves import Moves
from kakazu_gt.ui.acting.offers import Offers
from kakazu_gt.ui.acting.pacer import Pacer
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.settings import Settings
from kakazu_gt.ui.setup.cave_commands import CaveCommands


class GameControls:
    def __init__(self, dispatcher: Dispatcher, planner: MovePlanner, settings: Settings) -> None:
        self.pacer = Pacer(dispatcher.session, settings, dispatcher)
        self.offers = Offers(dispatcher, planner)
        self.moves = Moves(dispatcher, planner, self.offers)
        self.caves = CaveCommands(dispatcher, planner)
