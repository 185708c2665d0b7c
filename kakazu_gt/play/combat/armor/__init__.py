"""What combat does to vehicles and their crews (C7, D5)."""
