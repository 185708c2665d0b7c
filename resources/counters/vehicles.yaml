# Vehicles. `all` gives the values that a heading's types share. A value for combat that is left out is not
# known, and is the player's to supply. A main armament's B12, repair on a 1, AP and HE are the rules' defaults.
#
# capacity        the PP that it carries; `passenger_pp` is what it takes up aboard a craft, by G12.12's
#                 figure for its recalled weight
# vp              its Casualty VP, with its crew
# main_armament   as in weapons.yaml; `turret` is fast (T), slow (ST) or none (NT)
# machine_guns    FP: [bow, coaxial, AA, second AA]. A `fixed_bow_mg` adds 1 against a moving target
# armor           AF: [hull front, hull side and rear, turret front, turret side and rear]
# target_size     the To Hit DRM for firing at it: -1 is large
# crew_survival   the CS#; it `burns_easily` if that is red
# multiple_hits   it scores them on doubles, whatever its calibre (C3.8)
# smoke_mortar    its usage number
# stands_in_for   the type that a special rule has replaced it with (GT4)
# recalled        the fields that no source confirmed

Tanks:
  all:
    {nationality: american, drive: fully tracked, armored: yes, closed_top: yes, passenger_pp: 60,
     recalled: vp passenger_pp}
  m4:
    {name: M4 Sherman, short_name: M4, mp: 13, vp: 6, armor: [8, 4, 8, 6], target_size: -1, crew_survival: 5,
     burns_easily: yes, machine_guns: [2, 4, 4], smoke_mortar: 5, turret: fast, multiple_hits: yes,
     main_armament: {calibre: 75, firepower: 12, rof: 1, breakdown: 12, repair: 1,
                     ammunition: [AP, HE, {shell: smoke, depletion: 5}, {shell: WP, depletion: 7}]}}
  m4a1: {name: M4A1, mp: 13, vp: 6}
  m4-105:
    {name: M4(105), mp: 13, vp: 7, armor: [11, 4, 8, 6], target_size: -1, crew_survival: 6,
     machine_guns: [2, 4, 4], smoke_mortar: 8, turret: slow,
     main_armament: {calibre: 105, firepower: 20, breakdown: 12, repair: 1,
                     ammunition: [HE, {shell: HEAT, depletion: 9}, {shell: canister, depletion: 7},
                                  {shell: smoke, depletion: 7}, {shell: WP, depletion: 9}]}}
  # Its turret has a limited traverse, of which the extent is not known. Its Normal Range is read from a picture.
  m4-flame:
    {name: POA-CWS-H1 flame tank, short_name: H1, mp: 13, vp: 7, armor: [11, 4, 8, 6], target_size: -1,
     crew_survival: 6, machine_guns: [2, 4, 4], smoke_mortar: 8, turret: fast,
     flamethrower: yes, main_armament: {firepower: 32, normal_range: 1, max_range: 2, elimination: 11}}
  m4a2: {name: M4A2, mp: 14, vp: 6}
  m4a3:
    {name: M4A3, mp: 15, vp: 6, armor: [8, 4, 8, 6], target_size: -1, crew_survival: 5, burns_easily: yes,
     machine_guns: [2, 4, 4], smoke_mortar: 4, turret: fast, multiple_hits: yes,
     main_armament: {calibre: 75, firepower: 12, rof: 1, breakdown: 12, repair: 1,
                     ammunition: [AP, HE, {shell: smoke, depletion: 5}, {shell: WP, depletion: 7}]}}
  m4a3-75w:
    {name: M4A3(75)W, mp: 15, vp: 7, armor: [11, 4, 8, 6], target_size: -1, crew_survival: 6,
     machine_guns: [2, 4, 4], smoke_mortar: 8, turret: fast, multiple_hits: yes,
     main_armament: {calibre: 75, firepower: 12, rof: 1, breakdown: 12, repair: 1,
                     ammunition: [AP, HE, {shell: smoke, depletion: 5}, {shell: WP, depletion: 7}]}}
  m4-dozer: {name: M4 Tankdozer, short_name: M4, mp: 12, vp: 7, passenger_pp: 70, recalled: passenger_pp}
  m2a4-light:
    {name: M2A4 light tank, short_name: M2A4, mp: 18, vp: 5, passenger_pp: 45, armor: [3, 3, 3, 3],
     target_size: 0, crew_survival: 4, machine_guns: [4, 4, 2], fixed_bow_mg: yes, turret: slow,
     main_armament: {calibre: 37, barrel: LL, firepower: 4, breakdown: 12, repair: 1,
                     ammunition: [AP, HE, {shell: canister, depletion: 10}]},
     recalled: ground_pressure vp passenger_pp}
  m3-light:
    {name: M3 light tank, short_name: M3, mp: 18, vp: 5, passenger_pp: 45, armor: [4, 3, 4, 4],
     target_size: 0, crew_survival: 4, machine_guns: [4, 4, 2], fixed_bow_mg: yes, turret: slow,
     main_armament: {calibre: 37, barrel: LL, firepower: 4, rof: 1, breakdown: 12, repair: 1,
                     ammunition: [AP, HE, {shell: canister, depletion: 7}]},
     recalled: ground_pressure vp passenger_pp}
  m3a1-light:
    {name: M3A1 light tank, short_name: M3A1, mp: 18, vp: 5, passenger_pp: 45, armor: [4, 3, 4, 4],
     target_size: +1, crew_survival: 4, machine_guns: [2, 4, 2], turret: slow,
     main_armament: {calibre: 37, barrel: LL, firepower: 4, rof: 1, breakdown: 12, repair: 1,
                     ammunition: [AP, HE, {shell: canister, depletion: 7}]},
     recalled: ground_pressure vp passenger_pp}

