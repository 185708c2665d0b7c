# Gavutu-Tanambogo. The format, and how the board was read, are in docs/files.md and docs/map-data.md.
format: 2
name: Gavutu-Tanambogo
credit: Model-labelled from the VASL board GT 1.0.
rules: GT
columns: A-X
rows: 1-25
low_rows: 0-25
numbered: true

levels:
  1: E10, F10, G10, H6, H19-21, I7-8, I18, I22, M20
  2: E7-9, F6, F9, G6-7, G9, H7-8, I19, J18-19, J21, K19-20, K22, L19-20, M21
  3: F7-8, G8, I20-21, J20, K21, L21

terrain:
  palm:
    D4, D6-8, E6, H22, I17, I20, J5-7, J16, J22, K4, K7, L15, L22, M7, M16, N7, N15, N17-18, N21, O18-19,
    O21, T5, U5, V4
  jungle: H6, I6-8, J19, K18, L17-18, M18-19
  wooden_building: G5, H5, I5, J4, J15, K8, M15, O13
  stone_building: K21
  hut: D5, E5, K5, L6, N13-14, O14, O16, P13
  beach: H9, H17, I9, I17, J8, J16, K4-6, K16, K23, L15, L22, M22, N21, O17-21, T5, U5, V4
  shallow_ocean:
    E4, F3, G4, H3-4, I4, I10, I16, J3, J9, K9, K15, L3, L8-9, L13-14, M4-6, M8-10, M13, N4-6, O7-8, O12,
    P6-7, P15-20, Q6-8, Q14-19, R4-7, S4-8, T3-4, T6-7, U4, U6-7, V3, V5-7, W4-7, X4-6
  deep_ocean:
    A1-25, B0-25, C1-25, D0-3, D10-25, E1-3, E11-25, F0-2, F11-25, G1-3, G11-25, H0-2, H10-16, H23-25, I1-3,
    I11-15, I24-25, J0-2, J10-14, J23-25, K1-3, K10-14, K24-25, L0-2, L10-12, L23-25, M1-3, M11-12, M23-25,
    N0-3, N22-25, O1-6, O9-11, O22-25, P0-5, P8-11, P21-25, Q1-5, Q9-12, Q20-25, R0-3, R8-25, S1-3, S9-25,
    T0-2, T8-25, U1-3, U8-25, V0-2, V8-25, W1-3, W8-25, X0-3, X7-25
  wooden_pier: L4-5, P14, Q13
  stone_pier: N8-12

hexsides:
  road: K5/L4, K6/L5, N7/N8, N8/N9, N9/N10, N10/N11, N11/N12, N12/N13, O15/P14, P13/Q13
  ocean: J15/J16, K4/L4, K5/L5, L4/L5, L5/L6, L7/M7, N12/O13, O14/P14, P12/Q13, P13/P14

islands:
  Tanambogo: D4-9, E5-10, F4-10, G5-10, H5-9, I5-9, J4-8, K4-8, L4-7, M7, N7-10
  Gavutu: H17-22, I17-23, J15-22, K16-23, L15-22, M14-22, N11-21, O13-21, P12-14, Q13
  Gaomi: T5, U5, V4

places:
  Hill 121: G8
  Hill 148: J20

# Cover runs across these hexsides, and stops short of its others.
crossings:
  jungle: H6/I6, H6/I7, I6/I7, I7/I8, K18/L17, K18/L18, L17/L18, L17/M18, L18/M18, L18/M19, M18/M19

buildings:
  1: G5, H5, I5, J4, J15, K8, K21, M15, O13
  2: D5, P13
  3: E5, K5, L6, N13-14, O14, O16

# The room between a wood or building and each of its hexsides; its own hex comes first.
bypass:
  touches:
    H6/I6, H6/I7, I6/I7, I6/H6, I7/I6, I7/I8, I7/H6, I8/I7, K18/L17, K18/L18, L17/M18, L17/L18, L17/K18,
    L18/L17, L18/M18, L18/M19, L18/K18, M18/M19, M18/L18, M18/L17, M19/M18, M19/L18, O14/P13, O14/N14,
    P13/O14
  narrow: J19/J18, J19/I19
  tight:
    G5/F5, H5/I6, H5/H6, H6/H5, H6/G6, I5/J5, I6/I5, I6/J5, I6/J6, I7/J6, I7/J7, I7/H7, I8/J7, I8/H7, J4/K5,
    J19/K19, J19/K20, K5/K6, K5/J5, K8/J8, K18/K17, K18/K19, K18/J18, K18/J17, L17/M17, L17/K17, M19/N18,
    M19/L19, N13/N14, N13/M14, N14/N15, O16/N16
  clear:
    D5/D4, D5/E5, D5/E6, D5/D6, D5/C6, D5/C5, E5/E4, E5/F4, E5/F5, E5/E6, E5/D5, E5/D4, G5/G4, G5/H4, G5/H5,
    G5/G6, G5/F4, H5/H4, H5/I5, H5/G6, H5/G5, H6/H7, H6/G7, I5/I4, I5/J4, I5/I6, I5/H5, I5/H4, I6/H5, I8/J8,
    I8/I9, I8/H8, J4/J3, J4/K4, J4/J5, J4/I5, J4/I4, J15/J14, J15/K15, J15/K16, J15/J16, J15/I16, J15/I15,
    J19/J20, J19/I20, K5/K4, K5/L4, K5/L5, K5/J4, K8/K7, K8/L7, K8/L8, K8/K9, K8/J7, K21/K20, K21/L20,
    K21/L21, K21/K22, K21/J21, K21/J20, L6/L5, L6/M6, L6/M7, L6/L7, L6/K7, L6/K6, L17/L16, L18/L19, L18/K19,
    M15/M14, M15/N14, M15/N15, M15/M16, M15/L15, M15/L14, M18/M17, M18/N17, M18/N18, M19/N19, M19/M20,
    N13/N12, N13/O13, N13/O14, N13/M13, N14/N13, N14/O14, N14/O15, N14/M15, N14/M14, O13/O12, O13/P12,
    O13/P13, O13/O14, O13/N13, O13/N12, O14/O13, O14/P14, O14/O15, O14/N13, O16/O15, O16/P15, O16/P16,
    O16/O17, O16/N15, P13/P12, P13/Q13, P13/Q14, P13/P14, P13/O13

