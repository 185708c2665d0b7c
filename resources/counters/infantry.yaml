# Squads, half-squads and crews, under their headings in lists. A key is the id that `--unit` and game files
# take. `all` gives the values that a heading's types share.
#
# quality            the Class
# broken_morale      left out if the counter has no broken side
# smoke              the Smoke exponent, before any bonus for Assault Engineers
# assault_fire, spraying_fire, underlined_morale      the three underlined figures
# reduced_strength   the striped side of a Japanese counter
# reduced            what it becomes on losing a step (G1.12, G1.3)
# half_squad         what it becomes by Casualty Reduction (A7.302); without one, it is eliminated
# replacement        what it becomes beyond its ELR (A19.13); a squad with underlined morale splits instead
# hardened           what it becomes by Battle Hardening (A15.3)
# recalled           the fields that no source confirmed

U.S. Army:
  all: {nationality: american, service: army}
  engineer-squad:
    {name: Engineer squad, size: squad, quality: elite, firepower: 7, normal_range: 4, morale: 7,
     broken_morale: 8, smoke: 3, assault_fire: yes, spraying_fire: yes, underlined_morale: yes,
     assault_engineer: yes, special_rules: KR10, reduced: engineer-hs, half_squad: engineer-hs}
  engineer-hs:
    {name: Engineer HS, size: half-squad, quality: elite, firepower: 3, normal_range: 3, morale: 7,
     broken_morale: 7, underlined_morale: yes, assault_engineer: yes, special_rules: KR10}
  army-elite-squad:
    {name: Elite squad, size: squad, quality: elite, firepower: 6, normal_range: 6, morale: 7,
     broken_morale: 8, smoke: 3, assault_fire: yes, reduced: army-elite-hs, half_squad: army-elite-hs,
     replacement: army-1st-squad}
  army-elite-hs:
    {name: Elite HS, size: half-squad, quality: elite, firepower: 3, normal_range: 4, morale: 7,
     broken_morale: 7, replacement: army-1st-hs}
  army-1st-squad:
    {name: 1st Line squad, size: squad, quality: 1st line, firepower: 6, normal_range: 6, morale: 6,
     broken_morale: 8, smoke: 3, assault_fire: yes, reduced: army-1st-hs, half_squad: army-1st-hs,
     replacement: army-2nd-squad, hardened: army-elite-squad}
  army-1st-hs:
    {name: 1st Line HS, size: half-squad, quality: 1st line, firepower: 3, normal_range: 4, morale: 6,
     broken_morale: 7, replacement: army-2nd-hs, hardened: army-elite-hs}
  army-2nd-squad:
    {name: 2nd Line squad, size: squad, quality: 2nd line, firepower: 5, normal_range: 4, morale: 6,
     broken_morale: 7, smoke: 2, assault_fire: yes, reduced: army-2nd-hs, half_squad: army-2nd-hs,
     replacement: army-green-squad, hardened: army-1st-squad}
  army-2nd-hs:
    {name: 2nd Line HS, size: half-squad, quality: 2nd line, firepower: 2, normal_range: 3, morale: 6,
     broken_morale: 6, replacement: army-green-hs, hardened: army-1st-hs}
  army-green-squad:
    {name: Green squad, size: squad, quality: green, firepower: 5, normal_range: 3, morale: 6,
     broken_morale: 7, smoke: 2, assault_fire: yes, reduced: army-green-hs, half_squad: army-green-hs,
     hardened: army-2nd-squad}
  army-green-hs:
    {name: Green HS, size: half-squad, quality: green, firepower: 2, normal_range: 2, morale: 6,
     broken_morale: 6, hardened: army-2nd-hs}
  army-crew:
    {name: Crew, size: crew, quality: elite, firepower: 2, normal_range: 2, morale: 7, broken_morale: 8,
     self_rally: yes}
  us-vehicle-crew:
    {name: Vehicle crew, size: crew, firepower: 1, normal_range: 2, morale: 6, broken_morale: 7,
     self_rally: yes}
  us-craft-crew:
    {name: Landing craft crew, size: crew, firepower: 1, normal_range: 2, morale: 6, broken_morale: 7,
     self_rally: yes, craft_crew: yes, recalled: broken_morale}

U.S. Marines:
  all: {nationality: american, service: marines, quality: elite}
  marine-rifle-squad:
    {name: Rifle squad, size: squad, firepower: 4, normal_range: 5, morale: 8, broken_morale: 8, smoke: 2,
     underlined_morale: yes, reduced: marine-rifle-hs, half_squad: marine-rifle-hs}
  marine-rifle-hs:
    {name: Rifle HS, size: half-squad, firepower: 2, normal_range: 4, morale: 8, broken_morale: 7,
     underlined_morale: yes}
  marine-bar-squad:
    {name: BAR squad, size: squad, firepower: 5, normal_range: 5, morale: 8, broken_morale: 8, smoke: 2,
     spraying_fire: yes, underlined_morale: yes, reduced: marine-bar-hs, half_squad: marine-bar-hs}
  marine-bar-hs:
    {name: BAR HS, size: half-squad, firepower: 2, normal_range: 3, morale: 8, broken_morale: 7,
     underlined_morale: yes}
  paramarine-squad:
    {name: Paramarine squad, size: squad, firepower: 5, normal_range: 5, morale: 8, broken_morale: 8,
     smoke: 2, assault_fire: yes, spraying_fire: yes, underlined_morale: yes, paramarine: yes,
     special_rules: GT7, reduced: paramarine-hs, half_squad: paramarine-hs}
  paramarine-hs:
    {name: Paramarine HS, size: half-squad, firepower: 2, normal_range: 3, morale: 8, broken_morale: 7,
     underlined_morale: yes, paramarine: yes, special_rules: GT7}
  marine-mid-squad:
    {name: Mid-war squad, size: squad, firepower: 6, normal_range: 6, morale: 8, broken_morale: 8, smoke: 3,
     assault_fire: yes, underlined_morale: yes, reduced: marine-mid-hs, half_squad: marine-mid-hs}
  marine-mid-hs:
    {name: Mid-war HS, size: half-squad, firepower: 3, normal_range: 4, morale: 8, broken_morale: 7,
     underlined_morale: yes, recalled: broken_morale}
  marine-late-squad:
    {name: Late-war squad, size: squad, firepower: 7, normal_range: 6, morale: 8, broken_morale: 8, smoke: 3,
     assault_fire: yes, spraying_fire: yes, underlined_morale: yes, reduced: marine-mid-hs,
     half_squad: marine-mid-hs}
  marine-crew:
    {name: Crew, size: crew, firepower: 2, normal_range: 2, morale: 8, broken_morale: 8, self_rally: yes}

