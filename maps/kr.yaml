# Kakazu Ridge. The format, and how the board was read, are in docs/files.md and docs/map-data.md.
format: 2
name: Kakazu Ridge
credit: Model-labelled from the VASL board KR 1.0. Map by Don Petros, adapted for VASL by Gordon Molek.
rules: KR
columns: A-KK
rows: 1-23
low_rows: 0-22

levels:
  -3: A1-5, A15-16, A23, B0-5, C1-5, D0-4, E1-4, F1-4, G2-4, H2-3, I3
  -2:
    A6-14, A17-22, B6-8, B13-22, C6-8, C14-15, C22-23, D5-7, E5-7, F0, F5-6, G1, G5-6, H0-1, H4-5, I1-2,
    I4-6, J1-5, K2-5, L2-4, M3-5, N2-4, O3-4, P3
  -1:
    B9-12, C9-13, C16-21, D8-22, E8, E14-18, E21-23, F7, F15-18, F21-22, G7, G16-19, H6-7, H16-19, I7-8,
    I20, J0, J6-8, J19, K1, K6-8, L0-1, L5-8, M1-2, M6-8, N1, N5-7, O2, O5, P2, P4, Q3-4, R4, S5, T4-5,
    U5-6, V5-6, W6-7, X7, Y8, Z8-9, AA8, BB7, CC7, DD7, EE7-8, FF7
  1:
    F10-12, G10, G13-14, H10, H12-14, I11-12, J11-12, K11, K13-14, L10, L13-14, L18-19, M10, M14-15, M18-20,
    N9, N14, N17-19, N22, O9, O14-15, O18-23, P8, P13-16, P19-22, Q8-9, Q14-17, Q20-22, R7-8, R14-16,
    R19-21, S1, S8-9, S16-21, T0-1, T8-9, T16-20, U1, U9-10, U16-21, V8-10, V14-22, W9-11, W14-15, W20-22,
    X0, X9-11, X14, X19-21, Y1-2, Y11-12, Y15, Y21, Z1-2, Z11, Z15, AA2, AA11-12, AA21, BB1-3, BB11-12,
    BB21, CC1-3, CC12-13, CC21, DD0-2, DD12-13, EE1, EE13-14, FF0-1, FF9-10, FF13-14, GG1-2, GG10-11,
    GG14-17, HH0-1, HH10-17, II1-3, II11-17, JJ0-3, JJ11-16, KK1-4, KK12-16
  2:
    G11-12, H11, K12, L11-12, M11, M13, N10, N13, O10, O13, P9, P12, Q10, Q13, Q23, R9, R13, R22, S10,
    S14-15, S22-23, T10, T14-15, T21-22, U11, U14-15, U22-23, V11, V13, W12-13, W16-19, W23, X12-13, X15-18,
    X22, Y13-14, Y16-20, Y22-23, Z0, Z12, Z14, Z16-22, AA1, AA13-20, AA22-23, BB0, BB13-20, BB22, CC14-20,
    CC22-23, DD14-22, EE15-22, FF15-21, GG18-21, HH18-20, II18-20, JJ17-19, KK17-19
  3:
    M12, N11-12, O11-12, P10-11, Q11-12, R10-12, S11, S13, T11, T13, U12-13, V12, Z13, EE23, FF22, GG22-23,
    HH21-22, II21-23, JJ20-22, KK20-23
  4: S12, T12

