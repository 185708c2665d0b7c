# The special rules of both maps, in our words. `reading` says how we take one that is damaged or unclear.
# `gist` is what the referee says beside a hex or unit that the rule bears on; `vehicle_gist`, to a vehicle.

KR1:
  title: Levels, grain and fire
  gist: Grain is in season. No Kindling, and no cellars.
  summary:
    The ground runs from level −3 (C1) up to level 4 (S12); the lowest place is the Gorge's floor at −4
    (C2). Grain is in season. Nobody may Kindle, and buildings have no cellars (B23.41).
  reading:
    The rule gives A22 as level −2, where the VASL board paints −3; we take −2. PTO Terrain is not in
    effect, so woods, brush and wooden buildings are the ordinary kind.
KR2:
  title: The Gorge
  gist:
    A dry stream. Its floor is a level down, and what grows on its rim costs nothing to those who follow it.
  vehicle_gist:
    A vehicle that leaves by a hexside which the Gorge does not cross checks for Bog at +4, and sticks IN
    the hex it was leaving.
  summary:
    Every gully hex belongs to the Gorge and plays as a dry stream (B33). A vehicle that leaves one across
    a hexside which the Gorge does not cross checks for Bog at +4; if it fails, it is bogged IN the hex it
    was leaving.
  reading: That is one roll for any vehicle, with its other Bog DRM added.
KR3:
  title: Debris
  gist: Infantry pays 1 MF more to enter. Fortifications here stay hidden even by day.
  vehicle_gist: Only a fully tracked AFV may enter, for a quarter of its MP and a Bog check at +3.
  summary:
    Debris fills its hex, gives +1 TEM, is a half-level Hindrance and is Concealment Terrain. Infantry
    pays 1 MF on top of the hex's other cost. The only vehicles allowed in are fully tracked AFV, for a
    quarter of their MP (rounded up) and a Bog check at +3. Fortifications may be placed in it if nothing
    else forbids them, and stay hidden even by day (E1.16). Fire does not spread into it. It is cleared as
    fallen rubble is (B24.71), but never removed. Aircraft add +1 to sight a unit in it, and the Case A To
    Hit DRM is not doubled there.
  reading:
    Uphill it costs 4 MF, and its +3 replaces the +1 of ordinary debris; a house rule changes each. The
    rule's end, from Fortifications on, comes from a secondary source.
KR4:
  title: Crowded caves
  gist: Caves may be sited here, up to three to a hexside.
  summary:
    A hexside may hold three caves, and so a hex 18. Fire at one cave can strike the other revealed caves
    of the same hex, level and Covered Arc. An IFT attack that is neither ordnance nor DC hits them at half
    FP. An Infantry Target Type or LATW shot that misses by less than the number of such caves rolls a die,
    and on less than that number hits one of the others at random. A Thrown DC that fails to go in
    (G11.833) and attacks at +4 TEM also attacks the others, at half FP and +4.
  reading: The number of caves counts the target too.
KR5.1:
  title: Mortar Caves
  gist: A Mortar Cave may be sited here if this complex is in play.
  summary:
    A 320mm spigot mortar is part of its own special cave, and never moves or takes counter form. The cave
    must belong to a cave complex, holds one half-squad, and is otherwise a normal cave. A malfunction
    turns it to its disabled side for good. Eliminating one earns 2 Casualty VP.
KR5.2:
  title: Firing a spigot mortar
  summary:
    It fires only in its own Advancing Fire Phase, by Opportunity Fire, with every occupant in Good Order
    and unpinned; overstacking does no harm. Aim at any hex three or more away, seen or not, and roll a die.
    A 1 lands on target. Otherwise it scatters (C1.31) by half the usual distance, rounded up; reroll if it
    would land within three hexes of the cave. The hex hit takes 20 FP of Indirect Fire, and an Original 12
    disables the mortar for good. With no crew among its men it is disabled on 10 or more, always scatters,
    and goes the full distance. Preparing to fire reveals the cave to any Good Order enemy who sees it or
    its Entrance Hex; the men count as in Hazardous Movement, with the Entrance Hex's TEM.
  reading:
    A near miss is a roll of 2 or more, whatever a misprinted copy says. A direct hit at range 3 stands.
    The rule's end, from the reroll on, comes from a secondary source.
KR6:
  title: The seven cave complexes
  gist: This hex lies over a preset complex, which a scenario may put into play.
  summary:
    A scenario may put any of seven preset complexes into play. Each has fixed hexes, no Primary Cave, and
    a capacity that does not depend on its caves. West holds 15 squads, Saddle 12, Center 20, Front 20,
    Reverse 15, East 15 and Village 12. Other complexes follow G11 as usual, but may not overlap these.
  reading: Two misprints in the hex lists stand for E10 and O15-19.
KR7:
  title: Printed rubble
  gist: It can never be cleared, and counts as a building for Ambush and Street Fighting.
  summary:
    Rubble on the map (wooden in M20, stone in N17) plays as a rubble counter, except that it can never be
    cleared. It fills its own hex and blocks same-level LOS along its hexsides; scraps of art in the next
    hex mean nothing. All rubble counts as a building for Ambush and Street Fighting (A11.8).
  reading: The rule cites A11.1 for Ambush, and means A11.4.
