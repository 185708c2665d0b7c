"""The fire tool: a line of sight whose target may be a cave."""

from kakazu_gt.game.location import Location, Place
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.position.field import outlook
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.ui.tools.sight_tool import SightTool


class ShotTool(SightTool):
    """The first click picks the firer, and the next its target."""

    wanted: Location | None = None

    @property
    def targets(self) -> list[Location]:
        """In the hex aimed at: its revealed caves, those in sight first, and then the ground."""
        viewer, hex = self.viewer, self.pinned or self.planner.target
        if not (viewer and hex):
            return []
        caves = [c.location for c in self.session.view.caves if c.hex == hex and c.exposed]
        places = {each.location.place for each in self.session.view.stacks.get(hex, ()) if each.is_unit}
        ground = [Location(hex, place) for place in (Place.CREST, Place.UNDER) if place in places]
        box = [outlook(self.session.view, Location(hex, Place.PILLBOX))] if Place.PILLBOX in places else []
        found = [each for each in (*caves, *box, *ground, Location(hex)) if each != viewer]
        return sorted(found, key=lambda at: not self.sight.line(viewer, at).likely_clear)

    def line(self) -> LineOfSight | None:
        viewer, targets = self.viewer, self.targets
        if not (viewer and targets):
            return None
        target = self.wanted if self.wanted and self.wanted in targets else targets[0]
        return self.sight.line(viewer, target, screens=self.session.screens)

    def want(self, number: int) -> None:
        self.wanted = self.targets[number]
        self.remarked.emit()

    def click(self, hex: Hex) -> None:
        sides = {each.side for each in self.planner.selection.picked if each.is_unit}
        friends = any(each.is_unit and each.side in sides for each in self.session.view.stacks.get(hex, ()))
        if not self.viewer or (friends and hex != self.viewer.hex):
            self.pinned = None
            self.planner.select(hex)
        else:
            self.trace(hex)
