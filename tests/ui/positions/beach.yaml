# A crowded landing on Gavutu, for looking at counters and for tests of the window.
format: 2
map: GT
name: Beach
turn: 3
phase: movement
player: american
seed: 7
card: {period: 1, observers: X22}
caves:
  - {hex: M20, facing: N19, primary: true}
  - {hex: M21, facing: N20, hidden: false}
  - {hex: L19, facing: M19}
units:
  - {id: boat1, side: american, type: lcv, hex: P17, facing: O17/O18, beached: true, sides: O18}
  - {id: A, side: american, type: paramarine-squad, hex: P17:aboard, carries: us-mmg}
  - {id: lt, side: american, type: us-leader-9-1, hex: P17:aboard}
  - {id: boat2, side: american, type: lcv, hex: P18, facing: O18/O19, beached: true, sides: O19}
  - {id: B, side: american, type: paramarine-squad, hex: P18:aboard, carries: dc}
  - {id: C, side: american, type: paramarine-squad, hex: P18:aboard, broken: true}
  - {id: boat3, side: american, type: lcm3, hex: Q18, facing: P17/P18, aground: true}
  - {id: tank, side: american, type: m3-light, hex: Q18:aboard}
  - {id: boat4, side: american, type: lcv, hex: Q14, facing: P13/P14, aground: true, immobilized: true}
  - {id: D, side: american, type: paramarine-squad, hex: Q14:aboard, carries: dc}
  - {id: E, side: american, type: paramarine-hs, hex: Q14:aboard}
  - {id: boat5, side: american, type: lcv, hex: S16, facing: R15/R16}
  - {id: F, side: american, type: paramarine-squad, hex: S16:aboard, carries: us-lmg}
  - {id: G, side: american, type: paramarine-squad, hex: S16:aboard}
  - {id: H, side: american, type: paramarine-squad, hex: S16:aboard, carries: dc}
  - {id: sgt, side: american, type: us-leader-8-0, hex: S16:aboard}
  - {id: boat6, side: american, type: lcv, hex: S19, facing: R18/R19}
  - {id: J, side: american, type: paramarine-squad, hex: S19:aboard, carries: us-mortar}
  - {id: K, side: american, type: paramarine-squad, hex: S19:aboard}
  - {id: L, side: american, type: paramarine-squad, hex: Q13, carries: us-mmg}
  - {id: cpl, side: american, type: us-leader-8-1, hex: Q13, wounded: true}
  - {id: M, side: american, type: paramarine-squad, hex: P17}
  - {id: N, side: american, type: paramarine-squad, hex: O18, carries: dc, cx: true}
  - {id: P, side: american, type: paramarine-hs, hex: O18, pinned: true}
  - {id: Q, side: american, type: paramarine-squad, hex: O17}
  - {id: R, side: japanese, type: japanese-1st-squad, hex: O16, carries: japanese-lmg, concealed: true}
  - {id: S, side: japanese, type: japanese-2nd-reduced, hex: N18:entrenched}
  - {id: T, side: japanese, type: japanese-1st-hs, hex: O14, hidden: true}
  - {id: U, side: japanese, type: japanese-conscript-squad, hex: K21, hidden: true}
  - {id: V, side: japanese, type: japanese-crew, hex: M21:cave, carries: japanese-mmg, hidden: false}
  - {id: W, side: japanese, type: japanese-1st-squad, hex: M20:complex}
  - {id: chui, side: japanese, type: japanese-leader-9-0, hex: M20:complex}
markers:
  - {side: japanese, type: foxhole, hex: N18, hidden: false}
  - {side: japanese, type: wire, hex: O19, hidden: false}
