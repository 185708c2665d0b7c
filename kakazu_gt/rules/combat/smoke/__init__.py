"""SMOKE and WP (A24, G11.85)."""
