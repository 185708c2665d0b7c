"""Gaining and losing a “?”, and Searching (A12)."""
