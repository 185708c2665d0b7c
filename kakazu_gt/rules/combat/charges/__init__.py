"""Berserk and Banzai charges (A15.43, G1.5)."""
