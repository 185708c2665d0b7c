"""Routs, Interdiction and DM (A10.5, A10.62)."""
