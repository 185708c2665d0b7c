"""The sentence of the log for each kind of event.

A name in braces is a detail that `report` was given. `who` names the counters, `who_and_loads` their weapons
too, and `at` and `hex` say where they are.
"""

from kakazu_gt.play.sentences import attacks, general, movement, results

SENTENCES = general.SENTENCES | movement.SENTENCES | attacks.SENTENCES | results.SENTENCES

# These kinds of event tell of harm to their counters. So does any that has not `passed`.
HARMFUL = {
    "craft_damaged",
    "craft_sinks",
    "vehicle_destroyed",
    "vehicle_harmed",
    "armament_disabled",
    "out_of_fuel",
    "pinned",
    "breaks",
    "wounded",
    "killed",
    "reduced",
    "eliminated",
    "entombed",
    "buried_in_pillbox",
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
