"""Fire against landing craft (G12.6)."""
