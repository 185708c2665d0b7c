# A made-up position: a company and two tanks cross the Gorge against the west end of the ridge.
format: 1
map: KR
name: Kakazu West
view: american
turn: 1
phase: movement
alerts: true
first_fire: true
complexes: [West, Saddle]
caves:
  - {hex: G10, facing: F9}
  - {hex: G10, facing: F9}
  - {hex: I11, facing: J10}
  - {hex: H12, facing: I13, mortar: true}
  - {hex: L10, facing: L9}
tunnels:
  - {from: K12:pillbox, to: K11:complex}
units:
  - {side: american, type: army-1st-squad, hex: H4, carries: us-mmg}
  - {side: american, type: army-1st-squad, hex: H4}
  - {side: american, type: us-leader-9-1, hex: H4, name: 1st Platoon}
  - {side: american, type: army-1st-squad, hex: G6, carries: bazooka}
  - {side: american, type: army-2nd-squad, hex: H6}
  - {side: american, type: engineer-squad, hex: I5, carries: [ft, dc]}
  - {side: american, type: engineer-hs, hex: I5, carries: dc}
  - {side: american, type: us-leader-8-0, hex: I5, name: Engineers}
  - {side: american, type: army-1st-hs, hex: J3, carries: us-mortar}
  - {side: american, type: army-elite-squad, hex: H8, concealed: true}
  - {side: american, type: m4, hex: I4, facing: I5/J4}
  - {side: american, type: m4-flame, hex: K4, facing: K5/J4}
  - {side: japanese, type: japanese-1st-squad, hex: G11:entrenched, carries: lmg, hidden: true}
  - {side: japanese, type: japanese-1st-reduced, hex: J11}
  - {side: japanese, type: japanese-2nd-squad, hex: L10, concealed: true}
  - {side: japanese, type: japanese-crew, hex: K12:pillbox, carries: japanese-hmg, hidden: true}
  - {side: japanese, type: japanese-leader-9-1, hex: K12:pillbox, hidden: true}
  - {side: japanese, type: japanese-1st-hs, hex: H10, hidden: true}
  - {side: japanese, type: japanese-elite-squad, hex: H13:entrenched, carries: japanese-mortar}
  - {side: japanese, type: gun, hex: L11, facing: L10/K11, concealed: true}
  - {side: japanese, type: japanese-1st-squad, hex: G10:cave, carries: lmg}
  - {side: japanese, type: japanese-crew, hex: H12:cave}
  - {side: japanese, type: japanese-elite-squad, hex: G11:complex}
markers:
  - {side: japanese, type: foxhole, hex: G11}
  - {side: japanese, type: trench, hex: H13, hidden: false}
  - {side: japanese, type: pillbox, hex: K12, facing: K11/J11}
  - {side: japanese, type: wire, hex: H9}
  - {side: japanese, type: mines, hex: I9}
  - {type: smoke, hex: K10}
  - {type: label, hex: G13, name: Take the crest}
