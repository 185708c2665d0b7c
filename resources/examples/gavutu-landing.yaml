# A made-up landing: two platoons of Paramarines come in from the east against Gavutu's beach and docks.
format: 1
map: GT
name: Gavutu landing
view: american
alerts: true
first_fire: true
card: {period: 1, observers: X22}
caves:
  - {hex: M20, facing: N19, primary: true}
  - {hex: M21, facing: N20}
  - {hex: L19, facing: M19}
  - {hex: I18, facing: J17}
units:
  - {side: american, type: lcv, hex: X15:offmap, facing: W15/W16}
  - {side: american, type: paramarine-squad, hex: X15:aboard, carries: us-mmg}
  - {side: american, type: paramarine-squad, hex: X15:aboard}
  - {side: american, type: paramarine-squad, hex: X15:aboard, carries: dc}
  - {side: american, type: us-leader-9-1, hex: X15:aboard}
  - {side: american, type: lcv, hex: X17:offmap, facing: W17/W18}
  - {side: american, type: paramarine-squad, hex: X17:aboard, carries: dc}
  - {side: american, type: paramarine-squad, hex: X17:aboard}
  - {side: american, type: paramarine-squad, hex: X17:aboard}
  - {side: american, type: us-leader-8-0, hex: X17:aboard}
  - {side: american, type: lcm3, hex: X19:offmap, facing: W19/W20}
  - {side: american, type: m3-light, hex: X19:aboard}
  - {side: japanese, type: japanese-1st-squad, hex: O16, carries: lmg, concealed: true}
  - {side: japanese, type: japanese-2nd-squad, hex: N18:entrenched, concealed: true}
  - {side: japanese, type: japanese-conscript-squad, hex: K21, concealed: true}
  - {side: japanese, type: japanese-crew, hex: M21:cave, carries: japanese-mmg}
  - {side: japanese, type: japanese-1st-squad, hex: M20:complex}
  - {side: japanese, type: japanese-leader-9-0, hex: M20:complex}
markers:
  - {side: japanese, type: foxhole, hex: N18}
  - {side: japanese, type: wire, hex: O19}
