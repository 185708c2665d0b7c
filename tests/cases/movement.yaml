# Movement cases, model-labelled. Those marked `from_example` are worked in the rulebook; the rest are read
# off a rule or the Terrain Chart. Levels are normalised, and terrain is taken from each example's words.
#
# level    the hex's base level; a unit in a gully or stream is IN it unless `crest: true`
# hexside  what is on the hexside crossed; `depression` is the gully running through it
# expect   `cost` is for the step alone; `bog` lists checks in order, by where the vehicle would stick
cases:
# Infantry: combining costs
- {id: wall_into_woods, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [wall], to: {level: 0, terrain: [woods]}, expect: {cost: 3}, rule: B.2, from_example: true}
- {id: building_woods, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [building, woods]}, expect: {cost: 4}, rule: A2.4, from_example: true}
- {id: road_uphill_into_building_hex, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [road], to: {level: 1, terrain: [building]}, expect: {cost: 2}, rule: B3.4, from_example: true, note: Taking the building instead of the road rate costs 4.}
# Infantry: Abrupt Elevation Change
- {id: abrupt_up_two, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 2, terrain: [open]}, expect: {cost: 4}, rule: B10.51, from_example: true}
- {id: abrupt_down_then_up, unit: {type: infantry}, from: {level: 1, terrain: [open]}, hexside: [dip], to: {level: 1, terrain: [open]}, expect: {cost: 3}, rule: B10.51, from_example: true}
- {id: abrupt_up_two_woods, unit: {type: infantry}, from: {level: -1, terrain: [water]}, hexside: [], to: {level: 1, terrain: [woods]}, expect: {cost: 6}, rule: B21.41, from_example: true}
# Infantry: gullies, dry streams, Crest
- {id: gully_woods_along_gully, unit: {type: infantry}, from: {level: 0, terrain: [gully]}, hexside: [depression], to: {level: 0, terrain: [gully, woods]}, expect: {cost: 4}, rule: B19.4, from_example: true, note: Plain gully only; contrast dry_stream_woods_along_stream.}
- {id: gully_to_gully_over_rim, unit: {type: infantry}, from: {level: 0, terrain: [gully, woods]}, hexside: [], to: {level: 0, terrain: [gully]}, expect: {cost: 4}, rule: B19.4, from_example: true}
- {id: dry_stream_woods_from_side, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [dry_stream, woods]}, expect: {cost: 4}, rule: B33.11, from_example: true}
- {id: dry_stream_woods_along_stream, unit: {type: infantry}, from: {level: 0, terrain: [dry_stream]}, hexside: [depression], to: {level: 0, terrain: [dry_stream, woods]}, expect: {cost: 2}, rule: B33.11}
- {id: crest_entry_bare, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [gully], crest: true}, expect: {cost: 1}, rule: B20.91, from_example: true, note: Printed for a sunken road with the same 2 MF entry cost.}
- {id: crest_entry_stream_brush, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [dry_stream, brush], crest: true}, expect: {cost: 3}, rule: B33.12}
- {id: crest_exit_own_side, unit: {type: infantry}, from: {level: 0, terrain: [gully], crest: true}, hexside: [], to: {level: 0, terrain: [open], side: own}, expect: {cost: 2}, rule: B20.93, from_example: true, note: Printed for a sunken road.}
- {id: crest_exit_far_side, unit: {type: infantry}, from: {level: 0, terrain: [gully], crest: true}, hexside: [], to: {level: 0, terrain: [open], side: far}, expect: {cost: 4, parts: [2, 2]}, rule: B20.93, from_example: true, note: Printed for a sunken road.}
# Infantry: debris
- {id: standard_debris_in_gully, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [gully, debris]}, expect: {cost: 4}, rule: B37.3, from_example: true}
- {id: kr_debris_level, unit: {type: infantry}, from: {level: 1, terrain: [open]}, hexside: [], to: {level: 1, terrain: [kr_debris]}, expect: {cost: 2}, rule: KR 3}
# Infantry: allowances and kinds of move
- {id: portage_with_double_time, unit: {type: infantry, size: squad, pp: 4, double_time: true}, expect: {allowance: 4}, rule: A4.52, from_example: true, note: 3 without Double Time.}
- {id: portage_leader_not_double_timing, unit: {type: infantry, size: half_squad, pp: 5, double_time: true, leader: {double_time: false}}, expect: {allowance: 6}, rule: A4.52, from_example: true}
- {id: portage_leader_also_double_timing, unit: {type: infantry, size: half_squad, pp: 5, double_time: true, leader: {double_time: true}}, expect: {allowance: 5}, rule: A4.52, from_example: true}
- {id: laden_advance_is_difficult, mode: advance, unit: {type: infantry, size: squad, pp: 5}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [woods]}, expect: {allowance: 2, cost: 2, becomes: [cx]}, rule: A4.72, from_example: true, note: Any 2 MF hex will do; with a leader the allowance is 5 and there is no CX.}
- {id: assault_move_needs_spare_mf, mode: assault, unit: {type: infantry, size: squad}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 1, terrain: [woods]}, expect: {allowance: 4, cost: 4, illegal: true}, rule: A4.61, from_example: true, note: Legal as a normal move or with a leader.}
- {id: minimum_move_uphill_marsh, mode: minimum_move, unit: {type: infantry, size: squad, inexperienced: true}, from: {level: -1, terrain: [open]}, hexside: [], to: {level: 0, terrain: [marsh]}, expect: {allowance: 3, cost: 6, becomes: [cx, pinned]}, rule: A4.134, from_example: true}
# Vehicles
- {id: tank_stream_up_two, unit: {type: tracked}, from: {level: 0, terrain: [stream]}, hexside: [], to: {level: 1, terrain: [open]}, expect: {cost: 9}, rule: B10.51, from_example: true, note: Printed for an elevated road entered from the side; Bog not asserted.}
- {id: tank_down_two_into_stream, unit: {type: tracked}, from: {level: 1, terrain: [open]}, hexside: [], to: {level: 0, terrain: [stream]}, expect: {cost: 5}, rule: B10.51, from_example: true}
- {id: buttoned_up_road_uphill, unit: {type: tracked, buttoned_up: true}, from: {level: 0, terrain: [open]}, hexside: [road], to: {level: 1, terrain: [open]}, expect: {cost: 3}, rule: "D2.16, B3.41"}
- {id: tank_stream_woods_along_stream, unit: {type: tracked}, from: {level: 0, terrain: [dry_stream]}, hexside: [depression], to: {level: 0, terrain: [dry_stream, woods]}, expect: {cost: 3, bog: []}, rule: "B33.11, Terrain Chart"}
- {id: tank_cliff, unit: {type: tracked}, from: {level: 0, terrain: [open]}, hexside: [cliff], to: {level: 1, terrain: [open]}, expect: {illegal: true}, rule: B11.4}
- {id: kr_gorge_exit_tank, unit: {type: tracked, ground_pressure: normal}, from: {level: -2, terrain: [dry_stream]}, hexside: [], to: {level: -2, terrain: [open]}, expect: {cost: 5, bog: [{at: from, drm: 5}]}, rule: "KR 2, B20.45, D8.21"}
- {id: kr_debris_tank, unit: {type: tracked, mp: 13, ground_pressure: normal}, from: {level: 1, terrain: [open]}, hexside: [], to: {level: 1, terrain: [kr_debris]}, expect: {cost: 4, bog: [{at: to, drm: 4}]}, rule: "KR 3, D8.21"}
# Night, Bypass and Reverse. `total` includes the Start and Stop MP on the way.
- {id: night_uphill_woods, unit: {type: infantry}, night: true, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 1, terrain: [woods]}, expect: {cost: 5}, rule: E1.51, from_example: true}
- {id: bypass_two_hexsides, unit: {type: infantry}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [building], bypass_hexsides: 2}, expect: {cost: 1}, rule: A4.31, from_example: true}
- {id: vbm_uphill, unit: {type: tracked}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 1, terrain: [building], bypass_hexsides: 1}, expect: {cost: 10}, rule: D2.3, from_example: true}
- {id: reverse_vbm, mode: reverse, unit: {type: tracked}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 0, terrain: [woods], bypass_hexsides: 1}, expect: {cost: 8, start_stop_mp: 1, total: 9}, rule: D2.21, from_example: true, note: Starts stopped; woods stands for either bypassable obstacle.}
- {id: reverse_uphill_from_motion, mode: reverse, unit: {type: tracked, in_motion: true}, from: {level: 0, terrain: [open]}, hexside: [], to: {level: 1, terrain: [open]}, expect: {cost: 20, start_stop_mp: 2, total: 22}, rule: D2.24, from_example: true}
