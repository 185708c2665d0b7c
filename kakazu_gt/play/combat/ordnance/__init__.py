"""Ordnance in play: the shot, what it costs the firer, and what a hit does (C3, C7, C8)."""
