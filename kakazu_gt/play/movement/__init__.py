"""Moves as they are made, and what else a unit does in its Movement Phase."""
