# A Rally Phase with one of everything to do.
format: 2
map: KR
turn: 2
phase: rally
units:
  - {side: american, type: us-leader-9-1, hex: H8}
  - {side: american, type: army-1st-squad, hex: H8, broken: true, dm: true}
  - {side: american, type: army-2nd-hs, hex: H8, broken: true}
  - {side: american, type: army-1st-squad, hex: I8, broken: true, dm: true}
  - {side: american, type: us-leader-8-1, hex: F7, wounded: true}
  - {side: american, type: army-1st-squad, hex: F7, carries: [us-mmg, dc]}
  - {side: american, type: us-leader-8-0, hex: D7}
  - {side: american, type: army-1st-hs, hex: D7}
  - {side: american, type: army-1st-hs, hex: D7}
  - {side: american, type: army-1st-squad, hex: E8, carries: [{type: us-hmg, malfunctioned: true}]}
  - {side: american, type: army-2nd-squad, hex: G7}
  - {side: american, type: us-mmg, hex: G7}
  - {side: japanese, type: japanese-leader-9-0, hex: H12, concealed: true}
  - {side: japanese, type: japanese-1st-hs, hex: H12, broken: true, dm: true}