Other vehicles:
  m7:
    {name: M7 Priest, short_name: M7, nationality: american, drive: fully tracked, mp: 14, vp: 5, armored: yes,
     passenger_pp: 55, armor: [3, 1, 2, 1], target_size: 0, crew_survival: 7, machine_guns: [0, 0, 4],
     turret: none,
     main_armament: {calibre: 105, firepower: 20, rof: 1, breakdown: 12, repair: 1,
                     ammunition: [HE, {shell: HEAT, depletion: 7}, {shell: canister, depletion: 7},
                                  {shell: smoke, depletion: 7}, {shell: WP, depletion: 8}]},
     recalled: ground_pressure vp passenger_pp}
  halftrack:
    {name: M3 halftrack, short_name: M3, nationality: american, drive: halftrack, mp: 20, vp: 5, armored: yes,
     passenger_pp: 40, recalled: mp ground_pressure vp passenger_pp}
  armored-car:
    {name: Armored car, short_name: Armored, drive: armored car, mp: 30, vp: 5, armored: yes, passenger_pp: 40,
     recalled: mp vp passenger_pp}
  m8:
    {name: M8 (truck rates), short_name: M8, nationality: american, drive: truck, mp: 36, vp: 5, armored: yes,
     passenger_pp: 40, recalled: mp ground_pressure vp passenger_pp}
  truck:
    {name: 2½-ton truck, short_name: 2½-ton, nationality: american, drive: truck, mp: 28, vp: 1, heavy: yes,
     armed: no, passenger_pp: 40, recalled: mp ground_pressure vp passenger_pp}
  custom: {name: Custom vehicle, short_name: Custom, drive: fully tracked, mp: 13, armored: yes, closed_top: yes}

Amphibians:
  all:
    {nationality: american, drive: fully tracked, water_mp: 3, ground_pressure: low, unreliable: yes,
     recalled: armored ground_pressure vp capacity passenger_pp}
  lvt2: {name: LVT2, mp: 13, vp: 4, capacity: 29}
  lvt2m: {name: LVT2(m), mp: 13, vp: 4, capacity: 29}
  lvt4: {name: LVT4, mp: 12, vp: 5, capacity: 39, ramp: yes, armored: yes}
  lvta1: {name: LVT(A)1, mp: 12, vp: 5, passenger_pp: 45, armored: yes, closed_top: yes}
  lvta2: {name: LVT(A)2, mp: 12, vp: 5, capacity: 29, armored: yes}
  lvta4: {name: LVT(A)4, mp: 11, vp: 5, passenger_pp: 50, armored: yes}

Landing craft:
  all: {nationality: american, drive: landing craft}
  lcv:
    {name: LCV, mp: 5, vp: 3, capacity: 39, ramp: yes, aground_drm: 2, special_rules: GT4, armed: no,
     target_size: -1, crew_survival: 5, damage_points: 3}
  lcvp:
    {name: LCVP, mp: 5, vp: 5, capacity: 39, ramp: yes, aground_drm: 2, special_rules: GT4, stands_in_for: lcv,
     armor: [0, 0], machine_guns: [0, 0, 4, 4], damage_points: 3}
  lcpl:
    {name: LCP(L), mp: 4, vp: 4, capacity: 30, aground_drm: 2, armor: [0], machine_guns: [0, 0, 4, 4],
     damage_points: 2}
  # Its two AAMG have 2 FP each or 6, by the counter.
  lcm3: {name: LCM(3), mp: 4, vp: 6, capacity: 69, ramp: yes, aground_drm: 3, armor: [0, 0], damage_points: 5}
