"""Advice for a defence: where the enemy will come, what covers that ground, and who serves each weapon."""
