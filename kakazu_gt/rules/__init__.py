"""Rulings. They never name a hex: the map says what is there, and whose special rules apply."""
