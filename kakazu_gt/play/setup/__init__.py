"""Bringing counters into a game: by hand, from a tray, or as a whole group or defence."""
