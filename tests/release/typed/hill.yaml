# Every later version must open this file as it is. Never edit it.
format: 1
name: Côte 2
credit: Made up.
rules: KR
columns: A-E
rows: 1-5
low_rows: 0-5
numbered: false
levels:
  1: B2-3, C2-4
  2: [C3]
terrain:
  woods: A2
  grain: A3
  brush: A4
  orchard: A5
  palm: B0
  jungle: B1
  crag: C3
  marsh: B5
  debris: B2
  shellholes: B3
  gully: E1-3
  bridge: E2
  road: D1, E2
  wooden_building: C1
  stone_building: D2
  hut: A1
  wooden_rubble: D0
  stone_rubble: D3
  beach: D4
  shallow_ocean: D5
  deep_ocean: E5
  wooden_pier: C5
  stone_pier: E4
hexsides:
  cliff: C3/D3
  wall: A3/A4
  hedge: A4/A5
  road: D1/E2
  gully: E1/E2, E2/E3
  ocean: D4/E4
  dip: B2/B3
corners:
  C2: 0 0 1 1 1 1
exits:
  gully: E1 N
bypass:
  touches: A2/A1
  narrow: A2/B1
  tight: A2/B2
  clear: A2/A3
complexes:
  Top: {title: The top, capacity: 6, hexes: "C2-4"}
islands:
  Main: A1-5
places:
  Summit: C3
doubtful:
  A3: It could be brush.
  A3/A4: It could be a hedge.
