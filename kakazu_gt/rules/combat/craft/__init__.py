"""Fire at and from landing craft (G12.5, G12.6)."""
