"""Craft, naval fire and the status card."""
