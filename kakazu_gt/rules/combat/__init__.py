"""The arithmetic of fire. Its results are the player's to apply."""
