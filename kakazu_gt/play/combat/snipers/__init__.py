"""Snipers: the DR that wakes one, his attack, and his counter (A14)."""
