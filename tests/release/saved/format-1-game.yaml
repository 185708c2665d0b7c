format: 1
saved_by: kakazu-gt
map: KR
name: "Format 1"
view: japanese
options: debris_bog_4
night: true
alerts: true
turn: 2
first: japanese
player: american
phase: movement
card: {period: 2, japanese_san: 5, american_san_lost: 1, japanese_san_lost: 2, heroes: 3, heroes_used: 1, american_cvp: 4, japanese_cvp: 6, observers: A1}
seed: 7
rolls: 3
complexes: ["West"]
caves:
  - {hex: G10, facing: G9}
  - {hex: H10, facing: H9, mortar: true, preparing: true, disabled: true, hidden: false}
  - {hex: J7, facing: I7, primary: true, eliminated: true}
tunnels:
  - {from: "H8", to: "H10:complex"}
units:
  - {side: american, type: engineer-squad, hex: "H5:crest", facing: SW, name: "Able", carries: [{type: ft}, {type: dc, value: 2}], cx: true, spent: 2.5, off_road: true, double_time: true}
  - {side: american, type: m4, hex: X4, facing: X5/W5, bogged: true, buttoned_up: true, done: true}
  - {side: american, type: army-1st-squad, hex: H9, sides: N S, labor: 1, ti: true, winded: true}
  - {side: japanese, type: japanese-1st-reduced, hex: "G11:entrenched", hidden: true}
  - {side: japanese, type: japanese-crew, hex: "H10:cave-N", hidden: true, delved: true}
  - {side: american, type: lvt4, hex: J4, facing: J3/K4, value: 30, boat: 4, recalled: true}
  - {side: american, type: squad, hex: "J4:aboard", boat: 4, unarmed: true, rode: true}
markers:
  - {side: japanese, type: foxhole, hex: G11, value: 2, hidden: true}
  - {type: trail-break, hex: I9, sides: NE SW}
  - {type: label, hex: G13, name: "<b>no</b>"}
log:
  - {text: "Turn 2, American Movement Phase", heading: true}
  - "DR 7 (3, 4)"
  - {text: "Japanese Foxhole: placed, G11", secret: japanese}
end: true
