"""The sentence of the log for each kind of event.

A name in braces is a detail that `report` was given. `who` names the counters, `who_and_loads` their weapons
too, and `at` and `hex` say where they are.
"""

_ATTACK = "{target}: {fp} FP{cowering}, {dice}, DRM {drm}: {result}"
_CHECK = "{check} in {hex}, {dice}, DRM {drm}"

SENTENCES = {
    # The sequence of play
    "phase": "{moment}",
    "period": "{heading}",
    "san_drops": "The American SAN drops by three, to {san} (GT6)",
    "setting": "{words}",
    "sight_ruled": "The LOS between {origin} and {at} is ruled {result}, for the whole game",
    "house_rules": "House rules: {rules}",
    "card": "{figure}: {value}",
    "roll": "{dice}",
    "real_roll": "{dice}, from real dice",
    "sniper": (
        "{side} SAN! If that was the {enemy} side's To Hit, MC, TC or IFT DR, roll for the Sniper (A14.1)"
    ),
    # Counters changed by hand
    "placed": "{who}: placed, {at}",
    "tray_filled": "Into the {side} tray: {force}",
    "tray_emptied": "Out of the {side} tray: {force}",
    "put": "{who}: {path}, by hand",
    "embarked": "{who}: put aboard the {craft} in {hex}",
    "marked": "{who}: {status}",
    "unmarked": "{who}: no longer {status}",
    "turned": "{who}: turned",
    "renamed": "{who}: renamed",
    "value_changed": "{who}: its value is now {value}",
    "weapon_changed": "{who}: its {weapon} is now {value} PP",
    "taken": "{who}: takes up the {weapon}",
    "dropped": "{who}: drops the {weapon}",
    "eliminated": "{who}: eliminated in {hex}",
    "removed": "{who_and_loads}: removed from {hex}",
    "captured": "{prize} in {at}: captured by the {side} side",
    # Moving
    "move": "{who}: {path}, {cost} {points}{manner}",
    "stays": "{who}: spends {cost} {points} {where}{manner}",
    "advance": "{who}: {path}, Advance Phase{manner}",
    "double_time": "{who}: declares Double Time",
    "stops": "{who}: stops, for 1 MP",
    "check_passed": "{who}: " + _CHECK + ": passes ({rule})",
    "check_failed": "{who}: " + _CHECK + ": fails ({rule})",
    "falls": "{who_and_loads}: " + _CHECK + ": falls, and is eliminated ({rule})",
    "wire_crushed": "{who}: crushes the wire in {hex}, with a coloured 1 (B26.53)",
    "fails_to_enter": "{who}: fails to enter {hex} (E1.16)",
    "thrown_back": "{who}: is thrown back from {hex} (A12.15)",
    "thrown_back_in_rout": "{who}: is thrown back from {hex}, and faces Failure to Rout (A10.533)",
    "mines": "{who}: is attacked by the mines in {hex}: resolve it before it goes on (B28.41)",
    "mines_on_leaving": (
        "{who}: is attacked as it leaves the mines in {hex}: if stopped, put it back there (B28.412)"
    ),
    "left_behind": "{who}: left behind ({rule})",
    "overstacked": "Overstacked by {excess}: {at} ({rule})",
    # Mines, SMOKE and Snipers
    "mines_attack": (
        "{who}: attacked {way} the mines in {hex}. {fp} FP{unrecorded}, {dice}: {result} (B28.41)"
    ),
    "smoke_attempt": "{who}: spends {cost} MF to place {what} at {at}, {dice}: {result} (A24.1)",
    "smoke_flies": "The grenades are thrown at {at}, {dice}, drm {drm}: {result} ({rule})",
    "smoke_lost": "The grenades go out in the water of {at} ({rule})",
    "smoke_placed": "{who}: fills {at}, a Hindrance of {hindrance} until {until} ends (A24.5)",
    "smoke_disperses": "{who}: is Dispersed in {at} (A24.4)",
    "smoke_goes": "{who}: clears from {at} ({rule})",
    "wp_yours": "Yours to judge: the WP's effect on {what} in {at} ({rule})",
    "tunnel_smoked_out": "The WP comes out of a tunnel's opening in {at} (G11.851)",
    "sniper_wakes": "The {side} SAN was rolled. The Sniper's {dice}: {result} (A14.2)",
    "sniper_posted": "The {side} Sniper's counter was not set up, so it goes to {at} (A14.2)",
    "sniper_moves": "The {side} Sniper forfeits his attack, and moves to {at} (A14.2)",
    "sniper_aims": "Random Location, {dice}: the {side} Sniper goes from {start} to {where} (A14.2)",
    "sniper_picks": "The {side} Sniper fires on {at}{why} (A14.21)",
    "sniper_finds_nobody": "The {side} Sniper has no target (A14.22)",
    "sniper_rolls_again": "The {side} Sniper fires again, at one that tied, {dice}: {result} (A14.2)",
    "sniper_hits": "{who}: is hit by the Sniper's dr of {die} (A14.3)",
    "sniper_hits_vehicle": "{who}: is hit by the Sniper. Yours to apply: {note}",
    "sniper_cannot_pin": "{who}: is not pinned by it, since {note}",
    "sniper_check": "{who}: becomes TI for a Sniper Check, {dice}, DRM {drm}, and {result} (A14.4)",
    "sniper_pinned": "The {side} Sniper is pinned for the rest of the Player Turn (A14.31)",
    "sniper_leaves": "{who}: is taken off, to be set up afresh (A14.2)",
    "sniper_eliminated": "A Sniper is eliminated: the {side} SAN drops to {san} (A14.4)",
    "last_sniper_eliminated": "The last {side} Sniper is eliminated (A14.4)",
    # Clearance
    "trail_break": "A Trail Break now crosses {at}, between {ends}",
    "under_wire": "{who}: {dice}: under the wire (B26.4)",
    "hung_on_wire": "{who}: {dice}: hung up on the wire (B26.4)",
    "under_wire_unseen": "{who}: under the wire unseen, for no MF (A12.33)",
    "freed_from_bog": "{who}: Bog removal, {dice}: free, for {cost} MP (D8.3)",
    "stays_bogged": "{who}: Bog removal, {dice}: {status} (D8.3)",
    "clearance_begun": "{who}: begins Clearance in {hex}",
    "clearance": "{who}: Clearance in {hex}, {dice}, DRM {drm}: {result} (B24.7)",
    "clearance_mishap": "{who}: a mine goes off (B24.74)",
    "wire_cleared": "Wire in {at}: cleared (B24.7)",
    # Routs and charges
    "desperate": "{who}: DM, {why} (A10.62)",
    "breaks_by_choice": "{who}: chooses to break (A10.41)",
    "no_way": "{who}: has no way that the rules allow. Move it by hand",
    "must_rout": "{who}: must rout from {hex}, and takes the best way (A10.5)",
    "interdiction": "{who}: Interdicted in {hex} from {origin}, NMC {dice}, DRM {drm}: {result} (A10.53)",
    "interdiction_unruled": (
        "{who}: whether the Gun, mortar or vehicle in {origin} Interdicts it in {hex} is yours to judge"
        " (A10.532)"
    ),
    "fails_to_rout": "{who}: Failure to Rout, {why}. There is No Quarter (A10.5, G1.621)",
    "rout_to_sea_unruled": (
        "{who}: is {why}. Whether it escapes into the shallows or is eliminated is yours to judge (G13.421)"
    ),
    "berserk_charge": "{who}: berserk, and charging {quarry} (A15.43)",
    "charge_unruled": (
        "{who}: berserk, with no enemy in sight that it can get at. What it does is yours to judge (A15.431)"
    ),
    "frenzy_ends": "{who}: no longer berserk, {why} (A15.46)",
    "banzai": "Banzai! {who}: charging {quarry}, with 8 MF and morale +1 (G1.5)",
    "charge_closes": "{who}: among the enemy in {hex}, for Close Combat (A11.1)",
    "overrun_unruled": "{who}: the Infantry OVR of the lone SMC in {hex} is yours to resolve (A4.15)",
    # The sea
    "swim_check": "{who}: Task Check to Swim, {dice}: {result} (E6.1)",
    "jump_passed": "{who}: {check}, {dice}: passes (E6.1)",
    "jump_casualties": "{who}: {check}, {dice}: fails (G1.14, E6.1)",
    "jump_failed": "{who_and_loads}: {check}, {dice}: fails, and is eliminated (E6.1)",
    "swims_on": "{who}: {dice}: swims on (E6.21)",
    "drowns": "{who_and_loads}: {dice}: drowns (E6.21)",
    "washed_away": "{who}: lost in the sea (G13.4211)",
    "lost_in_marsh": "{who}: lost in the marsh (A4.43)",
    "beaches": "{who}: Beaches against {shore} (G12.3)",
    "beaches_late": "{who}: Beaches against {shore}, for 1 MP (E5.23)",
    "stops_at_pier": "{who}: Stops at the pier, for 1 MP (G13.731)",
    "backs_off": "{who}: {dice}: {result} (G12.211)",
    "recalled": "{who} in {hex} is empty, and so Recalled (G14.232)",
    "recall_lifted": "{who} in {hex} is not Recalled until it is empty again (GT15)",
    # Between Assault Periods
    "smoke_clears": "{who}: clears from {hex} (CG4.42)",
    "hero_goes": (
        "{who_and_loads}: removed from {hex} as a T-H Hero (G1.425). Put him back if he is another kind"
    ),
    "never_entered": "{who_and_loads}: never entered, and so eliminated for full CVP ({rule})",
    "craft_withdrawn": "{who}: withdrawn from {hex}, for no CVP (CG4.45)",
    "comes_ashore": "{who_and_loads}: comes ashore from {hex} at {shore} (CG4.45)",
    "stranded": "{who}: is immobilized in {hex}. Whether it comes ashore is yours to judge (CG4.45)",
    "no_beach": "{who_and_loads}: has no beach to land on, and leaves for no CVP (CG4.45)",
    "no_shore": "{who_and_loads}: has no shore to reach, and is eliminated (CG4.45)",
    "control_not_tracked": (
        "Control is not tracked: move any unit that came ashore in a hex not its side's (CG4.45)"
    ),
    "refit": (
        "All rally, and bogged vehicles are freed. Put any hidden unit that is not in a cave beneath a “?” "
        "(CG4.44)"
    ),
    "refitted": "{who}: its malfunctioned {weapon} is {fate} (CG4.43)",
    "wounded_tended": "{who}: wounded, {dice}, drm {drm}: {result} (CG4.43)",
    # The Rally Phase
    "rally": "{who} in {hex}: {attempt} against morale {needs}, {dice}, DRM {drm}: {result} ({rule})",
    "none_to_rally": "No broken unit has a chance to rally now (A10.6)",
    "dm_removed": "{who} in {hex}: no longer under DM (A10.62)",
    "dm_kept": "{who} in {hex}: stays under DM, {why} (A10.62)",
    "deploy_check": "{who}: Task Check to Deploy, against {needs}, {dice}, DRM {drm}: {result} (A1.31)",
    "deployed": "{who_and_loads}: Deployed in {hex} (A1.31)",
    "recombining": "{who}: Recombining in {hex}",
    "recombined": "{who_and_loads}: Recombined in {hex} (A1.32)",
    "recovery": "{who}: tries to Recover the {weapon}{price}, {dice}, drm {drm}: {result} (A4.44)",
    "repair": "{who}: works on the {weapon}, needing {needs}, {dice}: {result} (A9.72)",
    # What was hidden
    "revealed": "{who} in {hex}: revealed, {how} ({rule})",
    "caves_revealed": "{caves} in {at}, facing {ahead}: revealed, {how} ({rule})",
    "found": "{who}: found in {hex}",
    "searched": "{hexes} Searched (A12.152)",
    "searched_in_vain": "{hexes} Searched, and nothing is found (A12.152)",
    "hidden_fire": "A hidden position opens fire on {at}",
    "no_hidden_fire": "No hidden position can fire",
    "opens_fire": "{who}: can fire from {hex}. Resolve that first",
    "revealed_by_firing": "{who} in {hex}: revealed by firing (A12.14)",
    "seen_to_fire_at_night": (
        "{who} in {hex}: seen to fire. At night, the loss of the “?” is yours to judge (A12.14)"
    ),
    "gun_seen_to_fire": (
        "{who} in {hex}: seen to fire. Take off the “?” on a coloured 5 or 6, or only a 6 beyond 16 hexes"
        ", and always after IFE or a shot at range 0 (A12.34)"
    ),
    # Concealment and Searching
    "begins_concealed": "{side} Infantry out of enemy sight begins beneath a “?”: {hexes} (A12.12)",
    "concealment_gained": "{side} Infantry out of enemy sight gains a “?”: {hexes} (A12.121)",
    "concealment_roll": "{who} in {hex}: Concealment, {dice}, drm {drm}: {result} (A12.122)",
    "concealment_to_judge": "A “?” for each unseen vehicle or Gun is yours to place: {hexes} (A12.2)",
    "concealment_at_night": "At night, who gains a “?” is yours to judge (E1.32)",
    "concealment_lost": "{who} in {hex}: revealed by {why} ({rule})",
    "search_roll": "{who}: Search, for 1 MF and TI, {dice}, drm {drm}: {covers} (A12.152)",
    "search_casualties": "{who}: Search Casualty {dice}, drm {drm}: {result} (A12.154)",
    # Caves
    "cave_sited": "{cave}: sited",
    "primary_cave_sited": "{cave}: sited as a Primary Cave",
    "cave_removed": "{cave}: removed",
    "cave_disabled": "{cave}: disabled",
    "cave_repaired": "{cave}: working",
    "cave_eliminated": "{cave}: eliminated (G11.88)",
    "mortar_cave_eliminated": "{cave}: eliminated, for 2 CVP (KR5.1)",
    "entombed": "{who_and_loads}: eliminated with it (G11.88)",
    "surfaced": "{who}: put on the surface in {hex}",
    "tunnel_dug": "{tunnel}: dug",
    "tunnel_removed": "{tunnel}: removed",
    "complex_in_play": "The {name} complex is in play (KR6)",
    "complex_out_of_play": "The {name} complex is out of play (KR6)",
    "defence": "A secret defence is set up. Caves: {caves}; Mortar Caves: {mortars}; seed {seed}",
    # Fire
    "fire": "Fire from {origin}. " + _ATTACK,
    "opportunity_fire": "{who} in {hex}: holding fire for the Advancing Fire Phase (A7.25)",
    "keeps_rof": "The {weapon} in {hex} keeps its ROF, and may fire again (A9.2)",
    "weapon_malfunctions": "The {weapon} in {hex} malfunctions (A9.7)",
    "weapon_ruined": "The {weapon} in {hex} breaks beyond repair (A.11)",
    "cowered": "{who} in {hex} cowered, and is {status} with any weapons (A7.9)",
    "craft_fired_on": "{who} in {hex}: the result on the IFT's vehicle line is yours to judge (G12.61)",
    "truck_fired_on": "{who} in {hex}: the result on the IFT's vehicle line is yours to judge (A7.308)",
    "afv_fired_on": "{who} in {hex}: any effect on it or on an exposed crew is yours to judge (A7.307)",
    "may_be_encircled": "{at} has been fired on from opposite sides: Encirclement is yours to judge (A7.7)",
    "unseen_attacked": "The same roll, against those unseen. " + _ATTACK,
    "protective_check": "{who}: the DR of its FPF is its own NMC (A8.31)",
    "must_fire": "The defenders of {at} must fire at those who enter it (A8.312)",
    "stopped_for_fire": "The move stops in {at}. Fire by ordnance or at vehicles is yours to judge (A8.1)",
    "snap_shot": "{who}: leaves enemy sight. A Snap Shot at {hexside} is yours to judge (A8.15)",
    "residual_left": "{fp} Residual FP stays in {at} (A8.2)",
    "fire_lane": "A Fire Lane of {fp} FP runs from {at} to {end} (A9.22)",
    "fire_lane_ends": "The Fire Lane from {at} ends (A9.223)",
    "falls_short": "{who}: has too few MF left to finish its move",
    "left_to_judge": "{words}",
    "unruled_fire": "Fire at {at}, {dice}: the result is yours to work out",
    "to_hit": "To Hit {at}, needing {needs}: {dice}, DRM {drm}: {outcome}",
    "improbable_hit": "Improbable Hit, {dice}: {outcome} (C3.6)",
    "near_miss": "Near miss, {dice}: no other cave is hit (KR4)",
    "other_cave_hit": "Near miss, {dice}: {other} is hit instead (KR4)",
    "dc_thrown": "DC Thrown at {at}, {dice}, drm {drm}: {outcome} (G11.833)",
    "dc_fails": "DR 12: the DC malfunctions (A23.4)",
    "dc_attack": "DC. " + _ATTACK,
    "dc_destroys_cave": "DC. " + _ATTACK + ". An Original KIA eliminates the cave (G11.88)",
    "mortar_prepares": "{cave} is preparing to fire (KR5.2)",
    "mortar_not_ready": "The Mortar Cave is not ready to do that (KR5.2)",
    "no_hidden_mortar": "No hidden Mortar Cave can do that now (KR5.2)",
    "mortar_fires": "{cave} fires at {at}: {accuracy} (KR5.2)",
    "mortar_fires_unseen": "{cave} fires at {at}: {accuracy} (KR5.2)",
    "scatter": "Scatter, {dice}: it lands {where}",
    "scatter_again": "Scatter, {dice}: too near the cave, so again",
    "unseen_shell_lands": (
        "A hidden Mortar Cave fires as near to its target as it may, and the shell lands {where} (KR5.2)"
    ),
    "mortar_attack": "Spigot mortar. " + _ATTACK,
    "mortar_disabled": "{cave} is disabled for good by the {roll} (KR5.2)",
    "artillery_on_target": "{mission} at {aim}, accuracy dr {die}: on target (C1.3)",
    "artillery_errs": "{mission} at {aim}, accuracy dr {die}, error {dice}: it comes down {where} (C1.31)",
    "observer_declared": "Shipboard Observer in {at}: declared",
    "observer_withdrawn": "Shipboard Observer in {at}: withdrawn",
    "naval_fire": "Naval fire at {aim}, {rolls}: it {outcome} (G14.68)",
    # Results
    "applied": "{result}, by hand: {at}{nobody}",
    "selected": "{who}: picked by Random Selection, on a {dice} (A.9)",
    "morale_check": "{who}: {check}, {dice}, DRM {drm}, against morale {morale}: {result}{assumed}",
    "task_check": "{who}: {check}, {dice}, DRM {drm}, against morale {morale}: {result}",
    "no_check": "{who}: takes no {check}, since {why} ({rule})",
    **dict.fromkeys(("pinned", "killed", "stirred"), "{who}: {what} ({rule})"),
    **dict.fromkeys(("breaks", "reduced"), "{who}: {what}{was} ({rule})"),
    "wounded": "{who}: {what} ({rule}). Wound Severity, {dice}, drm {drm}: {result}",
    "heat_of_battle": "{who}: Heat of Battle, {dice}, DRM {drm}: {result}{why}",
    "leader_creation": "{who}: Leader Creation, {dice}, drm {drm}: {result} (A18.2)",
    "created": "{who}: comes forward in {hex} ({rule})",
    "to_judge": "{who}: {what} is yours to judge ({rule})",
    # Vehicles
    "vehicle_destroyed": "{who}: {what} ({rule}). {remains} in {hex}",
    "vehicle_harmed": "{who}: {what} ({rule})",
    "vehicle_unchanged": "{who}: is {what} already ({rule})",
    "crew_recalled": "{who}: Recalled, and must leave by a friendly edge once the Stun is over ({rule})",
    "crew_check": "{who}: its crew's {check}, {dice}, DRM {drm}, against morale {morale}: {result}",
    "survival": "{who}: {check}, {dice}, DRM {drm}, {against}: {result} ({rule})",
    "gets_out": "{who}: gets out in {hex}",
    # Close Combat
    "ambush_roll": "The {side} side rolls for Ambush in {at}: {dice}, drm {drm} (A11.4)",
    "ambush": "Ambush in {at}! The {side} side strikes first (A11.4)",
    "no_ambush": "No Ambush in {at} (A11.4)",
    "close_combat": (
        "{manner} in {at}. {by} against {who}: {odds}, Kill Number {needs}, "
        "{dice}, DRM {drm}{extras}: {result}"
    ),
    "no_attacks": "Nobody attacks in {at}",
    "close_combat_left": "{at}: {why} ({rule})",
    "weapon_in_close_combat": "{who} in {hex}: {dice}, lost on {needs} or less: {result} (A11.13)",
    "withdraws": "{who}: withdraws, {path} ({rule})",
    "catches_withdrawal": "{who} in {hex}: revealed, and all who withdrew there are lost (A11.21)",
    "trapped_in_melee": "{who}: broken, and still in the Melee (A11.16)",
    "melee": "{melee} in {at}: all there who are not concealed are held (A11.15)",
    "melee_ends": "{who}: no longer in Melee (A11.15)",
    # Design
    "zone_set": "{zone}: {size}",
    "zone_removed": "{zone}: removed",
    "arrow_added": "Arrow from {start} to {end}",
    "arrow_removed": "Arrow from {start}: removed",
    "titled": "Title: {title}",
    "laid_out": "The picture's settings are changed",
    "corrected": "Changed {fix}",
    "restored": "{place}: as on the map again",
}

