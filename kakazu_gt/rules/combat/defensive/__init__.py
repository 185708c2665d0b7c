"""Defensive First Fire, and the Residual FP that it leaves (A8)."""