Japanese:
  all: {nationality: japanese}
  japanese-elite-squad:
    {name: Elite squad, size: squad, quality: elite, firepower: 4, normal_range: 4, morale: 8, smoke: 2,
     stealthy: yes, special_rules: GT5, reduced: japanese-elite-reduced, half_squad: japanese-elite-hs,
     replacement: japanese-1st-squad}
  japanese-elite-reduced:
    {name: Elite reduced squad, size: squad, quality: elite, firepower: 3, normal_range: 4, morale: 8,
     smoke: 2, reduced_strength: yes, stealthy: yes, special_rules: GT5, reduced: japanese-elite-hs,
     half_squad: japanese-elite-hs, replacement: japanese-1st-reduced}
  japanese-elite-hs:
    {name: Elite HS, size: half-squad, quality: elite, firepower: 2, normal_range: 3, morale: 8,
     broken_morale: 8, stealthy: yes, special_rules: GT5, replacement: japanese-1st-hs}
  japanese-1st-squad:
    {name: 1st Line squad, size: squad, quality: 1st line, firepower: 4, normal_range: 4, morale: 7, smoke: 1,
     stealthy: yes, special_rules: GT5, reduced: japanese-1st-reduced, half_squad: japanese-1st-hs,
     replacement: japanese-2nd-squad, hardened: japanese-elite-squad}
  japanese-1st-reduced:
    {name: 1st Line reduced squad, size: squad, quality: 1st line, firepower: 3, normal_range: 4, morale: 7,
     smoke: 1, reduced_strength: yes, stealthy: yes, special_rules: GT5, reduced: japanese-1st-hs,
     half_squad: japanese-1st-hs, replacement: japanese-2nd-reduced, hardened: japanese-elite-reduced}
  japanese-1st-hs:
    {name: 1st Line HS, size: half-squad, quality: 1st line, firepower: 2, normal_range: 3, morale: 7,
     broken_morale: 7, stealthy: yes, special_rules: GT5, replacement: japanese-2nd-hs,
     hardened: japanese-elite-hs}
  japanese-2nd-squad:
    {name: 2nd Line squad, size: squad, quality: 2nd line, firepower: 3, normal_range: 4, morale: 7,
     special_rules: GT5, reduced: japanese-2nd-reduced, half_squad: japanese-2nd-hs,
     replacement: japanese-conscript-squad, hardened: japanese-1st-squad}
  japanese-2nd-reduced:
    {name: 2nd Line reduced squad, size: squad, quality: 2nd line, firepower: 2, normal_range: 3, morale: 7,
     reduced_strength: yes, special_rules: GT5, reduced: japanese-2nd-hs, half_squad: japanese-2nd-hs,
     replacement: japanese-conscript-reduced, hardened: japanese-1st-reduced}
  japanese-2nd-hs:
    {name: 2nd Line HS, size: half-squad, quality: 2nd line, firepower: 1, normal_range: 3, morale: 7,
     broken_morale: 6, special_rules: GT5, replacement: japanese-conscript-hs, hardened: japanese-1st-hs}
  japanese-conscript-squad:
    {name: Conscript squad, size: squad, quality: conscript, firepower: 3, normal_range: 3, morale: 6,
     lax: yes, special_rules: GT5, reduced: japanese-conscript-reduced, half_squad: japanese-conscript-hs,
     hardened: japanese-2nd-squad}
  japanese-conscript-reduced:
    {name: Conscript reduced squad, size: squad, quality: conscript, firepower: 2, normal_range: 2, morale: 6,
     reduced_strength: yes, lax: yes, special_rules: GT5, reduced: japanese-conscript-hs,
     half_squad: japanese-conscript-hs, hardened: japanese-2nd-reduced}
  japanese-conscript-hs:
    {name: Conscript HS, size: half-squad, quality: conscript, firepower: 1, normal_range: 2, morale: 6,
     broken_morale: 5, lax: yes, special_rules: GT5, hardened: japanese-2nd-hs}
  japanese-crew:
    {name: Crew, size: crew, quality: elite, firepower: 2, normal_range: 2, morale: 8, stealthy: yes,
     self_rally: yes, reduced: japanese-crew-reduced}
  japanese-crew-reduced:
    {name: Reduced crew, size: crew, quality: elite, firepower: 1, normal_range: 2, morale: 8, stealthy: yes,
     self_rally: yes, reduced_strength: yes, reduced: japanese-vehicle-crew}
  japanese-vehicle-crew:
    {name: Vehicle crew, size: crew, firepower: 1, normal_range: 2, morale: 7, broken_morale: 8,
     self_rally: yes, recalled: broken_morale}
