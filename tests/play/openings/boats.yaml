# Loaded craft and waders close on Gavutu, under its Guns and MGs and with a destroyer behind them.
format: 2
map: GT
turn: 1
card: {period: 1, observers: X22, heroes: 2}
scenario:
  american: {oba: [{calibre: 120, naval: yes}]}
caves:
  - {hex: M20, facing: N19, hidden: false}
units:
  - {side: american, type: lcv, hex: R17, facing: Q17/Q18}
  - {side: american, type: paramarine-squad, hex: R17:aboard, carries: us-mmg}
  - {side: american, type: us-leader-9-1, hex: R17:aboard}
  - {side: american, type: lcpl, hex: S17, facing: R16/R17}
  - {side: american, type: paramarine-squad, hex: S17:aboard, carries: dc}
  - {side: american, type: lcm3, hex: Q18, facing: P17/P18}
  - {side: american, type: m3-light, hex: Q18:aboard}
  - {side: american, type: lvta1, hex: Q16, facing: P15/P16}
  - {side: american, type: paramarine-squad, hex: P17}
  - {side: american, type: paramarine-squad, hex: O18, carries: [ft, dc]}
  - {side: japanese, type: japanese-37-at, hex: O16, facing: P15/P16}
  - {side: japanese, type: japanese-crew, hex: O16}
  - {side: japanese, type: japanese-25-aa-twin, hex: O17, facing: P16/P17, concealed: true}
  - {side: japanese, type: japanese-crew, hex: O17, concealed: true}
  - {side: japanese, type: japanese-75-aa, hex: N17, facing: O17/O18, hidden: true}
  - {side: japanese, type: japanese-crew, hex: N17, hidden: true}
  - {side: japanese, type: japanese-1st-squad, hex: N18, carries: japanese-mortar}
  - {side: japanese, type: japanese-crew, hex: O15, carries: japanese-hmg}
  - {side: japanese, type: japanese-crew, hex: M20:cave, carries: japanese-mmg}
