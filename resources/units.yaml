# Unit types, by group. The key is the name that `--unit` takes. `recalled` marks values that were not
# checked against a counter. `reduced` is what it becomes on losing a step. `capacity` is in PP, and `vp` its
# Casualty VP with its crew; both are recalled, except for landing craft. `pp` is what it takes up aboard a craft:
# G12.12's figure for its recalled weight.

Infantry:
  squad: {name: Squad, size: squad, reduced: half-squad}
  half-squad: {name: Half-squad, size: half-squad}
  crew: {name: Crew, size: crew}
  leader: {name: Leader, size: leader}
  hero: {name: Hero, size: hero}

Tanks:
  m4: {name: M4 Sherman, drive: fully tracked, mp: 13, vp: 6, pp: 60, armored: yes, closed_top: yes}
  m4a1: {name: M4A1, drive: fully tracked, mp: 13, vp: 6, pp: 60, armored: yes, closed_top: yes}
  m4-105: {name: M4(105), drive: fully tracked, mp: 13, vp: 6, pp: 60, armored: yes, closed_top: yes}
  m4-flame: {name: POA-CWS-H1 flame tank, drive: fully tracked, mp: 13, vp: 6, pp: 60, armored: yes, closed_top: yes}
  m4a2: {name: M4A2, drive: fully tracked, mp: 14, vp: 6, pp: 60, armored: yes, closed_top: yes}
  m4a3: {name: M4A3, drive: fully tracked, mp: 15, vp: 6, pp: 60, armored: yes, closed_top: yes}
  m4a3-75w: {name: M4A3(75)W, drive: fully tracked, mp: 15, vp: 7, pp: 60, armored: yes, closed_top: yes}
  m4-dozer: {name: M4 Tankdozer, drive: fully tracked, mp: 12, vp: 7, pp: 70, armored: yes, closed_top: yes}
  m2a4-light:
    {name: M2A4 light tank, drive: fully tracked, mp: 18, vp: 5, pp: 45, armored: yes, closed_top: yes,
     recalled: ground pressure}
  m3-light:
    {name: M3 light tank, drive: fully tracked, mp: 18, vp: 5, pp: 45, armored: yes, closed_top: yes,
     recalled: ground pressure}
  m3a1-light:
    {name: M3A1 light tank, drive: fully tracked, mp: 18, vp: 5, pp: 45, armored: yes, closed_top: yes,
     recalled: ground pressure}

Other vehicles:
  halftrack:
    {name: M3 halftrack, drive: halftrack, mp: 20, vp: 5, pp: 40, armored: yes, recalled: MP and ground pressure}
  armored-car: {name: Armored car, drive: armored car, mp: 30, vp: 5, pp: 40, armored: yes, recalled: typical MP}
  m8: {name: M8 (truck rates), drive: truck, mp: 36, vp: 5, pp: 40, armored: yes, recalled: MP and ground pressure}
  truck: {name: 2½-ton truck, drive: truck, mp: 28, vp: 1, pp: 40, heavy: yes, recalled: MP and ground pressure}
  custom: {name: Custom vehicle, drive: fully tracked, mp: 13, armored: yes, closed_top: yes}

Amphibians:
  lvt2:
    {name: LVT2, drive: fully tracked, mp: 13, vp: 4, capacity: 29, water_mp: 3, armored: no, ground_pressure: low,
     unreliable: yes, recalled: armor and ground pressure}
  lvt2m:
    {name: LVT2(m), drive: fully tracked, mp: 13, vp: 4, capacity: 29, water_mp: 3, armored: no, ground_pressure: low,
     unreliable: yes, recalled: armor and ground pressure}
  lvt4:
    {name: LVT4, drive: fully tracked, mp: 12, vp: 5, capacity: 39, ramp: yes, water_mp: 3, armored: yes, ground_pressure: low,
     unreliable: yes, recalled: armor and ground pressure}
  lvta1:
    {name: LVT(A)1, drive: fully tracked, mp: 12, vp: 5, pp: 45, water_mp: 3, armored: yes, closed_top: yes,
     ground_pressure: low, unreliable: yes, recalled: armor and ground pressure}
  lvta2:
    {name: LVT(A)2, drive: fully tracked, mp: 12, vp: 5, capacity: 29, water_mp: 3, armored: yes, ground_pressure: low,
     unreliable: yes, recalled: armor and ground pressure}
  lvta4:
    {name: LVT(A)4, drive: fully tracked, mp: 11, vp: 5, pp: 50, water_mp: 3, armored: yes, ground_pressure: low,
     unreliable: yes, recalled: armor and ground pressure}

Landing craft:
  lcv: {name: LCV, drive: landing craft, mp: 5, vp: 3, capacity: 39, ramp: yes, aground_drm: 2, special_rules: GT4}
  lcvp: {name: LCVP, drive: landing craft, mp: 5, vp: 5, capacity: 39, ramp: yes, aground_drm: 2, special_rules: GT4}
  lcpl: {name: LCP(L), drive: landing craft, mp: 4, vp: 4, capacity: 30, aground_drm: 2}
  lcm3: {name: LCM(3), drive: landing craft, mp: 4, vp: 6, capacity: 69, ramp: yes, aground_drm: 3}

