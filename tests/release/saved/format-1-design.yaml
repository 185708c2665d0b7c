format: 1
saved_by: kakazu-gt
map: KR
name: "The Gorge & <West> End"
export: {area: "B1:R17", layers: "default, gorge", side: public, width: 140mm, dpi: 200, title: true, legend: true, north: true, grey: true, board: "../typed/scan.png", fit: [18.70000, 0.00000, 0.00000, 32.20000, -0.30000, -32.60000], art: 60}
complexes: ["West", "Saddle"]
corrections:
  - {hex: D12, level: 1, terrain: [woods]}
  - {hexside: J4/J5, features: [wall]}
zones:
  - {kind: play, hexes: "C2-16, D2-16, E2-16, F2-16, G2-16, H2-16, I2-16, J2-16, K2-16, L2-16, M2-16, N2-16, O2-16, P2-16"}
  - {kind: setup, side: japanese, hexes: "E10-15, F10-15, G10-15, H10-15, I10-15, J10-15, K10-15, L10-15, M10-15, N10-15"}
  - {kind: entry, side: american, hexes: "F2, G2, H2, I2, J2, K2"}
  - {kind: victory, name: "The crest", hexes: "G11-12, H11"}
arrows:
  - {from: H3, to: H8, side: american}
  - {from: N12, to: L10, side: japanese}
units:
  - {side: american, type: m4, hex: J4, facing: J5/I5}
  - {side: japanese, type: squad, hex: G11, hidden: true}
markers:
  - {type: label, hex: M5, name: "The Gorge"}
end: true
