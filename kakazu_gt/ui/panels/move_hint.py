"""What the movement panel says while there is no unit on the map."""

from kakazu_gt.ui.panels.markup import tag

CLICK_A_HEX = (
    tag("h2", "Click a hex")
    + tag("p", "The map shades everywhere that the unit above can go from there.")
    + tag("p", "Then point at a hex to read what the move costs, and why.")
)