terrain:
  grain:
    A18-20, B10-11, B17-20, C12-13, C17-20, D12-13, D16-22, E11-12, E15, E17-18, E21-23, F16-18, G17-19,
    H17-19, J21-22, K10, L9, M9, N8, O7-8, O16, P7, Q7, R6, S6-7, S21, T6-7, U8, U21, V7, V19-21, W18,
    W20-22, X8, Y9-10, EE11
  brush:
    B3-4, B15, C4, C7, C10-11, D5-6, D11, E14, F8, F12-13, F21, G7-9, G13-15, G21-23, H2-3, H7-8, H14, H21,
    I2-3, I7, J9, K1, K7, K9, K13, L2, L7-8, L13-14, M2-4, N1, O6, O12, P0-1, P5-6, Q5-6, Q14, R3, R9, R11,
    R13-14, S3-4, S8-9, S22-23, T2, T4, U3, U10, V2, V11, V13-15, W4, W8-9, W11, W14, W16, X2, X6, X10, X15,
    X17, Y4, Y7, Y11-12, Y17, Z1-3, Z6-7, Z10-11, Z16-17, Z19, Z22, AA3, AA10, AA14, AA16, AA18, AA20, BB5,
    BB10, BB12-17, BB19, CC4, CC6, CC8, CC13, CC15-16, CC18, CC22, DD8, DD14, DD17, DD19, DD21, EE5, EE8-9,
    EE13-14, EE16-17, EE20, EE22, FF3-4, FF9, FF14-19, GG20, HH8-9, HH15, HH17-21, II1, II4, II8, II13-15,
    II17, II19-20, JJ1, JJ3, JJ12, JJ18
  woods:
    D7, E7, F6, G5-6, H5, I6, J6-8, K6, K8, L5-6, M5-7, N4-6, O3-4, P2-4, Q4, S5, T5, U6, V5, W6-7, X7, Y8,
    Z8-9, AA8, BB7, CC7, DD7
  orchard:
    B1, C8, C21, D1, E19-20, F2-3, F19, G3, H6, H16, H22, J2, J5, J18, J20, K4-5, K16, K22, L4, M16, N3,
    N21, O17, O22, P17, R21, S16, T20, V17, X16, X18-20, Y6, Y20, AA7, BB6, BB8, EE7, FF7, HH13
  crag:
    D9, E8, F7, F9-10, I8, I10-11, J10, M8, M10, N7, N9-10, O5, P9, Q3, Q9-11, S11, T10-11, U5, U12-13, W12,
    X11, Y13, Z12, AA13
  marsh: A1, A3-4, A15, B0, B2, C3, D2-4, E1, E4, F1
  debris:
    E9-10, E13, F11, F14, G10-12, H9-12, I9, I12, J11, K11-12, L10-12, M11-13, M15, N11-12, O10-11, O14, P8,
    P10-13, Q8, R8, R10, R12, S10, S12, T0, T8, T12-13, U11, U15, V8-9, W10, W13, X12-13, Z0, Z13-14, AA1,
    AA12, AA21, BB21, CC2-3, CC21, DD0, EE1, FF0-1, GG1-2, HH1, HH22, II2, II23, JJ2, JJ21
  shellholes:
    I15, I17, J14-15, K17, K20, L21, M17, M19, M22, N16, N19, P15, P18, P21, Q17-18, Q20, Q22, R19, S18-20,
    U16-17
  gully:
    A2, A16, B1, B13, B15, C2, C14, D1, D14, E2-3, E14, F2-4, G3, G5-9, H3, H5-6, I3, I7, J2, J7-9, K3-4,
    K7, K9, L2, L4-8, M3, M6, N1-3, O3-4, O6, P3-6, Q4-5, R4, S4-5, T3, T5, U3, U6-7, V5-6, W7-8, X6-7,
    Y3-6, Y8, Z4, Z8-11, AA8-10, BB7, CC7, DD6-7, EE7-9, FF7, GG8, HH8, II9
  bridge: GG8
  road:
    A8-14, B14, C15, D15, E16, F15, G16, H15, I16-18, J15, J18-19, K16-18, K20-21, L15, L17-18, L21-22,
    M16-17, M19, M22, N16, N19, N21, O17, O20, O22, P17-22, Q18, Q20, R15, R17, R19, S16-20, T16, T18, T20,
    U17-18, V17, W17, X16, Y16, Z15, AA15, BB14, CC14, DD12-13, EE12, FF10-11, GG7-23, HH6, HH16, II6, II16,
    JJ5, JJ16, KK5, KK16
  wooden_building: J17, K19, L16, M18, N18, N20, O18, O21, R20, T17, U19-20, V18, FF12-13, HH10-12
  wooden_rubble: J16, L19, M20-21, O19, Q19, T19, V16
  stone_rubble: L20, N17, Q21, R18