U.S. Army:
  engineer-squad:
    {name: Engineer squad, size: squad, strength: 7-4-7, smoke: 3, underlined: FP range morale, special_rules: KR10,
     reduced: engineer-hs}
  engineer-hs: {name: Engineer HS, size: half-squad, strength: 3-3-7, special_rules: KR10}
  army-elite-squad:
    {name: Elite squad, size: squad, strength: 6-6-7, smoke: 3, underlined: FP, reduced: army-elite-hs}
  army-elite-hs: {name: Elite HS, size: half-squad, strength: 3-4-7}
  army-1st-squad:
    {name: 1st Line squad, size: squad, strength: 6-6-6, smoke: 3, underlined: FP, reduced: army-1st-hs}
  army-1st-hs: {name: 1st Line HS, size: half-squad, strength: 3-4-6}
  army-2nd-squad:
    {name: 2nd Line squad, size: squad, strength: 5-4-6, smoke: 2, underlined: FP, reduced: army-2nd-hs}
  army-2nd-hs: {name: 2nd Line HS, size: half-squad, strength: 2-3-6}
  army-green-squad:
    {name: Green squad, size: squad, strength: 5-3-6, smoke: 2, underlined: FP, inexperience: green,
     reduced: army-green-hs}
  army-green-hs: {name: Green HS, size: half-squad, strength: 2-2-6, inexperience: green}
  army-crew: {name: Crew, size: crew, strength: 2-2-7}

U.S. Marines:
  marine-rifle-squad:
    {name: Rifle squad, size: squad, strength: 4-5-8, smoke: 2, underlined: morale, reduced: marine-rifle-hs}
  marine-rifle-hs: {name: Rifle HS, size: half-squad, strength: 2-4-8}
  marine-bar-squad:
    {name: BAR squad, size: squad, strength: 5-5-8, smoke: 2, underlined: range morale, reduced: marine-bar-hs}
  marine-bar-hs: {name: BAR HS, size: half-squad, strength: 2-3-8}
  paramarine-squad:
    {name: Paramarine squad, size: squad, strength: 5-5-8, smoke: 2, underlined: FP range morale, special_rules: GT7,
     reduced: paramarine-hs}
  paramarine-hs: {name: Paramarine HS, size: half-squad, strength: 2-3-8, special_rules: GT7}
  marine-mid-squad:
    {name: Mid-war squad, size: squad, strength: 6-6-8, smoke: 3, underlined: FP morale,
     reduced: marine-mid-hs}
  marine-mid-hs: {name: Mid-war HS, size: half-squad, strength: 3-4-8}
  marine-late-squad:
    {name: Late-war squad, size: squad, strength: 7-6-8, smoke: 3, underlined: FP range morale,
     reduced: marine-mid-hs}
  marine-crew: {name: Crew, size: crew, strength: 2-2-8}

Japanese:
  japanese-elite-squad:
    {name: Elite squad, size: squad, strength: 4-4-8, smoke: 2, special_rules: GT5,
     reduced: japanese-elite-reduced}
  japanese-elite-reduced:
    {name: Elite reduced squad, size: squad, strength: 3-4-8, smoke: 2, special_rules: GT5,
     reduced: japanese-elite-hs}
  japanese-elite-hs: {name: Elite HS, size: half-squad, strength: 2-3-8, special_rules: GT5}
  japanese-1st-squad:
    {name: 1st Line squad, size: squad, strength: 4-4-7, smoke: 1, special_rules: GT5,
     reduced: japanese-1st-reduced}
  japanese-1st-reduced:
    {name: 1st Line reduced squad, size: squad, strength: 3-4-7, smoke: 1, special_rules: GT5,
     reduced: japanese-1st-hs}
  japanese-1st-hs: {name: 1st Line HS, size: half-squad, strength: 2-3-7, special_rules: GT5}
  japanese-2nd-squad:
    {name: 2nd Line squad, size: squad, strength: 3-4-7, special_rules: GT5, reduced: japanese-2nd-reduced}
  japanese-2nd-reduced:
    {name: 2nd Line reduced squad, size: squad, strength: 2-3-7, special_rules: GT5, reduced: japanese-2nd-hs}
  japanese-2nd-hs: {name: 2nd Line HS, size: half-squad, strength: 1-3-7, special_rules: GT5}
  japanese-conscript-squad:
    {name: Conscript squad, size: squad, strength: 3-3-6, inexperience: conscript, special_rules: GT5,
     reduced: japanese-conscript-reduced}
  japanese-conscript-reduced:
    {name: Conscript reduced squad, size: squad, strength: 2-2-6, inexperience: conscript, special_rules: GT5,
     reduced: japanese-conscript-hs}
  japanese-conscript-hs:
    {name: Conscript HS, size: half-squad, strength: 1-2-6, inexperience: conscript, special_rules: GT5}
  japanese-crew: {name: Crew, size: crew, strength: 2-2-8, reduced: japanese-crew-reduced}
  japanese-crew-reduced: {name: Reduced crew, size: crew, strength: 1-2-8}
  japanese-vehicle-crew: {name: Vehicle crew, size: crew, strength: 1-2-7}
