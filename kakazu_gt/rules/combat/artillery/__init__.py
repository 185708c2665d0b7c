"""Fire that comes from afar: OBA, naval guns and the spigot mortar (C1, G14.6, KR 5)."""
