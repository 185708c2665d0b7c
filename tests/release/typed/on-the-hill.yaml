# Every later version must open this file as it is. Never edit it.
format: 1
map: hill.yaml
complexes: The top
caves: [{hex: C3, facing: C2}, {hex: C3, facing: D3, level: 1}]
units:
  - {side: American, type: squad, hex: a2, carries: "lmg, dc"}
  - {side: japanese, type: crew, hex: C3:cave}
markers: [{side: japanese, type: wire, hex: C1}]
