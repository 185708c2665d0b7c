format: 1
saved_by: kakazu-gt
map: "../typed/hill.yaml"
complexes: ["Top"]
caves:
  - {hex: C3, facing: C2}
  - {hex: C3, facing: D3, level: 1}
units:
  - {side: american, type: squad, hex: A2, carries: [{type: lmg}, {type: dc}]}
  - {side: japanese, type: crew, hex: "C3:cave-N", hidden: true}
markers:
  - {side: japanese, type: wire, hex: C1, hidden: true}
end: true
