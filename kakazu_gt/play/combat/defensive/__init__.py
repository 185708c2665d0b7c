"""The pause in a move, and the fire that answers it (A8)."""
