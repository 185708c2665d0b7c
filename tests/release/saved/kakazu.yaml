format: 1
saved_by: kakazu-gt
map: KR
name: "Kakazu: «West» #2"
view: japanese
options: debris_uphill_3, debris_bog_4
night: true
alerts: true
turn: 3
first: japanese
player: american
phase: movement
card: {heroes: 2, heroes_used: 1}
seed: 41
rolls: 1
complexes: ["West", "Saddle"]
caves:
  - {hex: G10, facing: F9}
  - {hex: G10, facing: F9}
  - {hex: H8, facing: H7, hidden: false}
  - {hex: H10, facing: H9, mortar: true, preparing: true, disabled: true, hidden: false}
  - {hex: H12, facing: I13, mortar: true}
  - {hex: I11, facing: J10}
  - {hex: J7, facing: I7, eliminated: true}
  - {hex: L10, facing: L9}
  - {hex: M10, facing: M9, primary: true}
tunnels:
  - {from: "K12:pillbox", to: "K11:complex"}
  - {from: "G11:entrenched", to: "G13"}
units:
  - {side: american, type: army-1st-squad, hex: H4, carries: [{type: us-mmg}]}
  - {side: american, type: army-1st-squad, hex: H4}
  - {side: american, type: us-leader-9-1, hex: H4, name: "1st Platoon"}
  - {side: american, type: army-1st-squad, hex: "G6:crest", facing: NE, carries: [{type: bazooka}], spent: 2, off_road: true}
  - {side: american, type: army-2nd-squad, hex: H5, spent: 3, off_road: true}
  - {side: american, type: engineer-squad, hex: I5, carries: [{type: ft}, {type: dc}]}
  - {side: american, type: engineer-hs, hex: I5, carries: [{type: dc}]}
  - {side: american, type: us-leader-8-0, hex: I5, name: "Engineers"}
  - {side: american, type: army-1st-hs, hex: J3, carries: [{type: us-mortar}]}
  - {side: american, type: army-elite-squad, hex: H8, concealed: true}
  - {side: american, type: m4, hex: J4, facing: K5/J5, in_motion: true, spent: 3, off_road: true}
  - {side: american, type: m4-flame, hex: K4, facing: K5/J4}
  - {side: japanese, type: japanese-1st-squad, hex: "G11:entrenched", name: "Kaya", carries: [{type: lmg}], hidden: true}
  - {side: japanese, type: japanese-1st-reduced, hex: J12}
  - {side: japanese, type: japanese-2nd-squad, hex: L12, name: "Mori", concealed: true}
  - {side: japanese, type: japanese-crew, hex: "K12:pillbox", carries: [{type: japanese-hmg}], hidden: true}
  - {side: japanese, type: japanese-leader-9-1, hex: "K12:pillbox", hidden: true}
  - {side: japanese, type: japanese-1st-hs, hex: I10, hidden: true}
  - {side: japanese, type: japanese-elite-squad, hex: "H13:entrenched", carries: [{type: japanese-mortar}], hidden: true}
  - {side: japanese, type: gun, hex: L11, facing: K11/L10, concealed: true}
  - {side: japanese, type: japanese-1st-squad, hex: "G10:cave-NW", carries: [{type: lmg}], hidden: true}
  - {side: japanese, type: japanese-crew, hex: "H12:cave-SE", hidden: true}
  - {side: japanese, type: japanese-elite-squad, hex: "G13:complex", hidden: true}
  - {side: american, type: army-1st-squad, hex: "H5:crest", facing: SW, name: "Able", carries: [{type: us-hmg, name: "Betsy", value: 2}, {type: radio}], cx: true, spent: 2.5, off_road: true, double_time: true}
  - {side: american, type: army-green-squad, hex: "H9:wire", pinned: true, winded: true}
  - {side: american, type: engineer-squad, hex: I9, sides: N S, labor: 2, ti: true}
  - {side: american, type: us-leader-8-1, hex: F4, broken: true, wounded: true}
  - {side: american, type: army-crew, hex: "GG8:under", unarmed: true}
  - {side: american, type: army-1st-hs, hex: "H8:climb", facing: S, value: 2, done: true}
  - {side: american, type: army-2nd-hs, hex: "I1:offmap"}
  - {side: american, type: us-hero, hex: F4, fired: true}
  - {side: american, type: m4a3, hex: "J17:bypass", facing: J16/K17, sides: SE, buttoned_up: true, in_motion: true, in_reverse: true, spent: 6.5}
  - {side: american, type: m4-dozer, hex: X4, facing: X5/W5, bogged: true, mired: true}
  - {side: japanese, type: halftrack, hex: Z4, facing: Z5/Y5, immobilized: true, captured: true}
  - {side: american, type: us-mmg, hex: F5, value: 1}
  - {side: japanese, type: gun, hex: "G10:cave-NW-2", hidden: true}
  - {side: japanese, type: japanese-crew, hex: "G10:cave-NW-2", hidden: true, delved: true}
  - {side: japanese, type: japanese-crew, hex: "H10:cave-N", concealed: true, hidden: false}
  - {side: japanese, type: japanese-hero, hex: "G13:tunnel", hidden: true}
markers:
  - {side: japanese, type: foxhole, hex: G11, hidden: true}
  - {side: japanese, type: trench, hex: H13, hidden: false}
  - {side: japanese, type: pillbox, hex: K12, facing: J11/K11, hidden: true}
  - {side: japanese, type: wire, hex: H9, hidden: true}
  - {side: japanese, type: mines, hex: I9, hidden: true}
  - {type: smoke, hex: K10}
  - {type: label, hex: G13, name: "Take the crest"}
  - {side: japanese, type: foxhole, hex: M12, value: 3, hidden: true}
  - {side: japanese, type: at-mines, hex: J9, value: 4, hidden: true}
  - {type: dispersed-smoke, hex: N10, value: 1}
  - {type: wooden-rubble, hex: M18}
  - {type: stone-rubble, hex: N18}
  - {type: wreck, hex: P6}
  - {type: trail-break, hex: K9, sides: NE SW}
  - {side: japanese, type: label, hex: N12, name: "<b>予備</b>", hidden: true}
log:
  - {text: "Turn 3, American Movement Phase", heading: true}
  - "American 6-6-6 1st Line squad: IN G6 to G6 Crest, 2 MF"
  - "American 5-4-6 2nd Line squad: IN H6 to IN H5, 3 MF"
  - "American M4 Sherman: I4 to J4, 3 MP"
  - "DR 12 (6, 6)"
  - {text: "Japanese 4-4-7 1st Line squad “Kaya”: renamed", secret: japanese}
  - {text: "Japanese 2-3-7 1st Line HS: H10 to I10, by hand", secret: japanese}
  - "Japanese 3-4-7 1st Line reduced squad: J11 to J12, by hand"
  - "A cave in H8, facing H7: revealed, by the player (G11.3)"
  - {text: "Japanese 4-4-8 Elite squad: hidden", secret: japanese}
  - {text: "Japanese 3-4-7 2nd Line squad: L10 to L12, by hand", secret: japanese, public: "Japanese concealed unit: L10 to L12, by hand"}
  - {text: "Japanese 3-4-7 2nd Line squad “Mori”: renamed", secret: japanese}
end: true
