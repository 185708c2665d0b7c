format: 2
map: KR
name: The Edge of the Village
first: american
zones:
  - {kind: play, hexes: "I12:T21"}
  - {kind: setup, side: american, name: South Slope, hexes: "K13-14, L12-13, M13, N12-13, O13-14, P13, Q13-14, R13-14"}
  - {kind: setup, side: japanese, name: Kakazu Village, hexes: "L16-19, M17-20, N17-19, O17-20, P17-19, Q18-20, R17-19"}
  - {kind: victory, name: Kakazu's houses, hexes: "L16, M18, N18, O18, R18"}
arrows:
  - {from: K14, to: L16, side: american}
  - {from: Q14, to: P17, side: american}
scenario:
  date: Kakazu, Okinawa, April 1945
  introduction: >-
    A reinforced platoon works down into the village, house by house. Start here: it has only infantry.

    The tile-roofed houses of Kakazu stood close together behind the ridge, each within its hedges and stone
    walls. Whole or in ruins, they offered the defenders position after position.

    This scenario is our own, and not a published one. The fight and its forces are invented.
  aftermath: >-
    The village was only one part of the position. The ridge above it was laced with caves, tunnels and
    pillboxes, and was among the strongest that the Japanese built on Okinawa.
  turns: 6
  special_rules:
    - There are no Snipers, and there is no wind.
  victory:
    side: american
    goals:
      - {control: Kakazu's houses, hexes: 3}
  american:
    elr: 3
    balance: Exchange the 8-0 for an 8-1, and add one 3-4-6.
    groups:
      - {name: Rifle platoon, troops: "6 x 6-6-6, 9-1, 8-0, MMG", setup: South Slope}
  japanese:
    elr: 3
    balance: The Americans need four of the houses.
    groups:
      - {name: Village guard, troops: "3 x 4-4-7, 9-0, 2 x LMG", setup: Kakazu Village}
    allowance: {dummies: 3}
