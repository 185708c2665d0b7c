"""SMOKE and WP: placing grenades, the NMC for WP, and how a cloud thins (A24)."""
