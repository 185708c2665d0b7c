"""Players that the program plays. Each is handed its own side's view, and keeps nothing between calls."""
