# Tanks, sappers and batteries attack caves and manned Guns at close range.
format: 2
map: KR
turn: 1
scenario:
  american: {oba: [{calibre: 105, smoke: yes, wp: yes, observer: H2, level: 4}, {calibre: 80, mortars: yes}]}
  japanese: {oba: [{calibre: 70, observer: A13, level: 3}]}
batteries: [{side: american, number: 1, column: 1, row: 10, stage: sr}]
caves:
  - {hex: G10, facing: F9, hidden: false}
  - {hex: H10, facing: H9, hidden: false}
  - {hex: H10, facing: H9}
units:
  - {side: american, type: m4, hex: A8, facing: A9/B8}
  - {side: american, type: m4-flame, hex: H9, facing: H10/I10}
  - {side: american, type: m4-105, hex: B8, facing: B9/A9}
  - {side: american, type: army-1st-squad, hex: A7, carries: us-mortar}
  - {side: american, type: us-leader-8-1, hex: A7, carries: us-radio}
  - {side: american, type: army-1st-squad, hex: A9, carries: bazooka-44}
  - {side: american, type: engineer-squad, hex: F9, carries: [ft, dc]}
  - {side: american, type: engineer-squad, hex: H9, carries: dc, concealed: true}
  - {side: japanese, type: japanese-47-at, hex: A12, facing: A11/B11}
  - {side: japanese, type: japanese-crew, hex: A12}
  - {side: japanese, type: japanese-70-inf, hex: C11, facing: B10/C10, hidden: true}
  - {side: japanese, type: japanese-crew, hex: C11, hidden: true}
  - {side: japanese, type: japanese-20-aa, hex: B11, facing: B10/A11, concealed: true}
  - {side: japanese, type: japanese-crew, hex: B11, concealed: true}
  - {side: japanese, type: japanese-1st-squad, hex: A11:pillbox, carries: japanese-lmg}
  - {side: japanese, type: japanese-1st-squad, hex: A13, carries: japanese-mortar}
  - {side: japanese, type: japanese-1st-squad, hex: B9, carries: dc}
  - {side: japanese, type: japanese-1st-squad, hex: G10:cave, carries: japanese-atr}
  - {side: japanese, type: japanese-2nd-squad, hex: H10:cave, concealed: true}
markers:
  - {side: japanese, type: pillbox, hex: A11, facing: A10/B10, hidden: false}
  - {side: japanese, type: at-mines, hex: A10}
