# The counters that a game has besides those of units.yaml. `value` is a weapon's PP (recalled, and editable in
# a game), the squads that a Fortification holds, or SMOKE's Hindrance.

U.S. leaders:
  us-leader-10-3: {name: Leader, size: leader, strength: 10-3}
  us-leader-10-2: {name: Leader, size: leader, strength: 10-2}
  us-leader-9-2: {name: Leader, size: leader, strength: 9-2}
  us-leader-9-1: {name: Leader, size: leader, strength: 9-1}
  us-leader-8-1: {name: Leader, size: leader, strength: 8-1}
  us-leader-8-0: {name: Leader, size: leader, strength: 8-0}
  us-leader-7-0: {name: Leader, size: leader, strength: 7-0}
  us-leader-6+1: {name: Leader, size: leader, strength: 6+1}
  us-hero: {name: Hero, size: hero, strength: 1-4-9}

Japanese leaders:
  japanese-leader-10-2: {name: Leader, size: leader, strength: 10-2}
  japanese-leader-10-1: {name: Leader, size: leader, strength: 10-1}
  japanese-leader-10-0: {name: Leader, size: leader, strength: 10-0}
  japanese-leader-9-1: {name: Leader, size: leader, strength: 9-1}
  japanese-leader-9-0: {name: Leader, size: leader, strength: 9-0}
  japanese-leader-8-0: {name: Leader, size: leader, strength: 8-0}
  japanese-leader-8+1: {name: Leader, size: leader, strength: 8+1}
  japanese-hero: {name: Hero, size: hero, strength: 1-4-9}

U.S. weapons:
  us-mmg: {name: MMG, kind: weapon, value: 3}
  us-hmg: {name: HMG, kind: weapon, value: 5}
  us-mortar: {name: 60mm MTR, kind: weapon, value: 5}
  bazooka: {name: BAZ, kind: weapon, value: 1}

Japanese weapons:
  japanese-mmg: {name: MMG, kind: weapon, value: 3}
  japanese-hmg: {name: HMG, kind: weapon, value: 4}
  japanese-mortar: {name: 50mm MTR, kind: weapon, value: 4}

Weapons:
  lmg: {name: LMG, kind: weapon, value: 1}
  dc: {name: DC, kind: weapon, value: 1}
  ft: {name: FT, kind: weapon, value: 1}
  radio: {name: Radio, kind: weapon, value: 1}
  gun: {name: Gun, kind: gun}

Fortifications:
  foxhole: {name: Foxhole, kind: foxhole, value: 1}
  trench: {name: Trench, kind: trench, value: 3}
  pillbox: {name: Pillbox, kind: pillbox, value: 1}
  wire: {name: Wire, kind: wire}
  mines: {name: Mines, kind: mines}
  at-mines: {name: A-T mines, kind: anti-tank mines}

Markers:
  smoke: {name: SMOKE, kind: smoke, value: 3, height: 2}
  dispersed-smoke: {name: Dispersed SMOKE, kind: smoke, value: 2, height: 2}
  wp: {name: WP, kind: smoke, value: 2, height: 4}
  dispersed-wp: {name: Dispersed WP, kind: smoke, value: 1, height: 4}
  wooden-rubble: {name: Wooden rubble, kind: wooden rubble}
  stone-rubble: {name: Stone rubble, kind: stone rubble}
  wreck: {name: Wreck, kind: wreck}
  trail-break: {name: Trail Break, kind: trail break}
  label: {name: Label, kind: label}
