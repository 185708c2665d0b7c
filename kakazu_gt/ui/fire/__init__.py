"""The Fire tab."""
