# Lines of sight as straight rows of hexes, viewer first, model-labelled. Those marked `from_example` have
# their verdict printed in the rulebook; hexes that the example does not name take VASL's data for that board.
#
# level          the ground under the line; in a gully hex, its Crest level
# terrain        joined by +; the line crosses the artwork of each
# in_depression  the unit in this end hex is on the gully's floor
# next_side      what is on the hexside shared with the next hex; `depression` is the gully running through it
# hindrance      the total, without TEM; null when blocked
cases:
  - id: woods_hide_level_1
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: woods}
      - {level: 1, terrain: open}
    expected: blocked
    hindrance: null
    rule: "A6.2"
    from_example: true
    note: "An obstacle as high as the higher unit blocks."
  - id: far_obstacle_fourth_hex
    hexes:
      - {level: 2, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: woods}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 0
    rule: "A6.41"
    from_example: true
    note: "Range 12 to the obstacle gives three Blind Hexes; this is the first visible hex."
  - id: hill_woods_first_blind_hex
    hexes:
      - {level: 3, terrain: open}
      - {level: 2, terrain: open}
      - {level: 1, terrain: woods}
      - {level: 1, terrain: open}
    expected: blocked
    hindrance: null
    rule: "A6.4"
    from_example: true
    note: "2J4 to 2H2."
  - id: hill_woods_higher_viewer
    hexes:
      - {level: 4, terrain: open}
      - {level: 1, terrain: open}
      - {level: 1, terrain: woods}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 0
    rule: "A6.42, A6.43"
    from_example: true
    note: "2J4 raised to level 4. Fails if the minimum of one is applied before A6.43."
  - id: cliff_two_level_drop
    hexes:
      - {level: 4, terrain: open}
      - {level: 3, terrain: open}
      - {level: 2, terrain: open}
      - {level: 2, terrain: open, next_side: cliff}
      - {level: 0, terrain: open}
    expected: blocked
    hindrance: null
    rule: "B10.23, B11.21"
    from_example: true
    note: "Example A, 15Y6 to U7."
  - id: even_slope
    hexes:
      - {level: 4, terrain: open}
      - {level: 3, terrain: open}
      - {level: 2, terrain: open}
      - {level: 1, terrain: open}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 0
    rule: "B10.23, B.5"
    from_example: true
    note: "Example B, 15Y6 to U8."
  - id: crest_at_five
    hexes:
      - {level: 4, terrain: open}
      - {level: 3, terrain: crag}
      - {level: 2, terrain: woods}
      - {level: 3, terrain: open}
      - {level: 3, terrain: open}
      - {level: 3, terrain: open}
      - {level: 2, terrain: open}
    expected: blocked
    hindrance: null
    rule: "B10.23"
    from_example: true
    note: "Example D, 15Y6 to EE5."
  - id: crest_at_twelve_higher
    hexes:
      - {level: 4, terrain: open}
      - {level: 3, terrain: open}
      - {level: 3, terrain: open}
      - {level: 2, terrain: open, next_side: cliff}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: crag}
      - {level: 1, terrain: crag}
      - {level: 1, terrain: open}
      - {level: 2, terrain: open}
      - {level: 2, terrain: open}
      - {level: 2, terrain: open}
      - {level: 2, terrain: open}
      - {level: 1, terrain: open}
      - {level: 1, terrain: open}
    expected: clear
    hindrance: 0
    rule: "B10.23, A6.42"
    from_example: true
    note: "Example E, 15Y6 to K7. The last hex but one has a level 2 centre dot, yet the line crosses only its level 1 part."
  - id: woods_below_own_cliff
    hexes:
      - {level: 3, terrain: open, next_side: cliff}
      - {level: 1, terrain: open}
      - {level: 1, terrain: woods}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
    expected: blocked
    hindrance: null
    rule: "A6.43"
    from_example: true
    note: "B10.23 example F, 15CC5 to CC1. The woods block, not the cliff."
  - id: down_through_adjacent_crest
    hexes:
      - {level: 2, terrain: open}
      - {level: 1, terrain: open}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 0
    rule: "B10.2"
    from_example: true
    note: "15Y4 to Y2."
  - id: into_gully_too_low
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: gully, in_depression: true}
    expected: blocked
    hindrance: null
    rule: "A6.3"
    from_example: true
    note: "5FF6 to EE8: one level of advantage, range 2."
  - id: into_gully_along_it
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: gully, next_side: depression}
      - {level: 0, terrain: gully, in_depression: true}
    expected: clear
    hindrance: 0
    rule: "A6.3"
    from_example: true
    note: "5GG7 to EE8."
  - id: unconnected_gullies
    hexes:
      - {level: 0, terrain: gully, in_depression: true}
      - {level: 0, terrain: gully, in_depression: true}
    expected: blocked
    hindrance: null
    rule: "A6.8, B19.2"
    from_example: true
    note: "12BB4 to AA5: adjacent, no Depression hexside."
  - id: orchards_same_level
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: orchard}
      - {level: 0, terrain: orchard}
      - {level: 0, terrain: orchard}
    expected: clear
    hindrance: 2
    rule: "B14.21"
    from_example: true
    note: "6J8 to G7. The target hex is not counted."
  - id: grain_and_target_hedge
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: grain, next_side: hedge}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 1
    rule: "A6.7, B9.2"
    from_example: true
    note: "3T1 to V2. The hedge belongs to the target hex: TEM, no block."
  - id: into_gully_high_enough
    hexes:
      - {level: 1, terrain: open}
      - {level: 0, terrain: open}
      - {level: 0, terrain: gully, in_depression: true}
    expected: clear
    hindrance: 0
    rule: "A6.3"
    note: "Two levels above the floor at range 2."
  - id: along_wooded_gorge
    hexes:
      - {level: -2, terrain: gully, in_depression: true, next_side: depression}
      - {level: -2, terrain: gully+woods, next_side: depression}
      - {level: -2, terrain: gully, in_depression: true}
    expected: clear
    hindrance: 0
    rule: "B20.2, B33.1, KR 2"
    note: "Stream-hex woods rise from Crest level. In an ordinary gully B19.21 would block."
  - id: five_hindrances
    hexes:
      - {level: 0, terrain: debris}
      - {level: 0, terrain: debris}
      - {level: 0, terrain: crag}
      - {level: 0, terrain: brush}
      - {level: 0, terrain: marsh}
      - {level: 0, terrain: grain}
      - {level: 0, terrain: debris}
    expected: clear
    hindrance: 5
    rule: "A6.7, KR 3"
    note: "Neither end hex counts."
  - id: hindrances_on_even_slope
    hexes:
      - {level: 3, terrain: open}
      - {level: 2, terrain: debris}
      - {level: 1, terrain: brush}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 2
    rule: "B.5"
    note: "A Continuous Slope counts as same-level."
  - id: rubble_same_level
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: stone_rubble}
      - {level: 0, terrain: open}
    expected: blocked
    hindrance: null
    rule: "B24.2, A6.21"
  - id: wall_between
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: open, next_side: wall}
      - {level: 0, terrain: open}
      - {level: 0, terrain: open}
    expected: blocked
    hindrance: null
    rule: "B9.2"
    note: "The wall belongs to neither end hex."
  - id: over_woods_same_level
    hexes:
      - {level: 1, terrain: open}
      - {level: 0, terrain: woods}
      - {level: 1, terrain: open}
    expected: clear
    hindrance: 0
    rule: "B10.22"
    note: "Equal height is enough for same-level LOS."
  - id: jungle_is_two_levels
    hexes:
      - {level: 1, terrain: open}
      - {level: 0, terrain: jungle}
      - {level: 1, terrain: open}
    expected: blocked
    hindrance: null
    rule: "G2.1, B10.22"
    note: "Light jungle."
  - id: huts_same_level
    hexes:
      - {level: 0, terrain: open}
      - {level: 0, terrain: hut}
      - {level: 0, terrain: hut}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 2
    rule: "G5.2"
    note: "Huts never block by themselves."
  - id: crest_at_four
    hexes:
      - {level: 2, terrain: open}
      - {level: 1, terrain: open}
      - {level: 1, terrain: open}
      - {level: 1, terrain: open}
      - {level: 1, terrain: open}
      - {level: 0, terrain: open}
    expected: clear
    hindrance: 0
    rule: "B10.23"
    note: "A one-level drop nearer than five hexes hides nothing."
  - id: woods_below_level_0
    hexes:
      - {level: -1, terrain: open}
      - {level: -3, terrain: woods}
      - {level: -3, terrain: open}
      - {level: -3, terrain: open}
    expected: clear
    hindrance: 0
    rule: "A6.4, B22.2"
    note: "Only level differences matter."
