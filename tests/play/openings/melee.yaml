# Close Combats of every kind are owed.
format: 2
map: KR
turn: 1
phase: close_combat
units:
  - {side: american, type: army-1st-squad, hex: M20, carries: [us-mmg]}
  - {side: american, type: army-green-squad, hex: M20, cx: true}
  - {side: american, type: us-leader-9-1, hex: M20}
  - {side: japanese, type: japanese-elite-squad, hex: M20, concealed: true}
  - {side: japanese, type: japanese-leader-9-1, hex: M20}
  - {side: american, type: army-1st-squad, hex: J4, melee: true, carries: [us-mmg]}
  - {side: american, type: army-1st-hs, hex: J4, melee: true, broken: true}
  - {side: japanese, type: japanese-1st-squad, hex: J4, melee: true}
  - {side: japanese, type: japanese-1st-hs, hex: J4, melee: true, pinned: true}
  - {side: japanese, type: japanese-1st-hs, hex: J5, hidden: true}
  - {side: american, type: army-1st-squad, hex: H9, concealed: true}
  - {side: american, type: us-hero, hex: H9, concealed: true}
  - {side: japanese, type: japanese-conscript-squad, hex: H9}
  - {side: japanese, type: japanese-crew, hex: H9, hidden: true}
  - {side: american, type: engineer-squad, hex: N17}
  - {side: japanese, type: japanese-2nd-squad, hex: N17, berserk: true}
  - {side: japanese, type: japanese-1st-hs, hex: N17}
