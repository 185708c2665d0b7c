# A crowded cave fight on Kakazu West, for looking at counters and for tests of the window.
format: 2
map: KR
name: Cave fight
turn: 3
phase: movement
player: american
seed: 7
complexes: [West, Saddle]
caves:
  - {hex: G10, facing: F9, hidden: false}
  - {hex: G10, facing: G9, hidden: false}
  - {hex: H10, facing: H9, hidden: false}
  - {hex: H10, facing: H9}
  - {hex: I11, facing: J10, hidden: false}
  - {hex: F10, facing: F9, hidden: false, eliminated: true}
  - {hex: H12, facing: I13, mortar: true}
  - {hex: L10, facing: L9}
tunnels:
  - {from: K12:pillbox, to: K11:complex}
units:
  - {id: A, side: american, type: engineer-squad, hex: F9, carries: [ft, dc]}
  - {id: B, side: american, type: engineer-hs, hex: F9, carries: dc, pinned: true}
  - {id: sgt, side: american, type: us-leader-8-1, hex: F9, wounded: true}
  - {id: C, side: american, type: army-1st-squad, hex: G9, carries: us-mmg}
  - {id: D, side: american, type: army-1st-squad, hex: G9, broken: true}
  - {id: E, side: american, type: army-1st-squad, hex: G9, carries: bazooka, cx: true}
  - {id: lt, side: american, type: us-leader-9-1, hex: G9}
  - {id: tank, side: american, type: m4, hex: I8, facing: I9/J8, bogged: true, buttoned_up: true}
  - {id: F, side: american, type: army-1st-squad, hex: I8}
  - {id: cpl, side: american, type: us-leader-8-0, hex: I8}
  - {id: G, side: american, type: army-2nd-squad, hex: H9:wire, pinned: true}
  - {id: H, side: american, type: army-elite-squad, hex: G10, carries: us-lmg}
  - {id: J, side: american, type: army-2nd-hs, hex: H7, broken: true}
  - {id: K, side: american, type: army-1st-squad, hex: H7, broken: true}
  - {id: L, side: american, type: army-1st-hs, hex: G7, carries: us-hmg, fired: true}
  - {id: M, side: american, type: army-elite-squad, hex: J10, concealed: true}
  - {id: flame, side: american, type: m4-flame, hex: K8, facing: K9/J8, in_motion: true}
  - {id: N, side: japanese, type: japanese-1st-squad, hex: G10:cave-F9, carries: japanese-lmg, hidden: false}
  - {id: chui, side: japanese, type: japanese-leader-9-1, hex: G10:cave-F9, hidden: false}
  - {id: P, side: japanese, type: japanese-crew, hex: G10:cave-G9, carries: japanese-hmg, hidden: false}
  - {id: Q, side: japanese, type: japanese-1st-reduced, hex: H10:cave-N, hidden: false}
  - {id: R, side: japanese, type: japanese-1st-hs, hex: H10:cave-N-2}
  - {id: S, side: japanese, type: japanese-crew, hex: H12:cave}
  - {id: T, side: japanese, type: japanese-2nd-squad, hex: L10:cave}
  - {id: U, side: japanese, type: japanese-elite-squad, hex: G11:complex, carries: japanese-lmg}
  - {id: V, side: japanese, type: japanese-1st-squad, hex: G11:complex}
  - {id: W, side: japanese, type: japanese-1st-hs, hex: G11:complex, carries: dc}
  - {id: taii, side: japanese, type: japanese-leader-10-1, hex: G11:complex}
  - {id: X, side: japanese, type: japanese-2nd-squad, hex: K11:complex}
  - {id: Y, side: japanese, type: japanese-crew, hex: K12:pillbox, carries: japanese-mmg}
  - {id: Z, side: japanese, type: japanese-1st-squad, hex: G11:entrenched, carries: japanese-mortar, hidden: true}
  - {id: gun, side: japanese, type: japanese-47-at, hex: L11, facing: L10/K11, concealed: true}
  - {id: gunners, side: japanese, type: japanese-crew, hex: L11, concealed: true}
markers:
  - {side: japanese, type: foxhole, hex: G11}
  - {side: japanese, type: pillbox, hex: K12, facing: K11/J11, hidden: false}
  - {side: japanese, type: wire, hex: H9, hidden: false}
  - {side: japanese, type: mines, hex: I9}
  - {type: smoke, hex: J9}
  - {type: smoke, hex: G9}
  - {type: label, hex: H11, name: Take the crest}
