"""The work of the Rally Phase (A3.1)."""
