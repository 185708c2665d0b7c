# A Japanese counterattack in the open north of the ridge, with routs owed and charges to make.
format: 2
map: KR
turn: 1
player: japanese
phase: movement
first_fire: true
units:
  - {side: japanese, type: japanese-leader-9-0, hex: H8}
  - {side: japanese, type: japanese-leader-8-0, hex: I8}
  - {side: japanese, type: japanese-1st-squad, hex: H8, carries: japanese-lmg}
  - {side: japanese, type: japanese-2nd-squad, hex: I8, concealed: true}
  - {side: japanese, type: japanese-1st-squad, hex: E8, berserk: true}
  - {side: japanese, type: japanese-1st-hs, hex: H10, hidden: true}
  - {side: american, type: army-1st-squad, hex: D7}
  - {side: american, type: army-1st-squad, hex: F7}
  - {side: american, type: army-2nd-squad, hex: H8, broken: true, carries: us-hmg}
  - {side: american, type: army-1st-squad, hex: I8, broken: true}
  - {side: american, type: us-leader-9-1, hex: I7}
  - {side: american, type: army-2nd-hs, hex: I7, broken: true}
