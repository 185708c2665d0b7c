# Support weapons. `all` gives the values that a heading's types share.
#
# firepower     for a mortar, that of its calibre on the IFT, before it is halved
# breakdown     the B#; `elimination` is the X#, and `repair` the highest dr that mends it
# portage       its PP
# to_hit        a BAZ's To Hit numbers, from range 0 up
# contact       a radio's Contact number
# ammunition    each shell, with any Depletion Number, first year, and range or ROF of its own
# recalled      the fields that no source confirmed

U.S. weapons:
  all: {nationality: american}
  us-lmg:
    {name: LMG, weapon_kind: LMG, firepower: 2, normal_range: 6, rof: 1, breakdown: 11, repair: 1, portage: 1}
  us-mmg:
    {name: MMG, weapon_kind: MMG, firepower: 4, normal_range: 10, rof: 2, breakdown: 12, repair: 2, portage: 3}
  us-hmg:
    {name: HMG, weapon_kind: HMG, firepower: 6, normal_range: 12, rof: 3, breakdown: 12, repair: 3, portage: 5}
  us-50-cal:
    {name: .50-cal HMG, short_name: .50, weapon_kind: HMG, firepower: 8, normal_range: 16, calibre: 12.7,
     rof: 3, breakdown: 12, repair: 2, portage: 5}
  us-mortar:
    {name: 60mm MTR, weapon_kind: MTR, calibre: 60, barrel: short, firepower: 8, min_range: 3, max_range: 45,
     rof: 3, breakdown: 12, repair: 1, portage: 5, ammunition: [HE, {shell: WP, depletion: 7, since: 1945}]}
  us-m19-mortar:
    {name: M19 60mm MTR, weapon_kind: MTR, calibre: 60, barrel: short, firepower: 8, min_range: 2,
     max_range: 18, rof: 2, breakdown: 11, repair: 1, portage: 4,
     ammunition: [HE, {shell: WP, depletion: 6, since: 1945}]}
  bazooka:
    {name: BAZ 45, weapon_kind: BAZ, firepower: 8, max_range: 5, elimination: 11, portage: 1,
     to_hit: 11 10 9 8 6 4, ammunition: [HEAT, {shell: WP, depletion: 6}]}
  bazooka-44:
    {name: BAZ 44, weapon_kind: BAZ, firepower: 8, max_range: 4, elimination: 11, portage: 1,
     to_hit: 11 9 8 7 4, ammunition: HEAT}
  us-radio: {name: Radio, weapon_kind: Radio, contact: 8, breakdown: 12, repair: 1, portage: 1, recalled: repair}

Japanese weapons:
  all: {nationality: japanese}
  japanese-lmg:
    {name: LMG, weapon_kind: LMG, firepower: 2, normal_range: 6, rof: 1, breakdown: 11, repair: 1, portage: 1}
  japanese-mmg:
    {name: MMG, weapon_kind: MMG, firepower: 4, normal_range: 11, rof: 2, breakdown: 11, repair: 2, portage: 3}
  japanese-hmg:
    {name: HMG, weapon_kind: HMG, firepower: 6, normal_range: 14, rof: 3, breakdown: 11, repair: 3, portage: 4}
  japanese-50-cal:
    {name: .50-cal HMG, short_name: .50, weapon_kind: HMG, firepower: 8, normal_range: 14, calibre: 12.7,
     rof: 2, breakdown: 12, repair: 2, portage: 5}
  japanese-mortar:
    {name: 50mm MTR, weapon_kind: MTR, calibre: 50, barrel: short, firepower: 6, min_range: 1, max_range: 16,
     rof: 2, breakdown: 12, repair: 1, portage: 4,
     ammunition: [{shell: HE, min_range: 3},
                  {shell: HE, max_range: 2, rof: 1, air_burst: no},
                  {shell: smoke, depletion: 7, min_range: 3, max_range: 10},
                  {shell: WP, depletion: 6, max_range: 5, rof: 1, dispersed: yes}]}
  japanese-atr:
    {name: 20L ATR, weapon_kind: ATR, calibre: 20, barrel: L, firepower: 1, normal_range: 12, max_range: 12,
     rof: 1, breakdown: 12, repair: 1, portage: 5, ammunition: AP}

Weapons:
  lmg:
    {name: LMG, weapon_kind: LMG, firepower: 2, normal_range: 6, rof: 1, breakdown: 11, repair: 1, portage: 1}
  dc: {name: DC, weapon_kind: DC, firepower: 30, normal_range: 1, max_range: 1, elimination: 12, portage: 1}
  ft: {name: FT, weapon_kind: FT, firepower: 24, normal_range: 1, max_range: 2, elimination: 10, portage: 1}
  radio: {name: Radio, weapon_kind: Radio, breakdown: 12, repair: 1, portage: 1, recalled: repair}