doubtful:
  D5:
    Its two brown-roofed buildings make it a hut hex by G5.1; it could be played as an ordinary wooden
    building.
  E5:
    Its three brown-roofed buildings make it a hut hex by G5.1; it could be played as an ordinary wooden
    building.
  H3: The two blues are mixed here, with a little more light than dark; it could be Deep Ocean.
  I15: About half the hex is light blue, but its centre is dark; it could be Shallow Ocean.
  J15/K16: Only a narrow spit of land crosses this hexside; it is read as a land crossing.
  L9: The two blues are mixed here, with a little more light than dark; it could be Deep Ocean.

# Ground level at the six corners, clockwise from the top left, where any differs from the centre dot.
corners:
  D4: -1 -1 -1 0 -1 -1
  D5: -1 0 0 0 -1 -1
  D6: -1 0 0 0 -1 -1
  D7: -1 0 1 0 -1 -1
  D8: -1 0 0 0 -1 -1
  D9: -1 0 0 -1 -1 -1
  E5: -1 -1 0 0 0 0
  E7: 0 0 2 2 1 0
  E8: 1 2 2 2 0 0
  E9: 0 2 2 1 0 0
  E10: 0 1 1 -1 -1 -1
  F4: -1 -1 -1 0 0 -1
  F6: 0 0 2 2 2 0
  F7: 2 2 2 3 2 2
  F8: 2 3 2 2 2 2
  F9: 2 2 1 1 1 1
  F10: 1 1 -1 -1 -1 -1
  G5: -1 -1 -1 0 0 0
  G6: 0 0 0 1 2 0
  G7: 2 1 1 2 2 2
  G8: 2 2 2 2 2 3
  G9: 2 2 -1 -1 1 2
  G10: 1 -1 -1 -1 -1 1
  H5: -1 -1 0 0 0 0
  H6: 0 0 0 1 1 1
  H7: 1 1 1 1 2 2
  H8: 2 1 -1 -1 -1 2
  H18: -1 -1 0 0 -1 -1
  H19: -1 0 1 1 -1 -1
  H20: -1 1 1 1 -1 -1
  H21: -1 1 1 0 -1 -1
  H22: -1 0 0 -1 -1 -1
  I5: -1 -1 0 0 0 -1
  I7: 0 0 0 0 1 1
  I8: 1 0 -1 -1 -1 1
  I18: -1 -1 0 1 0 -1
  I19: 0 1 2 2 1 0
  I20: 1 2 2 3 1 1
  I21: 1 3 2 1 1 1
  I22: 1 1 0 0 0 0
  I23: 0 0 -1 -1 -1 -1
  J4: -1 -1 -1 -1 0 -1
  J5: 0 -1 -1 -1 0 0
  J6: 0 -1 -1 0 0 0
  J7: 0 0 0 -1 -1 0
  J15: -1 -1 -1 -1 -1 -1
  J17: -1 -1 0 0 0 -1
  J18: 0 0 0 2 2 1
  J20: 2 2 2 2 2 3
  J21: 2 2 2 0 0 1
  J22: 0 0 -1 -1 -1 0
  K7: -1 -1 0 0 0 0
  K8: 0 0 -1 -1 -1 -1
  K17: -1 -1 0 0 0 -1
  K19: 0 0 0 2 2 2
  K21: 2 2 2 2 2 2
  K22: 2 2 -1 -1 -1 0
  L6: -1 -1 -1 -1 0 -1
  L7: 0 -1 -1 -1 -1 0
  L16: -1 -1 0 0 0 -1
  L19: 0 0 0 1 2 2
  L20: 2 1 1 2 2 2
  L21: 2 2 -1 -1 -1 2
  M7: -1 -1 -1 -1 -1 -1
  M14: -1 -1 0 0 -1 -1
  M15: -1 0 0 0 -1 -1
  M16: -1 0 0 0 0 -1
  M20: 0 0 0 0 1 1
  M21: 1 0 -1 -1 -1 2
  N7: -1 -1 -1 -1 -1 -1
  N13: -1 -1 0 0 0 -1
  N16: 0 0 -1 -1 0 0
  N17: 0 -1 -1 -1 0 0
  N18: 0 -1 -1 -1 0 0
  N19: 0 -1 -1 -1 0 0
  N20: 0 -1 -1 -1 -1 0
  O13: -1 -1 0 0 0 -1
  O14: 0 0 -1 -1 0 0
  O15: 0 -1 -1 -1 0 0
  O16: 0 -1 -1 -1 -1 0
  P12: -1 -1 -1 -1 0 -1
  P13: 0 -1 -1 -1 -1 0
