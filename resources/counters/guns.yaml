# Guns, with the fields of weapons.yaml and these:
#
# firepower       that of an HE hit
# ife             the Infantry Firepower Equivalent
# manhandling     the M#; without one, the Gun is fixed
# target_size     the To Hit DRM for firing at it: +1 is small
# barrels         the To Kill DR that one hit makes

Japanese Guns:
  all: {nationality: japanese, breakdown: 12, repair: 1}
  japanese-47-at:
    {name: Type 1 47L AT Gun, gun_kind: AT, calibre: 47, barrel: L, rof: 3, firepower: 4, manhandling: 11,
     target_size: +1, ammunition: AP HE}
  japanese-37-at:
    {name: Type 94 37L AT Gun, gun_kind: AT, calibre: 37, barrel: L, rof: 3, firepower: 4, manhandling: 12,
     target_size: +1, ammunition: AP HE}
  japanese-70-inf:
    {name: Type 92 70* INF Gun, gun_kind: INF, calibre: 70, barrel: short, rof: 1, firepower: 12,
     manhandling: 12, target_size: +1, max_range: 70,
     ammunition: [HE, {shell: AP, depletion: 5}, {shell: WP, depletion: 5},
                  {shell: HEAT, depletion: 6, since: 1945}]}
  japanese-75-inf:
    {name: Year-41 75* INF Gun, gun_kind: INF, calibre: 75, barrel: short, rof: 1, firepower: 12,
     manhandling: 10, target_size: +1,
     ammunition: [AP, HE, {shell: WP, depletion: 7}, {shell: HEAT, depletion: 6, since: 1944}]}
  japanese-75-aa:
    {name: Type 88 75 AA Gun, gun_kind: AA, calibre: 75, rof: 2, firepower: 12, manhandling: 6,
     target_size: -1, ammunition: AP HE}
  japanese-76-aa:
    {name: Type 10 76L naval AA Gun, gun_kind: AA, calibre: 76, barrel: L, rof: 1, firepower: 12,
     target_size: -1, ammunition: AP HE}
  japanese-81-mortar:
    {name: Type 97 81* MTR, gun_kind: MTR, calibre: 81, barrel: short, rof: 3, firepower: 16, manhandling: 11,
     target_size: +1, min_range: 3, max_range: 75, ammunition: [HE, {shell: WP, depletion: 5}]}
  japanese-20-aa:
    {name: Type 98 20L AA Gun, gun_kind: AA, calibre: 20, barrel: L, rof: 3, ife: 4, firepower: 1,
     manhandling: 11, target_size: +1, ammunition: AP HE}
  japanese-25-aa:
    {name: Type 96 25LL AA Gun, gun_kind: AA, calibre: 25, barrel: LL, rof: 3, ife: 6, firepower: 1,
     target_size: +1, ammunition: AP HE}
  japanese-25-aa-twin:
    {name: Type 96 twin 25LL AA Gun, gun_kind: AA, calibre: 25, barrel: LL, barrels: 2, rof: 3, ife: 12,
     firepower: 1, target_size: +1, ammunition: AP HE}
  japanese-25-aa-triple:
    {name: Type 96 triple 25LL AA Gun, gun_kind: AA, calibre: 25, barrel: LL, barrels: 3, rof: 3, ife: 16,
     firepower: 1, target_size: +1, ammunition: AP HE}
  japanese-13-aa-twin:
    {name: Type 93 twin 12.7 AA Gun, gun_kind: AA, calibre: 12.7, barrels: 2, rof: 3, ife: 12, manhandling: 7,
     target_size: +1, ammunition: [{shell: AP, max_range: 16}]}

# This one stands for any Gun, so the player supplies its calibre and the rest.
Guns:
  gun: {name: Gun, breakdown: 12, repair: 1}