hexsides:
  cliff:
    D8/E9, D9/E9, D9/E10, D10/E10, E8/E9, E8/F8, F7/F8, F7/G8, G8/H7, H7/H8, H8/I8, I8/I9, I9/J8, I10/I11,
    I11/J10, K8/K9, K9/L8, L8/M9, M1/N0, M8/M9, M8/N8, N0/N1, N1/O1, N5/O6, N6/O6, N6/O7, N7/N8, N7/O7,
    N7/O8, O1/O2, O2/P1, O5/O6, O5/P5, P1/P2, P2/Q2, Q2/Q3, Q3/R2, Q3/R3, Q4/Q5, Q4/R3, Q5/R4, Q9/Q10,
    Q9/R9, Q10/Q11, R3/R4, R4/R5, R5/S5, R8/R9, S5/S6, S6/T5, T4/U4, T5/T6, T6/U6, U4/U5, U5/V4, U7/V6,
    V4/V5, V5/W5, V6/V7, V7/W7, W5/W6, W6/X5, W8/X7, X7/X8, X7/Y7, X8/Y8, Y7/Y8, Y8/Y9, Y8/Z7, Y9/Z8, Y9/Z9,
    Y10/Z9, Z7/Z8, Z7/AA8, Z9/AA9, AA7/AA8, AA7/BB7, AA8/AA9, AA8/BB8, BB6/BB7, BB6/CC7, BB7/BB8, BB7/CC8,
    CC6/CC7, CC7/CC8, CC8/DD7, DD6/DD7, DD6/EE7, DD7/DD8, DD8/EE8, EE6/EE7, EE7/FF6, EE8/FF8, FF6/FF7,
    FF7/FF8, FF7/GG7
  wall:
    I17/J17, J17/J18, J17/K17, J17/K18, K16/L16, K18/K19, K19/L18, K22/L21, K22/L22, L15/L16, L16/L17,
    L16/M16, L16/M17, L17/M18, M17/M18, M18/M19, M19/N18, N18/N19, N18/O18, N19/N20, N20/N21, N20/O20,
    N20/O21, O17/O18, O18/P17, O18/P18, O21/P20, O21/P21, P21/Q22, Q20/R20, R19/R20, R20/S20, S17/T17,
    S20/S21, T16/T17, T17/T18, T17/U17, T18/U19, T20/U20, U16/U17, U18/U19, U18/V18, U19/U20, U19/V18,
    U20/U21, V17/V18, V17/W18, FF12/FF13, FF12/GG12, FF12/GG13, GG12/HH11, GG12/HH12, GG13/HH12
  hedge:
    C21/D20, D18/E19, D19/E19, D19/E20, D20/E20, E18/E19, G18/H18, H16/H17, H16/I16, H16/I17, H17/H18,
    H17/I17, I15/I16, I18/J17, I19/I20, I20/J19, J18/K19, J19/J20, J19/K19, J20/K20, J20/K21, J21/K21,
    J21/K22, K17/L16, K17/L17, K21/K22, K23/L22, L17/L18, M16/M17, M18/N18, N16/O16, N21/O21, O16/O17,
    O17/P16, O20/O21, O20/P19, O21/O22, P18/Q18, Q17/Q18, Q17/R17, R16/R17, S18/T17, S19/S20, T15/T16,
    T16/U16, T17/U18, U17/U18, U19/V19, U20/V19, V18/V19, EE13/FF12, FF11/GG12, FF13/GG13
  road:
    A8/A9, A9/A10, A10/A11, A11/A12, A12/A13, A13/A14, A14/B14, B14/C15, C15/D15, D15/E16, E16/F15, F15/G16,
    G16/H15, H15/I16, I16/I17, I16/J15, I17/I18, I18/J18, J15/K16, J18/J19, J18/K18, J19/K20, K16/K17,
    K16/L15, K17/K18, K18/L17, K18/L18, K20/K21, K21/L21, L15/M16, L17/M17, L18/M19, L21/L22, L22/M22,
    M16/N16, M17/N16, M19/N19, M22/N21, N16/O17, N19/O20, N21/O22, O17/P17, O20/P20, O22/P22, P17/P18,
    P17/Q18, P18/P19, P19/P20, P20/P21, P20/Q20, P21/P22, Q18/R17, Q20/R19, R15/S16, R17/S17, R17/S18,
    R19/S19, R19/S20, S16/T16, S17/T16, S18/T18, S19/T18, S20/T20, T16/U17, T18/U18, U17/V17, U18/V17,
    V17/W17, W17/X16, X16/Y16, Y16/Z15, Z15/AA15, AA15/BB14, BB14/CC14, CC14/DD13, DD12/DD13, DD12/EE12,
    EE12/FF11, FF10/FF11, FF10/GG10, FF10/GG11, GG7/GG8, GG7/HH6, GG8/GG9, GG9/GG10, GG10/GG11, GG11/GG12,
    GG12/GG13, GG13/GG14, GG14/GG15, GG15/GG16, GG16/GG17, GG16/HH16, GG17/GG18, GG18/GG19, GG19/GG20,
    GG20/GG21, GG21/GG22, GG22/GG23, HH6/II6, HH16/II16, II6/JJ5, II16/JJ16, JJ5/KK5, JJ16/KK16
  gully:
    A2/B1, A16/B15, B1/C2, B13/C14, C2/D1, C14/D14, D1/E2, D14/E14, E2/E3, E2/F2, E3/F3, F2/G3, F3/F4,
    F4/G5, G3/H3, G5/G6, G5/H5, G6/G7, G7/G8, G8/G9, H3/I3, H5/H6, H6/I7, I3/J2, I7/J7, J2/K3, J7/J8, J8/J9,
    J8/K9, K3/K4, K3/L2, K4/L4, K7/L6, L2/M3, L4/L5, L5/L6, L5/M6, L6/L7, L7/L8, M3/N2, M3/N3, N1/N2, N3/O3,
    N3/O4, O3/P3, O4/P4, O6/P5, P3/Q4, P4/P5, P4/Q5, P5/P6, Q4/R4, R4/S4, R4/S5, S4/T3, S5/T5, T3/U3, T5/U6,
    U6/U7, U6/V5, U6/V6, V6/W7, W7/W8, W7/X6, W7/X7, X6/Y6, X7/Y8, Y3/Y4, Y4/Y5, Y5/Y6, Y5/Z4, Y8/Z8, Z8/Z9,
    Z8/AA8, Z8/AA9, Z9/Z10, Z9/AA10, Z10/Z11, AA8/BB7, BB7/CC7, CC7/DD6, CC7/DD7, DD7/EE7, DD7/EE8, EE7/FF7,
    EE8/EE9, FF7/GG8, GG8/HH8, HH8/II9
  dip: G11/G12, G11/H11, X18/Y19, Z20/Z21

