"""Units, where they stand, and the house rules in force."""
