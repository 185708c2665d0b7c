"""A scenario's printed card: its type, its parts, its pages and its files."""
