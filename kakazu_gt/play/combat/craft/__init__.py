"""What fire does to landing craft, and to those aboard them (G12.6)."""
