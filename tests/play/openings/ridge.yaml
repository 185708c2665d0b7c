# The ridge in mid-fight, with units placed so that the rarer actions are open to a random player.
format: 1
map: KR
turn: 1
phase: movement
alerts: true
complexes: [West, Saddle]
caves:
  - {hex: G10, facing: F9}
  - {hex: G10, facing: F9, hidden: false}
  - {hex: I11, facing: J10, hidden: false}
  - {hex: H12, facing: I13, mortar: true}
  - {hex: L10, facing: L9}
tunnels:
  - {from: K12:pillbox, to: K11:complex}
units:
  - {side: american, type: army-1st-squad, hex: H4, carries: us-mmg}
  - {side: american, type: us-leader-9-1, hex: H4}
  - {side: american, type: army-1st-squad, hex: H9:wire}
  - {side: american, type: army-2nd-squad, hex: H9:wire}
  - {side: american, type: engineer-squad, hex: F9, carries: [ft, dc]}
  - {side: american, type: engineer-hs, hex: J10, carries: bazooka}
  - {side: american, type: army-elite-squad, hex: H8, concealed: true}
  - {side: american, type: army-2nd-hs, hex: I8, broken: true}
  - {side: american, type: m4, hex: I5, facing: I6/J5, in_motion: true}
  - {side: american, type: m4, hex: J5, facing: J6/K6, in_motion: true}
  - {side: american, type: m4-flame, hex: K6, facing: K7/J6, bogged: true}
  - {side: japanese, type: japanese-1st-squad, hex: G11:entrenched, carries: lmg, hidden: true}
  - {side: japanese, type: japanese-2nd-squad, hex: L10, concealed: true}
  - {side: japanese, type: japanese-crew, hex: K12:pillbox, carries: japanese-hmg, hidden: true}
  - {side: japanese, type: japanese-1st-hs, hex: H10, hidden: true}
  - {side: japanese, type: gun, hex: L11, facing: L10/K11, concealed: true}
  - {side: japanese, type: japanese-1st-squad, hex: G10:cave, carries: lmg}
  - {side: japanese, type: japanese-crew, hex: H12:cave}
  - {side: japanese, type: japanese-elite-squad, hex: G11:complex}
markers:
  - {side: japanese, type: foxhole, hex: G11}
  - {side: japanese, type: pillbox, hex: K12, facing: K11/J11}
  - {side: japanese, type: wire, hex: H9, hidden: false}
  - {side: japanese, type: mines, hex: I9}
  - {type: smoke, hex: K10}
