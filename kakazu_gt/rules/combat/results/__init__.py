"""What an attack does to units, and to the place where they are (A7.3, A10, A15)."""
