format: 1
saved_by: kakazu-gt
map: GT
name: "Gavutu landing"
view: american
options: waterproofed
alerts: true
turn: 2
first: american
player: american
phase: movement
card: {period: 2, japanese_san: 5, american_san_lost: 1, japanese_san_lost: 2, heroes: 3, heroes_used: 1, american_cvp: 4, japanese_cvp: 6, observers: X19 X22}
seed: 9
caves:
  - {hex: I18, facing: J17}
  - {hex: L19, facing: M19}
  - {hex: M20, facing: N19, primary: true, hidden: false}
  - {hex: M21, facing: N20, hidden: false}
units:
  - {side: american, type: lcv, hex: W16, facing: V16/V15, boat: 1, spent: 2, off_road: true}
  - {side: american, type: paramarine-squad, hex: "W16:aboard", boat: 1, carries: [{type: us-mmg}], spent: 2}
  - {side: american, type: paramarine-squad, hex: "W16:aboard", boat: 1, spent: 2}
  - {side: american, type: paramarine-squad, hex: "W16:aboard", boat: 1, carries: [{type: dc}], spent: 2}
  - {side: american, type: us-leader-9-1, hex: "W16:aboard", boat: 1, spent: 2}
  - {side: american, type: lcv, hex: "X18:offmap", facing: X19/W19, boat: 2, spent: 2, off_road: true}
  - {side: american, type: paramarine-squad, hex: "X18:aboard", boat: 2, carries: [{type: dc}], spent: 2}
  - {side: american, type: paramarine-squad, hex: "X18:aboard", boat: 2, spent: 2}
  - {side: american, type: paramarine-squad, hex: "X18:aboard", boat: 2, spent: 2}
  - {side: american, type: us-leader-8-0, hex: "X18:aboard", boat: 2, spent: 2}
  - {side: american, type: lcm3, hex: "X19:offmap", facing: W20/W19, boat: 3}
  - {side: american, type: m3-light, hex: "X19:aboard", boat: 3}
  - {side: japanese, type: japanese-1st-squad, hex: O16, carries: [{type: lmg}], concealed: true}
  - {side: japanese, type: japanese-2nd-squad, hex: "N18:entrenched", concealed: true}
  - {side: japanese, type: japanese-conscript-squad, hex: K21, concealed: true}
  - {side: japanese, type: japanese-crew, hex: "M21:cave-NE", carries: [{type: japanese-mmg}], hidden: true}
  - {side: japanese, type: japanese-1st-squad, hex: "M20:complex", hidden: true}
  - {side: japanese, type: japanese-leader-9-0, hex: "M20:complex", hidden: true}
  - {side: american, type: lcvp, hex: P18, facing: O19/O18, value: 30, sides: SW, boat: 7, beached: true, stopped: true}
  - {side: american, type: marine-rifle-squad, hex: "P18:aboard", boat: 7, carries: [{type: us-mortar}]}
  - {side: american, type: lcpl, hex: P18, facing: O19/O18, boat: 12, aground: true, recalled: true}
  - {side: american, type: marine-bar-hs, hex: "P18:aboard", boat: 7, broken: true}
  - {side: american, type: us-hmg, hex: "P18:aboard", boat: 12}
  - {side: american, type: marine-bar-squad, hex: O18, spent: 3, rode: true}
  - {side: american, type: lvt2, hex: Q15, facing: P15/P14, boat: 13, in_motion: true}
  - {side: american, type: marine-crew, hex: "Q15:aboard", boat: 13}
  - {side: japanese, type: japanese-2nd-hs, hex: "P14:under", hidden: true}
markers:
  - {side: japanese, type: foxhole, hex: N18, hidden: false}
  - {side: japanese, type: wire, hex: O19, hidden: false}
  - {type: wreck, hex: Q17}
log:
  - {text: "Turn 2, American Prep Fire Phase", heading: true}
  - {text: "Turn 2, American Movement Phase", heading: true}
  - "American LCV: off-map X15 to X15 to W16, 2 MP"
  - "Foxhole in N18: revealed, in enemy sight (A12.33)"
  - "Wire in O19: revealed, in enemy sight (A12.33)"
  - "A cave in M20, facing N19: revealed, in enemy sight (A12.33)"
  - "A cave in M21, facing N20: revealed, in enemy sight (A12.33)"
  - "American LCV: off-map X17 to off-map X18, 2 MP"
end: true