# These kinds of event tell of harm to their counters. So does any that has not `passed`.
HARMFUL = {
    "vehicle_destroyed",
    "vehicle_harmed",
    "pinned",
    "breaks",
    "wounded",
    "killed",
    "reduced",
    "eliminated",
    "entombed",
    "washed_away",
    "lost_in_marsh",
    "never_entered",
    "no_shore",
    "clearance_mishap",
}

# What a side is told of an event that is the other side's secret. Of any other kind, it is told nothing.
VEILED_SENTENCES = {
    **dict.fromkeys(("move", "stays", "advance", "put", "withdraws"), "{who}: {how}, {at}"),
    **dict.fromkeys(("morale_check", "task_check"), "{who}: {check}, {dice}: {result}"),
    "defence": "A secret defence is set up. Caves: {caves}; Mortar Caves: {mortars}",
    "fire": "Fire from a hidden position. {at}: {fp} FP{cowering}, {dice}, DRM {drm}: {result}",
    "search_casualties": "{who}: Search Casualty {dice}: {result} (A12.154)",
    "mines_attack": "{who}: attacked {way} the mines in {hex}. {dice}: {result} (B28.41)",
    "mortar_prepares": "A hidden Mortar Cave is preparing to fire (KR5.2)",
    "mortar_fires": "A hidden Mortar Cave fires at {at}: {accuracy} (KR5.2)",
    "mortar_disabled": "A hidden Mortar Cave is disabled for good by the {roll} (KR5.2)",
}
