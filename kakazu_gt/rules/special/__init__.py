"""The special rules of the two maps."""
