format: 2
map: GT
name: Ashore on Gavutu
first: american
zones:
  - {kind: play, hexes: "F10:T24"}
  - {kind: entry, side: american, name: East Approach, hexes: "T11-21"}
  - {kind: setup, side: japanese, name: Waterfront, hexes: "L15-18, M14-19, N13-20, O13-16, P12-13"}
  - {kind: setup, side: japanese, name: South Gavutu, hexes: "H19-21, I18-22, J18-21, K18-22, L19-21, M20-21"}
  - {kind: victory, name: Hill 148, hexes: "I20-21, J20, K21, L21"}
  - {kind: victory, name: Gavutu's docks, hexes: "N13, O13, P13"}
arrows:
  - {from: T13, to: Q14, side: american}
  - {from: T19, to: P18, side: american}
scenario:
  date: Gavutu, Solomon Islands, 7 August 1942
  introduction: >-
    Two waves of Paramarines land by craft under fire, to take the docks and a hill that is full of caves.

    The 1st Parachute Battalion had only 361 men, and none of the heavy mortars and machine guns of other
    battalions. It attacked too late in the day for surprise, and the reef left it one good place to land:
    the boat basin on the north-east shore.

    This scenario is our own, and not a published one. Its forces are invented, it opens the whole shore to
    the boats, and it leaves out the flanking fire from Tanambogo.
  aftermath: >-
    The fighting for Tulagi, Gavutu and Tanambogo lasted from 7 to 9 August. Very few of the defenders
    were taken alive.
  turns: 9
  special_rules:
    - The ground is moist, and there is no wind at the start (GT2).
    - Each American enters aboard a craft of his own wave, which need not be two-thirds full (G14.21).
  victory:
    side: american
    needs: all
    goals:
      - {control: Hill 148, hexes: 3}
      - {control: Gavutu's docks, hexes: 2}
  american:
    elr: 4
    balance: The game lasts ten turns.
    groups:
      - name: First wave
        entry: East Approach
        troops:
          - LCV (3 x paramarine-squad, 9-2, DC)
          - LCV (3 x paramarine-squad, 8-0, DC)
          - LCV (2 x paramarine-squad, 8-1, MMG, DC)
      - name: Second wave
        entry: East Approach
        turn: 2
        troops:
          - LCV (2 x paramarine-squad, 9-1, MMG, DC)
          - LCV (2 x paramarine-squad, us-mortar, DC)
  japanese:
    balance: Add one 4-4-7 to the Hill garrison.
    groups:
      - {name: Shore guard, troops: "japanese-2nd-squad, 2 x japanese-conscript-squad, japanese-conscript-hs, 8-0, LMG, 2 x foxhole", setup: Waterfront}
      - {name: Hill garrison, troops: "3 x 4-4-7, 2 x japanese-crew, 9-1, HMG, MMG, LMG, trench", setup: South Gavutu}
    allowance: {caves: 4, complexes: Gavutu, dummies: 4}
