"""What to highlight, as plain data, for window and export alike."""
