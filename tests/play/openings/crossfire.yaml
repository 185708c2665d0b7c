# Americans about to cross ground that Known, concealed and hidden defenders cover.
format: 2
map: KR
turn: 1
phase: movement
units:
  - {id: A, side: american, type: army-1st-squad, hex: A8}
  - {id: B, side: american, type: army-1st-squad, hex: A8}
  - {id: lt, side: american, type: us-leader-9-1, hex: A8}
  - {id: C, side: american, type: army-1st-squad, hex: A7}
  - {id: D, side: american, type: army-1st-squad, hex: B8, concealed: true}
  - {id: E, side: american, type: army-2nd-hs, hex: A9}
  - {id: foe, side: japanese, type: japanese-1st-squad, hex: A12}
  - {id: crew, side: japanese, type: japanese-crew, hex: A12, carries: [{id: mg, type: japanese-hmg}]}
  - {side: japanese, type: japanese-1st-squad, hex: A13, concealed: true}
  - {side: japanese, type: japanese-1st-hs, hex: B11, final_fire: true}
  - {side: japanese, type: japanese-1st-squad, hex: C11, hidden: true}