exits:
  road: A8 NW, KK5 SE, L22 S, P22 S, GG23 S, KK16 SE
  gully: A2 NW, A16 SW

complexes:  # KR 6
  West: {title: Kakazu West, capacity: 15, hexes: "E10, F10-12, G10-14, H10-14, I11-12"}
  Saddle: {title: Kakazu Saddle, capacity: 12, hexes: "J11-12, K11-14, L10-14, M9-13, N8-12"}
  Center: {title: Kakazu Center, capacity: 20, hexes: "N13, O9-13, P8-12, Q8-13, R7-9"}
  Front: {title: Kakazu Front, capacity: 20, hexes: "R10-11, S8-12, T8-12, U9-12, V8-12, W9-12, X9-11"}
  Reverse: {title: Kakazu Reverse, capacity: 15, hexes: "R12-13, S13-15, T13-15, U13-15, V13"}
  East: {title: Kakazu East, capacity: 15, hexes: "W13, X12-13, Y11-14, Z11-14, AA11-14, BB13"}
  Village:
    title: Kakazu Village
    capacity: 12
    hexes: L15-17, M14-18, N14-18, O15-19, P15-19, Q16-20, R16-19, S17-19

# Cover runs across these hexsides, and stops short of its others.
crossings:
  grain:
    B18/B19, F18/G19, J21/J22, L9/M9, Q7/R6, V19/V20, V19/W20, V20/V21, V20/W21, V21/W21, W21/W22, Y9/Y10
  brush:
    B3/B4, C7/D6, C11/D11, D5/D6, E14/F13, F8/G8, F12/F13, F12/G13, F13/G13, F21/G22, G7/G8, G7/H7, G8/G9,
    G8/H8, G13/G14, G14/H14, G15/H14, G21/G22, G21/H21, H2/H3, H2/I2, H2/I3, H3/I3, H7/I7, I2/I3, J9/K9,
    K7/L7, K13/L13, L2/M3, L7/L8, L13/L14, M2/M3, M2/N1, M3/M4, O6/P5, P0/P1, P5/P6, P5/Q5, Q5/Q6, R3/S4,
    R9/S9, R13/R14, S3/S4, S3/T2, S4/T4, S8/S9, T2/U3, U3/V2, V11/W11, V13/V14, V13/W14, V14/V15, V15/W16,
    W8/W9, X6/Y7, X17/Y17, Y4/Z3, Y7/Z6, Y11/Y12, Y11/Z10, Y11/Z11, Y12/Z11, Y17/Z16, Y17/Z17, Z1/Z2, Z2/Z3,
    Z2/AA3, Z3/AA3, Z6/Z7, Z10/Z11, Z10/AA10, Z16/Z17, Z16/AA16, Z19/AA20, AA10/BB10, AA14/BB14, AA16/BB16,
    AA20/BB19, BB5/CC6, BB12/CC13, BB15/CC15, BB16/BB17, CC8/DD8, CC18/DD17, CC22/DD21, DD8/EE9, DD14/EE14,
    DD19/EE20, DD21/EE22, EE5/FF4, EE9/FF9, EE13/EE14, EE16/FF15, EE16/FF16, FF3/FF4, FF14/FF15, FF15/FF16,
    FF16/FF17, FF18/FF19, HH8/HH9, HH8/II8, HH17/II17, HH18/II19, HH20/HH21, HH20/II20, II1/JJ1, II4/JJ3,
    II13/JJ12, II14/II15, II19/JJ18
  woods:
    D7/E7, E7/F6, F6/G6, G5/G6, G5/H5, G6/H5, H5/I6, J6/J7, J7/J8, J7/K8, J8/K8, K6/L5, K6/L6, L5/L6, L5/M5,
    L5/M6, L6/M6, L6/M7, M5/M6, M5/N4, M5/N5, M6/N5, M6/N6, N5/N6, O3/O4, O3/P3, O4/P3, O4/P4, P2/P3, P3/P4,
    P3/Q4, P4/Q4, S5/T5, T5/U6, U6/V5, V5/W6, W6/W7, W7/X7, X7/Y8, Y8/Z8, Z8/Z9, Z8/AA8, AA8/BB7, BB7/CC7,
    CC7/DD7
  marsh: A1/B0, A3/A4, A3/B2, B2/C3, C3/D2, C3/D3, D2/D3, D3/D4, D3/E4, D4/E4, E1/F1

