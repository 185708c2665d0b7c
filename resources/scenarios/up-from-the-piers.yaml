format: 2
map: GT
name: Up from the Piers
first: american
zones:
  - {kind: play, hexes: "C3:O11"}
  - {kind: setup, side: american, name: East Shore, hexes: "J4, K4-8, L6-7, M7"}
  - {kind: setup, side: japanese, name: West Tanambogo, hexes: "D4-9, E5-10, F4-10, G5-10, H5-8, I6-8"}
  - {kind: victory, name: Tanambogo's summit, hexes: "F7-8, G8"}
arrows:
  - {from: J4, to: F5, side: american}
  - {from: K8, to: G9, side: american}
scenario:
  date: Tanambogo, Solomon Islands, August 1942
  introduction: >-
    Marines who are already ashore climb Tanambogo's hill. There are no boats or caves.

    Tanambogo and Gavutu are two islets joined by a causeway. On each, a steep hill of coral looks down on
    the flat ground by the shore.

    This scenario is our own, and not a published one. The fight and its forces are invented.
  aftermath: >-
    The fighting for Tulagi, Gavutu and Tanambogo lasted from 7 to 9 August. Very few of the defenders
    were taken alive.
  turns: 6
  special_rules:
    - The ground is moist, and there is no wind at the start (GT2).
  victory:
    side: american
    goals:
      - {control: Tanambogo's summit}
  american:
    elr: 4
    balance: The Americans need only two hexes of the summit.
    groups:
      - {name: Marine platoon, troops: "4 x 4-5-8, 2 x marine-bar-squad, 9-1, 8-0, MMG", setup: East Shore}
  japanese:
    balance: The game lasts five turns.
    groups:
      - {name: Hill guard, troops: "2 x 4-4-7, 2 x japanese-2nd-squad, 9-0, LMG, 2 x foxhole", setup: West Tanambogo}
    allowance: {dummies: 4}
