# Gavutu in mid-landing, with units placed so that the rarer actions are open to a random player.
format: 1
map: GT
turn: 1
phase: movement
alerts: true
card: {period: 1, observers: X22}
caves:
  - {hex: M20, facing: N19, primary: true}
  - {hex: M21, facing: N20}
units:
  - {side: american, type: lcv, hex: P17, facing: O17/O18}
  - {side: american, type: paramarine-squad, hex: P17:aboard, carries: us-mmg}
  - {side: american, type: us-leader-9-1, hex: P17:aboard}
  - {side: american, type: lcv, hex: Q14, facing: P13/P14}
  - {side: american, type: paramarine-squad, hex: Q14:aboard, carries: dc}
  - {side: american, type: lcm3, hex: Q18, facing: P17/P18, aground: true}
  - {side: american, type: m3-light, hex: Q18:aboard}
  - {side: american, type: paramarine-squad, hex: Q13}
  - {side: american, type: paramarine-squad, hex: N12}
  - {side: american, type: us-leader-8-0, hex: Q13}
  - {side: american, type: paramarine-squad, hex: R15, unarmed: true}
  - {side: american, type: paramarine-squad, hex: O18, concealed: true}
  - {side: japanese, type: japanese-1st-squad, hex: O16, carries: lmg, concealed: true}
  - {side: japanese, type: japanese-2nd-squad, hex: N18:entrenched, concealed: true}
  - {side: japanese, type: japanese-1st-hs, hex: O14, hidden: true}
  - {side: japanese, type: japanese-crew, hex: M21:cave, carries: japanese-mmg}
  - {side: japanese, type: japanese-1st-squad, hex: M20:complex}
markers:
  - {side: japanese, type: foxhole, hex: N18}
  - {side: japanese, type: wire, hex: O19}