buildings:
  2: HH10
  3: M18, FF12-13, HH11-12
  4: J17, K19, L16, N18, N20, O18, O21, R20, T17, U19, V18
  5: U20

# The room between a wood or building and each of its hexsides; its own hex comes first.
bypass:
  touches:
    D7/E7, E7/F6, E7/D7, F6/G6, F6/F7, F6/E7, I6/H6, I6/H5, J6/J7, J6/I7, J17/K18, J17/I18, K6/L5, K6/L6,
    K8/K7, K8/J8, K8/J7, L16/K17, M5/N4, M5/N5, M5/M6, M5/L5, M7/L6, M18/N18, M18/M19, N4/M5, N5/N6, N5/M6,
    N5/M5, N6/N5, N6/M6, O21/P20, P2/P3, P2/O3, R20/R21, T17/U17, U19/U18, U19/T18, U20/V20, V18/V17,
    V18/U18, W6/W7, W6/V6, W6/V5
  narrow:
    E7/E8, F6/F5, J17/I17, K19/J18, L16/L15, L16/M16, L16/M17, L16/L17, L16/K16, M5/L4, M7/L7, N20/O20,
    N20/O21, N20/N21, O21/P21, R20/Q21, R20/Q20, T17/T16, T17/T18, T17/S18, T17/S17, U19/V18, U19/V19,
    U19/U20, U20/V19, U20/U21, U20/T20, V18/V19, V18/U19, FF12/GG12, FF13/FF12, FF13/GG13
  tight:
    D7/D6, D7/E8, D7/D8, D7/C8, D7/C7, E7/F7, I6/J5, J17/J18, K6/K7, K8/K9, K19/L18, K19/L19, K19/J19,
    M5/M4, M7/N7, M7/M8, N4/M4, N5/O5, N18/O18, N18/M19, N18/M18, N20/N19, N20/M20, O18/N18, O21/O20,
    O21/N21, P2/Q3, R20/R19, R20/S20, R20/S21, T17/U18, U19/T19, U20/U19, V18/W18, V18/W19, FF12/GG13,
    FF12/EE13, FF13/EE14, HH12/HH11
  clear:
    E7/E6, E7/D6, F6/G7, F6/E6, I6/I5, I6/J6, I6/I7, J6/J5, J6/K6, J6/K7, J6/I6, J17/J16, J17/K17, K6/K5,
    K6/J6, K6/J5, K8/L7, K8/L8, K19/K18, K19/K20, M7/M6, M7/N6, M18/M17, M18/N17, M18/L18, M18/L17, N4/N3,
    N4/O4, N4/O5, N4/N5, N5/N4, N5/O6, N6/O6, N6/O7, N6/N7, N6/M7, N18/N17, N18/O19, N18/N19, N20/M21,
    O18/O17, O18/P17, O18/P18, O18/O19, O18/N17, O21/O22, O21/N20, P2/P1, P2/Q2, P2/O2, U20/T19, W6/W5,
    W6/X5, W6/X6, FF12/FF11, FF12/FF13, FF12/EE12, FF13/GG14, FF13/FF14, FF13/EE13, HH10/HH9, HH10/II10,
    HH10/II11, HH10/HH11, HH10/GG11, HH10/GG10, HH11/HH10, HH11/II11, HH11/II12, HH11/HH12, HH11/GG12,
    HH11/GG11, HH12/II12, HH12/II13, HH12/HH13, HH12/GG13, HH12/GG12

doubtful:
  A14: The centre dot is on the Level -2 road, right at the edge of Level -3; the hex could be Level -3.
  A16:
    The gully forks at the map edge; it could end here, or leave to the north-west as well as the
    south-west.
  A22: KR 1 gives this hex as Level -2, but the VASL board paints it Level -3.
  A23: Painted Level -3 like A22, which KR 1 gives as Level -2; it could be Level -2 too.
  G23: Only a small patch of brush shows in this half hex; it could be open ground.
  Z11: The brush lies around the gully and misses the centre dot, so this could be a gully without brush.
  EE23: The centre dot is just inside Level 3; most of this half hex is Level 2.
  KK5:
    The road is painted heading north-east off the map, but KR 8 keeps it in coordinate 5, which is
    south-east.

