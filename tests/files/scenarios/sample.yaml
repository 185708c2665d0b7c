format: 2
map: KR
name: The Western Knob
first: american
zones:
  - {kind: play, hexes: "C6:N18"}
  - {kind: setup, side: japanese, name: The knob, hexes: "F10-14, G10-15, H10-14"}
  - {kind: setup, side: american, name: Start line, hexes: "F7, G7, H7, I7"}
  - {kind: entry, side: american, name: North edge, hexes: "C6:N6"}
  - {kind: victory, name: Summit, hexes: "G11-12, H11"}
  - {kind: exit, side: american, name: South road, hexes: "J18"}
scenario:
  date: Okinawa, April 1945
  introduction: >-
    This fight is made up. A rifle platoon has crossed the gorge before dawn, and must take the
    western knob before its defenders can come up from their caves.

    Two tanks are on their way.
  aftermath: The knob changed hands twice before dark.
  turns: 6
  sets_up_first: japanese
  special_rules:
    - The ground is wet, and there is no wind.
    - "Kindling: neither side may try it."
  victory:
    side: american
    needs: all
    goals:
      - {control: Summit, hexes: 2}
      - {casualty_vp: 4}
      - {exit_vp: 2, zone: South road}
      - {caves: 1}
      - {losses_under: 20}
  american:
    elr: 3
    san: 3
    balance: Add one MMG to the 1st Platoon.
    groups:
      - {name: 1st Platoon, troops: "3 x 6-6-6, 9-1, MMG", setup: Start line}
      - {name: Tanks, troops: "2 x M4", entry: North edge, turn: 2}
  japanese:
    elr: 4
    san: 4
    balance: The game lasts five turns.
    groups:
      - {name: Garrison, troops: "3 x 4-4-7, 9-0, LMG, 2 x wire, trench", setup: The knob}
    allowance: {caves: 4, complexes: West, hip: 1, dummies: 4, heroes: 1}
