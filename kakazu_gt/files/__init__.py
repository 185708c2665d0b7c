"""Where data lives, and reading and writing it."""
