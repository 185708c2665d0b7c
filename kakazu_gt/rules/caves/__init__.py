"""Caves, cave complexes and tunnels in a game (G11, KR 4 to KR 6, GT9)."""
