"""Control, exits, and how near each side is to winning (A26)."""
