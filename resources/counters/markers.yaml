# Fortifications and markers. `holds` is in squads. SMOKE's `hindrance` is a DRM, and its `height` is in levels.

Fortifications:
  foxhole: {name: Foxhole, kind: foxhole, holds: 1}
  trench: {name: Trench, kind: trench, holds: 3}
  pillbox: {name: Pillbox, kind: pillbox, holds: 1}
  wire: {name: Wire, kind: wire}
  mines: {name: Mines, kind: mines}
  at-mines: {name: A-T mines, kind: anti-tank mines}

Markers:
  smoke: {name: SMOKE, kind: smoke, hindrance: 3, height: 2}
  dispersed-smoke: {name: Dispersed SMOKE, short_name: SMOKE, kind: smoke, hindrance: 2, height: 2}
  wp: {name: WP, kind: smoke, hindrance: 2, height: 4}
  dispersed-wp: {name: Dispersed WP, short_name: WP, kind: smoke, hindrance: 1, height: 4}
  smoke-grenade: {name: Grenade smoke, short_name: SMOKE, kind: smoke, hindrance: 2, height: 2}
  wp-grenade: {name: Grenade WP, short_name: WP, kind: smoke, hindrance: 1, height: 4}
  wooden-rubble: {name: Wooden rubble, kind: wooden rubble}
  stone-rubble: {name: Stone rubble, kind: stone rubble}
  wreck: {name: Wreck, kind: wreck}
  burning-wreck: {name: Burning wreck, short_name: Blaze, kind: wreck, hindrance: 2, height: 4}
  trail-break: {name: Trail Break, kind: trail break}
  sniper: {name: Sniper, kind: sniper}
  label: {name: Label, kind: label}