# Ground level at the six corners, clockwise from the top left, where any differs from the centre dot.
corners:
  A6: -3 -3 -3 -2 -2 -2
  A14: -2 -2 -2 -3 -3 -2
  A17: -3 -3 -2 -2 -2 -2
  A22: -2 -2 -2 -3 -3 -2
  B6: -3 -3 -2 -2 -2 -2
  B9: -2 -2 -1 -1 -2 -2
  B10: -2 -1 -1 -1 -2 -2
  B11: -2 -1 -1 -1 -2 -2
  B12: -2 -1 -1 -2 -2 -2
  B14: -2 -2 -2 -2 -3 -3
  B15: -3 -2 -2 -2 -3 -3
  B16: -3 -2 -2 -2 -2 -3
  B22: -2 -2 -2 -2 -3 -3
  C6: -3 -3 -2 -2 -2 -3
  C9: -2 -2 -1 -1 -1 -2
  C13: -1 -1 -1 -2 -2 -2
  C16: -2 -2 -1 -1 -2 -2
  C17: -2 -1 -1 -1 -2 -2
  C18: -2 -1 -1 -1 -2 -2
  C19: -2 -1 -1 -1 -2 -2
  C20: -2 -1 -1 -1 -2 -2
  C21: -2 -1 -1 -2 -2 -2
  D5: -3 -3 -2 -2 -2 -3
  D8: -2 -2 -1 -1 -1 -2
  D13: -1 -1 -1 -1 -2 -2
  D14: -2 -1 -1 -1 -2 -2
  D15: -2 -1 -1 -1 -1 -2
  D21: -1 -1 -1 -1 -2 -2
  D22: -2 -1 -1 -1 -2 -2
  E5: -3 -3 -3 -2 -2 -3
  E8: -2 -2 -1 -1 -1 -2
  E11: 0 0 0 0 -1 -1
  E12: -1 0 0 0 -1 -1
  E13: -1 0 0 -1 -1 -1
  E19: -1 -1 -1 0 -1 -1
  E20: -1 0 0 -1 -1 -1
  F0: -2 -2 -2 -3 -3 -3
  F5: -3 -3 -2 -2 -2 -2
  F7: -2 -2 -1 -1 -1 -2
  F10: 0 0 1 1 0 0
  F11: 0 1 1 1 0 0
  F12: 0 1 1 0 0 0
  F13: 0 0 0 0 -1 -1
  F14: -1 0 0 -1 -1 -1
  F19: -1 -1 -1 0 0 0
  F20: 0 0 0 -1 -1 -1
  G1: -2 -2 -2 -3 -3 -3
  G5: -3 -3 -2 -2 -2 -3
  G7: -2 -2 -1 -1 -1 -2
  G10: 0 0 1 1 1 0
  G11: 1 1 1 1 1 1
  G12: 1 1 2 1 1 1
  G13: 1 1 1 1 0 0
  G14: 0 1 1 0 0 0
  G15: 0 0 0 -1 -1 -1
  G20: -1 -1 -1 0 0 0
  G21: 0 0 0 0 -1 -1
  G22: -1 0 0 0 -1 -1
  G23: -1 0 0 0 -1 -1
  H1: -2 -2 -2 -3 -3 -3
  H4: -3 -3 -2 -2 -2 -3
  H6: -2 -2 -2 -1 -1 -2
  H9: 0 0 0 0 1 0
  H10: 1 0 1 1 1 1
  H11: 1 1 1 1 2 1
  H12: 2 1 0 0 1 1
  H13: 1 0 0 0 1 1
  H14: 1 0 0 0 0 0
  H15: 0 0 0 -1 -1 -1
  H20: -1 -1 -1 0 0 0
  I2: -2 -2 -2 -3 -3 -3
  I3: -3 -3 -2 -3 -3 -3
  I4: -3 -3 -2 -2 -2 -3
  I7: -2 -2 -1 -1 -1 -1
  I12: 1 1 1 0 0 1
  I16: 0 0 0 0 -1 -1
  I17: -1 0 0 0 -1 -1
  I18: -1 0 0 0 -1 -1
  I19: -1 0 -1 -1 -1 -1
  I21: -1 -1 0 0 0 0
  J0: -1 -1 -1 -2 -2 -2
  J2: -2 -2 -2 -2 -2 -3
  J3: -2 -2 -2 -2 -2 -3
  J6: -2 -2 -1 -1 -1 -2
  J9: 0 -1 0 0 0 0
  J10: 0 0 0 1 0 0
  J12: 1 1 1 0 0 0
  J13: 0 0 1 0 0 0
  J18: 0 0 0 -1 -1 0
  J20: -1 -1 0 0 0 -1
  K1: -1 -1 -1 -2 -2 -2
  K6: -2 -2 -1 -1 -1 -2
  K9: 0 0 0 0 0 -1
  K11: 0 0 1 1 1 1
  K12: 1 1 2 1 1 1
  K13: 1 1 1 1 1 0
  K14: 1 1 1 0 0 0
  K19: 0 0 0 0 -1 -1
  K20: -1 0 0 0 0 -1
  L1: -1 -1 -1 -2 -2 -2
  L5: -2 -2 -2 -1 -1 -2
  L10: 0 0 1 1 1 0
  L11: 1 1 2 2 2 1
  L12: 2 2 2 1 1 1
  L14: 1 1 1 1 0 0
  L15: 0 1 0 0 0 0
  L18: 0 0 1 1 0 0
  L19: 0 1 1 0 0 0
  M2: -1 -1 -2 -2 -2 -2
  M6: -2 -2 -1 -1 -1 -1
  M10: 0 0 1 1 1 0
  M11: 1 1 2 2 2 1
  M12: 2 2 3 2 2 2
  M13: 2 2 2 1 1 1
  M15: 1 1 0 0 0 1
  M18: 0 0 1 1 1 0
  M20: 1 1 0 0 0 0
  N1: -1 -1 -1 -2 -2 -1
  N5: -2 -2 -1 -1 -1 -2
  N9: 0 0 1 1 1 0
  N10: 1 1 2 2 2 1
  N11: 2 2 3 3 3 2
  N12: 3 3 2 2 2 2
  N13: 2 2 1 1 1 1
  N14: 1 1 1 0 0 1
  N17: 0 0 0 1 1 0
  N19: 1 1 1 0 0 1
  N22: 0 0 1 1 0 0
  O2: -1 -1 -1 -2 -2 -2
  O5: -2 -2 -1 -1 -1 -2
  O9: 0 0 1 2 1 0
  O10: 1 2 2 3 2 1
  O11: 2 3 3 3 3 2
  O12: 3 3 2 2 2 3
  O13: 2 2 1 1 1 2
  O15: 1 1 1 0 0 0
  O18: 0 0 0 0 1 1
  O19: 1 0 0 1 1 1
  O20: 1 1 1 1 0 0
  O21: 0 1 1 1 0 0
  O22: 0 1 1 1 1 0
  P2: -1 -1 -1 -1 -2 -2
  P3: -2 -1 -1 -1 -2 -2
  P4: -2 -1 -1 -1 -1 -2
  P5: 0 -1 0 0 0 0
  P8: 0 0 1 1 1 0
  P9: 1 1 2 2 2 2
  P10: 2 2 3 3 3 3
  P11: 3 3 3 2 2 3
  P12: 2 2 2 1 1 2
  P15: 1 1 1 1 0 0
  P16: 0 1 1 0 0 0
  P19: 0 0 0 1 1 1
  Q5: 0 0 0 0 0 -1
  Q7: 0 0 0 1 0 0
  Q8: 0 1 1 1 1 0
  Q12: 3 3 3 2 2 2
  Q13: 2 2 2 1 1 1
  Q17: 1 1 0 0 0 0
  Q20: 0 0 1 1 1 1
  Q23: 1 1 2 2 1 1
  R0: 0 0 1 0 0 0
  R7: 0 0 0 1 1 1
  R9: 2 2 1 2 2 2
  R10: 2 2 2 3 3 3
  R12: 3 3 3 2 2 2
  R13: 2 2 2 1 1 1
  R16: 1 1 1 0 0 1
  R19: 0 0 1 1 1 0
  R22: 1 1 2 2 2 1
  S1: 1 1 1 0 0 0
  S4: 0 0 -1 -1 -1 0
  S8: 0 0 0 1 1 1
  S10: 1 1 1 2 2 2
  S11: 2 2 2 3 3 3
  S12: 3 3 3 3 3 3
  S13: 3 3 3 2 2 2
  S14: 2 2 2 2 1 1
  S15: 1 2 2 1 1 1
  S17: 1 1 1 1 0 0
  S18: 0 1 1 1 0 0
  S19: 0 1 1 1 1 0
  S22: 1 1 2 2 2 1
  T1: 1 1 0 0 0 0
  T3: 0 0 0 0 -1 0
  T8: 0 0 0 1 1 1
  T10: 1 1 1 2 2 2
  T11: 2 2 2 3 3 3
  T12: 3 3 3 3 3 3
  T13: 3 3 2 2 2 2
  T15: 2 2 1 1 1 1
  T21: 1 1 1 2 2 1
  U1: 1 1 0 0 0 1
  U8: 0 0 0 1 0 0
  U9: 0 1 1 1 1 1
  U11: 1 1 1 2 2 2
  U12: 2 2 2 3 3 3
  U13: 3 3 2 2 2 3
  U14: 2 2 1 1 2 2
  U15: 2 1 1 1 1 2
  U22: 1 1 1 1 2 2
  U23: 2 1 1 2 2 2
  V0: 0 0 0 0 0 1
  V8: 0 0 0 1 1 1
  V11: 1 1 1 2 2 2
  V12: 2 2 2 2 2 3
  V13: 2 2 1 1 1 2
  W9: 0 0 0 1 1 1
  W12: 1 1 1 2 2 2
  W13: 2 2 2 1 1 2
  W16: 1 1 2 2 1 1
  W17: 1 2 2 2 1 1
  W18: 1 2 2 2 1 1
  W19: 1 2 1 1 1 1
  W23: 1 1 2 2 1 1
  X0: 1 1 1 1 0 0
  X1: 0 1 1 0 0 0
  X6: 0 0 0 0 -1 -1
  X9: 0 0 0 0 1 1
  X10: 1 0 0 1 1 1
  X12: 1 1 1 2 2 2
  X13: 2 2 2 1 1 1
  X15: 1 1 1 2 2 1
  X18: 2 2 1 1 1 2
  X22: 1 1 2 2 2 1
  Y2: 1 1 1 0 0 0
  Y11: 0 0 0 1 1 1
  Y12: 1 1 1 2 1 1
  Y13: 1 2 2 2 2 2
  Y14: 2 2 2 1 1 1
  Y16: 1 1 1 2 2 2
  Y18: 2 2 2 2 1 2
  Y19: 1 2 2 2 1 1
  Y20: 1 2 2 1 1 1
  Y22: 1 1 2 2 2 1
  Z0: 2 2 2 2 1 1
  Z1: 1 2 1 1 1 1
  Z2: 1 1 0 0 0 0
  Z10: 0 -1 0 0 0 0
  Z11: 0 0 1 1 1 1
  Z12: 1 1 1 2 2 2
  Z13: 2 2 2 2 2 2
  Z14: 2 2 2 1 1 1
  Z16: 1 1 2 2 2 2
  Z20: 2 2 1 1 1 1
  Z21: 1 1 1 2 2 1
  AA1: 2 2 1 1 1 2
  AA2: 1 1 1 0 0 1
  AA10: 0 0 0 0 0 -1
  AA11: 0 0 0 1 1 0
  AA13: 1 1 1 2 2 2
  AA15: 2 2 2 2 1 1
  AA16: 1 2 2 2 2 1
  AA20: 2 2 2 1 1 2
  AA22: 1 1 1 2 2 2
  BB0: 2 1 1 1 1 2
  BB2: 1 1 1 1 0 0
  BB3: 0 1 0 0 0 0
  BB11: 0 0 0 1 1 1
  BB13: 1 1 1 2 2 2
  BB20: 2 2 1 1 1 1
  BB22: 1 1 2 2 2 2
  CC3: 1 1 0 0 0 1
  CC12: 0 0 0 1 1 1
  CC14: 1 1 1 2 2 2
  CC20: 2 2 2 1 1 2
  CC22: 1 1 2 2 2 1
  DD1: 1 1 0 0 1 1
  DD2: 1 0 0 0 0 1
  DD12: 0 0 0 1 1 1
  DD14: 1 1 1 2 2 2
  DD20: 2 2 2 2 1 1
  DD21: 1 2 2 2 2 1
  EE1: 1 1 1 1 0 1
  EE2: 0 1 0 0 0 0
  EE10: 0 0 1 0 0 0
  EE13: 0 0 0 1 1 1
  EE15: 1 1 1 2 2 2
  EE23: 2 2 3 3 2 2
  FF1: 1 1 1 0 0 1
  FF9: 0 0 0 1 1 0
  FF10: 1 1 1 0 0 0
  FF13: 0 0 0 1 1 1
  FF15: 1 1 1 1 2 2
  FF16: 2 1 1 1 2 2
  FF17: 2 1 1 2 2 2
  FF22: 2 2 3 3 3 2
  GG2: 1 1 0 0 0 0
  GG10: 0 0 0 1 1 1
  GG11: 1 1 1 1 0 0
  GG12: 0 1 0 0 0 0
  GG14: 0 0 1 1 1 1
  GG18: 1 1 1 2 2 2
  GG22: 2 2 3 3 3 2
  HH1: 1 1 1 0 0 1
  HH10: 0 0 0 1 1 1
  HH11: 1 1 1 1 0 1
  HH12: 0 1 1 1 0 0
  HH13: 0 1 1 1 1 0
  HH18: 1 1 2 2 2 2
  HH21: 2 2 3 3 3 2
  II2: 1 1 1 1 0 0
  II3: 0 1 1 0 0 0
  II11: 0 0 0 1 1 1
  II18: 1 1 2 2 2 1
  II21: 2 2 3 3 3 2
  JJ3: 1 1 1 0 0 0
  JJ11: 0 0 1 1 1 1
  JJ17: 1 1 2 2 2 1
  JJ20: 2 2 3 3 3 2
  KK4: 1 1 1 0 0 0
  KK11: 0 0 0 1 1 0
  KK17: 1 1 2 2 2 1
  KK20: 2 2 3 3 3 2