KR8:
  title: Off the map
  gist: Beyond this edge is Open Ground, apart from half hexes and the road through II6.
  summary:
    Off-map setup areas are Open Ground, apart from half hexes (A2.51) and the road through II6, which goes
    on along coordinate 5. Printed terrain outside a scenario's play area still counts for units that set
    up there and enter from it.
  reading: The VASL board runs on to column KK; we keep its columns, and continue the road beyond them.
KR9:
  title: American Barrages
  summary:
    With a Pre-Registered hex the Americans may fire a Barrage (E12) along the zigzag row of hexes that
    runs east and west. Creeping Barrages (E12.7) are not allowed.
KR10:
  title: Assault Engineers
  gist: This unit is an Assault Engineer (H1.22).
  summary: The American 7-4-7 squad and 3-3-7 half-squad are Assault Engineers (H1.22).

GT1:
  title: Islands, beaches and ocean
  gist:
    Colour alone sets the depth of the ocean, and beaches are Slight. An all-water hexside between land
    hexes costs 2 more, as Wading.
  summary:
    Every hex that is not just water is Island. Tanambogo has six beach hexes, Gavutu 14 and Gaomi three,
    all with a Slight slope (G13.21); the soil is coral (G13.82). Light blue water is Shallow Ocean and
    dark blue is Deep, however far from a beach. Where nothing but water joins two land hexes, crossing
    costs 2 MF or MP more than the hex entered, and counts as Wading (G13.42).
  reading:
    Land that is not beach counts as Hinterland. Beach to level 0 land is a level step, across an all-water
    hexside too.
GT2:
  title: Weather
  summary: Environmental Conditions are Moist, and play begins with no wind.
GT3:
  title: PTO Terrain, buildings and piers
  gist:
    Jungle is Light, and only 3139 is a stone building. The docks are wooden piers and the causeway a stone
    one.
  summary:
    PTO Terrain applies (G.1), and the jungle is Light (G2.1). The building in 3139 is stone and the rest
    are wooden. The docks are wooden piers (G13.7). The causeway is a stone pier, of which 2022 to 2024
    belong to Tanambogo and 2025 to 2026 to Gavutu.
  reading: A hex of two or more wooden buildings is a hut hex (G5.1).
GT3A:
  title: Palm trees
  gist: These are Palm Trees, which play as an orchard in season (G4).
  summary: A hex with three or four leafy symbols, such as 4018, is Palm Trees (G4).
GT4:
  title: LCV counters
  gist: The landing uses LCV counters in place of LCVP.
  summary: Use the LCV counters of Rising Sun wherever LCVP counters once stood in for them.
GT5:
  title: Japanese ELR
  gist: ELR is 5 for Elite and 1st Line units, and 3 for the rest.
  summary:
    Japanese Elite and 1st Line units have ELR 5; 2nd Line and Conscript units have 3. Go by the class that
    the unit has now. The Japanese ignore Battlefield Integrity.
GT6:
  title: Snipers
  summary:
    The American SAN starts at 6 in a scenario or the first Assault Period, and drops by three when Game
    Turn 3 ends; later periods start at 3. The Japanese SAN is 4 unless the scenario gives another. Losses
    of SAN are forgotten when a new period begins.
  reading: Subtract the three, so that earlier Sniper Check losses still count.
GT7:
  title: Paramarines
  gist: These counters are the 1st Marine Parachute Battalion.
  summary: The 1st Marine Parachute Battalion uses the Paramarine counters (G17.111), with no side record.
GT8:
  title: Setting up on the shore
  gist: The Japanese may set up on a beach; nobody sets up in the ocean.
  summary:
    The Japanese may set up on beaches in spite of G14.21, within the limits of G13.3. Neither side may set
    up a unit or Fortification in an ocean hex.
  reading: A pier's deck is not ocean, so units may set up on it.
GT9:
  title: Cave complexes
  gist: At most one cave complex on Gavutu, and one on Tanambogo.
  summary: The Japanese may have at most one cave complex (G11.2) on Gavutu, and one on Tanambogo.
GT10:
  title: Captured equipment
  summary: A captured vehicle or Gun earns its plain Casualty VP, never double.
GT11:
  title: Naval gunfire
  gist: A Shipboard Observer may be placed here.
  summary:
    Before each scenario or Assault Period, name a Deep Ocean hex on the map's edge for each Shipboard
    Observer (G14.62, G14.68). It may be at any distance from land. Naval guns fire no illumination and
    no WP.
GT12:
  title: Tank-Hunter Heroes
  summary:
    Work out the allowance of Tank-Hunter Heroes afresh as each scenario or Assault Period begins, counting
    only the squads then in play.
GT13:
  title: No civilians
  summary: The islands have no civilians left, so there is no Civilian Interrogation (E2.4).
GT14:
  title: Swimming
  gist: Personnel may Swim in, from an adjacent water, land or pier Location.
  summary:
    Personnel may Swim (E6) into Deep Ocean, but only from an adjacent water, land or pier Location. The
    other Swimming rules are unchanged.
GT15:
  title: Routing to landing craft
  summary:
    With no building or jungle to rout to, broken Americans may rout to a Beached landing craft (G14.41).
    They may stay aboard until they rally, and must then unload (G14.231). The craft stays Beached, and is
    not Recalled, until it is empty.
