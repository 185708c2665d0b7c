"""Close Combat, from the Ambush to the withdrawal (A11)."""
