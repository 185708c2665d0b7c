"""Fire Missions, from Radio Contact to the last shell (C1, G14.6)."""
