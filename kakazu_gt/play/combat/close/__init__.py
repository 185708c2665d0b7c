"""Close Combat, as it is fought (A11)."""
