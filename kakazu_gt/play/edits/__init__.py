"""Changes that a player makes by hand, outside the sequence of play."""
