format: 1
KR:
  - {hex: D12, level: 1, terrain: [woods]}
  - {hexside: J4/J5, features: [wall]}
GT:
  - {hex: F5, level: 1, terrain: [palm, shellholes]}
  - {hexside: F4/F5, features: [hedge]}
