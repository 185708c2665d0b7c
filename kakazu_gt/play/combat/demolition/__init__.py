"""Attacking with a FT or a DC (A22, A23)."""
